import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lint, triage } from "../src/index";
import { replay } from "../src/lint/replay";
import { compareAcross } from "../src/simulation/keep-meaning";
import { scriptOf } from "../src/simulation/script/run";
import { toSource } from "../src/source/decode";
import { irlint } from "./cli-helper";

const fixture = (name) => readFileSync(`fixtures/triage/${name}`, "utf8");
const PIPELINE = fixture("pipeline.ll");
const LOG = fixture("folded-global.log");

/** Triages, and checks that every script offered does what it claims. */
function locate(log, ir) {
  const source = toSource("module.ll", ir);
  const result = { diagnostics: triage(log, { ir, file: "log", irFile: "module.ll" }).diagnostics };
  const rulesOf = (steps, compare) =>
    replay(source, scriptOf(steps, "steps"), {}, compare).faults.map(({ rule }) => rule);
  for (const { rule, witness, remedy, caveat } of result.diagnostics) {
    if (witness) expect(rulesOf(witness)).toContain(rule);
    if (remedy) expect(rulesOf(remedy, caveat ? undefined : compareAcross)).toEqual([]);
  }
  return result;
}

const valuesOf = (log, ir) => locate(log, ir).diagnostics.map(({ value }) => value);

describe("deleted values", () => {
  test("among unnamed values that fit by structure, guesses the one that a probe breaks", () => {
    const { diagnostics } = locate(LOG, fixture("folded-global.ll"));
    expect(diagnostics).toMatchObject([
      { value: "@retry:%0", rule: "dangling-use", pass: "ipsccp", probe: "dead-global-load", isGuess: true },
    ]);
    expect(diagnostics[0].message).toContain("a guess: 2 values fit");
    expect(diagnostics[0].related.at(-1).label).toBe("@lookup:%0 fits as well");
  });

  test("finds the value of an asserting handle, with the innermost pass", () => {
    expect(locate(fixture("dead-counter.log"), fixture("dead-counter.ll")).diagnostics).toMatchObject([
      { value: "@tick:%left", rule: "asserting-handle", pass: "Loop Strength Reduction", probe: "dead-phi-cycle" },
    ]);
  });

  test("the function in the stack decides between equals", () => {
    const log = LOG.replace(/on module .*/, 'on function "lookup"');
    expect(valuesOf(log, fixture("folded-global.ll"))).toEqual(["@lookup:%0"]);
  });

  const STUCK = "Use still stuck around after Def is destroyed:";
  test.each([
    ["@cells", `While deleting: ptr %cells\n${STUCK}ptr getelementptr (i32, ptr @cells, i64 2)`],
    ["@cells", `While deleting: [4 x i32]* %cells\n${STUCK}@first = alias i32, i32* @cells`],
    ["@clamp:%cut", `While deleting: label %cut\n${STUCK}  br i1 %over, label %cut, label %join`],
    ["@clamp:%half", `While deleting: i32 %\n${STUCK}\n%5 = sub i32 <badref>, 1`],
    ["@clamp:%kept", `${STUCK}  <badref> = shl i32 <badref>, 1`],
    ["@clamp:%twice", "While deleting: i32 %twice\nAn asserting value handle still pointed to this value!"],
  ])("%s from %j", (value, log) => {
    expect(locate(log, PIPELINE).diagnostics).toMatchObject([{ value, witness: expect.any(Array) }]);
  });
});

describe("the verifier's messages", () => {
  const KEPT = "%kept = phi i32 [ %less, %cut ], [ %x, %entry ]";
  const LESS = "%less = sub i32 %half, 1";
  const HALF = "%half = ashr i32 %limit, 1";
  // biome-ignore format: a table
  test.each([
    ["dominance", "@clamp:%half", true, "Instruction does not dominate all uses!", HALF, LESS],
    ["dominance", "@clamp:%half", true, "Instruction does not dominate all uses!", "%7 = ashr i32 %1, 1", "%9 = shl i32 %7, 1"],
    ["dominance", "@clamp:%new", false, "Instruction does not dominate all uses!", "%new = freeze i32 %x", "%less = sub i32 %new, 1"],
    ["dangling-use", "@clamp:%half", true, "Instruction does not dominate all uses!", "<badref> = ashr i32 %limit, 1", LESS],
    ["self-reference", "@clamp:%less", true, "Only PHI nodes may reference their own value!", "%less = sub i32 %less, 1"],
    ["phi-entries", "@clamp:%kept", true, "PHINode should have one entry for each predecessor of its parent basic block!", KEPT],
    ["phi-entries", "@clamp:%kept", true, "PHINode should have one entry for each predecessor of its parent basic block!", "%kept = phi i32 [ %x, %entry ]"],
    ["phi-entries", "@choose:%chosen", true, "PHI node has multiple entries for the same basic block with different incoming values!", "%chosen = phi i32 [ 4, %top ], [ 5, %top ]", "label %top", "i32 4", "i32 5"],
    ["phi-entries", "@clamp:%kept", true, "PHI node entries do not match predecessors!", KEPT, "label %cut", "label %cut.split"],
    ["block-structure", "@clamp:%kept", true, "PHI nodes not grouped at top of basic block!", KEPT, "label %join"],
    ["block-structure", "@choose:%top", true, "Entry block to function must not have predecessors!", "label %top"],
    ["block-structure", "@choose:%top", false, "blockaddress may not be used with the entry block!", "label %top"],
    ["block-structure", "@clamp:%cut", true, "Basic Block in function 'clamp' does not have terminator!", "label %cut"],
    ["block-structure", "@clamp:%cut", true, "Terminator found in the middle of a basic block!", "label %cut"],
    ["foreign-use", "@clamp:%less", true, "Referring to an instruction in another function!", "%less = sub i32 %chosen, 1"],
    ["foreign-use", "@clamp:%less", true, "Referring to an argument in another function!", "%less = sub i32 %key, 1"],
    ["foreign-use", "@clamp:%entry#1", true, "Referring to a basic block in another function!", "br i1 %over, label %end, label %join"],
    ["foreign-use", "@clamp:%join#2", false, "Referencing global in another module!", "store i32 %twice, ptr getelementptr (i32, ptr @cells, i64 2), align 4", "; ModuleID = 'a'", "ptr @cells"],
    ["foreign-use", "@cells", false, "Global is referenced in a different module!", "ptr @cells", "; ModuleID = 'a'"],
    ["foreign-use", "@clamp:%limit", false, "function-local metadata used in wrong function", "i32 %limit"],
    ["dangling-use", "@clamp:%half", true, "Instruction referencing instruction not embedded in a basic block!", HALF, LESS],
    ["dangling-use", "@clamp:%less", true, "Operand is null", "%less = sub <null operand!>, i32 1"],
    ["self-reference", "@first", true, "Aliases cannot form a cycle", "ptr @first"],
    ["invalid-global", "@first", false, "Alias must point to a definition", "ptr @first"],
  ])("%s %s (%#)", (rule, value, hasScript, message, ...printed) => {
    const { diagnostics } = locate(`${message}\n  ${printed.join("\n  ")}\n`, PIPELINE);
    expect(diagnostics.map((one) => [one.rule, one.value, one.witness !== undefined])).toEqual([[rule, value, hasScript]]);
  });

  const TOKENS = `define token @pass(token %t, ptr %callee) {
entry:
  %made = call token %callee()
  br label %next
next:
  %merged = phi token [ %t, %entry ]
  ret token %merged
}`;
  test.each([
    ["@pass:%merged", "PHI nodes cannot have token type!"],
    ["@pass:%made", "Return type cannot be token for indirect call!"],
    ["@pass:%t", "Function takes token but isn't an intrinsic\ntoken %t\nptr @pass"],
    ["@pass", "Function returns a token but isn't an intrinsic\nptr @pass"],
  ])("%s from %j", (value, log) => {
    const [first, ...others] = locate(log, TOKENS).diagnostics;
    expect(first.value).toBe(value);
    // The file's other errors follow, each once.
    const place = ({ line, column }) => `${line}:${column}`;
    const errors = lint(TOKENS).diagnostics.filter(({ severity }) => severity === "error");
    expect(others.map(place)).toEqual(errors.map(place).filter((one) => one !== place(first)));
  });

  test("a file that is broken as written gives its own fault", () => {
    const broken = PIPELINE.replace("shl i32 %kept", "shl i32 %half");
    const log = `Instruction does not dominate all uses!\n  ${HALF}\n  %twice = shl i32 %half, 1`;
    expect(locate(log, broken).diagnostics).toMatchObject([{ line: 17, help: expect.stringContaining("as written") }]);
  });

  test.each([
    ["sink", 'LLVM ERROR: Broken function found after pass "sink", compilation aborted!'],
    ["sink", '0. Program arguments: opt -passes=sink a.ll\n1. Running pass "verify" on module "a.ll"'],
    [undefined, '0. Program arguments: opt -O2 a.ll\n1. Running pass "verify" on module "a.ll"'],
  ])("the pass is %s, never the verifier", (pass, stack) => {
    const log = `Instruction does not dominate all uses!\n  ${HALF}\n  ${LESS}\n${stack}`;
    expect(locate(log, PIPELINE).diagnostics.map((one) => one.pass)).toEqual([pass]);
  });
});

describe("a remedy keeps the program's meaning", () => {
  const IR = `@seen = internal global i32 0
define i32 @f(i32 %x, ptr %p) {
entry:
  %live = add i32 %x, 1
  %divisor = add i32 %x, 2
  %quotient = udiv i32 7, %divisor
  %spare = add i32 %x, 3
  %unused = mul i32 %spare, 2
  %effect = load volatile i32, ptr %p
  %forOrphan = add i32 %x, 4
  store i32 1, ptr @seen
  br label %exit
orphan:
  store i32 %forOrphan, ptr %p
  ret i32 %effect
exit:
  ret i32 %live
}`;
  test.each([
    ["i32 %live", false],
    ["i32 %divisor", false],
    ["i32 %effect", false],
    ["ptr %seen", false],
    ["label %exit", false],
    ["i32 %spare", true],
    ["i32 %forOrphan", true],
  ])("erasing %s has one: %s", (value, hasRemedy) => {
    for (const complaint of [
      "Uses remain when a value is destroyed!",
      "An asserting value handle still pointed to this value!",
    ]) {
      const [{ witness, remedy }] = locate(`While deleting: ${value}\n${complaint}`, IR).diagnostics;
      expect([witness !== undefined, remedy !== undefined]).toEqual([true, hasRemedy]);
    }
  });
});

describe("pasted logs", () => {
  test.each([
    ["e-mail quoting", LOG.replace(/^/gm, "> > ")],
    ["a Markdown fence", `It crashes:\n\n\`\`\`console\n$ opt a.ll\n${LOG}\`\`\`\nAny idea?`],
    ["timestamps", LOG.replace(/^/gm, "2026-03-01T10:20:30.1234567Z ")],
    ["lit's margin under timestamps", LOG.replace(/^/gm, "[10:20:30] # | ")],
    ["colour", LOG.replace(/^.+/gm, "\x1b[1;31m$&\x1b[0m")],
    ["no-break spaces", LOG.replaceAll(" ", "\u00a0")],
    ["CRLF and UTF-16", Buffer.from(`\ufeff${LOG.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["CR alone", LOG.replaceAll("\n", "\r")],
    ["HTML", LOG.replace("<badref>", "&lt;badref&gt;")],
  ])("%s", (_, log) => {
    const ir = fixture("folded-global.ll");
    expect(locate(log, ir)).toEqual(locate(LOG, ir));
  });
});

describe("the command", () => {
  const run = (log, file) => irlint(["triage", "-", `fixtures/triage/${file}`], { input: log });

  test("exits 1 when it locates the failure", () => {
    const { status, stdout } = run(LOG, "folded-global.ll");
    expect(stdout).toContain("while ipsccp runs, %0 in @retry is erased");
    expect(status).toBe(1);
  });

  test.each([
    [fixture("dead-counter.log"), "asserting-handle", "pipeline.ll has no such function"],
    [LOG, "dangling-use", "nothing in fixtures/triage/pipeline.ll is like it"],
    ["Accessed a poisoned value handle!", "stale-handle", "-print-before-all"],
    ["opt: a.ll:4:9: error: use of undefined value '%x'", "undefined-value", "use of undefined value"],
    ["Segmentation fault", "compiler-failure", "the compiler failed: Segmentation fault"],
  ])("places a failure in the log when nothing fits (%#)", (log, rule, words) => {
    const { status, stdout } = run(log, "pipeline.ll");
    expect(stdout).toMatch(new RegExp(`^error\\[${rule}\\].*\n +--> <stdin>:`));
    expect(stdout).toContain(words);
    expect(status).toBe(1);
  });

  test.each(["", "[3/3] Linking done\n"])("refuses a log with no failure: %j", (log) => {
    expect(run(log, "pipeline.ll")).toMatchObject({ status: 2, stdout: "" });
  });

  test("refuses the module in place of the log", () => {
    const { status, stdout, stderr } = irlint([
      "triage",
      "fixtures/triage/dead-counter.ll",
      "fixtures/triage/dead-counter.log",
    ]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("dead-counter.log is the log");
  });
});

test("it says how many failures it leaves out", () => {
  const failure = (at) =>
    `Instruction does not dominate all uses!\n  %a${at} = add i32 1, 2\n  %b = add i32 %a${at}, 1\n`;
  const { diagnostics, omissions } = triage(Array.from({ length: 53 }, (_, at) => failure(at)).join(""));
  expect(diagnostics).toHaveLength(50);
  expect(omissions).toMatchObject([{ line: 151, message: expect.stringContaining("3 more failures") }]);
});
