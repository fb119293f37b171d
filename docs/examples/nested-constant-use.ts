// A back end replaces a global of vectors with one of arrays, after llvm-project report 150050.
import { expandConstants, type Module, rewriteGlobal } from "irlint";

export const source = `@rows = internal global [3 x [2 x <4 x float>]] zeroinitializer

define <4 x float> @corner() {
  %cell = load <4 x float>, ptr getelementptr ([2 x <4 x float>], ptr getelementptr ([3 x [2 x <4 x float>]], ptr @rows, i32 0, i32 2), i32 0, i32 1)
  ret <4 x float> %cell
}`;

/** The inner constant has no instruction among its users, so the pass never sees it. */
export function broken(module: Module): void {
  const rows = module.global("@rows");
  rewriteGlobal(rows, { shallow: true });
  rows.erase();
}

export function rewriteEveryLayer(module: Module): void {
  const rows = module.global("@rows");
  rewriteGlobal(rows);
  rows.erase();
}

export function expandConstantsFirst(module: Module): void {
  expandConstants(module.global("@rows"));
  broken(module);
}
