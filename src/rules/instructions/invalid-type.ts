import { cycles } from "../../analysis/cycles";
import { leastSizeOf, pointerLayout } from "../../analysis/layout";
import type { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Module } from "../../ir/module";
import { endOfName } from "../../ir/name";
import { Form } from "../../ir/opcode";
import { extentOf } from "../../ir/sizes";
import { traitsOf } from "../../ir/target-types";
import { AMX, type Type, UNKNOWN } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import { ALL_RELEASES, since, until } from "../../source/releases";
import type { Context } from "../context";
import type { Rule } from "../rule";

export const invalidType: Rule = {
  name: "invalid-type",
  summary: "A type cannot exist, or has no size where memory needs one.",
  why: "LLVM must know the size of whatever is allocated, loaded, stored or indexed, at the point where it reads that.",
  broken: {
    ir: `%handle = type opaque

define void @f() {
  %slot = alloca %handle
  ret void
}`,
  },
  mended: {
    ir: `%handle = type { ptr }

define void @f() {
  %slot = alloca %handle
  ret void
}`,
  },
  on: {
    forms: [
      [[Form.Load], (load, context) => checkInMemory(load, load.type, context)],
      [[Form.Store], (store, context) => checkInMemory(store, typeOf(store.operands[0]), context)],
      [
        [Form.Alloca, Form.ElementPointer],
        (user, context) => checkInMemory(user, user.elementType ?? UNKNOWN, context),
      ],
    ],
    global(global, context) {
      if (global.kind === "variable") checkVariable(global, context);
      else if (global.kind === "function") checkParameters(global, context);
    },
    module: checkDefinitions,
  },
};

function checkInMemory(user: Instruction, type: Type, context: Context): void {
  if (type.kind === "integer" || type.kind === "pointer") return;
  const { isSized, isScalable, target } = extentOf(type);
  const { opcode, alignment } = user;
  const isGep = opcode === "getelementptr";
  if (!isSized) {
    const help = type.isNamed && type.members === null ? "give the opaque type its fields" : undefined;
    context.report("unsized-type", user, `${opcode} needs a type with a size, and ${spell(type)} has none`, { help });
  }
  const { sized, local } = traitsOf(target, context.module);
  const allowing = opcode === "alloca" ? local : sized;
  if (allowing !== ALL_RELEASES)
    context.report("target-type-in-memory", user, `${opcode} cannot take ${target}`, { acceptedBy: allowing });
  const needed = neededByParser(user, type);
  if (needed !== null && needed.definitionStart > user.function.start)
    context.report("late-type", user, `${spell(needed)} has no size yet, since it is defined further down`, {
      help: "define it above the function",
      acceptedBy: alignment !== null ? until(20) : 0,
    });
  if (isScalable && type.kind === "struct")
    context.report("scalable-struct", user, `${opcode} cannot take a struct of scalable vectors`, {
      acceptedBy: isGep ? 0 : since(17),
    });
  if (type === AMX && opcode === "alloca")
    context.report("amx-slot", user, "alloca cannot take x86_amx", { help: "use the tile intrinsics" });
}

/** The last named struct whose fields LLVM's parser must know when it reads the instruction. */
function neededByParser({ opcode, alignment, operands }: Instruction, type: Type): Type | null {
  // Given an alignment, it computes no size. From LLVM 21 on, it still refuses a value whose own type is opaque so far.
  if (alignment !== null) return opcode !== "alloca" && type.isNamed ? type : null;
  return opcode === "getelementptr" && operands.length === 1 ? null : extentOf(type).lastDefined;
}

function checkDefinitions({ source, types }: Module, context: Context): void {
  const unsized = types.definitions.filter((type) => !extentOf(type).isSized);
  for (const members of cycles(unsized, (type) => [...(type.members ?? [])])) {
    const [first] = members
      .filter(({ isNamed }) => isNamed)
      .sort((one, other) => one.definitionStart - other.definitionStart);
    const span = source.span(first.definitionStart, endOfName(source.bytes, first.definitionStart));
    context.report("recursive-type", span, `${spell(first)} contains itself`, {
      help: "make the inner one a ptr",
      acceptedBy: until(19),
    });
  }
}

function checkParameters(fn: GlobalValue, context: Context): void {
  const members = fn.valueType.members ?? [];
  for (let at = 1; at < members.length; at++) {
    const type = members[at];
    if (!type.isNamed || !type.isDefined || (type.members !== null && type.definitionStart <= fn.start)) continue;
    const message = `${spell(type)} has no fields here, so no parameter can have it`;
    context.report("opaque-parameter", fn, message, {
      help: "define its fields above the function",
      acceptedBy: until(20),
    });
  }
}

function checkVariable(variable: GlobalValue, context: Context): void {
  const { valueType: type } = variable;
  const { isSized, isScalable, lastDefined, target } = extentOf(type);
  const old = { acceptedBy: until(20) };
  if (isScalable || type === AMX || (!isSized && type.kind !== "struct" && type.kind !== "array"))
    context.report("global-type", variable, `a global cannot hold ${spell(type)}`);
  const { global: allowing } = traitsOf(target, context.module);
  if (allowing !== ALL_RELEASES)
    context.report("target-type-in-global", variable, `a global cannot hold ${target}`, {
      acceptedBy: allowing | (target === type ? 0 : until(19)),
    });
  if (type.kind === "array" || type.kind === "struct") checkSize(variable, context);
  if (variable.isDeclaration) return;
  if (!isSized)
    context.report("unsized-initializer", variable, `${spell(type)} has no size, so it has no initializer`, old);
  else if (lastDefined === type && type.definitionStart > variable.start && variable.isWritten && isFiller(variable))
    context.report(
      "late-initializer-type",
      variable,
      `${spell(type)} is defined further down, so it has no initializer yet`,
      old,
    );
}

function checkSize(variable: GlobalValue, context: Context): void {
  const { module, valueType, type } = variable;
  const bits = pointerLayout(module, type.addressSpace)?.index ?? 64;
  if (bits < 64 && leastSizeOf(valueType, module) >= 2 ** bits)
    context.report("global-size", variable, `${spell(valueType)} does not fit in an address space of ${bits} bits`, {
      acceptedBy: until(22),
    });
}

function isFiller(variable: GlobalValue): boolean {
  const value = variable.operand(0);
  return value?.kind === "constant" && (value.isZero || value.isUndefined);
}
