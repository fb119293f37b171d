import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { format, InputError, lint, triage } from "../src/index";

const REPORT = readFileSync("fixtures/triage/report.md", "utf8");
const IR = /declare[^`]*/.exec(REPORT)[0];
const LOG = /Instruction does not dominate all uses!\n {2}[^`]*/.exec(REPORT)[0];
const FOUND = { rule: "dominance", value: "@mean:%quotient", function: "@mean", pass: "tidy" };

const findings = (report, ir) => triage(report, { ir }).diagnostics;
const prefixed = (margin) => (text) => text.replace(/^/gm, margin);
const softWrapped = (width) => (text) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
const hardWrapped = (width) => (text) => text.replace(new RegExp(`.{${width}}(?=.)`, "g"), "$&\n");
const html = (text) => text.replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

describe("a whole report", () => {
  test("is explained at its own lines, with a script for the IR in it", () => {
    const diagnostics = findings(REPORT);
    expect(diagnostics).toMatchObject([{ ...FOUND, file: "<report>", line: 14, column: 3 }]);
    expect(diagnostics[0].isGuess).toBeUndefined();
    expect(format(diagnostics)).toContain("with the IR of lines 7 to 21 saved as quoted.ll");
  });

  test.each([
    ["e-mail quoting", prefixed("> > "), 7],
    ["a build tool's prefix", prefixed("[build] "), 11],
    ["a container's prefix", (text) => text.replace(/^/gm, (_, at) => `#9 1.${at % 10}0 `), 11],
    ["Visual Studio's prefix", prefixed("1>"), 5],
    ["CR line ends", (text) => text.replaceAll("\n", "\r"), 3],
    ["no fences", (text) => text.replace(/^```.*/gm, ""), 3],
    [
      "HTML",
      (text) =>
        html(text)
          .replace(/^```\w+/gm, "<pre><code>")
          .replace(/^```/gm, "</code></pre>"),
      3,
    ],
  ])("with %s", (_, damage, column) => {
    expect(findings(damage(REPORT))).toMatchObject([{ ...FOUND, line: 14, column }]);
  });

  test.each([
    ["HTML on one line", (text) => `<p>${html(text).replaceAll("\n", "<br>")}</p>`],
    ["blank lines between all lines", (text) => text.replaceAll("\n", "\n\n")],
    [
      "quoted-printable",
      (text) =>
        `Content-Transfer-Encoding: quoted-printable\n\n${text.replaceAll("=", "=3D").replace(/(.{30} )(?=.)/g, "$1=\n")}`,
    ],
    ["spaces for line breaks", (text) => text.replace(LOG, LOG.replace(/\n(?= {2}%|LLVM)/g, " ".repeat(30)))],
    ["a terminal of 40 columns", hardWrapped(40)],
    ["a terminal of 60 columns", hardWrapped(60)],
    ...[24, 30, 36, 44, 50, 72].map((width) => [`words wrapped at ${width}`, softWrapped(width)]),
    ["blocks left out", (text) => text.replace(/divide: .*\n/, "  ...\n$&")],
    ["no closing brace", (text) => text.replace("}\n", "")],
    ["blocks with no function", (text) => text.replace(/declare.*|define.*|^\}/gm, "")],
    ["the log first", () => LOG + IR],
    ["another version of the function", (text) => `${IR.replaceAll("quotient", "ratio")}\n${text}`],
  ])("with %s", (_, damage) => expect(findings(damage(REPORT))).toMatchObject([FOUND]));

  test("in a program's string", () => {
    expect(findings(`RuntimeError(${JSON.stringify(LOG)})`, IR)).toMatchObject([FOUND]);
  });

  test("with no failure has its IR checked", () => {
    const report = `Is this right?\n\n> ${IR.replace("i32 %again\n", "i32 %quotient\n").replaceAll("\n", "\n> ")}`;
    expect(findings(report)).toMatchObject([{ rule: "dominance", line: 15 }]);
    expect(findings(`Is this right?\n\n${IR}`)).toEqual([]);
  });

  test("says so when only part of its IR can be checked", () => {
    expect(findings(IR.replace("  br label %done", "  ..."))).toMatchObject([
      { severity: "warning", message: expect.stringContaining("only part") },
    ]);
  });

  test("with neither a failure nor IR is refused", () => {
    expect(() => triage("Call me if the build breaks!\nIt works for now.")).toThrow(InputError);
  });

  test.each([
    "Operand is null\n  %x = add i32 <null operand!>, 1",
    REPORT,
    LOG,
    IR + LOG,
    prefixed("[build] ")(LOG),
    "Segmentation fault (core dumped)",
  ])("is known for one by checking (%#)", (text) => {
    expect(lint(text).diagnostics).toMatchObject([{ rule: "syntax", help: expect.stringContaining("irlint triage") }]);
  });

  test("a comment that quotes a failure does not hide a slip", () => {
    const [{ message }] = lint(`; Instruction does not dominate all uses!\n${IR.replace("sdiv", "sdivv")}`).diagnostics;
    expect(message).toContain("sdivv");
  });

  test("whatever is cut out of it, the answer is a finding or a refusal", () => {
    const cuts = fc.array(fc.tuple(fc.nat(REPORT.length), fc.nat(60)), { maxLength: 8 });
    const answers = (ranges) => {
      const text = ranges.reduce((left, [at, length]) => left.slice(0, at) + left.slice(at + length), REPORT);
      try {
        const found = findings(text);
        return !text.includes("does not dominate all uses") || found.some(({ severity }) => severity === "error");
      } catch (error) {
        if (error instanceof InputError) return !text.includes("does not dominate all uses");
        throw error;
      }
    };
    fc.assert(fc.property(cuts, answers), { seed: 14, numRuns: 300 });
  });
});

describe("a log alone", () => {
  test("shows the definition and the use, and how to get the IR", () => {
    const [found] = findings(LOG);
    expect(found).toMatchObject({ ...FOUND, line: 3, excerpt: { marked: "%quotient" } });
    expect(found.related.map(({ line, label }) => [line, label])).toContainEqual([2, "the definition"]);
  });

  test.each([
    ["error: could not compile `demo`", "--emit=llvm-ir"],
    ["clang: error: clang frontend command failed", "-disable-llvm-passes"],
    ["", "LLVMPrintModuleToFile"],
  ])("knows the compiler from %j", (sign, advice) => {
    expect(findings(`Operand is null\n  ret <null operand!>\n${sign}`)[0].help).toContain(advice);
  });

  // biome-ignore format: a table
  test.each([
    ["dangling-use", "Assertion `I->use_empty() && \"Erasing an instruction with users\"' failed."],
    ["compiler-failure", "Assertion `!I->use_empty() && \"Expected a user\"' failed."],
    ["invalid-edit", "Assertion `New && \"Value::replaceAllUsesWith(<null>) is invalid!\"' failed."],
    ["invalid-edit", "Assertion `Old != New &&\n\"Changing value into itself!\"' failed."],
    ["type-mismatch", "Assertion failed: (New->getType() == getType() && \"replaceUses of value with new value of different type!\")"],
    ["stale-handle", "A weak tracking value handle still pointed to the old value!"],
    ["stale-handle", "Assertion `*PrevPtr == this && \"List invariant broken\"' failed."],
    ["type-mismatch", "Call parameter type does not match function signature!\ni32 %n\n i64  call void @f(i32 %n)"],
    ["type-mismatch", "Function return type does not match operand type of return inst!\n  ret i32 0\n void"],
    ["exception-pad", "LandingPadInst needs to be in a function with a personality.\n  %p = landingpad i32\n    cleanup"],
    ["debug-info", "inlinable function call in a function with debug info must have a !dbg location\n  call void @f()"],
    ["invalid-attribute", "Attribute 'noundef' applied to incompatible type!\nptr @f"],
    ["invalid-call", "musttail call must precede a ret with an optional bitcast\n  musttail call void @f()"],
    ["compiler-failure", "Something new is wrong\n  %x = add i32 1, 2\nLLVM ERROR: Broken module found, compilation aborted!"],
  ])("%s from %j", (rule, log) => expect(findings(log).map((one) => one.rule)).toEqual([rule]));

  test("a line as long as a terminal is wide need not be wrapped", () => {
    const verdict = "llvm-as-22: assembly parsed, but does not verify as correct!";
    expect(findings(`${verdict}\nDeclaration may not be in a Comdat!\nptr @f`)).toMatchObject([
      { rule: "invalid-global" },
    ]);
  });

  test("a bare crash comes with what probes find in its function", () => {
    const ir = readFileSync("fixtures/triage/dead-counter.ll");
    expect(findings(`Stack dump:\n1.\tRunning pass "lsr" on function "tick"`, ir)).toMatchObject([
      { rule: "compiler-failure", function: "@tick", pass: "lsr" },
      { probe: "dead-phi-cycle", severity: "warning" },
    ]);
  });

  test("takes the pass from the frames when the stack dump has none", () => {
    const frames = [
      "llvm::Value::getName() const",
      "llvm::SinkingPass::run(llvm::Function&)",
      "llvm::PassManager<F>::run(F&)",
    ];
    const log = `Stack dump:\n0.\tProgram arguments: clang -O2 a.c\n${frames.map((one, at) => ` #${at} 0x1f ${one}`).join("\n")}`;
    expect(findings(log)).toMatchObject([{ rule: "compiler-failure", pass: "SinkingPass" }]);
  });
});

describe("matching is honest", () => {
  const dominating = (...lines) => `Instruction does not dominate all uses!\n  ${lines.join("\n  ")}\n`;
  const TWINS = IR + IR.replace(/declare.*/, "").replace("@mean", "@twin");

  test("a value that a pass made stays in the log, with what it is built from", () => {
    const [found] = findings(dominating("%sum.fr = freeze i32 %sum", "%again = sdiv i32 %sum.fr, %count"), IR);
    expect(found).toMatchObject({ file: "<report>", value: "@mean:%sum.fr" });
    expect(found.message).toContain("a pass made it");
    expect(found.related).toContainEqual(
      expect.objectContaining({ line: 3, label: "%sum is what %sum.fr is built from" }),
    );
  });

  test("a copy names its original as a guess", () => {
    const [{ file, related }] = findings(dominating("%again.us = sdiv i32 %sum, %count", "ret i32 %again.us"), IR);
    expect([file, related.at(-1).label]).toEqual(["<report>", "a guess: %again.us was made from this"]);
  });

  test.each([
    ["two functions have the names", LOG.replace(/Stack.*/s, ""), TWINS, "2 values fit"],
    ["the name is on another instruction", LOG.replace("= sdiv", "= ashr"), IR, "another form"],
    [
      "the log has only numbers",
      dominating("%4 = sdiv i32 %0, %1", "%7 = select i1 %2, i32 0, i32 %4"),
      IR,
      "gives no name",
    ],
    ["the log names another function", LOG.replace('function "mean"', 'function "other"'), IR, "the log names @other"],
  ])("it is a guess when %s", (_, log, ir, reason) => {
    expect(findings(log, ir)).toMatchObject([{ isGuess: true, message: expect.stringContaining(`(a guess: `) }]);
    expect(findings(log, ir)[0].message).toContain(reason);
  });

  test("the function in the log settles it", () => {
    const [found] = findings(LOG.replace('function "mean"', 'function "twin"'), TWINS);
    expect([found.value, found.isGuess]).toEqual(["@twin:%quotient", undefined]);
  });

  test("a crash in the middle of a line points to the operand that was next", () => {
    const log =
      "Invalid operands for select instruction!\n  %rounded = select i1 %isEmpty, i32 0, PLEASE submit a bug report";
    const [found] = findings(log, IR);
    expect(found).toMatchObject({ rule: "dangling-use", value: "@mean:%rounded" });
    expect(found.related[0].label).toContain("a guess: %again was erased");
  });

  test("a foreign use names the value and its home", () => {
    const ir = `${IR}define i32 @other(i32 %stranger) {\n  ret i32 %stranger\n}`;
    const log = "Referring to an argument in another function!\n  %again = sdiv i32 %stranger, %count";
    expect(findings(log, ir)[0].message).toContain("uses %stranger, which belongs to @other");
    const modules =
      "Referencing function in another module!\n  call void @observe(i32 1)\n; ModuleID = 'a'\nptr @observe\n; ModuleID = 'b'";
    expect(findings(modules)[0].message).toContain("uses @observe, which belongs to module 'b', not 'a'");
  });
});

describe("blame needs evidence", () => {
  const BARE = LOG.replace(/LLVM ERROR.*/s, "");
  const blame = (log, ir) => findings(log, ir).map((one) => [one.rule, one.pass, one.function]);
  const stack = (pass, name) =>
    `Stack dump:\n0.\tProgram arguments: opt -O2\n1.\tRunning pass "${pass}" on function "${name}"\n`;

  test.each([
    [
      "a trace before the last verifier",
      `Running pass: GVNPass on last\nRunning pass: VerifierPass on [module]\n${BARE}`,
    ],
    ["a pass that has ended", `; *** IR Dump After SROAPass on other ***\n${BARE}`],
    ["one of two commands", `Fails: opt -O2 a.ll\nWorks: opt -passes=gvn a.ll\n${BARE}`],
  ])("not %s", (_, log) => expect(blame(log)).toEqual([["dominance", undefined, undefined]]));

  test("each run has its own failure and stack", () => {
    expect(
      blame(`${stack("sroa", "a")}${BARE}${stack("gvn", "b")}opt: Assertion \`N > 0' failed.\n${stack("licm", "c")}`),
    ).toEqual([
      ["compiler-failure", "sroa", "@a"],
      ["dominance", "gvn", "@b"],
      ["compiler-failure", "licm", "@c"],
    ]);
  });

  test("each message has its own function", () => {
    expect(findings(`${BARE}in function f\n${BARE}in function g\n`).map((one) => one.function)).toEqual(["@f", "@g"]);
  });

  test("an assertion beats what a reporter recalls", () => {
    const log = `Is it like the old "Instruction does not dominate all uses"?\nopt: Assertion \`N > 0' failed.`;
    expect(blame(log)).toEqual([["compiler-failure", undefined, undefined]]);
  });

  test("an error elsewhere in the IR is not the answer", () => {
    const ir = "define i32 @g() {\n  %b = add i32 %a, 1\n  %a = add i32 1, 1\n  ret i32 %b\n}";
    expect(findings(BARE, ir).map(({ value }) => value)).toEqual(["%quotient", "@g:%a"]);
  });

  test.each([
    `I see no "Instruction does not dominate all uses" here.\n${IR}`,
    "  %5 = load i32, ptr %0, align 4\n  %6 = add i32 %5, 1",
    IR.replace("%sum, %count\n", "%sum, ...\n"),
    IR.replace("%sum, %count\n", "%sum, %count   <-- here\n"),
  ])("a healthy report has no error (%#)", (report) => {
    expect(findings(report).filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test.each(["zsh: segmentation fault  opt a.ll", "Exception Code: 0xC0000005"])("%s is a failure", (log) => {
    expect(findings(log)).toMatchObject([{ rule: "compiler-failure" }]);
  });

  test("a type may hold a name", () => {
    expect(findings("While deleting: { i32, %struct.S } %pair")[0].value).toBe("%pair");
  });
});
