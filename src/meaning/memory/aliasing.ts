// Promises about which accesses touch which memory. Where one may be broken, the first function gives no verdict.

import type { IrFunction } from "../../ir/global";
import type { Run } from "../running/run";
import { type Datum, isList } from "../values/datum";
import { undefinedBehaviour } from "../values/stop";
import type { Place } from "./access";
import { Pointer, type Region } from "./region";

/** Kinds of access, one bit each. */
export enum Touch {
  None = 0,
  Read = 1,
  Write = 2,
  Both = 3,
}

/** What a function may do to memory that was there before it was called. */
export interface Effects {
  readonly arguments: Touch;
  readonly other: Touch;
  /** Nothing is ruled out, not even for the memory that IR cannot reach. */
  readonly isUnrestricted: boolean;
  readonly mayWrite: boolean;
}

/** One call of a defined function that has not returned. */
export interface Scope {
  readonly fn: IrFunction;
  /** The names of its attributes. */
  readonly traits: ReadonlySet<string>;
  readonly birth: number;
  readonly effects: Effects;
  /** For a call that is marked `tail`, the birth of its caller, whose stack it must leave alone. */
  readonly tailOf: number | null;
  /** Its `noalias` parameters. */
  readonly exclusives: Tag[];
  isActive: boolean;
}

/** Marks the pointers that are based on one parameter, for as long as its call lasts. */
export interface Tag {
  readonly scope: Scope;
  readonly region: Region | null;
  readonly allowed: Touch;
  readonly mayEscape: boolean;
  readonly next: Tag | null;
  /** For `noalias`: what has been done to the region with this tag, and without it. */
  inside: Touch;
  outside: Touch;
}

/** What the metadata of an access says of others. Nodes are known by their place in the text. */
export interface Claim {
  readonly typeTag: number | null;
  readonly scopes: readonly number[];
  readonly excluded: readonly number[];
  readonly isInvariant: boolean;
}

export function checkAliasing(run: Run, pointer: Pointer, place: Place, size: number, isWrite: boolean): void {
  const { region } = place;
  const touch = isWrite ? Touch.Write : Touch.Read;
  const forbid = (promise: string): void => {
    // A read that nothing can observe does not count, and a run cannot tell which those are.
    if (isWrite) undefinedBehaviour(`a store at ${pointer}, against ${promise}`);
    run.doubt(`it reads memory against ${promise}`);
  };
  if ((touchesAllowed(pointer) & touch) === 0) forbid("the attributes of a parameter");
  for (const scope of run.scopes) {
    if (region.birth > scope.birth || region.isConstant) continue;
    const { effects, tailOf } = scope;
    if (!effects.isUnrestricted) {
      const isArgument = hasTag(pointer, (tag) => tag.scope === scope);
      if (((isArgument ? effects.arguments : effects.other) & touch) === 0) forbid("the function's 'memory' attribute");
    }
    if (tailOf !== null && region.type !== null && region.birth > tailOf)
      run.doubt("a tail call uses its caller's stack");
    for (const exclusive of scope.exclusives) {
      if (exclusive.region !== region) continue;
      exclusive[hasTag(pointer, (tag) => tag === exclusive) ? "inside" : "outside"] |= touch;
      const { inside, outside } = exclusive;
      if (inside !== 0 && outside !== 0 && (inside | outside) >= Touch.Write)
        run.doubt("a 'noalias' parameter may alias another pointer");
    }
  }
  if (run.isFirst) checkClaim(run, place, size, isWrite);
}

/** What the parameters that a pointer is based on allow. */
export function touchesAllowed({ tag }: Pointer): Touch {
  let allowed = Touch.Both;
  for (let at = tag; at !== null; at = at.next) if (at.scope.isActive) allowed &= at.allowed;
  return allowed;
}

/** A value outlives the calls that began after `birth`, so it must hold no pointer that they promise not to capture. */
export function checkEscape(run: Run, datum: Datum, birth: number): void {
  if (isList(datum)) for (const member of datum) checkEscape(run, member, birth);
  else if (datum instanceof Pointer && datum.tag !== null) {
    if (hasTag(datum, ({ scope, mayEscape }) => scope.isActive && !mayEscape && scope.birth >= birth))
      run.doubt("it captures a pointer that it promises not to");
  }
}

function hasTag({ tag }: Pointer, isWanted: (tag: Tag) => boolean): boolean {
  for (let at = tag; at !== null; at = at.next) if (isWanted(at)) return true;
  return false;
}

function checkClaim(run: Run, { region, offset }: Place, size: number, isWrite: boolean): void {
  const claim = run.step?.claim ?? null;
  const contents = run.memory.of(region);
  contents.isInvariant ||= claim?.isInvariant === true;
  if (contents.isInvariant && (isWrite || contents.written.size > 0))
    run.doubt("it changes memory that a load calls invariant");
  if (claim === null) return;
  run.spend(size / 8);
  contents.claims ??= new Map();
  for (let at = offset; at < offset + size; at++) {
    const earlier = contents.claims.get(at) ?? [];
    if (earlier.includes(claim)) continue;
    run.spend(earlier.length / 8);
    if (earlier.some((other) => conflicts(claim, other) || conflicts(other, claim)) || conflicts(claim, claim))
      run.doubt("two accesses overlap, though their metadata may say that they do not");
    contents.claims.set(at, [...earlier, claim]);
  }
}

/** Any two type tags that differ are taken to exclude each other, which only loses some inputs. */
function conflicts(first: Claim, second: Claim): boolean {
  const areOtherTypes = first.typeTag !== null && second.typeTag !== null && first.typeTag !== second.typeTag;
  return areOtherTypes || first.scopes.some((scope) => second.excluded.includes(scope));
}
