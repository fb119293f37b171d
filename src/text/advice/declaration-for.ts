import { libraryFunctionNamed } from "../../ir/c-library";
import type { GlobalValue } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { clip } from "../../source/wording";

/** The declaration that suits the uses of a global that has none. Null if they do not show its type. */
export function declarationFor(global: GlobalValue): string | null {
  const users = global.users().filter((user) => user instanceof Instruction);
  const [type, ...others] = users.flatMap((user) => (user.callee === global ? (user.callType ?? []) : []));
  const name = clip(String(global));
  if (type?.members) {
    const [result, ...parameters] = type.members;
    // Calls that differ are taken for those of a variadic function, with what they share as its parameters.
    const library = libraryFunctionNamed(global.name.text);
    const fixed = library?.isVariadic ? library.parameters.length : undefined;
    const firstDifference =
      fixed ?? parameters.findIndex((one, at) => others.some((other) => other.memberAt(at + 1) !== one));
    const isVariadic = type.isVariadic || fixed !== undefined || others.some((other) => other !== type);
    const listed = [
      ...(firstDifference < 0 ? parameters : parameters.slice(0, firstDifference)),
      ...(isVariadic ? ["..."] : []),
    ];
    return `declare ${clip(String(result))} ${name}(${clip(listed.join(", "))})`;
  }
  const access = users.find(
    (user) => user.opcode === "load" || (user.opcode === "store" && user.operand(1) === global),
  );
  const held = access?.opcode === "load" ? access.type : access?.operand(0)?.type;
  return held === undefined ? null : `${name} = external global ${clip(String(held))}`;
}
