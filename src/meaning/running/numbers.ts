// The numbers that inputs are made of: small ones, the edges of each type, and those near what a function mentions.

import { Constant } from "../../ir/constant";
import { formatOf } from "../../ir/floats";
import type { Instruction } from "../../ir/instruction";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { fitsDouble, fromFraction, fromNumber, isNotANumber, signBitOf, toNumber } from "../values/floats";
import type { Range } from "./promises";

export interface Mentions {
  readonly integers: readonly bigint[];
  readonly floats: readonly number[];
}

const MAX_LANES_READ = 8;

export function mentionsIn(instructions: readonly Instruction[]): Mentions {
  const [integers, floats] = [new Set<bigint>(), new Set<number>()];
  const note = (value: Value | null): void => {
    if (!(value instanceof Constant)) return;
    const { form, type, integer } = value;
    if (form === "integer") integers.add(integer);
    else if (form === "float" && fitsDouble(type) && !isNotANumber(integer, type)) floats.add(toNumber(integer, type));
    else if (type.kind === "vector") for (let lane = 0; lane < MAX_LANES_READ; lane++) note(value.elementAt(lane));
  };
  for (const { operands, caseValues } of instructions) {
    for (const { value } of operands) note(value);
    for (const value of caseValues) note(value);
  }
  return { integers: [...integers], floats: [...floats] };
}

/** A seeded stream of numbers. A calm one has only small positive ones, on which most loops end and nothing overflows. */
export class Numbers {
  /** Equal operands are a case of their own. */
  private last = 0n;

  constructor(
    private readonly random: () => number,
    private readonly mentions: Mentions,
    private readonly isCalm: boolean,
  ) {}

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Of an integer or a float type. */
  next(type: Type): bigint {
    if (type.kind === "float") return this.float(type);
    this.last = BigInt.asIntN(type.bits, this.integer(type.bits));
    return this.last;
  }

  /** At or near an end of one of the ranges. With none, any number. */
  within(type: Type, ranges: readonly Range[] | undefined): bigint {
    if (ranges === undefined || ranges.length === 0) return this.next(type);
    const [low, high] = this.pick(ranges);
    const step = BigInt(this.below(4)) % (BigInt.asUintN(type.bits, high - low) || 1n);
    return BigInt.asIntN(type.bits, this.random() < 0.5 ? low + step : high - 1n - step);
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  private bits(count: number): bigint {
    let value = 0n;
    for (let have = 0; have < Math.min(count, 256); have += 32) value = (value << 32n) | BigInt(this.below(2 ** 32));
    return value;
  }

  private integer(bits: number): bigint {
    const { integers } = this.mentions;
    const kind = this.random();
    if (bits === 1) return BigInt(this.below(2));
    if (this.isCalm) return BigInt(kind < 0.1 ? 0 : 1 + this.below(kind < 0.8 ? 7 : 70));
    if (kind < 0.28) return BigInt(this.below(9) - 4);
    if (kind < 0.36) return this.last;
    const near = BigInt(this.pick([0, 0, 1, -1]));
    if (kind < 0.62 && integers.length > 0) return this.pick([1n, 1n, 1n, -1n]) * this.pick(integers) + near;
    if (kind < 0.74) return (this.below(3) === 0 ? 0n : 1n << BigInt(bits - 1)) + near;
    return kind < 0.84 ? (1n << BigInt(this.below(bits))) + near : this.bits(bits);
  }

  /** Never a signalling NaN, which LLVM may take for a quiet one. */
  private float(type: Type): bigint {
    if (!fitsDouble(type)) return fromFraction(BigInt(this.below(16)), 2n, type);
    const { floats } = this.mentions;
    const { fractionBits } = formatOf(String(type));
    const kind = this.random();
    const of = (value: number): bigint => fromNumber(value, type) as bigint;
    if (this.isCalm) return of((1 + this.below(14)) / 2);
    const [sign, infinity, one] = [
      this.below(2) === 0 ? 0n : signBitOf(type),
      of(Number.POSITIVE_INFINITY),
      1n << fractionBits,
    ];
    if (kind < 0.3) return sign | of(this.below(9) / 2);
    if (kind < 0.55)
      return (
        sign | this.pick([0n, 0n, infinity, infinity | (one >> 1n), infinity | (one >> 1n), infinity - 1n, one, 1n])
      );
    const magnitude =
      kind < 0.75 && floats.length > 0
        ? of(Math.abs(this.pick(floats))) + BigInt(this.pick([0, 0, 1, -1]))
        : kind < 0.9
          ? of(100 * this.random())
          : this.bits(type.bits) % infinity;
    return sign | (magnitude < 0n || magnitude > infinity ? 0n : magnitude);
  }
}
