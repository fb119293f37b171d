// The frames of a backtrace, as LLVM, gdb, lldb and rustc print them.

export interface Frame {
  /** Demangled as far as its names go, and without its parameters. Empty if the frame has none. */
  readonly symbol: string;
  /** The file name of the program or library, where the frame gives one. */
  readonly binary: string | undefined;
  /** Such as `lib/Tidy.cpp:12`. */
  readonly sourceLine: string | undefined;
}

/** A frame has its symbol near the start of its line, and its place at the end. */
const EXAMINED_AT_EACH_END = 400;
const FORMS = [
  // lldb
  /^[ *]*frame #\d+: (?:0x[\da-f]+ )?(?:(?<binary>[^\s`]+)`)?(?<rest>.*)/,
  // LLVM and gdb, which gives no address for an inlined call
  /^ *#\d+ +(?:0x[\da-fA-F]+ *(?:in )?|(?=[^\s(]* \(|\w+::))(?<rest>.*)/,
  // LLVM with no symbolizer, macOS, and a panic of Rust
  /^ *\d+:? +(?:(?<binary>\S+) +)?0x[\da-fA-F]+ *(?:- )?(?<rest>.*)/,
  // glibc, which rustc uses
  /^ *(?<binary>[^\s(]+)\((?<rest>[\w.$]*)\+0x[\da-f]+\) ?\[0x/,
];
const BINARY = /[/\\(]([^/\\(\s]{1,99})\+0x[\da-f]+\)$| from (\S+)$/;
const SOURCE_LINE = / (\S+\.\w+:[1-9]\d*)(?::\d+)?$/;
const PASS_SYMBOL =
  /\b(\w{1,80}Pass)(?:<[^()]{0,200}>)?::run(?:Impl)?\b|PassModel<[\w:]{1,80}, (?:\w+::){0,3}(\w{1,80})\b(?!:)|\b(\w{1,80})::runOn(?:(?:Machine)?Function|Module|Loop|Region|SCC)\b/;
/** These only run other passes, or only read the IR. */
const NO_CULPRIT = /Manager|Adaptor|Wrapper|Repeated|Verifier|PrintModule|^MachineFunctionPass$|AnalysisPass$/;

export function frameIn(line: string): Frame | null {
  const start = line.slice(0, EXAMINED_AT_EACH_END);
  const groups = FORMS.find((form) => form.test(start))?.exec(start)?.groups;
  if (groups === undefined) return null;
  const end = line.slice(-EXAMINED_AT_EACH_END).trimEnd();
  const binary = groups.binary ?? BINARY.exec(end)?.slice(1).find(Boolean);
  const symbol = groups.rest
    .replaceAll("(anonymous namespace)::", "")
    .replace(/(?: ?\(| \+ \d| at | \.*\/|\?\?).*/, "");
  return { symbol: demangled(symbol), binary: binary?.split(/[/\\]/).at(-1), sourceLine: SOURCE_LINE.exec(end)?.[1] };
}

/** The class of the pass whose entry point a frame is. */
export function passOf({ symbol }: Frame): string | undefined {
  const name = PASS_SYMBOL.exec(symbol)?.slice(1).find(Boolean);
  return name === undefined || NO_CULPRIT.test(name) ? undefined : name;
}

/** `a::b<c, d>` for a symbol of C++, from the names that it spells with their lengths. Its other codes are passed over. */
function demangled(symbol: string): string {
  const prefix = /^_?_Z(?:NK?|L)?/.exec(symbol)?.[0];
  if (prefix === undefined) return symbol;
  const [path, others]: string[][] = [[], []];
  const code = /[ST]\w?_|(\d+)|./y;
  code.lastIndex = prefix.length;
  let firstCode = "";
  for (let match = code.exec(symbol); match !== null; match = code.exec(symbol)) {
    if (match[1] === undefined) firstCode ||= match[0];
    const name = symbol.slice(code.lastIndex, code.lastIndex + Number(match[1] ?? 0));
    code.lastIndex += name.length;
    if (name !== "" && !name.startsWith("_GLOBAL__N")) (firstCode === "" ? path : others).push(name);
  }
  return path.join("::") + (firstCode === "I" ? `<${others.join(", ")}>` : "");
}
