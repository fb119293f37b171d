// What each kind of node demands: first what its schema says, and then what is particular to it.
import { FLAGS, MACRO_TYPES, TAGS } from "../../ir/debug-words";
import { ALLOWED_TAGS, Kind, type KindName, type NodeKind } from "../../ir/node-kinds";
import { FIRST_NODE, type NodeOutlines, NULL, type Outline, STRING, UNKNOWN_NODE } from "../../ir/node-outlines";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import { listOf } from "../../source/wording";
import { perRun } from "../context";
import { debugNodesOf, KindSet } from "./debug-nodes";
import { checkFragment, firstWrongOperation, isFragment } from "./expressions";
import { ANY_TYPE, checkOpposedFlags, type NodeCursor } from "./node-cursor";
import { ENDLESS_SCOPES } from "./scopes";
import { checkCompositeType, checkDerivedType, checkFixedPointType } from "./type-checks";

const [ALL_CALLS] = FLAGS.valuesOf("AllCallsDescribed");
const [DEFINE, UNDEFINE, START_FILE] = MACRO_TYPES.valuesOf("define undef start_file");
/** By kind: MD5, SHA1 and SHA256. */
const CHECKSUM_LENGTHS = [0, 32, 40, 64];
const RETAINED_NODES = Kind.DISubprogram.slotOf("retainedNodes");
const LOCAL_SCOPE = new KindSet("localScope");
/** A longer list is judged once, however many nodes name it. */
const SHORT_LIST = 16;

/** Each runs only on a node whose fields name the right kinds of node. */
const CHECKS: Partial<Record<KindName, (at: NodeCursor) => void>> = {
  DILocation: checkLocalScope,
  DILexicalBlockFile: checkLocalScope,
  DILexicalBlock(at) {
    checkLocalScope(at);
    if (at.number("line") <= 0 && at.number("column") > 0)
      at.fault("column-without-line", "column", "a column needs a line");
  },
  DIDerivedType: checkDerivedType,
  DICompositeType: checkCompositeType,
  DISubroutineType: checkOpposedFlags,
  DIFixedPointType: checkFixedPointType,
  DISubprogram: checkSubprogram,
  DIExpression(at) {
    const wrong = firstWrongOperation(at.node, at.nodes);
    if (wrong !== null) at.fault("expression-operation", wrong.part, wrong.message);
  },
  DISubrange: checkSubrange,
  DIGenericSubrange: checkSubrange,
  DIGlobalVariable(at) {
    if (!at.has("type") && at.number("isDefinition") !== 0)
      at.fault("global-variable-type", "type", "a global variable that is a definition needs a 'type:'");
  },
  DIGlobalVariableExpression(at) {
    const variable = at.child("var");
    if (variable !== UNKNOWN_NODE)
      checkFragment(at.child("expr"), at.child("type", variable), at.debug, (check, message, details) =>
        at.fault(check, "expr", message, details),
      );
  },
  DIFile: checkChecksum,
  DICompileUnit: checkCompileUnit,
  DIModule(at) {
    if (at.isEmpty("name")) at.fault("module-name", "name", "a module needs a name");
  },
  DIMacro(at) {
    if (![DEFINE, UNDEFINE].includes(at.number("type")))
      at.fault("macro-type", "type", "a macro's type must be DW_MACINFO_define or DW_MACINFO_undef");
    if (at.isEmpty("name")) at.fault("macro-name", "name", "a macro needs a name");
  },
  DIMacroFile(at) {
    if (![-1, START_FILE].includes(at.number("type")))
      at.fault("macro-file-type", "type", "a macro file's type must be DW_MACINFO_start_file");
  },
  GenericDINode(at) {
    if (at.number("tag") === 0) at.fault("zero-tag", "tag", "a tag cannot be 0");
  },
};

/** By the text of a target. They depend on no module. */
const kindSets = new Map<string, KindSet>();

function kindSetOf(target: string): KindSet {
  const kinds = kindSets.get(target) ?? new KindSet(target);
  kindSets.set(target, kinds);
  return kinds;
}

/** Judges the nodes of one kind. */
export class KindChecker {
  private readonly references: readonly { readonly name: string; readonly slot: number; readonly kinds: KindSet }[];
  private readonly tags: readonly number[] | null;
  private readonly particular: ((at: NodeCursor) => void) | undefined;
  /** For each long list, the kinds that its items were last found to be. */
  private readonly judgedLists = new Map<Outline, KindSet>();

  constructor(private readonly kind: NodeKind) {
    const tags = ALLOWED_TAGS[kind.name];
    this.references = kind.fields.flatMap(({ name, slot, target }) =>
      target === null ? [] : [{ name, slot, kinds: kindSetOf(target) }],
    );
    this.tags = tags === undefined ? null : TAGS.valuesOf(tags);
    this.particular = CHECKS[kind.name];
  }

  check(at: NodeCursor): void {
    if (!this.checkReferences(at)) return;
    const { tags } = this;
    const tag = tags === null ? -1 : at.number("tag");
    if (tags === null || tag < 0 || tags.includes(tag)) this.particular?.(at);
    else
      at.fault("node-tag", "tag", `a !${this.kind.name} cannot have the tag ${TAGS.spell(tag)}`, {
        help: `its tags are ${listOf(tags.map((one) => TAGS.spell(one)))}`,
      });
  }

  private checkReferences(at: NodeCursor): boolean {
    const { outlines, nodes, node } = at;
    const { references, kind } = this;
    for (let index = 0; index < references.length; index++) {
      const { name, kinds, slot } = references[index];
      const child = outlines.child(node, slot);
      if (!kinds.has(outlines, child)) {
        const message = `'${name}:' of a !${kind.name} must be ${kinds.noun}, but it is ${child === NULL ? "missing" : nodes.describe(child)}`;
        at.fault("field-kind", name, message, { stops: stoppedByReference(at) });
        return false;
      }
      const stray = kinds.item === null ? -1 : this.strayItem(at, child, kinds.item);
      if (stray < 0) continue;
      const actual = nodes.describe(outlines.child(child, stray));
      at.fault(
        "item-kind",
        name,
        `each item in '${name}:' of a !${kind.name} must be ${kinds.item?.noun}, but item ${stray + 1} is ${actual}`,
      );
      return false;
    }
    return true;
  }

  private strayItem({ outlines }: NodeCursor, list: Outline, kinds: KindSet): number {
    const count = outlines.count(list);
    if (count > SHORT_LIST && this.judgedLists.get(list) === kinds) return -1;
    if (count > SHORT_LIST) this.judgedLists.set(list, kinds);
    for (let index = 0; index < count; index++) if (!kinds.has(outlines, outlines.child(list, index))) return index;
    return -1;
  }
}

/** The scopes of the nodes that subprograms retain. */
const retainedScopesOf = perRun((context) => {
  const debug = debugNodesOf(context);
  const { outlines, nodes } = debug;
  const lists = new Set<Outline>();
  for (let node = FIRST_NODE; node < outlines.end; node = outlines.after(node))
    if (outlines.kind(node) === Kind.DISubprogram && debug.reach.isJudged(node))
      lists.add(outlines.child(node, RETAINED_NODES));
  return new Set([...lists].flatMap((list) => nodes.children(list)).map((item) => scopeOf(item, outlines)));
});

function scopeOf(node: Outline, outlines: NodeOutlines): Outline {
  const slot = outlines.kind(node).slotOf("scope");
  return slot < 0 ? NULL : outlines.child(node, slot);
}

/** The releases that crash on a node with a field of the wrong kind, since they use the field before they check it. */
function stoppedByReference(at: NodeCursor): Releases {
  const { outlines, nodes, debug, node } = at;
  const kind = outlines.kind(node);
  if (kind === Kind.DILocation) return debug.hollowLocations.get(node) ?? 0;
  if (kind === Kind.DILexicalBlock || kind === Kind.DILexicalBlockFile)
    return debug.scopes.isHollow(at.child("scope")) && retainedScopesOf(debug.context).has(node) ? since(23) : 0;
  if (kind !== Kind.DIGlobalVariableExpression) return 0;
  const variable = at.child("var");
  if (variable === NULL) return since(23);
  const isSized = outlines.kind(variable) === Kind.DILocation && isFragment(at.child("expr"), nodes);
  return variable === STRING || nodes.length(variable) === 0 || isSized ? ALL_RELEASES : 0;
}

function checkSubrange(at: NodeCursor): void {
  if (at.has("count") && at.has("upperBound"))
    at.fault("count-and-bound", "upperBound", "a subrange has a count or an upper bound, and not both");
}

function checkLocalScope(at: NodeCursor): void {
  const { outlines } = at;
  // The scope is the first field that each of these kinds keeps.
  const scope = outlines.child(at.node, 0);
  if (outlines.kind(scope) === Kind.DISubprogram && !outlines.isDefinition(scope))
    at.fault("declared-scope", "scope", "this scope is a subprogram that is not a definition");
}

function checkSubprogram(at: NodeCursor): void {
  const { outlines, node } = at;
  checkOpposedFlags(at);
  if (!at.has("file") && at.number("line") > 0)
    at.fault("line-without-file", "line", "a subprogram with a line needs a 'file:'");
  if (outlines.isDefinition(at.child("declaration")))
    at.fault("defined-declaration", "declaration", "this is a definition, and not a declaration");
  if (outlines.isDefinition(node)) {
    if (!at.has("unit")) at.fault("subprogram-unit", "unit", "a subprogram that is a definition needs a 'unit:'");
  } else {
    for (const name of ["unit", "declaration"])
      if (at.has(name))
        at.fault("definition-field", name, `only a subprogram with DISPFlagDefinition has a '${name}:'`);
    if ((at.flags & ALL_CALLS) !== 0)
      at.fault("all-calls-flag", "flags", "only a subprogram with DISPFlagDefinition has DIFlagAllCallsDescribed");
  }
  const list = at.child("retainedNodes");
  for (let index = 0; index < outlines.count(list) && isRetainable(at, outlines.child(list, index)); ) index++;
}

/** Whether the subprogram may have this item in `retainedNodes:`. Reports the item if not. */
function isRetainable(at: NodeCursor, item: Outline): boolean {
  const { outlines, node, nodes } = at;
  const { scopes } = at.debug;
  if (item === UNKNOWN_NODE) return true;
  const scope = scopeOf(item, outlines);
  const owner = scopes.subprogramOf(scope);
  const isLocal = LOCAL_SCOPE.has(outlines, scope);
  if (scopes.isEndless(scope))
    at.fault(
      "endless-retained-scope",
      "scope",
      `the scopes around this node ${ENDLESS_SCOPES}`,
      { stops: since(22) },
      item,
    );
  else if (ANY_TYPE.has(outlines, item)) {
    // Compilers of LLVM 23 write this, so it is no sign of a fault if the module may be for that release.
    if (owner === node && (nodes.module.dialect.candidates & since(23)) !== 0) return true;
    at.fault("retained-type", "retainedNodes", "before LLVM 23, a subprogram cannot retain a type", {
      acceptedBy: since(23),
    });
  } else if ((isLocal || outlines.kind(item) !== Kind.DIImportedEntity) && (owner === node || owner === UNKNOWN_NODE))
    return true;
  else
    at.fault(
      "retained-scope",
      "scope",
      `${nodes.nameOf(node)} retains this node, but is not its scope`,
      { acceptedBy: until(21) },
      item,
    );
  return false;
}

function checkChecksum(at: NodeCursor): void {
  const length = CHECKSUM_LENGTHS[at.number("checksumkind")];
  if (length === undefined) return;
  const digits = [...at.nodes.textOf(at.node, "checksum").slice(1, -1).toLowerCase()];
  if (digits.length !== length || !digits.every((digit) => "0123456789abcdef".includes(digit)))
    at.fault("checksum", "checksum", `a checksum of this kind must be ${length} hexadecimal digits`);
}

function checkCompileUnit(at: NodeCursor): void {
  const { nodes, outlines } = at;
  const file = at.child("file");
  if (file !== UNKNOWN_NODE && at.isEmpty("filename", file))
    at.fault("unit-file-name", "file", "the file of a compile unit needs a name");
  if (!nodes.children(at.child("enums")).every((type) => at.isEnumeration(type)))
    at.fault("unit-enums", "enums", "each item in 'enums:' must have the tag DW_TAG_enumeration_type");
  if (nodes.children(at.child("retainedTypes")).some((type) => outlines.isDefinition(type)))
    at.fault("retained-definition", "retainedTypes", "a subprogram in 'retainedTypes:' cannot be a definition");
}
