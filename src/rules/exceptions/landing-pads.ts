import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { type Instruction, Written } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { type Type, UNKNOWN } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import { groupBy } from "../../source/group-by";
import { until } from "../../source/releases";
import { piecesOf } from "../../text/lexer/pieces";
import { soundValue } from "../calls/operands";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";

export function checkClauses(pad: Instruction, report: ReportFault): void {
  if (pad.operands.length === 0 && !pad.hasFlag("cleanup")) {
    const help = "add 'cleanup' to run for every exception, or 'catch ptr null' to catch them all";
    report(faultAt(pad, "this landingpad has no clause, and is no cleanup", { help }));
  }
  for (const clause of pad.operands) checkClause(pad, clause, report);
}

function checkClause(pad: Instruction, clause: Use, report: ReportFault): void {
  const value = soundValue(clause);
  if (value === null) return;
  // LLVM tells the two kinds of clause by their types, whichever word the text has.
  const word = value.type.kind === "array" ? "filter" : "catch";
  if (value.function !== null) {
    report(faultAt(clause, `a clause must be a constant, and ${describe(value)} is not`));
  } else if (word === "catch" && value.type.kind !== "pointer") {
    report(faultAt(clause, `a catch takes a pointer and a filter takes an array, not ${spell(value.type)}`));
  } else if (word === "filter" && value instanceof Constant && !isFilter(pad, clause, value)) {
    const help = `an empty filter is '[0 x ptr] zeroinitializer'`;
    report(faultAt(clause, "a filter must list the types that it lets pass, or be zeroinitializer", { help }));
  } else if (isWrittenAs(pad, clause, word === "catch" ? "filter" : "catch")) {
    report(faultAt(clause, `a clause of type ${spell(value.type)} is written '${word}'`, { acceptedBy: until(19) }));
  }
}

function isFilter({ source }: Instruction, clause: Use, { form, type }: Constant): boolean {
  const text = clause.isRewritten ? form : source.text(clause.start, clause.end);
  // LLVM reads `[]` as undefined. Poison is also what the parser leaves of a constant with a fault of its own.
  if (form === "zero") return type.length > 0 || !text.startsWith("[");
  return form === "aggregate" || (form === "poison" && text !== "poison");
}

function isWrittenAs({ source, start, operands, written }: Instruction, clause: Use, word: string): boolean {
  if (written === Written.Nothing) return false;
  const from = operands[clause.index - 1]?.end ?? start;
  return (
    source.includes(word, from, clause.start) &&
    piecesOf(source.text(from, clause.start)).some(({ text }) => text === word)
  );
}

/** All the landingpads and resumes of a function must have one type. The commonest is taken to be meant. */
export function checkExceptionTypes(involved: readonly Instruction[], report: ReportFault): void {
  const typed = involved.filter((instruction) => !instruction.module.isInDoubt(exceptionType(instruction)));
  const [usual, ...others] = groupBy(typed, exceptionType).sort((one, other) => other.length - one.length);
  for (const [odd] of others) {
    const [model] = usual;
    const [actual, wanted] = [odd, model].map((instruction) => spell(exceptionType(instruction)));
    report(
      faultAt(odd, `this ${odd.opcode} has type ${actual}, but the function's exceptions have type ${wanted}`, {
        related: [{ span: model.span, label: `this ${model.opcode} has type ${wanted}` }],
      }),
    );
  }
}

function exceptionType({ operation, type, operands }: Instruction): Type {
  if (operation.form === Form.Resume) return soundValue(operands[0])?.type ?? UNKNOWN;
  return operation.form === Form.LandingPad ? type : UNKNOWN;
}
