// Which kinds of node each field may name.
import { Kind, type KindName, NODE_KINDS, type NodeKind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline } from "../../ir/node-outlines";
import { wordsOf } from "../../source/wording";
import type { Flaw, Nodes } from "../metadata/nodes";

export class Target {
  /** 1 for the index of each kind that will do. */
  private readonly kinds = new Uint8Array(NODE_KINDS.length);

  constructor(
    readonly noun: string,
    names: string,
    /** For a list, what each item must be. */
    readonly item: Target | null = null,
  ) {
    for (const name of wordsOf(`unknown ${names}`)) this.kinds[Kind[name as KindName].index] = 1;
  }

  accepts(outlines: NodeOutlines, node: Outline): boolean {
    return this.kinds[outlines.kind(node).index] === 1;
  }
}

const TYPES = "DIBasicType DIDerivedType DICompositeType DISubroutineType DIStringType DISubrangeType DIFixedPointType";
const LOCAL_SCOPES = "DISubprogram DILexicalBlock DILexicalBlockFile";
const SCOPES = `${TYPES} ${LOCAL_SCOPES} DIFile DICompileUnit DINamespace DIModule DICommonBlock`;
const COMPUTED = "DILocalVariable DIGlobalVariable DIExpression";
const ENTITIES = `${SCOPES} DILocalVariable DIGlobalVariable DILabel DIImportedEntity DIEnumerator DISubrange
  DIGenericSubrange DITemplateTypeParameter DITemplateValueParameter DIObjCProperty GenericDINode`;

export const exactly = (name: KindName): Target => new Target(`a !${name}`, name);
const optional = (name: KindName): Target => new Target(`a !${name}`, `null ${name}`);
const listOf = (item: Target | null): Target => new Target("a tuple", "null tuple", item);

const file = optional("DIFile");
const type = new Target("a type", `null ${TYPES}`);
export const anyType = type;
const scope = new Target("a scope", `null ${SCOPES}`);
export const localScope = new Target("a subprogram or a lexical block", LOCAL_SCOPES);
const bound = new Target("an integer, a variable or an expression", `null value ${COMPUTED}`);
const size = bound;
const fixedSize = new Target("an integer", "null value");
const subrangeBound = new Target(bound.noun, `null value DIDerivedType ${COMPUTED}`);
const givenBound = new Target(bound.noun, `value ${COMPUTED}`);
const templateParams = listOf(new Target("a template parameter", "DITemplateTypeParameter DITemplateValueParameter"));
const macros = listOf(new Target("a !DIMacro or a !DIMacroFile", "DIMacro DIMacroFile"));

const TARGETS: Partial<Record<KindName, Record<string, Target>>> = {
  DILocation: { scope: localScope, inlinedAt: optional("DILocation") },
  DILocalVariable: {
    scope: localScope,
    file,
    type: new Target("the type of a value", `null ${TYPES.replace("DISubroutineType", "")}`),
  },
  DILabel: { scope: localScope, file },
  DILexicalBlock: { scope: localScope },
  DILexicalBlockFile: { scope: localScope },
  DIBasicType: { size: fixedSize },
  DIFixedPointType: { size: fixedSize },
  DIDerivedType: { scope, file, baseType: type, size },
  DICompositeType: {
    scope,
    file,
    baseType: type,
    size,
    elements: listOf(null),
    vtableHolder: type,
    templateParams,
    discriminator: optional("DIDerivedType"),
  },
  DISubroutineType: { types: listOf(type) },
  DISubrangeType: {
    baseType: type,
    size: fixedSize,
    lowerBound: subrangeBound,
    upperBound: subrangeBound,
    stride: bound,
    bias: bound,
  },
  DISubrange: { count: bound, lowerBound: bound, upperBound: bound, stride: bound },
  DIGenericSubrange: { count: bound, lowerBound: givenBound, upperBound: bound, stride: givenBound },
  DISubprogram: {
    scope,
    file,
    type: optional("DISubroutineType"),
    containingType: type,
    unit: optional("DICompileUnit"),
    templateParams,
    declaration: optional("DISubprogram"),
    retainedNodes: listOf(
      new Target("a local variable, a label or an import", `DILocalVariable DILabel DIImportedEntity ${TYPES}`),
    ),
    thrownTypes: listOf(new Target("a type", TYPES)),
  },
  DICompileUnit: {
    file: exactly("DIFile"),
    enums: listOf(exactly("DICompositeType")),
    retainedTypes: listOf(new Target("a type or a subprogram", `${TYPES} DISubprogram`)),
    globals: listOf(exactly("DIGlobalVariableExpression")),
    imports: listOf(exactly("DIImportedEntity")),
    macros,
  },
  DIGlobalVariable: { scope, file, type, declaration: optional("DIDerivedType") },
  DIGlobalVariableExpression: {
    var: new Target("a !DIGlobalVariable", "DIGlobalVariable DILocalVariable"),
    expr: optional("DIExpression"),
  },
  DITemplateTypeParameter: { type },
  DITemplateValueParameter: { type },
  DINamespace: { scope },
  DICommonBlock: { scope, declaration: optional("DIGlobalVariable") },
  DIImportedEntity: { scope, entity: new Target("something that a program declares", `null ${ENTITIES}`) },
  DIMacroFile: { file, nodes: macros },
  DIObjCProperty: { file, type },
};

/** By the index of a kind. */
const REFERENCES = NODE_KINDS.map((kind) =>
  Object.entries(TARGETS[kind.name] ?? {}).map(([name, target]) => ({ name, target, slot: kind.slotOf(name) })),
);

/** A longer list is judged once, however many nodes name it. */
const SHORT_LIST = 16;

export class ReferenceChecker {
  private readonly judgedLists = new Map<Outline, Target>();

  constructor(private readonly nodes: Nodes) {}

  /** The first field of a node that names the wrong kind of thing. */
  flawOf(node: Outline, kind: NodeKind): Flaw | null {
    const { outlines } = this.nodes;
    const references = REFERENCES[kind.index];
    for (let index = 0; index < references.length; index++) {
      const { name, target, slot } = references[index];
      const child = outlines.child(node, slot);
      if (!target.accepts(outlines, child)) {
        const actual = child === NULL ? "it is missing" : `it is ${this.nodes.describe(child)}`;
        return { node, part: name, message: `'${name}:' of a !${kind.name} must be ${target.noun}, but ${actual}` };
      }
      const stray = target.item === null ? -1 : this.strayItem(child, target.item);
      if (stray < 0) continue;
      const actual = this.nodes.describe(outlines.child(child, stray));
      const message = `each item in '${name}:' of a !${kind.name} must be ${target.item?.noun}, but item ${stray + 1} is ${actual}`;
      return { node, part: name, message };
    }
    return null;
  }

  private strayItem(list: Outline, target: Target): number {
    const { outlines } = this.nodes;
    const count = outlines.count(list);
    if (count > SHORT_LIST && this.judgedLists.get(list) === target) return -1;
    if (count > SHORT_LIST) this.judgedLists.set(list, target);
    for (let index = 0; index < count; index++)
      if (!target.accepts(outlines, outlines.child(list, index))) return index;
    return -1;
  }
}
