import { lint } from "../src";
import { PLAIN } from "../src/report/format";

export const CONTEXT = { palette: PLAIN, program: ["irlint"], readOptions: [], stdinName: "<stdin>" };

export const HAZARD = `@flag = internal global i32 2

define internal i32 @f(i1) {
entry:
  ret i32 0
orphan:
  %now = load i32, ptr @flag
  ret i32 %now
}

define i32 @main() {
  call i32 @f(i1 true)
  call i32 @f(i1 false)
  ret i32 0
}
`;

export const BROKEN = "define i32 @f() {\n  ret i32 %missing\n}\n";

/** Every control character but the line feed, and a mark that turns text around. */
export const RAW_CONTROL = /(?!\n)[\p{Cc}\u202e]/u;

export function findings(text, file = "a.ll") {
  return lint(text, { file }).diagnostics;
}

export function render(format, diagnostics, rest = {}) {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  return [...format({ files, diagnostics, ...rest }, CONTEXT)].join("");
}
