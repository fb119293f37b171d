// The commands that a log or a report quotes.
import { isWholePipeline, passesIn, pipelineOf } from "../invocation/pipeline";
import { type Command, programIn } from "../invocation/programs";

/** What stands before the command in a stack dump. The words that follow are not quoted for a shell. */
export const ARGUMENTS_ENTRY = "Program arguments: ";

/** A compiler's name, and then an option, a redirection or a file. A sentence may have "with" between them. */
const TYPED =
  /(?<=^|[\s/\\`"'$>(])((?:opt|llc|lli|clang|clang\+\+|rustc)(?:-[\d.]+)?(?:\.exe)?)["`]? +(?:with `?)?(?=--?\w|<|%s|[^\s`]+\.[a-z]+\b)/;
/** Switches of opt that are no passes of the legacy pass manager. */
const NO_LEGACY_PASS = /^-+(?:\w$|(?:disable|enable|verify|print|debug|load|opaque|preserve|stats|time)\b)/;

/** A command that someone typed, from the bare name of its program to the end of its line or of its Markdown. */
export function typedCommandIn(text: string): string | null {
  const match = TYPED.exec(text);
  return match && `${match[1]} ${text.slice(match.index + match[0].length).split("`", 1)[0]}`;
}

/** The words of a command that no shell has to read, as in a stack dump. */
export function looseWords(text: string): Command {
  return text.split(" ").map((word) => word.replace(/["']|[.,]$/g, ""));
}

/** The one pass that a command runs, beside those that only read the IR. */
export function solePassOf(command: Command): string | undefined {
  const pipeline = pipelineOf(command);
  const switches = command.filter((word) => /^--?[a-z][\w-]*$/.test(word) && !NO_LEGACY_PASS.test(word));
  const legacy = programIn(command[0]) === "opt" ? switches.map((word) => word.replace(/^-+/, "")) : [];
  const names = pipeline === null ? legacy : passesIn(pipeline).map(({ name }) => name);
  const changing = names.filter((name) => !/^(?:verify|print|require|invalidate)$/.test(name));
  return changing.length === 1 && !isWholePipeline(changing[0]) ? changing[0] : undefined;
}
