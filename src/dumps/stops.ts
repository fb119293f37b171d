import { describeFailure } from "../logs/failures";
import type { Header } from "../logs/header";
import { Log } from "../logs/log";
import { globalNamed } from "../logs/spelling";
import type { Diagnostic, RelatedPlace } from "../source/diagnostic";
import { placeOfLine } from "./changes";
import type { Passage } from "./fragments";

/** How far the compiler had got, by the last header. */
export interface Stage {
  readonly header: Header;
  readonly line: number;
  /** As `@f`. Null for a pass on a whole module, or on several functions. */
  readonly functionName: string | null;
}

interface StopDetails extends Pick<Diagnostic, "check" | "message" | "help" | "pass"> {
  readonly rule?: string;
  readonly functionName?: string | null;
}

const MAX_REPORT_LINES = 500;

/** The findings for a dump that stops before the compiler's work is done. */
export class Stops {
  constructor(private readonly file: string) {}

  /** The compiler, or the shell, says that it failed. The rule is the one that triage gives. */
  reported({ firstLine, text }: Passage, stage: Stage | null, wasPrinting: boolean): Diagnostic {
    const lines = text.split("\n", MAX_REPORT_LINES);
    // A line that the reader cannot place is still a failure here, since a dump has no prose.
    const failure = Log.printed(lines.join("\n")).failures.at(0);
    const running = failure?.activity.pass ?? null;
    const named = failure?.activity.functionName ? globalNamed(failure.activity.functionName) : null;
    const functionName = named ?? (running === null ? (stage?.functionName ?? null) : null);
    const where = `${running === null ? lastSeen(stage) : ` in ${running}`}${onFunction(functionName)}`;
    const message = describeFailure(failure?.message ?? lines[0].trim(), where);
    const help = wasPrinting
      ? "it failed while it printed the IR, so the pass has probably left an operand that points at freed memory"
      : "the IR that it printed does not explain this; -print-before-all -print-module-scope gives the input of each pass, and irlint triage finds the value that a message is about";
    const rule = failure?.complaint.rule ?? "compiler-failure";
    const stop = { rule, check: "logged-failure", message, help, pass: running ?? stage?.header.pass, functionName };
    return this.finding({ firstLine, text: lines[0] }, stop, stage);
  }

  /** `-print-on-crash-path` writes its section to a file of its own. */
  crashHeader(stage: Stage): Diagnostic {
    const help = "LLVM writes this header only when it crashes; delete the line to check what follows as a module";
    const message = `the compiler crashed${lastSeen(stage)}${onFunction(stage.functionName)}`;
    return this.atHeader(stage, { check: "crash-header", message, help });
  }

  unanswered(stage: Stage): Diagnostic {
    const message = `the dump ends in ${stage.header.pass}${onFunction(stage.functionName)}: no 'After' section follows this one`;
    const help =
      "the pass has probably hung, or the compiler was killed; if you asked for no 'After' of this pass, add -print-after-all";
    return this.atHeader(stage, { check: "unfinished-pass", message, help });
  }

  /** `subject` is what is cut short, and `passage` ends where it does. */
  cut(
    subject: string,
    passage: Passage,
    stage: Stage | null,
    functionName: string | null,
    isLast: boolean,
  ): Diagnostic {
    const lines = passage.text.trimEnd().split("\n");
    const last = { firstLine: passage.firstLine + lines.length - 1, text: lines[lines.length - 1] };
    const help = isLast
      ? "the compiler died while it printed, or the text was cut afterwards"
      : "a compiler died here, or the output of several is mixed; dump one at a time, as with make -j1 or rustc -C codegen-units=1. From here on only dangling uses are checked";
    const when = stage?.header.pass
      ? ` ${stage.header.moment === "after" ? "after" : "before"} ${stage.header.pass}`
      : "";
    const message = `the dump of ${subject}${when} stops before its end`;
    return this.finding(last, { check: "cut-dump", message, help, pass: stage?.header.pass, functionName }, stage);
  }

  private atHeader({ header, line, functionName }: Stage, stop: StopDetails): Diagnostic {
    return this.finding({ firstLine: line, text: header.text }, { ...stop, pass: header.pass, functionName }, null);
  }

  private finding(
    { firstLine, text }: Passage,
    { pass, functionName, ...stop }: StopDetails,
    stage: Stage | null,
  ): Diagnostic {
    const { file } = this;
    const related: RelatedPlace[] = [];
    if (stage !== null && stage.line !== firstLine) {
      const label = stage.line < firstLine ? "the last header before this" : "what the pass was given";
      related.push({ ...placeOfLine(file, stage.line, stage.header.text), label });
    }
    return {
      ...placeOfLine(file, firstLine, text),
      rule: "compiler-failure",
      severity: "error",
      ...stop,
      related,
      ...(functionName && { function: functionName }),
      ...(pass && { pass }),
    };
  }
}

/** Passes that are not dumped may have run since the last header, so only a crash's own header says where it was. */
function lastSeen(stage: Stage | null): string {
  if (!stage?.header.pass) return "";
  const { moment, pass } = stage.header;
  return moment === "crash" ? ` in ${pass}` : ` after ${pass} ${moment === "after" ? "ran" : "began"}`;
}

function onFunction(functionName: string | null): string {
  return functionName === null ? "" : ` on ${functionName}`;
}

/** Counts how the `Before` sections of a dump are answered by `After` sections. */
export class Pairing {
  /** For each pass, how many of its `Before` sections have had no `After`. */
  private readonly unanswered = new Map<string, number>();
  private unansweredCount = 0;
  private answeredCount = 0;

  note(header: Header): void {
    const { moment } = header;
    const count = this.unanswered.get(keyOf(header)) ?? 0;
    const change = moment === "before" ? 1 : moment === "after" && count > 0 ? -1 : 0;
    this.unanswered.set(keyOf(header), count + change);
    this.unansweredCount += change;
    if (change < 0) this.answeredCount++;
  }

  /** Whether the header that was noted last is a `Before`, in a dump that has so far followed those with an `After`. */
  awaitsAnswer(header: Header): boolean {
    return (
      header.moment === "before" &&
      this.unanswered.get(keyOf(header)) === 1 &&
      this.answeredCount >= this.unansweredCount
    );
  }
}

/** Headers of `-print-changed` start with `*`, and others with `;`. It skips passes, so it pairs only with itself. */
function keyOf({ text, pass }: Header): string {
  return `${text[0]} ${pass}`;
}
