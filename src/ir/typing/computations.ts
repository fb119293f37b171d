// The types that instructions and constant expressions alike demand of their operands.
import { Constant } from "../constant";
import { Form } from "../opcode";
import { memberType } from "../result-types";
import { I1, I32, TOKEN, type Type, UNKNOWN } from "../type";
import { checkCast } from "./casts";
import { checkElementPointer } from "./element-pointer";
import { type Computation, haveSameLanes, type OperandTypes, spell, typeOf } from "./operand-types";

export function checkComputation(computation: Computation, types: OperandTypes): void {
  const { operation, operands } = computation;
  switch (operation.form) {
    case Form.ElementPointer:
      checkElementPointer(computation, types);
      break;
    case Form.Cast:
      checkCast(computation, types);
      break;
    case Form.Unary:
      if (operation.opcode === "fneg")
        types.requireKind("fneg-operand", operands[0], "float", "the operand of fneg", typeOf(operands[0]).scalar);
      break;
    case Form.IntegerBinary:
    case Form.FloatBinary:
    case Form.Compare:
      checkArithmetic(computation, types);
      break;
    case Form.Select:
      checkSelect(computation, types);
      break;
    case Form.ExtractElement:
    case Form.InsertElement:
      checkLaneAccess(computation, types);
      break;
    case Form.ShuffleVector:
      checkShuffle(computation, types);
      break;
    case Form.ExtractValue:
      selectedMember(computation, types);
      break;
    case Form.InsertValue:
      types.require("inserted-value", operands[1], selectedMember(computation, types), "the inserted value");
      break;
  }
}

function checkArithmetic({ operation: { opcode, form }, operands }: Computation, types: OperandTypes): void {
  const type = typeOf(operands[0]);
  const { scalar } = type;
  const kind = form === Form.FloatBinary || opcode === "fcmp" ? "float" : "integer";
  const fits = (scalar.kind === kind && !scalar.isByte) || (opcode === "icmp" && scalar.kind === "pointer");
  if (fits) types.require("second-operand", operands[1], type, "the second operand");
  else types.requireKind("arithmetic-operand", operands[0], kind, `an operand of ${opcode}`, scalar);
}

function checkSelect(select: Computation, types: OperandTypes): void {
  const { operands, type } = select;
  const condition = typeOf(operands[0]);
  if (condition.scalar !== I1) types.require("select-condition", operands[0], I1, "a select condition");
  else if (condition !== I1 && type !== UNKNOWN && !haveSameLanes(condition, type)) {
    types.fail(
      "select-lanes",
      operands[0],
      `a condition of type ${spell(condition)} cannot choose between values of type ${spell(type)}`,
      "it needs one lane for each of theirs, or must be i1",
    );
  }
  types.require("select-arms", operands[2], typeOf(operands[1]), "the other arm of this select");
  if (type === TOKEN) types.fail("select-token", select, "a select cannot choose between tokens");
}

function checkLaneAccess({ operation, operands }: Computation, types: OperandTypes): void {
  const isVector = types.requireKind("lane-vector", operands[0], "vector", `the first operand of ${operation.opcode}`);
  if (isVector && operands.length === 3)
    types.require("inserted-element", operands[1], typeOf(operands[0]).scalar, "the inserted element");
  types.requireKind("lane-index", operands[operands.length - 1], "integer", "an index");
}

function checkShuffle(shuffle: Computation, types: OperandTypes): void {
  const { operands, mask } = shuffle;
  const type = typeOf(operands[0]);
  if (!types.requireKind("shuffle-vector", operands[0], "vector", "an operand of shufflevector")) return;
  types.require("shuffle-second-vector", operands[1], type, "the second vector");
  if (mask === null || mask.type === UNKNOWN) return;
  if (mask.type.kind !== "vector" || mask.type.scalar !== I32 || mask.type.isScalable !== type.isScalable) {
    types.fail(
      "mask-type",
      shuffle,
      `the mask must be a ${type.isScalable ? "scalable" : "fixed"} vector of i32, not ${spell(mask.type)}`,
    );
  } else if (mask instanceof Constant && !mask.isZero && !mask.isUndefined) {
    const lanes = mask.form === "data" ? mask.elements : mask.operands.map(({ value }) => value);
    const isLane = (lane: unknown): boolean =>
      lane instanceof Constant &&
      (lane.isUndefined || (lane.form === "integer" && lane.integer >= 0 && lane.integer < 2 * type.length));
    if (type.isScalable)
      types.fail("scalable-mask", shuffle, "the mask of scalable vectors must be zeroinitializer, undef or poison");
    else if (mask.form === "expression" || !lanes.every(isLane))
      types.fail(
        "mask-lane",
        shuffle,
        `each lane of the mask must be poison or a number from 0 to ${2 * type.length - 1}`,
      );
  }
}

/** The type that the indices select; unknown if they select none. */
function selectedMember(computation: Computation, types: OperandTypes): Type {
  let type = typeOf(computation.operands[0]);
  for (const index of computation.indices) {
    const member = memberType(type, index);
    if (member === UNKNOWN && !types.module.isInDoubt(type) && type.isDefined)
      types.fail("aggregate-member", computation, `${spell(type)} has no member ${index}`);
    type = member;
  }
  return type;
}
