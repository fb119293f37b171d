import { describe } from "../../ir/describe";
import { GlobalValue, type GlobalVariable } from "../../ir/global";
import { hasReservedName } from "../../ir/intrinsics";
import { I32 } from "../../ir/type";
import type { Value } from "../../ir/value";
import { until } from "../../source/releases";
import type { Problem } from "../problem";

/** For the `llvm.*` lists that LLVM gives a meaning. */
export function problemOfSpecialVariable(variable: GlobalVariable): Problem | null {
  const name = hasReservedName(variable) ? variable.name.raw : "";
  const isUsedList = name === "llvm.used" || name === "llvm.compiler.used";
  if (!isUsedList && name !== "llvm.global_ctors" && name !== "llvm.global_dtors") return null;
  if (!variable.isDeclaration && variable.linkage !== "appending") return { message: `${variable} must be appending` };
  if (variable.isUsed) return { message: `nothing may use ${variable}`, acceptedBy: until(16) };
  if (variable.valueType.kind !== "array") return null;
  return isUsedList ? problemOfUsedList(variable) : problemOfConstructors(variable);
}

function problemOfUsedList(list: GlobalVariable): Problem | null {
  const members = list.operand(0);
  if (list.valueType.memberAt(0).kind !== "pointer") return { message: `${list} must be an array of pointers` };
  if (members?.kind !== "constant" || members.type.kind === "unknown") return null;
  if (members.form !== "aggregate")
    return { message: `${list} must list globals`, help: "leave it out if there are none" };
  const wrong = members.operands
    .map(({ value }) => withoutCasts(value))
    .find((member) => member !== null && !isListable(member));
  return wrong
    ? { message: `${list} can list only named variables, functions and aliases, not ${describe(wrong)}` }
    : null;
}

function isListable(member: Value): boolean {
  return member instanceof GlobalValue
    ? member.kind !== "ifunc" && member.name.number < 0
    : member.type.kind === "unknown";
}

function withoutCasts(value: Value | null): Value | null {
  return value?.kind === "constant" && value.expression?.opcode === "addrspacecast"
    ? withoutCasts(value.operand(0))
    : value;
}

function problemOfConstructors(list: GlobalVariable): Problem | null {
  const { module, valueType } = list;
  const entry = valueType.memberAt(0);
  const code = module.types.pointer(module.programAddressSpace);
  const [priority, fn, data] = entry.members ?? [];
  const isCode =
    fn === code || (fn?.kind === "pointer" && module.dataLayout === null && module.programAddressSpace !== 0);
  if (module.isInDoubt(entry) || (entry.members?.length === 3 && priority === I32 && isCode && data.kind === "pointer"))
    return null;
  return {
    message: `each entry of ${list} must be { i32, ${code}, ptr }`,
    help: "they are the priority, the function, and a global or null",
  };
}
