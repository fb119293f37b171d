import { ENCODINGS, FLAGS, TAGS } from "../../ir/debug-words";
import { Kind } from "../../ir/node-kinds";
import { LARGE, NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { until } from "../../source/releases";
import type { Flaw, Nodes } from "../metadata/nodes";
import type { NodeCursor } from "./node-cursor";
import { anyType } from "./references";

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

export function derivedType(at: NodeCursor): Flaw | null {
  const tag = at.number("tag");
  const extra = at.child("extraData");
  return (
    at.unless(
      tag !== VARIABLE || (at.flags & STATIC_MEMBER) !== 0,
      "tag",
      "a type with this tag needs DIFlagStaticMember",
    ) ??
    at.unless(
      tag !== MEMBER_POINTER || anyType.accepts(at.outlines, extra),
      "extraData",
      "the 'extraData:' of a pointer to a member must be a type",
    ) ??
    at.unless(
      extra === NULL || !MEMBERS.includes(tag) || isMemberData(at, extra),
      "extraData",
      "the 'extraData:' of a member must be a constant, a string, a property or a tuple of one constant",
      until(21),
    ) ??
    at.unless(
      tag !== SET || isOrdinal(at, at.child("baseType")),
      "baseType",
      "a set must be of an enumeration, a subrange or an integer type",
    ) ??
    at.unless(
      at.number("dwarfAddressSpace") < 0 || at.number("dwarfAddressSpace") >= LARGE - 1 || POINTERS.includes(tag),
      "dwarfAddressSpace",
      "only a pointer or a reference has an address space",
    )
  );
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

export function compositeType(at: NodeCursor): Flaw | null {
  const { flags, outlines } = at;
  const tag = at.number("tag");
  const elements = at.child("elements");
  const sole = outlines.count(elements) === 1 ? outlines.kind(outlines.child(elements, 0)) : null;
  const isOneRange =
    elements === UNKNOWN_NODE || sole === Kind.DISubrange || sole === Kind.DISubrangeType || sole === Kind.unknown;
  for (const name of ARRAY_FIELDS)
    if (tag !== ARRAY && at.has(name)) return at.unless(false, name, `only an array type has '${name}:'`);
  return (
    at.unless(
      !at.nodes.remembered(holdsNull, elements),
      "elements",
      "the elements of a type cannot include null",
      until(20),
    ) ??
    at.unless((flags & RESERVED) === 0, "flags", "a composite type cannot have DIFlagReservedBit4") ??
    at.unless(
      (flags & VECTOR) === 0 || isOneRange,
      "elements",
      "the elements of a vector type must be one !DISubrange",
    ) ??
    at.unless(
      tag === VARIANT_PART || !at.has("discriminator"),
      "discriminator",
      "only a variant part has a discriminator",
    ) ??
    at.unless(tag !== ARRAY || at.has("baseType"), "baseType", "an array type needs a 'baseType:'")
  );
}

export function fixedPointType(at: NodeCursor): Flaw | null {
  const unused = at.number("kind") === RATIONAL ? ["factor"] : ["numerator", "denominator"];
  const stray = unused.find((name) => at.number(name) > 0 || at.number(name) < -1);
  return (
    at.unless(
      FIXED_ENCODINGS.includes(at.number("encoding")),
      "encoding",
      "the encoding must be DW_ATE_signed_fixed or DW_ATE_unsigned_fixed",
    ) ?? at.unless(stray === undefined, stray ?? "", `this kind of fixed-point type has no '${stray}:'`)
  );
}
