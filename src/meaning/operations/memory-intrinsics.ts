// The intrinsics that work on memory, or make a promise.

import type { Instruction } from "../../ir/instruction";
import { access, load, placeOf, store } from "../memory/access";
import { checkEscape } from "../memory/aliasing";
import { isAligned, Pointer } from "../memory/region";
import type { Run } from "../running/run";
import { type Datum, FALSE, laneOf, listOfLength, NOTHING, type Scalar } from "../values/datum";
import { giveUp, notEvaluated, undefinedBehaviour } from "../values/stop";
import { decisive, type Operation, type Site } from "./operation";

type Preparation = (site: Site, call: Instruction) => Operation;

export const MEMORY_INTRINSICS: Readonly<Record<string, Preparation | undefined>> = {
  memcpy: (site) => copying(site, false),
  "memcpy.inline": (site) => copying(site, false),
  memmove: (site) => copying(site, true),
  memset: setting,
  "memset.inline": setting,
  "lifetime.start": () => marking(false),
  "lifetime.end": () => marking(true),
  stacksave: () => (_, run) => new Pointer(run.allocate({ name: "the state of the stack", kind: "stack", end: 0 }), 0n),
  stackrestore:
    () =>
    ([saved], run) => {
      if (!(saved instanceof Pointer) || saved.region?.kind !== "stack") notEvaluated("that state of the stack");
      run.releaseStack(saved.region.birth);
      return NOTHING;
    },
  assume:
    () =>
    ([condition], run) => {
      if (condition === "unknown") run.doubt("an assumption may not hold");
      else if (typeof condition !== "bigint" || condition === FALSE)
        undefinedBehaviour("an assumption that does not hold");
      return NOTHING;
    },
  "masked.load": (site, call) => masked(site, call, false),
  "masked.gather": (site, call) => masked(site, call, false),
  "masked.store": (site, call) => masked(site, call, true),
  "masked.scatter": (site, call) => masked(site, call, true),
};

/** The third argument, as `memcpy` and its kin have it. */
export function lengthIn(operands: readonly Datum[], { types }: Site, run: Run): number {
  if (operands[3] !== undefined && operands[3] !== FALSE) notEvaluated("a volatile copy");
  return Number(decisive(operands[2], types[2], run, "a length") ?? undefinedBehaviour("a length that is poison"));
}

export function copying(site: Site, mayOverlap: boolean): Operation {
  return (operands, run) => {
    const size = lengthIn(operands, site, run);
    if (size === 0) return NOTHING;
    const [from, to] = [access(run, operands[1], size, 1, false), access(run, operands[0], size, 1, true)];
    const distance = Math.abs(from.offset - to.offset);
    if (!mayOverlap && from.region === to.region && distance > 0 && distance < size)
      undefinedBehaviour("a memcpy between bytes that overlap");
    const cells = run.memory.copyOut(from.region, from.offset, size);
    for (const { value } of cells) checkEscape(run, value, to.region.birth);
    run.memory.copyIn(to.region, to.offset, cells);
    return NOTHING;
  };
}

export function setting(site: Site): Operation {
  return (operands, run) => {
    const size = lengthIn(operands, site, run);
    if (size === 0) return NOTHING;
    const { region, offset } = access(run, operands[0], size, 1, true);
    const byte = operands[1] as Scalar;
    run.memory.fill(region, offset, size, typeof byte === "bigint" ? BigInt.asIntN(8, byte) : byte);
    return NOTHING;
  };
}

/** Before LLVM 22, a size comes first. */
function marking(isEnd: boolean): Operation {
  return (operands, run) => {
    const pointer = operands[operands.length - 1];
    if (pointer === "poison") return NOTHING;
    const { region, offset } = placeOf(
      run,
      pointer instanceof Pointer && !pointer.isNull ? pointer : "unknown",
      0,
      "a marker",
    );
    const size = operands.length > 1 && operands[0] !== -1n ? Number(operands[0]) : region.end;
    if (region.type === null || offset !== 0 || size !== region.end)
      giveUp("it marks the lifetime of what is no whole alloca");
    const contents = run.memory.of(region);
    contents.isDead = isEnd;
    contents.written = new Map();
    return NOTHING;
  };
}

/** Before LLVM 22 the alignment is an argument, and since then an attribute. The pointer is one, or one for each lane. */
function masked({ type, types }: Site, call: Instruction, isStore: boolean): Operation {
  const [pointerAt, vector] = isStore ? [1, types[0]] : [0, type];
  const maskAt = isStore ? types.length - 1 : types.length - 2;
  const isScattered = types[pointerAt].kind === "vector";
  const { scalar } = vector;
  if (scalar.bits % 8 !== 0) notEvaluated(`a masked access to ${vector}`);
  return (operands, run) => {
    const given = call.signature?.parameterAttributes(pointerAt).get("align")?.integer ?? 1;
    const alignment = maskAt > pointerAt + 1 ? Number(operands[pointerAt + 1]) : given;
    const size = run.memory.sizeOf(scalar);
    const first = operands[pointerAt];
    if (!isScattered && !(first instanceof Pointer && isAligned(first, alignment)))
      run.doubt("a masked access may need a valid pointer, whatever its mask");
    const lanes = listOfLength(vector.length, (lane) => {
      const isActive = laneOf(operands[maskAt], lane);
      if (typeof isActive !== "bigint") giveUp("a lane of a mask is not defined");
      if (isActive === FALSE) return isStore ? NOTHING : laneOf(operands[maskAt + 1], lane);
      const base = laneOf(operands[pointerAt], lane);
      const offset = isScattered ? 0 : lane * size;
      const pointer = base instanceof Pointer ? base.plus(offset) : base;
      // The lowest bit of the offset is as much alignment as a lane can keep.
      const own = offset === 0 ? alignment : Math.min(alignment, offset & -offset);
      if (isStore) store(run, pointer, scalar, own, laneOf(operands[0], lane));
      return isStore ? NOTHING : load(run, pointer, scalar, own);
    });
    return isStore ? NOTHING : lanes;
  };
}
