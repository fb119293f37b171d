import { oncePerRun } from "./failures";
import { frameIn, passOf } from "./frames";
import { STACK_ENTRY } from "./signs";

/** A crash before LLVM was given any IR. */
export interface FrontEndCrash {
  /** What the front end was at, as in `a.c:3:1: parsing function body 'f'`. */
  readonly work: string | undefined;
  /** The programs that make such source smaller. */
  readonly reducers: string;
}

const MAX_EXAMINED_LENGTH = 500;
/** clang's entry for its parser stays on the stack while LLVM works, so any of these overrules it. */
const LLVM_AT_WORK =
  /^\s*\d+\.\s+(?:Running pass ["']|Optimizer|Code generation|Per-\w+ optimization)|\b[eE]mitBackendOutput\b|rustc_codegen_llvm.{1,2}(?:src.)?back|LLVMRust(?:Optimize|WriteOutputFile)/;
const SOURCE_ENTRY = /^\s*\d+\.\s+(\S+:\d+:\d+(?: <Spelling=\S+>)?: .+)/;
// biome-ignore format: a table
const FRONT_ENDS: readonly (readonly [sign: RegExp, reducers: string])[] = [
  [/internal compiler error: \S*compiler.rustc_|panicked at .*compiler.rustc_|^query stack during panic|rustc_(?:parse|expand|resolve|hir|borrowck|mir|trait)/, "treereduce or icemelter"],
  [/^\s*\d+\.\s+(?:\S+:\d+:\d+(?: <Spelling=\S+>)?: |Per-file LLVM IR generation)|\bclang::(?:Sema|Parser|CodeGen::CodeGen(?:Function|Module))::/, "C-Vise or C-Reduce"],
];

/** Null unless a run shows a front end at work, and nothing of LLVM's passes. */
export const frontEndCrash = oncePerRun((lines, run): FrontEndCrash | null => {
  let work: string | undefined;
  let reducers: string | undefined;
  for (let index = run.start; index < run.end; index++) {
    if (lines.kind(index) !== "other") continue;
    const text = lines.text(index).slice(0, MAX_EXAMINED_LENGTH);
    const frame = STACK_ENTRY.test(text) ? null : frameIn(text);
    if (LLVM_AT_WORK.test(text) || (frame !== null && passOf(frame) !== undefined)) return null;
    work ??= SOURCE_ENTRY.exec(text)?.[1];
    reducers ??= FRONT_ENDS.find(([sign]) => sign.test(text))?.[1];
  }
  return reducers === undefined ? null : { work, reducers };
});
