import { ENCODINGS, FLAGS, TAGS } from "../../ir/debug-words";
import { Kind } from "../../ir/node-kinds";
import { LARGE, NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { until } from "../../source/releases";
import type { Nodes } from "../metadata/nodes";
import { ANY_TYPE, checkOpposedFlags, type NodeCursor } from "./node-cursor";

const [ARRAY, VARIANT_PART, VARIABLE, MEMBER_POINTER, SET] = TAGS.valuesOf(
  "array_type variant_part variable ptr_to_member_type set_type",
);
const POINTERS = TAGS.valuesOf("pointer_type reference_type rvalue_reference_type");
const MEMBERS = TAGS.valuesOf("member variable inheritance");
const SET_ENCODINGS = ENCODINGS.valuesOf("unsigned signed unsigned_char signed_char boolean");
const FIXED_ENCODINGS = ENCODINGS.valuesOf("signed_fixed unsigned_fixed");
const [VECTOR, STATIC_MEMBER, RESERVED] = FLAGS.valuesOf("Vector StaticMember ReservedBit4");
const ARRAY_FIELDS = ["dataLocation", "associated", "allocated", "rank"];
const RATIONAL = 2;

export function checkDerivedType(at: NodeCursor): void {
  const tag = at.number("tag");
  const extra = at.child("extraData");
  const space = at.number("dwarfAddressSpace");
  if (tag === VARIABLE && (at.flags & STATIC_MEMBER) === 0)
    at.fault("static-member-flag", "tag", "a type with this tag needs DIFlagStaticMember");
  if (tag === MEMBER_POINTER && !ANY_TYPE.has(at.outlines, extra))
    at.fault("member-pointer-class", "extraData", "the 'extraData:' of a pointer to a member must be a type");
  if (extra !== NULL && MEMBERS.includes(tag) && !isMemberData(at, extra)) {
    const message = "the 'extraData:' of a member must be a constant, a string, a property or a tuple of one constant";
    at.fault("member-data", "extraData", message, { acceptedBy: until(21) });
  }
  if (tag === SET && !isOrdinal(at, at.child("baseType")))
    at.fault("set-base", "baseType", "a set must be of an enumeration, a subrange or an integer type");
  if (space >= 0 && space < LARGE - 1 && !POINTERS.includes(tag))
    at.fault("type-address-space", "dwarfAddressSpace", "only a pointer or a reference has an address space");
}

function isMemberData(at: NodeCursor, extra: Outline): boolean {
  const kind = at.outlines.kind(extra);
  if (kind === Kind.tuple) return at.outlines.count(extra) === 1 && at.outlines.child(extra, 0) === VALUE;
  return extra === VALUE || extra === STRING || extra === UNKNOWN_NODE || kind === Kind.DIObjCProperty;
}

function isOrdinal(at: NodeCursor, type: Outline): boolean {
  const kind = at.outlines.kind(type);
  if (kind === Kind.DIBasicType) return SET_ENCODINGS.includes(at.number("encoding", type));
  return type === NULL || kind === Kind.DISubrangeType || at.isEnumeration(type);
}

function holdsNull(list: Outline, { outlines }: Nodes): boolean {
  for (let index = 0; index < outlines.count(list); index++) if (outlines.raw(list, index) === NULL) return true;
  return false;
}

export function checkCompositeType(at: NodeCursor): void {
  checkOpposedFlags(at);
  const { flags, outlines } = at;
  const tag = at.number("tag");
  const elements = at.child("elements");
  const sole = outlines.count(elements) === 1 ? outlines.kind(outlines.child(elements, 0)) : null;
  const isOneRange =
    elements === UNKNOWN_NODE || sole === Kind.DISubrange || sole === Kind.DISubrangeType || sole === Kind.unknown;
  for (const name of ARRAY_FIELDS)
    if (tag !== ARRAY && at.has(name)) at.fault("array-field", name, `only an array type has '${name}:'`);
  if (at.nodes.remembered(holdsNull, elements))
    at.fault("null-element", "elements", "the elements of a type cannot include null", { acceptedBy: until(19) });
  if ((flags & RESERVED) !== 0) at.fault("reserved-flag", "flags", "a composite type cannot have DIFlagReservedBit4");
  if ((flags & VECTOR) !== 0 && !isOneRange)
    at.fault("vector-elements", "elements", "the elements of a vector type must be one !DISubrange");
  if (tag !== VARIANT_PART && at.has("discriminator"))
    at.fault("discriminator", "discriminator", "only a variant part has a discriminator");
  if (tag === ARRAY && !at.has("baseType"))
    at.fault("array-base", "baseType", "an array type needs a 'baseType:'", { acceptedBy: until(17) });
}

export function checkFixedPointType(at: NodeCursor): void {
  if (!FIXED_ENCODINGS.includes(at.number("encoding")))
    at.fault("fixed-point-encoding", "encoding", "the encoding must be DW_ATE_signed_fixed or DW_ATE_unsigned_fixed");
  for (const name of at.number("kind") === RATIONAL ? ["factor"] : ["numerator", "denominator"])
    if (at.number(name) > 0 || at.number(name) < -1)
      at.fault("fixed-point-field", name, `this kind of fixed-point type has no '${name}:'`);
}
