// Code that is not evaluated. The first run notes what it is shown and makes up what it does; the second must show it
// the same, and gets the same in return.

import type { Instruction } from "../../ir/instruction";
import type { Type } from "../../ir/type";
import { matchEvent } from "../judging/events";
import { checkEscape, Touch } from "../memory/aliasing";
import type { Cell } from "../memory/cells";
import type { Snapshot } from "../memory/memory";
import { Pointer, type Region } from "../memory/region";
import type { Site } from "../operations/operation";
import { build, type Datum, NOTHING } from "../values/datum";
import { Stop, undefinedBehaviour } from "../values/stop";
import type { Contract } from "./contract";
import { applyWrite, callPure, respond, type Write } from "./responses";
import type { Run } from "./run";
import { bytesCopiedBy, forgetInitialized, loseDeadArguments } from "./scope";
import type { Moment } from "./trace";

export interface UnknownCallee {
  readonly contract: Contract;
  readonly site: Site;
  /** LLVM knows what it does. */
  readonly isLibrary: boolean;
  /** It has one that the linker may replace, which a pass might still inline. */
  readonly hasBody: boolean;
}

/** Something that the world outside can tell has happened. */
export interface Event {
  /** The callee, or else what happens, as in "a volatile load of 4 bytes at %p". */
  readonly subject: string;
  readonly isCall: boolean;
  /** One that is passed by `byval` is `undef` here. */
  readonly arguments: readonly Datum[];
  readonly types: readonly Type[];
  /** For each argument that is copied, or whose address the compiler chooses, the bytes that it points to. */
  readonly pointees: readonly (readonly Cell[] | null)[];
  /** What it can see of the memory that both functions share. */
  readonly memory: Snapshot | null;
  /** No pass may drop, repeat or move it. */
  readonly isFirm: boolean;
  readonly isLibrary: boolean;
  /** The program may end in it. */
  readonly mayExit: boolean;
  readonly instruction: Instruction | undefined;
  readonly moment: Moment | undefined;
  result: Datum;
  writes: readonly Write[];
}

const EXIT = new Stop("exit");
const MAX_POINTEE_BYTES = 256;
/** With one of these, LLVM knows more of a function than its effects on memory. */
export const DESCRIBED_BY = [
  "allockind",
  "allocsize",
  "allocalign",
  '"alloc-family"',
  '"llvm.assume"',
  '"vector-function-abi-variant"',
];
const NO_CALL = { arguments: [], types: [], pointees: [], memory: null, isLibrary: false, mayExit: false };

export function meetVolatile(run: Run, subject: string): void {
  meet(run, { ...NO_CALL, subject, isCall: false, isFirm: isUnconstrained(run) });
}

export function meetTrap(run: Run, subject: string): never {
  meet(run, { ...NO_CALL, subject, isCall: true, isFirm: isUnconstrained(run) });
  return exit(run, false);
}

export function callUnknown(callee: UnknownCallee, name: string, given: readonly Datum[], run: Run): Datum {
  const { contract, site, isLibrary } = callee;
  const { parameters, effects, traits } = contract;
  const isKnown = isLibrary || DESCRIBED_BY.some((trait) => traits.has(trait));
  const expected = run.first?.events[run.events.length];
  checkArguments(callee, isKnown, given, run);
  const isPure = (!effects.mayWrite || traits.has("speculatable")) && !isKnown && !traits.has("noreturn");
  // A pass may have found that a function is pure, where the first module does not say so.
  if (isPure && (expected?.subject !== name || run.first?.silentCallees?.has(name)))
    return callPure(callee, name, given, run);
  const isFirm = effects.isUnrestricted && !isKnown && !callee.hasBody && !run.step?.claim && isUnconstrained(run);
  const readable = given.map((one, at) =>
    one instanceof Pointer && (parameters[at].allowed & Touch.Read) !== 0 ? one.region : null,
  );
  const event = meet(run, {
    subject: name,
    isCall: true,
    arguments: given.map((one, at) => (parameters[at].copied === null ? one : "undef")),
    types: site.types,
    pointees: given.map((one, at) => {
      const { copied } = parameters[at];
      if (copied !== null) return bytesCopiedBy(copied, one, run);
      const isWanted = run.isFirst
        ? readable[at]?.address === null && (isFirm || readable[at].isConstant)
        : expected?.pointees[at];
      return isWanted ? pointeeOf(one, run) : null;
    }),
    memory: (expected?.isFirm ?? isFirm) ? run.memory.snapshot(({ shown }) => shown === "always") : null,
    isFirm,
    isLibrary: isKnown,
    mayExit: isFirm && !traits.has("willreturn") && !run.scopes.some((scope) => scope.traits.has("willreturn")),
  });
  if (traits.has("noreturn") && run.isFirst) exit(run, traits.has("willreturn"));
  if (run.isFirst) respond(event, callee, given, run);
  else if (traits.has("noreturn")) undefinedBehaviour(`a return from ${name}, which is called as 'noreturn'`);
  const { writes, result } = expected ?? event;
  for (const write of writes) applyWrite(write, given, run);
  for (const region of isKnown ? regionsIn(given) : []) if (!region.isConstant) run.memory.of(region).isLost = true;
  loseDeadArguments(contract, given, run);
  const returned = parameters.findIndex(({ isReturned }) => isReturned);
  if (isKnown && site.type.kind !== "void") return build(site.type, () => run.unknown(`the result of ${name}`));
  return returned >= 0 ? given[returned] : result;
}

/** Some of the bytes that a pointer points to. */
export function pointeeOf(pointer: Datum, run: Run): Cell[] | null {
  if (!(pointer instanceof Pointer) || pointer.region === null || !pointer.isInBounds) return null;
  const { region } = pointer;
  const offset = Number(pointer.offset);
  return run.memory.copyOut(region, offset, Math.min(MAX_POINTEE_BYTES, region.end - offset));
}

function meet(run: Run, seen: Omit<Event, "instruction" | "moment" | "result" | "writes">): Event {
  const event = {
    ...seen,
    instruction: run.step?.instruction,
    moment: run.trace?.moments.at(-1),
    result: NOTHING,
    writes: [],
  };
  if (run.first !== null) matchEvent(run.first, run, event);
  run.events.push(event);
  if (run.first?.hasExited && run.events.length === run.first.events.length) throw EXIT;
  return event;
}

function exit(run: Run, mustReturn: boolean): never {
  if (mustReturn || run.scopes.some(({ traits }) => traits.has("willreturn")))
    undefinedBehaviour("an exit, against 'willreturn'");
  throw EXIT;
}

/** Whether no attribute of a running function says more of a call in it than the call does itself. */
function isUnconstrained({ scopes, isFirst }: Run): boolean {
  return (
    !isFirst ||
    scopes.every(({ effects, exclusives }, depth) => effects.isUnrestricted && (depth === 0 || exclusives.length === 0))
  );
}

function checkArguments({ contract }: UnknownCallee, isKnown: boolean, given: readonly Datum[], run: Run): void {
  const isTail = run.step?.instruction.hasFlag("tail") === true;
  for (const [at, one] of given.entries()) {
    const term = contract.parameters[at];
    forgetInitialized(term, one, run);
    if (term.mayEscape && term.copied === null) checkEscape(run, one, 0);
    const region = one instanceof Pointer ? one.region : null;
    if (isTail && region?.kind === "stack" && term.copied === null) run.doubt("a tail call uses its caller's stack");
    if (region !== null && run.memory.of(region).isDead) run.doubt("it passes a pointer to dead memory");
    if (!isKnown) continue;
    if (typeof one === "string" || (one instanceof Pointer && !one.isInBounds))
      run.doubt("it gives a library a value that may not be valid");
    // How much the library reads is not known, so the input keeps all its room.
    region?.covers(-region.reach, region.reach);
  }
}

function regionsIn(given: readonly Datum[]): Region[] {
  return given.flatMap((one) => (one instanceof Pointer ? (one.region ?? []) : []));
}
