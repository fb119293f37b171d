import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { type Type, UNKNOWN } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { groupBy } from "../../source/group-by";
import type { Context } from "../context";

export function checkClauses(pad: Instruction, context: Context): void {
  if (pad.operands.length === 0 && !pad.hasFlag("cleanup")) {
    const help = "add 'cleanup' to run for every exception, or 'catch ptr null' to catch them all";
    context.report("no-clause", pad, "this landingpad has no clause, and is no cleanup", { help });
  }
  for (const clause of pad.operands) checkClause(clause, context);
}

function checkClause(clause: Use, context: Context): void {
  const value = clause.value as Value;
  // LLVM tells the two kinds of clause by their types, whichever word the text has.
  const word = value.type.kind === "array" ? "filter" : "catch";
  if (value.function !== null) {
    context.report("local-clause", clause, `a clause must be a constant, and ${describe(value)} is not`);
  } else if (word === "catch" && value.type.kind !== "pointer") {
    context.report(
      "clause-type",
      clause,
      `a catch takes a pointer and a filter takes an array, not ${spell(value.type)}`,
    );
  } else if (word === "filter" && value instanceof Constant && value.form !== "zero" && value.form !== "aggregate") {
    const help = "an empty filter is '[0 x ptr] zeroinitializer'";
    context.report("filter-value", clause, "a filter must list the types that it lets pass, or be zeroinitializer", {
      help,
    });
  }
}

/** All the landingpads and resumes of a function must have one type. The commonest is taken to be meant. */
export function checkExceptionTypes(involved: readonly Instruction[], context: Context): void {
  const typed = involved.filter((instruction) => !instruction.module.isInDoubt(exceptionType(instruction)));
  const [usual, ...others] = groupBy(typed, exceptionType).sort((one, other) => other.length - one.length);
  for (const [odd] of others) {
    const [model] = usual;
    const [actual, wanted] = [odd, model].map((instruction) => spell(exceptionType(instruction)));
    context.report(
      "exception-type",
      odd,
      `this ${odd.opcode} has type ${actual}, but the function's exceptions have type ${wanted}`,
      {
        related: [{ span: model.span, label: `this ${model.opcode} has type ${wanted}` }],
      },
    );
  }
}

function exceptionType({ operation, type, operands }: Instruction): Type {
  if (operation.form === Form.Resume) return typeOf(operands[0]);
  return operation.form === Form.LandingPad ? type : UNKNOWN;
}
