import { Constant } from "../../ir/constant";
import { GlobalVariable } from "../../ir/global";
import type { Value } from "../../ir/value";
import { groupBy } from "../../source/group-by";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import { lexemesOf, lexerFor } from "./lexemes";
import type { Proposal, Shrinker } from "./shrinker";

/** A string or a table of zeros goes whole or stays, and so does anything with more elements than this. */
const MAX_ELEMENTS = 1 << 16;

interface Element {
  readonly variable: GlobalVariable;
  readonly index: number;
}

/** An initializer loses elements, and its type loses them too. The last one that is left takes the place of the whole. */
export const elements: Shrinker = {
  name: "elements of initializers",
  helps: "all",
  removals(draft) {
    const variables = draft.module.globals().filter((one) => one instanceof GlobalVariable);
    const items = variables.flatMap((variable) => partsOf(variable).map((_, index) => ({ variable, index })));
    const without = (some: Element[]): Proposal =>
      draft.rewritten(groupBy(some, ({ variable }) => variable).map((group) => initializerWithout(draft, group)));
    return { items, without };
  },
};

function partsOf(variable: GlobalVariable): (Value | null)[] {
  const value = variable.operand(0);
  if (!(value instanceof Constant) || !["array", "struct"].includes(value.type.kind)) return [];
  const count = value.type.kind === "struct" ? (value.type.members?.length ?? 0) : value.type.length;
  const isListed = (value.form === "aggregate" || value.form === "data") && count <= MAX_ELEMENTS;
  return isListed ? Array.from({ length: count }, (_, index) => value.elementAt(index)) : [value];
}

function initializerWithout({ source }: Draft, group: readonly Element[]): Patch {
  const { variable } = group[0];
  const gone = new Set(group.map(({ index }) => index));
  const kept = partsOf(variable).filter((part, index): part is Value => part !== null && !gone.has(index));
  const spelled = kept.map((part) => (part instanceof Constant ? String(part) : `${part.type} ${part}`));
  const { end } = variable.operands[0];
  const lexemes = lexemesOf(lexerFor(source), variable.nameStart, end);
  const { start } = lexemes[lexemes.findIndex(({ word }) => word.text === "global" || word.text === "constant") + 1];
  // LLVM's own lists, such as that of constructors, must stay arrays.
  if (kept.length === 0 || (kept.length === 1 && variable.linkage !== "appending"))
    return { start, end, text: spelled[0] ?? "i8 0" };
  const list = spelled.join(", ");
  const text =
    variable.valueType.kind === "array"
      ? `[${kept.length} x ${kept[0].type}] [${list}]`
      : `{ ${kept.map(({ type }) => type).join(", ")} } { ${list} }`;
  return { start, end, text };
}
