import { describe, expect, test } from "vitest";
import { assertValid, lint, parse, print, simulate } from "../src/index";
import { irlint } from "./cli-helper";
import { FATAL_DEBUG_INFO } from "./fatal-debug-info";

const TENTH = "@a = global i8 0\n@tenth = global float 0.1\n";
const rulesOf = (text, options) => lint(text, options).diagnostics.map(({ rule }) => rule);

test("for a newer LLVM, a target's intrinsic may have another signature", () => {
  const text = "declare void @llvm.x86.sse2.pause(i8)";
  expect([23, "next"].map((llvm) => rulesOf(text, { llvm }))).toEqual([["invalid-intrinsic"], []]);
});

describe("with no release named", () => {
  test("what one release accepts is no error, and the result says which", () => {
    expect(lint(`source_filename = "a" ${TENTH}`)).toEqual({
      diagnostics: [],
      releaseLimit: { file: "<input>", accepting: [23], line: 2, message: "float cannot hold 0.1 exactly" },
    });
    expect(lint("@p = global ptr null")).toEqual({ diagnostics: [] });
  });

  test("the summary says it too", () => {
    const { status, stdout } = irlint(["-"], { input: `source_filename = "a" ${TENTH}` });
    expect([status, stdout]).toEqual([
      0,
      "<stdin> is valid only in LLVM 23; line 2: float cannot hold 0.1 exactly\nno findings in 1 file\n",
    ]);
  });

  test("a module that no LLVM printed gets a warning in place of that line", () => {
    const { status, stdout } = irlint(["-"], { input: TENTH });
    expect(status).toBe(0);
    expect(stdout).toMatch(/release-limit.*--llvm 23/s);
    expect(stdout).not.toContain("<stdin> is valid only");
    expect(lint(TENTH).releaseLimit.accepting).toEqual([23]);
    expect(() => assertValid(TENTH, { maxWarnings: 0 })).toThrow("LLVM 22 rejects this");
    expect(rulesOf(TENTH, { llvm: 23 })).toEqual([]);
  });

  test.each([
    ["x86.sse2.mfense", "x86.sse2.mfence"],
    ["x68.sse2.mfence", "x86.sse2.mfence"],
    ["aarch64.neon.sqad.v4i32", "aarch64.neon.sqadd.v4i32"],
  ])("the misspelt llvm.%s gets a near match", (name, meant) => {
    const { diagnostics } = lint(`define void @f() {\n  call void @llvm.${name}()\n  ret void\n}`);
    expect(diagnostics).toMatchObject([{ severity: "error", help: `did you mean @llvm.${meant}?` }]);
  });

  test("what only LLVM 23 rejects gets no warning", () => {
    const text = "declare i32 @llvm.ctpop.i32(i64)";
    expect(lint(text)).toMatchObject({ diagnostics: [], releaseLimit: { line: 1 } });
  });

  test("in a scenario it stays a warning", () => {
    const text = `${TENTH}define void @f() {\n  %x = add i8 1, 2\n  ret void\n}\n; irlint-run: erase %x\n`;
    expect(lint(text).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    const expecting = `${TENTH}define void @f() #0 { ; irlint-expect: undefined-value\n  ret void\n}\n`;
    expect(lint(expecting).diagnostics).toMatchObject([{ rule: "release-limit", severity: "warning" }]);
  });

  test.each([
    "%v = load i32* %p\n  %w = load i32* %p",
    "%q = getelementptr inbounds i32* %p, i64 1\n  store i32 0, i32* %q",
    "call void @g(i32* noalias sret %p)",
    "%v = load { i32, i8 }* @pair",
  ])("text from before LLVM 14 gets one message: %s", (code) => {
    const text = `declare void @g(i32*)\ndefine void @f(i32* %p) {\n  ${code}\n  ret void\n}\n`;
    expect(lint(text).diagnostics).toMatchObject([{ check: "old-text", line: 3 }]);
  });

  test.each([
    ["%x = add i32 %nope, 1 ; was: load i32* %p", "undefined-value"],
    ["%v = load i32 i32* %p", "syntax"],
    ["call i32 @load (i32* %p)", "undefined-value"],
  ])("%s is not taken for old text", (code, rule) => {
    expect(lint(`define void @f(i32* %p) {\n  ${code}\n  ret void\n}\n`).diagnostics).toMatchObject([{ rule }]);
  });

  test("an edit must suit a release that accepts the text", () => {
    const step = "insert before %entry#0 %v = trunc nuw i32 0 to i8";
    const fn = "define void @f() {\nentry:\n  ret void\n}";
    expect(simulate(parse(fn), [step]).diagnostics).toEqual([]);
    expect(() => simulate(parse(`@g = global i8 or (i8 1, i8 2)\n${fn}`), [step])).toThrow("needs LLVM 19");
  });
});

test("next reads unknown words by their shape, and still finds the rest", () => {
  const text = "define turbo(3) i8 @f(i8 shiny %x) fancy {\n  %y = add wrapping i8 %z, 1\n  ret i8 %y\n}";
  expect(rulesOf(text, { llvm: "next" })).toEqual(["undefined-value"]);
  expect(rulesOf(text, { llvm: 23 })).toEqual(["unknown-word", "unknown-word", "undefined-value"]);
});

test("a release that irlint does not know is refused", () => {
  expect(() => lint(TENTH, { llvm: 16 })).toThrow("a release from 17 to 23");
  expect(irlint(["--llvm", "16", "-"], { input: TENTH }).status).toBe(2);
});

describe("operands are numbered as the release numbers them", () => {
  const text = `define void @f(i1 %c) {
entry:
  br i1 %c, label %yes, label %no
yes:
  switch i1 %c, label %no [ i1 true, label %no ]
no:
  ret void
other:
  ret void
}`;
  const after = (llvm, step) => {
    const module = parse(text, { llvm });
    simulate(module, [step], { commit: true });
    return print(module);
  };

  test.each([
    [undefined, "set-operand %entry#0 1 to %other", "label %yes, label %other"],
    [23, "set-operand %entry#0 1 to %other", "label %other, label %no"],
    [22, "set-operand %yes#0 2 to %other", "i1 true, label %other"],
    [21, "set-operand %yes#0 3 to %other", "i1 true, label %other"],
  ])("in %s, %s", (llvm, step, expected) => expect(after(llvm, step)).toContain(expected));

  test.each([22, 23])("a branch on true takes its first label in %s", (llvm) => {
    const module = parse(text, { llvm });
    simulate(module, ["rauw %c with true", "fold-branch %entry"], { commit: true });
    expect(print(module.value("%entry#1"))).toBe("br label %yes");
  });
});

test("only text that the release reads is written", () => {
  const text = "@g = global <2 x i8> <i8 1, i8 1>";
  expect([17, 18].map((llvm) => print(parse(text, { llvm }).global("@g").operand(0)))).toEqual([
    "<2 x i8> <i8 1, i8 1>",
    "<2 x i8> splat (i8 1)",
  ]);
});

test("a triple with no data layout implies its address spaces", () => {
  expect(rulesOf('target triple = "avr"\n@p = global ptr addrspace(1) @f\ndeclare void @f()')).toEqual([]);
});

describe("an edit cannot slip past the verifier", () => {
  const after = (text, step) => {
    const module = parse(text, { llvm: 22 });
    const { diagnostics } = simulate(module, [step], { commit: true });
    return [diagnostics.map(({ rule }) => rule), rulesOf(print(module), { llvm: 22 })];
  };
  const associated = "@g = global i8 0\n@h = global i8 0, !associated !0\n!0 = !{ptr @g}";

  test.each([
    ["@g = global i8 0\n@a = alias i8, ptr @g", "rauw @g with poison", "invalid-global"],
    ["@g = global i8 0\n@llvm.used = appending global [1 x ptr] [ptr @g]", "rauw @g with poison", "invalid-global"],
    [associated, "erase @g", "invalid-metadata"],
    [associated, "rauw @g with @h", "invalid-metadata"],
  ])("%j, %s", (text, step, rule) => expect(after(text, step)).toEqual([[rule], [rule]]));

  test("a switch that loses a case loses its weights", () => {
    const text = `define void @f(i8 %x) {
entry:
  switch i8 %x, label %a [ i8 1, label %b ], !prof !{!"branch_weights", i32 1, i32 2}
a:
  ret void
b:
  ret void
}`;
    expect(after(text, "remove-edge %entry to %b")).toEqual([[], []]);
  });
});

describe.each(FATAL_DEBUG_INFO)("debug information with $name", ({ first, text }) => {
  const fails = (input, llvm) => lint(input, { llvm }).diagnostics.some(({ severity }) => severity === "error");

  test("is an error in the releases that hang or crash on it", () => {
    expect([undefined, 19, 22, 23].map((llvm) => fails(text, llvm))).toEqual(
      [14, 19, 22, 23].map((one) => one >= first),
    );
  });

  test("is never passed in silence", () => expect(rulesOf(text)).not.toEqual([]));

  test("is no error if LLVM strips it unread", () => {
    expect(fails(text.replace("i32 3}", "i32 1}"), 22)).toBe(false);
  });
});

test("a node with a slip in it is not read by the rules that name it", () => {
  const flags = '!llvm.module.flags = !{!0}\n!0 = !{i32 1, !"PIC Level", i32 }\n';
  const scopes = `define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  ret void
}
!0 = !{metadata !{}}`;
  for (const text of [flags, scopes]) expect(rulesOf(text)).toEqual(["syntax"]);
});
