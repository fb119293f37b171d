import { since } from "../../source/releases";
import { clip, listOf, nearestWord } from "../../source/wording";
import { Token } from "../lexer/token";
import { OTHER_WORD, RESTRICTED_WORDS } from "../lexer/words";
import { skipGroup } from "../parser/modifiers";
import type { Parser } from "../parser/parser";

export const NEXT_HELP = "if it is from a newer LLVM or a fork, pass --llvm next";
const MAX_OFFERED = 6;

/** Reports the word that the parser is at. `what` may stand here, as in "a flag of add", and `known` lists those. */
export function reportWord(p: Parser, what: string, known: Iterable<string>): void {
  // A newer LLVM may also take an old word in a new place.
  if (p.module.dialect.allowsUnknown) return;
  const text = p.text();
  const words = [...known];
  const near = p.globals.maySuggest() ? nearestWord(text, words) : null;
  const offer = words.length > 0 && words.length <= MAX_OFFERED ? `LLVM takes ${listOf(words)} here` : null;
  const isUnknown = p.word === OTHER_WORD;
  const help = [near === null ? offer : `did you mean '${near}'?`, isUnknown && NEXT_HELP]
    .filter(Boolean)
    .join(near === null ? "; " : " Or, ");
  p.report({
    rule: "unknown-word",
    check: "unknown-keyword",
    message: `'${clip(text)}' is not ${what}`,
    span: p.span(p.start, p.end),
    ...(help !== "" && { help }),
  });
}

/** word group?; reports the word, and goes on as if it were not there. */
export function skipWord(p: Parser, what: string, known: Iterable<string>): void {
  reportWord(p, what, known);
  p.skippedStart = p.start;
  p.next();
  if (p.token === Token.OpenParen) skipGroup(p);
}

/** Has the lexer note the words that only some releases know. */
export function watchWords(p: Parser): void {
  p.restrictedWordEnds = new Int32Array(RESTRICTED_WORDS.length);
}

export function reportRestrictedWords(p: Parser): void {
  const ends = p.restrictedWordEnds;
  for (let index = 0; ends !== null && index < ends.length; index++) {
    const end = ends[index];
    const { text, acceptedBy } = RESTRICTED_WORDS[index];
    if (end > 0) p.restrict(acceptedBy, end - text.length, `'${text}'`, end);
  }
  if (p.blockCommentStart >= 0) p.restrict(since(20), p.blockCommentStart, "a /* comment */", p.blockCommentStart + 2);
}
