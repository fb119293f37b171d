import { cycles } from "../../analysis/cycles";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Module } from "../../ir/module";
import { endOfName } from "../../ir/name";
import { Form } from "../../ir/opcode";
import { extentOf } from "../../ir/sizes";
import { AMX, type Type } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import { type Releases, since, until } from "../../source/releases";
import type { Span } from "../../source/source";
import type { ReportFault, Rule } from "../rule";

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
  checkFunction,
  checkModule,
};

function checkFunction({ fn }: FunctionFacts, report: ReportFault): void {
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) {
      const { form } = at.operation;
      if (form === Form.Load) checkInMemory(at, at.type, report);
      else if (form === Form.Store) checkInMemory(at, typeOf(at.operands[0]), report);
      else if (form === Form.Alloca || form === Form.ElementPointer) checkInMemory(at, at.detail as Type, report);
    }
  }
}

function checkInMemory(user: Instruction, type: Type, report: ReportFault): void {
  if (type.kind === "integer" || type.kind === "pointer") return;
  const { isSized, isScalable, lastDefined } = extentOf(type);
  const { opcode, function: fn } = user;
  const fail = (message: string, help?: string, acceptedBy?: Releases): void =>
    report({ message, help, acceptedBy, span: user.span, subject: user });
  if (!isSized) {
    fail(
      `${opcode} needs a type with a size, and ${spell(type)} has none`,
      type.isNamed && type.members === null ? "give the opaque type its fields" : undefined,
    );
  } else if (
    lastDefined !== null &&
    lastDefined.definitionStart > fn.start &&
    !(opcode === "alloca" ? user.alignment !== null : opcode === "getelementptr" && user.operands.length === 1)
  ) {
    // With an alignment, an old parser has no need of the size.
    const isAligned = user.alignment !== null && opcode !== "getelementptr";
    fail(
      `${spell(lastDefined)} has no size yet, since it is defined further down`,
      "define it above the function",
      isAligned ? until(20) : undefined,
    );
  } else if (isScalable && type.kind === "struct") {
    fail(
      `${opcode} cannot take a struct of scalable vectors`,
      undefined,
      opcode === "getelementptr" ? undefined : since(17),
    );
  } else if (type === AMX && opcode === "alloca") fail(`${opcode} cannot take x86_amx`, "use the tile intrinsics");
}

function checkModule(module: Module, report: ReportFault): void {
  const nameSpan = ({ definitionStart }: Type): Span =>
    module.source.span(definitionStart, endOfName(module.source.bytes, definitionStart));
  const unsized = module.types.definitions.filter((type) => !extentOf(type).isSized);
  for (const members of cycles(unsized, (type) => [...(type.members ?? [])])) {
    const [first] = members
      .filter(({ isNamed }) => isNamed)
      .sort((one, other) => one.definitionStart - other.definitionStart);
    report({
      message: `${spell(first)} contains itself`,
      span: nameSpan(first),
      help: "make the inner one a ptr",
      subject: first,
      acceptedBy: until(19),
    });
  }
  for (const global of module.globals()) {
    if (global.kind === "variable") checkVariable(global, report);
    else if (global.kind === "function") checkParameters(global, report);
  }
}

function checkParameters(fn: GlobalValue, report: ReportFault): void {
  const isOpaque = (type: Type, at: number): boolean =>
    at > 0 && type.isNamed && type.isDefined && (type.members === null || type.definitionStart > fn.start);
  const type = fn.valueType.members?.find(isOpaque);
  if (type === undefined) return;
  const message = `${spell(type)} has no fields here, so no parameter can have it`;
  report({ message, span: fn.span, help: "define its fields above the function", subject: fn, acceptedBy: until(20) });
}

function checkVariable(variable: GlobalValue, report: ReportFault): void {
  const { valueType: type, span } = variable;
  const { isSized, isScalable, lastDefined } = extentOf(type);
  const place = { span, subject: variable, value: String(variable) };
  if (isScalable || type === AMX || (!isSized && type.kind !== "struct" && type.kind !== "array")) {
    report({ ...place, message: `a global cannot hold ${spell(type)}` });
  } else if (!variable.isDeclaration && !isSized) {
    report({ ...place, message: `${spell(type)} has no size, so it has no initializer`, acceptedBy: until(20) });
  } else if (
    !variable.isDeclaration &&
    lastDefined === type &&
    type.definitionStart > variable.start &&
    variable.isWritten &&
    isFiller(variable)
  ) {
    report({
      ...place,
      message: `${spell(type)} is defined further down, so it has no initializer yet`,
      acceptedBy: until(20),
    });
  }
}

function isFiller(variable: GlobalValue): boolean {
  const value = variable.operand(0);
  return value?.kind === "constant" && (value.isZero || value.isUndefined);
}
