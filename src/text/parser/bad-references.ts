import type { Constant } from "../../ir/constant";
import type { Fault } from "../../ir/fault";
import type { Type } from "../../ir/type";
import { Token } from "../token";
import type { Parser } from "./parser";

/** What LLVM prints in place of a broken operand. An instruction's dropped operands are reported once. */
export function parseBadReference(p: Parser, type: Type): Constant {
  const fault = faultOfMark(p);
  const last = p.faults.at(-1);
  const isRepeat = fault.message === NULL_OPERAND && last?.message === NULL_OPERAND;
  if (!isRepeat || last.span.start < p.statementStart) p.faults.push(fault);
  p.next();
  return p.module.constants.poison(type);
}

/** LLVM prints a broken instruction in forms that it cannot read, so its mark explains a failure. Moves the parser. */
export function danglingMark(p: Parser, start: number, end: number): Fault | null {
  for (p.seek(start); p.start < end; p.next()) if (p.at(Token.BadReference)) return faultOfMark(p);
  return null;
}

const NULL_OPERAND = "this operand is null";

function faultOfMark(p: Parser): Fault {
  const place = { rule: "dangling-use", span: p.span(p.start, p.end) };
  if (p.text() !== "<badref>") {
    const help = "a pass called dropAllReferences on this user and then kept it";
    return { ...place, message: NULL_OPERAND, label: "its reference was dropped", help };
  }
  const next = p.peek();
  if (next === Token.Equals || next === Token.Colon) {
    const message = `this ${next === Token.Equals ? "instruction" : "block"} was printed while it was in no function`;
    return { ...place, message, help: "a pass detached it, or made it and never inserted it" };
  }
  return {
    ...place,
    message: "this operand is a value that is no longer in any function",
    label: "its definition was erased or detached",
    help: "a pass removed the definition without first replacing its uses",
  };
}
