import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkFile } from "../src/cli/check/check-file";
import { lint, triage } from "../src/index";
import { TextChecker } from "../src/lint/stream";
import { readHeader } from "../src/logs/header";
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
const MACHINE =
  "# *** IR Dump After Machine Sinking (machine-sink) ***:\n# Machine code for function g: IsSSA\n  %1:gr32 = COPY $edi\n\n# End machine code for function g.\n\n";
const RESULT = "; ModuleID = 'm'\n%struct.unseen = type {}\ndeclare i32 @elsewhere(%struct.unseen)\n";
const CRASH = "PLEASE submit a bug report\nStack dump:\n0.\tProgram arguments: opt\n #0 0x7f main\n";
const LOOP = "loop %body in function f";

async function check(contents, options = {}) {
  const path = join(scratchFolder(), "dump.txt");
  writeFileSync(path, contents);
  return (await checkFile(path, options)).diagnostics;
}

const brief = (diagnostics) => diagnostics.map(({ rule, pass, line }) => [rule, pass, line]);
const blamed = async (contents) => (await check(contents)).map(({ rule, pass }) => `${rule} ${pass}`);

describe("blame", () => {
  test("names the first pass, once, at the line of the dump, though values are renumbered", async () => {
    expect(brief(await check(DUMP))).toEqual([["dominance", "Second", 23]]);
  });

  test("shows the erased definition, and names it", async () => {
    const [fault] = (await checkFile("fixtures/dumps/loop-deletion.txt", {})).diagnostics;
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
    const module = `${before("Later", "[module]")}${RESULT}${BROKEN}`;
    expect(await blamed(before("Guilty") + SOUND + other + module)).toEqual(["dominance Guilty"]);
  });

  test.each([before("A"), "*** IR Dump At Start ***\n"])("blames no pass for the input: %s", async (header) => {
    expect(await blamed(header + BROKEN + after("A") + BROKEN)).toEqual(["dominance undefined"]);
  });

  test("says which loop passes may be to blame instead", async () => {
    const [{ help }] = await check(after("A") + SOUND + after("LICMPass", LOOP) + loop() + after("B") + BROKEN);
    expect(help).toContain("LICMPass ran before B");
  });

  test("knows a fault again after its line and its value are renamed", async () => {
    const named = (name) => BROKEN.replaceAll("%1", name);
    expect(await blamed(after("A") + named("%old") + after("B") + named("%new"))).toEqual(["dominance A"]);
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

  test("a mid-block terminator is an error, though LLVM's parser would start a new block there", async () => {
    const early = SOUND.replace("  %1 = call", "  unreachable\n  %1 = call");
    expect(await check(after("A") + SOUND + after("B") + early)).toMatchObject([
      { rule: "block-structure", pass: "B", function: "@f", message: "%then goes on after its terminator" },
    ]);
    const inLoop = loop().replace("  %next =", "  unreachable\n  %next =");
    expect(await blamed(after("B", LOOP) + inLoop + after("C") + SOUND)).toEqual(["block-structure B"]);
  });

  test("a <badref> gets its name however long its line is", async () => {
    const call = (last) =>
      `define void @f() {\n${last === "%gone" ? "  %gone = alloca i8\n" : ""}  call void @g(${"ptr @h, ".repeat(200)}ptr ${last})\n  ret void\n}\n`;
    expect(await check(after("A") + call("%gone") + after("B") + call("<badref>"))).toMatchObject([
      { value: "@f:%gone" },
    ]);
  });

  test("machine IR is passed over, and the compiler's result is checked", async () => {
    const dump = `${after("A") + SOUND + MACHINE}*** IR Dump After Late (late) ***${BROKEN}${RESULT}${BROKEN}`;
    expect(await blamed(dump)).toEqual(["dominance Late (late)"]);
    expect(await blamed(after("A") + SOUND + MACHINE + RESULT + BROKEN)).toEqual(["dominance undefined"]);
    const diff =
      "*** IR Dump After Sink (sink) on f ***\n # Machine code for function f: NoPHIs\n-  RET 0\n+  RET 1\n\n";
    expect(await check(after("A") + SOUND + diff)).toEqual([]);
  });

  test("a dump with no LLVM IR is refused", async () => {
    await expect(check("*** IR Dump After A on f filtered out ***\n")).rejects.toThrow("no LLVM IR to check");
  });
});

describe("a compiler that failed", () => {
  const HEALTHY = after("A") + SOUND;
  const failure = (fields) => [{ rule: "compiler-failure", severity: "error", ...fields }];

  test.each([
    CRASH,
    "LLVM ERROR: out of memory\n",
    'opt: GVN.cpp:12: bool run(): Assertion `V && "no value"\' failed.\n',
    "UNREACHABLE executed at Foo.cpp:3!\n",
    "opt: in.ll: error: input module is broken!\n",
    "fatal error: error in backend: Cannot select\n",
    "==41==ERROR: AddressSanitizer: heap-use-after-free\n",
    "<inline asm>:1:2: error: invalid instruction mnemonic\n",
    "zsh: segmentation fault  opt -O2 x.ll\n",
    "Command terminated by signal 9\n",
    "free(): invalid pointer\n",
    "Segmentation fault (core dumped)\n",
    "run.sh: line 3:  4120 Killed                  opt -O2 in.ll\n",
    "make[1]: *** [Makefile:4: a.o] Error 1\n",
  ])("%j is an error with the pass and the function", async (report) => {
    const line = HEALTHY.split("\n").length;
    expect(await check(HEALTHY + report)).toMatchObject(failure({ line, pass: "A", function: "@f" }));
    expect(await check(HEALTHY + report + after("B") + SOUND)).toMatchObject(failure({ line }));
    expect(await check(HEALTHY + MACHINE + report)).toMatchObject(failure({ function: "@g" }));
  });

  test.each([
    ["dominance", "Instruction does not dominate all uses!\n"],
    ["type-mismatch", "Call parameter type does not match function signature!\n  %1 = call i32 @g()\n"],
    ["dangling-use", "While deleting: i32 %x\nUse still stuck around after Def is destroyed:  ret i32 <badref>\n"],
  ])("a failure of a known kind is %s, as in triage", async (rule, report) => {
    const line = HEALTHY.split("\n").length;
    expect(await check(HEALTHY + report)).toMatchObject(failure({ rule, line, pass: "A", function: "@f" }));
    expect(await check(HEALTHY + report + after("B") + SOUND)).toMatchObject(failure({ rule, line }));
    expect(await check(HEALTHY + MACHINE + report)).toMatchObject(failure({ rule, function: "@g" }));
    expect(triage(HEALTHY + report).diagnostics[0].rule).toBe(rule);
  });

  test.each([
    "a.c:1:2: warning: Assertion failed: error: not really [-W#warnings]\n",
    "Hello from my pass!\n",
    'a.c:3:9: warning: unused [-Wunused]\n    3 |   puts("error: Assertion x failed");\n      |   ^\n',
    '\t.asciz\t"LLVM ERROR: no"\nerror:                    # @error\n',
    "int main() {\n}\n",
  ])("%j is other output", async (output) => {
    expect(await check(output + HEALTHY + output + after("B") + output + SOUND + output)).toEqual([]);
  });

  test("a string of the IR is no report", async () => {
    const module = `; ModuleID = 'm'\n@s = constant [11 x i8] c"Stack dump:"\n`;
    expect(await check(HEALTHY + after("B", "[module]") + module)).toEqual([]);
  });

  test("the stack knows better than the last header", async () => {
    const stack = `${CRASH}1.\tRunning pass "function(a,gvn)" on module "m"\n2.\tRunning pass "gvn" on function "g h"\n`;
    expect(await check(HEALTHY + stack)).toMatchObject(failure({ pass: "gvn", function: '@"g h"' }));
  });

  test("broken IR explains it, unless that is mended or in another function", async () => {
    expect(await blamed(DUMP + CRASH)).toEqual(["dominance Second"]);
    expect(await blamed(DUMP + after("Mend") + SOUND + CRASH)).toEqual(["dominance Second", "compiler-failure Mend"]);
    const elsewhere = `${CRASH}1.\tRunning pass "gvn" on function "g"\n`;
    expect(await blamed(DUMP + elsewhere)).toEqual(["dominance Second", "compiler-failure gvn"]);
  });

  test("-print-on-crash prints the stack first, or in another file", async () => {
    const header = "; *** Dump of IR Before Last Pass GVNPass Started ***\n";
    for (const start of [CRASH, ""]) {
      expect(await check(start + header + SOUND)).toMatchObject(failure({ line: 1, pass: "GVNPass", function: "@f" }));
      expect(await check(start + header + BROKEN)).toMatchObject([{ rule: "dominance" }]);
    }
  });

  test("a Before with no After is one only where the others had theirs", async () => {
    const pair = before("A") + SOUND + after("A") + SOUND;
    const open = before("B", "g") + fn("0", "g");
    expect(await check(pair + open)).toMatchObject(failure({ pass: "B", function: "@g" }));
    expect(await check(pair + open + RESULT)).toEqual([]);
    expect(await check(before("A") + SOUND + after("A").slice(2) + SOUND + open)).toEqual([]);
    expect(await check(before("A") + SOUND + open)).toEqual([]);
    expect(await check(pair + before("C") + SOUND + before("D") + SOUND + open)).toEqual([]);
  });

  test("a cut is an error, and blames no pass for what is missing", () => {
    const module = `; ModuleID = 'm'\n%struct.unseen = type {}\n${SOUND.replace(") {", ") #0 {")}declare i32 @elsewhere(%struct.unseen)\nattributes #0 = { cold }\n!0 = !{!1}\n!1 = !{}\n`;
    const sections = [
      after("B", LOOP) + loop().replace(/\nexit:[^:]*$/, ""),
      after("C") + SOUND,
      MACHINE,
      after("D", "[module]") + module,
    ];
    const unnoticed = [];
    for (const section of sections) {
      for (let length = 1; length < section.trimEnd().length; length++) {
        const text = HEALTHY + section.slice(0, length);
        const rules = lint(text).diagnostics.map(({ rule }) => rule);
        expect(
          rules.filter((rule) => rule !== "compiler-failure"),
          text,
        ).toEqual([]);
        expect(lint(text + CRASH).diagnostics, text).toMatchObject(failure());
        if (rules.length === 0) unnoticed.push(text.slice(text.trimEnd().lastIndexOf("\n") + 1));
      }
    }
    // What is left of these is a whole loop or module too, or has all its machine code.
    const WHOLE =
      /^(?:; ModuleID|%struct.unseen = type \{\}|attributes #0 = \{ cold \}|# End machine code| {2}ret i32 %l)/;
    expect(unnoticed.filter((end) => !WHOLE.test(end))).toEqual([]);
  });

  test("a later cut keeps an earlier error, and mixed threads give no guesses", async () => {
    const cut = after("Cut", "g") + fn("0", "g").slice(0, 60);
    expect(await blamed(`${DUMP + cut}\n${after("B", "h")}${fn("%9", "h")}`)).toEqual([
      "dominance Second",
      "compiler-failure Cut",
    ]);
  });

  test("a fault that the user has turned off explains nothing", async () => {
    const found = await check(DUMP + CRASH, { severities: { dominance: "off" } });
    expect(found).toMatchObject(failure());
  });

  test("a function's attributes with no function are a cut", async () => {
    expect(await check(`${HEALTHY + after("B", "[module]") + RESULT}\n; Function Attrs: cold\n`)).toMatchObject(
      failure(),
    );
  });

  test("exits 1", () => expect(irlint(["-"], { input: HEALTHY + CRASH }).status).toBe(1));
});

describe("nothing is dropped", () => {
  test("IR is checked wherever other output stands", async () => {
    const stray = "some debug output\n";
    expect(await blamed(after("A") + stray + BROKEN)).toEqual(["dominance A"]);
    expect(await blamed(after("A", "(g, f)") + fn("0", "g") + stray + BROKEN)).toEqual(["dominance A"]);
    expect(await blamed(after("A", LOOP) + stray + loop({ step: "%next" }))).toEqual(["self-reference A"]);
    expect(await blamed(after("A") + SOUND + after("B", "[module]") + RESULT + stray + BROKEN)).toEqual([
      "dominance B",
    ]);
    expect(await blamed(stray + BROKEN + after("A", "g") + fn("0", "g"))).toEqual(["dominance undefined"]);
  });

  test.each([
    ["output within a function", SOUND.replace("  %1 = call", "  %1 = ca[ 50%] Building\n")],
    ["output before a function's first line", `[ 50%] Building${SOUND}`],
    ["lines that are all marked", SOUND.replace(/^(?=.)/gm, "|")],
  ])("%s is one error", async (_, text) => {
    const dump = after("A") + text + after("B", "g") + text.replace("@f", "@g") + after("C") + SOUND;
    expect(await check(dump)).toMatchObject([
      { severity: "error", rule: "syntax", message: expect.stringContaining("1 more") },
    ]);
  });

  test("output within a loop is an error", async () => {
    const mixed = loop().replace("  switch", "[ 50%] Building\n  switch");
    expect(await check(after("A", LOOP) + mixed + after("B") + SOUND)).not.toEqual([]);
  });
});

describe("one saved module", () => {
  const HEADER = after("A", "[module]");
  const hazard = readFileSync("fixtures/probes/dead-global-load.ll", "utf8").replace(/; irlint-.*/g, "");
  const saved = (text) => `${HEADER}; ModuleID = 'm'\n${text}`;

  test("is probed", async () => expect(await check(saved(hazard))).toMatchObject([{ probe: "dead-global-load" }]));

  test("has its errors", async () => {
    expect(await blamed(saved("@g = globl i32 0\n"))).toEqual(["syntax undefined"]);
    expect(await blamed(`${HEADER}source_filename = "m"\n@p = global ptr @gone\n`)).toEqual(["undefined-value A"]);
    expect(await blamed(saved(hazard.replace("%now, 1", "%now 1")))).toEqual(["syntax undefined"]);
    expect(await blamed(saved("@p = global ptr @gone\n"))).toEqual(["undefined-value A"]);
    expect(await blamed(saved("define void @f() {\n  unreachable\n  ret void\n}\n"))).toEqual(["block-structure A"]);
  });

  test("is a dump if the compiler's output goes on", async () => {
    expect(await check(`${saved(hazard)}\t.text\n`)).toEqual([]);
    expect(await blamed(saved(hazard) + CRASH)).toEqual(["compiler-failure A"]);
  });
});

describe("recognition", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["CRLF", DUMP.replaceAll("\n", "\r\n"), 23],
    ["CR alone", DUMP.replaceAll("\n", "\r"), 23],
    ["no-break spaces", DUMP.replaceAll(" ", "\u00a0"), 23],
    ["e-mail quoting", DUMP.replace(/^(?=.)/gm, "> ").replace(/^$\n/gm, ">\n"), 23],
    ["indentation", DUMP.replace(/^(?=.)/gm, "    "), 23],
    [
      "a job's name and line numbers",
      DUMP.split("\n")
        .map((line, at) => line && `build\t${at + 1}: ${line}`)
        .join("\n"),
      23,
    ],
    ["a header after unfinished output", DUMP.replaceAll("; *** IR", "\tmovq %r; *** IR"), 23],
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

  test("chunks may end anywhere", () => {
    const bytes = utf16(DUMP.replaceAll("\n", "\r\n"));
    const checker = new TextChecker("dump", {});
    for (let at = 0; at < bytes.length; at += 7) checker.write(bytes.subarray(at, at + 7));
    expect(brief(checker.finish().diagnostics)).toEqual([["dominance", "Second", 23]]);
  });

  test("the library reads a dump as the command does", async () => {
    expect(brief(lint(DUMP).diagnostics)).toEqual(brief(await check(DUMP)));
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
      "@f",
    ],
    ["*** IR Dump After GVNPass on f omitted because no change ***", "after", "GVNPass", "@f"],
    ["*** Dump of IR Before Last Pass GVNPass Started ***", "crash", "GVNPass", null],
  ])("%s", (line, moment, pass, functionName) => {
    expect(readHeader(line)).toMatchObject({ moment, pass, functionName });
  });
});
