import { Constant, spellOperand } from "../ir/constant";
import { describe } from "../ir/describe";
import { destroyConstant } from "../ir/edit/erase";
import { attachGlobal } from "../ir/edit/placement";
import { GlobalValue } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Name } from "../ir/name";
import type { Type } from "../ir/type";
import { Use } from "../ir/use";
import type { User, Value } from "../ir/value";
import { parseConstantText } from "../text/parse-piece";
import { verbatim } from "../text/printer/verbatim";
import { builtText, debugLocation, insertInstruction } from "./build";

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
    attachGlobal(editor, twin);
    editor.note(["created", twin]);
    if (shallow) moveVisibleUsers(global, twin);
    else global.replaceAllUsesWith(twin);
    retypeElementPointers(twin);
    return twin;
  });
}

/** A constant that sits inside another constant is passed over, and goes on using the old variable. */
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
  const flags = ["inbounds", "nusw", "nuw"].filter((flag) => old.hasFlag(flag));
  const operands = inputsOf(old).map((value) => `, ${value.type} ${spellOperand(value)}`);
  const text = `${["getelementptr", ...flags, elementType].join(" ")}${operands.join("")}${debugLocation(old)}`;
  const retyped = insertInstruction(text, old, derivedName(old.name));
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

function scalarizedTwin(global: GlobalValue): GlobalValue {
  const { module } = global;
  let name = module.names.named(derivedName(global.name));
  for (let suffix = 1; name.global !== null; suffix++)
    name = module.names.named(`${derivedName(global.name)}.${suffix}`);
  const written = verbatim(global.source, global.span.end, global.end);
  const [qualifiers] = /^(?:"[^"]*"|[^"])*?\b(?:global|constant)\b/.exec(written) ?? [" = global"];
  const [alignment] = /, align \d+/.exec(written.replace(/"[^"]*"/g, "")) ?? [""];
  const valueType = withArrays(module, global.valueType);
  const initializer = global.operand(0);
  const head = `@${name.text}${qualifiers} ${valueType}`;
  // The word stands in for the initializer, which is printed from the graph.
  const { source, end } = builtText(`${head}${initializer === null ? "" : " initializer"}${alignment}`);
  source.origin = global.span;
  const twin = new GlobalValue(module, "variable", global.type, name, source, 0, 0);
  const { linkage, isConstant, isExternallyInitialized } = global;
  Object.assign(twin, { valueType, end, linkage, isConstant, isExternallyInitialized });
  if (initializer !== null) {
    const use = new Use(twin, constantWithArrays(module, initializer), head.length + 1, end - alignment.length);
    use.isRewritten = true;
    twin.operands = [use];
  }
  return twin;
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
  if (value.form === "aggregate")
    return constants.aggregate(
      type,
      inputsOf(value).map((element) => constantWithArrays(module, element)),
    );
  const lane = (index: number): string => `${type.memberAt(0)} extractelement (${value}, i32 ${index})`;
  const [, repeated] = /^splat \((.*)\)$/.exec(spellOperand(value)) ?? [];
  const elements =
    value.form === "data" && repeated === undefined
      ? value.literal.slice(1, -1)
      : Array.from({ length: type.length }, (_, index) => repeated ?? lane(index)).join(", ");
  return parseConstantText(module, builtText(`[${elements}]`), type);
}
