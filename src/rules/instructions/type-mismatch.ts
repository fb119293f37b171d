import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { CallDetail } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import type { Module } from "../../ir/module";
import { Form } from "../../ir/opcode";
import { I1, TOKEN, VOID } from "../../ir/type";
import { checkComputation } from "../../ir/typing/computations";
import { OperandTypes, spell, typeOf } from "../../ir/typing/operand-types";
import { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { plural } from "../../source/wording";
import type { ReportFault, Rule } from "../rule";

export const typeMismatch: Rule = {
  name: "type-mismatch",
  summary: "An operand, or a replacement, does not have the type that its definition or its user needs.",
  why: "LLVM never converts an operand: its parser rejects the text, and replaceAllUsesWith asserts.",
  broken: {
    ir: `define i64 @f(i32 %x) {
  ret i64 %x
}`,
  },
  mended: {
    ir: `define i64 @f(i32 %x) {
  %wide = zext i32 %x to i64
  ret i64 %wide
}`,
  },
  stopsParser: true,
  checkFunction,
};

function checkFunction({ fn }: FunctionFacts, report: ReportFault): void {
  const types = operandTypesOf(fn.module, report);
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) checkInstruction(at, types);
  }
}

/** Reports each objection at its operand or instruction. */
export function operandTypesOf(module: Module, report: ReportFault): OperandTypes {
  return new OperandTypes(module, (subject, objection) => {
    const named = subject instanceof Use ? subject.value : (subject as Instruction);
    const span = subject instanceof Use ? spanOfUse(subject) : (subject as Instruction).span;
    report({ ...objection, span, subject, ...(named?.name && { value: String(named) }) });
  });
}

export function checkInstruction(instruction: Instruction, types: OperandTypes): void {
  const { operands, type } = instruction;
  const first = operands[0];
  switch (instruction.operation.form) {
    case Form.Load:
    case Form.AtomicUpdate:
      types.requireKind(first, "pointer", "an address");
      break;
    case Form.Store:
      types.requireKind(operands[1], "pointer", "an address");
      break;
    case Form.CompareExchange:
      types.requireKind(first, "pointer", "an address");
      types.require(operands[2], typeOf(operands[1]), "the new value");
      break;
    case Form.Alloca:
      types.requireKind(first, "integer", "an element count");
      break;
    case Form.Call:
    case Form.Invoke:
    case Form.CallBranch:
      checkArguments(instruction, types);
      break;
    case Form.Phi:
      if (type === TOKEN) types.fail(instruction, "a PHI cannot merge tokens");
      break;
    case Form.Return:
      checkReturn(instruction, types);
      break;
    case Form.Branch:
      if (operands.length > 1) types.require(first, I1, "a branch condition");
      break;
    case Form.Switch:
      checkSwitch(instruction, types);
      break;
    case Form.IndirectBranch:
      types.requireKind(first, "pointer", "a branch address");
      break;
    default:
      checkComputation(instruction, types);
  }
}

function checkArguments(call: Instruction, types: OperandTypes): void {
  const { writtenType, argumentCount } = call.detail as CallDetail;
  if (writtenType === null) return;
  const count = (writtenType.members?.length ?? 1) - 1;
  for (let index = 0; index < Math.min(count, argumentCount); index++) {
    types.require(call.operands[index], writtenType.memberAt(index + 1), `argument ${index + 1}`);
  }
  if (argumentCount === count || (argumentCount > count && writtenType.isVariadic)) return;
  types.fail(
    call,
    `this call has ${plural(argumentCount, "argument")}, but its type ${spell(writtenType)} has ${count}`,
  );
}

function checkReturn(instruction: Instruction, types: OperandTypes): void {
  const { operands, function: fn } = instruction;
  const wanted = fn.valueType.memberAt(0);
  if (wanted === (operands.length === 0 ? VOID : typeOf(operands[0])) || fn.module.isInDoubt(wanted)) return;
  const role = `what ${describe(fn)} returns`;
  if (operands.length === 0) types.fail(instruction, `${role} must be ${spell(wanted)}, not void`);
  else types.require(operands[0], wanted, role);
}

function checkSwitch({ operands, caseValues }: Instruction, types: OperandTypes): void {
  if (!types.requireKind(operands[0], "integer", "a switch condition")) return;
  const type = typeOf(operands[0]);
  for (let index = 0; index < caseValues.length; index++) {
    types.require(operands[index + 2], type, "the case that leads here", caseValues[index].type);
  }
}
