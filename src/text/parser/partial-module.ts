import { IrFunction } from "../../ir/global";
import type { Fault } from "../../source/fault";
import { clip, listOf } from "../../source/wording";
import type { Parser } from "./parser";

const INCOMPLETE_HELP = "if this is only part of a module, such as one dumped function, pass --incomplete";
const MAX_RELATED = 10;

/** The faults of undefined globals, types and metadata; or one fault, if their common cause is plain. */
export function asOneIfPartial(p: Parser, missing: readonly Fault[]): readonly Fault[] {
  // Text that is parsed into a module is no part of one.
  if (p.source !== p.module.source) return missing;
  const [first, second] = p.module.definitions;
  const isLoneFunction = first instanceof IrFunction && first.isDefinition && second === undefined;
  // A compiler's function names metadata or attribute groups. One that names neither just lacks its declarations.
  const { forwardUses, groups } = p.module.attributes;
  const isExcerpt =
    isLoneFunction && (forwardUses.size > groups.size || missing.some(({ value }) => value === undefined));
  if (!isExcerpt && !p.metadataIds.lacksTail()) return missing;
  if (missing.length < 2) return missing.map((fault) => ({ ...fault, help: fault.help ?? INCOMPLETE_HELP }));
  const [earliest, ...others] = missing.toSorted((one, other) => one.span.start - other.span.start);
  const names = listOf([earliest, ...others].map(({ span }) => clip(span.source.text(span.start, span.end))));
  const cause = isLoneFunction ? "this looks like one function without its module" : "the file looks truncated";
  const related = others.slice(0, MAX_RELATED).map(({ span, message }) => ({ span, label: message }));
  return [{ ...earliest, message: `${names} are not defined: ${cause}`, related, help: INCOMPLETE_HELP }];
}
