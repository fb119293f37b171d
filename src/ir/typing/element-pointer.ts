import { plural } from "../../source/wording";
import { Constant } from "../constant";
import { I32, POINTER, type Type, UNKNOWN } from "../type";
import { type Computation, haveSameLanes, type Operand, type OperandTypes, spell, typeOf } from "./operand-types";

export function checkElementPointer({ operands, elementType, type: result }: Computation, types: OperandTypes): void {
  const base = typeOf(operands[0]);
  if (
    base !== POINTER &&
    !types.requireKind("gep-base", operands[0], "pointer", "the base of a getelementptr", base.scalar)
  )
    return;
  let indexed = elementType ?? UNKNOWN;
  for (let at = 1; at < operands.length; at++) {
    const index = operands[at];
    const type = typeOf(index);
    if (!types.requireKind("gep-index", index, "integer", "an index", type.scalar)) return;
    if (type.kind === "vector" && !haveSameLanes(type, result)) {
      types.fail("gep-index-lanes", index, `this index is ${spell(type)}, but the result is ${spell(result)}`);
      return;
    }
    // The first index steps over whole elements.
    if (at > 1) indexed = memberOf(indexed, index, types);
  }
}

/** Unknown once a fault is reported. */
function memberOf(whole: Type, index: Operand, types: OperandTypes): Type {
  const { kind, members } = whole;
  if (kind === "array" || kind === "vector") return whole.memberAt(0);
  if (kind === "unknown" || (kind === "struct" && members === null)) return UNKNOWN;
  if (members === null || kind !== "struct") {
    types.fail(
      "gep-too-deep",
      index,
      `this is one index too many: ${spell(whole)} has no members`,
      kind === "pointer" ? "getelementptr never follows a pointer; load it first" : undefined,
    );
    return UNKNOWN;
  }
  const field = numberIn(index);
  if (field === null) types.fail("gep-field-constant", index, `a field of ${spell(whole)} is chosen by a constant i32`);
  else if (typeOf(index).scalar !== I32)
    types.fail(
      "gep-field-type",
      index,
      `a field of ${spell(whole)} is chosen by an i32, not ${spell(typeOf(index))}`,
      `write i32 ${field}`,
    );
  else if (field < 0 || field >= members.length)
    types.fail(
      "gep-field-range",
      index,
      `${spell(whole)} has no field ${field}`,
      `it has ${plural(members.length, "field")}, counted from 0`,
    );
  else return members[field];
  return UNKNOWN;
}

/** The value of an integer, or of a vector that has it in every lane. */
function numberIn({ value }: Operand): number | null {
  if (!(value instanceof Constant) || value.type.isScalable) return null;
  const number = value.form === "zero" || value.elements.length === 1 ? value.elementAt(0) : value;
  return number instanceof Constant && number.form === "integer" ? Number(number.integer) : null;
}
