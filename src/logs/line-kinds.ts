import { lexerOf } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";
import { OTHER_WORD, Role, type Word } from "../text/lexer/words";
import { atType } from "../text/parser/types";

/**
 * What a line of a report is, taken alone. An `entity` is anything at the top level of a module but a `define`.
 * An `operand` is a type and a value, as the verifier prints them. `rest` is other words of IR, as on a wrapped line.
 */
export type LineKind = (typeof LINE_KINDS)[number];

// biome-ignore format: a list
export const LINE_KINDS = ["blank", "comment", "fence", "gap", "define", "entity", "label", "instruction", "close", "operand", "rest", "other"] as const;

const EXAMINED_LENGTH = 600;
/** What a reporter writes in place of lines that are left out. */
const GAP = /^(?:; *)?[[(<]?(?:\.\.+|\u2026|snip\b|etc\.)/i;
/** Stack frames and sentences are most of a log, and need no lexer. */
const PLAINLY_OTHER = /^(?:#?\d+\.?\s|[A-Z][a-zA-Z]* [a-zA-Z])/;
const NAMES: readonly Token[] = [Token.Global, Token.Comdat, Token.MetadataId, Token.MetadataName];
const LAST_OF_OPERAND: readonly Token[] = [Token.Local, Token.Global, Token.BadReference];

export function kindOfLine(text: string): LineKind {
  const start = text.trimStart().slice(0, EXAMINED_LENGTH);
  if (start === "") return "blank";
  if (start.startsWith("```") || start.startsWith("~~~")) return "fence";
  if (GAP.test(start)) return "gap";
  if (start.startsWith(";")) return "comment";
  if (/^<0x[\da-f]+> = /.test(start)) return "entity";
  return PLAINLY_OTHER.test(start) ? "other" : kindOfTokens(start, text.length > EXAMINED_LENGTH);
}

function kindOfTokens(text: string, isClipped: boolean): LineKind {
  const lexer = lexerOf(text);
  const startsWithType = atType(lexer);
  const [tokens, words]: [Token[], Word[]] = [[], []];
  for (; lexer.token !== Token.End; lexer.next()) {
    tokens.push(lexer.token);
    words.push(lexer.word);
  }
  const [first, second] = tokens;
  const isForeign = (token: Token, at: number): boolean => token === Token.Invalid || words[at] === OTHER_WORD;
  const foreignAt = tokens.slice(0, isClipped ? -1 : undefined).findIndex(isForeign);
  if (second === Token.Equals && (first === Token.Local || first === Token.BadReference))
    return words[2]?.text === "type"
      ? "entity"
      : foreignAt === 2 && words[3]?.role !== Role.Type
        ? "other"
        : "instruction";
  // Machine IR has registers such as `$eax = …`.
  if (second === Token.Equals && NAMES.includes(first))
    return first !== Token.Comdat || words[2]?.text === "comdat" ? "entity" : "other";
  if (words[0]?.role === Role.TopLevel) {
    const isMeant = foreignAt < 0 || tokens.slice(0, 4).includes(Token.Equals) || /@\S+\(/.test(text);
    return !isMeant ? "other" : words[0].text === "define" ? "define" : "entity";
  }
  if (/^target (?:triple|datalayout) /.test(text)) return "entity";
  if (first === Token.Record && second === Token.OpenParen) return "instruction";
  // A newer LLVM may have words that irlint lacks, but a sentence soon has one.
  if (words[0]?.role === Role.Opcode && (foreignAt < 0 || foreignAt > 2)) return "instruction";
  if (first === Token.Label && (second === undefined || words[1].role === Role.Opcode || tokens[2] === Token.Equals))
    return "label";
  if (first === Token.CloseBrace && second === undefined) return "close";
  if (foreignAt >= 0 || first === Token.Label) return "other";
  const isOperand = startsWithType && second !== undefined && second !== Token.Comma;
  return isOperand && LAST_OF_OPERAND.includes(tokens[tokens.length - 1]) ? "operand" : "rest";
}

/** Whether a line of IR stops where no statement can, so that the next line goes on with it. */
export function isUnfinished(text: string): boolean {
  const lexer = lexerOf(text);
  let [depth, token, word] = [0, Token.End, OTHER_WORD];
  for (; lexer.token !== Token.End; lexer.next()) {
    ({ token, word } = lexer);
    if (token === Token.OpenParen || token === Token.OpenBracket) depth++;
    if (token === Token.CloseParen || token === Token.CloseBracket) depth--;
  }
  const needsMore = (word.role === Role.Opcode && word.text !== "unreachable") || word.flagBits !== 0;
  return (
    depth > 0 || token === Token.Comma || token === Token.Equals || needsMore || ["to", "unwind"].includes(word.text)
  );
}
