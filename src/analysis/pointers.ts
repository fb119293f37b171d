// Where a pointer comes from, and what its users do with the memory behind it.
import { Constant } from "../ir/constant";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Type } from "../ir/type";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { argumentHas, intrinsicName } from "./calls";
import type { Layout } from "./layout";

/** Keeps a long chain of offsets, each with an access, from taking quadratic time. */
const MAX_STEPS = 32;
const COPIES = ["memcpy", "memcpy.inline", "memmove"];
const FILLS = ["memset", "memset.inline"];

export function isAlloca(value: Value | null): value is Instruction & { readonly opcode: "alloca" } {
  return value instanceof Instruction && value.operation.form === Form.Alloca;
}

/** Whether a value is its first operand with an offset, or with another type. */
function isDerived(value: Value | null): value is Instruction | Constant {
  const opcode = opcodeOf(value);
  return opcode === "getelementptr" || opcode === "bitcast" || opcode === "addrspacecast";
}

/** What a pointer is an offset or a cast of, in the end. It goes through an offset only if `takes` says so. */
export function objectOf(pointer: Value | null, takes?: (offset: Instruction | Constant) => boolean): Value | null {
  let value = pointer;
  for (let steps = 0; steps < MAX_STEPS && isDerived(value); steps++) {
    if (takes !== undefined && opcodeOf(value) === "getelementptr" && !takes(value)) break;
    value = value.operand(0);
  }
  return value;
}

/** What a pointer is, under casts, offsets of zero and calls that return it. Null if a fault elsewhere hides that. */
export function withoutCasts(pointer: Value | null): Value | null {
  let value = pointer;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    value = objectOf(value, isZeroOffset);
    if (value?.state !== "attached" || opcodeOf(value) === "invalid") return null;
    const returned =
      value instanceof Instruction ? value.arguments.find((use) => argumentHas(use, "returned")) : undefined;
    if (returned === undefined && !(isDerived(value) && isZeroOffset(value))) return value;
    value = returned?.value ?? value;
  }
  return null;
}

function isZeroOffset({ operands }: Instruction | Constant): boolean {
  return operands.every(({ index, value }) => index === 0 || (value instanceof Constant && value.isZero));
}

/** Of an instruction or a constant expression. */
function opcodeOf(value: Value | null): string | undefined {
  return value instanceof Instruction ? value.opcode : value instanceof Constant ? value.expression?.opcode : undefined;
}

/** How many bytes a pointer is past its `objectOf`. NaN unless `read` gives a number for each index. */
export function offsetOf(pointer: Value | null, layout: Layout, read = numberOf): number {
  let offset = 0;
  for (let steps = 0, value = pointer; steps < MAX_STEPS && isDerived(value); steps++, value = value.operand(0)) {
    let type = (value instanceof Instruction ? value.elementType : value.expression?.elementType) ?? null;
    for (let place = 1; type !== null && place < value.operands.length; place++) {
      const index = read(value.operand(place));
      if (Number.isNaN(index)) return index;
      const outer: Type = type;
      if (place > 1) type = outer.memberAt(index);
      offset +=
        place > 1 && outer.kind === "struct" ? layout.fieldOffset(outer, index) : index * layout.allocationSize(type);
    }
  }
  return offset;
}

/** NaN for anything but a constant integer. */
export function numberOf(value: Value | null): number {
  return value instanceof Constant && value.form === "integer" ? Number(value.integer) : Number.NaN;
}

/** The uses of an alloca and of its offsets and casts, other than to make those. */
export function finalUses(slot: Instruction): Use[] {
  const uses: Use[] = [];
  const pointers: Value[] = [slot];
  for (let index = 0; index < pointers.length; index++) {
    for (let use = pointers[index].firstUse; use !== null; use = use.next) {
      if (use.index === 0 && isDerived(use.user)) pointers.push(use.user);
      else uses.push(use);
    }
  }
  return uses;
}

/** What an instruction does to the memory that one of its operands points to. Null if that is nothing, or not known. */
export function accessThrough({ user, index }: Use): "read" | "write" | null {
  if (!(user instanceof Instruction)) return null;
  const { form } = user.operation;
  if (form === Form.Load) return "read";
  if (form === Form.Store) return index === 1 ? "write" : null;
  if (form === Form.AtomicUpdate || form === Form.CompareExchange) return index === 0 ? "write" : null;
  if (form !== Form.Call || index > 1) return null;
  const name = intrinsicName(user);
  if (COPIES.includes(name)) return index === 0 ? "write" : "read";
  return index === 0 && FILLS.includes(name) ? "write" : null;
}

/** The type that an access loads or stores. Null for a call, such as to `llvm.memcpy`. */
export function accessedType(access: Instruction): Type | null {
  const { form } = access.operation;
  if (form === Form.Call) return null;
  return form === Form.Load ? access.type : (access.operand(form === Form.Store ? 0 : 1)?.type ?? null);
}

/** How many bytes an access covers. NaN unless that is constant. */
export function widthOf(access: Instruction, layout: Layout): number {
  const type = accessedType(access);
  return type === null ? numberOf(access.operand(2)) : layout.storeSize(type);
}

/** Whether an instruction is a call that starts or ends the lifetime of an alloca. */
export function markerKind(instruction: Instruction): "start" | "end" | null {
  const name = instruction.operation.form === Form.Call ? intrinsicName(instruction) : "";
  return name === "lifetime.start" ? "start" : name === "lifetime.end" ? "end" : null;
}
