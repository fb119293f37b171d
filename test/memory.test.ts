import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { irlint, tree } from "./cli-helper";

const times = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");
const broken = (at) => `define i32 @f${at}() {\n  ret i64 0\n}\n`;
const CRASH = "Stack dump:\n0.\tProgram arguments: opt -passes=gvn a.ll\n";

function underHeap(mebibytes, args, files) {
  const env = { ...process.env, NODE_OPTIONS: `--max-old-space-size=${mebibytes}` };
  return irlint(args, { cwd: tree(files), env, stdio: ["ignore", "ignore", "pipe"] });
}

test.each([
  ["errors", [], () => times(100_000, broken)],
  ["undefined nodes", [], () => `!0 = !{${times(300_000, (at) => `!${at + 1}, `)}null}`],
  ["comments", [], () => "; irlint-expect: dominance\n".repeat(200_000)],
  ["parts", [], () => `; RUN: split-file %s %t\n${";--- a\n".repeat(500_000)}`],
  ["failures", ["triage"], () => CRASH.repeat(150_000)],
])("a flood of %s is refused", (_, command, make) => {
  const { status, stderr } = underHeap(32, [...command, "a.ll"], { "a.ll": make() });
  expect([status, stderr]).toEqual([2, expect.stringContaining("needs more than the 32 MiB")]);
});

test("so is a flood that many files make together", () => {
  const text = times(500, broken);
  const files = Object.fromEntries(Array.from({ length: 150 }, (_, at) => [`${at}.ll`, text]));
  expect(underHeap(32, ["."], files)).toMatchObject({ status: 2, stderr: expect.stringContaining("32 MiB") });
});

test("the findings in the parts of a test do not keep their modules", () => {
  const text = `; RUN: split-file %s %t\n${times(4000, (at) => `;--- ${at}.ll\n${broken(0)}`)}`;
  expect(underHeap(32, ["a.ll"], { "a.ll": text })).toMatchObject({ status: 1, stderr: "" });
});

test("a log needs no object for each line", () => {
  const log = "ok\n".repeat(400_000) + CRASH;
  expect(underHeap(32, ["triage", "a.log"], { "a.log": log })).toMatchObject({ status: 1, stderr: "" });
});

test("a heap of 0 is the default one", () => {
  expect(underHeap(0, ["a.ll"], { "a.ll": times(20_000, (at) => `declare void @f${at}()\n`) }).status).toBe(0);
});

test.each([
  [90, 5000, ""],
  [40, 400_000, "that this program had left of its 128"],
])("the library, in a program that holds %i MiB, judges %i instructions by what is left", (held, count, refusal) => {
  const program = `globalThis.held = Array.from({ length: ${held} }, (_, at) => new Array(131072).fill(at));
    try { require("./dist").lint(require("node:fs").readFileSync(0)) } catch (error) { console.log(error.message) }`;
  const input = `define void @f(i32 %x) {\n${times(count, (at) => `  %v${at} = add i32 %x, 1\n`)}  ret void\n}\n`;
  const { status, stdout } = spawnSync(process.execPath, ["--max-old-space-size=128", "-e", program], {
    input,
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, refusal === "" ? "" : expect.stringContaining(refusal)]);
});
