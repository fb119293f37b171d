import { IrFunction } from "../../ir/global";
import type { Fault } from "../../source/fault";
import { clip, listOf } from "../../source/wording";
import type { Parser } from "./parser";

export const INCOMPLETE_HELP = "if this is only part of a module, such as one dumped function, pass --incomplete";
const MAX_RELATED = 10;

/** The faults of undefined globals, types and metadata; or one fault, if their common cause is plain. */
export function asOneIfPartial(p: Parser, missing: readonly Fault[]): readonly Fault[] {
  const [first, second] = p.module.definitions;
  const isLoneFunction = first instanceof IrFunction && first.isDefinition && second === undefined;
  if (missing.length < 2 || missing.some(({ help }) => help !== INCOMPLETE_HELP)) return missing;
  if (!isLoneFunction && !p.metadataIds.lacksTail()) return missing;
  const [earliest, ...others] = missing.toSorted((one, other) => one.span.start - other.span.start);
  const names = listOf([earliest, ...others].map(({ span }) => clip(span.source.text(span.start, span.end))));
  const cause = isLoneFunction ? "this looks like one function without its module" : "the file looks truncated";
  const related = others.slice(0, MAX_RELATED).map(({ span, message }) => ({ span, label: message }));
  return [{ ...earliest, message: `${names} are not defined: ${cause}`, related }];
}
