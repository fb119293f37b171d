import type { Block } from "../ir/block";
import { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Use } from "../ir/use";
import { wrongArgument } from "../source/errors";
import { ControlFlow } from "./control-flow";
import { cycles } from "./cycles";
import { Dominators } from "./dominators";
import { Loops } from "./loops";

const IS_EXCEPTION_FLOW = new Uint8Array(Form.Invalid + 1);
for (const form of [
  Form.Invoke,
  Form.Resume,
  Form.CatchSwitch,
  Form.CatchReturn,
  Form.CleanupReturn,
  Form.LandingPad,
  Form.FuncletPad,
])
  IS_EXCEPTION_FLOW[form] = 1;

/** The analyses of one function that rules and probes share. An edit to the function outdates it. */
export class FunctionFacts {
  readonly flow: ControlFlow;
  readonly dominators: Dominators;
  /** @internal The blocks that start with a PHI. */
  readonly phiBlocks: Block[] = [];
  /** @internal Each `call`, `invoke` and `callbr`. */
  readonly calls: Instruction[] = [];
  /** @internal */
  readonly allocas: Instruction[] = [];
  /** @internal The pads, and the terminators that unwind or leave a funclet. */
  readonly exceptionFlow: Instruction[] = [];
  private foundLoops: Loops | null = null;
  private undominated: readonly Use[] | null = null;
  private foundCycles: readonly Instruction[][] | null = null;

  constructor(readonly fn: IrFunction) {
    if (!(fn instanceof IrFunction)) throw wrongArgument("FunctionFacts", "a function", fn);
    this.flow = new ControlFlow(fn);
    this.dominators = new Dominators(this.flow);
    for (let block = fn.first; block !== null; block = block.next) {
      if (block.first?.isPhi) this.phiBlocks.push(block);
      for (let at = block.first; at !== null; at = at.next) {
        const { form } = at.operation;
        if (form === Form.Call || form === Form.Invoke || form === Form.CallBranch) this.calls.push(at);
        else if (form === Form.Alloca) this.allocas.push(at);
        if (IS_EXCEPTION_FLOW[form] === 1) this.exceptionFlow.push(at);
      }
    }
  }

  get loops(): Loops {
    this.foundLoops ??= new Loops(this.dominators);
    return this.foundLoops;
  }

  /** @internal The reachable uses that their definitions do not dominate. */
  get undominatedUses(): readonly Use[] {
    this.undominated ??= this.fn.flowKnowledge === "unknown" ? [] : this.dominators.violations();
    return this.undominated;
  }

  /** @internal The groups of instructions that depend on each other with no PHI between them. */
  get operandCycles(): readonly Instruction[][] {
    if (this.foundCycles === null) {
      // A cycle has a use that breaks dominance or, if it is unreachable, one that runs backwards.
      const roots = this.undominatedUses.map((use) => use.user as Instruction);
      for (const block of this.flow.unreachable) {
        for (let user = block.first; user !== null; user = user.next) if (usesLater(user)) roots.push(user);
      }
      this.foundCycles = roots.length === 0 ? [] : cycles(roots, immediateInputs);
    }
    return this.foundCycles;
  }
}

/** The instructions whose results this one needs in order to run. A PHI needs none. */
export function immediateInputs(user: Instruction): Instruction[] {
  if (user.isPhi) return [];
  const inputs = user.operands.map((use) => use.value).filter((value) => value instanceof Instruction);
  return inputs.filter((input) => input.state === "attached" && input.function === user.function);
}

function usesLater(user: Instruction): boolean {
  return user.operands.some(({ value }) => value instanceof Instruction && value.order >= user.order);
}
