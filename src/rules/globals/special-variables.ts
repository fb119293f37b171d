// The `llvm.*` lists that LLVM gives a meaning.
import { objectOf } from "../../analysis/pointers";
import { describe } from "../../ir/describe";
import { GlobalValue, type GlobalVariable } from "../../ir/global";
import { I32 } from "../../ir/type";
import type { Value } from "../../ir/value";
import { until } from "../../source/releases";
import type { Context } from "../context";

export function checkSpecialVariable(variable: GlobalVariable, context: Context): void {
  const name = variable.name.raw;
  const isUsedList = name === "llvm.used" || name === "llvm.compiler.used";
  if (!isUsedList && name !== "llvm.global_ctors" && name !== "llvm.global_dtors") return;
  if (!variable.isDeclaration && variable.linkage !== "appending")
    context.report("list-linkage", variable, `${variable} must be appending`);
  if (variable.isUsed)
    context.report("list-in-use", variable, `nothing may use ${variable}`, { acceptedBy: until(16) });
  if (variable.valueType.kind === "array") (isUsedList ? checkUsedList : checkConstructors)(variable, context);
}

function checkUsedList(list: GlobalVariable, context: Context): void {
  const members = list.operand(0);
  if (list.valueType.memberAt(0).kind !== "pointer")
    context.report("used-list-type", list, `${list} must be an array of pointers`);
  if (members?.kind !== "constant" || members.type.kind === "unknown") return;
  if (members.form !== "aggregate")
    context.report("empty-used-list", list, `${list} must list globals`, { help: "leave it out if there are none" });
  for (const { value } of members.operands) {
    const member = objectOf(value, () => false);
    if (member !== null && !isListable(member))
      context.report(
        "used-list-member",
        list,
        `${list} can list only named variables, functions and aliases, not ${describe(member)}`,
      );
  }
}

function isListable(member: Value): boolean {
  return member instanceof GlobalValue
    ? member.kind !== "ifunc" && member.name.number < 0
    : member.type.kind === "unknown";
}

function checkConstructors(list: GlobalVariable, context: Context): void {
  const { module, valueType } = list;
  const entry = valueType.memberAt(0);
  const code = module.types.pointer(module.programAddressSpace);
  const [priority, fn, data] = entry.members ?? [];
  const isCode =
    fn === code || (fn?.kind === "pointer" && module.dataLayout === null && module.programAddressSpace !== 0);
  if (module.isInDoubt(entry) || (entry.members?.length === 3 && priority === I32 && isCode && data.kind === "pointer"))
    return;
  context.report("constructor-entry", list, `each entry of ${list} must be { i32, ${code}, ptr }`, {
    help: "they are the priority, the function, and a global or null",
  });
}
