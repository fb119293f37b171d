/** A program and its arguments. */
export type Command = readonly string[];

/** These compile source, and with no `-o` they write a file of their own choice. */
export const DRIVERS: readonly string[] = ["clang", "clang++", "flang", "flang-new", "rustc"];
export const COMPILERS: readonly string[] = ["opt", "llc", ...DRIVERS];

/** What clang or rustc takes for source. */
export const SOURCE_FILE =
  /\.(?:c|cc|cp|cpp|cxx|c\+\+|cppm|h|hh|hpp|i|ii|m|mm|mi|mii|cu|cui|hip|hipi|cl|clcpp|hlsl|rs)$/i;

/** `opt` for `bin/opt-22` or `opt.exe`, and `clang` for `arm-none-eabi-clang`. */
export function programIn(word: string): string {
  return word
    .slice(word.lastIndexOf("/") + 1)
    .replace(/(?:-[\d.]+)?(?:\.exe)?$/, "")
    .replace(/^\w[-\w.]*-(?=clang(?:\+\+)?$)/, "");
}

/** Whether a word of the command names one of these programs. */
export function runs(command: Command, ...programs: readonly string[]): boolean {
  return command.some((word) => programs.includes(programIn(word)));
}

/** `--name=` and what follows it. A word that is no such option is all value. */
export function splitValue(word: string): [option: string, value: string] {
  const end = word.startsWith("-") ? word.lastIndexOf("=") + 1 : 0;
  return [word.slice(0, end), word.slice(end)];
}

/** `name` for `-name` or `--name=value`. */
export function optionName(word: string): string {
  return word.replace(/^--?|=.*/gs, "");
}
