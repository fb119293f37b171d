import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { checkFile } from "../src/cli/check/check-file";
import { checkStream } from "../src/llvm/dump/check-stream";
import { readHeader } from "../src/llvm/dump/header";
import { irlint, scratchFolder } from "./cli-helper";

const after = (pass, unit = "f") => `; *** IR Dump After ${pass} on ${unit} ***\n`;
const before = (pass, unit = "f") => `; *** IR Dump Before ${pass} on ${unit} ***\n`;

const fn = (result, name = "f", first = 1) => `define i32 @${name}(i1 %c) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  %${first} = call i32 @elsewhere(%struct.unseen zeroinitializer), !dbg <0x55d0c8a4e1f0>
  br label %join

join:                                             ; preds = %then, %entry
  ret i32 ${result}
}
`;
const SOUND = fn("0");
const BROKEN = fn("%1");
const DUMP = after("First") + SOUND + after("Second") + BROKEN + after("Third") + fn("%7", "f", 7);

const loop = ({ entries = "[ 0, %2 ], [ %next, %body ]", step = "%0" } = {}) => `
; Preheader:
  br label %body

; Loop:
body:                                             ; preds = %body, %2
  %i = phi i32 ${entries}
  %next = add i32 %i, ${step}
  switch i32 %next, label %body [
    i32 7, label %exit
    i32 9, label %exit
  ]

; Exit blocks
exit:                                             ; preds = %other, %body, %body
  %last = phi i32 [ %next, %body ], [ %next, %body ], [ %outside, %other ]
  ret i32 %last

exit:                                             ; preds = %other, %body, %body
  %last = phi i32 [ %next, %body ], [ %next, %body ], [ %outside, %other ]
  ret i32 %last
`;
const LOOP = "loop %body in function f";

function check(contents, options = {}) {
  const path = join(scratchFolder(), "dump.txt");
  writeFileSync(path, contents);
  return checkFile(path, options);
}

const brief = (diagnostics) => diagnostics.map(({ rule, pass, line }) => [rule, pass, line]);
const blamed = async (contents) => (await check(contents)).map(({ rule, pass }) => `${rule} ${pass}`);

describe("blame", () => {
  test("names the first pass, once, at the line of the dump, though values are renumbered", async () => {
    expect(brief(await check(DUMP))).toEqual([["dominance", "Second", 23]]);
  });

  test("shows the erased definition, and names it", async () => {
    const [fault] = await checkFile("fixtures/dumps/loop-deletion.txt", {});
    expect(fault).toMatchObject({ rule: "dangling-use", pass: "LoopDeletionPass", value: "@poll:%mixed" });
    const erased = fault.related.find(({ label }) => label === "LoopDeletionPass erased %mixed");
    expect(erased.excerpt.marked).toBe("%mixed = xor i64 %seed, 255");
  });

  test("shows the lines that the pass wrote, and no line that it only renumbered", async () => {
    const [{ related }] = await check(after("First") + SOUND + after("Second") + fn("%7", "f", 7));
    const written = related.filter(({ label }) => label === "Second wrote this line");
    expect(written.map(({ excerpt }) => excerpt.marked)).toEqual(["ret i32 %7"]);
  });

  test("reports a second fault, a fault in another function, and one that comes back", async () => {
    const dump = [after("A") + BROKEN, after("B", "g") + fn("%1", "g"), after("C") + SOUND, after("D") + BROKEN];
    const worse = after("E") + BROKEN.replace("br i1 %c", "br i1 <badref>");
    expect(await blamed(dump.join("") + worse)).toEqual([
      "dominance A",
      "dominance B",
      "dominance D",
      "dangling-use E",
    ]);
  });

  test("blames the last pass on the same function in a dump made before each pass", async () => {
    const other = before("OnOther", "g") + fn("0", "g");
    const module = `${before("Later", "[module]")}; ModuleID = 'm'\n${BROKEN}`;
    expect(await blamed(before("Guilty") + SOUND + other + module)).toEqual(["dominance Guilty"]);
  });

  test.each([before("A"), "*** IR Dump At Start ***\n"])("blames no pass for the input: %s", async (header) => {
    expect(await blamed(header + BROKEN + after("A") + BROKEN)).toEqual(["dominance undefined"]);
  });

  test("says which loop passes may be to blame instead", async () => {
    const [{ help }] = await check(after("A") + SOUND + after("LICMPass", LOOP) + loop() + after("B") + BROKEN);
    expect(help).toContain("LICMPass ran before B");
  });

  test("obeys --rule", async () => {
    expect(await check(DUMP, { severities: { dominance: "off" } })).toEqual([]);
  });
});

describe("fragments", () => {
  test("a loop is not faulted for what it leaves out", async () => {
    expect(await check(after("LICMPass", LOOP) + loop())).toEqual([]);
  });

  test("a loop may use a value of an exit block, which heads an outer loop", async () => {
    expect(await check(after("LICMPass", LOOP) + loop({ step: "%last" }))).toEqual([]);
  });

  test.each([
    ["dangling-use", { step: "<badref>" }],
    ["self-reference", { step: "%next" }],
    ["phi-entries", { entries: "[ %next, %body ]" }],
    ["phi-entries", { entries: "[ 0, %2 ], [ %next, %body ], [ 1, %gone ]" }],
  ])("a loop shows %s", async (rule, change) => {
    const dump = after("A", LOOP) + loop() + after("B", LOOP) + loop(change) + after("C", LOOP) + loop(change);
    expect(await blamed(dump)).toEqual([`${rule} B`]);
  });

  test("a diff shows what the pass broke, and not what it was given", async () => {
    const diff = (pass, old, now) =>
      `*** IR Dump After ${pass} on f ***\n \n entry:\n\x1b[31m-  ${old}\x1b[0m\n+  ${now}\n   ret i32 %x\n\n`;
    const dump =
      diff("A", "%x = add i32 %arg, 1", "%x = add i32 %x, 1") + diff("B", "%x = add i32 %x, 1", "%x = add i32 %x, 2");
    expect(await check(dump)).toMatchObject([{ rule: "self-reference", pass: "A", line: 5, value: "@f:%x" }]);
  });

  test("a whole module must define its globals", async () => {
    const module = "; ModuleID = 'm'\n@p = global ptr @gone\n";
    expect(await blamed(after("A", "[module]") + module + after("B", "[module]") + module)).toEqual([
      "undefined-value A",
    ]);
  });

  test("a dump that is cut anywhere gives no error", async () => {
    const module = `; ModuleID = 'm'\n%struct.unseen = type {}\n${SOUND}declare i32 @elsewhere(%struct.unseen)\n!0 = !{!1}\n!1 = !{}\n`;
    const start = after("A") + SOUND;
    const rest = after("B", LOOP) + loop() + after("C", "[module]") + module;
    for (let length = 0; length < rest.length; length += 3) {
      for (const ending of [
        "",
        "PLEASE submit a bug report\nStack dump:\n0.\tProgram arguments: opt\n #0 0x7f main\n",
      ]) {
        const errors = (
          await checkStream(Readable.from(Buffer.from(start + rest.slice(0, length) + ending)), "dump")
        ).filter(({ severity }) => severity === "error");
        expect(errors, `cut at ${length}`).toEqual([]);
      }
    }
  });

  test("a function that a crash cut short is a warning that names the pass", async () => {
    const found = await check(after("A") + SOUND + after("B") + SOUND.slice(0, -10));
    expect(found).toMatchObject([{ severity: "warning", pass: "B", message: expect.stringContaining("stops before") }]);
  });

  test("a crash that no fault explains is a warning", async () => {
    const crash = "PLEASE submit a bug report\nStack dump:\n0.\tProgram arguments: opt\n";
    const sound = after("A") + SOUND;
    const line = sound.split("\n").length + 1;
    const warning = { severity: "warning", message: expect.stringContaining("crash") };
    expect(await check(sound + crash)).toMatchObject([{ ...warning, line }]);
    expect(await check(`${sound}*** IR Pass B invalidated ***\n${crash}`)).toMatchObject([warning]);
    expect(irlint(["-"], { input: sound + crash }).stdout).toMatch(/Stack dump:\n(?!.*parser)/s);
    expect(await check(DUMP + crash)).toMatchObject([{ rule: "dominance" }]);
    expect(await check(`${after("A", "[module]")}; ModuleID = 'm'\n@s = constant [11 x i8] c"Stack dump:"\n`)).toEqual(
      [],
    );
  });

  test("output mixed into functions is one warning", async () => {
    const mixed = (name) => after("A", name) + fn("0", name).replace("  %1 = call", "  %1 = ca[ 50%] Building\n");
    expect(await check(mixed("f") + mixed("g"))).toMatchObject([{ severity: "warning", rule: "syntax" }]);
  });

  test("the mixed output of two threads is one warning, and no error", async () => {
    const dump = after("A") + SOUND.slice(0, SOUND.indexOf("then:")) + after("B", "g") + fn("%9", "g");
    expect(await check(dump)).toMatchObject([{ severity: "warning", message: expect.stringContaining("threads") }]);
  });

  test("other output and machine IR are passed over", async () => {
    const machine =
      "# *** IR Dump After Machine Sinking (machine-sink) ***:\n# Machine code for function f\n  %1:gr32 = COPY $edi\n";
    const verifier = "Instruction does not dominate all uses!\n  %1 = add i32 %9, 1\n";
    const dump = `${after("A") + SOUND + verifier + machine}*** IR Dump After Late (late) ***${BROKEN}; ModuleID = 'm'\n${BROKEN}`;
    expect(await blamed(dump)).toEqual(["dominance Late (late)"]);
  });

  test("a dump with no LLVM IR is refused", async () => {
    await expect(check("*** IR Dump After A on f filtered out ***\n")).rejects.toThrow("no LLVM IR to check");
  });
});

describe("recognition", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["CRLF", DUMP.replaceAll("\n", "\r\n"), 23],
    ["a byte-order mark", `\ufeff${DUMP}`, 23],
    ["UTF-16", utf16(DUMP.replaceAll("\n", "\r\n")), 23],
    ["no final line feed", DUMP.slice(0, DUMP.lastIndexOf("\n; ***")), 23],
    ["timestamps", DUMP.replace(/^/gm, "2026-03-01T10:20:30.1234567Z "), 23],
    ["many warnings first", "a.c:1:1: warning: unused\n".repeat(10_000) + DUMP, 10_023],
  ])("%s", async (_, contents, line) => {
    expect(brief(await check(contents))).toEqual([["dominance", "Second", line]]);
  });

  test("PowerShell's note after the first line", async () => {
    const note =
      "At line:1 char:1\n+ opt a.ll\n+ ~~~~~~~~\n    + CategoryInfo : NotSpecified\n    + FullyQualifiedErrorId : NativeCommandError\n \n";
    expect(await blamed(utf16(`opt.exe : ${after("A")}${note}${BROKEN}`))).toEqual(["dominance A"]);
  });

  test("chunks may end anywhere", async () => {
    async function* chunks() {
      const bytes = utf16(DUMP);
      for (let at = 0; at < bytes.length; at += 7) yield bytes.subarray(at, at + 7);
    }
    expect(brief(await checkStream(chunks(), "dump"))).toEqual([["dominance", "Second", 23]]);
  });

  test("standard input takes the name that it is given", () => {
    const { status, stdout } = irlint(["--format", "json", "--stdin-filename", "opt.log", "-"], { input: DUMP });
    expect(JSON.parse(stdout).diagnostics).toMatchObject([{ file: "opt.log", pass: "Second" }]);
    expect(status).toBe(1);
  });

  test.each([
    "; CHECK: *** IR Dump After A on f ***\n",
    `; RUN: opt %s\n${after("A")}`,
    `@s = constant [28 x i8] c"\n*** IR Dump After A on f ***"\n`,
    `declare void @g()\n${after("A")}`,
  ])("a module that mentions a header stays a module: %j", async (start) => {
    expect(await blamed(`${start}@p = global ptr @gone\n`)).toContain("undefined-value undefined");
  });

  test.each([
    ["*** IR Dump After SROAPass on (f, g) ***", "after", "SROAPass", null],
    ["; *** IR Dump Before 12-GVNPass on a.b ***", "before", "GVNPass", "@a.b"],
    [
      "; *** IR Dump After LoopDeletionPass on loop %l in function f (invalidated) ***",
      "after",
      "LoopDeletionPass",
      "@f",
    ],
    [
      "*** IR Dump After Simplify on demand (simplify) *** (function: f)",
      "after",
      "Simplify on demand (simplify)",
      null,
    ],
    ["*** IR Dump After GVNPass on f omitted because no change ***", "none", "GVNPass", "@f"],
    ["*** Dump of IR Before Last Pass GVNPass Started ***", "before", "GVNPass", null],
  ])("%s", (line, moment, pass, functionName) => {
    expect(readHeader(line)).toMatchObject({ moment, pass, functionName });
  });
});
