// Entering and leaving a defined function.

import type { IrFunction } from "../../ir/global";
import type { Type } from "../../ir/type";
import { access } from "../memory/access";
import { checkEscape, type Scope, type Tag, Touch } from "../memory/aliasing";
import type { Cell } from "../memory/cells";
import { Pointer } from "../memory/region";
import { type Datum, MAX_WEIGHT, weightOf } from "../values/datum";
import { giveUp, undefinedBehaviour } from "../values/stop";
import type { Contract, Term } from "./contract";
import { execute } from "./machine";
import { keepPromises } from "./promises";
import type { Run } from "./run";

/** Each call also takes some of JavaScript's own stack. */
const MAX_DEPTH = 100;

/** Calls a function that has a body. The arguments have kept their promises already. */
export function callDefined(
  fn: IrFunction,
  contract: Contract,
  given: readonly Datum[],
  run: Run,
  isTail = false,
): Datum {
  const { scopes } = run;
  const { parameters, result, effects, traits } = contract;
  if (scopes.length >= MAX_DEPTH) giveUp("its calls nest too deeply");
  if (traits.has("norecurse") && scopes.some((scope) => scope.fn === fn)) run.doubt("it recurses, against 'norecurse'");
  // A `byval` copy belongs to the caller, so the callee's promises cover it.
  const start = run.tick();
  const own = parameters.map((term, at) => (term.copied === null ? given[at] : copyOf(term, given[at], run)));
  const tailOf = isTail ? (scopes.at(-1)?.birth ?? null) : null;
  const scope: Scope = { fn, traits, birth: run.tick(), effects, tailOf, exclusives: [], isActive: true };
  const received = parameters.map((term, at) => receive(term, own[at], scope, run));
  scopes.push(scope);
  const returned = execute(fn, received, run);
  if (traits.has("noreturn")) undefinedBehaviour("a return from a 'noreturn' function");
  const value = keepPromises(result.promises, returned, fn.valueType.memberAt(0), run);
  checkEscape(run, value, scope.birth);
  const promised = given[parameters.findIndex(({ isReturned }) => isReturned)];
  if (promised !== undefined && String(promised) !== String(value))
    run.doubt("it does not return its 'returned' argument");
  if (
    result.isExclusive &&
    scopes.length > 1 &&
    value instanceof Pointer &&
    (value.region?.birth ?? Infinity) < scope.birth
  )
    run.doubt("a 'noalias' result is not fresh");
  scopes.pop();
  scope.isActive = false;
  run.releaseStack(start);
  loseDeadArguments(contract, given, run);
  return value;
}

/** The bytes that a `byval` argument passes. */
export function bytesCopiedBy(type: Type, pointer: Datum, run: Run): Cell[] {
  const size = run.memory.sizeOf(type);
  if (size === 0) return [];
  const { region, offset } = access(run, pointer, size, 1, false);
  // An input that is first read by its type gets pointers where the type has them.
  if (region.fill === "input" && weightOf(type) <= MAX_WEIGHT) run.memory.read(region, offset, type);
  return run.memory.copyOut(region, offset, size);
}

/** What `initializes` covers is not read, so the first function's caller may have left anything there. */
export function forgetInitialized({ initialized }: Term, pointer: Datum, run: Run): void {
  for (let at = 0; at < initialized.length && run.isFirst; at += 2) {
    const size = initialized[at + 1] - initialized[at];
    const { region, offset } = access(
      run,
      pointer instanceof Pointer ? pointer.plus(initialized[at]) : pointer,
      size,
      1,
      true,
    );
    run.memory.fill(region, offset, size, run.unknown("memory that a callee promises to write"));
  }
}

export function loseDeadArguments({ parameters }: Contract, given: readonly Datum[], run: Run): void {
  for (let at = 0; at < parameters.length; at++) {
    const pointer = given[at];
    if (parameters[at].isDeadOnReturn && pointer instanceof Pointer && pointer.region)
      run.memory.of(pointer.region).isLost = true;
  }
}

function copyOf({ copied, promises }: Term, pointer: Datum, run: Run): Pointer {
  const cells = bytesCopiedBy(copied as Type, pointer, run);
  const alignment = Math.max(promises?.alignment ?? 1, run.program.layout.alignment(copied as Type));
  const end = run.program.layout.allocationSize(copied as Type);
  const region = run.allocate({ name: "a byval copy", kind: "stack", fill: "undef", end, alignment });
  run.memory.copyIn(region, 0, cells);
  return new Pointer(region, 0n);
}

function receive(term: Term, datum: Datum, scope: Scope, run: Run): Datum {
  if (!(datum instanceof Pointer)) return datum;
  forgetInitialized(term, datum, run);
  const { allowed, mayEscape, isExclusive } = term;
  if (allowed === Touch.Both && mayEscape && !isExclusive && scope.effects.isUnrestricted) return datum;
  const { region, offset } = datum;
  let next = datum.tag;
  // A pointer may pass through any number of calls.
  while (next !== null && !next.scope.isActive) next = next.next;
  const tag: Tag = { scope, region, allowed, mayEscape, next, inside: Touch.None, outside: Touch.None };
  if (isExclusive) scope.exclusives.push(tag);
  return new Pointer(region, offset, tag);
}
