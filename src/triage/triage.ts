import { startsAsModule } from "../dumps/recognize";
import type { ParseSettings, ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import { readOptions } from "../lint/check-options";
import { lintBytes, UNNAMED_INPUT } from "../lint/lint";
import { readHeader } from "../logs/header";
import { Log } from "../logs/log";
import { requireText, toSource } from "../source/decode";
import { type Diagnostic, type Omission, toDiagnostic } from "../source/diagnostic";
import { InputError, LimitError } from "../source/errors";
import type { Fault } from "../source/fault";
import { startLibraryCall } from "../source/memory";
import { Restrictions } from "../source/restrictions";
import { Source } from "../source/source";
import { plural } from "../source/wording";
import { keptBodies, withBodies } from "../text/bodies";
import { Clues, foreignProblem } from "./clues";
import { Examination, Rank } from "./examine";
import { faultInLog, howToGetIr } from "./in-log";
import { checkQuoted, inReport, type QuotedIr, quotedIr, soundnessIn } from "./quoted-ir";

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
const DUMP_HELP =
  "to see the IR that the pass was given, run the compiler again with -print-before=PASS -print-module-scope, and triage that";

/**
 * Explains the failures in a log or a bug report; with none, checks and probes the IR that it quotes.
 * Throws an `InputError` if it has neither, and a `LimitError` if it is too large.
 */
export function triage(report: string | Uint8Array, options: TriageOptions = {}): TriageResult {
  requireText(report, "triage");
  readOptions(options, "triage");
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
  const allClues = cluesIn(log);
  const isQuoted = ir === null || ir.file === report.file;
  const quotes = isQuoted ? quotedIr(log) : [];
  const answers = isQuoted
    ? answersByQuotes(log, allClues, quotes, settings)
    : answersByFile(log, allClues, ir, settings);
  const diagnostics = findingsOf(log, allClues, answers.length > 0 ? answers : answersByLog(log, allClues));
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
  return { diagnostics, ...(omissions.length > 0 && { omissions }) };
}

/**
 * Explains a compiler's own output by the module that it was given, with no advice on how to get the IR.
 * `help` is for a finding that has none of its own. An output with no failure, as of a hang, gives none.
 */
export function explainOutput(output: string, module: Source, help?: string): Diagnostic[] {
  const log = Log.printed(output);
  const allClues = cluesIn(log);
  if (allClues.length === 0) return [];
  return findingsOf(log, allClues, examine(log, allClues, module, { allowsUnknown: true }, help).answers);
}

/** The values of a module that the failures in a compiler's own output point to, the likeliest first. */
export function blamedValues(output: string, module: Module): Value[] {
  const allClues = cluesIn(Log.printed(output));
  if (allClues.length === 0) return [];
  const restrictions = new Restrictions(module.dialect.candidates);
  const bodies = keptBodies({ module, faults: [], restrictions, functions: module.definedFunctions() });
  const examination = new Examination(bodies, allClues);
  return [...new Set(allClues.flatMap((clues) => examination.blame(clues)))];
}

function cluesIn({ failures }: Log): Clues[] {
  return failures.slice(0, MAX_FAILURES).map((failure) => new Clues(failure));
}

/** The findings of all the answers, each once, with the pass of its failure. */
function findingsOf(log: Log, allClues: readonly Clues[], answers: readonly Answer[]): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  for (const [index, { rank, diagnostics }] of answers.entries()) {
    const { pass } = allClues[index].failure.activity;
    const isByPass = pass !== null && rank !== Rank.AsWritten;
    for (const one of diagnostics.with(0, { ...diagnostics[0], ...(isByPass && { pass }) })) {
      const key = `${one.rule} ${one.probe} ${one.value ?? one.message}`;
      if (!found.has(key)) found.set(key, log.inFile(one));
    }
  }
  return [...found.values()];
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

/** For a log with no IR that can be read. `also` follows each finding. */
function answersByLog(log: Log, allClues: readonly Clues[], ...also: Diagnostic[]): Answer[] {
  const advice = howToGetIr(log.lines);
  return allClues.map((clues) => {
    const { complaint } = clues.failure;
    const problem = foreignProblem(clues, undefined, () => []) ?? complaint.problem;
    const isInvoke = complaint.rule === "dominance" && clues.subject?.form?.words[0] === "invoke";
    const reason = isInvoke ? "an invoke has a result only on its normal edge, and none after it unwinds; " : "";
    const fault = { ...faultInLog(log, clues, problem, null), help: reason + advice };
    return { rank: Rank.Nothing, diagnostics: [toDiagnostic(fault), ...also] };
  });
}

/** What one module makes of each failure, and the errors that it has as written. */
function examine(
  log: Log,
  allClues: readonly Clues[],
  module: Source | QuotedIr,
  settings: ParseSettings,
  help: string | undefined,
): { answers: Answer[]; errors: readonly Fault[] } {
  const [source, quote] = module instanceof Source ? [module, null] : [module.source, module];
  return withBodies(source, quote ? { ...settings, incomplete: true } : settings, (bodies) => {
    const examination = new Examination(bodies, allClues, quote ? soundnessIn(quote) : undefined);
    const answers = allClues.map((clues) => {
      const { rank, faults } = examination.explain(log, clues, help);
      const placed = (fault: Fault): Diagnostic =>
        quote ? inReport(fault, quote, clues.functionName) : toDiagnostic(fault);
      return { rank, diagnostics: faults.map(placed) };
    });
    return { answers, errors: examination.errors };
  });
}

function answersByFile(log: Log, allClues: readonly Clues[], ir: Source, settings: ParseSettings): Answer[] {
  const { answers, errors } = examine(log, allClues, ir, settings, DUMP_HELP);
  const unreadable = errors.find(({ rule }) => ["syntax", "undefined-value", "empty-input"].includes(rule));
  if (unreadable === undefined || ir.bytes.length > MAX_REPORT_BYTES) return answers;
  // The file may be a paste as well, or only some blocks.
  const pasted = Log.pasted(ir);
  const placed = answersByQuotes(log, allClues, quotedIr(pasted), settings).map(({ rank, diagnostics }) => ({
    rank,
    diagnostics: diagnostics.map((one) => pasted.inFile(one)),
  }));
  return placed.length > 0 ? placed : answersByLog(log, allClues, toDiagnostic(unreadable));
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
    for (const [index, answer] of examine(log, allClues, quote, settings, DUMP_HELP).answers.entries())
      if (answer.rank > (best[index]?.rank ?? -1)) best[index] = answer;
  }
  return best;
}

/** Modules that name the failure's function come first, and among them the last one before it, as in a pass dump. */
function likeliestFirst(quotes: readonly QuotedIr[], { failure, functionName }: Clues): QuotedIr[] {
  const isBefore = ({ lastLine }: QuotedIr): boolean => lastLine <= failure.index;
  const names = ({ source }: QuotedIr): boolean => source.includes(functionName ?? "@", 0, source.bytes.length);
  const ordered = [...quotes.filter(isBefore).reverse(), ...quotes.filter((quote) => !isBefore(quote))];
  return [...ordered.filter(names), ...ordered.filter((quote) => !names(quote))];
}
