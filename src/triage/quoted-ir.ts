import { FIRST_BLOCK, needsWholeFunction, unwrapped, WRAPPER, wrapperHeader } from "../dumps/wrapper";
import type { ParseSettings } from "../ir/dialect";
import { checkSource } from "../lint/check-source";
import { readHeader } from "../logs/header";
import { isUnfinished, type LineKind } from "../logs/line-kinds";
import type { Lines } from "../logs/lines";
import type { Log } from "../logs/log";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { type Fault, isError, type RuleName } from "../source/fault";
import { countKept } from "../source/memory";
import { Source, type Span } from "../source/source";
import { wordsOf } from "../source/wording";
import { piecesOf } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";

/** Dots inside a line stand for what is left out, unless they end the type of a variadic function. */
const INNER_GAP = /(?:[ (]\.\.\.|\u2026)(?!\) ?[@%*])/;
/** What a reporter adds to point at a line. */
const REMARK = /\s(?:<[-=]{1,20}[\s<]|\/\/ |\u2190)/;

/** IR that a report quotes, made into a module that has the report's line numbers. */
export interface QuotedIr {
  readonly source: Source;
  readonly lastLine: number;
  /** Lines of a function are left out, so what seems to be missing from it may be there. */
  readonly isPartial: boolean;
}

/** After this many lines of other text, a body that was never closed has ended. */
const MAX_STRAY_LINES = 2;
const IN_BODY: readonly LineKind[] = ["instruction", "label", "operand", "rest", "comment", "blank"];

/** The modules in a report, in order. A new one starts at a name that is defined again, or at another listing that has a function. */
export function quotedIr(log: Log): QuotedIr[] {
  return new Gatherer(log).gather();
}

/**
 * People cut, indent and wrap what they quote, so each line is judged by its tokens. The scanner of dumps instead relies
 * on LLVM's layout, which is far quicker, and reports what does not follow it.
 */
class Gatherer {
  private readonly found: QuotedIr[] = [];
  /** The lines of the module in hand, from the one at `first`. It has a hole for each line that is left out. */
  private texts: string[] = [];
  private first = 0;
  /** Where each name is defined. */
  private names = new Map<string, number>();
  /** The indexes of the last `define` and of the last fence. */
  private functionAt: number | null = null;
  private fenceAt = -1;
  private isPartial = false;
  private readonly file: string;
  private readonly lines: Lines;
  private readonly isFailure: Uint8Array;

  constructor({ file, lines, failures }: Log) {
    [this.file, this.lines, this.isFailure] = [file, lines, new Uint8Array(lines.length)];
    for (const { index, end } of failures) this.isFailure.fill(1, index, end);
  }

  gather(): QuotedIr[] {
    for (let index = 0; index < this.lines.length; ) {
      const kind = this.kind(index);
      const text = this.text(index);
      if (kind === "define") index = this.takeFunction(index);
      else if (kind === "entity") index = this.takeEntity(index);
      else if (kind === "instruction" || kind === "label") index = this.takeBlocks(index);
      else {
        if (text.startsWith("; ModuleID") || readHeader(text) !== null) this.finish();
        if (kind === "fence") this.fenceAt = index;
        index++;
      }
    }
    this.finish();
    return this.found;
  }

  private text(index: number): string {
    return withoutTail(this.lines.text(index), REMARK);
  }

  /** The values that a failure prints end any IR around them, as the end of the report does. */
  private kind(index: number): LineKind {
    return this.isFailure[index] === 0 ? (this.lines.kind(index) ?? "fence") : "fence";
  }

  private put(index: number, text: string): void {
    countKept("the IR in the report");
    if (this.texts.length === 0) this.first = index;
    this.texts[index - this.first] = text;
  }

  private define(index: number): void {
    const pieces = piecesOf(this.text(index).slice(0, 2000));
    const named = pieces[1]?.token === Token.Equals ? pieces[0] : pieces.find(({ token }) => token === Token.Global);
    const name = named?.text.replaceAll('"', "") ?? `${pieces[0]?.text} ${pieces[1]?.text}`;
    const earlier = name === "module asm" ? undefined : this.names.get(name);
    const rival = earlier ?? (this.kind(index) === "define" ? this.functionAt : null);
    if (rival !== null && rival < this.fenceAt && (this.functionAt ?? -1) < this.fenceAt) this.finishAtFence();
    else if (earlier !== undefined) this.finish();
    this.names.set(name, index);
    this.put(index, this.text(index));
  }

  private takeEntity(index: number): number {
    if (this.text(index).trimStart().startsWith("<")) return index + 1;
    this.define(index);
    let next = index + 1;
    for (let text = this.text(index); next < this.lines.length; next++) {
      const kind = this.kind(next);
      const isOpen = (): boolean => isUnfinished(text) || text.split("{").length > text.split("}").length;
      if (kind !== "rest" && kind !== "operand" && !((kind === "other" || kind === "close") && isOpen())) break;
      this.put(next, this.text(next));
      text = `${text.slice(-4000)} ${this.text(next)}`;
    }
    return next;
  }

  private takeFunction(index: number): number {
    this.define(index);
    this.functionAt = index;
    this.isPartial ||= /\{\s*(?:\.\.\.|\u2026)/.test(this.text(index));
    return /\}\s*$/.test(this.text(index)) ? index + 1 : this.takeBody(index + 1, MAX_STRAY_LINES);
  }

  private takeBlocks(index: number): number {
    let [end, count] = [index, 0];
    for (; IN_BODY.includes(this.kind(end)) || this.kind(end) === "gap"; end++)
      count += Number(this.kind(end) === "instruction");
    if (count < 2) return end;
    this.finish();
    this.put(index - 1, wrapperHeader(this.kind(index) === "label" ? null : FIRST_BLOCK));
    const next = this.takeBody(index, 0);
    [this.functionAt, this.isPartial] = [index, true];
    this.finish();
    return next;
  }

  /** Takes lines up to the closing brace, or puts one after the last of them. Returns the index after that. */
  private takeBody(from: number, allowedStrays: number): number {
    let last = from - 1;
    let isInComment = false;
    for (let [index, strays] = [from, 0]; index < this.lines.length && strays <= allowedStrays; index++) {
      const [kind, text] = [this.kind(index), this.text(index)];
      if (kind === "close") {
        this.put(index, text);
        return index + 1;
      }
      if (kind === "fence" || kind === "define" || kind === "entity") break;
      // A list of predecessors may have been wrapped out of its comment.
      isInComment = /; preds\b/.test(text) || (isInComment && listsOnlyNames(text));
      const hasGap = kind === "instruction" && INNER_GAP.test(text) && !text.includes("musttail");
      this.isPartial ||= hasGap;
      if (IN_BODY.includes(kind) && !hasGap && !(isInComment && kind !== "label" && kind !== "comment"))
        this.put(index, text);
      if (kind === "gap" || (kind === "other" && !isInComment)) this.isPartial = true;
      if (kind === "other") strays++;
      else if (kind === "instruction" || kind === "rest" || kind === "operand") [last, strays] = [index, 0];
    }
    this.texts.length = last + 1 - this.first;
    this.put(last, `${withoutTail(this.texts.at(-1) ?? "", /;/)} }`);
    this.isPartial = true;
    return last + 1;
  }

  /** What the listing in hand has so far goes on to the next module. */
  private finishAtFence(): void {
    const { first, fenceAt } = this;
    const texts = this.texts.splice(fenceAt - first);
    const names = [...this.names].filter(([, index]) => index > fenceAt);
    for (const [name] of names) this.names.delete(name);
    this.finish();
    texts.forEach((text, at) => {
      this.put(fenceAt + at, text);
    });
    this.names = new Map(names);
  }

  private finish(): void {
    const { first, texts } = this;
    if (this.functionAt !== null || [...this.names.keys()].some((name) => name.startsWith("@"))) {
      const source = new Source(this.file, texts.join("\n"), first + 1);
      this.found.push({ source, lastLine: first + texts.length, isPartial: this.isPartial });
    }
    Object.assign(this, { texts: [], names: new Map(), functionAt: null, isPartial: false });
  }
}

/** Cuts a line where `start` first matches after its last string. */
function withoutTail(line: string, start: RegExp): string {
  const afterStrings = line.lastIndexOf('"') + 1;
  const at = line.slice(afterStrings).search(start);
  return at < 0 ? line : line.slice(0, afterStrings + at);
}

function listsOnlyNames(line: string): boolean {
  return wordsOf(line.replace(/^\s*= /, "")).every((word) => /^%./.test(word));
}

/** A gap can also break these rules, whereas a dump shows whole blocks with their predecessors. */
const BROKEN_BY_GAPS: readonly RuleName[] = ["syntax", "block-structure", "phi-entries", "invalid-intrinsic"];

/** Tells the faults that lines left out of a quote cannot explain. Dominance is kept, for a log to confirm. */
export function soundnessIn({ isPartial }: QuotedIr): (fault: Fault) => boolean {
  return (fault) =>
    !isPartial || (isError(fault) && !BROKEN_BY_GAPS.includes(fault.rule) && !needsWholeFunction(fault));
}

/** Checks and probes IR that is quoted with no failure. */
export function checkQuoted(quote: QuotedIr, settings: ParseSettings): Diagnostic[] {
  const { source, isPartial } = quote;
  const faults = checkSource(source, { ...settings, incomplete: true }).filter(soundnessIn(quote));
  if (!isPartial) return faults.map((fault) => inReport(fault, quote, null));
  const doubt = "a guess: the lines that are left out may change the paths";
  const hedged = faults.map(
    (fault): Fault =>
      fault.rule === "dominance"
        ? { ...fault, severity: "warning", message: `${fault.message} (${doubt})`, isGuess: true }
        : fault,
  );
  const start = source.functions[0]?.start ?? 0;
  const notice: Fault = {
    rule: "syntax",
    check: "partial-quote",
    severity: "warning",
    message: "only part of this IR is shown, so its names, blocks and PHIs are not checked, and it is not probed",
    span: source.span(start, start + 1),
    help: "give irlint the whole function",
  };
  return [notice, ...hedged].map((fault) => inReport(fault, quote, null));
}

/** A finding in quoted IR. Blocks that have no function get the one that the log names, if any. */
export function inReport(fault: Fault, { source, lastLine }: QuotedIr, functionName: string | null): Diagnostic {
  if (String(source.functions[0]) === WRAPPER)
    return unwrapped(toDiagnostic(belowWrapper(fault, source)), functionName);
  const diagnostic = toDiagnostic(fault);
  const part = { line: source.firstLine, endLine: lastLine, isQuoted: true };
  return diagnostic.witness === undefined ? diagnostic : { ...diagnostic, part };
}

/** The wrapper's line is not in the report, so the first line that is stands for it. */
function belowWrapper(fault: Fault, source: Source): Fault {
  const isMadeUp = (span: Span): boolean =>
    span.source === source && source.locate(span.start).line === source.firstLine;
  const start = source.bytes.indexOf(0x0a) + 1;
  const span = isMadeUp(fault.span) ? source.span(start, start + 1) : fault.span;
  return { ...fault, span, related: fault.related?.filter((note) => !isMadeUp(note.span)) };
}
