import type { Lines } from "../logs/lines";

/** How each compiler shows itself in a log, and how it writes the IR that it gives to LLVM's passes. */
// biome-ignore format: a table
const COMPILERS: readonly (readonly [RegExp, string])[] = [
  [/\brustc\b|could not compile/, "run rustc again with --emit=llvm-ir -C no-prepopulate-passes -C codegen-units=1"],
  [/\bswift(?:c|-frontend)\b/, "run swiftc again with -emit-irgen"],
  [/\b(?:lib)?julia\b/, "use @code_llvm optimize=false raw=true dump_module=true in Julia"],
  [/\bzig\b/, "run zig again with --verbose-llvm-ir=FILE"],
  [/\bldc2\b/, "run ldc2 again with --output-ll -O0"],
  [/\bnumba\b/, "run Numba again with NUMBA_DUMP_LLVM=1"],
  [/Program arguments: \S*\b(?:opt|llc)\b|^(?:\$ *)?\S*\b(?:opt|llc)(?:-\d+)?(?:\.exe)?[: ]/, "take the file that opt or llc was given, or what -print-on-crash -print-module-scope prints"],
  [/\bld\.lld\b|\blld-link\b/, "link again with --save-temps, and run llvm-dis on the preopt.bc file"],
  [/\bflang\b/, "run flang again with -S -emit-llvm -O0"],
  [/\bclang\b/, "run clang again with -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names"],
];
const ANY_COMPILER = new RegExp(COMPILERS.map(([sign]) => sign.source).join("|"));
const OWN_COMPILER =
  "have the compiler print its module before it verifies or optimizes it, as LLVMPrintModuleToFile does";
const MAX_EXAMINED_LENGTH = 500;

/** How to get the IR from the compiler that wrote a log. */
export function howToGetIr(lines: Lines): string {
  let best = COMPILERS.length;
  for (let index = 0; index < lines.length && best > 0; index++) {
    const text = lines.kind(index) === "other" ? lines.text(index).trim().slice(0, MAX_EXAMINED_LENGTH) : "";
    if (ANY_COMPILER.test(text))
      best = Math.min(
        best,
        COMPILERS.findIndex(([sign]) => sign.test(text)),
      );
  }
  const [, advice = OWN_COMPILER] = COMPILERS[best] ?? [];
  return `to find this in the IR, ${advice}; then run irlint triage REPORT FILE`;
}
