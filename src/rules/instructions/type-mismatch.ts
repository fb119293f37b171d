import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { CallDetail } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { memberType } from "../../ir/result-types";
import { I1, POINTER, TOKEN, type Type, UNKNOWN, VOID } from "../../ir/type";
import { plural } from "../../source/wording";
import type { ReportFault, Rule } from "../rule";
import { checkCast } from "./casts";
import { OperandTypes, spell, typeOf } from "./operand-types";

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
  const types = new OperandTypes(report);
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) checkInstruction(at, types);
  }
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
    case Form.ElementPointer:
      checkElementPointer(instruction, types);
      break;
    case Form.Call:
    case Form.Invoke:
    case Form.CallBranch:
      checkArguments(instruction, types);
      break;
    case Form.IntegerBinary:
    case Form.FloatBinary:
    case Form.Compare:
      checkArithmetic(instruction, types);
      break;
    case Form.Cast:
      checkCast(instruction, types);
      break;
    case Form.Phi:
      if (type === TOKEN) types.fail(instruction, "a PHI cannot merge tokens");
      break;
    case Form.Select:
      if (typeOf(first).scalar !== I1) types.require(first, I1, "a select condition");
      types.require(operands[2], typeOf(operands[1]), "the other arm of this select");
      if (type === TOKEN) types.fail(instruction, "a select cannot choose between tokens");
      break;
    case Form.ExtractElement:
    case Form.InsertElement:
      checkLaneAccess(instruction, types);
      break;
    case Form.ShuffleVector:
      types.require(operands[1], typeOf(first), "the second vector");
      break;
    case Form.ExtractValue:
      selectedMember(instruction, types);
      break;
    case Form.InsertValue:
      types.require(operands[1], selectedMember(instruction, types), "the inserted value");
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
  }
}

function checkElementPointer({ operands }: Instruction, types: OperandTypes): void {
  const base = typeOf(operands[0]);
  if (base !== POINTER) types.requireKind(operands[0], "pointer", "the base of a getelementptr", base.scalar);
  for (let index = 1; index < operands.length; index++)
    types.requireKind(operands[index], "integer", "an index", typeOf(operands[index]).scalar);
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

function checkArithmetic({ opcode, operation, operands }: Instruction, types: OperandTypes): void {
  const { scalar } = typeOf(operands[0]);
  const kind = operation.form === Form.FloatBinary || opcode === "fcmp" ? "float" : "integer";
  if (scalar.kind === kind || (opcode === "icmp" && scalar.kind === "pointer")) return;
  types.requireKind(operands[0], kind, `an operand of ${opcode}`, scalar);
}

function checkLaneAccess({ opcode, operands }: Instruction, types: OperandTypes): void {
  const isVector = types.requireKind(operands[0], "vector", `the first operand of ${opcode}`);
  if (isVector && operands.length === 3) types.require(operands[1], typeOf(operands[0]).scalar, "the inserted element");
  types.requireKind(operands[operands.length - 1], "integer", "an index");
}

/** The type that the indices select; unknown if they select none. */
function selectedMember(instruction: Instruction, types: OperandTypes): Type {
  let type = typeOf(instruction.operands[0]);
  for (const index of instruction.indices) {
    const member = memberType(type, index);
    const isKnown = type !== UNKNOWN && !(type.isNamed && type.members === null);
    if (member === UNKNOWN && isKnown) types.fail(instruction, `${spell(type)} has no member ${index}`);
    type = member;
  }
  return type;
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
