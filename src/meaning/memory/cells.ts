// Memory holds whole scalars, so that a pointer keeps its region and most loads need no arithmetic.

import type { Layout } from "../../analysis/layout";
import { I8, type Type } from "../../ir/type";
import { bitsOf } from "../values/bits";
import type { Scalar } from "../values/datum";

/** A stored scalar. Each byte that it covers refers to it, until that byte is overwritten. */
export interface Cell {
  readonly value: Scalar;
  readonly type: Type;
  /** The offset of its first byte. */
  readonly start: number;
  readonly size: number;
}

/** By offset. */
export type Cells = Map<number, Cell>;

/** It can stand at any offset. */
export function byteCell(value: Scalar): Cell {
  return { value, type: I8, start: Number.NaN, size: 1 };
}

export function putCell(cells: Cells, cell: Cell): void {
  for (let at = 0; at < cell.size; at++) cells.set(cell.start + at, cell);
}

/** Two modules have types of their own. */
export function isSameScalar(first: Type, second: Type): boolean {
  if (first === second || first.kind === "float") return first === second;
  return first.kind === second.kind && first.bits === second.bits && first.addressSpace === second.addressSpace;
}

/** Whether a cell is a whole value of this type at this offset. */
export function startsAt(cell: Cell, offset: number, type: Type): boolean {
  return (cell.size === 1 || cell.start === offset) && isSameScalar(cell.type, type);
}

/** Unsigned. How a type such as `i20` lies in its bytes is not specified. */
export function byteAt({ value, type, start, size }: Cell, offset: number, { isBigEndian }: Layout): Scalar {
  const bits = bitsOf(value);
  if (typeof bits !== "bigint") return bits;
  if (type.bits % 8 !== 0) return "unknown";
  const index = size === 1 ? 0 : isBigEndian ? start + size - 1 - offset : offset - start;
  return BigInt.asUintN(8, bits >> BigInt(8 * index));
}

/** The cells of consecutive bytes, as they would be `distance` further on. */
export function shifted(cells: readonly Cell[], distance: number): Cell[] {
  let moved = cells[0];
  return cells.map((cell, at) => {
    if (cell !== cells[at - 1]) moved = { ...cell, start: cell.start + distance };
    return moved;
  });
}

/** Whether the lanes of a vector share bytes, so that memory holds it as one integer. */
export function isPacked(type: Type): boolean {
  return type.kind === "vector" && type.scalar.bits % 8 !== 0;
}

export function memberOffset(type: Type, index: number, layout: Layout): number {
  if (type.kind === "struct") return layout.fieldOffset(type, index);
  const element = type.memberAt(0);
  return index * (type.kind === "vector" ? layout.storeSize(element) : layout.allocationSize(element));
}
