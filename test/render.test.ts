import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { assertValid, format, IrError, lint } from "../src";
import { irlint, tree } from "./cli-helper";
import { BROKEN, HAZARD } from "./report-helper";

test.each(["text", "short", "json", "sarif", "github", "junit"])("format gives the command's %s", (name) => {
  const args = ["-", "--stdin-filename", "a.ll", "--format", name, "--color", "always"];
  const { stdout } = irlint(args, { input: BROKEN, env: {} });
  expect(format(lint(BROKEN, { file: "a.ll" }).diagnostics, { format: name, color: true })).toBe(stdout);
});

test("format refuses what it cannot render", () => {
  expect(() => format(lint(BROKEN))).toThrow(/lint\(text\).diagnostics/);
  expect(() => format([], { format: "xml" })).toThrow(/one of text, short/);
});

test("assertValid throws what the terminal shows", () => {
  const { stdout } = irlint(["-", "--stdin-filename", "a.ll"], { input: BROKEN });
  const failure = { message: expect.stringContaining(stdout), diagnostics: lint(BROKEN, { file: "a.ll" }).diagnostics };
  expect(() => assertValid(BROKEN, { file: "a.ll" })).toThrow(expect.objectContaining(failure));
  expect(() => assertValid(BROKEN)).toThrow(IrError);
});

test("assertValid passes warnings, up to maxWarnings", () => {
  expect(assertValid(HAZARD)).toBeUndefined();
  expect(() => assertValid(HAZARD, { maxWarnings: 0 })).toThrow("warning[dead-global-load]");
});

test("the commands that a probe offers run on one part of a split-file test", () => {
  const cwd = tree({ "a.ll": `; RUN: split-file %s %t\n;--- a.ll\n${BROKEN};--- b.ll\n${HAZARD};--- c.ll\n${BROKEN}` });
  const commands = irlint(["a.ll"], { cwd })
    .stdout.replaceAll("\\\n", "")
    .match(/sed -n .*/g);
  const runs = commands.map((command) => spawnSync("sh", ["-c", command], { cwd, encoding: "utf8" }));
  expect(runs.map(({ stdout }) => stdout.split(":")[0].trim())).toEqual([
    "error[dangling-use]",
    "no findings in 1 file",
  ]);
});

test.each([
  [{ maxWarning: 0 }, "did you mean maxWarnings?"],
  [{ probes: "none" }, '"all" or "off"'],
  [{ rules: { "call-mismach": "error" } }, "did you mean 'call-mismatch'?"],
])("a slip in the options is refused: %j", (options, words) => {
  expect(() => assertValid("declare void @f()", options)).toThrow(words);
});
