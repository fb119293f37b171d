import type { Constant } from "../../ir/constant";
import { UNKNOWN } from "../../ir/type";
import type { Fault } from "../../source/fault";
import { BAD_REFERENCE, meaningOf, NULL_OPERAND } from "../lexer/marks";
import { Token } from "../lexer/token";
import type { Parser } from "./parser";

/** What LLVM prints in place of a broken operand. An instruction's dropped operands are reported once. */
export function parseBadReference(p: Parser): Constant {
  const isNull = meaningOf(p.text()) === NULL_OPERAND;
  if (!isNull || p.lastNullOperand < p.statementStart) p.faults.push(faultOfMark(p));
  if (isNull) p.lastNullOperand = p.start;
  p.next();
  return p.module.constants.poison(UNKNOWN);
}

/** LLVM prints a broken instruction in forms that it cannot read, so its mark explains a slip. Moves the parser. */
export function danglingMark(p: Parser, start: number, end: number): Fault | null {
  for (p.seek(start); p.start < end; p.next()) if (p.at(Token.BadReference)) return faultOfMark(p);
  return null;
}

/** A debug record prints a null operand as `(null)`. False, with nothing read, if that does not come next. */
export function acceptNullInRecord(p: Parser): boolean {
  const end = p.start + NULL_IN_RECORD.length;
  if (p.token !== Token.OpenParen || !p.source.includes(NULL_IN_RECORD, p.start, end)) return false;
  p.faults.push({ ...NULL_OPERAND, span: p.span(p.start, end) });
  p.seek(end);
  return true;
}

const NULL_IN_RECORD = "(null)";

function faultOfMark(p: Parser): Fault {
  const meaning = meaningOf(p.text()) ?? BAD_REFERENCE;
  const span = p.span(p.start, p.end);
  const next = meaning === BAD_REFERENCE ? p.peek() : null;
  if (next !== Token.Equals && next !== Token.Colon) return { ...meaning, span };
  const message = `this ${next === Token.Equals ? "instruction" : "block"} was printed while it was in no function`;
  return { rule: meaning.rule, span, message, help: "a pass detached it, or made it and never inserted it" };
}
