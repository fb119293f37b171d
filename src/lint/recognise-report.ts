import { Log } from "../logs/log";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { Source } from "../source/source";
import { NOT_A_MODULE } from "../text/advice/not-ir";

/** A failure is near the start of a log or near its end. */
const EXAMINED_BYTES = 1 << 18;
const SENTENCE_OR_PROMPT =
  /^\s*(?:\$ \S|#+ \w|(?:From|Subject): |[A-Z][a-z',]*(?: [a-zA-Z',]+){2}|(?:Hi|Hello|Dear)\b)/;
const HELP = "irlint triage FILE reads a log or a bug report, with any IR that is in it";

/** Where text that does not parse is a log or a report, says so, in place of or beside its findings. */
export function recogniseReport(source: Source, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  // A <badref> in a log is reported as a dangling use, and hides the syntax errors around it.
  const slips = diagnostics.filter(
    ({ rule, step }) => rule === "syntax" || (rule === "dangling-use" && step === undefined),
  );
  if (slips.length === 0) return diagnostics;
  const { bytes, file } = source;
  const tail = Math.max(EXAMINED_BYTES, bytes.indexOf(0x0a, bytes.length - EXAMINED_BYTES) + 1);
  for (const start of tail < bytes.length ? [0, tail] : [0]) {
    const log = Log.pasted(new Source(file, bytes.subarray(start, start + EXAMINED_BYTES)));
    // A test may quote a message in a comment.
    const failure = log.failures.find(({ index }) => log.lines.kind(index) !== "comment");
    if (failure === undefined) continue;
    const message = "this is a compiler's log or a bug report, not a module";
    const fault = { message, span: log.span(failure.index), label: "it shows this failure", help: HELP };
    const found = log.inFile(toDiagnostic({ rule: "syntax", check: NOT_A_MODULE, ...fault }));
    const line = found.line + source.locate(start).line - 1;
    return [{ ...found, severity: slips[0].severity, line, endLine: line }];
  }
  const prose = slips.find(({ excerpt: { before, marked, after } }) =>
    SENTENCE_OR_PROMPT.test(before + marked + after),
  );
  const help = [prose?.help, `if this is a report, ${HELP}`].filter(Boolean).join("; ");
  return diagnostics.map((one) => (one === prose ? { ...one, help } : one));
}
