import { describe } from "../../ir/describe";
import type { Call, Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { I1, TOKEN, VOID } from "../../ir/type";
import { checkComputation } from "../../ir/typing/computations";
import { OperandTypes, spell, typeOf } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import type { Fault } from "../../source/fault";
import { Restrictions } from "../../source/restrictions";
import { plural } from "../../source/wording";
import { Context, perRun } from "../context";
import type { Rule } from "../rule";

const ALL_FORMS: readonly Form[] = Array.from({ length: Form.Invalid }, (_, form) => form);

export const typeMismatch: Rule = {
  name: "type-mismatch",
  summary: "An operand, or a replacement, does not have the type that its definition or its user needs.",
  why: "LLVM never converts a value for you, so it rejects the module.",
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
  on: { forms: [[ALL_FORMS, (instruction, context) => checkInstruction(instruction, typesOf(context))]] },
};

const typesOf = perRun(
  (context) =>
    new OperandTypes(context.module, (check, subject, message, help) =>
      context.report(check, subject as Use | Instruction, message, { help }),
    ),
);

/** Checks the operand types of an instruction that is not in a function yet. */
export function typeFaultsOf(instruction: Instruction): readonly Fault[] {
  const { module } = instruction;
  const context = new Context(module, new Restrictions(module.dialect.candidates));
  context.rule = typeMismatch.name;
  checkInstruction(instruction, typesOf(context));
  return context.faults;
}

function checkInstruction(instruction: Instruction, types: OperandTypes): void {
  const { operands, type } = instruction;
  switch (instruction.operation.form) {
    case Form.Load:
    case Form.AtomicUpdate:
      types.requireKind("address", operands[0], "pointer", "an address");
      break;
    case Form.Store:
      types.requireKind("address", operands[1], "pointer", "an address");
      break;
    case Form.CompareExchange:
      types.requireKind("address", operands[0], "pointer", "an address");
      types.require("exchanged-value", operands[2], typeOf(operands[1]), "the new value");
      break;
    case Form.Alloca:
      types.requireKind("element-count", operands[0], "integer", "an element count");
      break;
    case Form.Call:
    case Form.Invoke:
    case Form.CallBranch:
      if (instruction.isCall()) checkArguments(instruction, types);
      break;
    case Form.Phi:
      if (type === TOKEN) types.fail("phi-token", instruction, "a PHI cannot merge tokens");
      break;
    case Form.Return:
      checkReturn(instruction, types);
      break;
    case Form.Branch:
      if (operands.length > 1) types.require("branch-condition", operands[0], I1, "a branch condition");
      break;
    case Form.Switch:
      checkSwitch(instruction, types);
      break;
    case Form.IndirectBranch:
      types.requireKind("branch-address", operands[0], "pointer", "a branch address");
      break;
    default:
      checkComputation(instruction, types);
  }
}

function checkArguments(call: Call, types: OperandTypes): void {
  const { writtenType, argumentCount } = call.detail;
  if (writtenType === null) return;
  const count = (writtenType.members?.length ?? 1) - 1;
  for (let index = 0; index < Math.min(count, argumentCount); index++)
    types.require("argument-type", call.operands[index], writtenType.memberAt(index + 1), `argument ${index + 1}`);
  if (argumentCount === count || (argumentCount > count && writtenType.isVariadic)) return;
  const given = plural(argumentCount, "argument");
  types.fail("argument-count", call, `this call has ${given}, but its type ${spell(writtenType)} has ${count}`);
}

function checkReturn(instruction: Instruction, types: OperandTypes): void {
  const { operands, function: fn } = instruction;
  const wanted = fn.valueType.memberAt(0);
  if (wanted === (operands.length === 0 ? VOID : typeOf(operands[0])) || fn.module.isInDoubt(wanted)) return;
  const role = `what ${describe(fn)} returns`;
  if (operands.length === 0) types.fail("return-type", instruction, `${role} must be ${spell(wanted)}, not void`);
  else types.require("return-type", operands[0], wanted, role);
}

function checkSwitch({ operands, caseValues }: Instruction, types: OperandTypes): void {
  if (!types.requireKind("switch-condition", operands[0], "integer", "a switch condition")) return;
  const type = typeOf(operands[0]);
  for (let index = 0; index < caseValues.length; index++)
    types.require("case-type", operands[index + 2], type, "the case that leads here", caseValues[index].type);
}
