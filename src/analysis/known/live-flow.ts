import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import { callHas, libraryFunctionOf, mayEndProgram } from "../calls";
import { ControlFlow } from "../control-flow";
import type { Known } from "./known";

/** The edges that all the searches in one function may follow, so that the time stays linear. */
const BASE_STEPS = 20_000;
const STEPS_PER_BLOCK = 40;

/** What can run, once the branches that known values decide and the calls that never return are taken into account. */
export class LiveFlow {
  private flow: ControlFlow | null = null;
  private readonly stops = new Map<Block, Instruction | undefined>();
  private readonly taken = new Map<Instruction, Use | null>();
  private stepsLeft: number;

  constructor(private readonly known: Known) {
    this.stepsLeft = BASE_STEPS + STEPS_PER_BLOCK * known.facts.flow.blockCount;
  }

  get blocks(): readonly Block[] {
    return this.control.reachable;
  }

  mayRun(instruction: Instruction): boolean {
    const stop = this.stopIn(instruction.parent);
    return this.control.isReachable(instruction.parent) && (stop === undefined || instruction.order <= stop.order);
  }

  successors(block: Block): Block[] {
    return (block.terminator?.edges() ?? []).flatMap((edge) => (this.isLive(edge) ? [edge.value as Block] : []));
  }

  /** Whether no branch leads from one block out of the function without passing the other. Exceptions do not count. */
  surelyLeads(from: Block, to: Block): boolean {
    const passed = new Set([from]);
    for (const block of passed) {
      if (block === to) continue;
      this.stepsLeft -= block.last?.operands.length ?? 0;
      if (this.stepsLeft < 0) return false;
      const unwinding = block.last?.unwindEdge?.value;
      const next = this.successors(block).filter((one) => one !== unwinding);
      if (next.length === 0) return false;
      for (const one of next) passed.add(one);
    }
    return passed.has(to);
  }

  /** It looks only at the edge's own block. */
  mayBeTaken(edge: Use, depth = 0): boolean {
    const branch = edge.instruction;
    if (this.stopIn(branch.parent) !== undefined) return false;
    if (!this.taken.has(branch)) {
      this.taken.set(branch, null);
      this.taken.set(branch, this.decide(branch, depth));
    }
    return (this.taken.get(branch) ?? edge) === edge;
  }

  private get control(): ControlFlow {
    this.flow ??= new ControlFlow(this.known.facts.fn, (edge) => this.isLive(edge));
    return this.flow;
  }

  private isLive(edge: Use): boolean {
    return this.mayBeTaken(edge) && !this.endsInFailedCheck(edge.instruction.parent);
  }

  /** The one edge that a terminator takes, if that is known. */
  private decide(branch: Instruction, depth: number): Use | null {
    const { form } = branch.operation;
    const condition =
      form === Form.Branch || form === Form.Switch ? this.known.integerOf(branch.operand(0), depth) : null;
    if (condition === null) return null;
    if (form === Form.Branch) return branch.edges()[Number(condition === 0n)];
    return branch.operands[branch.caseValues.findIndex(({ integer }) => integer === condition) + 2];
  }

  private stopIn(block: Block): Instruction | undefined {
    if (!this.stops.has(block)) this.stops.set(block, block.instructions().find(neverReturns));
    return this.stops.get(block);
  }

  /** `if (known to be wrong) fail();` is a check, and many a front end does not mark `fail` as `noreturn`. */
  private endsInFailedCheck({ last, firstUse }: Block): boolean {
    const call = last?.previous;
    const test = firstUse?.next === null ? firstUse.user : null;
    if (!call || call.isUsed || test?.kind !== "instruction" || last.operands.length !== 1) return false;
    const isArm = test.operands.length === 3 && test.operands.some(({ value }) => value === last.operand(0));
    return isArm && mayEndProgram(call) && this.known.integerOf(test.operand(0)) !== null;
  }
}

function neverReturns(call: Instruction): boolean {
  return call.opcode === "call" && (callHas(call, "noreturn") || libraryFunctionOf(call)?.traits.has("ends") === true);
}
