import { OPERATIONS } from "../../ir/debug-words";
import { Kind } from "../../ir/node-kinds";
import { LARGE, type NodeOutlines, type Outline, VALUE } from "../../ir/node-outlines";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES } from "../../source/releases";
import { plural } from "../../source/wording";
import type { Nodes } from "../metadata/nodes";
import type { DebugDetails, DebugNodes } from "./debug-nodes";

/** The operations that LLVM allows, by how many numbers follow each. */
const ALLOWED = [
  `deref xderef dup over swap rot plus minus mul div mod neg abs and or xor not shl shr shra eq ne gt ge lt le lit0
  push_object_address stack_value LLVM_implicit_pointer`,
  "constu consts plus_uconst deref_size regx LLVM_tag_offset LLVM_entry_value LLVM_arg",
  "bregx LLVM_fragment LLVM_convert LLVM_extract_bits_sext LLVM_extract_bits_zext",
];
const ARGUMENT_COUNTS = new Map(
  ALLOWED.flatMap((names, count) => OPERATIONS.valuesOf(names).map((value) => [value, count])),
);
const [FRAGMENT, STACK_VALUE, ENTRY_VALUE, ARGUMENT, SWAP, FIRST_REGISTER, FIRST_BASE, LAST_BASE] = OPERATIONS.valuesOf(
  "LLVM_fragment stack_value LLVM_entry_value LLVM_arg swap reg0 breg0 breg31",
);
for (let value = FIRST_REGISTER; value <= LAST_BASE; value++) ARGUMENT_COUNTS.set(value, value < FIRST_BASE ? 0 : 1);

/** Where the operations start, after any `DW_OP_LLVM_arg, 0`. */
function firstOperation(outlines: NodeOutlines, node: Outline): number {
  return outlines.count(node) > 2 && outlines.raw(node, 0) === ARGUMENT && outlines.raw(node, 1) === 0 ? 2 : 0;
}

export function isEntryValue(outlines: NodeOutlines, node: Outline): boolean {
  return outlines.count(node) > 0 && outlines.raw(node, firstOperation(outlines, node)) === ENTRY_VALUE;
}

export function firstWrongOperation(node: Outline, { outlines }: Nodes): { part: number; message: string } | null {
  const length = outlines.count(node);
  for (let part = 0, next = 0; part < length; part = next) {
    const operation = outlines.raw(node, part);
    const count = ARGUMENT_COUNTS.get(operation);
    next = part + 1 + (count ?? 0);
    let problem: string | null = null;
    if (count === undefined) problem = "is not an operation that LLVM allows in an expression";
    else if (next > length) problem = `must be followed by ${plural(count, "number")}`;
    else if (operation >= FIRST_REGISTER && operation <= LAST_BASE) return null;
    else if (operation === FRAGMENT && next < length) problem = "must be the last operation";
    else if (operation === STACK_VALUE && next < length && outlines.raw(node, next) !== FRAGMENT)
      problem = "must be the last operation, but for a fragment";
    else if (operation === SWAP && length === 1) problem = "needs two values, and has one";
    else if (operation === ENTRY_VALUE) {
      if (part === firstOperation(outlines, node) && outlines.raw(node, part + 1) === 1) return null;
      problem = "must come first, and be followed by 1";
    }
    if (problem !== null) return { part, message: `${OPERATIONS.spell(operation)} ${problem}` };
  }
  return null;
}

const BASE_TYPE = Kind.DIDerivedType.slotOf("baseType");
const ENDLESS = -1;

/** In bits; 0 if it is not known, and `ENDLESS` if its base types form a cycle. */
function sizeOf(type: Outline, { nodes, outlines, sizes }: DebugNodes): number {
  const path: Outline[] = [];
  let size = sizes.get(type);
  for (let node = type; size === undefined; size = sizes.get(node)) {
    const kind = outlines.kind(node);
    const slot = kind.slotOf("size");
    const own = slot >= 0 && outlines.child(node, slot) === VALUE ? Number(nodes.textOf(node, "size")) : 0;
    const goesOn = own === 0 && kind === Kind.DIDerivedType;
    sizes.set(node, goesOn ? ENDLESS : own || 0);
    path.push(node);
    if (goesOn) node = outlines.child(node, BASE_TYPE);
  }
  for (const node of path) sizes.set(node, size);
  return size;
}

export function isFragment(expression: Outline, nodes: Nodes): boolean {
  const { outlines } = nodes;
  const length = outlines.kind(expression) === Kind.DIExpression ? outlines.count(expression) : 0;
  if (length < 3 || outlines.raw(expression, length - 3) !== FRAGMENT) return false;
  return length === 3 || nodes.remembered(endsOnOperation, expression);
}

/** Whether the third item from the end is an operation, and not a number that follows one. */
function endsOnOperation(expression: Outline, { outlines }: Nodes): boolean {
  const length = outlines.count(expression);
  let part = 0;
  while (part < length - 3) part += 1 + (ARGUMENT_COUNTS.get(outlines.raw(expression, part)) ?? length);
  return part === length - 3;
}

/** An expression that describes a fragment must describe a proper part of a variable of this type. */
export function checkFragment(
  expression: Outline,
  type: Outline,
  debug: DebugNodes,
  report: (check: CheckId, message: string, details?: DebugDetails) => void,
): void {
  const { outlines, nodes } = debug;
  if (!isFragment(expression, nodes)) return;
  const whole = sizeOf(type, debug);
  const length = outlines.count(expression);
  const offset = outlines.raw(expression, length - 2);
  const size = outlines.raw(expression, length - 1);
  if (whole === ENDLESS)
    report(
      "endless-base-types",
      "the base types of this fragment's variable form a cycle, which LLVM follows for ever",
      { stops: ALL_RELEASES },
    );
  else if (whole === 0 || size >= LARGE || offset >= LARGE) return;
  else if (offset + size > whole)
    report("fragment-end", `this fragment ends at bit ${offset + size}, but its variable has ${whole} bits`);
  else if (size === whole)
    report("whole-fragment", "this fragment covers the whole of its variable, so it must be left out");
}
