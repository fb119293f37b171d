import { startsAsModule } from "../dumps/recognize";
import type { ParseSettings, ReadOptions } from "../ir/dialect";
import { checkOptions } from "../lint/check-options";
import { lintBytes, UNNAMED_INPUT } from "../lint/lint";
import { readHeader } from "../logs/header";
import { Log } from "../logs/log";
import { requireText, toSource } from "../source/decode";
import { type Diagnostic, type Omission, toDiagnostic } from "../source/diagnostic";
import { InputError, LimitError } from "../source/errors";
import { startLibraryCall } from "../source/memory";
import type { Source } from "../source/source";
import { plural } from "../source/wording";
import { Clues } from "./clues";
import { examine, Rank } from "./examine";
import { foreignProblem } from "./foreign";
import { howToGetIr } from "./getting-ir";
import { faultInLog } from "./in-log";
import { checkQuoted, inReport, soundnessIn } from "./quoted-findings";
import { type QuotedIr, quotedIr } from "./quoted-ir";

export interface TriageOptions extends ReadOptions {
  /** The module that the compiler was given. By default, the IR that the report quotes. */
  readonly ir?: string | Uint8Array;
  /** What diagnostics call the report, and `ir`. */
  readonly file?: string;
  readonly irFile?: string;
}

export interface TriageResult {
  /** In the order of the failures. */
  readonly diagnostics: readonly Diagnostic[];
  /** What was left unexplained or unread, if anything. */
  readonly omissions?: readonly Omission[];
}

/** What one module, or none, makes of one failure. */
interface Answer {
  readonly rank: Rank;
  readonly diagnostics: readonly Diagnostic[];
}

const MAX_REPORT_BYTES = 128 << 20;
const MAX_FAILURES = 50;
const MAX_MODULES = 16;

/**
 * Explains the failures in a log or a bug report; with none, checks and probes the IR that it quotes.
 * Throws an `InputError` if it has neither, and a `LimitError` if it is too large.
 */
export function triage(report: string | Uint8Array, options: TriageOptions = {}): TriageResult {
  requireText(report, "triage");
  checkOptions(options, "triage");
  const { ir, file = "<report>", irFile = UNNAMED_INPUT } = options;
  if (ir !== undefined) requireText(ir, "the option ir");
  startLibraryCall();
  return triageSources(toSource(file, report), ir === undefined ? null : toSource(irFile, ir), options);
}

export function triageSources(report: Source, ir: Source | null, { incomplete, llvm }: ReadOptions): TriageResult {
  // A compiler has read the module, so its words are not in question.
  const settings = { incomplete, llvm, allowsUnknown: true };
  const log = readReport(report);
  const { failures } = log;
  // Between passes, IR is printed in parts that only the checker of dumps knows.
  const isDump = (): boolean => log.lines.some((text) => readHeader(text) !== null);
  if (failures.length === 0 && ir === null && isDump()) return lintBytes(report.bytes, { file: report.file, llvm });
  if (failures.length === 0) return { diagnostics: withNoFailure(log, ir, settings).map((one) => log.inFile(one)) };
  const allClues = failures.slice(0, MAX_FAILURES).map((failure) => new Clues(failure));
  const isQuoted = ir === null || ir.file === report.file;
  const quotes = isQuoted ? quotedIr(log) : [];
  const answers = isQuoted
    ? answersByQuotes(log, allClues, quotes, settings)
    : answersByFile(log, allClues, ir, settings);
  const found = new Map<string, Diagnostic>();
  for (const [index, clues] of allClues.entries()) {
    const [first, ...others] = answers[index]?.diagnostics ?? [withNoIr(log, clues)];
    const { pass } = clues.failure.activity;
    const isByPass = pass !== null && answers[index]?.rank !== Rank.AsWritten;
    for (const one of [{ ...first, ...(isByPass && { pass }) }, ...others]) {
      const key = `${one.rule} ${one.probe} ${one.value ?? one.message}`;
      if (!found.has(key)) found.set(key, log.inFile(one));
    }
  }
  const omissions: Omission[] = [];
  const omit = (index: number, message: string): unknown =>
    omissions.push({ file: report.file, line: log.lines.number(index), message });
  if (failures.length > MAX_FAILURES) {
    const rest = plural(failures.length - MAX_FAILURES, "more failure");
    omit(failures[MAX_FAILURES].index, `${rest} from here on went unexplained; triage takes ${MAX_FAILURES} at a time`);
  }
  if (quotes.length > MAX_MODULES && answers.some(({ rank }) => rank === Rank.Nothing))
    omit(
      failures[0].index,
      `only the likeliest ${MAX_MODULES} of ${quotes.length} quoted modules were searched; give the right one as FILE`,
    );
  return { diagnostics: [...found.values()], ...(omissions.length > 0 && { omissions }) };
}

function readReport(source: Source): Log {
  if (source.bytes.length <= MAX_REPORT_BYTES) return Log.pasted(source);
  throw new LimitError(
    `${source.file} is larger than the limit of 128 MiB for a report; keep only its end, as tail does`,
  );
}

function withNoFailure(log: Log, ir: Source | null, settings: ParseSettings): Diagnostic[] {
  const nothing = `${log.file} shows no crash, failed assertion or message of the verifier`;
  if (ir !== null && ir.file !== log.file) {
    const isSwapped = !startsAsModule(ir.bytes) && readReport(ir).failures.length > 0;
    throw new InputError(isSwapped ? `${ir.file} is the log; give it first, and the module second` : nothing);
  }
  const quotes = quotedIr(log);
  if (quotes.length === 0) throw new InputError(`${nothing}, and has no IR`);
  return quotes.flatMap((quote) => checkQuoted(quote, settings));
}

/** Each failure of a log gets the same advice, and finding it reads every line. */
const advised = new WeakMap<Log, string>();

function adviceFor(log: Log): string {
  const advice = advised.get(log) ?? howToGetIr(log.lines);
  advised.set(log, advice);
  return advice;
}

function withNoIr(log: Log, clues: Clues): Diagnostic {
  const problem = foreignProblem(clues, undefined, () => []) ?? clues.failure.complaint.problem;
  const isInvoke = clues.failure.complaint.rule === "dominance" && clues.subject?.shape?.words[0] === "invoke";
  const advice = isInvoke ? "an invoke has a result only on its normal edge, and none after it unwinds; " : "";
  return toDiagnostic({ ...faultInLog(log, clues, problem, null), help: advice + adviceFor(log) });
}

function answersByFile(log: Log, allClues: readonly Clues[], ir: Source, settings: ParseSettings): Answer[] {
  const { explanations, errors } = examine(log, allClues, ir, settings);
  const whole = explanations.map(({ rank, faults }) => ({ rank, diagnostics: faults.map(toDiagnostic) }));
  const unreadable = errors.filter(
    ({ rule }) => rule === "syntax" || rule === "undefined-value" || rule === "empty-input",
  );
  if (unreadable.length === 0 || ir.bytes.length > MAX_REPORT_BYTES) return whole;
  // The file may be a paste as well, or only some blocks.
  const pasted = Log.pasted(ir);
  const answers = answersByQuotes(log, allClues, quotedIr(pasted), settings);
  const placed = answers.map(({ rank, diagnostics }) => ({
    rank,
    diagnostics: diagnostics.map((one) => pasted.inFile(one)),
  }));
  const unexplained = (clues: Clues): Answer => ({
    rank: Rank.Nothing,
    diagnostics: [withNoIr(log, clues), toDiagnostic(unreadable[0])],
  });
  return placed.length > 0 ? placed : allClues.map(unexplained);
}

/** Each failure gets the answer of the module that explains most. There are none if no module is quoted. */
function answersByQuotes(
  log: Log,
  allClues: readonly Clues[],
  quotes: readonly QuotedIr[],
  settings: ParseSettings,
): Answer[] {
  const best: Answer[] = [];
  for (const quote of likeliestFirst(quotes, allClues[0]).slice(0, MAX_MODULES)) {
    const { explanations } = examine(
      log,
      allClues,
      quote.source,
      { ...settings, incomplete: true },
      soundnessIn(quote),
    );
    for (const [index, { rank, faults }] of explanations.entries()) {
      const diagnostics = faults.map((fault) => inReport(fault, quote, allClues[index].functionName));
      if (rank > (best[index]?.rank ?? -1)) best[index] = { rank, diagnostics };
    }
  }
  return best;
}

/** Those that name the function, and among them the last before the failure, as in a pass dump. */
function likeliestFirst(quotes: readonly QuotedIr[], { failure, functionName }: Clues): QuotedIr[] {
  const isBefore = ({ lastLine }: QuotedIr): boolean => lastLine <= failure.index;
  const names = ({ source }: QuotedIr): boolean => source.includes(functionName ?? "@", 0, source.bytes.length);
  const ordered = [...quotes.filter(isBefore).reverse(), ...quotes.filter((quote) => !isBefore(quote))];
  return [...ordered.filter(names), ...ordered.filter((quote) => !names(quote))];
}
