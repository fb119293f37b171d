// Turns stack slots into SSA values, after Cytron and others, "Efficiently Computing Static Single Assignment Form".
import {
  addIncoming,
  type Block,
  deleteDeadPhis,
  FunctionFacts,
  type Instruction,
  type IrFunction,
  insertInstruction,
  type Module,
  type Type,
  type Use,
  type Value,
} from "irlint";

export const source = `define i32 @sum(i32 %n) {
entry:
  %total = alloca i32
  %left = alloca i32
  store i32 0, ptr %total
  store i32 %n, ptr %left
  br label %test
test:
  %count = load i32, ptr %left
  %more = icmp sgt i32 %count, 0
  br i1 %more, label %body, label %done
body:
  %before = load i32, ptr %total
  %after = add i32 %before, %count
  store i32 %after, ptr %total
  %next = sub i32 %count, 1
  store i32 %next, ptr %left
  br label %test
done:
  %result = load i32, ptr %total
  ret i32 %result
}`;

export function mem2reg(module: Module): void {
  for (const fn of module.functions()) if (fn.first !== null) promote(fn, fn.first);
}

function promote(fn: IrFunction, entry: Block): void {
  const facts = new FunctionFacts(fn);
  const slots = new Set(entry.instructions().filter(isPromotable));
  const phis = new Map<Instruction, Instruction>();
  for (const slot of slots) placePhis(slot, facts, phis);
  // An unreachable block is in no tree, and starts with nothing stored.
  const waiting = [entry, ...facts.flow.unreachable].map((block) => ({ block, stored: new Map<Value, Value>() }));
  for (const { block, stored } of waiting) {
    rename(block, slots, phis, stored);
    for (const child of facts.dominators.children(block)) waiting.push({ block: child, stored: new Map(stored) });
  }
  for (const slot of slots) slot.erase();
  for (const block of fn.blocks()) deleteDeadPhis(block);
}

function isPromotable(slot: Instruction): boolean {
  const count = slot.operand(0);
  const isSingle = slot.opcode === "alloca" && count?.kind === "constant" && count.integer === 1n;
  return isSingle && slot.uses().every((use) => accessedType(use) === slot.elementType);
}

/** The type that a plain load or store moves through the pointer; null for any other use. */
function accessedType({ user, index }: Use): Type | null {
  if (user.kind !== "instruction" || user.hasFlag("volatile")) return null;
  if (user.opcode === "store" && index === 1) return user.operand(0)?.type ?? null;
  return user.opcode === "load" ? user.type : null;
}

/** A PHI goes wherever two stores meet: in the iterated dominance frontier. `phis` says which slot each is for. */
function placePhis(slot: Instruction, { dominators }: FunctionFacts, phis: Map<Instruction, Instruction>): void {
  const stores = slot.users().flatMap((user) => (user.kind === "instruction" && user.opcode === "store" ? [user] : []));
  const joins = new Set(stores.flatMap(({ parent }) => dominators.frontier(parent)));
  for (const join of joins) {
    phis.set(insertInstruction(`phi ${slot.elementType}`, join.first ?? join, `${slot.name?.raw}.phi`), slot);
    for (const next of dominators.frontier(join)) joins.add(next);
  }
}

/** Replaces the loads of one block. `stored` holds the value of each slot, and moves on to the end of the block. */
function rename(
  block: Block,
  slots: Set<Value | null>,
  phis: Map<Instruction, Instruction>,
  stored: Map<Value | null, Value | null>,
): void {
  const contents = (slot: Value | null, type: Type): Value => stored.get(slot) ?? block.module.constants.undef(type);
  for (const instruction of block.instructions()) {
    const slot = phis.get(instruction);
    if (slot !== undefined) stored.set(slot, instruction);
    else if (instruction.opcode === "store" && slots.has(instruction.operand(1))) {
      stored.set(instruction.operand(1), instruction.operand(0));
      instruction.erase();
    } else if (instruction.opcode === "load" && slots.has(instruction.operand(0))) {
      instruction.replaceAllUsesWith(contents(instruction.operand(0), instruction.type));
      instruction.erase();
    }
  }
  for (const phi of block.successors().flatMap((successor) => successor.phis())) {
    const slot = phis.get(phi);
    if (slot !== undefined) addIncoming(phi, contents(slot, phi.type), block);
  }
}
