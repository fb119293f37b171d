// What each kind of node demands beyond the kinds that it names, which are known to be right here.
import { ENCODINGS, FLAGS, MACRO_TYPES, TAGS } from "../../ir/debug-words";
import { Kind, type KindName, NODE_KINDS, type NodeKind } from "../../ir/node-kinds";
import { LARGE, type NodeOutlines, NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { listOf } from "../../source/wording";
import type { Flaw, Nodes } from "../metadata/nodes";
import { expressionFlaw, fragmentProblem } from "./expressions";
import { anyType, localScope } from "./references";
import type { Scopes } from "./scopes";

const ALLOWED_TAGS: Partial<Record<KindName, string>> = {
  DIBasicType: "base_type unspecified_type string_type",
  DIFixedPointType: "base_type",
  DIStringType: "string_type",
  DIDerivedType: `member pointer_type typedef const_type volatile_type reference_type rvalue_reference_type restrict_type
    ptr_to_member_type immutable_type atomic_type inheritance friend set_type template_alias LLVM_ptrauth_type variable`,
  DICompositeType: "structure_type class_type union_type enumeration_type array_type variant_part variant namelist",
  DITemplateValueParameter: "template_value_parameter GNU_template_template_param GNU_template_parameter_pack",
  DIImportedEntity: "imported_module imported_declaration",
};
const TAGS_BY_KIND = NODE_KINDS.map(({ name }) =>
  name in ALLOWED_TAGS ? TAGS.valuesOf(ALLOWED_TAGS[name] ?? "") : null,
);

const [ARRAY, ENUMERATION, VARIANT_PART, VARIABLE, MEMBER_POINTER, SET] = TAGS.valuesOf(
  "array_type enumeration_type variant_part variable ptr_to_member_type set_type",
);
const POINTERS = TAGS.valuesOf("pointer_type reference_type rvalue_reference_type");
const MEMBERS = TAGS.valuesOf("member variable inheritance");
const SET_ENCODINGS = ENCODINGS.valuesOf("unsigned signed unsigned_char signed_char boolean");
const FIXED_ENCODINGS = ENCODINGS.valuesOf("signed_fixed unsigned_fixed");
const [VECTOR, STATIC_MEMBER, RESERVED, ALL_CALLS] = FLAGS.valuesOf(
  "Vector StaticMember ReservedBit4 AllCallsDescribed",
);
const OPPOSED_FLAGS = ["LValueReference RValueReference", "TypePassByValue TypePassByReference"].map((pair) =>
  FLAGS.valuesOf(pair),
);
const [DEFINE, UNDEFINE, START_FILE] = MACRO_TYPES.valuesOf("define undef start_file");
const ARRAY_FIELDS = ["dataLocation", "associated", "allocated", "rank"];
/** By kind: MD5, SHA1 and SHA256. */
const CHECKSUM_LENGTHS = [0, 32, 40, 64];
const RATIONAL = 2;

/** Judges one node at a time, reading its fields by name. */
export class NodeChecker {
  private readonly outlines: NodeOutlines;
  private node: Outline = NULL;
  private kind: NodeKind = Kind.null;

  constructor(
    private readonly nodes: Nodes,
    private readonly scopes: Scopes,
  ) {
    this.outlines = nodes.outlines;
  }

  flawOf(node: Outline, kind: NodeKind): Flaw | null {
    this.node = node;
    this.kind = kind;
    const tags = TAGS_BY_KIND[kind.index];
    if (tags !== null && this.number("tag") >= 0 && !tags.includes(this.number("tag"))) {
      const message = `a !${kind.name} cannot have the tag ${TAGS.spell(this.number("tag"))}`;
      return { node, part: "tag", message, help: `its tags are ${listOf(tags.map((tag) => TAGS.spell(tag)))}` };
    }
    switch (kind) {
      case Kind.DILocation:
      case Kind.DILexicalBlockFile:
        return this.declaredScope();
      case Kind.DILexicalBlock:
        return (
          this.declaredScope() ??
          this.unless(this.number("line") > 0 || this.number("column") <= 0, "column", "a column needs a line")
        );
      case Kind.DIDerivedType:
        return this.derivedType();
      case Kind.DICompositeType:
        return this.opposedFlags() ?? this.compositeType();
      case Kind.DISubroutineType:
        return this.opposedFlags();
      case Kind.DISubprogram:
        return this.opposedFlags() ?? this.subprogram() ?? this.retainedNodes();
      case Kind.DIExpression:
        return expressionFlaw(node, this.nodes);
      default:
        return this.rareKind();
    }
  }

  private child(name: string, node = this.node): Outline {
    return this.outlines.child(node, this.outlines.kind(node).slotOf(name));
  }

  private number(name: string, node = this.node): number {
    return this.outlines.number(node, this.outlines.kind(node).slotOf(name));
  }

  private has(name: string): boolean {
    return this.child(name) !== NULL;
  }

  private get flags(): number {
    return this.number("flags") + 1;
  }

  private unless(isRight: boolean, part: string, message: string): Flaw | null {
    return isRight ? null : { node: this.node, part, message };
  }

  private isDeclaration(node: Outline): boolean {
    return this.outlines.kind(node) === Kind.DISubprogram && !this.outlines.isDefinition(node);
  }

  private isEnumeration(node: Outline): boolean {
    return (
      node === UNKNOWN_NODE ||
      (this.outlines.kind(node) === Kind.DICompositeType && this.number("tag", node) === ENUMERATION)
    );
  }

  private declaredScope(): Flaw | null {
    // It is the first field that each of these kinds keeps.
    const scope = this.outlines.child(this.node, 0);
    return this.unless(!this.isDeclaration(scope), "scope", "this scope is a subprogram that is not a definition");
  }

  private opposedFlags(): Flaw | null {
    const { flags } = this;
    for (const pair of OPPOSED_FLAGS)
      if ((flags & pair[0]) !== 0 && (flags & pair[1]) !== 0)
        return this.unless(false, "flags", `${listOf(pair.map((flag) => FLAGS.spell(flag)))} exclude each other`);
    return null;
  }

  private derivedType(): Flaw | null {
    const tag = this.number("tag");
    const extra = this.child("extraData");
    return (
      this.unless(
        tag !== VARIABLE || (this.flags & STATIC_MEMBER) !== 0,
        "tag",
        "a type with this tag needs DIFlagStaticMember",
      ) ??
      this.unless(
        tag !== MEMBER_POINTER || anyType.accepts(this.outlines, extra),
        "extraData",
        "the 'extraData:' of a pointer to a member must be a type",
      ) ??
      this.unless(
        extra === NULL || !MEMBERS.includes(tag) || this.isMemberData(extra),
        "extraData",
        "the 'extraData:' of a member must be a constant, a string, a derived type or a tuple of one constant",
      ) ??
      this.unless(
        tag !== SET || this.isOrdinal(this.child("baseType")),
        "baseType",
        "a set must be of an enumeration, a subrange or an integer type",
      ) ??
      this.unless(
        this.number("dwarfAddressSpace") < 0 || this.number("dwarfAddressSpace") >= LARGE - 1 || POINTERS.includes(tag),
        "dwarfAddressSpace",
        "only a pointer or a reference has an address space",
      )
    );
  }

  private isMemberData(extra: Outline): boolean {
    const kind = this.outlines.kind(extra);
    if (kind === Kind.tuple) return this.outlines.count(extra) === 1 && this.outlines.child(extra, 0) === VALUE;
    return (
      extra === VALUE ||
      extra === STRING ||
      extra === UNKNOWN_NODE ||
      kind === Kind.DIDerivedType ||
      kind === Kind.DIObjCProperty
    );
  }

  private isOrdinal(type: Outline): boolean {
    const kind = this.outlines.kind(type);
    if (kind === Kind.DIBasicType) return SET_ENCODINGS.includes(this.number("encoding", type));
    return type === NULL || kind === Kind.DISubrangeType || this.isEnumeration(type);
  }

  private compositeType(): Flaw | null {
    const { flags, outlines } = this;
    const tag = this.number("tag");
    const elements = this.child("elements");
    const sole = outlines.count(elements) === 1 ? outlines.kind(outlines.child(elements, 0)) : null;
    const isOneRange =
      elements === UNKNOWN_NODE || sole === Kind.DISubrange || sole === Kind.DISubrangeType || sole === Kind.unknown;
    for (const name of ARRAY_FIELDS)
      if (tag !== ARRAY && this.has(name)) return this.unless(false, name, `only an array type has '${name}:'`);
    return (
      this.unless((flags & RESERVED) === 0, "flags", "a composite type cannot have DIFlagReservedBit4") ??
      this.unless(
        (flags & VECTOR) === 0 || isOneRange,
        "elements",
        "the elements of a vector type must be one !DISubrange",
      ) ??
      this.unless(
        tag === VARIANT_PART || !this.has("discriminator"),
        "discriminator",
        "only a variant part has a discriminator",
      ) ??
      this.unless(tag !== ARRAY || this.has("baseType"), "baseType", "an array type needs a 'baseType:'")
    );
  }

  private subprogram(): Flaw | null {
    const common =
      this.unless(this.has("file") || this.number("line") <= 0, "line", "a subprogram with a line needs a 'file:'") ??
      this.unless(
        !this.outlines.isDefinition(this.child("declaration")),
        "declaration",
        "this is a definition, and not a declaration",
      );
    if (common !== null) return common;
    if (this.outlines.isDefinition(this.node))
      return (
        this.unless(this.has("unit"), "unit", "a subprogram that is a definition needs a 'unit:'") ??
        this.unless(
          this.outlines.isDistinct(this.node),
          "spFlags",
          "a subprogram that is a definition must be distinct",
        )
      );
    return (
      this.unless(!this.has("unit"), "unit", "only a subprogram with DISPFlagDefinition has a 'unit:'") ??
      this.unless(
        !this.has("declaration"),
        "declaration",
        "only a subprogram with DISPFlagDefinition has a 'declaration:'",
      ) ??
      this.unless(
        (this.flags & ALL_CALLS) === 0,
        "flags",
        "only a subprogram with DISPFlagDefinition has DIFlagAllCallsDescribed",
      )
    );
  }

  private retainedNodes(): Flaw | null {
    const { outlines, node } = this;
    const list = this.child("retainedNodes");
    for (let index = 0; index < outlines.count(list); index++) {
      const item = outlines.child(list, index);
      if (item === UNKNOWN_NODE) continue;
      const scope = this.child("scope", item);
      const owner = this.scopes.subprogramOf(scope);
      const isGlobalImport = outlines.kind(item) === Kind.DIImportedEntity && !localScope.accepts(outlines, scope);
      if (isGlobalImport || (owner !== node && owner !== UNKNOWN_NODE))
        return {
          node: item,
          part: "scope",
          message: "a subprogram retains this node, but its scope is not in that subprogram",
        };
    }
    return null;
  }

  private isEmpty(name: string, node = this.node): boolean {
    return this.number(name, node) < 0 || this.nodes.textOf(node, name) === '""';
  }

  private rareKind(): Flaw | null {
    switch (this.kind) {
      case Kind.DISubrange:
      case Kind.DIGenericSubrange:
        return this.unless(
          !this.has("count") || !this.has("upperBound"),
          "upperBound",
          "a subrange has a count or an upper bound, and not both",
        );
      case Kind.DIGlobalVariable:
        return this.unless(
          this.has("type") || this.number("isDefinition") === 0,
          "type",
          "a global variable that is a definition needs a 'type:'",
        );
      case Kind.DIGlobalVariableExpression: {
        const variable = this.child("var");
        const problem =
          variable === UNKNOWN_NODE
            ? null
            : fragmentProblem(this.child("expr"), this.child("type", variable), this.nodes);
        return this.unless(problem === null, "expr", problem ?? "");
      }
      case Kind.DIFile:
        return this.checksum();
      case Kind.DICompileUnit:
        return this.compileUnit();
      case Kind.DIFixedPointType:
        return this.fixedPointType();
      case Kind.DIModule:
        return this.unless(!this.isEmpty("name"), "name", "a module needs a name");
      case Kind.DIMacro:
        return (
          this.unless(
            [DEFINE, UNDEFINE].includes(this.number("type")),
            "type",
            "a macro's type must be DW_MACINFO_define or DW_MACINFO_undef",
          ) ?? this.unless(!this.isEmpty("name"), "name", "a macro needs a name")
        );
      case Kind.DIMacroFile:
        return this.unless(
          [-1, START_FILE].includes(this.number("type")),
          "type",
          "a macro file's type must be DW_MACINFO_start_file",
        );
      case Kind.GenericDINode:
        return this.unless(this.number("tag") !== 0, "tag", "a tag cannot be 0");
      default:
        return null;
    }
  }

  private checksum(): Flaw | null {
    const length = CHECKSUM_LENGTHS[this.number("checksumkind")];
    if (length === undefined) return null;
    const digits = [...this.nodes.textOf(this.node, "checksum").slice(1, -1).toLowerCase()];
    const isRight = digits.length === length && digits.every((digit) => "0123456789abcdef".includes(digit));
    return this.unless(isRight, "checksum", `a checksum of this kind must be ${length} hexadecimal digits`);
  }

  private compileUnit(): Flaw | null {
    const { nodes, outlines } = this;
    const file = this.child("file");
    return (
      this.unless(
        file === UNKNOWN_NODE || !this.isEmpty("filename", file),
        "file",
        "the file of a compile unit needs a name",
      ) ??
      this.unless(
        nodes.children(this.child("enums")).every((type) => this.isEnumeration(type)),
        "enums",
        "each item in 'enums:' must have the tag DW_TAG_enumeration_type",
      ) ??
      this.unless(
        !nodes.children(this.child("retainedTypes")).some((type) => outlines.isDefinition(type)),
        "retainedTypes",
        "a subprogram in 'retainedTypes:' cannot be a definition",
      )
    );
  }

  private fixedPointType(): Flaw | null {
    const unused = this.number("kind") === RATIONAL ? ["factor"] : ["numerator", "denominator"];
    const stray = unused.find((name) => this.number(name) > 0 || this.number(name) < -1);
    return (
      this.unless(
        FIXED_ENCODINGS.includes(this.number("encoding")),
        "encoding",
        "the encoding must be DW_ATE_signed_fixed or DW_ATE_unsigned_fixed",
      ) ?? this.unless(stray === undefined, stray ?? "", `this kind of fixed-point type has no '${stray}:'`)
    );
  }
}
