// A user's program. `.ci/installs` compiles and runs it against the installed package.
import { AssertingHandle, type Diagnostic, Instruction, type LintOptions, lint, parse, print, simulate } from "irlint";

const TEXT = `define i32 @f(i32 %x) {
  %spare = add i32 %x, 1
  ret i32 %x
}`;

function assertRules(diagnostics: readonly Diagnostic[], expected: string): void {
  const found = diagnostics.map(({ rule, severity }) => `${severity} ${rule}`).join();
  if (found !== expected) throw new Error(`expected '${expected}', found '${found}'`);
}

const options: LintOptions = { severities: { "undefined-value": "warning" } };
assertRules(lint(TEXT.replace("ret i32 %x", "ret i32 %y"), options).diagnostics, "warning undefined-value");

const module = parse(TEXT);
const { diagnostics } = simulate(module, () => {
  const spare = module.value("@f:%spare");
  new AssertingHandle(spare);
  if (spare instanceof Instruction) spare.erase();
});
assertRules(diagnostics, "error asserting-handle");
assertRules(lint(print(module)).diagnostics, "");

// @ts-expect-error: the types are real, so a wrong setting does not compile.
({ severities: { dominance: "loud" } }) satisfies LintOptions;
