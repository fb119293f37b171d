import { describe } from "../../ir/describe";
import { type GlobalAlias, GlobalValue } from "../../ir/global";
import type { Linkage } from "../../ir/keywords";
import { UNKNOWN, VOID } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Value } from "../../ir/value";
import { since, until } from "../../source/releases";
import { clip } from "../../source/wording";
import type { Problem } from "../problem";

const FORBIDDEN_LINKAGES: readonly Linkage[] = ["extern_weak", "common", "appending"];
/** The linker may put another definition in the place of these. */
const REPLACEABLE_LINKAGES: readonly Linkage[] = ["weak", "linkonce"];

/** For an alias or an ifunc. A cycle is left to `self-reference`. */
export function problemOfAlias(alias: GlobalAlias): Problem | null {
  const { kind, linkage, type } = alias;
  const target = alias.operand(0);
  const isElsewhere = linkage === "available_externally";
  if (FORBIDDEN_LINKAGES.includes(linkage) || (isElsewhere && kind === "ifunc"))
    return { word: linkage, message: `an ${kind} cannot be ${linkage}` };
  if (target === null || type === UNKNOWN || target.type === UNKNOWN || target.state === "pending") return null;
  if (type.kind !== "pointer") return { message: `the target of an ${kind} must be a pointer, not ${spell(type)}` };
  if (alias.valueType === VOID) return { word: "void", message: `an ${kind} cannot stand for void` };
  if (kind === "ifunc") return problemOfResolver(target);
  if (target.kind === "constant" && target.expression === null)
    return { message: `an alias must lead to a global, not to ${clip(String(target))}` };
  if (isElsewhere) {
    const fits = target instanceof GlobalValue && target.linkage === linkage;
    return {
      word: linkage,
      message: `an alias can be ${linkage} only if its target is`,
      acceptedBy: fits ? since(16) : undefined,
    };
  }
  const parts = new Set<Value | null>([target]);
  for (const part of parts) {
    if (part?.kind === "constant") for (const { value } of part.operands) parts.add(value);
    if (!(part instanceof GlobalValue) || part.state !== "attached") continue;
    if (part.kind === "alias" && REPLACEABLE_LINKAGES.includes(part.linkage))
      return { message: `an alias cannot lead to ${describe(part)}, an alias that is ${part.linkage}` };
    if (isUndefinedHere(part))
      return { message: `an alias must lead to a definition, and ${describe(part)} is defined elsewhere` };
  }
  return null;
}

function problemOfResolver(target: Value): Problem | null {
  let resolver: Value | null = target;
  for (
    const seen = new Set<Value | null>();
    (resolver?.kind === "alias" || (resolver?.kind === "constant" && resolver.expression !== null)) &&
    !seen.has(resolver);
  ) {
    seen.add(resolver);
    resolver = resolver.operand(0);
  }
  if (resolver?.state !== "attached" || resolver.type === UNKNOWN) return null;
  if (resolver.kind !== "function")
    return { message: `the resolver of an ifunc must be a function, not ${describe(resolver)}` };
  if (isUndefinedHere(resolver))
    return { message: `the resolver ${describe(resolver)} must be defined in this module` };
  const result = resolver.valueType.memberAt(0);
  return result.kind === "pointer" || result === UNKNOWN
    ? null
    : { message: `the resolver ${describe(resolver)} must return a pointer`, acceptedBy: until(15) };
}

function isUndefinedHere(global: GlobalValue): boolean {
  const isDeclared =
    global.kind === "function"
      ? global.isDeclaration
      : global.kind === "variable" && global.operands.length === 0 && global.end > global.start;
  return isDeclared || global.linkage === "available_externally";
}
