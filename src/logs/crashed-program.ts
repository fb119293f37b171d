import { programIn } from "../invocation/programs";
import { ARGUMENTS_ENTRY, looseWords, typedCommandIn } from "./commands";
import { UNKNOWN_FAILURE } from "./complaints";
import type { LoggedFailure } from "./failures";
import { frameIn } from "./frames";
import type { Lines } from "./lines";

/** What died: the program that the IR was compiled to, the compiler, or either for all that the log shows. */
export type CrashedProgram = "compiled" | "compiler" | "either";

const MAX_EXAMINED_LENGTH = 2000;
const BY_COMPILER =
  /LLVM ERROR|error in backend|UNREACHABLE|Running pass|\brustc interrupted|\berror(?:\[\w+\])?: |\bllvm::.*Assertion/;
/** Under lli, these are on the stack of the program's own crash too. */
const AROUND_PROGRAM = /llvm::sys::|runAsMain|runFunction|Interpreter::/;
/** The program that a prompt or a debugger starts, or that a shell says has died. */
const STARTED =
  /^(?:\S{0,80}[$%] ?|(?=\.\/))(?:(?:gdb|lldb|valgrind|time)(?: -\S+)* )?([\w./+-]+)|(?:fault|instruction|exception|error|abort|Aborted|dumped\)) +(\.\/\S+|lli\S*)/;
const SAYS_RUN_TIME =
  /\bat run-? ?time\b|\b(?:the|my) (?:(?:compiled|resulting|generated) )?(?:program|binary|executable) (?:\w+ )?(?:crash|die|segfault|abort)/i;

/** The last program that was started before a failure decides, or else the reporter's words. */
export function crashedProgram(lines: Lines, { complaint, activity, index: at, run }: LoggedFailure): CrashedProgram {
  if (complaint !== UNKNOWN_FAILURE) return "compiler";
  const compiled = new Set(["lli", "a.out"]);
  let verdict: CrashedProgram = "either";
  for (let index = run.start; index < run.end; index++) {
    if (lines.kind(index) !== "other") continue;
    const text = lines.text(index).slice(0, MAX_EXAMINED_LENGTH).trim();
    const symbol = frameIn(text)?.symbol ?? "";
    if (BY_COMPILER.test(text) || (symbol.includes("llvm::") && !AROUND_PROGRAM.test(symbol))) return "compiler";
    const dumped = text.split(ARGUMENTS_ENTRY).at(1);
    if (index > at && dumped === undefined) continue;
    const typed = typedCommandIn(text);
    const words = looseWords(text);
    if (words.includes("-o")) compiled.add(programIn(words[words.indexOf("-o") + 1] ?? ""));
    // In `clang a.ll && ./a.out`, the last command is the one that runs the program.
    const last = text.includes("&& ") ? `$ ${text.slice(text.lastIndexOf("&& ") + 3)}` : text;
    const started = dumped?.split(" ")[0] ?? STARTED.exec(last)?.slice(1).find(Boolean);
    if (started !== undefined && compiled.has(programIn(started))) verdict = "compiled";
    else if (dumped !== undefined || typed !== null) verdict = typed?.startsWith("lli") ? "compiled" : "compiler";
    else if (started !== undefined) verdict = "either";
    else if (SAYS_RUN_TIME.test(text)) verdict = "compiled";
  }
  return verdict === "either" && activity.pass !== null ? "compiler" : verdict;
}
