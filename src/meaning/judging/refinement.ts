// Whether what the second function gives is allowed in place of what the first gives.

import type { Instruction } from "../../ir/instruction";
import { I8, type Type } from "../../ir/type";
import { clip } from "../../source/wording";
import { byteAt, type Cell, isSameScalar } from "../memory/cells";
import type { Snapshot } from "../memory/memory";
import { addressOf, Pointer, type Region } from "../memory/region";
import type { Run } from "../running/run";
import type { Moment } from "../running/trace";
import { type Datum, isList, listOfLength, type Scalar } from "../values/datum";
import { isIrregular, isNotANumber } from "../values/floats";
import { spell } from "./spelling";

/** What one function does, where the two differ. */
export interface Outcome {
  /** As in "returns 3". */
  readonly text: string;
  readonly instruction: Instruction | undefined;
  readonly moment: Moment | undefined;
  /** The operand of that instruction whose value is the one that differs. */
  readonly operand?: number;
}

export interface Difference {
  readonly check: "result" | "memory" | "call" | "undefined-behaviour";
  readonly before: Outcome;
  readonly after: Outcome;
}

/** A function's return, or an event. */
export interface Observation extends Pick<Outcome, "instruction" | "moment"> {
  readonly memory: Snapshot | null;
}

/** Where the answer is not known, it is no, and `run`, which is the second, is left open. */
export function differs(before: Datum, after: Datum, type: Type, run: Run): boolean {
  if (isList(before))
    return before.some((member, at) => differs(member, (after as Datum[])[at], type.memberAt(at), run));
  const answer = scalarDiffers(before, after as Scalar, type, run);
  run.isOpen ||= answer === null;
  return answer === true;
}

function scalarDiffers(before: Scalar, after: Scalar, type: Type, run: Run): boolean | null {
  // Many passes put a value that may be poison in the place of `undef`, and LLVM tolerates that.
  if (before === "poison" || before === "undef") return before === "undef" && after === "poison" ? null : false;
  if (before === "unknown" || after === "unknown") return null;
  if (before === after) return false;
  if (isIrregular(before, type) || isIrregular(after, type)) return null;
  if (!(before instanceof Pointer && after instanceof Pointer))
    return !(isNotANumber(before, type) && isNotANumber(after, type));
  const [first, second] = [addressOf(before), addressOf(after)];
  if (first !== null && second !== null)
    return BigInt.asUintN(run.program.layout.pointer(type.addressSpace).size, first - second) !== 0n;
  if (first !== null) return before.isNull || before.region?.kind === "input" ? after.isInBounds || null : null;
  if (!before.isInBounds || after.region === null) return before.isInBounds && after.isNull ? true : null;
  if (before.region?.kind !== "global") return false;
  // One constant may stand in for another. A caller judges that by the bytes, and a function has none.
  return before.region.name === after.region.name
    ? before.offset !== after.offset
    : before.region.end > 0
      ? false
      : null;
}

/** The offset of the first byte of a list that differs, or -1. */
export function firstDifferentByte(before: readonly Cell[], after: readonly Cell[], run: Run): number {
  return before.findIndex((cell, at) => at < after.length && byteDiffers(cell, after[at], at, run));
}

function byteDiffers(before: Cell, after: Cell, offset: number, run: Run): boolean {
  if (before === after) return differs(before.value, after.value, before.type, run);
  const isAlike = isSameScalar(before.type, after.type) && (before.size === 1 || before.start === after.start);
  const whole = isAlike ? scalarDiffers(before.value, after.value, before.type, run) : null;
  if (whole === false) return false;
  const { layout } = run.program;
  const answer = scalarDiffers(byteAt(before, offset, layout), byteAt(after, offset, layout), I8, run) ?? whole;
  run.isOpen ||= answer === null;
  return answer === true;
}

/** The first difference in the memory that two observations have seen. `when` is as in " when it calls @g". */
export function differenceInMemory(
  runs: readonly [Run, Run],
  seen: readonly [Observation, Observation],
  when: string,
): Difference | null {
  const [{ memory: before }, { memory: after }] = seen;
  if (before === null || after === null) return null;
  const run = runs[1];
  for (const region of new Set([...before.keys(), ...after.keys()])) {
    const written = [before.get(region), after.get(region)];
    // A variable that only the second module has is its own business.
    if (written.includes(null) || (region.kind === "global" && !run.program.twins.inFirst(region.name))) continue;
    for (const side of [0, 1]) {
      for (const [offset, cell] of written[side] ?? []) {
        if (side === 1 && written[0]?.has(offset)) continue;
        const start = cell.size === 1 ? offset : cell.start;
        const cellAt = (which: number, at: number): Cell =>
          written[which]?.get(at) ?? run.memory.initialAt(region, at, cell.type, start);
        if (!byteDiffers(cellAt(0, offset), cellAt(1, offset), offset, run)) continue;
        const texts = spellBytes(cellAt, cell, offset, region, run);
        const [first, second] = runs.map(({ trace }, which): Outcome => {
          const moment = trace?.writerOf(region, offset, seen[which].moment);
          const text = `leaves ${texts[which]}${when}`;
          return moment === undefined
            ? { ...seen[which], text }
            : { text, instruction: moment.instruction, moment, operand: 0 };
        });
        return { check: "memory", before: first, after: second };
      }
    }
  }
  return null;
}

/** Both contents of the cell that has a differing byte, or of that byte alone if the cell is not all known. */
function spellBytes(
  cellAt: (side: number, offset: number) => Cell,
  cell: Cell,
  offset: number,
  region: Region,
  run: Run,
): string[] {
  const spellBoth = ({ type, start, size }: Omit<Cell, "value">): string[] =>
    [0, 1].map((side) => {
      const value = (run.first as Run).memory.decode(
        listOfLength(size, (at) => cellAt(side, start + at)),
        start,
        type,
      );
      return `${clip(spell(value, type))} in the ${type} at ${new Pointer(region, BigInt(start))}`;
    });
  const whole = cell.size === 1 ? [] : spellBoth(cell);
  const isTelling = whole[0] !== whole[1] && !whole.some((text) => text.startsWith("?"));
  return isTelling ? whole : spellBoth({ type: cell.size === 1 ? cell.type : I8, start: offset, size: 1 });
}
