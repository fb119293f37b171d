// Whether text that does not start as a module is still meant as one.

import { readHeader } from "../logs/header";
import { kindOfLine, type LineKind } from "../logs/line-kinds";
import { headOf } from "./recognize";

/** Whether text with a slip in its first line is still IR: at least half of its lines are, and it is no dump, MIR or list of checks. */
export function isMostlyIr(head: Uint8Array): boolean {
  const lines = headOf(head).split("\n");
  if (lines.some((line) => /^(?:---|[#{[]|[A-Z][-A-Z\d]+:)/.test(line) || readHeader(line) !== null)) return false;
  const kinds = lines.map(kindOfLine);
  const count = (...wanted: LineKind[]): number => kinds.filter((kind) => wanted.includes(kind)).length;
  return count("define", "entity", "instruction") >= Math.max(1, count("other"));
}

/** Whether some line starts as a declaration or definition of IR does, whatever is wrong with it. */
export function namesValue(head: Uint8Array): boolean {
  return /^(?:[a-z][^\n;@]{0,200}@[-\w.$"]+\(|[ \t]*[@%][-\w.$"]+ )/m.test(headOf(head));
}
