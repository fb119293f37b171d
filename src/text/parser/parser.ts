import type { Attribute } from "../../ir/attributes";
import type { Module } from "../../ir/module";
import type { Name } from "../../ir/name";
import { LimitError } from "../../source/errors";
import type { Fault } from "../../source/fault";
import { MAX_NESTING } from "../../source/limits";
import { countKept } from "../../source/memory";
import { NEWEST_RELEASE, numbersOf, type Releases } from "../../source/releases";
import { Restrictions } from "../../source/restrictions";
import type { Source, Span } from "../../source/source";
import { Byte, Lexer } from "../lexer/lexer";
import { integerValue } from "../lexer/numbers";
import { expectedPunctuation, Token } from "../lexer/token";
import { GlobalScope } from "./global-scope";
import type { LocalScope } from "./local-scope";
import { LostNames } from "./lost-names";
import { MetadataIds } from "./metadata-ids";

const ITEMS_BETWEEN_CHECKS = 0x3ff;

/** Abandons one statement. It is not an `Error`, because a stack trace would be wasted on it. */
export class Slip {
  constructor(
    readonly start: number,
    readonly end: number,
    /** What should have come, as in "a type"; null when `message` says it all. */
    readonly expected: string | null,
    readonly message = "",
    readonly help = "",
  ) {}
}

/** The state that the grammar's functions share, and their common moves. */
export class Parser extends Lexer {
  readonly faults: Fault[] = [];
  readonly restrictions: Restrictions;
  readonly globals: GlobalScope;
  readonly metadataIds: MetadataIds;
  readonly lostNames: LostNames = new LostNames(this);
  /** Where the instruction or top-level entity being parsed starts. */
  statementStart = 0;
  /** The function being parsed. */
  scope: LocalScope | null = null;
  /** Each attribute that has arguments, by its text. */
  readonly attributes = new Map<Name, Attribute>();
  /** The text stops in the middle of something, so what is missing is not worth reporting. */
  isTruncated = false;
  /** A directive or a `blockaddress` has been read whose meaning depends on the bodies around it. */
  spansBodies = false;
  /** Where the last `<null operand!>` was. */
  lastNullOperand = -1;
  /** The last word skipped as a modifier: the likely slip when something else was meant. */
  skippedStart = -1;
  /** Where the node after the last `distinct` starts. */
  distinctStart = -1;
  /** The statements and elements so far. */
  private itemCount = 0;
  /** How deep the type or constant being parsed is. */
  depth = 0;

  constructor(
    readonly module: Module,
    source: Source,
    limit: number,
  ) {
    super(source, module.names, limit);
    this.restrictions = new Restrictions(module.dialect.candidates);
    this.globals = new GlobalScope(this);
    this.metadataIds = new MetadataIds(limit);
  }

  /** Counts one more thing that is kept in memory. */
  countItem(): void {
    if ((++this.itemCount & ITEMS_BETWEEN_CHECKS) === 0) countKept(this.source.file, ITEMS_BETWEEN_CHECKS);
  }

  span(start: number, end: number): Span {
    return this.source.span(start, end);
  }

  /** A method, because the compiler would assume that `token` keeps its value across calls. */
  at(token: Token): boolean {
    return this.token === token;
  }

  accept(token: Token): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: Token, what?: string): void {
    if (this.token !== token) this.fail(what ?? expectedPunctuation(token));
    this.next();
  }

  acceptWord(text: string): boolean {
    if (this.word.text !== text) return false;
    this.next();
    return true;
  }

  expectWord(text: string): void {
    if (this.word.text !== text) this.fail(`'${text}'`);
    this.next();
  }

  /** Reads the word if it is in `list`, which is one of those in `keywords.ts`. */
  acceptOneOf<Text extends string>(list: readonly Text[]): Text | null {
    const { word } = this;
    if (word.list !== list) return null;
    this.next();
    return word.text as Text;
  }

  expectString(what: string): string {
    if (this.token !== Token.String) this.fail(what);
    const text = this.string();
    this.next();
    return text;
  }

  expectNumber(what: string): number {
    const number = this.token === Token.WideInteger ? Number(integerValue(this.text())) : this.number;
    if ((this.token !== Token.Integer && this.token !== Token.WideInteger) || number < 0) this.fail(what);
    this.next();
    return number;
  }

  /** Accepts a comma that continues a list, and leaves one that introduces an attachment. */
  acceptListComma(): boolean {
    if (this.token !== Token.Comma) return false;
    const { bytes, end, previousEnd } = this;
    if (bytes[end] === Byte.Space && bytes[end + 1] === Byte.Bang) return false;
    this.next();
    if (!this.at(Token.MetadataName)) return true;
    this.seek(previousEnd);
    return false;
  }

  /** Whether a line break comes between the previous token and this one. */
  startsLine(): boolean {
    for (let at = this.previousEnd; at < this.start; at++) if (this.source.isLineBreak(at)) return true;
    return false;
  }

  /** The token after this one. */
  peek(): Token {
    const { previousEnd } = this;
    this.next();
    const { token } = this;
    this.seek(previousEnd);
    return token;
  }

  enterNesting(): void {
    if (++this.depth <= MAX_NESTING) return;
    const { line, column } = this.source.locate(this.start);
    const place = `${this.source.file}:${line}:${column}`;
    throw new LimitError(`${place}: a type or constant is nested deeper than the limit of 1,000 levels`);
  }

  fail(expected: string): never {
    throw new Slip(this.start, this.end, expected);
  }

  /** Fails with a whole message, about the text from `start` to the last token read. */
  reject(start: number, message: string, help?: string): never {
    throw new Slip(start, start === this.start ? this.end : this.previousEnd, null, message, help);
  }

  /** Reports a fault that leaves the statement readable. Its `acceptedBy` is heeded. */
  report(fault: Fault): void {
    const counted = this.restrictions.admit(fault);
    if (counted !== null) this.faults.push(counted);
  }

  /** Says that only some releases read the text from `start` to the last token read. `subject` is what it is. */
  restrict(acceptedBy: Releases, start: number, subject: string, end = this.previousEnd, help?: string): void {
    if (!this.restrictions.heeds(acceptedBy, start)) return;
    const numbers = numbersOf(acceptedBy);
    const last = numbers[numbers.length - 1];
    const message =
      last === NEWEST_RELEASE ? `${subject} needs LLVM ${numbers[0]}` : `${subject} is gone from LLVM ${last + 1} on`;
    this.report({
      rule: "wrong-release",
      check: "release-feature",
      message,
      span: this.span(start, end),
      help,
      acceptedBy,
    });
  }

  /** Reports a constant that cannot be made with its type, from `start` to the last token read. */
  reportType(start: number, message: string, more: Pick<Fault, "help" | "acceptedBy"> = {}): void {
    this.report({
      rule: "type-mismatch",
      check: "constant-type",
      message,
      span: this.span(start, this.previousEnd),
      ...more,
    });
  }
}
