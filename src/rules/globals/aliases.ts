import { describe } from "../../ir/describe";
import { type GlobalAlias, GlobalValue } from "../../ir/global";
import type { Linkage } from "../../ir/keywords";
import { UNKNOWN, VOID } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Value } from "../../ir/value";
import { since, until } from "../../source/releases";
import { clip } from "../../source/wording";
import { type Context, perRun } from "../context";

const FORBIDDEN_LINKAGES: readonly Linkage[] = ["extern_weak", "common", "appending"];
/** The linker may put another definition in the place of these. */
const REPLACEABLE_LINKAGES: readonly Linkage[] = ["weak", "linkonce"];

/** For an alias or an ifunc. A cycle is left to `self-reference`. */
export function checkAlias(alias: GlobalAlias, context: Context): void {
  const { kind, linkage, type } = alias;
  const target = alias.operand(0);
  const isElsewhere = linkage === "available_externally";
  if (FORBIDDEN_LINKAGES.includes(linkage) || (isElsewhere && kind === "ifunc"))
    context.report("alias-linkage", alias, `an ${kind} cannot be ${linkage}`, { word: linkage });
  if (target === null || type === UNKNOWN || target.type === UNKNOWN || target.state === "pending") return;
  if (type.kind !== "pointer")
    context.report("alias-type", alias, `the target of an ${kind} must be a pointer, not ${spell(type)}`);
  if (alias.valueType === VOID)
    context.report("void-alias", alias, `an ${kind} cannot stand for void`, { word: "void" });
  if (kind === "ifunc" && isOffset(target))
    context.report("offset-resolver", alias, "the resolver of an ifunc must be a function, not an address inside one", {
      acceptedBy: until(15),
    });
  if (kind === "ifunc") checkResolver(alias, endOfChain(target, context), context);
  else if (target.kind === "constant" && target.expression === null)
    context.report("alias-target", alias, `an alias must lead to a global, not to ${clip(String(target))}`);
  else if (!isElsewhere) checkTargets(alias, target, context);
  else
    context.report("external-alias", alias, `an alias can be ${linkage} only if its target is`, {
      word: linkage,
      acceptedBy: target instanceof GlobalValue && target.linkage === linkage ? since(16) : 0,
    });
}

function checkTargets(alias: GlobalAlias, target: Value, context: Context): void {
  const parts = new Set<Value | null>([target]);
  for (const part of parts) {
    if (part?.kind === "constant") for (const { value } of part.operands) parts.add(value);
    if (!(part instanceof GlobalValue) || part.state !== "attached") continue;
    if (part.kind === "alias" && REPLACEABLE_LINKAGES.includes(part.linkage))
      context.report(
        "replaceable-target",
        alias,
        `an alias cannot lead to ${describe(part)}, an alias that is ${part.linkage}`,
      );
    if (isUndefinedHere(part))
      context.report(
        "declared-target",
        alias,
        `an alias must lead to a definition, and ${describe(part)} is defined elsewhere`,
      );
  }
}

function isOffset(target: Value): boolean {
  if (target.kind !== "constant" || target.expression?.opcode !== "getelementptr") return false;
  return target.operands
    .slice(1)
    .some(({ value }) => value?.kind === "constant" && value.form === "integer" && !value.isZero);
}

const chainEnds = perRun(() => new Map<Value | null, Value | null>());

/** Follows aliases and expressions, each once however many ifuncs lead to it. A cycle ends where it closes. */
function endOfChain(start: Value, context: Context): Value | null {
  const ends = chainEnds(context);
  const path: Value[] = [];
  let link: Value | null = start;
  for (
    ;
    !ends.has(link) && (link?.kind === "alias" || (link?.kind === "constant" && link.expression !== null));
    link = link.operand(0)
  ) {
    ends.set(link, link);
    path.push(link);
  }
  const end = ends.has(link) ? (ends.get(link) ?? null) : link;
  for (const passed of path) ends.set(passed, end);
  return end;
}

function checkResolver(ifunc: GlobalAlias, resolver: Value | null, context: Context): void {
  if (resolver?.state !== "attached" || resolver.type === UNKNOWN) return;
  const name = describe(resolver);
  if (resolver.kind !== "function") {
    context.report("resolver-kind", ifunc, `the resolver of an ifunc must be a function, not ${name}`);
    return;
  }
  const result = resolver.valueType.memberAt(0);
  if (isUndefinedHere(resolver))
    context.report("declared-resolver", ifunc, `the resolver ${name} must be defined in this module`);
  if (result.kind !== "pointer" && result !== UNKNOWN)
    context.report("resolver-result", ifunc, `the resolver ${name} must return a pointer`, { acceptedBy: until(15) });
}

function isUndefinedHere(global: GlobalValue): boolean {
  const isDeclared =
    global.kind === "function"
      ? global.isDeclaration
      : global.kind === "variable" && global.operands.length === 0 && global.end > global.start;
  return isDeclared || global.linkage === "available_externally";
}
