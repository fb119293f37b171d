// What each kind of node demands beyond the kinds that it names, which are known to be right here.
import { FLAGS, MACRO_TYPES, TAGS } from "../../ir/debug-words";
import { Kind, type KindName, NODE_KINDS, type NodeKind } from "../../ir/node-kinds";
import { NULL, type Outline, STRING, UNKNOWN_NODE } from "../../ir/node-outlines";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import { listOf } from "../../source/wording";
import type { Flaw } from "../metadata/nodes";
import { expressionFlaw, fragmentProblem, isFragment } from "./expressions";
import type { NodeCursor } from "./node-cursor";
import { anyType, localScope } from "./references";
import { ENDLESS_SCOPES } from "./scopes";
import { compositeType, derivedType, fixedPointType } from "./type-checks";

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

const [ALL_CALLS] = FLAGS.valuesOf("AllCallsDescribed");
const [DEFINE, UNDEFINE, START_FILE] = MACRO_TYPES.valuesOf("define undef start_file");
/** By kind: MD5, SHA1 and SHA256. */
const CHECKSUM_LENGTHS = [0, 32, 40, 64];

type NodeCheck = (at: NodeCursor) => Flaw | null;

const subrange: NodeCheck = (at) =>
  at.unless(
    !at.has("count") || !at.has("upperBound"),
    "upperBound",
    "a subrange has a count or an upper bound, and not both",
  );

const CHECKS: Partial<Record<KindName, NodeCheck>> = {
  DILocation: declaredScope,
  DILexicalBlockFile: declaredScope,
  DILexicalBlock: (at) =>
    declaredScope(at) ??
    at.unless(at.number("line") > 0 || at.number("column") <= 0, "column", "a column needs a line"),
  DIDerivedType: derivedType,
  DICompositeType: (at) => at.opposedFlags() ?? compositeType(at),
  DISubroutineType: (at) => at.opposedFlags(),
  DIFixedPointType: fixedPointType,
  DISubprogram: (at) => at.opposedFlags() ?? subprogram(at) ?? retainedNodes(at),
  DIExpression: ({ node, nodes }) => expressionFlaw(node, nodes),
  DISubrange: subrange,
  DIGenericSubrange: subrange,
  DIGlobalVariable: (at) =>
    at.unless(
      at.has("type") || at.number("isDefinition") === 0,
      "type",
      "a global variable that is a definition needs a 'type:'",
    ),
  DIGlobalVariableExpression: globalFragment,
  DIFile: checksum,
  DICompileUnit: compileUnit,
  DIModule: (at) => at.unless(!at.isEmpty("name"), "name", "a module needs a name"),
  DIMacro: (at) =>
    at.unless(
      [DEFINE, UNDEFINE].includes(at.number("type")),
      "type",
      "a macro's type must be DW_MACINFO_define or DW_MACINFO_undef",
    ) ?? at.unless(!at.isEmpty("name"), "name", "a macro needs a name"),
  DIMacroFile: (at) =>
    at.unless(
      [-1, START_FILE].includes(at.number("type")),
      "type",
      "a macro file's type must be DW_MACINFO_start_file",
    ),
  GenericDINode: (at) => at.unless(at.number("tag") !== 0, "tag", "a tag cannot be 0"),
};
const CHECKS_BY_KIND = NODE_KINDS.map(({ name }) => CHECKS[name] ?? null);

export function contentsFlaw(at: NodeCursor, node: Outline, kind: NodeKind): Flaw | null {
  at.node = node;
  const tags = TAGS_BY_KIND[kind.index];
  const tag = tags === null ? -1 : at.number("tag");
  if (tags === null || tag < 0 || tags.includes(tag)) return CHECKS_BY_KIND[kind.index]?.(at) ?? null;
  const help = `its tags are ${listOf(tags.map((one) => TAGS.spell(one)))}`;
  return { node, part: "tag", message: `a !${kind.name} cannot have the tag ${TAGS.spell(tag)}`, help };
}

function globalFragment(at: NodeCursor): Flaw | null {
  const variable = at.child("var");
  const expression = at.child("expr");
  const problem = variable === UNKNOWN_NODE ? null : fragmentProblem(expression, at.child("type", variable), at.nodes);
  return problem && { node: at.node, part: "expr", ...problem };
}

/** The releases that crash on a node with a field of the wrong kind, since they use the field before they check it. */
export function stoppedByReference(at: NodeCursor, node: Outline): Releases {
  const { outlines, nodes } = at;
  if (outlines.kind(node) !== Kind.DIGlobalVariableExpression) return 0;
  const variable = at.child("var", node);
  if (variable === NULL) return since(23);
  const isSized = outlines.kind(variable) === Kind.DILocation && isFragment(at.child("expr", node), outlines);
  return variable === STRING || nodes.length(variable) === 0 || isSized ? ALL_RELEASES : 0;
}

function isDeclaration(at: NodeCursor, node: Outline): boolean {
  return at.outlines.kind(node) === Kind.DISubprogram && !at.outlines.isDefinition(node);
}

function declaredScope(at: NodeCursor): Flaw | null {
  // It is the first field that each of these kinds keeps.
  const scope = at.outlines.child(at.node, 0);
  return at.unless(!isDeclaration(at, scope), "scope", "this scope is a subprogram that is not a definition");
}

function subprogram(at: NodeCursor): Flaw | null {
  const common =
    at.unless(at.has("file") || at.number("line") <= 0, "line", "a subprogram with a line needs a 'file:'") ??
    at.unless(
      !at.outlines.isDefinition(at.child("declaration")),
      "declaration",
      "this is a definition, and not a declaration",
    );
  if (common !== null) return common;
  if (at.outlines.isDefinition(at.node))
    return (
      at.unless(at.has("unit"), "unit", "a subprogram that is a definition needs a 'unit:'") ??
      at.unless(at.outlines.isDistinct(at.node), "spFlags", "a subprogram that is a definition must be distinct")
    );
  return (
    at.unless(!at.has("unit"), "unit", "only a subprogram with DISPFlagDefinition has a 'unit:'") ??
    at.unless(
      !at.has("declaration"),
      "declaration",
      "only a subprogram with DISPFlagDefinition has a 'declaration:'",
    ) ??
    at.unless(
      (at.flags & ALL_CALLS) === 0,
      "flags",
      "only a subprogram with DISPFlagDefinition has DIFlagAllCallsDescribed",
    )
  );
}

function retainedNodes(at: NodeCursor): Flaw | null {
  const { outlines, node, nodes } = at;
  const list = at.child("retainedNodes");
  for (let index = 0; index < outlines.count(list); index++) {
    const item = outlines.child(list, index);
    if (item === UNKNOWN_NODE) continue;
    const scope = outlines.kind(item).slotOf("scope") < 0 ? NULL : at.child("scope", item);
    const owner = at.scopes.subprogramOf(scope);
    if (owner === UNKNOWN_NODE && localScope.accepts(outlines, scope) && scope !== UNKNOWN_NODE) {
      const flaw = { node: item, part: "scope" };
      if (at.scopes.isEndless(scope))
        return { ...flaw, message: `the scopes around this node ${ENDLESS_SCOPES}`, stops: since(22) };
      if (at.scopes.isHollow(at.child("scope", scope)))
        return { ...flaw, message: "the block around this node is in no subprogram", stops: since(23) };
    }
    if (anyType.accepts(outlines, item)) {
      // Compilers of LLVM 23 write this, so it is no sign of a fault if the module may be for that release.
      if (owner === node && (nodes.module.dialect.candidates & since(23)) !== 0) continue;
      return at.unless(false, "retainedNodes", "before LLVM 23, a subprogram cannot retain a type", since(23));
    }
    const isGlobalImport = outlines.kind(item) === Kind.DIImportedEntity && !localScope.accepts(outlines, scope);
    if (!isGlobalImport && (owner === node || owner === UNKNOWN_NODE)) continue;
    const message = `${nodes.nameOf(node)} retains this node, but is not its scope`;
    return { node: item, part: "scope", message, acceptedBy: until(21) };
  }
  return null;
}

function checksum(at: NodeCursor): Flaw | null {
  const length = CHECKSUM_LENGTHS[at.number("checksumkind")];
  if (length === undefined) return null;
  const digits = [...at.nodes.textOf(at.node, "checksum").slice(1, -1).toLowerCase()];
  const isRight = digits.length === length && digits.every((digit) => "0123456789abcdef".includes(digit));
  return at.unless(isRight, "checksum", `a checksum of this kind must be ${length} hexadecimal digits`);
}

function compileUnit(at: NodeCursor): Flaw | null {
  const { nodes, outlines } = at;
  const file = at.child("file");
  return (
    at.unless(
      file === UNKNOWN_NODE || !at.isEmpty("filename", file),
      "file",
      "the file of a compile unit needs a name",
    ) ??
    at.unless(
      nodes.children(at.child("enums")).every((type) => at.isEnumeration(type)),
      "enums",
      "each item in 'enums:' must have the tag DW_TAG_enumeration_type",
    ) ??
    at.unless(
      !nodes.children(at.child("retainedTypes")).some((type) => outlines.isDefinition(type)),
      "retainedTypes",
      "a subprogram in 'retainedTypes:' cannot be a definition",
    )
  );
}
