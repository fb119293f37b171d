// The kinds of node that a field of debug information may name. LLVM's parser takes any, and its verifier does not.
import { wordsOf } from "../source/wording";

export interface Target {
  readonly noun: string;
  /** The names of the kinds. `null` is for a field that is left out. */
  readonly kinds: readonly string[];
  /** For a list, what each item must be. */
  readonly item?: Target;
}

const TYPES = "DIBasicType DIDerivedType DICompositeType DISubroutineType DIStringType DISubrangeType DIFixedPointType";
const LOCAL_SCOPES = "DISubprogram DILexicalBlock DILexicalBlockFile";
const SCOPES = `${TYPES} ${LOCAL_SCOPES} DIFile DICompileUnit DINamespace DIModule DICommonBlock`;
const COMPUTED = "value DILocalVariable DIGlobalVariable DIExpression";
const ENTITIES = `${SCOPES} DILocalVariable DIGlobalVariable DILabel DIImportedEntity DIEnumerator DISubrange
  DIGenericSubrange DITemplateTypeParameter DITemplateValueParameter DIObjCProperty GenericDINode`;
const BOUND = "an integer, a variable or an expression";

const GROUPS = new Map<string, readonly [noun: string, kinds: string]>([
  ["type", ["a type", TYPES]],
  ["valueType", ["the type of a value", TYPES.replace("DISubroutineType", "")]],
  ["scope", ["a scope", SCOPES]],
  ["localScope", ["a subprogram or a lexical block", LOCAL_SCOPES]],
  ["bound", [BOUND, COMPUTED]],
  ["subrangeBound", [BOUND, `${COMPUTED} DIDerivedType`]],
  ["integer", ["an integer", "value"]],
  ["tuple", ["a tuple", "tuple"]],
  ["parameter", ["a template parameter", "DITemplateTypeParameter DITemplateValueParameter"]],
  ["macro", ["a !DIMacro or a !DIMacroFile", "DIMacro DIMacroFile"]],
  ["local", ["a local variable, a label or an import", `DILocalVariable DILabel DIImportedEntity ${TYPES}`]],
  ["retained", ["a type or a subprogram", `${TYPES} DISubprogram`]],
  ["variable", ["a !DIGlobalVariable", "DIGlobalVariable DILocalVariable"]],
  ["entity", ["something that a program declares", ENTITIES]],
  ["values", ["a value, a !DIArgList or !{}", "value DIArgList"]],
  ["address", ["a value or !{}", "value"]],
]);

/** Reads the name of a group or of one kind. A `?` after it allows null, and brackets make it a tuple of those, or null. */
export function readTarget(text: string): Target {
  if (text.startsWith("[")) return { ...readTarget("tuple?"), item: readTarget(text.slice(1, -1)) };
  const name = text.replace("?", "");
  const [noun, kinds] = GROUPS.get(name) ?? [`a !${name}`, name];
  return { noun, kinds: wordsOf(`unknown ${kinds}${name === text ? "" : " null"}`) };
}
