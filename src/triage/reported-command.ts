import { type Command, programIn } from "../invocation/programs";
import { commandsIn } from "../invocation/shell";
import { entryAt } from "../logs/activities";
import { ARGUMENTS_ENTRY, looseWords, typedCommandIn } from "../logs/commands";
import type { LoggedFailure } from "../logs/failures";
import type { Lines } from "../logs/lines";

const KNOWN_PROGRAM = /^(?:opt|llc|clang|clang\+\+|rustc)(?:-\d+(?:\.\d+)*)?$/;
/** Reporters also give the commands that do not fail. */
const SAYS_IT_WORKS = /\b(?:works|fine|succeeds|no crash)\b/i;
export const TELLS_OF_FAILURE =
  /\b(?:crash|segfault|hang(?:s|ing)?\b|time[sd]? ?out|infinite loop|never (?:ends|finishes|returns|terminates|comes back)|assert(?:s|ion))/i;
const MAX_JOINED_LINES = 40;

export interface ReportedCommand {
  readonly command: Command;
  /** The compiler that comes just before it on its line. */
  readonly feeder?: string;
}

export function isInBackEnd({ message, activity }: LoggedFailure): boolean {
  return /annot select/.test(message) || activity.pass?.endsWith("Instruction Selection") === true;
}

export function readsIr([program]: Command): boolean {
  return ["opt", "llc"].includes(programIn(program));
}

/**
 * The command that is likeliest to have failed, with the bare name of its program. Its other words are still untrusted.
 * Null if there is none, or if the stack dump is of a program that `reduce` does not know.
 */
export function reportedCommand(lines: Lines, failure: LoggedFailure | undefined): ReportedCommand | null {
  const { index: failedAt = -1, run = { start: 0, end: 0 } } = failure ?? {};
  let [best, bestScore]: [ReportedCommand | null, number] = [null, -1];
  for (let index = 0; index < lines.length; index++) {
    const text = entryAt(lines, index, lines.length);
    const dumped = text.split(ARGUMENTS_ENTRY).at(1);
    const isInRun = index >= run.start && index < run.end;
    if (dumped !== undefined && isInRun) {
      const command = withKnownProgram(looseWords(dumped));
      return command && { command };
    }
    if (dumped !== undefined || typedCommandIn(text) === null) continue;
    const typed = typedCommandIn(continued(lines, index));
    const commands = commandsIn(typed?.replace(/[.,:]$/, "") ?? "").map(withKnownProgram);
    // One sentence may tell of a command that works and of one that does not.
    const clause = text.split(/, |; |\. | but /).find((part) => typedCommandIn(part) !== null) ?? text;
    for (const [at, command] of commands.entries()) {
      if (command === null) continue;
      // From the strongest evidence to the weakest.
      const merits = [
        !SAYS_IT_WORKS.test(clause),
        failure !== undefined && isInBackEnd(failure) && programIn(command[0]) !== "opt",
        isInRun && index <= failedAt && /^\S{0,80}[$%] /.test(text),
        !command.includes("-emit-llvm"),
        readsIr(command),
        TELLS_OF_FAILURE.test(clause),
        command.some((word) => /^--?(?:passes|O)/.test(word)),
      ];
      const score = merits.reduce((sum, merit) => 2 * sum + Number(merit), 0);
      if (score > bestScore || (score === bestScore && index <= failedAt))
        [best, bestScore] = [{ command, feeder: commands[at - 1]?.[0] }, score];
    }
  }
  return best;
}

function withKnownProgram([path, ...words]: Command): Command | null {
  const program = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).replace(/\.exe$/, "");
  // Debian's plain name is for its default release only.
  const release = /\d$/.test(program) ? "" : (/^\/usr\/lib\/llvm(-\d+)\/bin\//.exec(path)?.[1] ?? "");
  return KNOWN_PROGRAM.test(program) ? [program + release, ...words] : null;
}

/** A line with those that its backslashes join to it. */
function continued(lines: Lines, index: number): string {
  let text = entryAt(lines, index, lines.length);
  for (let at = index + 1; text.endsWith("\\") && at < index + MAX_JOINED_LINES; at++)
    text = `${text.slice(0, -1)} ${lines.text(at).trim()}`;
  return text;
}
