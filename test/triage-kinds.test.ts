import { describe, expect, test } from "vitest";
import { format, lint, triage } from "../src/index";
import { Log } from "../src/logs/log";
import { Source } from "../src/source/source";
import { quotedIr } from "../src/triage/quoted-ir";

const findings = (report, ir) => triage(report, { ir }).diagnostics;
const fenced = (text) => `~~~\n${text}\n~~~\n`;
const body = (...lines) => `define i32 @f(i32 %a, ptr %p) {\n  ${lines.join("\n  ")}\n}`;
const crashOf = (command, ...lines) => `Stack dump:\n0.\tProgram arguments: ${command}\n${lines.join("\n")}\n`;

describe("an error of LLVM's parser", () => {
  test.each([
    ["use of undefined value '%n'", "ret i32 %n"],
    ["'%a' defined with type 'i32' but expected 'ptr'", "store i32 0, ptr %a\n  ret i32 0"],
    ["multiple definition of local value named 'a'", "%a = add i32 1, 1\n  ret i32 0"],
    ["alignment is not a power of two", "store i32 0, ptr %p, align 3\n  ret i32 0"],
    ["expected ',' after store operand", "store i32 0 ptr %p\n  ret i32 0"],
  ])("has the rule that checking gives: %s", (words, code) => {
    const log = `llc: error: llc: a.ll:2:3: error: ${words}\n  ${code.split("\n")[0]}\n  ^`;
    const [{ rule }] = lint(body(code)).diagnostics;
    expect(findings(log)).toMatchObject([{ rule, message: expect.stringContaining("line 2 of a.ll") }]);
    expect(findings(log, body(code))).toMatchObject([{ rule, file: "<input>", line: 2 }]);
    expect(findings(fenced(body(code)) + log)).toMatchObject([{ rule, line: 3 }]);
  });

  test("at a closing brace is the missing terminator", () => {
    const log = "a.ll:3:1: error: expected instruction opcode\n    3 | }\n      | ^\n1 error generated.";
    expect(findings(log, body("%x = add i32 %a, 1"))).toMatchObject([{ rule: "block-structure" }]);
  });

  test("in valid IR points to the release", () => {
    const [{ help }] = findings("llvm-as: <stdin>:1:23: error: expected type", body("ret i32 %a"));
    expect(help).toContain("another release");
  });

  test("is not an error in C", () => {
    expect(findings("<source>:1:9: error: expected ';'\n  int x\n  ^")[0].rule).toBe("compiler-failure");
  });
});

test.each([
  ["ret i64 0", "type-mismatch"],
  ["ret i32 %gone", "undefined-value"],
  ["ret i32 %a %a", "syntax"],
])("FILE's own errors are shown beside any failure: %s", (code, rule) => {
  const log = "Instruction does not dominate all uses!\n  %x = mul i8 %y, 3\n  %z = mul i8 %x, 3";
  expect(findings(log, body(code)).map((one) => one.rule)).toEqual(["dominance", rule]);
});

describe("a crash of the compiled program", () => {
  const IR = fenced("define i32 @main() {\n  store i8 0, ptr null\n  ret i32 0\n}");
  test.each([
    "$ clang a.ll -o demo\n$ ./demo\nSegmentation fault",
    "$ llc a.ll && cc a.s && ./a.out\nSegmentation fault (core dumped)",
    "% lli a.ll\nzsh: segmentation fault  lli a.ll",
    crashOf("lli-19 a.ll", " #0 0x7f01 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int)", " #1 0x7f02"),
    "I build it with clang -O2 a.ll\nThen the program crashes:\nSegmentation fault",
  ])("is no failure of the compiler (%#)", (log) => {
    expect(triage(IR + log)).toEqual({
      diagnostics: [expect.objectContaining({ rule: "invalid-access" })],
      omissions: [expect.objectContaining({ message: expect.stringContaining("compiled program") })],
    });
    expect(() => triage(log)).toThrow("give its IR as FILE");
  });

  test.each([
    ["$ llc a.ll\nSegmentation fault", []],
    [`LLVM ERROR: out of registers\n${crashOf("lli a.ll")}`, []],
    ["$ ./mycc demo.src\nSegmentation fault", ["invalid-access"]],
  ])("is not assumed (%#)", (log, more) => {
    expect(findings(IR + log).map(({ rule }) => rule)).toEqual(["compiler-failure", ...more]);
  });
});

describe("reading a report", () => {
  test.each(["# ", "Subject: ", ""])("a title is no failure (%j)", (mark) => {
    expect(findings(`${mark}LLVM ERROR: on my board\n\nLLVM ERROR: out of registers`)).toMatchObject([{ line: 3 }]);
  });

  test("two listings are two modules", () => {
    const modules = (...listings) =>
      quotedIr(Log.pasted(new Source("r", listings.map(fenced).join("and\n")))).map(({ source }) =>
        source.text(0, source.bytes.length).match(/@"?\w+/g),
      );
    const one = body("ret i32 0");
    expect(modules(one, one.replace("@f", '@"f"'))).toEqual([["@f"], ['@"f']]);
    expect(modules(one, `@g = global i8 0\n${one.replace("@f", "@h")}`)).toEqual([["@f"], ["@g", "@h"]]);
    expect(modules("@g = global i8 0", one, "declare void @h()")).toEqual([["@g", "@f", "@h"]]);
  });

  test.each(['c"<br>&lt;\\00"', 'c"<i>a</i>\\00"'])("a string keeps its HTML: %s", (string) => {
    expect(findings(`Mine:\n> @s = constant [9 x i8] ${string}`)).toEqual([]);
    expect(findings(`<pre><span class="k">@s</span> = constant [9 x i8] ${string}</pre>`)).toEqual([]);
  });

  test.each([60, 80])("a line of %i columns need not be wrapped", (width) => {
    const use = `  %${"y".repeat(width - 19)} = add i32 %x, 1`;
    expect(use).toHaveLength(width);
    for (const after of ["in function f", "mycc: giving up", "i32 %x"]) {
      const [{ excerpt }] = findings(`Instruction does not dominate all uses!\n  %x = add i32 %a, 1\n${use}\n${after}`);
      expect(excerpt.after).toBe(", 1");
    }
  });

  test.each(["done:\n  call void @g()\n  ret void", "  %x = add i32 %y, 1\n  %y = add i32 %x, 1\nnext:\n  ret void"])(
    "blocks with no function show no name of irlint's (%#)",
    (blocks) => {
      const found = findings(fenced(blocks));
      expect(found[0].line).toBe(2);
      expect(format(found) + JSON.stringify(found)).not.toContain("irlint.");
    },
  );

  test("a dying global is known by its user", () => {
    const load = "%v = load i32, ptr @count";
    const log = `While deleting: ptr %count\nUse still stuck around after Def is destroyed:  ${load}\n\n`;
    expect(findings(log)).toMatchObject([{ value: "@count" }]);
    expect(findings(log + body(load, "ret i32 %v"))[0].message).not.toContain("a pass made");
  });

  test.each([
    "*** IR Dump Before LICMPass on while.cond ***\n",
    "*** IR Dump Before OwnPass on while.cond ***\n\n; Preheader:\n",
    "Running pass: LoopRotatePass on while.cond\n",
  ])("a loop's header is no function (%#)", (trace) => {
    const [found] = findings(trace + crashOf("opt -O2 a.ll"));
    expect([found.pass, found.function]).toEqual([expect.stringMatching(/Pass$/), undefined]);
  });

  test.each([
    ["/opt/llvm/bin/clang -O2 a.c", "-emit-llvm"],
    ["/opt/zig/bin/llc a.ll", "opt or llc"],
    ["/opt/bin/mlir-opt a.mlir", "LLVMPrintModuleToFile"],
  ])("the compiler of %s is its last part", (command, advice) => {
    expect(findings(crashOf(command))[0].help).toContain(advice);
  });
});

describe("a crash in a front end", () => {
  test.each([
    [crashOf("clang -c a.c", "1.\ta.c:4:2: current parser token ';'"), "C-Vise"],
    [crashOf("clang -c a.c", "1.\t<eof> parser at end of file", "2.\tPer-file LLVM IR generation"), "C-Vise"],
    ["Stack dump:\n #4 0x7f01 clang::Sema::ActOnCall(clang::Expr*) (clang+0x1)", "C-Vise"],
    ["thread 'rustc' panicked at compiler/rustc_middle/src/ty.rs:9:5:", "treereduce"],
  ])("gets a reducer for source (%#)", (log, reducer) => {
    expect(findings(log)).toMatchObject([
      { message: expect.stringContaining("in the front end"), help: expect.stringContaining(reducer) },
    ]);
  });

  test("is not one in which LLVM was at work", () => {
    const log = crashOf("clang -c a.c", "1.\ta.c:4:2: current parser token ';'", "2.\tOptimizer");
    expect(findings(log)[0].help).toContain("-emit-llvm");
  });
});

describe("the pass", () => {
  const BROKEN = "Operand is null\n  ret <null operand!>\n";
  test.each([
    ["opt -passes gvn a.ll", "gvn"],
    ["opt -p function(gvn,verify) a.ll", "gvn"],
    ["opt -S -verify-each -gvn a.ll", "gvn"],
    ["opt -passes=gvn,dce a.ll", undefined],
    ["llc -global-isel a.ll", undefined],
  ])("of %s", (command, pass) => {
    expect(findings(BROKEN + crashOf(command))[0].pass).toBe(pass);
    expect(findings(`$ ${command}\n${BROKEN}`)[0].pass).toBe(pass);
  });

  // biome-ignore format: a table
  test.each([
    ["lldb", "  * frame #0: 0x00007f01 opt`llvm::GVNPass::run(llvm::Function&) + 8"],
    ["gdb", "#3  0x00007f01 in llvm::GVNPass::run (this=0x1, F=...) at GVN.cpp:9"],
    ["gdb, inlined", "#3  llvm::GVNPass::runImpl (this=0x1) at GVN.cpp:9"],
    ["rustc", "/lib/libLLVM.so.20.1(_ZN4llvm7GVNPass3runERNS_8FunctionE+0x3c)[0x7f01]"],
    ["macOS", "4   libLLVM.dylib   0x00007f01 _ZN4llvm7GVNPass3runERNS_8FunctionE + 40"],
    ["a mangled model", "#3 0x7f01 _ZN4llvm6detail9PassModelINS_8FunctionENS_7GVNPassENS_15AnalysisManagerIS2_JEEEJEE3runERS2_RS5_"],
    ["a machine pass", "#3 0x7f01 _ZN12_GLOBAL__N_17GVNPass20runOnMachineFunctionERN4llvm15MachineFunctionE"],
  ])("comes from a frame of %s", (_, frame) => {
    expect(findings(`Segmentation fault\n${frame}`)).toMatchObject([{ pass: "GVNPass", line: 1 }]);
    expect(findings(frame)).toMatchObject([{ pass: "GVNPass", message: "the backtrace shows the compiler in GVNPass" }]);
  });
});

describe("a frame outside LLVM", () => {
  const INNER = " #1 0x7f01 abort ./stdlib/abort.c:81:7\n #2 0x7f02 llvm::Value::getName() const (/lib/libLLVM.so+0x1)";
  const MANAGER = " #9 0x7f09 llvm::PassManager<llvm::Function>::run(llvm::Function&) (/lib/libLLVM.so+0x2)";
  const messageOf = (...frames) => findings(crashOf("opt -O2", INNER, ...frames))[0].message;

  test.each([
    [" #3 0x7f03 (anonymous namespace)::label(llvm::Value*) /src/tidy.cpp:5:12", "label (/src/tidy.cpp:5)"],
    [" #3 0x7f03 Tidy::visit(llvm::Value*) (./libTidy.so+0x12)", "Tidy::visit (libTidy.so)"],
    ["3  libTidy.so  0x00007f03", "in libTidy.so"],
    ["    frame #3: 0x7f03 Tidy.dylib`Tidy::visit(llvm::Value*) + 4", "Tidy::visit (Tidy.dylib)"],
  ])("is named: %s", (frame, name) => expect(messageOf(frame, MANAGER)).toContain(`outside LLVM is ${name}`));

  test("is not one of LLVM's sources, or what runs the passes", () => {
    const own = " #3 0x7f03 hoist(llvm::Loop*) /src/llvm/lib/Transforms/Scalar/LICM.cpp:9:1";
    expect(messageOf(own, MANAGER, " #10 0x7f0a compile() /src/main.cpp:3:1")).toBe("the compiler crashed");
  });
});

describe("Cannot select", () => {
  const IR = body(
    "%n = call i32 @llvm.ctpop.i32(i32 %a)",
    "%q = sdiv i32 %n, %a",
    "%s = ashr i32 %q, 1",
    "%r = call float @llvm.sin.f32(float 1.0)",
    "%c = call i32 @llvm.x86.sse42.crc32.32.32(i32 %s, i32 %a)",
    "ret i32 %c",
  );
  test.each([
    ["LLVM ERROR: Cannot select: t3: i32 = ctpop t2", "%n"],
    ["LLVM ERROR: Cannot select: 0x55f0: i32 = sdiv 0x55f1, 0x55f2", "%q"],
    ["LLVM ERROR: Cannot select: t5: i32 = sra exact t4, Constant:i8<1>", "%s"],
    ["LLVM ERROR: Cannot select: t6: f32 = fsin t1", "%r"],
    ["LLVM ERROR: cannot select: %2:gpr(s32) = G_SDIV %0:gpr, %1:gpr (in function: f)", "%q"],
    ["fatal error: error in backend: Cannot select: intrinsic %llvm.x86.sse42.crc32.32.32", "%c"],
    ["LLVM ERROR: Cannot select: t7: i32 = X86ISD::CMOV t1, t2", undefined],
  ])("%s", (log, name) => {
    const [{ value, help }] = findings(log, IR);
    expect([value, help]).toEqual([name && `@f:${name}`, expect.stringContaining("target-features")]);
  });
});

describe("the verifier's messages about calls", () => {
  test.each([
    ["i32 7\n i64  %r = call i8 @at(ptr %p, i32 7)", "%r passes i32 7 to @at, whose parameter has type i64"],
    [
      "  %v = load { i8, i8 }, ptr %p\n ptr  call void @put(i32 1, { i8, i8 } %v)",
      "the call passes { i8, i8 } %v to @put, whose parameter has type ptr",
    ],
  ])("a wrong argument names the callee and both types (%#)", (values, message) => {
    expect(findings(`Call parameter type does not match function signature!\n${values}`)).toMatchObject([{ message }]);
  });

  test("a name on a void call is no matter of conversion", () => {
    const log = "Instruction has a name, but provides a void value!\n  %x = call void @g()";
    expect(findings(log)).toMatchObject([{ rule: "invalid-instruction", value: "%x" }]);
  });
});
