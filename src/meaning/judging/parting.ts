// Follows a difference back through two traces, to the instructions at which the functions part.

import type { Block } from "../../ir/block";
import type { Moment, Trace } from "../running/trace";
import { type Datum, scalarsOf } from "../values/datum";
import type { Difference, Outcome } from "./refinement";

/** The moment in the first function, and that in the second. Either may be missing. */
export type Parting = readonly [Moment | undefined, Moment | undefined];

export function partingOf({ check, before, after }: Difference, traces: readonly (Trace | null)[]): Parting {
  const fork = firstFork(traces);
  if (fork !== null) return descend(fork, [0, 0]);
  if (check === "undefined-behaviour") return [undefined, sourceOfPoison(after.moment)];
  const hasValue = ({ moment, operand }: Outcome): boolean => moment !== undefined && operand !== undefined;
  const moments = [before.moment, after.moment] as const;
  return hasValue(before) && hasValue(after) ? descend(moments, [before.operand ?? 0, after.operand ?? 0]) : moments;
}

/** The first two branches that lead to different blocks, for as long as the functions have the same blocks. */
function firstFork(traces: readonly (Trace | null)[]): Parting | null {
  const [first, second] = traces.map(
    (trace) => trace?.moments.filter(({ instruction, value }) => instruction.isTerminator && value !== undefined) ?? [],
  );
  const nameOf = (block: Block | undefined): string => block?.name.text ?? "";
  for (const [at, one] of first.entries()) {
    const [other, exits] = [second.at(at), one.instruction.parent.successors().map(nameOf)];
    if (other === undefined || String(other.instruction.parent.successors().map(nameOf)) !== String(exits)) return null;
    if (one.instruction.opcode === "br" && one.value !== other.value) return [one, other];
  }
  return null;
}

/** Goes back while both sides do the same to operands of which one differs. */
function descend(start: Parting, firstOperands: readonly number[]): Parting {
  let [pair, operands] = [start, firstOperands];
  for (;;) {
    const [before, after] = pair.map((moment, side) => originOf(moment?.inputs[operands[side]]));
    if (after !== undefined && isPoison(after.value)) return [before ?? pair[0], sourceOfPoison(after)];
    if (before === undefined || after === undefined) return [before ?? pair[0], after ?? pair[1]];
    pair = [before, after];
    if (
      before.instruction.opcode !== after.instruction.opcode ||
      before.instruction.type.kind !== after.instruction.type.kind
    )
      return pair;
    const [own, other] = pair.map((moment) => moment?.operands.map(String) ?? []);
    operands = [own.findIndex((one) => !other.includes(one)), other.findIndex((one) => !own.includes(one))];
    const areComputed = before.inputs[operands[0]] !== undefined && after.inputs[operands[1]] !== undefined;
    if (!areComputed) return pair;
  }
}

/** Looks through what only hands a value on. */
function originOf(start: Moment | undefined): Moment | undefined {
  let moment = start;
  while (moment !== undefined) {
    const { instruction, inputs, supplier } = moment;
    const next = ["phi", "ret", "store"].includes(instruction.opcode) ? inputs[0] : supplier;
    if (
      next === undefined ||
      (next.instruction.opcode === "store" && String(next.operands[0]) !== String(moment.value))
    )
      break;
    moment = next;
  }
  return moment;
}

function sourceOfPoison(start: Moment | undefined): Moment | undefined {
  let moment = start;
  for (let next = start; next !== undefined; next = originOf(moment?.inputs.find((input) => isPoison(input?.value))))
    moment = next;
  return moment;
}

function isPoison(value: Datum | undefined): boolean {
  return value !== undefined && scalarsOf(value).includes("poison");
}
