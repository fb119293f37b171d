import { since } from "../source/releases";
import type { Span } from "../source/source";
import type { Flag } from "./flags";
import { NO_OPERANDS } from "./instruction";
import type { Predicate } from "./keywords";
import type { Module } from "./module";
import { quote } from "./name";
import { CAST_OPCODES, type Opcode } from "./opcode";
import type { Type } from "./type";
import { UserBase, type Value } from "./value";
import { writable } from "./writable";

export type ConstantForm =
  | "integer"
  | "float"
  /** `null`, `none` or `zeroinitializer`. A zero integer or float has its own form. */
  | "zero"
  | "undef"
  | "poison"
  /** An array of `i8`; `literal` has one character for each byte. */
  | "bytes"
  /** An array or vector of plain numbers, which LLVM stores with no uses. */
  | "data"
  | "asm"
  | "aggregate"
  | "expression";

/** The expressions that no instruction matches. */
export const CONSTANT_ONLY_OPCODES = ["blockaddress", "ptrauth", "splat", "no_cfi", "dso_local_equivalent"] as const;

/** What an expression holds beside its operands. */
export interface Expression {
  readonly opcode: Opcode | (typeof CONSTANT_ONLY_OPCODES)[number];
  readonly flags: readonly Flag[];
  readonly predicate: Predicate | null;
  /** What a `getelementptr` indexes. */
  readonly elementType: Type | null;
  /** The offsets in `inrange(a, b)`. Before LLVM 19 the word marked an index, which is not printed again. */
  readonly inRange: readonly [bigint, bigint] | "index" | null;
  /** Of an `extractvalue` or `insertvalue`. */
  readonly indices: readonly number[];
  /** Of a `shufflevector`. */
  readonly mask: Value | null;
}

export interface InlineAssembly {
  readonly text: string;
  readonly constraints: string;
  /** Words such as `sideeffect`. */
  readonly options: readonly string[];
}

const NO_ELEMENTS: readonly Constant[] = [];

/** Uniqued by `ConstantPool`: equal constants are one object, and it uses its operands once. */
export class Constant extends UserBase {
  readonly form: ConstantForm;
  /** The signed value of an integer, or the bits of a float. */
  readonly integer: bigint = 0n;
  readonly expression: Expression | null = null;
  readonly assembly: InlineAssembly | null = null;
  /** @internal The text of a constant that has no parts, or the bytes of a string. */
  readonly literal: string;
  /** @internal Of `data`. A splat has its element once. */
  elements = NO_ELEMENTS;
  /** @internal */
  readonly id: number;
  /** @internal Under which one that has operands is listed. */
  hash = 0;
  /** @internal Where the constant is first written. */
  firstSpan: Span | null = null;
  /** @internal */
  readonly owner: Module;

  /** @internal */
  constructor(owner: Module, form: ConstantForm, type: Type, literal: string) {
    super();
    this.owner = owner;
    this.form = form;
    this.literal = literal;
    this.id = owner.constants.newId();
    const self = writable<Constant>(this);
    self.type = type;
    self.name = null;
    self.state = "attached";
    self.operands = NO_OPERANDS;
    this.firstUse = null;
    this.firstMention = null;
  }

  get kind(): "constant" {
    return "constant";
  }

  get module(): Module {
    return this.owner;
  }

  override get hasUseList(): boolean {
    return this.form === "expression" || this.form === "aggregate";
  }

  get span(): Span {
    return this.firstSpan ?? this.owner.source.span(0, 0);
  }

  get isZero(): boolean {
    return this.form === "zero" || ((this.form === "integer" || this.form === "float") && this.integer === 0n);
  }

  /** `undef` or `poison`. */
  get isUndefined(): boolean {
    return this.form === "undef" || this.form === "poison";
  }

  /** An element of an array, vector or struct. Null if there is none, or if only running the program would tell. */
  elementAt(index: number): Value | null {
    const { type, form, elements } = this;
    const { constants } = this.owner;
    const count = type.kind === "struct" ? (type.members?.length ?? 0) : type.length;
    if (!(index >= 0 && index < count)) return null;
    const member = type.memberAt(index);
    if (form === "zero") return constants.zero(member);
    if (form === "undef" || form === "poison") return constants[form](member);
    if (form === "bytes") return constants.integer(member, this.literal.charCodeAt(index));
    if (form === "data") return elements[elements.length === 1 ? 0 : index];
    if (form === "aggregate") return this.operand(index);
    return this.expression?.opcode === "splat" ? this.operand(0) : null;
  }

  /** The constant with its type, as a script writes it. */
  toString(): string {
    return `${this.type} ${spellOperand(this)}`;
  }
}

/** A value as an operand is written, without its type, under the names of the source text. */
export function spellOperand(value: Value | null): string {
  if (value instanceof Constant) return spellConstant(value, spellOperand);
  if (value === null) return "<null operand!>";
  if (value.name === null) return value.span.source.text(value.span.start, value.span.end);
  return `${value.function === null ? "@" : "%"}${value.name.text}`;
}

/** The text of a constant without its type. `leaf` spells the globals and blocks in it. */
export function spellConstant(constant: Constant, leaf: (value: Value | null) => string): string {
  const { type, expression, form } = constant;
  if (form === "bytes") return `c${quote(constant.literal)}`;
  if (form === "data") {
    const elements = constant.elements.map(String);
    if (type.kind !== "vector" || elements.length > 1) return spellAggregate(type, elements);
    const hasShortForm = type.isScalable || constant.module.dialect.writesFor(since(18));
    return hasShortForm ? `splat (${elements[0]})` : spellAggregate(type, new Array(type.length).fill(elements[0]));
  }
  if (!constant.hasUseList) return constant.literal;
  const first = constant.operand(0);
  if (expression?.opcode === "blockaddress") {
    return `blockaddress(${leaf(first?.function ?? null)}, ${leaf(first)})`;
  }
  if (expression?.opcode === "no_cfi" || expression?.opcode === "dso_local_equivalent")
    return `${expression.opcode} ${leaf(first)}`;
  // Spelled lane by lane, splats within splats would take time and space without end.
  const isSplat =
    type.kind === "vector" &&
    constant.form === "aggregate" &&
    first instanceof Constant &&
    first.operands.length > 0 &&
    constant.operands.every(({ value }) => value === first);
  if (isSplat && constant.module.dialect.writesFor(since(18)))
    return `splat (${first.type} ${spellConstant(first, leaf)})`;
  const parts = expression?.elementType ? [String(expression.elementType)] : [];
  for (const { value } of constant.operands) {
    parts.push(`${value?.type} ${value instanceof Constant ? spellConstant(value, leaf) : leaf(value)}`);
  }
  if (expression === null) return spellAggregate(type, parts);
  const { opcode, flags, predicate, inRange, indices, mask } = expression;
  const range = inRange === null || inRange === "index" ? [] : [`inrange(${inRange.join(", ")})`];
  const head = [opcode, ...flags, ...range, ...(predicate === null ? [] : [predicate])].join(" ");
  const tail = [...indices, ...(mask === null ? [] : [mask])].map((item) => `, ${item}`).join("");
  return `${head} (${parts.join(", ")}${CAST_OPCODES.has(opcode) ? ` to ${type}` : tail})`;
}

function spellAggregate(type: Type, elements: readonly string[]): string {
  // Unlike `join`, this does not copy the text again at each level of nesting.
  const list = elements.reduce((text, element) => (text === "" ? element : `${text}, ${element}`), "");
  if (type.kind === "array") return `[${list}]`;
  if (type.kind === "vector") return `<${list}>`;
  return type.isPacked ? `<{ ${list} }>` : `{ ${list} }`;
}
