// What holds for every call of an intrinsic, and the way to the rules of each.

import type { Attribute } from "../../ir/attributes";
import { Constant } from "../../ir/constant";
import type { GlobalVariable, IrFunction } from "../../ir/global";
import type { Call } from "../../ir/instruction";
import { intrinsicNamed } from "../../ir/intrinsics";
import { RESERVED_PREFIX } from "../../ir/name";
import { Form } from "../../ir/opcode";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { once } from "../../source/once";
import { ALL_RELEASES, otherThan, type Releases, since } from "../../source/releases";
import { clip, wordsOf } from "../../source/wording";
import type { Context } from "../context";
import { ARITHMETIC_CHECKS, checkConstrained } from "./arithmetic";
import { checkAssumption } from "./assumptions";
import { COLLECTION_CHECKS } from "./collection";
import { CONTROL_CHECKS } from "./control";
import { calledIntrinsics, checkDisagreement, checkUndeclared, DECLARING_ANY, isInDoubt } from "./declarations";
import { ESCAPE_CHECKS } from "./escapes";
import { type CallCheck, type CallChecks, IntrinsicCall, RESULT } from "./intrinsic-call";
import { MEMORY_CHECKS } from "./memory";
import { VECTOR_CHECKS } from "./vectors";

const IMMEDIATE_HELP = "the parameter is immarg: to choose at run time, branch to one call for each value";

const CHECK_TABLES: readonly CallChecks[] = [
  MEMORY_CHECKS,
  ARITHMETIC_CHECKS,
  VECTOR_CHECKS,
  COLLECTION_CHECKS,
  CONTROL_CHECKS,
  ESCAPE_CHECKS,
  { assume: checkAssumption },
];

const checksByName = once(
  () =>
    new Map(
      CHECK_TABLES.flatMap((table) => Object.entries(table)).flatMap(([names, check]) =>
        wordsOf(names).flatMap((name) => [[name, check] as const, [`experimental.${name}`, check] as const]),
      ),
    ),
);

function checkOf(name: string): CallCheck | null {
  return checksByName().get(name) ?? (name.startsWith("experimental.constrained.") ? checkConstrained : null);
}

/** The intrinsics that may unwind, and the releases in which they may. */
const INVOKABLE = new Map<string, Releases>([
  ...wordsOf(`donothing seh.try.begin seh.try.end seh.scope.begin seh.scope.end coro.resume coro.destroy wasm.rethrow
    coro.await.suspend.void coro.await.suspend.bool coro.await.suspend.handle experimental.gc.statepoint
    experimental.patchpoint experimental.patchpoint.void experimental.patchpoint.i64`).map(
    (name) => [name, ALL_RELEASES] as const,
  ),
  ["wasm.throw", since(21)],
]);

export function checkCall(instruction: Call, callee: IrFunction | GlobalVariable, context: Context): void {
  const { module } = callee;
  const declared = callee.kind === "function" ? callee : null;
  const type =
    declared !== null && hasType(instruction, declared.valueType) ? declared.valueType : instruction.callType;
  if (isInDoubt(module, type) || declared?.isDefinition) return;
  const intrinsic = intrinsicNamed(callee.name);
  calledIntrinsics(context).add(callee);
  if (declared === null) checkUndeclared(instruction.calleeUse, callee, type, context);
  else if (type !== declared.valueType) {
    checkDisagreement(instruction, declared, type, context);
    return;
  }
  const isMisspelt = declared === null && intrinsic.knownIn === 0;
  if (isMisspelt || !doArgumentsSuit(instruction, type)) return;
  const { taking, immediates } = intrinsic.acceptanceOf(type, module.types);
  const name = intrinsic.name || clip(callee.name.raw.slice(RESERVED_PREFIX.length));
  const unknowing = otherThan(intrinsic.knownIn);
  // That one release takes any such call for a plain one is a quirk, which excuses nothing unless it is the one named.
  const quirky = declared === null && module.dialect.candidates !== DECLARING_ANY ? DECLARING_ANY : 0;
  const call = new IntrinsicCall(instruction, name, (taking | unknowing) & ~quirky, context);
  if (instruction.operation.form !== Form.Call) checkEdges(call, intrinsic.knownIn);
  for (const [index, { range }, judges] of immediates) checkImmediate(call, index, judges, range);
  // A release that knows the intrinsic ignores the attributes that it is declared with.
  for (let index = 0; unknowing !== 0 && index < call.count; index++) {
    const marks = declared?.signature.parameterAttributes(index);
    if (marks?.has("immarg")) checkImmediate(call, index, unknowing, boundsOf(marks.get("range")));
  }
  call.excuse(unknowing);
  // What an undefined global is meant to be is not known.
  const check = checkOf(name);
  if (check !== null && instruction.arguments.every(({ value }) => value?.state === "attached")) check(call);
}

/** Like comparing `callType`, but builds no type. */
function hasType(call: Call, type: Type): boolean {
  const { writtenType, argumentCount } = call.detail;
  if (writtenType !== null) return writtenType === type;
  if (type.isVariadic || type.members?.length !== argumentCount + 1 || type.members[0] !== call.type) return false;
  for (let index = 0; index < argumentCount; index++)
    if (call.operands[index].value?.type !== type.members[index + 1]) return false;
  return true;
}

/** Another rule reports arguments that do not suit the type. */
function doArgumentsSuit(call: Call, { members, isVariadic }: Type): boolean {
  const { argumentCount } = call.detail;
  const fixed = (members?.length ?? 1) - 1;
  for (let index = 0; index < argumentCount; index++) {
    const { value } = call.operands[index];
    if (index < fixed && value?.type !== members?.[index + 1]) return false;
  }
  return isVariadic ? argumentCount >= fixed : argumentCount === fixed;
}

function isLiteral(value: Value | null): boolean {
  return value instanceof Constant && (value.form === "integer" || value.form === "float");
}

function boundsOf(range: Attribute | undefined): number[] {
  return range?.terms.slice(-2).map(Number) ?? [];
}

function checkImmediate(call: IntrinsicCall, index: number, judges: Releases, bounds: readonly number[]): void {
  if (!isLiteral(call.value(index)))
    call.refuse("immediate-argument", index, "only a literal number", { in: judges, help: IMMEDIATE_HELP });
  const own = call.attribute(index, "range");
  if (own === undefined && bounds.length === 0) return;
  const [first, end] = own === undefined ? bounds : boundsOf(own);
  const given = call.integer(index);
  if (![first, end, given].every(Number.isSafeInteger)) return;
  // A range may wrap around.
  const offset = (number: number): bigint => BigInt.asUintN(call.type(index).bits, BigInt(number) - BigInt(first));
  if (offset(given) >= offset(end))
    call.refuse("immediate-range", index, `a number from ${first} to ${end - 1}`, { in: judges & since(21) });
}

function checkEdges(call: IntrinsicCall, knownIn: Releases): void {
  const { opcode, module } = call.instruction;
  if (opcode !== "invoke" || (knownIn === 0 && module.dialect.allowsUnknown)) return;
  const allowing = (INVOKABLE.get(call.name) ?? 0) & knownIn;
  call.fail("invoked-intrinsic", RESULT, "cannot be invoked", {
    in: otherThan(allowing),
    help: "use call, and then br to the normal target",
  });
}
