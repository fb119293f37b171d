import { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import { IrFunction } from "../../ir/global";
import type { Value } from "../../ir/value";
import { since, until } from "../../source/releases";
import type { Span } from "../../source/source";
import { plural } from "../../source/wording";
import { Token } from "../lexer/token";
import { isResolvedLast } from "./forward";
import { parseValue } from "./operands";
import type { Parser } from "./parser";
import { parseValueType } from "./types";

/** 'uselistorder' type value ',' indices | 'uselistorder_bb' global ',' local ',' indices */
export function parseDirective(p: Parser): void {
  const { start } = p;
  const isForBlock = p.word.text === "uselistorder_bb";
  p.next();
  const value = isForBlock ? parseBlockOfFunction(p) : parseValue(p, parseValueType(p));
  const indices: number[] = [];
  p.expect(Token.Comma);
  p.expect(Token.OpenBrace);
  if (p.token !== Token.CloseBrace) {
    do indices.push(p.expectNumber("an index"));
    while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseBrace, "',' or '}'");
  const span = p.span(start, p.previousEnd);
  if (p.scope === null) p.module.directives.push(span);
  const problem = problemWithIndices(indices);
  if (problem !== null)
    p.faults.push({ rule: "use-list", check: "directive-indices", message: `this directive ${problem}`, span });
  else if (value?.hasUseList) applyDirective(p, value, indices, span);
}

function parseBlockOfFunction(p: Parser): Block | null {
  const { start, name: functionName } = p;
  p.expect(Token.Global, "a function");
  p.expect(Token.Comma);
  const { name } = p;
  p.expect(Token.Local, "a block");
  p.spansBodies = true;
  const fn = functionName.global;
  const block = fn instanceof IrFunction && name.number < 0 ? fn.locals.find(name) : null;
  if (block instanceof Block) return block;
  const message = `no function above is @${functionName.text} and has a block named %${name.text}`;
  p.faults.push({ rule: "use-list", check: "directive-block", message, span: p.span(start, p.previousEnd) });
  return null;
}

/** LLVM's test of a permutation is only this strict, so `{ 1, 1, 1 }` passes. */
function problemWithIndices(indices: readonly number[]): string | null {
  if (indices.length < 2) return "needs at least two indices";
  const drift = indices.reduce((sum, index, position) => sum + index - position, 0);
  if (drift !== 0 || indices.some((index) => index >= indices.length)) {
    return `must list each index from 0 to ${indices.length - 1} once`;
  }
  return indices.every((index, position) => index === position) ? "does not change the order" : null;
}

function applyDirective(p: Parser, value: Value, indices: readonly number[], span: Span): void {
  const isLocal = value.function !== null;
  p.spansBodies ||= !isLocal || (value instanceof Block && p.globals.addresses.of(value.parent).length > 0);
  const all = value.uses().filter((use) => !isResolvedLast(use));
  const edges = all.filter(({ user }) => user.kind !== "constant");
  const skipsAddress = value instanceof Block && edges.length < all.length && edges.length === indices.length;
  const uses = skipsAddress ? edges : all;
  if (uses.length === indices.length) {
    if (skipsAddress) p.restrict(since(23), span.start, "a directive that does not count a blockaddress");
    else if (value instanceof Block && edges.length < all.length)
      p.restrict(until(22), span.start, "a directive that counts a blockaddress");
    const ranked = uses.map((use, position) => ({ use, rank: indices[position] }));
    const ordered = new Set(ranked.sort((first, second) => first.rank - second.rank).map(({ use }) => use));
    p.module.editor.reorderUses([...value.uses().filter((use) => !ordered.has(use)), ...ordered]);
  } else if (isLocal ? value.state !== "pending" : !mayCountDifferently(p, value, indices.length, uses.length)) {
    const counts = `${plural(indices.length, "index", "indices")}, but ${describe(value)} has ${plural(uses.length, "use")}`;
    p.faults.push({
      rule: "use-list",
      check: "directive-length",
      message: `this directive has ${counts}`,
      span,
      value: String(value),
    });
  }
}

/** Older versions kept pointer casts as users, and counted a `blockaddress` as a use of its function. */
function mayCountDifferently(p: Parser, value: Value, listed: number, found: number): boolean {
  if ((p.module.hasTypedPointers && found > 0) || p.module.isIncomplete) return true;
  return value instanceof IrFunction && listed - found === p.globals.addresses.of(value).length;
}
