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

const graph = parse(TEXT);
const { diagnostics } = simulate(graph, () => {
  const spare = graph.value("@f:%spare");
  new AssertingHandle(spare);
  if (spare instanceof Instruction) spare.erase();
});
assertRules(diagnostics, "error asserting-handle");
assertRules(lint(print(graph)).diagnostics, "");

const spare = graph.value("%spare");
if (spare.kind !== "instruction" || spare.opcode !== "add") throw new Error("kind should narrow the type");

export function misuse(instruction: Instruction): void {
  // @ts-expect-error: only an edit may change the graph.
  instruction.operands[0].value = null;
  // @ts-expect-error: internals do not show.
  instruction.firstUse;
  // @ts-expect-error: there is no such flag.
  instruction.hasFlag("nws");
}

// @ts-expect-error: the types are real, so a wrong setting does not compile.
({ severities: { dominance: "loud" } }) satisfies LintOptions;
