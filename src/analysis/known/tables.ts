// What the globals that never change hold.

import { Constant } from "../../ir/constant";
import { GlobalVariable } from "../../ir/global";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { wordsOf } from "../../source/wording";
import type { Layout } from "../layout";

/** With any other linkage, the linker may choose another definition. */
const FINAL_LINKAGES = wordsOf("external internal private linkonce_odr weak_odr");

/** Whether the program has this definition of a variable, whatever it is linked with. */
export function isFinal(variable: GlobalVariable): boolean {
  return !variable.isDeclaration && FINAL_LINKAGES.includes(variable.linkage);
}

/** Null unless the value is a global that always holds its initializer. */
export function contentsOf(table: Value | null): Value | null {
  const isTable = table instanceof GlobalVariable && table.isConstant && !table.isExternallyInitialized;
  return isTable && isFinal(table) ? table.operand(0) : null;
}

/** The part of a constant that starts at an offset and has that very type, if there is one. */
export function elementAt(contents: Value | null, offset: number, type: Type, layout: Layout): Value | null {
  let [part, rest] = [contents, offset];
  while (part !== null && (rest !== 0 || part.type !== type)) {
    const outer = part.type;
    if (!(part instanceof Constant) || (outer.kind !== "array" && outer.kind !== "struct")) return null;
    const stride = layout.allocationSize(outer.memberAt(0));
    const index = outer.kind === "array" ? Math.floor(rest / stride) : layout.fieldAt(outer, rest);
    rest -= outer.kind === "array" ? index * stride : layout.fieldOffset(outer, index);
    part = part.elementAt(index);
  }
  return part;
}

/** The bytes of a constant that is an array of them, one character each. */
export function bytesOf(contents: Value | null): string | null {
  return contents instanceof Constant && contents.form === "bytes" ? contents.literal : null;
}
