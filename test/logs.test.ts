import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lint, parse, triage } from "../src/index";
import { crashReportIn } from "../src/logs/crash-report";
import { Log } from "../src/logs/log";
import { Source } from "../src/source/source";
import { blamedValues, explainOutput } from "../src/triage/triage";

const fixture = (name) => readFileSync(`fixtures/triage/${name}`, "utf8");
const CRASH = 'Stack dump:\n0.\tProgram arguments: opt\n1.\tRunning pass "gvn" on function "f"\n';
const FUNCTION = `define i32 @f(i32 %n) {
  %first = add i32 %n, 1
  %second = mul i32 %first, 3
  %other = xor i32 %n, 7
  ret i32 %second
}
`;
const STUCK = "Use still stuck around after Def is destroyed:";
const DELETED = `While deleting: i32 %first\n${STUCK}  %second = mul i32 <badref>, 3\n`;

describe("a compiler's own output", () => {
  test("is not repaired as HTML", () => {
    const output = "LLVM ERROR: no <b> &amp; no <i>\n";
    expect(Log.printed(output).failures[0].message).toBe(output.trim());
    expect(Log.pasted(new Source("log", output)).failures[0].message).toBe("LLVM ERROR: no & no");
  });

  test("is read without the lines of -opt-bisect-limit", () => {
    const bisect = "BISECT: NOT running pass (2) licm on f\n";
    const rejected = `${bisect}Something is wrong!\nLLVM ERROR: Broken module found\n`;
    expect(crashReportIn(rejected).rejection).toBe("Something is wrong!");
    expect(crashReportIn(`out of luck\n${bisect}${CRASH}`).lastWords).toBe("out of luck");
  });

  test("gives its cause, its pass and its frames, however long it is", () => {
    const frames = " #0 0x7f01 llvm::GVNPass::run(llvm::Function&) (libLLVM.so+0x1)\n #1 0x7f02 (libc.so+0x2)\n";
    const output = `${"remark: x\n".repeat(100_000)}opt: a.cpp:1: Assertion \`V' failed.\n${CRASH}${frames}`;
    expect(crashReportIn(output)).toMatchObject({
      cause: "Assertion `V' failed.",
      pass: "gvn",
      functionName: "f",
      frames: ["llvm::GVNPass::run", ""],
    });
  });

  test("is explained with no advice on how to get the IR", () => {
    const module = new Source("module.ll", FUNCTION);
    expect(explainOutput(CRASH, module).map(({ rule, help }) => [rule, help])).toEqual([
      ["compiler-failure", undefined],
    ]);
    expect(explainOutput(CRASH, module)).toMatchObject([{ pass: "gvn" }]);
    expect(explainOutput("", module)).toEqual([]);
  });
});

describe("blame", () => {
  const blamed = (output, ir = FUNCTION) => blamedValues(output, parse(ir)).map(String);

  test("is the value and its users", () => expect(blamed(DELETED)).toEqual(["@f:%first", "@f:%second"]));

  test("is what a pass made the value from", () => {
    const output = `Only PHI nodes may reference their own value!\n  %made = sub i32 %made, %other\n${CRASH}`;
    expect(blamed(output)).toEqual(["@f:%other"]);
  });

  test("is what a probe breaks, if the log names no value", () => {
    const output = `opt: Value.cpp:1: Assertion \`use_empty()' failed.\n`;
    expect(blamed(output, fixture("folded-global.ll"))).toContain("@retry:%0");
  });

  test("is nothing for a bare crash or a hang", () => expect([...blamed(CRASH), ...blamed("")]).toEqual([]));
});

// A pattern that backtracks takes minutes on each of these, and so runs into the test's timeout.
describe("a hostile line takes linear time", () => {
  const COUNT = 200_000;
  const HEADER = "; *** IR Dump After A on f ***\n";
  const inBody = (line) => `define void @f() {\nb: ; preds = %a,\n${line}\n  ret void\n}\n`;
  const MARGIN = `${"1 ".repeat(20)}| `;

  test.each([
    ["a header of many units", `; *** IR Dump After A<${"> on x".repeat(COUNT / 2)} (a) ***\n`],
    ["a header with a line separator", `${"*** IR Dump x ".repeat(COUNT / 4)}\u2028\n`],
    ["sigils after a header", `${HEADER}${"%".repeat(COUNT)}\n`],
    ["blank lines before a header", "\n".repeat(COUNT)],
    ["a name and spaces", `@a${" ".repeat(COUNT)}x\n`],
    ["a prompt", `LLVM ERROR: x\n# ${"opt".repeat(COUNT)}\n`],
    ["unfinished assertions", `${"Assertion `".repeat(COUNT)}\n`],
    ["digits under a margin of numbers", `${MARGIN}Stack dump:\n${MARGIN}x\n${"1".repeat(150)}\n`],
    ["wrapped predecessors", inBody(`  ${"%1,".repeat(100)} ...`)],
    ["remarks before a string", inBody(`  %a = add i32 1, 1${" // ".repeat(COUNT)}"`)],
    ["comments before a string", `define void @f() {\n  ret void ${";".repeat(COUNT)}"\n`],
  ])("%s", (_, text) => {
    const log = `${text}${HEADER}${FUNCTION}${CRASH}`;
    expect(lint(log).diagnostics).not.toEqual([]);
    expect(triage(log).diagnostics).not.toEqual([]);
    expect(crashReportIn(log).frames).toEqual([]);
  });
});
