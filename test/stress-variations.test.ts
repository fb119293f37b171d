import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "../src";
import { differenceInContents } from "../src/compiler/contents";
import { crashOf } from "../src/compiler/crash";
import { isSameFailure } from "../src/compiler/failure";
import { firstDifference, readOutput } from "../src/compiler/output";
import { compareModules } from "../src/meaning/compare";
import { VARIATIONS } from "../src/stress/variations";
import { scratchFolder } from "./cli-helper";
import { variationsOf } from "./stress-helper";

describe("variations", () => {
  const checksum = variationsOf("fixtures/stress/checksum.ll");

  test("all are valid, and each kind has a turn before any has two", () => {
    expect(checksum.filter(({ text }) => text === null)).toEqual([]);
    const names = VARIATIONS.map(({ name }) => name);
    expect(
      checksum
        .slice(0, names.length)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(names.sort());
  });

  test.each(["checksum", "nullable-result", "record-loop", "typed-pointers"])(
    "each of %s.ll keeps the meaning",
    (name) => {
      const file = `fixtures/stress/${name}.ll`;
      const before = parse(readFileSync(file));
      const results = variationsOf(file).map(({ text }) => compareModules(before, parse(text), { effort: "quick" }));
      expect(results.flatMap(({ changes }) => changes)).toEqual([]);
      expect(Math.min(...results.map(({ compared }) => compared))).toBeGreaterThan(0);
    },
  );

  test("a shape that fits the input comes first", () => {
    expect(variationsOf("fixtures/stress/spin.ll")[0].edits).toEqual(["use @spin:%masked in an unreachable block"]);
    expect(variationsOf("fixtures/stress/nullable-result.ll")[0].edits).toContain("reverse the uses of @claim:%slot");
  });

  test("the seed decides them", () => {
    expect(variationsOf("fixtures/stress/checksum.ll")).toEqual(checksum);
    expect(variationsOf("fixtures/stress/checksum.ll", { seed: 2 })).not.toEqual(checksum);
  });

  test.each([
    ["reverse the uses of @main:%low", "uselistorder i32 %low, { 1, 0 }"],
    ["use @main:%item in an unreachable block", "unreached:\n  %dead.user = freeze i32 %item\n  unreachable"],
    [
      "copy @main:%stored to an unreachable block",
      "%dead.copy = load i32, ptr @table\n  %dead.user = freeze i32 %dead.copy",
    ],
    ["add an unused counter to @main:%loop", "%dead.next = add nsw i64 %dead.count, 1"],
    ["add an unused twin of @main:%index", "%twin.index = phi i32 [ 0, %entry ], [ %twin.next, %join ]"],
    ["add an unreachable copy of the loop at @main:%loop", "[ %mixed, %join ], [ %dead.mixed, %dead.join ]"],
    ["add an unreachable copy of the loop at @main:%loop, with its PHIs folded", "%dead.next = add i32 %dead.next, 1"],
    [
      "reach @table through nested constant GEPs in @main:%stored",
      "(i8, ptr getelementptr (i8, ptr @table, i32 1), i32 -1)",
    ],
    ["repeat the edge from @main:%first to @main:%join", "[ %head, %first ], [ %item, %other ], [ %head, %first ]"],
    ["repeat the edge from @main:%loop to @main:%other", "i32 2, label %other"],
    ["repeat the edge from @main:%join to @main:%exit", "i1 false, label %exit\n  ], !llvm.loop !0"],
    ["use @main:%item twice in new instructions", "= and i32 %item, %item"],
    ["use @main:%sum twice in a new operand of @main:%scaled", "%scaled = mul i32 %twice, 31"],
    ["copy @main:%mixed, with one value as two operands", "%twice = add i32 %scaled, %scaled"],
    ["fork the edge from @main:%other to @main:%join", "[ %item, %right ]"],
    ["add an edge from @main:%first to @main:%join", "br i1 true, label %taken, label %join"],
    ["add an unreachable copy of @main:%join that feeds itself", "label %dead, label %loop"],
  ])("%s", (edit, expected) => {
    expect(checksum.find(({ edits }) => String(edits) === edit).text).toContain(expected);
  });

  test("a call becomes an invoke, and its function gets a personality", () => {
    const { text } = checksum.find(({ name }) => name === "invoke");
    expect(text).toMatch(
      /@main\(\) personality ptr @__gxx_personality_v0 \{.*= invoke .*unwind label %thrown.*resume/s,
    );
  });

  test("variations are mixed", () => {
    expect(checksum.filter(({ name }) => name.includes("+")).length).toBeGreaterThan(10);
  });

  test("a naked function is left alone", () => {
    const file = join(scratchFolder(), "naked.ll");
    writeFileSync(file, "define void @f(i32 %x) naked {\n  unreachable\n}\n");
    expect(variationsOf(file)).toEqual([]);
  });

  test("restricted values and instructions are left alone", () => {
    const edits = variationsOf("fixtures/stress/restricted.ll").flatMap((trial) => trial.edits);
    expect(edits).toContain("use @forward:%zeros in an unreachable block");
    const forbidden =
      /^use .*%(error|heart|outer|switch|pad) |^copy .*%(result|caught|heart|retry#0) |nested|loop at @(?!located)/;
    expect(edits.filter((edit) => forbidden.test(edit))).toEqual([]);
    expect(edits.filter((edit) => /(operands? of|make) @forward:%result/.test(edit))).toEqual([]);
  });

  test("typed pointers stay typed for a command that knows no others", () => {
    const texts = variationsOf("fixtures/stress/typed-pointers.ll", { readsOpaquePointers: false }).map(
      ({ text }) => text,
    );
    expect(texts.join("")).toContain("%twin.next = getelementptr i8, i8* %twin.at");
    expect(texts.join("")).not.toMatch(/\bptr\b|\[ @word/);
  });
});

describe("output", () => {
  const module = `@g = internal global ptr blockaddress(@f, %b)
define i32 @f(i1 %c) {
a:
  br i1 %c, label %b, label %d
b:
  store i8 0, ptr @g
  br label %d
d:
  %x = phi i32 [ 1, %a ], [ 2, %b ]
  ret i32 %x
}`;
  const canonical = (text, kind = "ir") => readOutput(Buffer.from(text), kind).canonical();

  test.each([
    ["comments", module.replace("d:", "d: ; preds = %b, %a")],
    ["local names", module.replace(/%([bcx])/g, "%$1.1").replace("b:", "b.1:")],
    ["numbers for names", module.replaceAll("%c", "%0").replaceAll("%x", "%1")],
    ["internal names", module.replaceAll("@g", "@g.2")],
    ["PHI entry order", module.replace("[ 1, %a ], [ 2, %b ]", "[ 2, %b ], [ 1, %a ]")],
    ["directives", module.replace("\n}", "\n  uselistorder label %d, { 1, 0 }\n}")],
  ])("%s make no difference", (_, text) => expect(canonical(text)).toBe(canonical(module)));

  test.each([
    ["PHI inputs", module.replace("[ 1, %a ], [ 2, %b ]", "[ 1, %b ], [ 2, %a ]")],
    ["branch targets", module.replace("label %b, label %d", "label %d, label %b")],
    ["external names", module.replaceAll("@f", "@h")],
  ])("%s do", (_, text) => expect(canonical(text)).not.toBe(canonical(module)));

  const difference = (text, before = module, kind = "ir") =>
    differenceInContents(...[before, text].map((one) => readOutput(Buffer.from(one), kind).parts()));

  test.each([
    ["the order of blocks", module.replace(/(b:.*)(d:.*\n)\}/s, "$2$1}")],
    [
      "the block of an instruction",
      module.replace("  store i8 0, ptr @g\n", "").replace("a:", "a: store i8 0, ptr @g"),
    ],
    ["an empty block", module.replace("br label %d", "br label %e\ne: br label %d").replace("2, %b", "2, %e")],
    ["a debug location or a hint", module.replace("ptr @g\n", "ptr @g, align 2\n")],
  ])("the contents stay the same with %s", (_, text) => {
    expect(text).not.toBe(module);
    expect(difference(text)).toBeNull();
  });

  test.each([
    ["icmp slt i8 %a, 1", "icmp eq i8 %a, 1", true],
    ["icmp slt i8 %a, 1", "icmp sge i8 %a, 1", false],
    ["sub i8 1, %a", "sub i8 %a, 1", true],
    ["add i8 1, %a", "add i8 %a, 1", false],
    ["call i8 @one(i8 %a)", "call i8 @two(i8 %a)", true],
    ["call i8 @one(i8 %a)", "call i8 @one(i8 %b)", true],
    ["call i8 @one(i8 %a)", "call i8 @one.2(i8 %a)", false],
    ["load i8, ptr null", "load volatile i8, ptr null", true],
  ])("%s and %s differ: %s", (first, second, differs) => {
    const callees = ["one", "one.2", "two"].map((name) => `define internal i8 @${name}(i8) { ret i8 0 }`).join("\n");
    const [one, other] = [first, second].map(
      (line) => `define void @f(i8 %a, i8 %b) {\n%v = ${line}\nret void\n}\n${callees}`,
    );
    expect(difference(one, other) !== null).toBe(differs);
  });

  test("a fold is a difference, which is told in the output's own names", () => {
    const folded = module
      .replace("%x = phi i32 [ 1, %a ], [ 2, %b ]", "%pick = select i1 %c, i32 2, i32 1")
      .replace("i32 %x", "i32 %pick");
    expect(difference(folded)).toBe(
      "@f gains `%pick = select i1 %c, i32 2, i32 1`, and loses `%x = phi i32 [ 1, %a ], [ 2, %b ]`",
    );
  });

  test("in assembly, registers, copies and order are no difference, and a further operation is", () => {
    const before = "f:\n add a, b\n mul a, c\n ret";
    expect(difference("f:\n mov d, a\n mul d, c\n add d, b\n ret", before, "other")).toBeNull();
    expect(difference(`${before}\n xor a, a\n je x\n mov a, 8(%rsp)`, `${before}\n jne y`, "other")).toBeNull();
    expect(difference(`add c, c\n${before}`, before, "other")).toBe("the output gains `add c, c`");
    expect(difference(before, `${before}\n mov a, (%rdx)`, "other")).toBe("the output loses `mov a, (%rdx)`");
  });

  test("a difference late in a long line is shown", () => {
    const [expected, actual] = ["old", "new"].map((end) => `${"x".repeat(500)} ${end}`);
    expect(firstDifference(expected, actual)).toMatch(/`…x+ new` in place of `…x+ old`$/);
  });

  test("assembly is compared without its comments", () => {
    expect(canonical("# %bb.0:\n  ret # one", "other")).toBe(canonical("  ret // two", "other"));
    expect(canonical('.ascii "a;b"', "other")).not.toBe(canonical('.ascii "a;c"', "other"));
  });

  test.each([
    [module, "ir"],
    [module.replace("ret i32 %x", "ret i32 <badref>"), "ir"],
    [module.replace(/.*\n/, ""), "other"],
    ["f:\n  ret", "other"],
    ["BC\xc0\xde", "unusable"],
    ["", "unusable"],
  ])("kind %#", (text, kind) => expect(readOutput(Buffer.from(text, "latin1")).kind).toBe(kind));
});

describe("crash logs", () => {
  test.each([
    ["LLVM ERROR: Cannot select: t5: f32 = fsin t2", "LLVM ERROR: Cannot select: t9: f64 = fsin t4", true],
    ["LLVM ERROR: Cannot select: t5: f32 = fsin t2", "LLVM ERROR: Cannot select: intrinsic %llvm.x86.pause", false],
    [
      "fatal error: error in backend: Cannot select: t1: i8 = ctpop",
      "fatal error: error in backend: Cannot split",
      false,
    ],
  ])("%s and %s are one failure: %s", (first, second, isSame) => {
    const [one, other] = [first, second].map((line) =>
      crashOf({ status: 70, signal: null, passedLimit: null, log: `${line}\nStack dump:\n` }),
    );
    expect(isSameFailure(one, other)).toBe(isSame);
  });

  const stack = (...names) =>
    ["llvm::sys::PrintStackTrace", ...names]
      .map((name, at) => ` #${at} 0x00007f${at} ${name}(int) (/lib/x.so+0x1)\n`)
      .join("");
  const crash = (log, end = { signal: "SIGABRT" }) =>
    crashOf({ status: null, signal: null, passedLimit: null, log, ...end });

  test("a crash has its top frame and its pass, with or without a symbolizer", () => {
    const head = 'Stack dump:\n1.\tRunning pass "gvn<>" on function "f"\n';
    const detail = { detail: "SIGABRT in llvm::fold", pass: "gvn" };
    expect(crash(head + stack("abort", "llvm::fold"))).toMatchObject(detail);
    expect(crash(`${head}0  libc.so.6 0x00007f\n1  libLLVM.so 0x00007f llvm::fold(int) + 4\n`)).toMatchObject(detail);
  });

  test("a recursion has one cause wherever the stack ran out", () => {
    const recursion = Array(120).fill(["even", "odd"]).flat();
    expect(crash(stack("leaf", ...recursion))).toEqual(crash(stack("odd", ...recursion)));
  });

  test("the verifier's verdict is broken output, unless it is about the input", () => {
    const log = "Instruction does not dominate all uses!\nLLVM ERROR: Broken module found, compilation aborted!\n";
    expect(crash(log + stack("llvm::VerifierPass::run")).kind).toBe("broken-output");
    expect(crash(log + stack("llvm::UpgradeDebugInfo"))).toBeNull();
  });

  test("bad machine code is broken output of the pass before the verifier", () => {
    const log =
      "\n# After Tail Duplication\n*** Bad machine code: Using an undefined physical register ***\nLLVM ERROR: Found 1 machine code errors.\n";
    expect(crash(log)).toMatchObject({ kind: "broken-output", pass: "Tail Duplication" });
  });

  test("an exit status is a crash only with a report or a fatal error, or when it stands for a signal", () => {
    expect(crash("Stack dump:\n", { status: 1 }).kind).toBe("crash");
    expect(crash("LLVM ERROR: this pass needs MemorySSA\n", { status: 1 }).kind).toBe("crash");
    expect(crash("", { status: 139 }).detail).toBe("SIGSEGV");
    expect(crash('error: expected type\n@s = c"Stack dump:"\n', { status: 1 })).toBeNull();
  });
});
