// What an unknown function returns and writes. It is part of the input, and keeps to the function's attributes.

import { I8, type Type } from "../../ir/type";
import { spell } from "../judging/spelling";
import { Touch, touchesAllowed } from "../memory/aliasing";
import { addressOf, Pointer, type Region } from "../memory/region";
import { build, type Datum, NOTHING, scalarsOf, weightOf } from "../values/datum";
import { isNotANumber } from "../values/floats";
import { giveUp } from "../values/stop";
import type { Event, UnknownCallee } from "./outside";
import type { Run } from "./run";

/** A store by an unknown function: at an offset from one of its arguments, or into a region that it knows anyway. */
export interface Write {
  readonly target: number | Region;
  readonly offset: number;
  readonly type: Type;
  readonly value: Datum;
}

const MAX_WRITTEN_WEIGHT = 16;

/** A function that writes nothing may be called any number of times. It is given one that ignores memory. */
export function callPure({ contract, site }: UnknownCallee, name: string, given: readonly Datum[], run: Run): Datum {
  run.noteSilent(name);
  const returned = contract.parameters.findIndex(({ isReturned }) => isReturned);
  if (site.type.kind === "void" || returned >= 0) return given[returned] ?? NOTHING;
  const isFixed = (one: Datum, at: number): boolean =>
    contract.parameters[at].copied === null &&
    scalarsOf(one).every((lane) =>
      lane instanceof Pointer
        ? (addressOf(lane) !== null && lane.isInBounds) || lane.isNull
        : typeof lane === "bigint" && !isNotANumber(lane, site.types[at].scalar),
    );
  if (!given.every(isFixed) || contract.result.isExclusive)
    return build(site.type, () => run.unknown(`the result of ${name}`));
  const label = `${name}(${given.map((one, at) => spell(one, site.types[at])).join(", ")})`;
  return run.input.draw(label, site.type, contract.result, "pure");
}

/** Makes up what an unknown function returns and writes. */
export function respond(event: Event, { contract, site }: UnknownCallee, given: readonly Datum[], run: Run): void {
  const { input, memory } = run;
  const call = `call ${run.events.length} (${event.subject})`;
  const hasOwnResult =
    site.type.kind !== "void" && !event.isLibrary && !contract.parameters.some(({ isReturned }) => isReturned);
  if (hasOwnResult) event.result = input.draw(`the result of ${call}`, site.type, contract.result, "result");
  if (!event.isFirm) return;
  input.isVaried = true;
  if (!input.hasWritingCalls) return;
  const writes: Write[] = [];
  const add = (target: Write["target"], region: Region, base: number): void => {
    const { lastOffset, lastType, isInvariant } = memory.of(region);
    const isWhole = region.type !== null && base === 0 && weightOf(region.type) <= MAX_WRITTEN_WEIGHT;
    const [type, offset] = isWhole
      ? [region.type as Type, 0]
      : lastType !== null && lastOffset >= base
        ? [lastType, lastOffset]
        : [I8, base];
    if (region.isConstant || isInvariant || offset < region.start || offset + memory.sizeOf(type) > region.end) return;
    const value = input.draw(
      `the ${type} at ${new Pointer(region, BigInt(offset))} after ${call}`,
      type,
      null,
      "memory",
    );
    writes.push({ target, offset: typeof target === "number" ? offset - base : offset, type, value });
  };
  run.spend(memory.regions.size);
  for (const [region, { lastType }] of memory.regions)
    if (region.shown === "always" && lastType !== null) add(region, region, region.start);
  for (const [at, one] of given.entries()) {
    const { allowed, copied, mayEscape } = contract.parameters[at];
    // Alive2 has a callee leave alone what it does not capture, and a callee that does so is as good as any.
    const isWritable =
      one instanceof Pointer && copied === null && mayEscape && (allowed & touchesAllowed(one) & Touch.Write) !== 0;
    if (isWritable && one.region !== null && one.region.shown !== "always" && one.isInBounds)
      add(at, one.region, Number(one.offset));
  }
  event.writes = writes;
}

export function applyWrite({ target, offset, type, value }: Write, given: readonly Datum[], run: Run): void {
  const base = typeof target === "number" ? given[target] : new Pointer(target, 0n);
  const pointer = base instanceof Pointer ? base.plus(offset) : null;
  const start = Number(pointer?.offset);
  if (!pointer?.region?.covers(start, start + run.memory.sizeOf(type)) || pointer.region.isConstant)
    giveUp("a call gets other memory to write to");
  run.memory.write(pointer.region, start, type, value);
}
