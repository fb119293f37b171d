import type { Module } from "../ir/module";
import { type PointerLayout, pointerIn } from "../text/lexer/data-layout";

/** Null if the layout is left to the target, or to the rest of a fragment. */
export function pointerLayout({ dataLayout, triple, isIncomplete }: Module, space: number): PointerLayout | null {
  return dataLayout || (triple === "" && !isIncomplete) ? pointerIn(dataLayout ?? "", space) : null;
}
