import { Argument } from "../ir/argument";
import { Block } from "../ir/block";
import { Constant } from "../ir/constant";
import { IrFunction } from "../ir/global";
import { type Call, Instruction } from "../ir/instruction";
import { Metadata } from "../ir/metadata";
import { Form } from "../ir/opcode";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { wrongArgument } from "../source/errors";
import { ControlFlow } from "./control-flow";
import { cycles } from "./cycles";
import { Dominators } from "./dominators";
import { Known } from "./known/known";
import { Loops } from "./loops";

/** The forms whose result has no type if an operand has the wrong one. A rule must still see them, to report that. */
const DERIVES_ITS_TYPE = [
  Form.ElementPointer,
  Form.ExtractValue,
  Form.ExtractElement,
  Form.ShuffleVector,
  Form.Compare,
];

/** @internal What rides along on the walk over a body. */
export interface Visitor {
  /** False if nothing will ask for `undominatedUses`, which spares building the dominator tree. */
  readonly needsDominance: boolean;
  /** The lists in `facts` are not filled yet. */
  begin(facts: FunctionFacts): void;
  /** An operand that is inline assembly, a constant made of others, or a global with a reserved name. */
  visitSymbol(use: Use): void;
  /** An instruction that is sound. */
  visit(instruction: Instruction): void;
}

/**
 * The analyses of one function that rules and probes share. An edit to the function outdates it.
 * Making it is the one walk over the body, which judges the structure and lists what later checks look at.
 */
export class FunctionFacts {
  readonly flow: ControlFlow;
  readonly dominators: Dominators;
  /** @internal The blocks that start with a PHI. */
  readonly phiBlocks: Block[] = [];
  /** @internal */
  readonly calls: Call[] = [];
  /** @internal */
  readonly allocas: Instruction[] = [];
  /** @internal Each `load`, `store`, `cmpxchg` and `atomicrmw`. */
  readonly accesses: Instruction[] = [];
  /** @internal Each division, shift and choice of a vector's lane, which not every operand suits. */
  readonly partialOperations: Instruction[] = [];
  /** @internal The pads, and the terminators that unwind or leave a funclet. */
  readonly exceptionFlow: Instruction[] = [];
  /** @internal The PHIs that follow something else, and the terminators that something follows. */
  readonly misplaced: Instruction[] = [];
  /** @internal The reachable uses that their definitions do not dominate. */
  readonly undominatedUses: Use[] = [];
  private unsound: Set<Instruction> | null = null;
  private foundKnown: Known | null = null;
  private foundLoops: Loops | null = null;
  private foundCycles: readonly Instruction[][] | null = null;

  constructor(fn: IrFunction);
  /** @internal */
  constructor(fn: IrFunction, visitor: Visitor);
  constructor(
    readonly fn: IrFunction,
    visitor: Visitor | null = null,
  ) {
    if (!(fn instanceof IrFunction)) throw wrongArgument("FunctionFacts", "a function", fn);
    this.flow = new ControlFlow(fn);
    this.dominators = new Dominators(this.flow);
    visitor?.begin(this);
    for (let block = fn.first; block !== null; block = block.next) this.walk(block, visitor);
  }

  /**
   * @internal Whether an instruction parsed, and has operands of known types whose locals are defined and in reach.
   * Any other already has a fault, and what more could be said of it would be a guess.
   */
  isSound(instruction: Instruction): boolean {
    return this.unsound === null || !this.unsound.has(instruction);
  }

  /** @internal */
  get isAllSound(): boolean {
    return this.unsound === null;
  }

  /** @internal The uses of a local value by the instructions that parsed and are in the function now, in their order. */
  usesOf(value: Value): (readonly [Use, Instruction])[] {
    const uses = value.uses().flatMap((use) => (use.user instanceof Instruction ? [[use, use.user] as const] : []));
    return uses
      .filter(([, user]) => user.state === "attached" && user.opcode !== "invalid" && this.flow.contains(user.parent))
      .sort(([, one], [, other]) => one.order - other.order);
  }

  private walk(block: Block, visitor: Visitor | null): void {
    const { flow, fn } = this;
    const { module } = fn;
    const judgesDominance = fn.flowKnowledge !== "unknown" && visitor?.needsDominance !== false;
    for (let at = block.first; at !== null; at = at.next) {
      const { operands, operation } = at;
      const isPhi = operation.form === Form.Phi;
      let isSound = !module.isInDoubt(at.type) || DERIVES_ITS_TYPE.includes(operation.form);
      for (let index = 0; index < operands.length; index++) {
        const use = operands[index];
        const { value } = use;
        if (value instanceof Instruction) {
          const isJustAbove = value.parent === block && value.order < at.order && !isPhi;
          if (value.state !== "attached" || !(isJustAbove || flow.contains(value.parent))) isSound = false;
          else {
            if (!isJustAbove && judgesDominance && !this.dominators.dominatesUse(value, use))
              this.undominatedUses.push(use);
            if (module.isInDoubt(value.type)) isSound = false;
          }
        } else if (value instanceof Constant) {
          if (value.state !== "attached" || module.isInDoubt(value.type)) isSound = false;
          if (value.operands.length > 0 || value.form === "asm") visitor?.visitSymbol(use);
        } else if (value instanceof Block) {
          if (!flow.contains(value)) isSound = false;
        } else if (!this.isOtherSound(use, visitor)) isSound = false;
      }
      this.list(at);
      if (isSound) visitor?.visit(at);
      else this.unsound = (this.unsound ?? new Set<Instruction>()).add(at);
    }
  }

  private isOtherSound(use: Use, visitor: Visitor | null): boolean {
    const { value } = use;
    const { module } = this.fn;
    if (value instanceof Argument)
      return value.function === this.fn && value.state === "attached" && !module.isInDoubt(value.type);
    if (value === null || value instanceof Metadata) return value !== null;
    if (value.name?.isReserved) visitor?.visitSymbol(use);
    if (value.state === "attached") return value.module === module && !module.isInDoubt(value.type);
    // A global that nothing defines has the type that its uses give it. That may be no fault, as in a fragment.
    return value.state === "pending";
  }

  private list(instruction: Instruction): void {
    const { form, isTerminator } = instruction.operation;
    if (isTerminator && instruction.next !== null) this.misplaced.push(instruction);
    switch (form) {
      case Form.Phi:
        if (instruction.previous === null) this.phiBlocks.push(instruction.parent);
        else if (!instruction.previous.isPhi) this.misplaced.push(instruction);
        break;
      case Form.Load:
      case Form.Store:
      case Form.CompareExchange:
      case Form.AtomicUpdate:
        this.accesses.push(instruction);
        break;
      case Form.IntegerBinary:
      case Form.ExtractElement:
      case Form.InsertElement:
        if (instruction.operation.isPartial) this.partialOperations.push(instruction);
        break;
      case Form.Alloca:
        this.allocas.push(instruction);
        break;
      case Form.Call:
      case Form.Invoke:
      case Form.CallBranch:
        this.calls.push(instruction as Call);
        if (form === Form.Invoke) this.exceptionFlow.push(instruction);
        break;
      case Form.Resume:
      case Form.CatchSwitch:
      case Form.CatchReturn:
      case Form.CleanupReturn:
      case Form.LandingPad:
      case Form.FuncletPad:
        this.exceptionFlow.push(instruction);
    }
  }

  /** @internal */
  get known(): Known {
    this.foundKnown ??= new Known(this);
    return this.foundKnown;
  }

  get loops(): Loops {
    this.foundLoops ??= new Loops(this.dominators);
    return this.foundLoops;
  }

  /** @internal The groups of instructions that depend on each other with no PHI between them. */
  get operandCycles(): readonly Instruction[][] {
    if (this.foundCycles === null) {
      // A cycle has a use that breaks dominance or, if it is unreachable, one that runs backwards.
      const roots = this.undominatedUses.map((use) => use.instruction);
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
