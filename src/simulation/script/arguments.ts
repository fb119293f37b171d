import { IrFunction } from "../../ir/global";
import type { ValueHandle } from "../../ir/handles";
import { REFERENCE_PATTERN } from "../../ir/lookup";
import type { Module } from "../../ir/module";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { IrError, LookupError, PlacedError } from "../../source/errors";
import { byteString, type Span } from "../../source/source";
import { clip, nearestWord } from "../../source/wording";
import { parseConstantText } from "../../text/parse-piece";

const SPACE = /(?:\s|\xc2\xa0)*/y;
const WORD = /(?:[^ \t"\xc2]+|"[^"]*"|"|\xc2(?!\xa0))+/y;
const REFERENCE = new RegExp(`^${REFERENCE_PATTERN}$`);
const UNTYPED_CONSTANT = /^(poison|undef|null|zeroinitializer|true|false|-?\d+)$/;

/** A script that cannot be read: an unknown step, a wrong name, a missing word. */
export class ScriptError extends PlacedError {
  override name = "ScriptError";
}

/** Reads the words of one step. Each method throws a `ScriptError` that points at the word at fault. */
export class Arguments {
  /** One character for each byte, so that an index is an offset. */
  private readonly line: string;
  private at = 0;
  /** Where the word last read starts. */
  private wordStart = 0;
  /** The function last named, in which a bare `%x` is looked for first. */
  private scope: IrFunction | null = null;

  constructor(
    readonly module: Module,
    private readonly span: Span,
    /** The handles that the script holds. */
    readonly handles: Map<string, ValueHandle>,
  ) {
    this.line = byteString(span.source.bytes, span.start, span.end);
  }

  get isAtEnd(): boolean {
    return this.peek() === "";
  }

  word(what: string): string {
    const word = this.peek();
    this.wordStart = this.at;
    if (word === "") this.fail(`expected ${what} at the end of the line`);
    this.at += word.length;
    return this.span.source.text(this.span.start + this.wordStart, this.span.start + this.at);
  }

  /** Reads `word` if it comes next. */
  flag(word: string): boolean {
    return this.peek() === word && this.word(word) === word;
  }

  oneOf<Word extends string>(words: readonly Word[], what = words.map((word) => `'${word}'`).join(" or ")): Word {
    const word = this.word(what);
    const match = words.find((known) => known === word);
    return match ?? this.fail(`expected ${what}, found '${clip(word)}'${suggestion(word, words)}`);
  }

  number(what: string): number {
    const word = this.word(what);
    return /^\d{1,9}$/.test(word) ? Number(word) : this.fail(`expected ${what}, found '${clip(word)}'`);
  }

  value(what: string): Value {
    const reference = this.word(what);
    const value = this.findInScope(reference) ?? this.find(reference);
    this.scope = value instanceof IrFunction ? value : (value.function ?? this.scope);
    return value;
  }

  /** The rest of the line: a value, a constant of `type` such as `poison`, or a typed constant. */
  operand(type: Type | undefined): Value {
    const rest = this.line.slice(this.skipSpace()).trimEnd();
    if (REFERENCE.test(rest) || rest === "") return this.value("a value or a constant");
    const text = this.rest("a constant");
    return this.parsing(() => parseConstantText(this.module, text, UNTYPED_CONSTANT.test(rest) ? type : undefined));
  }

  rest(what: string): Span {
    const start = this.skipSpace();
    this.word(what);
    this.at = this.line.length;
    return this.span.source.span(this.span.start + start, this.span.end);
  }

  /** Runs something that parses IR in the script, and makes its fault the script's. */
  parsing<Result>(parse: () => Result): Result {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof IrError)) throw error;
      const [{ span, message, help }] = error.faults;
      throw new ScriptError(span, help === undefined ? message : `${message}; ${help}`);
    }
  }

  finish(): void {
    if (!this.isAtEnd) this.fail(`expected the end of the step, found '${clip(this.word(""))}'`);
  }

  /** Blames the word last read. */
  fail(problem: string): never {
    const { source, start } = this.span;
    throw new ScriptError(source.span(start + this.wordStart, start + this.at), problem);
  }

  private findInScope(reference: string): Value | null {
    try {
      return this.scope !== null && reference.startsWith("%") ? this.module.value(`${this.scope}:${reference}`) : null;
    } catch (error) {
      if (error instanceof LookupError) return null;
      throw error;
    }
  }

  private find(reference: string): Value {
    try {
      return this.module.value(reference);
    } catch (error) {
      if (error instanceof LookupError) this.fail(error.message);
      throw error;
    }
  }

  private skipSpace(): number {
    SPACE.lastIndex = this.at;
    SPACE.test(this.line);
    this.at = SPACE.lastIndex;
    return this.at;
  }

  private peek(): string {
    WORD.lastIndex = this.skipSpace();
    return WORD.exec(this.line)?.[0] ?? "";
  }
}

export function suggestion(word: string, known: Iterable<string>): string {
  const near = nearestWord(word, known);
  return near === null ? "" : `; did you mean '${near}'?`;
}
