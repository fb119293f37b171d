import { startsAsModule } from "../dumps/recognize";
import { Constant } from "../ir/constant";
import { describe } from "../ir/describe";
import type { ReadOptions } from "../ir/dialect";
import { outerUses } from "../ir/edit/dangling";
import { spanOfUse, type Value } from "../ir/value";
import { globalNamed } from "../logs/spelling";
import { readModule } from "../rules/load";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { InputError, IrError } from "../source/errors";
import type { Fault, Note } from "../source/fault";
import type { Source } from "../source/source";
import { clip, plural } from "../source/wording";
import { Evidence } from "./evidence";
import { type Fit, Locator } from "./locate";
import { type LoggedFailure, otherFailureIn, readLog } from "./log";
import { nameOf } from "./shape";

const MAX_LISTED_FITS = 10;
const MAX_LISTED_USERS = 8;

/**
 * Locates the use-def failures of a log in a module, in the log's order and the likeliest value first. Any other
 * failure is placed in the log. Throws an `InputError` if there is none, and an `IrError` for text that is not IR.
 */
export function triage(log: Source, source: Source, { incomplete, llvm }: ReadOptions): Diagnostic[] {
  // A compiler has read the module, so its words are not in question.
  const settings = { incomplete, llvm, allowsUnknown: true };
  const failures = readLog(log);
  if (failures.length === 0) return [otherFailure(log, source)];
  const { module, parses } = readModule(source, settings);
  const locator = new Locator(module);
  const evidence = new Evidence(module, settings, parses);
  const located = new Map<string, Fault & { pass?: string }>();
  const misses = new Map<string, Diagnostic>();
  for (const failure of failures) {
    const { pass } = failure.activity;
    const faults = explain(failure, locator.fitsOf(failure), evidence);
    if (faults.length === 0 && !misses.has(failure.message))
      misses.set(failure.message, inLog(failure, whyNotFound(failure, source.file)));
    for (const fault of faults) {
      const key = `${fault.rule} ${fault.value ?? fault.span.start}`;
      if (!located.has(key)) located.set(key, { ...fault, ...(pass !== null && { pass }) });
    }
  }
  if (located.size === 0 && !parses) throw new IrError(evidence.errors);
  return [...[...located.values()].map(toDiagnostic), ...misses.values()];
}

function otherFailure(log: Source, source: Source): Diagnostic {
  if (readLog(source).length > 0 && !startsAsModule(source.bytes))
    throw new InputError(`${source.file} is the log; give it first, and the module second`);
  const failure = otherFailureIn(log);
  if (failure === null) throw new InputError(`${log.file} shows no crash, failed assertion or message of the verifier`);
  const wanted = `the log has no "While deleting" line or use-def message of the verifier; only an LLVM built with assertions prints the first`;
  return inLog(
    failure,
    `${wanted}. For an error of LLVM's parser, run 'irlint FILE'; for any other crash, give irlint a pass dump`,
  );
}

function inLog(
  { span, message, activity }: Pick<LoggedFailure, "span" | "message" | "activity">,
  help: string,
): Diagnostic {
  const { pass, functionName } = activity;
  return {
    ...toDiagnostic({
      rule: "compiler-failure",
      message: `the compiler failed${pass === null ? "" : ` in ${pass}`}: ${clip(message)}`,
      span,
      help,
      ...(functionName !== null && { function: globalNamed(functionName) }),
    }),
    ...(pass !== null && { pass }),
  };
}

function explain(failure: LoggedFailure, fits: readonly Fit[], evidence: Evidence): Fault[] {
  const { rule } = failure.complaint;
  const topScore = fits.reduce((top, { score }) => Math.max(top, score), 0);
  const tied = fits.filter(({ score }) => score === topScore);
  const broken = tied.flatMap(({ value }) => {
    const fault = evidence.errorAt(value, rule);
    return fault === undefined ? [] : asWritten(fault, value);
  });
  if (broken.length > 0) return broken.slice(0, MAX_LISTED_FITS);
  // Slot numbers shift as a pass runs, so one that agrees only settles the order.
  const rank = ({ value, logged }: Fit): number =>
    (evidence.probeOn(value, rule) ? 2 : 0) + Number(logged.result === nameOf(value));
  return tied
    .toSorted((first, second) => rank(second) - rank(first))
    .slice(0, MAX_LISTED_FITS)
    .map((fit, index) =>
      faultAt(
        fit,
        failure,
        evidence,
        tied.length > 1 ? ` (${index + 1} of ${tied.length} values that fit the log)` : "",
      ),
    );
}

function asWritten(fault: Fault, value: Value): Fault {
  return {
    value: String(value),
    ...fault,
    help: ["the file has this fault as written", fault.help].filter(Boolean).join("; "),
  };
}

function faultAt(fit: Fit, { complaint, activity, deleted }: LoggedFailure, evidence: Evidence, choice: string): Fault {
  const { value } = fit;
  const { rule, problem } = complaint;
  const where = value.function === null ? "" : ` in ${describe(value.function)}`;
  const when = activity.pass === null ? "" : `while ${activity.pass} runs, `;
  const proof = evidence.probeOn(value, rule) ?? evidence.replayAt(fit, complaint);
  return {
    rule,
    message: `${when}${describe(value)}${where} ${problem}${choice}`,
    span: value.span,
    label: deleted === null ? "LLVM's message is about this" : "this is the value being deleted",
    related: notesOn(fit),
    value: String(value),
    ...(proof ?? {
      help: "no script replays this on the file as it is; dump the IR just before the pass and try that",
    }),
  };
}

/** The values that the log shows, then the other users. */
function notesOn({ value, companions }: Fit): Note[] {
  const logged = new Set<Value>(companions);
  const uses = outerUses(value).reverse();
  const users = new Set<Value>(uses.map(({ use }) => use.user));
  const others = companions.filter((one) => !users.has(one) && !(one instanceof Constant));
  const notes = uses.map(({ use, through }) => {
    const isLogged = logged.has(use.user) || through.some((constant) => logged.has(constant));
    const label = `${describe(use.user)} uses it${through.length > 0 ? " through a constant" : ""}`;
    return { isLogged, span: spanOfUse(use), label: isLogged ? `${label}, and the log shows this user` : label };
  });
  return [
    ...others.map((one) => ({ span: one.span, label: "the log shows this too" })),
    ...notes.sort((first, second) => Number(second.isLogged) - Number(first.isLogged)),
  ].slice(0, MAX_LISTED_USERS);
}

function whyNotFound({ deleted, printed }: LoggedFailure, file: string): string {
  if (deleted === null && printed.length === 0) return `the log names no value, and none in ${file} fits it`;
  const shown = printed.length === 0 ? "" : ` and the ${plural(printed.length, "line")} of IR after it`;
  return `no value in ${file} fits this${shown}; if a pass made the value, triage the IR that -print-before=PASS -print-module-scope prints`;
}
