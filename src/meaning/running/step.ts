// An instruction, made ready to be executed.

import { intrinsicName } from "../../analysis/calls";
import { isDebugCall } from "../../analysis/effects";
import type { Block } from "../../ir/block";
import { Constant } from "../../ir/constant";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import type { Claim } from "../memory/aliasing";
import { ACCESSES } from "../operations/accesses";
import { computationAt } from "../operations/computations";
import { withFastMath } from "../operations/fast-math";
import type { Operation, Site } from "../operations/operation";
import { FALSE, NOTHING } from "../values/datum";
import { giveUp, notEvaluated, Stop, undefinedBehaviour } from "../values/stop";
import { readAttachments } from "./attachments";
import { callAt } from "./calls";
import { type Program, requireEvaluated } from "./program";
import { keepPromises, type Promises } from "./promises";

/** The place of a local among the values of a call, or else a constant or a global. */
export type Source = number | Value | null;

const passOn: Operation = ([value = NOTHING]) => value;

export class Step {
  readonly slot: number;
  /** For a PHI there is one for each entry, and its operation gets only the one that applies. */
  readonly sources: readonly Source[];
  /** Where a terminator may go. The operation of a `br` or a `switch` gives the index. */
  readonly targets: readonly Block[];
  readonly mayUseNull: boolean;
  readonly operation: Operation;
  cost = 1;
  claim: Claim | null = null;
  /** What its metadata says of its result. */
  promises: Promises | null = null;

  constructor(
    readonly instruction: Instruction,
    program: Program,
  ) {
    const uses = inputsOf(instruction);
    const types = uses.map(({ value }) => value?.type ?? UNKNOWN);
    this.slot = slotOf(instruction) as number;
    this.targets = instruction.edges().map(({ value }) => value as Block);
    this.mayUseNull =
      types.some(({ scalar }) => scalar.addressSpace !== 0) ||
      instruction.function.attributes.has("null_pointer_is_valid");
    try {
      const { opcode, flagBits, predicate, elementType, indices, mask, type } = instruction;
      for (const one of [type, ...types]) this.cost = Math.max(this.cost, requireEvaluated(one));
      this.cost += types.length / 8;
      this.operation = this.prepare({ opcode, flagBits, predicate, elementType, indices, mask, type, types }, program);
      this.sources = uses.map(({ value }) => slotOf(value));
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
      // Only an input that comes this way is lost.
      this.operation = () => giveUp(stop.reason);
      this.sources = [];
    }
  }

  private prepare(site: Site, program: Program): Operation {
    const { instruction } = this;
    const { form } = instruction.operation;
    const { claim, promises, isInexact } = readAttachments(instruction, program.isFirst);
    [this.claim, this.promises] = [claim, promises];
    const mode = program.floatModeOf(instruction.function);
    const onlyMoves =
      form === Form.Phi || form === Form.Select || (instruction.isCall() && intrinsicName(instruction) === "");
    const exact = operationAt(instruction, site, program);
    const operation = withFastMath(exact, site, isInexact ? { ...mode, isLoose: true } : mode, onlyMoves);
    return promises === null
      ? operation
      : (operands, run) => keepPromises(promises, operation(operands, run), site.type, run);
  }
}

function operationAt(instruction: Instruction, site: Site, program: Program): Operation {
  switch (instruction.operation.form) {
    case Form.Phi:
    case Form.Return:
      return passOn;
    case Form.Branch:
    case Form.Switch:
      return branching(instruction);
    case Form.Unreachable:
      return () => undefinedBehaviour("an 'unreachable' that is reached");
    case Form.Call:
    case Form.Invoke:
      return isRemark(instruction) ? passOn : callAt(instruction, site, program);
    case Form.IndirectBranch:
    case Form.CallBranch: {
      const index = BigInt(fixedEdgeOf(instruction));
      return index < 0n ? notEvaluated(site.opcode) : () => index;
    }
    default:
      if (instruction.isTerminator) notEvaluated(site.opcode);
      return ACCESSES[site.opcode]?.(instruction, site, program) ?? computationAt(site);
  }
}

function branching({ opcode, caseValues }: Instruction): Operation {
  const cases = opcode === "br" ? [FALSE] : caseValues.map(({ integer }) => integer);
  const indices = new Map(cases.map((value, at) => [value, BigInt(at + 1)]));
  return ([condition = 1n], run) => {
    if (condition === "unknown") run.dependsOnUnknown("a branch");
    return typeof condition === "bigint"
      ? (indices.get(condition) ?? 0n)
      : undefinedBehaviour(`a branch on ${condition}`);
  };
}

/** The edge that an `indirectbr` to a constant takes, or a `callbr` of no assembly with no result. Otherwise -1. */
function fixedEdgeOf(jump: Instruction): number {
  const goal = jump.isCall() ? jump.callee : jump.operand(0);
  if (!(goal instanceof Constant)) return -1;
  if (jump.isCall()) return goal.assembly?.text === "" && jump.type.kind === "void" ? 0 : -1;
  const block = goal.expression?.opcode === "blockaddress" ? goal.operand(0) : undefined;
  return jump.edges().findIndex(({ value }) => value === block);
}

/** A call that only carries metadata. */
function isRemark(call: Instruction): boolean {
  return isDebugCall(call) || intrinsicName(call) === "experimental.noalias.scope.decl";
}

/** The operands that are values. Those of a call are its arguments, the inputs of its bundles and, unless it is reserved, its callee. */
function inputsOf(instruction: Instruction): readonly Use[] {
  const { form } = instruction.operation;
  if (form === Form.IndirectBranch || form === Form.CallBranch) return [];
  if (!instruction.isCall()) return instruction.operands.filter(({ value }) => value?.kind !== "block");
  if (isRemark(instruction)) return [];
  const inputs = instruction.operands.slice(0, instruction.firstEdgeIndex);
  return intrinsicName(instruction) === "" ? [...inputs, instruction.calleeUse] : inputs;
}

function slotOf(value: Value | null): Source {
  if (value?.kind === "argument") return value.index;
  return value?.kind === "instruction" ? value.function.arguments.length + value.order : value;
}
