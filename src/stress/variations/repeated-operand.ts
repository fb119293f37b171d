import type { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { copyInto, insertCondition, inUnreachableBlock } from "./pieces";
import { canUse, freeUsesIn, hasRoomBefore, isCopyable } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/** Makes a value two operands of one user, so that a walk over its uses meets that user twice. */
export const repeatedOperand: Variation = { name: "repeated-operand", edits };

function* edits(subject: Subject): Iterable<Edit> {
  for (const fn of subject.functions) {
    const waiting: Value[] = [...fn.arguments];
    for (const user of fn.instructions()) {
      // Users that nothing uses leave whole the patterns that a pass looks for.
      for (const value of hasRoomBefore(user) ? waiting.splice(0).filter((one) => canUse(subject, one)) : [])
        yield { description: `use ${value} twice in new instructions`, fits: true, apply: () => addUsers(value, user) };
      if (user.isTerminator) waiting.length = 0;
      else waiting.push(user);
      const uses = freeUsesIn(subject, user);
      for (const use of uses) {
        const { value } = use;
        const apply = (): void => use.set(sameAs(use.value as Value, user));
        yield { description: `use ${value} twice in a new operand of ${user}`, fits: false, apply };
      }
      const pair = uses.map(otherLike).find((one) => one !== undefined);
      if (pair !== undefined && !user.isTerminator && isCopyable(user))
        yield {
          description: `copy ${user}, with one value as two operands`,
          fits: true,
          apply: () => copyWith(user, ...pair),
        };
    }
  }
}

/** The index of a use, and that of another operand which could have its value. Those of a GEP may have to be constants. */
function otherLike({ instruction: user, value, index }: Use): [from: number, to: number] | undefined {
  const fits = (other: Use): boolean =>
    other.value !== value &&
    other.value?.type === value?.type &&
    (other.value?.function !== null || takesAnyOperand(user));
  const other = (user.isCall() ? user.arguments : user.operands).find(fits);
  return other && [index, other.index];
}

function takesAnyOperand({ opcode, callee }: Instruction): boolean {
  return opcode !== "getelementptr" && callee === null;
}

function copyWith(user: Instruction, from: number, to: number): void {
  inUnreachableBlock(user, (block) => {
    const { operands } = copyInto(block, user, "twice");
    operands[to].set(operands[from].value as Value);
  });
}

function addUsers(value: Value, before: Instruction): void {
  const { type } = value;
  const { kind } = type.scalar;
  const opcodes = kind === "float" ? ["fadd", "fcmp oeq"] : kind === "integer" || kind === "pointer" ? ["icmp eq"] : [];
  for (const opcode of opcodes) insertInstruction(ir`${opcode} ${type} ${value}, ${value}`, before, "twice");
  sameAs(value, before);
}

/** An instruction whose result is the value. */
function sameAs(value: Value, before: Instruction): Instruction {
  const { type } = value;
  const text =
    type.scalar.kind === "integer"
      ? ir`and ${type} ${value}, ${value}`
      : ir`select i1 ${insertCondition(before.function, before)}, ${type} ${value}, ${type} ${value}`;
  return insertInstruction(text, before, "twice");
}
