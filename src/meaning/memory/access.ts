// What a pointer must be for a load or a store.

import type { Type } from "../../ir/type";
import type { Run } from "../running/run";
import { build, type Datum, type Scalar } from "../values/datum";
import { giveUp, undefinedBehaviour } from "../values/stop";
import { checkAliasing, checkEscape } from "./aliasing";
import { isAligned, Pointer, type Region } from "./region";

export interface Place {
  readonly region: Region;
  readonly offset: number;
}

/** Where `size` bytes at a pointer lie. `deed` is what needs them, as in "a load". */
export function placeOf(run: Run, pointer: Datum, size: number, deed: string): Place {
  if (!(pointer instanceof Pointer)) {
    if (pointer === "unknown") run.dependsOnUnknown("an address");
    undefinedBehaviour(`${deed} at ${pointer}`);
  }
  const { region } = pointer;
  if (region === null) {
    if (pointer.isNull && !run.mayUseNull) undefinedBehaviour(`${deed} at null`);
    giveUp("it uses a number as an address");
  }
  const offset = Number(pointer.offset);
  if (region.covers(offset, offset + size)) return { region, offset };
  if (region.isOpenEnded) giveUp(`the size of ${region.name} is not known`);
  undefinedBehaviour(`${deed} at ${pointer}, which is out of bounds`);
}

/** Checks all that an access needs. */
export function access(run: Run, pointer: Datum, size: number, alignment: number, isWrite: boolean): Place {
  const deed = isWrite ? "a store" : "a load";
  const place = placeOf(run, pointer, size, deed);
  const { region } = place;
  const aligned = isAligned(pointer as Pointer, alignment);
  if (aligned === false || (aligned === null && region.type !== null))
    undefinedBehaviour(`${deed} at ${pointer}, which need not be aligned to ${alignment} bytes`);
  if (aligned === null) run.doubt(`${region.name} may not be aligned as an access says`);
  if (isWrite && region.isConstant) undefinedBehaviour(`a store to the constant ${region.name}`);
  if (run.memory.of(region).isDead && (isWrite || region.kind === "heap"))
    undefinedBehaviour(`${deed} at ${pointer}, outside its lifetime`);
  checkAliasing(run, pointer as Pointer, place, size, isWrite);
  return place;
}

export function load(run: Run, pointer: Datum, type: Type, alignment: number): Datum {
  const size = run.memory.sizeOf(type);
  if (size === 0) return build(type, (): Scalar => "unknown");
  const { region, offset } = access(run, pointer, size, alignment, false);
  run.trace?.noteRead(region, offset);
  return run.memory.read(region, offset, type);
}

export function store(run: Run, pointer: Datum, type: Type, alignment: number, datum: Datum): void {
  const size = run.memory.sizeOf(type);
  if (size === 0) return;
  const { region, offset } = access(run, pointer, size, alignment, true);
  checkEscape(run, datum, region.birth);
  run.memory.write(region, offset, type, datum);
}
