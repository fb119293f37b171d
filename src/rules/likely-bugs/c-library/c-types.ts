// Which types of IR can stand for a type of C, by the letters of ir/c-library.ts.

import { layoutsOf } from "../../../analysis/layout";
import type { Module } from "../../../ir/module";
import type { Type } from "../../../ir/type";
import { hasShortLong } from "../../../text/strings/triple";

/** The widths in bits that an integer type of C may have on the module's target. */
export function widthsOf(letter: string, module: Module): number[] {
  if (letter === "q") return [64];
  if (letter === "i" || letter === "c" || (letter === "l" && hasShortLong(module.triple))) return [32];
  return layoutsOf(module).map((layout) => layout.pointer(0).index);
}

export function isPointerLetter(letter: string): boolean {
  return "prwsFS".includes(letter);
}

/** Whether a value of this type travels as a pointer does. Some front ends keep addresses in integers. */
export function isAddress(type: Type, module: Module): boolean {
  return type.kind === "pointer" || (type.kind === "integer" && widthsOf("z", module).includes(type.bits));
}

/** The type that a front end should write. */
export function spellLetter(letter: string, module: Module): string {
  if (isPointerLetter(letter)) return "ptr";
  return { v: "void", f: "float", d: "double" }[letter] ?? `i${widthsOf(letter, module)[0]}`;
}
