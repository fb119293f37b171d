import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { irlint, scratchFolder } from "./cli-helper";

const MODULE = `@g = global i8 0
@at = global ptr getelementptr (i8, ptr @g, i64 1)

define i32 @f(i32 %x) {
entry:
  %a = add i32 %x, 1
  %b = mul i32 %a, %x
  store i8 1, ptr @g
  ret i32 %x
}
`;
const run = (args, input = MODULE) => irlint(["run", "-", "--format", "json", ...args], { input });
const rules = ({ stdout }) => JSON.parse(stdout).diagnostics.map(({ rule }) => rule);

test("--emit writes the module also when it is broken", () => {
  const out = join(scratchFolder(), "out.ll");
  const result = run(["-e", "erase %a", "--emit", out]);
  expect([result.status, rules(result)]).toEqual([1, ["dangling-use"]]);
  expect(readFileSync(out, "utf8")).toContain("%b = mul i32 <badref>, %x");
});

test("with the module on standard output, findings go to standard error", () => {
  const result = run(["-e", "erase %b", "--emit", "-"]);
  expect(result.stdout).toMatch(/^@g = global/);
  expect(rules({ stdout: result.stderr })).toEqual([]);
});

test("a bad script is exit 2 with its place, and emits nothing", () => {
  const folder = scratchFolder();
  const [script, out] = [join(folder, "edits.irs"), join(folder, "out.ll")];
  writeFileSync(script, "\ufefferase %b\r\nerase @f:%entyr\r\n", "utf16le");
  const result = run(["--script", script, "--emit", out]);
  expect([result.status, existsSync(out)]).toEqual([2, false]);
  expect(result.stderr).toContain("edits.irs:2:7");
  expect(result.stderr).toContain("did you mean %entry?");
});

test("--trace lists the cascade", () => {
  const { trace } = JSON.parse(run(["-e", "delete-dead %b", "--trace"]).stdout);
  expect(trace).toEqual([{ step: 1, edit: "delete-dead %b", events: ["erased @f:%b", "erased @f:%a"] }]);
});

test("a fault of the text is reported unless the script mends it", () => {
  const broken = MODULE.replace("add i32 %x, 1", "add i32 %late, 1").replace(
    "  store",
    "  %late = add i32 0, 0\n  store",
  );
  expect(rules(run(["-e", "erase %b"], broken))).toEqual(["dominance"]);
  expect(rules(run(["-e", "move %late before %a"], broken))).toEqual([]);
});

test("uses shows LLVM's order and the users behind a constant", () => {
  const { stdout } = irlint(["uses", "-", "@g"], { input: MODULE });
  expect(stdout.split("\n")).toEqual([
    "@g: 2 uses",
    "  operand 1 of @f:%entry#2, line 8",
    "  operand 0 of ptr getelementptr (i8, ptr @g, i64 1), line 2",
    "    operand 0 of @at, line 2",
    "",
  ]);
  const rows = JSON.parse(irlint(["uses", "-", "--format", "json"], { input: MODULE }).stdout);
  expect(rows[0]).toMatchObject({
    value: "@g",
    uses: [
      { user: "@f:%entry#2", operand: 1 },
      { user: null, operand: 0 },
    ],
  });
});
