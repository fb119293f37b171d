// The kinds of metadata node, and the fields of each.

import type { Releases } from "../source/releases";
import { bytesOf } from "../source/source";
import { wordsOf } from "../source/wording";
import { MAX_U32, releasesNamed, VOCABULARIES, type Vocabulary } from "./debug-words";

/**
 * A field is `name:type`, or only `name` if it takes any metadata. A `!` says that it is required, and a `+` that
 * checks need its number or string. Its releases follow an `@`, and what it may name follows a `>`, for `readTarget`.
 * Fields are in the order that LLVM prints them.
 */
const FIELDS = {
  DILocation: `line:u32 column:u16 scope:node!>localScope inlinedAt>DILocation? isImplicitCode:bool atomGroup:u64+@21
    atomRank:u8@21`,
  DILocalVariable: `name:string arg:u16+ scope:node!>localScope file>DIFile? line:u32 type>valueType? flags:flags
    align:u32 annotations`,
  DILexicalBlock: "scope:node!>localScope file line:u32+ column:u16+",
  DILexicalBlockFile: "scope:node!>localScope file discriminator:u32!",
  DIDerivedType: `tag:tag! name:string scope>scope? file>DIFile? line:u32+ baseType!>type? size:size>bound? align:u32
    offset:size flags:flags extraData dwarfAddressSpace:u32+ annotations ptrAuthKey:u3@19
    ptrAuthIsAddressDiscriminated:bool@19 ptrAuthExtraDiscriminator:u16@19 ptrAuthIsaPointer:bool@19
    ptrAuthAuthenticatesNullValues:bool@19`,
  DISubprogram: `name:string linkageName:string scope>scope? file>DIFile? line:u32+ type>DISubroutineType? scopeLine:u32
    containingType>type? virtualIndex:u32 thisAdjustment:i32 flags:flags spFlags:spFlags unit>DICompileUnit?
    templateParams>[parameter] declaration>DISubprogram? retainedNodes>[local] thrownTypes>[type] annotations
    targetFuncName:string@15 keyInstructions:bool+@21 isLocal:bool isDefinition:bool+ isOptimized:bool
    virtuality:virtuality`,
  DICompositeType: `tag:tag! name:string scope>scope? file>DIFile? line:u32+ baseType>type? size:size>bound? align:u32
    offset:size num_extra_inhabitants:u32@20 flags:flags elements>tuple? runtimeLang:language vtableHolder>type?
    templateParams>[parameter] identifier:string discriminator>DIDerivedType? dataLocation associated allocated
    rank:bound annotations specification@20 enumKind:enumKind@21 bitStride@21`,
  DISubroutineType: "flags:flags cc:convention types!>[type?]",
  DITemplateTypeParameter: "name:string type!>type? defaulted:bool",
  DITemplateValueParameter: "tag:tag name:string type>type? defaulted:bool value!",
  DIEnumerator: "name:string! value:integer!+ isUnsigned:bool+",
  DIImportedEntity: "tag:tag! name:string scope!>scope? entity>entity? file line:u32 elements",
  DINamespace: "name:string scope!>scope? exportSymbols:bool",
  DIGlobalVariableExpression: "var!>variable expr!>DIExpression?",
  DIGlobalVariable: `name:string+ linkageName:string scope>scope? file>DIFile? line:u32 type>type? isLocal:bool
    isDefinition:bool+ declaration>DIDerivedType? templateParams align:u32 annotations`,
  DISubrange: "count:count>bound? lowerBound:bound>bound? upperBound:bound>bound? stride:bound>bound?",
  DIGenericSubrange: "count:bound>bound? lowerBound:bound>bound upperBound:bound>bound? stride:bound>bound",
  DIBasicType: `tag:tag name:string scope@23 file@23 line:u32+@23 size:size>integer? align:u32 dataSize:u32@22
    encoding:encoding num_extra_inhabitants:u32@20 flags:flags`,
  DIFile: "filename:string!+ directory:string! checksumkind:checksum checksum:string+ source:string",
  DILabel: `scope:node!>localScope name:string! file!>DIFile? line:u32! column:u16@21 isArtificial:bool@21
    coroSuspendIdx:u64@21`,
  DICompileUnit: `language:language sourceLanguageName:languageName@22 sourceLanguageVersion:u32+@22 file:node!>DIFile
    producer:string isOptimized:bool flags:string runtimeVersion:u32 splitDebugFilename:string emissionKind:emission
    enums>[DICompositeType] retainedTypes>[retained] globals>[DIGlobalVariableExpression] imports>[DIImportedEntity]
    macros>[macro] dwoId:u64 splitDebugInlining:bool debugInfoForProfiling:bool nameTableKind:nameTable
    rangesBaseAddress:bool sysroot:string sdk:string dialect:dialect@23`,
  DIStringType: `tag:tag name:string stringLength stringLengthExpression stringLocationExpression size:size align:u32
    encoding:encoding`,
  DISubrangeType: `name:string scope file line:u32+ size:size>integer? align:u32 flags:flags baseType>type?
    lowerBound:bound>subrangeBound? upperBound:bound>subrangeBound? stride:bound>bound? bias:bound>bound?`,
  DIFixedPointType: `tag:tag name:string scope@23 file@23 line:u32+@23 size:size>integer? align:u32 encoding:encoding
    flags:flags kind:fixedPoint factor:i64+ numerator:integer+ denominator:integer+`,
  DICommonBlock: "scope!>scope? declaration>DIGlobalVariable? name:string file line:u32",
  DIModule: "scope! name:string!+ configMacros:string includePath:string apinotes:string file line:u32 isDecl:bool",
  DIMacro: "type:macro! line:u32 name:string!+ value:string",
  DIMacroFile: "type:macro line:u32 file!>DIFile? nodes>[macro]",
  DIObjCProperty: "name:string file>DIFile? line:u32 setter:string getter:string attributes:u32 type>type?",
  DIAssignID: "",
  GenericDINode: "tag:tag! header:string operands:list",
};

/** The tags that a kind may have, if not all. */
export const ALLOWED_TAGS: Partial<Record<KindName, string>> = {
  DIBasicType: "base_type unspecified_type string_type",
  DIFixedPointType: "base_type",
  DIStringType: "string_type",
  DIDerivedType: `member pointer_type typedef const_type volatile_type reference_type rvalue_reference_type restrict_type
    ptr_to_member_type immutable_type atomic_type inheritance friend set_type template_alias LLVM_ptrauth_type variable`,
  DICompositeType: "structure_type class_type union_type enumeration_type array_type variant_part variant namelist",
  DITemplateValueParameter: "template_value_parameter GNU_template_template_param GNU_template_parameter_pack",
  DIImportedEntity: "imported_module imported_declaration",
};

const KIND_RELEASES: Readonly<Record<string, string>> = {
  DIAssignID: "16",
  DISubrangeType: "21",
  DIFixedPointType: "21",
};

/** The kinds that have a list of items, or nothing. `unknown` is a node that is missing, broken, or of a newer release. */
const OTHER_KINDS = ["null", "string", "value", "unknown", "tuple", "record", "DIExpression", "DIArgList"] as const;

export type KindName = keyof typeof FIELDS | (typeof OTHER_KINDS)[number];

export interface FieldType {
  /** What it takes, as in "a string". */
  readonly noun: string;
  /** The range of numbers that it takes, which may be empty. */
  readonly min: bigint;
  readonly max: bigint;

  readonly takesMetadata: boolean;
  readonly vocabulary: Vocabulary | null;
}

function fieldType(
  noun: string,
  min = 0n,
  max = -1n,
  takesMetadata = false,
  vocabulary: Vocabulary | null = null,
): FieldType {
  return { noun, min, max, takesMetadata, vocabulary };
}

const unsigned = (bits: bigint): FieldType => fieldType("an unsigned integer", 0n, (1n << bits) - 1n);
const signed = (bits: bigint): FieldType => fieldType("an integer", -(1n << (bits - 1n)), (1n << (bits - 1n)) - 1n);

export const FIELD_TYPES = {
  any: fieldType("metadata", 0n, -1n, true),
  /** Any metadata but `null`. */
  node: fieldType("a node", 0n, -1n, true),
  list: fieldType("a list in braces"),
  string: fieldType("a string"),
  u3: unsigned(3n),
  u8: unsigned(8n),
  u16: unsigned(16n),
  u32: unsigned(32n),
  u64: unsigned(64n),
  i32: signed(32n),
  i64: signed(64n),
  integer: signed(65536n),
  size: fieldType("an unsigned integer or a node", 0n, unsigned(64n).max, true),
  bound: fieldType("an integer or a node", signed(64n).min, signed(64n).max, true),
  /** Not `null` either. */
  count: fieldType("an integer or a node", -1n, signed(64n).max, true),
};

export class Field {
  readonly name: string;
  readonly type: FieldType;
  readonly isRequired: boolean;
  readonly isKept: boolean;
  readonly releases: Releases;
  /** For `readTarget`. Null if it may name anything. */
  readonly target: string | null;
  /** The name and its colon. */
  readonly label: Uint8Array;
  /** The largest number that it takes, up to 32 bits. */
  readonly smallMax: number;
  /** Its place among what a node keeps, or -1. */
  slot = -1;

  constructor(
    entry: string,
    /** Its bit in a set of one kind's fields. */
    readonly bit: number,
  ) {
    const [head, target = null] = entry.split(">");
    const [marked, range] = head.split("@");
    this.target = target;
    const [name, typeName = "any"] = marked.replace("!", "").replace("+", "").split(":");
    const vocabulary = VOCABULARIES[typeName];
    this.name = name;
    this.type =
      FIELD_TYPES[typeName as keyof typeof FIELD_TYPES] ??
      fieldType(vocabulary.noun, 0n, BigInt(vocabulary.max), false, vocabulary);
    this.isRequired = marked.includes("!");
    const isWord = vocabulary !== undefined && typeName !== "bool";
    this.isKept = marked.includes("+") || isWord || this.holdsNode;
    this.releases = releasesNamed(range);
    this.label = bytesOf(`${name}:`);
    this.smallMax = this.type.max > MAX_U32 ? MAX_U32 : Number(this.type.max);
  }

  get holdsNode(): boolean {
    return this.type.takesMetadata || this.type === FIELD_TYPES.list;
  }
}

export class NodeKind {
  readonly fields: readonly Field[];
  /** How many of the fields a node keeps. */
  readonly slotCount: number;
  readonly requiredBits: number;
  readonly releases: Releases;
  /** The name and its opening bracket. */
  readonly opening: Uint8Array;
  private readonly byName: ReadonlyMap<string, Field>;

  constructor(
    readonly name: KindName,
    readonly index: number,
    fields: string,
  ) {
    this.fields = fields === "" ? [] : wordsOf(fields).map((entry, at) => new Field(entry, 1 << at));
    const kept = this.fields.filter(({ isKept }) => isKept);
    for (const [slot, field] of kept.entries()) field.slot = slot;
    this.byName = new Map(this.fields.map((field) => [field.name, field]));
    this.slotCount = kept.length;
    this.requiredBits = this.fields.reduce((bits, { isRequired, bit }) => (isRequired ? bits | bit : bits), 0);
    this.releases = releasesNamed(KIND_RELEASES[name]);
    this.opening = bytesOf(`${name}(`);
  }

  field(name: string): Field | undefined {
    return this.byName.get(name);
  }

  /** Where a node of this kind keeps a field, or -1. */
  slotOf(name: string): number {
    return this.byName.get(name)?.slot ?? -1;
  }
}

/** By index. */
export const NODE_KINDS: readonly NodeKind[] = [
  ...OTHER_KINDS.map((name) => [name, ""]),
  ...Object.entries(FIELDS),
].map(([name, fields], index) => new NodeKind(name as KindName, index, fields));
export const KINDS_WITH_FIELDS = NODE_KINDS.slice(OTHER_KINDS.length);
export const Kind = Object.fromEntries(NODE_KINDS.map((kind) => [kind.name, kind])) as Record<KindName, NodeKind>;
