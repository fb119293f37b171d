import { Argument } from "../../ir/argument";
import { IrFunction } from "../../ir/global";
import { UNKNOWN } from "../../ir/type";
import type { Writable } from "../../ir/writable";
import { Token } from "../lexer/token";
import type { Parser } from "./parser";

/**
 * At the body of a `define` that failed at `start`: makes a function whose types are all unknown,
 * so that the faults in the body are found too. Null if the names in the header cannot be made out.
 */
export function salvageFunction(p: Parser, start: number): IrFunction | null {
  const resumeAt = p.start;
  const lineEnd = p.endOfLine(start);
  p.seek(start);
  while (p.start < lineEnd && !p.at(Token.Global)) p.next();
  const fn = new IrFunction(p.module, UNKNOWN, p.name, p.source, start, p.start);
  const hasNames = p.accept(Token.Global) && salvageArguments(p, fn, lineEnd);
  // The rest of the line may have been the start of the entry block.
  for (; p.start < lineEnd; p.next())
    if (p.word.operation !== null || p.at(Token.Label) || p.at(Token.Invalid)) fn.flowKnowledge = "unknown";
  p.seek(resumeAt);
  return hasNames && !p.at(Token.CloseBrace) ? fn : null;
}

/** False if a parameter has no name, because the numbers in the body then depend on how many there are. */
function salvageArguments(p: Parser, fn: Writable<IrFunction>, lineEnd: number): boolean {
  const parameters: Argument[] = [];
  let previous = Token.OpenParen;
  let depth = 1;
  if (!p.accept(Token.OpenParen)) return false;
  for (; depth > 0 && p.start < lineEnd; p.next()) {
    const { token } = p;
    const isAtStart = previous === Token.OpenParen || previous === Token.Comma;
    const endsParameter = depth === 1 && (token === Token.Comma || token === Token.CloseParen);
    const isEmpty = previous === Token.Ellipsis || previous === Token.OpenParen;
    if (endsParameter && !isEmpty && parameters.at(-1)?.end !== p.previousEnd) return false;
    if (token === Token.Local && depth === 1 && !isAtStart && p.name.type === null) {
      parameters.push(new Argument(fn, parameters.length, UNKNOWN, p.name, p.start, p.start, p.end));
    }
    depth += Number(token === Token.OpenParen) - Number(token === Token.CloseParen);
    previous = token;
  }
  fn.arguments = parameters;
  return depth === 0 && new Set(parameters.map(({ name }) => name)).size === parameters.length;
}
