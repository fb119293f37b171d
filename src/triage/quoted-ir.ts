import { readHeader } from "../logs/header";
import { isUnfinished, type LineKind } from "../logs/line-kinds";
import type { Lines } from "../logs/lines";
import type { Log } from "../logs/log";
import { countKept } from "../source/memory";
import { Source } from "../source/source";
import { piecesOf } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";

/** The function around blocks that are quoted without one. No report has this name. */
export const UNNAMED_FUNCTION = "@irlint.blocks";
export const UNNAMED_BLOCK = "%irlint.first";
/** Dots inside a line stand for what is left out, unless they end the type of a variadic function. */
const INNER_GAP = /(?:[ (]\.\.\.|…)(?!\) ?[@%*])/;
/** What a reporter adds to point at a line. */
const REMARK = /\s(?:<[-=]{1,20}[\s<]|\/\/ |←)[^"]*$/;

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

/** The modules in a report, in order. A name that is defined again starts a new one. */
export function quotedIr(log: Log): QuotedIr[] {
  const isFailure = new Uint8Array(log.lines.length);
  for (const { index, end } of log.failures) isFailure.fill(1, index, end);
  return new Gatherer(log.file, log.lines, isFailure).gather();
}

class Gatherer {
  private readonly found: QuotedIr[] = [];
  /** The lines of the module in hand, from the one at `first`. It has a hole for each line that is left out. */
  private texts: string[] = [];
  private first = 0;
  private names = new Set<string>();
  private hasFunction = false;
  private isPartial = false;

  constructor(
    private readonly file: string,
    private readonly lines: Lines,
    private readonly isFailure: Uint8Array,
  ) {}

  gather(): QuotedIr[] {
    for (let index = 0; index < this.lines.length; ) {
      const kind = this.kind(index);
      const text = this.text(index);
      if (kind === "define") index = this.takeFunction(index);
      else if (kind === "entity") index = this.takeEntity(index);
      else if (kind === "instruction" || kind === "label") index = this.takeBlocks(index);
      else if (index++ >= 0 && (text.startsWith("; ModuleID") || readHeader(text) !== null)) this.finish();
    }
    this.finish();
    return this.found;
  }

  private text(index: number): string {
    return this.lines.text(index).replace(REMARK, "");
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
    const name = named?.text ?? `${pieces[0]?.text} ${pieces[1]?.text}`;
    if (this.names.has(name) && name !== "module asm") this.finish();
    this.names.add(name);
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
    this.hasFunction = true;
    this.isPartial ||= /\{\s*(?:\.\.\.|…)/.test(this.text(index));
    return /\}\s*$/.test(this.text(index)) ? index + 1 : this.takeBody(index + 1, MAX_STRAY_LINES);
  }

  private takeBlocks(index: number): number {
    let [end, count] = [index, 0];
    for (; IN_BODY.includes(this.kind(end)) || this.kind(end) === "gap"; end++)
      count += Number(this.kind(end) === "instruction");
    if (count < 2) return end;
    this.finish();
    this.put(
      index - 1,
      `define void ${UNNAMED_FUNCTION}() {${this.kind(index) === "label" ? "" : ` ${UNNAMED_BLOCK.slice(1)}:`}`,
    );
    const next = this.takeBody(index, 0);
    this.hasFunction = this.isPartial = true;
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
      isInComment = /; preds\b/.test(text) || (isInComment && /^\s*(?:= )?(?:%\S+\s*)+$/.test(text));
      const hasGap = kind === "instruction" && INNER_GAP.test(text) && !text.includes("musttail");
      this.isPartial ||= hasGap;
      if (IN_BODY.includes(kind) && !hasGap && !(isInComment && kind !== "label" && kind !== "comment"))
        this.put(index, text);
      if (kind === "gap" || (kind === "other" && !isInComment)) this.isPartial = true;
      if (kind === "other") strays++;
      else if (kind === "instruction" || kind === "rest" || kind === "operand") [last, strays] = [index, 0];
    }
    this.texts.length = last + 1 - this.first;
    this.put(last, `${this.texts.at(-1)?.replace(/;[^"]*$/, "")} }`);
    this.isPartial = true;
    return last + 1;
  }

  private finish(): void {
    const { first, texts } = this;
    if (this.hasFunction || [...this.names].some((name) => name.startsWith("@"))) {
      const source = new Source(this.file, texts.join("\n"), first + 1);
      this.found.push({ source, lastLine: first + texts.length, isPartial: this.isPartial });
    }
    Object.assign(this, { texts: [], names: new Set(), hasFunction: false, isPartial: false });
  }
}
