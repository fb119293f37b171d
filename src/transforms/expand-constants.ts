import type { Block } from "../ir/block";
import { CONSTANT_ONLY_OPCODES, Constant } from "../ir/constant";
import { removeDeadConstantUsers } from "../ir/edit/erase";
import { FLAG_BITS } from "../ir/flags";
import { Instruction } from "../ir/instruction";
import type { Opcode } from "../ir/opcode";
import { I32 } from "../ir/type";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { build } from "./build";

export interface ExpandOptions {
  /** Expand only the operands of this instruction. */
  readonly user?: Instruction;
  /** Give each entry of a PHI its own copy, as a naive pass does. Repeated edges then disagree. */
  readonly perEntry?: boolean;
}

/** `convertUsersOfConstantsToInstructions`: the constants over `value` become instructions. Initializers stay. */
export function expandConstants(value: Value, { user, perEntry = false }: ExpandOptions = {}): void {
  const { editor } = value.module;
  const phrase = ["expand-constants", value, ...(user ? ["in", user] : []), ...(perEntry ? ["per-entry"] : [])];
  editor.perform(phrase, () => {
    if (![value, user ?? value].every((one) => editor.requireAlive(one, "expand constants of"))) return;
    const expandable = expandableOver(value);
    const users = user ? [user] : [...expandable].flatMap((constant) => constant.users());
    const waiting = [...new Set(users.filter((one) => one instanceof Instruction))];
    const expander = new Expander(expandable, waiting, perEntry);
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) expander.expandOperands(next);
    removeDeadConstantUsers(editor, value);
  });
}

export function isExpandable(value: Value | null): value is Constant {
  return (
    value instanceof Constant &&
    value.hasUseList &&
    !CONSTANT_ONLY_OPCODES.some((opcode) => opcode === value.expression?.opcode)
  );
}

function expandableOver(value: Value): Set<Constant> {
  const found = new Set<Constant>();
  const stack = value.users().filter(isExpandable);
  for (let constant = stack.pop(); constant !== undefined; constant = stack.pop()) {
    if (found.has(constant)) continue;
    found.add(constant);
    for (const user of constant.users()) if (isExpandable(user)) stack.push(user);
  }
  return found;
}

class Expander {
  private readonly made = new Map<Block, Map<Constant, Instruction>>();

  constructor(
    private readonly expandable: ReadonlySet<Value | null>,
    private readonly waiting: Instruction[],
    private readonly perEntry: boolean,
  ) {}

  expandOperands(user: Instruction): void {
    // The clauses of a pad must stay constants, and nothing may precede it.
    if (user.isExceptionPad || user.state !== "attached") return;
    const byEdge = new Map<Block, Instruction>();
    for (const use of user.operands) {
      if (!this.expandable.has(use.value)) continue;
      const block = user.isPhi ? user.incomingBlocks[use.index] : user.parent;
      const shared = user.isPhi && !this.perEntry ? byEdge.get(block) : undefined;
      const expansion = shared ?? this.expansionFor(use, user.isPhi ? block.firstInsertionPoint : user);
      if (expansion === null) continue;
      byEdge.set(block, expansion);
      use.set(expansion);
    }
  }

  private expansionFor(use: Use, position: Instruction | null): Instruction | null {
    if (position === null) return null;
    const constant = use.value as Constant;
    const inBlock = this.made.get(position.parent) ?? new Map<Constant, Instruction>();
    this.made.set(position.parent, inBlock);
    const earlier = inBlock.get(constant);
    if (earlier !== undefined && !this.perEntry && precedes(earlier, position)) return earlier;
    const { editor } = constant.module;
    if (!constant.operands.every(({ value }) => value === null || editor.requireAlive(value, "use"))) return null;
    const instructions = expand(constant, position, use.instruction);
    for (const instruction of instructions) this.waiting.push(instruction);
    const result = instructions[instructions.length - 1];
    inBlock.set(constant, result);
    return result;
  }
}

/** Whether `instruction` comes before `position`. Searching both ways makes the cost the distance between them. */
function precedes(instruction: Instruction, position: Instruction): boolean {
  let behind = position.previous;
  for (
    let ahead: Instruction | null = position;
    behind !== null && ahead !== instruction;
    ahead = ahead?.next ?? null
  ) {
    if (behind === instruction) return true;
    behind = behind.previous;
  }
  return false;
}

/** Builds the instructions that compute one layer of a constant, with the debug location of `like`. */
function expand(constant: Constant, position: Instruction, like: Instruction): Instruction[] {
  const { expression, type, module } = constant;
  const operands = constant.operands.map(({ value }) => value);
  if (expression !== null) {
    const { opcode, flags, predicate, elementType, indices, mask } = expression;
    const flagBits = flags.reduce((bits, flag) => bits | FLAG_BITS[flag], 0);
    const detail = elementType ?? predicate ?? mask ?? (indices.length > 0 ? indices : null);
    return [build({ opcode: opcode as Opcode, type, operands, flagBits, detail, like }, position)];
  }
  let whole: Value = module.constants.poison(type);
  return operands.map((element, index) => {
    const link: Instruction =
      type.kind === "vector"
        ? build(
            { opcode: "insertelement", type, operands: [whole, element, module.constants.integer(I32, index)], like },
            position,
          )
        : build({ opcode: "insertvalue", type, operands: [whole, element], detail: [index], like }, position);
    whole = link;
    return link;
  });
}
