import { wrongArgument } from "../source/errors";
import { Composites, isComposite } from "./composites";
import { Constant, type ConstantForm, type Expression, type InlineAssembly } from "./constant";
import { foldExpression } from "./constant-folding";
import { bitsOfDouble, DOUBLE, decode, roundTo, spellFloat } from "./floats";
import type { Module } from "./module";
import { quote } from "./name";
import { I1, I8, Type, UNKNOWN } from "./type";
import { Use } from "./use";
import type { Value } from "./value";
import { writable } from "./writable";

const SMALL_INTEGER = 1 << 22;
const DATA_ELEMENTS: ReadonlySet<string> = new Set(["i8", "i16", "i32", "i64", "half", "bfloat", "float", "double"]);
/** A wider splat of a global stays one expression, so that its size follows the text's. */
const MAX_EXPANDED_LANES = 256;

export function plainExpression(opcode: Expression["opcode"]): Expression {
  return { opcode, flags: [], predicate: null, elementType: null, inRange: null, indices: [], mask: null };
}

/** Makes the constants of one module, folded and uniqued as LLVM's parser makes them. */
export class ConstantPool {
  private readonly smallIntegers = new Map<number, Constant>();
  private readonly zeros = new Map<Type, Constant>();
  private readonly poisons = new Map<Type, Constant>();
  private readonly literals = new Map<string, Constant>();
  private readonly composites = new Composites(() => this.newId());
  /** For each aggregate that has been edited, an operand that kept it from folding to plain data. */
  private readonly obstacles = new WeakMap<Constant, number>();
  private nextId = 0;

  private readonly module: Module;

  /** @internal */
  constructor(module: Module) {
    this.module = module;
  }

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

  /** A float nearest to a number, or one given by its bits in the type's own format. */
  float(type: Type, value: number | bigint): Constant {
    if (type?.kind !== "float") throw wrongArgument("constants.float", "a float type", type);
    const bits =
      typeof value === "bigint"
        ? BigInt.asUintN(type.bits, value)
        : roundTo(decode(bitsOfDouble(value), DOUBLE), String(type));
    const key = `${type.id} float ${bits}`;
    return (
      this.literals.get(key) ??
      this.add(key, new Constant(this.module, "float", type, spellFloat(type, bits)), { integer: bits })
    );
  }

  /** An array of `i8`, from a string with one byte in each character. */
  bytes(type: Type, bytes: string): Constant {
    for (const byte of bytes) if (byte !== "\0") return this.literal("bytes", type, bytes);
    return this.zero(type);
  }

  /** @internal */
  assembly(type: Type, assembly: InlineAssembly): Constant {
    const { text, constraints, options } = assembly;
    const spelling = `${["asm", ...options, quote(text)].join(" ")}, ${quote(constraints)}`;
    return Object.assign(this.literal("asm", type, spelling), { assembly });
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

  /**
   * @internal Points some operands of a constant at `to`. If the result folds or exists already, the constant is left
   * as it is, and that is returned.
   */
  change(constant: Constant, uses: readonly Use[], to: Value): Value | null {
    const { type, expression } = constant;
    const { editor } = this.module;
    const indexes = uses.map(({ index }) => index);
    const hash = this.composites.hashAfter(constant, indexes, to);
    const rivals = this.composites.withHash(hash);
    if (rivals.length > 0 || expression !== null || this.mayFold(constant, new Set(indexes), to)) {
      const operands = constant.operands.map((use) => use.value as Value);
      for (const index of indexes) operands[index] = to;
      const folded =
        expression === null ? this.foldAggregate(type, operands) : foldExpression(this, type, expression, operands);
      const existing = folded ?? rivals.find((rival) => isComposite(rival, type, expression, operands));
      if (existing !== undefined) return existing;
    }
    this.unlist(constant);
    for (const use of uses) editor.setOperand(use, to);
    editor.journal.write(constant, "hash", hash);
    this.composites.add(constant, editor.journal);
    return null;
  }

  /** @internal No later constant is then the same object as this one. */
  unlist(constant: Constant): void {
    this.composites.delete(constant, this.module.editor.journal);
  }

  /** The search goes on from the last obstacle, so that replacing each operand in turn takes linear time in all. */
  private mayFold(aggregate: Constant, changed: ReadonlySet<number>, to: Value): boolean {
    if (to.hasUseList) return false;
    const { operands } = aggregate;
    const from = this.obstacles.get(aggregate) ?? 0;
    for (let step = 0; step < operands.length; step++) {
      const index = (from + step) % operands.length;
      if (changed.has(index) || !operands[index].value?.hasUseList) continue;
      this.obstacles.set(aggregate, index);
      return false;
    }
    return true;
  }

  /** A constant that its type and canonical text identify. */
  private literal(form: ConstantForm, type: Type, text: string): Constant {
    requireType(type);
    const key = `${type.id} ${form} ${text}`;
    return this.literals.get(key) ?? this.add(key, new Constant(this.module, form, type, text));
  }

  private data(type: Type, elements: readonly Constant[]): Constant {
    const key = `${type.id} data ${elements.map(({ id }) => id).join(" ")}`;
    return this.literals.get(key) ?? this.add(key, new Constant(this.module, "data", type, ""), { elements });
  }

  private add(key: string, constant: Constant, contents?: Partial<Constant>): Constant {
    this.literals.set(key, Object.assign(constant, contents));
    return constant;
  }

  private anyInteger(type: Type, value: bigint): Constant {
    if (type.kind !== "integer") throw wrongArgument("constants.integer", "an integer type", type);
    const signed = BigInt.asIntN(type.bits, value);
    const constant = this.literal("integer", type, type === I1 ? String(signed !== 0n) : String(signed));
    writable(constant).integer = signed;
    return constant;
  }

  private newZero(type: Type): Constant {
    requireType(type);
    if (type.kind === "integer") return this.integer(type, 0);
    if (type.kind === "float") return this.float(type, 0n);
    if (type.kind === "pointer") return this.literal("zero", type, "null");
    return this.literal("zero", type, type.kind === "token" ? "none" : "zeroinitializer");
  }

  /** A vector with `element` in every lane, when LLVM stores that as data. */
  private uniform(type: Type, element: Value): Constant | null {
    if (!(element instanceof Constant)) return null;
    if (element.isZero) return this.zero(type);
    if (element.isUndefined) return element.form === "undef" ? this.undef(type) : this.poison(type);
    return isNumber(element) ? this.data(type, [element]) : null;
  }

  private foldAggregate(type: Type, elements: readonly Value[]): Constant | null {
    if (!elements.every((element) => element instanceof Constant)) return null;
    if (elements.every((element) => element.isZero)) return this.zero(type);
    // An element that a fault in the text hides leaves the whole in doubt.
    if (elements.every((element) => element.form === "poison"))
      return this.poison(elements[0].type === UNKNOWN ? UNKNOWN : type);
    if (elements.every((element) => element.form === "undef")) return this.undef(type);
    if (type.kind === "struct" || !elements.every(isNumber)) return null;
    const [first] = elements;
    if (type.kind === "vector" && elements.every((element) => element === first)) return this.uniform(type, first);
    if (!DATA_ELEMENTS.has(String(first.type))) return null;
    if (type.kind === "array" && first.type === I8) {
      return this.bytes(type, elements.map((byte) => String.fromCharCode(Number(byte.integer) & 0xff)).join(""));
    }
    return this.data(type, elements);
  }

  private composite(type: Type, expression: Expression | null, operands: readonly Value[]): Constant {
    const hash = this.composites.hashOf(type, expression, operands);
    for (const known of this.composites.withHash(hash))
      if (isComposite(known, type, expression, operands)) return known;
    const { journal } = this.module.editor;
    const constant = writable(new Constant(this.module, expression === null ? "aggregate" : "expression", type, ""));
    constant.expression = expression;
    constant.hash = hash;
    constant.operands = operands.map((value, index) => {
      const use = writable(new Use(constant, value, 0, 0));
      use.index = index;
      journal.link(use);
      return use;
    });
    // A rollback unlinks the operands, so a constant kept past it must count as destroyed.
    constant.state = "erased";
    journal.write(constant, "state", "attached");
    this.composites.add(constant, journal);
    return constant;
  }
}

function isNumber(constant: Constant): boolean {
  return constant.form === "integer" || constant.form === "float";
}

function requireType(type: Type): void {
  if (!(type instanceof Type)) throw wrongArgument("a constant", "a type", type);
}
