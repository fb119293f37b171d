import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "./cli-helper";
import { compiler } from "./compiler-helper";
import { reduce } from "./reduce-helper";
import { replay, stress } from "./stress-helper";

const AVERAGE = "fixtures/reduce/average.ll";
const SHIFTS = "s/sdiv (i32 \\S+), 2/ashr $1, 1/g";
const codeOf = (text) => text.match(/^ {2}\S.*/gm).map((line) => line.replace(/^ {2}(?:\S+ = )?(\w+).*/, "$1"));

/** Stands for `lli`. `body` is a shell's, and `$1` is the module. */
function program(body) {
  const script = join(scratchFolder(), "program");
  writeFileSync(script, `#!/bin/sh\n${body}\n`);
  chmodSync(script, 0o755);
  return script;
}

describe("stress", () => {
  test("reports wrong code on the unchanged input, with a test that fails", () => {
    const { status, findings } = stress(["fixtures/examples/half.ll"], compiler(SHIFTS));
    expect(status).toBe(1);
    expect(findings).toMatchObject([{ kind: "wrong-code", variation: "unchanged" }]);
    expect(replay(findings[0].reproducer)).toMatchObject({ status: 1, stdout: expect.stringContaining("%x = -1") });
  });

  test("reports wrong code that only a variation brings out", () => {
    const { findings } = stress(["fixtures/examples/half.ll"], compiler(`${SHIFTS} if /unreachable/`));
    expect(findings).toMatchObject([{ kind: "wrong-code", variation: expect.not.stringContaining("unchanged") }]);
  });

  test("does not compare the output of a sanitizer", () => {
    const { status, findings } = stress(["--runs", "2", AVERAGE], [...compiler(SHIFTS), "-passes=asan"]);
    expect([status, findings]).toEqual([0, []]);
  });
});

describe("reduce", () => {
  test("keeps a change of meaning, and names its input in the comments", () => {
    const { kind, text, out, diagnostics } = reduce(["fixtures/examples/half.ll"], compiler(SHIFTS));
    expect(kind).toBe("wrong-code");
    expect(text).toContain("; wrong-code: @half changes its meaning when %x = -1");
    expect(diagnostics).toMatchObject([{ file: out, excerpt: { marked: expect.stringContaining("sdiv") } }]);
  });

  test("--run ends on the instruction, though its function is internal", () => {
    const result = reduce([AVERAGE, "--run", program('grep -c ashr "$1"')], compiler(SHIFTS));
    expect(result).toMatchObject({ status: 0, kind: "wrong-code", function: "@average" });
    expect(codeOf(result.text)).toEqual(["sdiv", "ret"]);
    expect(replay(result.out).status).toBe(1);
  });

  test("--run cuts out a loop if the fault needs one", () => {
    const startsAtOne = compiler("s/(?<=%sum = phi i32 . )0/1/g");
    const { kind, text } = reduce([AVERAGE, "--run", program('grep "phi" "$1"')], startsAtOne);
    expect([kind, text]).toEqual(["wrong-code", expect.stringMatching(/@cut.*phi/s)]);
  });

  test("--run sees a wrong store to an internal variable", () => {
    const input = "@n = internal global i8 0\ndefine void @main() {\n  store i8 1, ptr @n\n  ret void\n}";
    const { text } = reduce(["-", "--run", program('grep store "$1"')], compiler("s/store i8 1/store i8 2/"), {
      input,
    });
    expect(text).toContain("after, it leaves 2 in the i8 at @n");
  });

  test("--run stops at the whole module if the comparison sees nothing, and shows the change", () => {
    const result = reduce([AVERAGE, "--run", program('grep "%sum" "$1"')], compiler("s/%sum, %value/%value, %sum/"));
    expect(result).toMatchObject({ status: 0, kind: "wrong-code", function: "@average" });
    expect(result.notes.slice(-2)).toEqual(["- %added = add i32 %sum, %value", "+ %added = add i32 %value, %sum"]);
    expect(result.text).toContain(readFileSync(AVERAGE, "utf8"));
    expect(replay(result.out).status).toBe(1);
  });

  test.each([
    ["gives the same answer", "exit 3", SHIFTS],
    ["another answer on fixtures/reduce/average.ll each time", "echo $$", SHIFTS],
    ["dies of SIGKILL on fixtures/reduce/average.ll itself", "kill -9 $$", SHIFTS],
    ["leave out --run", "true", "crash"],
    ["writes no module", "true", "exit"],
    ["so there is none to run", 'cat "$1"', '$_ = "\\t.text\\n"'],
  ])("--run refuses: %s", (words, body, bug) => {
    const { status, stderr, text } = reduce([AVERAGE, "--run", program(body)], compiler(bug));
    expect([status, stderr, text]).toEqual([2, expect.stringContaining(words), null]);
  });
});
