// Jump threading deletes blocks that have no predecessor, after llvm-project report 129501.
import { type Block, ControlFlow, deleteDeadBlocks, type Module, removePredecessor } from "irlint";

export const source = `define void @toggle(ptr %flag) {
entry:
  ret void
preheader:
  %start = load i1, ptr %flag
  br label %loop
loop:
  %state = phi i1 [ %start, %preheader ], [ %flipped, %loop ]
  %flipped = xor i1 %state, true
  store i1 %flipped, ptr %flag
  br label %loop
}`;

function orphans(module: Module): Block[] {
  const [, ...others] = module.function("@toggle").blocks();
  return others.filter((block) => block.predecessors().length === 0);
}

/** With one entry left the PHI folds, and `%flipped` becomes its own operand. */
export function broken(module: Module): void {
  deleteDeadBlocks(orphans(module));
}

export function declineTheFold(module: Module): void {
  for (const block of orphans(module)) {
    for (const successor of block.successors()) removePredecessor(successor, block, { keepPhis: true });
    block.erase();
  }
}

export function deleteTheWholeRegion(module: Module): void {
  deleteDeadBlocks(new ControlFlow(module.function("@toggle")).unreachable);
}

export function keepThePreheader(module: Module): void {
  const entersLoop = (block: Block): boolean =>
    block.successors().some((header) => header.successors().includes(header));
  deleteDeadBlocks(orphans(module).filter((block) => !entersLoop(block)));
}
