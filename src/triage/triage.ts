import { startsAsModule } from "../dumps/recognize";
import type { ParseSettings, ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import { readOptions } from "../lint/check-options";
import { checkSource } from "../lint/check-source";
import { lintBytes, UNNAMED_INPUT } from "../lint/lint";
import { UNKNOWN_FAILURE } from "../logs/complaints";
import { crashedProgram } from "../logs/crashed-program";
import type { LoggedFailure } from "../logs/failures";
import { readHeader } from "../logs/header";
import { Log } from "../logs/log";
import { LIKELY_BUGS } from "../rules/likely-bugs";
import { requireText, toSource } from "../source/decode";
import { type Diagnostic, type NextCommand, type Omission, toDiagnostic } from "../source/diagnostic";
import { InputError, LimitError } from "../source/errors";
import { type Fault, isError } from "../source/fault";
import { startLibraryCall } from "../source/memory";
import { Restrictions } from "../source/restrictions";
import { Source } from "../source/source";
import { plural } from "../source/wording";
import { keptBodies, withBodies } from "../text/bodies";
import { cannotSelect } from "./cannot-select";
import { Clues, foreignProblem } from "./clues";
import { Examination, Rank } from "./examine";
import type { Given } from "./given";
import { faultInLog, howToGetIr } from "./in-log";
import { nextCommand } from "./next-command";
import { outsideLlvm } from "./outside-llvm";
import { checkQuoted, inReport, type QuotedIr, quotedIr, soundnessIn } from "./quoted-ir";
import { unparsedInLog } from "./unparsed";
import { wrongArgument } from "./wrong-argument";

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
  /** How to reduce the failure, where `reduce` can. */
  readonly next?: NextCommand;
}

/** What one module, or none, makes of one failure. */
interface Answer {
  readonly rank: Rank;
  readonly diagnostics: readonly Diagnostic[];
}

/** One answer for each failure, and the errors that the user's file has of its own. */
interface Answers {
  readonly answers: readonly Answer[];
  readonly errors: readonly Diagnostic[];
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
  readOptions(options, "triage");
  const { ir, file = "<report>", irFile = UNNAMED_INPUT } = options;
  if (ir !== undefined) requireText(ir, "the option ir");
  startLibraryCall();
  return triageSources(toSource(file, report), ir === undefined ? null : toSource(irFile, ir), options);
}

export function triageSources(report: Source, ir: Source | null, { incomplete, llvm }: ReadOptions): TriageResult {
  const log = readReport(report);
  // Between passes, IR is printed in parts that only the checker of dumps knows.
  const isDump = (): boolean => log.lines.some((text) => readHeader(text) !== null);
  if (log.failures.length === 0 && ir === null && isDump()) return lintBytes(report.bytes, { file: report.file, llvm });
  const taken = log.failures.slice(0, MAX_FAILURES);
  const crashed = taken.map((failure) => crashedProgram(log.lines, failure));
  const atRunTime = taken.filter((_, at) => crashed[at] === "compiled");
  const unparsed = taken.filter(({ complaint }) => complaint.unparsed !== undefined);
  const failures = taken.filter((failure) => !atRunTime.includes(failure) && !unparsed.includes(failure));
  // Unless its parser objects, a compiler has read the module, so its words are not in question.
  const settings = { incomplete, llvm, allowsUnknown: unparsed.length === 0 };
  const file = ir?.file === report.file ? null : ir;
  const given: Given = { log, file, quotes: file === null ? quotedIr(log) : [], settings };

  const allClues = cluesIn(log, failures);
  const { answers, errors } = answersTo(allClues, given);
  const needsCheck = failures.length < taken.length || taken.length === 0;
  // A bare signal may have killed the compiled program, and then a likely bug explains it.
  const checked = needsCheck ? check(given) : crashed.includes("either") ? check(given).filter(isLikelyBug) : [];
  const inLog = unparsed.flatMap((failure) => unparsedInLog(log, failure, checked.filter(isError)) ?? []);
  const others = [...inLog, ...errors, ...checked].map((one) => log.inFile(one));
  const diagnostics = withoutRepeats(findingsOf(log, allClues, answers), others);

  const open = failures.filter((_, at) => answers[at].rank !== Rank.AsWritten);
  const next = open.length > 0 || (taken.length === 0 && !diagnostics.some(isError)) ? nextCommand(given, open) : null;
  if (atRunTime.length === taken.length && next === null) requireIr(given, atRunTime.length > 0);
  const omissions = omissionsOf(given, atRunTime, answers);
  return { diagnostics, ...(omissions.length > 0 && { omissions }), ...(next && { next }) };
}

function omissionsOf(
  { log, quotes }: Given,
  atRunTime: readonly LoggedFailure[],
  answers: readonly Answer[],
): Omission[] {
  const { file, lines, failures } = log;
  const omissions: Omission[] = [];
  const omit = ({ index }: LoggedFailure, message: string): unknown =>
    omissions.push({ file, line: lines.number(index), message });
  for (const failure of atRunTime)
    omit(
      failure,
      "this crash is of the compiled program, not of the compiler, so the IR was only checked for likely bugs",
    );
  if (failures.length > MAX_FAILURES) {
    const rest = plural(failures.length - MAX_FAILURES, "more failure");
    omit(failures[MAX_FAILURES], `${rest} from here on went unexplained; triage takes ${MAX_FAILURES} at a time`);
  }
  if (quotes.length > MAX_MODULES && answers.some(({ rank }) => rank === Rank.Nothing))
    omit(
      failures[0],
      `only the likeliest ${MAX_MODULES} of ${quotes.length} quoted modules were searched; give the right one as FILE`,
    );
  return omissions;
}

/**
 * Explains a compiler's own output by the module that it was given, with no advice on how to get the IR.
 * An output with no failure, as of a hang, gives none.
 */
export function explainOutput(output: string, module: Source): Diagnostic[] {
  const log = Log.printed(output);
  const allClues = cluesIn(log, log.failures);
  if (allClues.length === 0) return [];
  return findingsOf(log, allClues, examine(log, allClues, module, { allowsUnknown: true }, () => undefined).answers);
}

/** The values of a module that the failures in a compiler's own output point to, the likeliest first. */
export function blamedValues(output: string, module: Module): Value[] {
  const log = Log.printed(output);
  const allClues = cluesIn(log, log.failures);
  if (allClues.length === 0) return [];
  const restrictions = new Restrictions(module.dialect.candidates);
  const bodies = keptBodies({ module, faults: [], restrictions, functions: module.definedFunctions() });
  const examination = new Examination(bodies, allClues);
  return [...new Set(allClues.flatMap((clues) => examination.blame(clues)))];
}

function cluesIn({ lines }: Log, failures: readonly LoggedFailure[]): Clues[] {
  return failures.slice(0, MAX_FAILURES).map((failure) => {
    // The line that the parser shows is no value of a module.
    if (failure.complaint.unparsed) return new Clues({ ...failure, complaint: UNKNOWN_FAILURE, printed: [] });
    const complaint = cannotSelect(failure) ?? failure.complaint;
    return new Clues(wrongArgument(lines, failure) ?? { ...failure, complaint });
  });
}

/** `-print-before` takes a pass only as a pipeline spells it. */
function dumpHelp({ failure: { activity } }: Clues): string {
  const option = /^[a-z][a-z\d-]*$/.test(activity.pass ?? "") ? `-print-before=${activity.pass}` : "-print-before-all";
  return `to see the IR that the pass was given, run the compiler again with ${option} -print-module-scope, and triage that`;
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

/** Throws unless there is something to say of a report in which the compiler did not fail. */
function requireIr({ log, file, quotes }: Given, hasProgramCrashed: boolean): void {
  if (hasProgramCrashed && file === null && quotes.length === 0)
    throw new InputError(`${log.file} shows a crash of the compiled program, not of the compiler; give its IR as FILE`);
  if (hasProgramCrashed || quotes.length > 0) return;
  const nothing = `${log.file} shows no crash, failed assertion or message of the verifier`;
  if (file === null) throw new InputError(`${nothing}, and has no IR`);
  const isSwapped = !startsAsModule(file.bytes) && readReport(file).failures.length > 0;
  throw new InputError(isSwapped ? `${file.file} is the log; give it first, and the module second` : nothing);
}

function isLikelyBug({ rule }: Diagnostic): boolean {
  return LIKELY_BUGS.some(({ name }) => name === rule);
}

function check({ file, quotes, settings }: Given): Diagnostic[] {
  if (file !== null) return checkSource(file, settings).map(toDiagnostic);
  return quotes.flatMap((quote) => checkQuoted(quote, settings));
}

/** Adds the findings that no earlier one has made at the same place. */
function withoutRepeats(findings: readonly Diagnostic[], more: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ file, line, column, rule, probe }: Diagnostic): string =>
    `${file}:${line}:${column} ${rule} ${probe}`;
  const known = new Set(findings.map(keyOf));
  return [...findings, ...more.filter((one) => !known.has(keyOf(one)) && known.add(keyOf(one)))];
}

function answersTo(allClues: readonly Clues[], { log, file, quotes, settings }: Given): Answers {
  if (allClues.length === 0) return { answers: [], errors: [] };
  const { answers, errors } =
    file === null
      ? { answers: answersByQuotes(log, allClues, quotes, settings), errors: [] }
      : answersByFile(log, allClues, file, settings);
  const withCulprit = ({ rank, diagnostics }: Answer, at: number): Answer => ({
    rank,
    diagnostics:
      rank === Rank.AsWritten
        ? diagnostics
        : diagnostics.with(0, outsideLlvm(diagnostics[0], log, allClues[at].failure)),
  });
  return { answers: (answers.length > 0 ? answers : answersByLog(log, allClues)).map(withCulprit), errors };
}

/** For a log with no IR that can be read. */
function answersByLog(log: Log, allClues: readonly Clues[]): Answer[] {
  const advice = howToGetIr(log.lines);
  return allClues.map((clues) => {
    const { complaint } = clues.failure;
    const problem = foreignProblem(clues, undefined, () => []) ?? complaint.problem;
    const isInvoke = complaint.rule === "dominance" && clues.subject?.form?.words[0] === "invoke";
    const reason = isInvoke ? "an invoke has a result only on its normal edge, and none after it unwinds; " : "";
    const fault = { ...faultInLog(log, clues, problem, null), help: complaint.help ?? reason + advice };
    return { rank: Rank.Nothing, diagnostics: [toDiagnostic(fault)] };
  });
}

/** What one module makes of each failure, and the errors that it has as written. */
function examine(
  log: Log,
  allClues: readonly Clues[],
  module: Source | QuotedIr,
  settings: ParseSettings,
  helpFor: (clues: Clues) => string | undefined,
): { answers: Answer[]; errors: readonly Fault[] } {
  const [source, quote] = module instanceof Source ? [module, null] : [module.source, module];
  return withBodies(source, quote ? { ...settings, incomplete: true } : settings, (bodies) => {
    const examination = new Examination(bodies, allClues, quote ? soundnessIn(quote) : undefined);
    const answers = allClues.map((clues) => {
      const { rank, faults } = examination.explain(log, clues, helpFor(clues));
      const placed = (fault: Fault): Diagnostic =>
        quote ? inReport(fault, quote, clues.functionName) : toDiagnostic(fault);
      return { rank, diagnostics: faults.map(placed) };
    });
    return { answers, errors: examination.errors };
  });
}

function answersByFile(log: Log, allClues: readonly Clues[], ir: Source, settings: ParseSettings): Answers {
  const { answers, errors: faults } = examine(log, allClues, ir, settings, dumpHelp);
  const errors = faults.map(toDiagnostic);
  const isReadable = !errors.some(({ rule }) => ["syntax", "undefined-value", "empty-input"].includes(rule));
  if (isReadable || ir.bytes.length > MAX_REPORT_BYTES) return { answers, errors };
  // The file may be a paste as well, or only some blocks.
  const pasted = Log.pasted(ir);
  const quotes = quotedIr(pasted);
  if (quotes.length === 0) return { answers: [], errors: errors.slice(0, 1) };
  const inFile = (diagnostics: readonly Diagnostic[]): Diagnostic[] => diagnostics.map((one) => pasted.inFile(one));
  const placed = answersByQuotes(log, allClues, quotes, settings);
  // If reading it as a paste finds nothing either, it is a module with errors.
  const isPaste = placed.some(({ rank }) => rank >= Rank.Guess) || !startsAsModule(ir.bytes);
  return {
    answers: placed.map(({ rank, diagnostics }) => ({ rank, diagnostics: inFile(diagnostics) })),
    errors: isPaste ? inFile(quotes.flatMap((quote) => checkQuoted(quote, settings)).filter(isError)) : errors,
  };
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
    for (const [index, answer] of examine(log, allClues, quote, settings, dumpHelp).answers.entries())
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
