import { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import { GlobalValue, IrFunction } from "../../ir/global";
import type { ValueHandle } from "../../ir/handles";
import { Instruction } from "../../ir/instruction";
import { REFERENCE_PATTERN } from "../../ir/lookup";
import type { Module } from "../../ir/module";
import { isIdentifier } from "../../ir/name";
import type { Type } from "../../ir/type";
import type { User, Value } from "../../ir/value";
import { IrError, LookupError } from "../../source/errors";
import { byteString, type Span } from "../../source/source";
import { clip, nearestWord } from "../../source/wording";
import { parseConstantText } from "../../text/parse-piece";
import type { Position } from "../../transforms/build";
import { ScriptError } from "./script-error";

const SPACE = /(?:\s|\xc2\xa0)*/y;
const WORD = /(?:"[^"]*"|(?!\xc2\xa0)[^ \t])+/y;
const REFERENCE = new RegExp(`^${REFERENCE_PATTERN}$`);
const UNTYPED_CONSTANT = /^(poison|undef|null|zeroinitializer|true|false|-?\d+)$/;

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
    if (match !== undefined) return match;
    const near = nearestWord(word, words);
    return this.fail(`expected ${what}, found '${clip(word)}'${near === null ? "" : `; did you mean '${near}'?`}`);
  }

  keyword(word: string): void {
    this.oneOf([word]);
  }

  number(what: string): number {
    const word = this.word(what);
    return /^\d{1,9}$/.test(word) ? Number(word) : this.fail(`expected ${what}, found '${clip(word)}'`);
  }

  value(what = "a value"): Value {
    const reference = this.word(what);
    const value = this.findInScope(reference) ?? this.find(reference);
    this.scope = value instanceof IrFunction ? value : (value.function ?? this.scope);
    return value;
  }

  /** A value that `fits`; `what` says which do. */
  valueThat<Fitting extends Value>(what: string, fits: (value: Value) => value is Fitting): Fitting {
    const value = this.value(what);
    return fits(value) ? value : this.fail(`expected ${what}, but ${describe(value)} is ${withArticle(value.kind)}`);
  }

  instruction(): Instruction {
    return this.valueThat("an instruction", (value) => value instanceof Instruction);
  }

  block(): Block {
    return this.valueThat("a block", (value) => value instanceof Block);
  }

  function(): IrFunction {
    return this.valueThat("a function", (value) => value instanceof IrFunction);
  }

  user(): User {
    return this.valueThat(
      "an instruction or a global",
      (value) => value instanceof Instruction || value instanceof GlobalValue,
    );
  }

  /** 'before' instruction | 'at-end' block */
  position(): Position {
    return this.oneOf(["before", "at-end"]) === "before" ? this.instruction() : this.block();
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

  /** A name with no quotes for a value that the step makes, without its `%`. */
  newName(): string {
    const word = this.word("a name");
    const name = word.slice(1);
    const isPlain = word.startsWith("%") && isIdentifier(name);
    return isPlain ? name : this.fail("expected a name such as %exit");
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

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
