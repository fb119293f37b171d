import { Argument } from "../../ir/argument";
import { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import { Metadata } from "../../ir/metadata";
import { type Type, UNKNOWN } from "../../ir/type";
import { Use } from "../../ir/use";
import type { User, Value } from "../../ir/value";
import type { Writable } from "../../ir/writable";
import { Expected } from "../advice/broken-lines";
import { Token } from "../lexer/token";
import { parseBadReference } from "./bad-references";
import { parseConstant } from "./constants";
import type { Parser } from "./parser";
import { parseValueType } from "./types";

/** A local, a global or a constant. */
export function parseValue(p: Parser, type: Type): Value {
  const { scope } = p;
  if (p.token !== Token.Local || scope === null) return parseConstant(p, type);
  const value = scope.use(p.name, type, p.start, p.end);
  p.next();
  return value;
}

/** The use is not linked yet: LLVM links operands in its own order, not the text's. */
export function parseOperand(p: Parser, user: User, type: Type): Use {
  const { start } = p;
  return new Use(user, parseValue(p, type), start, p.previousEnd);
}

/** type value */
export function parseTypedOperand(p: Parser, user: User): Use {
  return parseOperand(p, user, parseOperandType(p));
}

/** The type before a value. LLVM prints none before `<null operand!>`. */
export function parseOperandType(p: Parser): Type {
  return p.token === Token.BadReference ? UNKNOWN : parseValueType(p);
}

/** 'label' local */
export function parseEdge(p: Parser, user: User): Use {
  if (p.token !== Token.BadReference) p.expectWord("label");
  const { start } = p;
  return new Use(user, parseBlockName(p), start, p.previousEnd);
}

/** Null, with a fault reported now or at the end of the body, if the name is not a block's. */
export function parseBlockName(p: Parser): Block | null {
  const { scope } = p;
  if (p.token === Token.BadReference) {
    parseBadReference(p);
    scope?.loseEdges();
    return null;
  }
  if (p.token !== Token.Local || scope === null) return p.fail(Expected.blockName);
  const block = scope.useBlock(p.name, p.start, p.end);
  p.next();
  return block;
}

/** Gives a user its operands, which are in LLVM's order, and numbers them. */
export function setOperands(user: Writable<User>, operands: Writable<Use>[]): void {
  for (let index = 1; index < operands.length; index++) operands[index].index = index;
  user.operands = operands;
}

/** Pushes `operands[from..to)` on their values' lists. */
export function linkOperands(p: Parser, operands: readonly Use[], from: number, to: number): void {
  for (let index = from; index < to; index++) {
    const use = operands[index];
    const { value } = use;
    if (value instanceof Instruction || value instanceof Block || value instanceof Argument) use.link(value);
    else if (value instanceof Metadata) linkOperands(p, value.operands, 0, value.operands.length);
    else if (value?.hasUseList) {
      use.link(value);
      p.scope?.outerUses.push(use);
    }
  }
}
