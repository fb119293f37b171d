import { type Activity, noteActivity } from "../logs/failure-report";
import type { Header } from "../logs/header";
import { globalNamed } from "../logs/spelling";
import type { Diagnostic, RelatedPlace } from "../source/diagnostic";
import { clip } from "../source/wording";
import { placeOfLine } from "./changes";
import type { Passage } from "./fragments";

/** How far the compiler had got, by the last header. */
export interface Stage {
  readonly header: Header;
  readonly line: number;
  /** As `@f`. Null for a pass on a whole module, or on several functions. */
  readonly functionName: string | null;
}

const MAX_REPORT_LINES = 500;
const CRASH_LINE = /Stack dump:|PLEASE submit/;

/** The findings for a dump that stops before the compiler's work is done. */
export class Stops {
  constructor(private readonly file: string) {}

  /** The compiler, or the shell, says that it failed. */
  reported({ firstLine, text }: Passage, stage: Stage | null, wasPrinting: boolean): Diagnostic {
    const lines = text.split("\n", MAX_REPORT_LINES);
    const activity: Activity = { pass: null, functionName: null };
    for (const line of lines) noteActivity(activity, line);
    // A whole pipeline in brackets says less than a header does.
    const running = activity.pass?.includes("(") ? null : activity.pass;
    const named = activity.functionName === null ? null : globalNamed(activity.functionName);
    const functionName = named ?? (running === null ? (stage?.functionName ?? null) : null);
    const what = `${running === null ? lastSeen(stage) : ` in ${running}`}${onFunction(functionName)}`;
    const message = CRASH_LINE.test(lines[0])
      ? `the compiler crashed${what}`
      : `the compiler failed${what}: ${clip(lines[0].trim())}`;
    const help = wasPrinting
      ? "it failed while it printed the IR, so the pass has probably left an operand that points at freed memory"
      : "the IR that it printed does not explain this; -print-before=PASS -print-module-scope gives the input of the pass, and irlint triage finds the value that a message is about";
    return this.finding(
      { firstLine, text: lines[0] },
      message,
      help,
      stage,
      running ?? stage?.header.pass,
      functionName,
    );
  }

  /** `-print-on-crash-path` writes its section to a file of its own. */
  crashHeader(stage: Stage): Diagnostic {
    const help = "LLVM writes this header only when it crashes; delete the line to check what follows as a module";
    return this.atHeader(stage, `the compiler crashed${lastSeen(stage)}${onFunction(stage.functionName)}`, help);
  }

  unanswered(stage: Stage): Diagnostic {
    const message = `the dump ends in ${stage.header.pass}${onFunction(stage.functionName)}: no 'After' section follows this one`;
    return this.atHeader(
      stage,
      message,
      "the pass has probably hung, or the compiler was killed; if you asked for no 'After' of this pass, add -print-after-all",
    );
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
    return this.finding(last, message, help, stage, stage?.header.pass, functionName);
  }

  private atHeader(stage: Stage, message: string, help: string): Diagnostic {
    const { header, line, functionName } = stage;
    return this.finding({ firstLine: line, text: header.text }, message, help, null, header.pass, functionName);
  }

  private finding(
    { firstLine, text }: Passage,
    message: string,
    help: string,
    stage: Stage | null,
    pass: string | undefined,
    functionName: string | null,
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
      message,
      related,
      help,
      ...(functionName !== null && { function: functionName }),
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
