import type { Span } from "../source/source";
import { NO_OPERANDS } from "./instruction";
import type { Module } from "./module";
import { quote } from "./name";
import type { Type } from "./type";
import { User, type Value } from "./value";

export type ConstantForm =
  | "integer"
  | "float"
  /** `null`, `none` or `zeroinitializer`. A zero integer or float has its own form. */
  | "zero"
  | "undef"
  | "poison"
  /** An array of `i8`; `literal` has one character for each byte. */
  | "bytes"
  /** An array or vector of plain numbers; `literal` is its text. */
  | "data"
  | "asm"
  | "aggregate"
  | "expression";

/** What an expression holds beside its operands. */
export interface Expression {
  /** An opcode, or `blockaddress`, `ptrauth`, `splat`, `no_cfi` or `dso_local_equivalent`. */
  readonly opcode: string;
  /** Flags or a predicate, as in `inbounds nuw`. */
  readonly flags: string;
  /** What a `getelementptr` indexes. */
  readonly elementType: Type | null;
  /** Arguments that are not operands: indices, or a shuffle's mask, with a leading comma. */
  readonly tail: string;
}

/** Before LLVM 19, `inrange` marked one index. It keeps constants apart, but is only a hint and is not printed again. */
export const OLD_INRANGE = "inrange-on-an-index";

/** Uniqued by `ConstantPool`: equal constants are one object, and it uses its operands once. */
export class Constant extends User {
  /** @internal */
  readonly id: number;
  /** The signed value of an integer. */
  integer = 0n;
  expression: Expression | null = null;
  /** @internal Where the constant is first written. */
  firstSpan: Span | null = null;

  constructor(
    private readonly owner: Module,
    readonly form: ConstantForm,
    type: Type,
    readonly literal: string,
  ) {
    super();
    this.id = owner.constants.newId();
    this.type = type;
    this.name = null;
    this.state = "attached";
    this.firstUse = null;
    this.firstMention = null;
    this.operands = NO_OPERANDS;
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
    if (this.form === "integer") return this.integer === 0n;
    return this.form === "zero" || (this.form === "float" && /^0x[KLMHR]?0+$/.test(this.literal));
  }

  /** `undef` or `poison`. */
  get isUndefined(): boolean {
    return this.form === "undef" || this.form === "poison";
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

const PREFIX_FORMS = new Set(["no_cfi", "dso_local_equivalent"]);

/** The text of a constant without its type. `leaf` spells the globals and blocks in it. */
export function spellConstant(constant: Constant, leaf: (value: Value | null) => string): string {
  const { type, expression, form } = constant;
  if (form === "bytes") return `c${quote(constant.literal)}`;
  if (!constant.hasUseList) return constant.literal;
  const first = constant.operand(0);
  if (expression?.opcode === "blockaddress") {
    return `blockaddress(${leaf(first?.function ?? null)}, ${leaf(first)})`;
  }
  if (expression !== null && PREFIX_FORMS.has(expression.opcode)) return `${expression.opcode} ${leaf(first)}`;
  const parts = expression?.elementType ? [String(expression.elementType)] : [];
  for (const { value } of constant.operands) {
    parts.push(`${value?.type} ${value instanceof Constant ? spellConstant(value, leaf) : leaf(value)}`);
  }
  if (expression === null) return spellAggregate(type, parts);
  const { opcode, tail } = expression;
  const flags = expression.flags.replace(OLD_INRANGE, "").trim();
  const isCast = parts.length === 1 && tail === "" && !/^(fneg|splat)$/.test(opcode);
  return `${opcode}${flags && ` ${flags}`} (${parts.join(", ")}${isCast ? ` to ${type}` : tail})`;
}

export function spellAggregate(type: Type, elements: readonly string[]): string {
  // Unlike `join`, this does not copy the text again at each level of nesting.
  const list = elements.reduce((text, element) => (text === "" ? element : `${text}, ${element}`), "");
  if (type.kind === "array") return `[${list}]`;
  if (type.kind === "vector") return `<${list}>`;
  return type.isPacked ? `<{ ${list} }>` : `{ ${list} }`;
}
