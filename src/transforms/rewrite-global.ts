import { Constant } from "../ir/constant";
import { plainExpression } from "../ir/constant-pool";
import { describe } from "../ir/describe";
import { destroyConstant } from "../ir/edit/erase";
import type { GlobalValue, GlobalVariable } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Name } from "../ir/name";
import { I32, type Type } from "../ir/type";
import type { User, Value } from "../ir/value";
import { build, buildGlobal } from "./build";

export interface RewriteOptions {
  /** Look through one layer of constants only, as the pass that this models once did. */
  readonly shallow?: boolean;
}

const SUFFIX = ".scalarized";

/**
 * Makes `@name.scalarized`, whose vectors are arrays, and moves the users of a variable to it,
 * with each `getelementptr` on the way retyped. The old variable is left for the caller to erase.
 */
export function rewriteGlobal(global: GlobalValue, { shallow = false }: RewriteOptions = {}): GlobalValue | null {
  const { editor } = global.module;
  return editor.perform(["rewrite-global", global, ...(shallow ? ["shallow"] : [])], () => {
    if (global.kind !== "variable") editor.refuse(global, `cannot rewrite ${describe(global)}: it is not a variable`);
    if (global.kind !== "variable" || !editor.requireAttached(global, "rewrite")) return null;
    const twin = scalarizedTwin(global);
    if (twin.state !== "attached") return null;
    if (shallow) moveVisibleUsers(global, twin);
    else global.replaceAllUsesWith(twin);
    retypeElementPointers(twin);
    return twin;
  });
}

/** Moves the users within one layer of constants. A constant inside another goes on using the old variable. */
function moveVisibleUsers(global: GlobalValue, twin: GlobalValue): void {
  const { constants } = global.module;
  for (const use of global.uses()) {
    const { user } = use;
    if (!(user instanceof Constant)) {
      use.set(twin);
      continue;
    }
    const visible = user.uses().filter((outer) => !(outer.user instanceof Constant));
    if (visible.length === 0) continue;
    const operands = inputsOf(user).map((value) => (value === global ? twin : value));
    const moved =
      user.expression === null
        ? constants.aggregate(user.type, operands)
        : constants.expression(user.type, user.expression, operands);
    for (const outer of visible) outer.set(moved);
  }
}

function retypeElementPointers(twin: GlobalValue): void {
  const pointers = new Set<Value>([twin]);
  for (const pointer of pointers) {
    for (const { user, index, value } of pointer.uses()) {
      const opcode = user instanceof Instruction ? user.opcode : (user as Constant).expression?.opcode;
      if (index !== 0 || value !== pointer || user.state !== "attached" || pointers.has(user)) continue;
      if (opcode === "addrspacecast" || opcode === "bitcast") pointers.add(user);
      else if (opcode === "getelementptr")
        pointers.add(user instanceof Instruction ? retypeInstruction(user) : retypeConstant(user as Constant));
    }
  }
}

function retypeConstant(constant: Constant): Value {
  const { module, expression } = constant;
  const elementType = expression?.elementType ? withArrays(module, expression.elementType) : null;
  if (expression === null || elementType === expression.elementType) return constant;
  const retyped = module.constants.expression(constant.type, { ...expression, elementType }, inputsOf(constant));
  if (retyped instanceof Constant) retyped.firstSpan ??= constant.firstSpan;
  constant.replaceAllUsesWith(retyped);
  destroyConstant(module.editor, constant);
  return retyped;
}

function retypeInstruction(old: Instruction): Value {
  const elementType = old.elementType && withArrays(old.module, old.elementType);
  if (elementType === old.elementType) return old;
  const { opcode, type, flagBits } = old;
  const operands = old.operands.map(({ value }) => value);
  const retyped = build(
    { opcode, type, flagBits, operands, detail: elementType, nameHint: derivedName(old.name), like: old },
    old,
  );
  old.replaceAllUsesWith(retyped);
  old.erase();
  return retyped;
}

function inputsOf(user: User): Value[] {
  return user.operands.map((use) => use.value).filter((value) => value !== null);
}

function derivedName(name: Name | null): string {
  return name === null || name.number >= 0 ? `unnamed${SUFFIX}` : name.raw + SUFFIX;
}

function scalarizedTwin(global: GlobalVariable): GlobalVariable {
  const { module, linkage, isDsoLocal, visibility, dllStorage, threadModel, unnamedAddress } = global;
  const { isConstant, isExternallyInitialized, alignment, type } = global;
  const initializer = global.operand(0);
  const options = {
    ...{ linkage, isDsoLocal, visibility, dllStorage, threadModel, unnamedAddress },
    ...{ isConstant, isExternallyInitialized, alignment, addressSpace: type.addressSpace },
    initializer: initializer && constantWithArrays(module, initializer),
  };
  return buildGlobal(derivedName(global.name), withArrays(module, global.valueType), options, global.span, module);
}

function withArrays(module: Module, type: Type): Type {
  const isSequence = type.kind === "array" || (type.kind === "vector" && !type.isScalable);
  return isSequence ? module.types.array(type.length, withArrays(module, type.memberAt(0))) : type;
}

function constantWithArrays(module: Module, value: Value): Value {
  const { constants } = module;
  const type = withArrays(module, value.type);
  if (type === value.type || !(value instanceof Constant)) return value;
  if (value.isZero) return constants.zero(type);
  if (value.isUndefined) return value.form === "undef" ? constants.undef(type) : constants.poison(type);
  const lane = (index: number): Value =>
    constants.expression(value.type.scalar, plainExpression("extractelement"), [value, constants.integer(I32, index)]);
  const elements = Array.from({ length: type.length }, (_, index) => value.elementAt(index) ?? lane(index));
  return constants.aggregate(
    type,
    elements.map((element) => constantWithArrays(module, element)),
  );
}
