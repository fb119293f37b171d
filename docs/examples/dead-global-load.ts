// Constant propagation removes a global that never changes, after llvm-project report 155738.
import { ControlFlow, type Instruction, type Module } from "irlint";

export const source = `@mode = internal global i32 3

define i32 @current() {
entry:
  %live = load i32, ptr @mode
  ret i32 %live
leftover:
  %dead = load i32, ptr @mode
  ret i32 %dead
}`;

function removeGlobal(module: Module, isReplaced: (load: Instruction) => boolean): void {
  const global = module.global("@mode");
  for (const load of global.users() as Instruction[]) {
    if (isReplaced(load)) load.replaceAllUsesWith(global.operand(0) ?? module.constants.poison(load.type));
    load.erase();
  }
  global.erase();
}

/** The solver never visits an unreachable block, so the load there keeps its user. */
export function broken(module: Module): void {
  removeGlobal(module, (load) => new ControlFlow(load.function).isReachable(load.parent));
}

export function replaceEveryLoad(module: Module): void {
  removeGlobal(module, () => true);
}
