import { Constant, type ConstantForm, type Expression, spellAggregate } from "./constant";
import { foldExpression } from "./constant-folding";
import { GlobalValue } from "./global";
import type { Module } from "./module";
import { I1, I8, type Type } from "./type";
import { Use } from "./use";
import type { Value } from "./value";

const SMALL_INTEGER = 1 << 22;
const DATA_ELEMENT = /^(i8|i16|i32|i64|half|bfloat|float|double)$/;
const ZERO_FLOATS: Readonly<Record<string, string>> = {
  x86_fp80: `0xK${"0".repeat(20)}`,
  fp128: `0xL${"0".repeat(32)}`,
  ppc_fp128: `0xM${"0".repeat(32)}`,
};
/** A wider splat of a global stays one expression, so that its size follows the text's. */
const MAX_EXPANDED_LANES = 256;

export function plainExpression(opcode: string): Expression {
  return { opcode, flags: "", elementType: null, tail: "" };
}

/** Makes the constants of one module, folded and uniqued as LLVM's parser makes them. */
export class ConstantPool {
  private readonly smallIntegers = new Map<number, Constant>();
  private readonly zeros = new Map<Type, Constant>();
  private readonly poisons = new Map<Type, Constant>();
  private readonly literals = new Map<string, Constant>();
  /** Constants with operands. Edits change them, so this map is journalled. */
  private readonly composites = new Map<string, Constant>();
  private readonly blockIds = new WeakMap<Value, number>();
  private nextId = 0;

  constructor(private readonly module: Module) {}

  /** @internal */
  newId(): number {
    return this.nextId++;
  }

  integer(type: Type, value: number | bigint): Constant {
    if (typeof value !== "number" || value >= SMALL_INTEGER || value <= -SMALL_INTEGER || type.bits > 64) {
      return this.anyInteger(type, BigInt(value));
    }
    const key = value * 128 + type.bits;
    let constant = this.smallIntegers.get(key);
    if (constant?.type !== type) {
      constant = this.anyInteger(type, BigInt(value));
      this.smallIntegers.set(key, constant);
    }
    return constant;
  }

  zero(type: Type): Constant {
    let constant = this.zeros.get(type);
    if (constant === undefined) {
      constant = this.newZero(type);
      this.zeros.set(type, constant);
    }
    return constant;
  }

  poison(type: Type): Constant {
    let constant = this.poisons.get(type);
    if (constant === undefined) {
      constant = this.literal("poison", type, "poison");
      this.poisons.set(type, constant);
    }
    return constant;
  }

  undef(type: Type): Constant {
    return this.literal("undef", type, "undef");
  }

  /** @internal A constant that its type and canonical text identify. */
  literal(form: ConstantForm, type: Type, text: string): Constant {
    const key = `${type.id} ${form} ${text}`;
    let constant = this.literals.get(key);
    if (constant === undefined) {
      constant = new Constant(this.module, form, type, text);
      this.literals.set(key, constant);
    }
    return constant;
  }

  /** An array of `i8`, from a string with one byte in each character. */
  bytes(type: Type, bytes: string): Constant {
    return /[^\0]/.test(bytes) ? this.literal("bytes", type, bytes) : this.zero(type);
  }

  splat(type: Type, element: Value): Constant {
    const uniform = this.uniform(type, element);
    if (uniform !== null) return uniform;
    if (type.isScalable || type.length > MAX_EXPANDED_LANES) {
      return this.composite(type, plainExpression("splat"), [element]);
    }
    return this.composite(type, null, new Array<Value>(type.length).fill(element));
  }

  aggregate(type: Type, elements: readonly Value[]): Constant {
    return this.foldAggregate(type, elements) ?? this.composite(type, null, elements);
  }

  expression(type: Type, expression: Expression, operands: readonly Value[]): Value {
    return foldExpression(this, type, expression, operands) ?? this.composite(type, expression, operands);
  }

  /** @internal What `constant` would be with these operands, if that folds or already exists. */
  existing(constant: Constant, operands: readonly Value[]): Value | null {
    const { type, expression } = constant;
    const folded =
      expression === null ? this.foldAggregate(type, operands) : foldExpression(this, type, expression, operands);
    return folded ?? this.composites.get(this.key(type, expression, operands)) ?? null;
  }

  /** @internal Lists a constant under its present operands, or takes it off the list. */
  setListed(constant: Constant, isListed: boolean): void {
    const operands = constant.operands.map((use) => use.value);
    const key = this.key(constant.type, constant.expression, operands);
    this.module.editor.journal.setEntry(this.composites, key, isListed ? constant : undefined);
  }

  private anyInteger(type: Type, value: bigint): Constant {
    const signed = BigInt.asIntN(type.bits, value);
    const constant = this.literal("integer", type, type === I1 ? String(signed !== 0n) : String(signed));
    constant.integer = signed;
    return constant;
  }

  private newZero(type: Type): Constant {
    if (type.kind === "integer") return this.integer(type, 0);
    if (type.kind === "float") return this.literal("float", type, ZERO_FLOATS[String(type)] ?? `0x${"0".repeat(16)}`);
    if (type.kind === "pointer") return this.literal("zero", type, "null");
    return this.literal("zero", type, type.kind === "token" ? "none" : "zeroinitializer");
  }

  /** A vector with `element` in every lane, when LLVM stores that as data. */
  private uniform(type: Type, element: Value): Constant | null {
    if (!(element instanceof Constant)) return null;
    if (element.isZero) return this.zero(type);
    if (element.isUndefined) return element.form === "undef" ? this.undef(type) : this.poison(type);
    return isNumber(element) ? this.literal("data", type, `splat (${element})`) : null;
  }

  private foldAggregate(type: Type, elements: readonly Value[]): Constant | null {
    if (!elements.every((element) => element instanceof Constant)) return null;
    if (elements.every((element) => element.isZero)) return this.zero(type);
    if (elements.every((element) => element.form === "poison")) return this.poison(type);
    if (elements.every((element) => element.form === "undef")) return this.undef(type);
    if (type.kind === "struct" || !elements.every(isNumber)) return null;
    const [first] = elements;
    if (type.kind === "vector" && elements.every((element) => element === first)) return this.uniform(type, first);
    if (!DATA_ELEMENT.test(String(first.type))) return null;
    if (type.kind === "array" && first.type === I8) {
      return this.bytes(type, elements.map((byte) => String.fromCharCode(Number(byte.integer) & 0xff)).join(""));
    }
    return this.literal("data", type, spellAggregate(type, elements.map(String)));
  }

  private composite(type: Type, expression: Expression | null, operands: readonly Value[]): Constant {
    const key = this.key(type, expression, operands);
    const known = this.composites.get(key);
    if (known !== undefined) return known;
    const { journal } = this.module.editor;
    const constant = new Constant(this.module, expression === null ? "aggregate" : "expression", type, "");
    constant.expression = expression;
    constant.operands = operands.map((value, index) => {
      const use = new Use(constant, value, 0, 0);
      use.index = index;
      journal.link(use);
      return use;
    });
    // A rollback unlinks the operands, so a constant kept past it must count as destroyed.
    constant.state = "erased";
    journal.write(constant, "state", "attached");
    journal.setEntry(this.composites, key, constant);
    return constant;
  }

  private key(type: Type, expression: Expression | null, operands: readonly (Value | null)[]): string {
    let key = `${type.id}`;
    if (expression !== null) {
      key += ` ${expression.opcode} ${expression.flags} ${expression.elementType?.id}${expression.tail}:`;
    }
    for (const operand of operands) key += ` ${operand === null ? "" : this.idOf(operand)}`;
    return key;
  }

  private idOf(value: Value): number {
    if (value instanceof Constant || value instanceof GlobalValue) return value.id;
    const id = this.blockIds.get(value) ?? this.newId();
    this.blockIds.set(value, id);
    return id;
  }
}

function isNumber(constant: Constant): boolean {
  return constant.form === "integer" || constant.form === "float";
}
