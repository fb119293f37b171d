import type { LoggedFailure } from "../logs/failures";
import type { Lines } from "../logs/lines";
import { clip, onOneLine } from "../source/wording";
import { lexerOf, piecesOf } from "../text/lexer/pieces";
import { depthChange, Token } from "../text/lexer/token";

const MESSAGE = "Call parameter type does not match function signature";
const MAX_LINE_LENGTH = 4000;
/** The verifier prints the argument, and then the parameter's type and the call on one line. */
const TYPE_AND_CALL = /^(.{1,400}?) ((?:%(?:"[^"]*"|\S+) = )?(?:(?:must|no)?tail )?(?:call|invoke) .*)/;
const CALLEE = /([@%](?:"[^"]*"|[-\w$.]+))\(/;

/** The verifier's message about an argument of the wrong type, made into a failure of the call. Null for any other. */
export function wrongArgument(lines: Lines, failure: LoggedFailure): LoggedFailure | null {
  if (!failure.message.includes(MESSAGE)) return null;
  const [first, second] = [1, 2, 3, 4].map((step) => failure.index + step).filter((at) => lines.kind(at) !== "blank");
  const wordsAt = (index: number): string => onOneLine(lines.text(index).slice(0, MAX_LINE_LENGTH)).trim();
  const [, wanted, call] = TYPE_AND_CALL.exec(wordsAt(second)) ?? [];
  const callee = CALLEE.exec(call ?? "");
  if (callee === null) return null;
  const shown = wordsAt(first);
  // An instruction is printed with no type before it, so that has to come from the call.
  const [name, equals] = piecesOf(shown);
  const given = equals?.token === Token.Equals ? argumentNamed(name.text, call.slice(callee.index)) : shown;
  const problem = `passes ${clip(given)} to ${clip(callee[1])}, whose parameter has type ${clip(wanted)}`;
  return {
    ...failure,
    complaint: { rule: "type-mismatch", problem, shows: ["the parameter's type, and then the call"] },
    printed: [{ text: call, kind: "instruction", index: second, isCut: false }],
  };
}

/** Such as `i32 %n`, from the text of a call from its callee on. */
function argumentNamed(name: string, call: string): string {
  let [depth, start] = [0, 0];
  for (const lexer = lexerOf(call); lexer.token !== Token.End; lexer.next()) {
    if (depth === 1 && lexer.text() === name) return lexer.source.text(start, lexer.end).trim();
    if (depth === 0 || (depth === 1 && lexer.token === Token.Comma)) start = lexer.end;
    depth += depthChange(lexer.token);
  }
  return name;
}
