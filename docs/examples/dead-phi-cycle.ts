// A loop pass cleans up dead PHIs while its cache is alive, after llvm-project report 83404.
import { AssertingHandle, deleteDeadPhis, type Module, PoisoningHandle } from "irlint";

export const source = `define void @spin(i1 %again) {
entry:
  br label %loop
loop:
  %turns = phi i64 [ 0, %entry ], [ %more, %loop ]
  %more = add nuw i64 %turns, 1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}`;

/** Deleting the PHI takes the increment with it, and the cache still holds that. */
export function broken(module: Module): void {
  const cached = new AssertingHandle(module.value("%more"), "original flags");
  deleteDeadPhis(module.block("%loop"));
  cached.release();
}

export function clearTheCacheFirst(module: Module): void {
  const cached = new AssertingHandle(module.value("%more"), "original flags");
  cached.release();
  deleteDeadPhis(module.block("%loop"));
}

export function holdPoisoningHandles(module: Module): void {
  const cached = new PoisoningHandle(module.value("%more"), "original flags");
  deleteDeadPhis(module.block("%loop"));
  cached.release();
}
