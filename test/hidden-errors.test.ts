import { describe, expect, test } from "vitest";
import { lint } from "../src/index";
import { irlint } from "./cli-helper";

const MISMATCH = "declare i64 @twice(i64)\ndefine i64 @f() {\n  %r = call i64 @twice(i32 4)\n  ret i64 %r\n}\n";
const DEAD_CYCLE = `define void @spin() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  br label %loop
}
`;
const ODD = "declare void @odd(i32 nonnull)\n";
const UNDOMINATED = "define i32 @g() {\n  %a = add i32 %b, 1\n  %b = add i32 1, 1\n  ret i32 %a\n}\n";
const SLIP = "define void @g() {\n  %a = ad i32 1, 1\n  ret void\n}\n";

function outcome(text, options) {
  const { diagnostics, omissions = [] } = lint(text, { allProbes: true, ...options });
  return [
    diagnostics.map(({ probe, rule }) => probe ?? rule),
    omissions.map(({ line, message }) => `${line}: ${message}`),
  ];
}

describe.each([
  ["a setting", (text, rule) => outcome(text, { severities: { [rule]: "off" } })],
  ["a comment", (text, rule) => outcome(`${text}; irlint-disable ${rule}\n`)],
])("an error that is hidden by %s", (_, hiding) => {
  test("in an attribute stops nothing", () => {
    expect(hiding(ODD + MISMATCH + DEAD_CYCLE, "invalid-attribute")).toEqual([["call-mismatch", "dead-phi-cycle"], []]);
  });

  test("in the graph stops the probes, and that is said", () => {
    expect(hiding(UNDOMINATED + MISMATCH + DEAD_CYCLE, "dominance")).toEqual([
      ["call-mismatch"],
      ["2: the probes did not run, because of the dominance error here"],
    ]);
  });

  test("in the syntax of one function spares the others", () => {
    const [found, [skipped]] = hiding(SLIP + MISMATCH, "syntax");
    expect(found).toEqual(["call-mismatch"]);
    expect(skipped).toBe("2: likely bugs were not looked for in @g, because of the syntax error here");
  });

  test("does not take another on its line with it", () => {
    const text = "define void @f(i32 nonnull %x) { %p = alloca i8, align 3  ret void }\n";
    const [first] = outcome(text)[0];
    expect(hiding(text, first)[0]).toHaveLength(1);
  });
});

test("an error that is turned into a warning stops nothing either", () => {
  const [found] = outcome(ODD + MISMATCH, { severities: { "invalid-attribute": "warning" } });
  expect(found).toEqual(["invalid-attribute", "call-mismatch"]);
});

test("an error that is shown needs no note", () => {
  expect(outcome(UNDOMINATED + MISMATCH)).toEqual([["dominance"], []]);
});

test("the user's own rules are said not to run on text that does not parse", () => {
  const [, notes] = outcome(SLIP, { severities: { syntax: "off" }, rules: [{ name: "mine", checkModule() {} }] });
  expect(notes).toContain("2: your own rules did not run, since the text does not parse");
});

test.each(["text", "short", "json", "sarif", "github", "junit"])("the format %s shows what did not run", (format) => {
  const { status, stdout, stderr } = irlint(["-", "--rule", "dominance=off", "--format", format], {
    input: UNDOMINATED,
  });
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining("the probes did not run")]);
});

describe("an operand that is not defined hides no other fault", () => {
  const checksIn = (body, options) =>
    lint(`define void @f(%T %pair, ptr %p, i1 %b) {\n${body}\n  ret void\n}\n`, options).diagnostics.map(
      ({ rule }) => rule,
    );

  test.each([
    ["%e = extractvalue %T %pair, 0\nstore atomic i32 %e, ptr %p acquire, align 4", "invalid-instruction"],
    ["%e = extractvalue %T %pair, 0\n%v = load i8, i32 %e", "type-mismatch"],
    ["call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @g, i64 4, i1 %b)", "invalid-intrinsic"],
  ])("in a fragment: %s", (body, rule) => {
    expect(checksIn(body, { incomplete: true })).toEqual([rule]);
  });

  test("where undefined values are allowed", () => {
    const options = { severities: { "undefined-value": "off" } };
    expect(checksIn("store atomic i32 0, ptr @g acquire, align 4", options)).toEqual(["invalid-instruction"]);
  });
});

test("a node that only names another is not read again", () => {
  const text =
    "define void @f() {\n  call void @llvm.experimental.noalias.scope.decl(metadata !0)\n  ret void\n}\n!0 = !1{metadata !1}\n";
  expect(lint(text).diagnostics.map(({ check }) => check)).toContain("node-text");
});
