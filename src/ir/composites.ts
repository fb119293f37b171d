import type { Constant, Expression } from "./constant";
import type { Journal } from "./edit/journal";
import { HASH_PRIME, HASH_SEED } from "./name";
import type { Type } from "./type";
import type { Value } from "./value";

/** Keeps a hash a small integer, which a `Map` finds quickest. */
const HASH_MASK = 0x3fffffff;
const NONE: readonly Constant[] = [];

/**
 * The constants that have operands, by a hash that is a sum over those operands. An edit to one operand of a table
 * of thousands then updates the hash in constant time. Edits change them, so the list is journalled.
 */
export class Composites {
  private readonly byHash = new Map<number, readonly Constant[]>();
  private readonly blockIds = new WeakMap<Value, number>();

  constructor(private readonly newId: () => number) {}

  hashOf(type: Type, expression: Expression | null, operands: readonly Value[]): number {
    let hash = mixed(type.id, expression === null ? -1 : (expression.elementType?.id ?? expression.opcode.length));
    for (let index = 0; index < operands.length; index++) hash += mixed(this.idOf(operands[index]), index);
    const [first, last] =
      typeof expression?.inRange === "object" && expression.inRange !== null ? expression.inRange : [];
    return (hash + (first === undefined ? 0 : mixed(Number(first), Number(last)))) & HASH_MASK;
  }

  /** The hash that a constant would have with `to` at these operands. */
  hashAfter(constant: Constant, indexes: readonly number[], to: Value): number {
    let { hash } = constant;
    for (const index of indexes)
      hash =
        (hash + mixed(this.idOf(to), index) - mixed(this.idOf(constant.operand(index) as Value), index)) & HASH_MASK;
    return hash;
  }

  /** The constants that may have this hash's type, expression and operands. */
  withHash(hash: number): readonly Constant[] {
    return this.byHash.get(hash) ?? NONE;
  }

  add(constant: Constant, journal: Journal): void {
    journal.setEntry(this.byHash, constant.hash, [...this.withHash(constant.hash), constant]);
  }

  delete(constant: Constant, journal: Journal): void {
    const others = this.withHash(constant.hash).filter((other) => other !== constant);
    journal.setEntry(this.byHash, constant.hash, others.length === 0 ? undefined : others);
  }

  private idOf(value: Value): number {
    if ("id" in value) return value.id;
    const id = this.blockIds.get(value) ?? this.newId();
    this.blockIds.set(value, id);
    return id;
  }
}

function mixed(id: number, place: number): number {
  const first = Math.imul(id ^ HASH_SEED, HASH_PRIME) + place;
  const second = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d);
  return Math.imul(second ^ (second >>> 13), 0x297a2d39) >>> 2;
}

export function isComposite(
  constant: Constant,
  type: Type,
  expression: Expression | null,
  operands: readonly Value[],
): boolean {
  if (constant.type !== type || constant.operands.length !== operands.length) return false;
  for (let index = 0; index < operands.length; index++)
    if (constant.operands[index].value !== operands[index]) return false;
  const other = constant.expression;
  if (other === null || expression === null) return other === expression;
  const isSameList = (first: readonly unknown[], second: readonly unknown[]): boolean =>
    first.length === second.length && first.every((item, at) => item === second[at]);
  return (
    other.opcode === expression.opcode &&
    other.predicate === expression.predicate &&
    other.elementType === expression.elementType &&
    other.mask === expression.mask &&
    isSameList(other.flags, expression.flags) &&
    isSameList(other.indices, expression.indices) &&
    (other.inRange === expression.inRange || String(other.inRange) === String(expression.inRange))
  );
}
