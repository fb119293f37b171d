import { hasSideEffects, isTriviallyDead } from "../analysis/effects";
import type { Block } from "../ir/block";
import { Instruction } from "../ir/instruction";

/**
 * `RecursivelyDeleteTriviallyDeadInstructions`: erases an unused instruction with no side effects,
 * then each operand that this leaves so. Returns false, and does nothing, if `root` is not dead.
 */
export function deleteDead(root: Instruction): boolean {
  const { editor } = root.module;
  return editor.perform(["delete-dead", root], () => {
    if (!editor.requireAlive(root, "delete")) return false;
    if (!isTriviallyDead(root)) {
      editor.note(["left", root, "alone, since it is not trivially dead"]);
      return false;
    }
    const dead = [root];
    for (let instruction = dead.pop(); instruction !== undefined; instruction = dead.pop()) {
      for (const use of instruction.operands) {
        const { value } = use;
        editor.setOperand(use, null);
        if (value instanceof Instruction && value.state === "attached" && isTriviallyDead(value)) dead.push(value);
      }
      instruction.erase();
    }
    return true;
  });
}

/** `DeleteDeadPHIs`. It tries each PHI once, so one that dies after its turn survives. */
export function deleteDeadPhis(block: Block): void {
  const { editor } = block.module;
  editor.perform(["delete-dead-phis", block], () => {
    if (!editor.requireAlive(block, "delete the PHIs of")) return;
    const ends = new Map<Instruction, Instruction>();
    for (const phi of block.phis()) if (phi.state === "attached" && !endsInLiveCode(phi, ends)) deleteDeadChain(phi);
  });
}

/** Whether the chain of single users from a PHI ends in live code. PHIs may share a chain, so `ends` caches its end. */
function endsInLiveCode(phi: Instruction, ends: Map<Instruction, Instruction>): boolean {
  const passed = new Set<Instruction>();
  for (let link = phi; !passed.has(link); ) {
    passed.add(link);
    const known = ends.get(link);
    const next = known?.state === "attached" ? known : hasSideEffects(link) ? null : soleUser(link);
    if (next === null) {
      const isLive = link.isUsed || !isTriviallyDead(link);
      if (isLive) for (const one of passed) if (one !== link) ends.set(one, link);
      return isLive;
    }
    link = next;
  }
  return false;
}

/** Follows single users from a PHI; a chain that ends unused, or comes back on itself, is deleted. */
function deleteDeadChain(phi: Instruction): void {
  const seen = new Set<Instruction>();
  for (let link: Instruction | null = phi; link !== null && !hasSideEffects(link); link = soleUser(link)) {
    if (seen.has(link)) link.replaceAllUsesWith(link.module.constants.poison(link.type));
    if (!link.isUsed) {
      if (isTriviallyDead(link)) deleteDead(link);
      return;
    }
    seen.add(link);
  }
}

function soleUser(instruction: Instruction): Instruction | null {
  const user = instruction.firstUse?.user;
  for (let use = instruction.firstUse; use !== null; use = use.next) if (use.user !== user) return null;
  return user instanceof Instruction ? user : null;
}
