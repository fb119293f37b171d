// A module that a compiler printed, and that nothing has edited, needs no graph to be printed again.
import type { IrFunction } from "../../ir/global";
import type { Module } from "../../ir/module";
import { Byte } from "../lexer/lexer";
import { verbatim, withoutBlankRuns } from "../lexer/verbatim";

/** Whether a body has the printer's layout: each instruction on a line of its own, labels, numbers with no gaps, and no directive. */
export function hasPrintedLayout(fn: IrFunction): boolean {
  const { bytes } = fn.source;
  let next = 0;
  for (const { name } of fn.arguments) if (name.number >= 0 && name.number !== next++) return false;
  for (let block = fn.first; block !== null; block = block.next) {
    if (block.name.number >= 0 && block.name.number !== next++) return false;
    if (block.previous !== null && bytes[block.end - 1] !== Byte.Colon) return false;
    for (let at = block.first; at !== null; at = at.next) {
      const { name, start } = at;
      if (name !== null && name.number >= 0 && (name.number !== next++ || bytes[start] !== Byte.Percent)) return false;
      if (bytes[start - 3] !== Byte.LineFeed || bytes[start - 2] !== Byte.Space || bytes[start - 1] !== Byte.Space)
        return false;
    }
  }
  return !fn.source.includes("uselistorder", fn.last?.last?.end ?? fn.end, fn.end);
}

/** The module's text without its comments. Parsing it gives the same use order, so it needs no `uselistorder`. */
export function* piecesAsWritten({ source, definitions }: Module): Iterable<string> {
  const cuts = definitions.flatMap((global) => (global.kind === "function" && global.isDefinition ? [global.end] : []));
  let [at, gap] = [0, ""];
  for (const end of [...cuts, source.bytes.length]) {
    const text = withoutBlankRuns(verbatim(source, at, end));
    if (text !== "") yield `${gap}${text}\n`;
    [at, gap] = [end, "\n"];
  }
}
