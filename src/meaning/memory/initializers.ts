import { Constant } from "../../ir/constant";
import type { Value } from "../../ir/value";
import { constantOf } from "../operations/constants";
import type { Run } from "../running/run";
import { byteCell, type Cell } from "./cells";
import type { Region } from "./region";

/** A byte of a global's initializer. Only the element that holds it is evaluated, since a table may be of any size. */
export function initialCell(run: Run, region: Region, offset: number): Cell {
  const { layout, globals } = run.program;
  // The bytes of one value must share a cell, or a pointer would lose its region.
  const cells = run.memory.of(region).initial;
  const known = cells.get(offset);
  if (known !== undefined) return known;
  let part: Value | null = globals.variableOf(region).operand(0);
  let start = 0;
  while (part instanceof Constant && (part.type.kind === "array" || part.type.kind === "struct")) {
    const { type }: Constant = part;
    const stride = layout.allocationSize(type.memberAt(0));
    const index = type.kind === "array" ? Math.floor((offset - start) / stride) : layout.fieldAt(type, offset - start);
    start += type.kind === "array" ? index * stride : layout.fieldOffset(type, index);
    part = part.elementAt(index);
    run.spend(1 / 8);
  }
  if (part !== null) run.memory.put(cells, start, part.type, constantOf(part, run));
  // Padding is `undef` by the LangRef, but LLVM folds a load of it to zero.
  return cells.get(offset) ?? byteCell("unknown");
}
