import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { lint, parse, print, simulate } from "../src/index";
import { PROBES } from "../src/probes";
import { MAX_CANDIDATES_PER_FUNCTION } from "../src/probes/probe";

const warnings = globSync("fixtures/probes/*.ll").flatMap((file) => {
  const text = readFileSync(file);
  return lint(text, { file, allProbes: true, ignoreComments: true }).diagnostics.map((warning) => ({
    ...warning,
    text,
  }));
});

test("every probe has a fixture that it warns on", () => {
  expect(new Set(warnings.map(({ probe }) => probe))).toEqual(new Set(PROBES.map(({ name }) => name)));
});

test.each(warnings)("$file:$line: the witness breaks the module and the remedy does not", (warning) => {
  const module = parse(warning.text);
  expect(simulate(module, warning.witness).diagnostics.map(({ rule }) => rule)).toContain(warning.rule);
  expect(simulate(module, warning.remedy, { commit: true }).diagnostics).toEqual([]);
  expect(lint(print(module)).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("a body that one probe has loaded and dropped is whole for the next", () => {
  const text = `@g = internal global i32 1
define i32 @f() {
entry:
  ret i32 0
loop:
  %dead = phi i32 [ %dead, %loop ]
  %load = load i32, ptr @g
  %use = add i32 %load, 1
  store i64 add (i64 ptrtoint (ptr @h to i64), i64 1), ptr null
  br label %loop
}
@h = global i8 0`;
  const probes = (source) => lint(source, { allProbes: true }).diagnostics.map(({ probe }) => probe);
  expect(probes(text)).toEqual(["dead-phi-cycle", "dead-global-load", "nested-constant-use"]);
  expect(probes(text.replace("internal ", ""))).toEqual(["dead-phi-cycle", "nested-constant-use"]);
});

test("IR with an error is not probed", () => {
  const text = `${readFileSync("fixtures/probes/dead-phi-cycle.ll")}\ndefine void @late() {\n  call void @nowhere()\n  ret void\n}`;
  expect(lint(text, { ignoreComments: true }).diagnostics.map(({ rule }) => rule)).toEqual(["undefined-value"]);
});

test("one function gives a bounded number of warnings for each probe", () => {
  const phis = Array.from({ length: 250 }, (_, n) => `  %p${n} = phi i8 [ 0, %entry ], [ %p${n}, %loop ]`);
  const text = `define void @f() {\nentry:\n  br label %loop\nloop:\n${phis.join("\n")}\n  br label %loop\n}`;
  expect(lint(text).diagnostics).toHaveLength(MAX_CANDIDATES_PER_FUNCTION);
});
