import type { Block } from "../ir/block";
import { Constant } from "../ir/constant";
import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { callHas } from "./calls";
import { ControlFlow } from "./control-flow";

/** What can run, once branches on constants and calls that never return are taken into account. It is worked out when first asked. */
export class LiveFlow {
  private flow: ControlFlow | null = null;
  private readonly stops = new Map<Block, Instruction | undefined>();

  constructor(private readonly fn: IrFunction) {}

  mayRun(instruction: Instruction): boolean {
    this.flow ??= new ControlFlow(this.fn, (edge) => this.mayBeTaken(edge));
    const stop = this.stopIn(instruction.parent);
    return this.flow.isReachable(instruction.parent) && (stop === undefined || instruction.order <= stop.order);
  }

  successors(block: Block): Block[] {
    return (block.terminator?.edges() ?? []).flatMap((edge) => (this.mayBeTaken(edge) ? [edge.value as Block] : []));
  }

  private mayBeTaken(edge: Use): boolean {
    const branch = edge.instruction;
    if (this.stopIn(branch.parent) !== undefined) return false;
    const condition = branch.opcode === "br" ? branch.operand(0) : null;
    if (!(condition instanceof Constant) || condition.form !== "integer") return true;
    return edge === branch.edges()[Number(condition.isZero)];
  }

  private stopIn(block: Block): Instruction | undefined {
    if (!this.stops.has(block))
      this.stops.set(
        block,
        block.instructions().find((one) => one.opcode === "call" && callHas(one, "noreturn")),
      );
    return this.stops.get(block);
  }
}
