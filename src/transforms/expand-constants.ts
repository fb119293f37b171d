import type { Block } from "../ir/block";
import { Constant, spellOperand } from "../ir/constant";
import { removeDeadConstantUsers } from "../ir/edit/erase";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { debugLocation, insertInstruction } from "./build";

export interface ExpandOptions {
  /** Expand only the operands of this instruction. */
  readonly user?: Instruction;
  /** Give each entry of a PHI its own copy, as a naive pass does. Repeated edges then disagree. */
  readonly perEntry?: boolean;
}

/** These have no instruction of the same meaning. */
const CONSTANT_ONLY = /^(blockaddress|ptrauth|splat|no_cfi|dso_local_equivalent)$/;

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
  return value instanceof Constant && value.hasUseList && !CONSTANT_ONLY.test(value.expression?.opcode ?? "");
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
      const expansion = shared ?? this.expansionFor(use, user.isPhi ? firstInsertionPoint(block) : user);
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
    const instructions = expand(constant, position, debugLocation(use.user as Instruction));
    for (const instruction of instructions) this.waiting.push(instruction);
    const result = instructions[instructions.length - 1];
    inBlock.set(constant, result);
    return result;
  }
}

function firstInsertionPoint(block: Block): Instruction | null {
  let position = block.first;
  while (position !== null && (position.isPhi || position.isExceptionPad)) position = position.next;
  return position;
}

/** Searches both ways from `position`, so that the cost is the distance between the two. */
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

function expand(constant: Constant, position: Instruction, location: string): Instruction[] {
  const { expression, type } = constant;
  const typed = constant.operands.map(({ value }) => `${value?.type} ${spellOperand(value)}`);
  if (expression === null) {
    let whole = "poison";
    return typed.map((element, index) => {
      const [opcode, at] = type.kind === "vector" ? ["insertelement", `i32 ${index}`] : ["insertvalue", index];
      const link = insertInstruction(`${opcode} ${type} ${whole}, ${element}, ${at}${location}`, position);
      whole = spellOperand(link);
      return link;
    });
  }
  const { opcode, elementType, tail } = expression;
  const flags = expression.flags.replace(/inrange.*/, "");
  const isCast = typed.length === 1 && tail === "" && opcode !== "fneg" && elementType === null;
  const isBinary = typed.length === 2 && elementType === null && !/element|value|vector/.test(opcode);
  if (isBinary) typed[1] = spellOperand(constant.operand(1));
  const operands = [...(elementType === null ? [] : [elementType]), ...typed].join(", ");
  return [
    insertInstruction(
      `${opcode} ${flags} ${operands}${isCast ? ` to ${type}` : tail}${location}`.replace("  ", " "),
      position,
    ),
  ];
}
