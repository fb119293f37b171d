import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { irlint } from "./cli-helper";

const [HALF, SHIFTED] = ["half", "half-shifted"].map((name) => `fixtures/examples/${name}.ll`);

test("the manual shows what it prints", () => {
  const { status, stdout } = irlint(["compare", HALF, SHIFTED]);
  expect(status).toBe(1);
  expect(readFileSync("docs/compare.md", "utf8")).toContain(`\`\`\`text\n${stdout}\`\`\``);
});

test.each(["short", "json", "sarif", "github", "junit"])("%s has the input and both outcomes", (format) => {
  const { status, stdout } = irlint(["compare", HALF, SHIFTED, "--format", format]);
  expect(status).toBe(1);
  expect(stdout).toContain("x = -1: before, it returns 0; after, it returns -1");
});

test("the JSON counts what was compared, and lists the rest", () => {
  const input = `${readFileSync(SHIFTED)}define void @new() {\n  ret void\n}`;
  expect(JSON.parse(irlint(["compare", HALF, "-", "--format", "json"], { input }).stdout)).toMatchObject({
    diagnostics: [{ function: "@half", input: ["%x = -1"], outcomes: { before: "returns 0", after: "returns -1" } }],
    omissions: [{ function: "@new", message: expect.stringContaining("only the second module defines it") }],
    summary: { compared: 1 },
  });
});

test.each([
  ["no difference", readFileSync(HALF, "utf8"), 0, "no proof"],
  ["nothing to compare", "declare i32 @half(i32)", 2, "no function could be compared"],
  ["an error in a module", "define i32 @half(i32 %x) {\n  ret i32 %y\n}", 1, "undefined-value"],
])("%s", (_, input, code, words) => {
  const { status, stdout, stderr } = irlint(["compare", HALF, "-"], { input });
  expect([status, stdout + stderr]).toEqual([code, expect.stringContaining(words)]);
});

test("plain checking loads nothing of the evaluator", () => {
  const hasEvaluator = (name) => readFileSync(`dist/${name}.js`, "utf8").includes("irlint does not evaluate");
  expect(["check", "check-worker", "cli"].map(hasEvaluator)).toEqual([false, false, true]);
});
