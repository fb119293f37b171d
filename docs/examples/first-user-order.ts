// SimplifyCFG removes an edge that leads to a null dereference, after llvm-project report 98799.
import { Constant, Instruction, type Module, removeEdge, type User } from "irlint";

export const source = `define i1 @touch(i1 %known, ptr %slot) {
entry:
  br i1 %known, label %found, label %join
found:
  br label %join
join:
  %p = phi ptr [ %slot, %found ], [ null, %entry ]
  %old = load i32, ptr %p
  %same = icmp eq ptr %p, %slot
  ret i1 %same
}`;

function removeNullEdge(module: Module, usersToAsk: (phi: Instruction) => User[]): void {
  const phi = module.instruction("%p");
  const entry = phi.operands.find(({ value }) => value instanceof Constant && value.isZero);
  const isLoadedFrom = usersToAsk(phi).some((user) => user instanceof Instruction && user.opcode === "load");
  if (entry !== undefined && isLoadedFrom) removeEdge(phi.incomingBlocks[entry.index], phi.parent);
}

/** Which user comes first depends on the edits that came before. */
export function broken(module: Module): void {
  removeNullEdge(module, (phi) => phi.users().slice(0, 1));
}

export function askEveryUser(module: Module): void {
  removeNullEdge(module, (phi) => phi.users());
}
