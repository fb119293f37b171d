import { components, cycles } from "../analysis/cycles";
import { deadFromPhis } from "../analysis/dead-values";
import { isObservable } from "../analysis/effects";
import { describe } from "../ir/describe";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { listOf } from "../source/wording";
import { type Candidate, functionSurvey, type Plan, type Probe, somePhi } from "./probe";

const STEPPING_OPCODES = ["add", "sub", "getelementptr"];

const example = (result: string): string => `define i32 @f(i1 %again) {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  %digit = urem i32 %count, 10
  br i1 %again, label %loop, label %exit
exit:
  ret i32 ${result}
}`;

export const deadPhiCycle: Probe = {
  name: "dead-phi-cycle",
  rule: "asserting-handle",
  byDefault: "for a counter that other dead code computes with",
  summary: "A PHI's users lead back to it, and to no side effect or terminator.",
  why: "Deleting one dead PHI takes the whole cycle with it, also values that a cache still holds, as in loop strength reduction in llvm-project report 83404.",
  broken: { ir: example("0") },
  mended: { ir: example("%digit") },
  survey: (budget, isFull) =>
    functionSurvey(
      (facts) => somePhi(facts, isFull ? () => true : isCounter) && phiCycles(facts.fn, isFull).length > 0,
      (fn) => candidatesIn(fn, isFull),
      budget,
    ),
};

/** Whether it is a PHI that steps from its own last value, as the induction variables of strength reduction do. */
function isCounter(phi: Instruction): boolean {
  if (!phi.isPhi || phi.type.kind === "vector") return false;
  return phi.operands.some(
    ({ value }) =>
      value instanceof Instruction &&
      STEPPING_OPCODES.includes(value.opcode) &&
      (value.operand(0) === phi || value.operand(1) === phi),
  );
}

function usersOf(instruction: Instruction): Instruction[] {
  return instruction.users() as Instruction[];
}

function phiCycles(fn: IrFunction, isFull: boolean): Instruction[][] {
  const dead = deadFromPhis(fn, isObservable);
  return (dead.length === 0 ? [] : cycles(dead, usersOf)).filter((cycle) => {
    if (isFull) return cycle.some((member) => member.isPhi);
    const members = new Set(cycle);
    return cycle.some(isCounter) && cycle.flatMap(usersOf).some((user) => !members.has(user) && !user.isPhi);
  });
}

function* candidatesIn(fn: IrFunction, isFull: boolean): Iterable<Candidate> {
  for (const cycle of phiCycles(fn, isFull)) {
    cycle.sort((first, second) => Number(second.isPhi) - Number(first.isPhi) || first.order - second.order);
    const [phi, ...others] = cycle;
    yield {
      plans: plans(cycle),
      explain: () => ({
        message: `a pass that deletes the dead cycle of ${listOf(cycle.map(describe))} would erase values that a cache may still hold`,
        span: phi.span,
        label: "nothing with an effect depends on this PHI",
        related: others
          .slice(0, 8)
          .map((member) => ({ span: member.span, label: `${describe(member)} is erased with it` })),
        help: "cache values through weak or poisoning handles, or clear the cache before deleting dead PHIs",
        value: String(phi),
      }),
    };
  }
}

function* plans(cycle: readonly Instruction[]): Iterable<Plan> {
  const withHandles = (deletions: readonly string[]): Plan => {
    const holds = (kind: string): string[] => cycle.map((member, index) => `hold cache${index + 1} ${kind} ${member}`);
    return { witness: [...holds("asserting"), ...deletions], remedy: [...holds("poisoning"), ...deletions] };
  };
  const doomed = components(cycle, usersOf).flat();
  const sideChains = doomed.filter((one) => !one.isUsed).map((end) => `delete-dead ${end}`);
  yield withHandles([...sideChains, `delete-dead-phis ${cycle[0].parent}`]);
  // `delete-dead-phis` follows only single users, so a cycle with branches is cut at its PHIs.
  const cuts = doomed.filter((one) => one.isPhi && one.isUsed).map((phi) => `rauw ${phi} with poison`);
  const usersFirst = components(doomed, (one) => (one.isPhi ? [] : usersOf(one))).flat();
  yield withHandles([...cuts, ...usersFirst.map((one) => `erase ${one}`)]);
}
