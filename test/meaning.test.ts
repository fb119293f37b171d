import { describe, expect, test } from "vitest";
import { compare, IrError, parse, print } from "../src/index";
import { compareRow, define, LAYOUT, reasonsIn } from "./meaning-helper";

const HALF = define("i8 @f(i8 %x)", "%r = sdiv i8 %x, 2 | ret i8 %r");
const SHIFT = HALF.replace("sdiv i8 %x, 2", "ashr i8 %x, 1");
const OTHER = define("void @g()", "ret void");

describe("what gives no verdict", () => {
  test.each([
    {
      name: "inline assembly",
      header: "void @f()",
      before: 'call void asm sideeffect "nop", ""() | ret void',
      after: "ret void",
      reason: "irlint does not evaluate inline assembly",
    },
    {
      name: "a scalable vector",
      header: "<vscale x 2 x i8> @f(<vscale x 2 x i8> %v)",
      before: "ret <vscale x 2 x i8> %v",
      after: "ret <vscale x 2 x i8> zeroinitializer",
      reason: "irlint does not evaluate scalable vectors",
    },
    {
      name: "an internal function",
      header: "internal i8 @f()",
      before: "ret i8 1",
      after: "ret i8 2",
      reason: "it is internal, and so runs only as a part of its callers",
    },
    {
      name: "a changed type",
      header: "i8 @f()",
      newHeader: "i8 @f(i8 %x)",
      before: "ret i8 1",
      after: "ret i8 2",
      reason: "its type has changed",
    },
    {
      name: "an endless loop",
      header: "void @f()",
      before: "br label %loop | loop: | br label %loop",
      after: "ret void",
      reason: "it runs for too long",
    },
    {
      name: "an endless loop in the second version",
      header: "void @f()",
      before: "ret void",
      after: "br label %loop | loop: | br label %loop",
      reason: "only its second version runs for too long",
    },
    {
      name: "endless recursion",
      header: "i8 @f()",
      before: "%r = call i8 @f() | ret i8 %r",
      after: "ret i8 2",
      reason: "its calls nest too deeply",
    },
    {
      name: "undefined behaviour on each input",
      header: "i8 @f()",
      before: "%r = udiv i8 1, 0 | ret i8 %r",
      after: "ret i8 2",
      reason: "it has undefined behaviour (a division by 0)",
    },
    {
      name: "a branch on a frozen poison",
      header: "i8 @f()",
      before: "%c = freeze i1 poison | br i1 %c, label %yes, label %no | yes: | ret i8 1 | no: | ret i8 2",
      after: "ret i8 2",
      reason: "a branch depends on undef or a frozen poison",
    },
    {
      name: "a huge alloca",
      header: "i8 @f()",
      before: "%s = alloca i8, i64 1099511627776 | ret i8 1",
      after: "ret i8 2",
      reason: "an allocation is too large, or has no fixed size",
    },
    {
      name: "a huge memset",
      header: "i8 @f()",
      before:
        "%s = alloca [1073741824 x i8] | call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 1073741824, i1 false) | ret i8 1",
      after: "ret i8 2",
      reason: "it runs for too long",
    },
    {
      name: "a huge integer",
      header: "i8388608 @f(i8388608 %x)",
      before: "%r = mul i8388608 %x, %x | ret i8388608 %r",
      after: "ret i8388608 %x",
      reason: "irlint does not evaluate values of the type i8388608",
    },
    {
      name: "a huge vector",
      header: "i8 @f()",
      before: "%r = extractelement <1000000000 x i8> zeroinitializer, i32 5 | ret i8 %r",
      after: "ret i8 2",
      reason: "irlint does not evaluate values of the type <1000000000 x i8>",
    },
  ])("$name", (row) => {
    const result = compareRow(row);
    expect(result).toMatchObject({ diagnostics: [], compared: 0 });
    expect(reasonsIn(result)).toEqual([row.reason]);
  });

  test.each([
    ["first", OTHER + HALF, OTHER],
    ["second", OTHER, OTHER + HALF],
  ])("a function of only the %s module", (side, before, after) => {
    const result = compare(before, after);
    expect(result).toMatchObject({ diagnostics: [], compared: 1 });
    expect(reasonsIn(result)).toEqual([`only the ${side} module defines it`]);
  });
});

describe("data layouts", () => {
  const FIRST_BYTE = define("i8 @f()", "%s = alloca i16 | store i16 258, ptr %s | %r = load i8, ptr %s | ret i8 %r");
  const POINTER_SIZE = define(
    "i8 @f()",
    "%p = getelementptr ptr, ptr null, i32 1 | %r = ptrtoint ptr %p to i8 | ret i8 %r",
  );
  const returning = (number) => define("i8 @f()", `ret i8 ${number}`);
  const under = (layout, text) => `target datalayout = "${layout}"\n${text}`;

  test.each([
    ["e", 2, FIRST_BYTE],
    ["E", 1, FIRST_BYTE],
    ["e-p:64:64", 8, POINTER_SIZE],
    ["e-p:32:32", 4, POINTER_SIZE],
  ])("under '%s' a function returns %i", (layout, number, text) => {
    expect(compare(under(layout, text), under(layout, returning(0))).diagnostics).toMatchObject([
      { outcomes: { before: `returns ${number}` } },
    ]);
  });

  test("with none, a difference counts only if each target has it", () => {
    // An i64 is aligned to 4 bytes on some targets, and to 8 on others.
    const offset = POINTER_SIZE.replace("ptr, ptr null, i32 1", "{ i8, i64 }, ptr null, i32 0, i32 1");
    expect(compare(offset, returning(3)).diagnostics).toMatchObject([{ check: "result" }]);
    const result = compare(offset, returning(8));
    expect(result).toMatchObject({ diagnostics: [], compared: 0 });
    expect(reasonsIn(result)).toEqual(["it differs on only some targets, and the modules have no data layout"]);
  });

  test("that of one module holds for both", () => {
    const found = { diagnostics: [{ outcomes: { before: "returns 4", after: "returns 8" } }] };
    expect(compare(POINTER_SIZE, under("e-p:32:32", returning(8)))).toMatchObject(found);
    expect(compare(under("e-p:32:32", POINTER_SIZE), returning(8))).toMatchObject(found);
  });

  test.each(["E", "e-p:32:32"])("'e' and '%s' cannot be compared", (layout) => {
    const result = compare(under("e", HALF), under(layout, SHIFT));
    expect(result).toMatchObject({ diagnostics: [], compared: 0 });
    expect(reasonsIn(result)).toEqual(["the modules have different data layouts"]);
  });
});

describe("compare", () => {
  test("places a finding in the second text, with a note in the first", () => {
    const { diagnostics } = compare(HALF, `${LAYOUT}\n${SHIFT}`, { files: ["old.ll", "new.ll"] });
    expect(diagnostics).toMatchObject([
      {
        file: "new.ll",
        line: 3,
        message: "@f changes its meaning when %x = -1: before, it returns 0; after, it returns -1",
      },
    ]);
    expect(diagnostics[0].related).toContainEqual(expect.objectContaining({ file: "old.ll", line: 2 }));
  });

  test("pairs functions by name, and reports each that differs", () => {
    const named = (text, name) => text.replace("@f", name);
    const { diagnostics, compared } = compare(HALF + OTHER + named(HALF, "@h"), named(SHIFT, "@h") + SHIFT + OTHER);
    expect(diagnostics.map((diagnostic) => diagnostic.function)).toEqual(["@h", "@f"]);
    expect(compared).toBe(3);
  });

  test.each([
    ["does not parse", "define i8 @f("],
    ["does not verify", define("i8 @f(i8 %x)", "%r = add i8 %r, 1 | ret i8 %r")],
  ])("throws for a module that %s, on either side", (_, broken) => {
    expect(() => compare(broken, HALF)).toThrow(IrError);
    expect(() => compare(HALF, broken)).toThrow(IrError);
  });

  test("takes modules and bytes, and leaves a module as it was", () => {
    const [before, after] = [parse(HALF), parse(SHIFT)];
    const texts = [print(before), print(after)];
    const found = { diagnostics: [{ input: ["%x = -1"], outcomes: { before: "returns 0", after: "returns -1" } }] };
    expect(compare(before, after)).toMatchObject(found);
    expect(compare(before, Buffer.from(SHIFT))).toMatchObject(found);
    expect(compare(before, before)).toEqual({ diagnostics: [], compared: 1, omissions: [] });
    expect([print(before), print(after)]).toEqual(texts);
  });

  test("gives the same result on each call", () => {
    // No small number tells these apart, so the input is one that was drawn.
    const before = define("i64 @f(i64 %x, i64 %y)", "%r = mul i64 %x, %y | ret i64 %r");
    const after = before.replace("mul", "mul nsw");
    const first = compare(before, after);
    expect(first.diagnostics).toHaveLength(1);
    compare(HALF, SHIFT);
    expect(compare(before, after)).toEqual(first);
  });
});

describe("globals that a pass knows more of", () => {
  const reader = (name) => define("i8 @f()", `%r = load i8, ptr ${name} | ret i8 %r`);
  const FOLDED = define("i8 @f()", "ret i8 5");

  test.each([
    ["made constant", `@g = global i8 0\n${reader("@g")}`, `@g = constant i8 5\n${FOLDED}`],
    ["made internal and dropped", `@g = global i8 5\n${reader("@g")}`, FOLDED],
    [
      "given the name of its alias",
      `@g = internal global i8 5\n@a = alias i8, ptr @g\n${reader("@g")}`,
      `@a = global i8 5\n${reader("@a")}`,
    ],
    [
      "given another type",
      `declare void @g(...)\n${define("void @f()", "call void (...) @g() | ret void")}`,
      `declare void @g(ptr)\n${define("void @f()", "call void @g(ptr null) | ret void")}`,
    ],
    [
      "renumbered",
      [0, 1, 2].map((number) => define(`i8 @${number}()`, `ret i8 ${number}`)).join(""),
      [0, 1].map((number) => define(`i8 @${number}()`, `ret i8 ${number + 1}`)).join(""),
    ],
  ])("one that is %s gives no verdict", (_, before, after) => {
    expect(compare(before, after)).toMatchObject({ diagnostics: [], compared: 0 });
  });
});

test.each([
  ["memory", '@"?g@@3HA" = global i8 0', 'store i8 N, ptr @"?g@@3HA"'],
  ["memory", "@0 = global i8 0", "store i8 N, ptr @0"],
  ["call", 'declare void @"a<b>"(i8)\ndeclare void @"c<d>"(i8)', 'call void @"a<b>"(i8 N)'],
])("a name in quotes or a number is compared: %s %s", (check, shared, line) => {
  const [before, after] = ["1", "2"].map(
    (n) => `${shared}\n${define("void @f()", `${line.replace("N", n)} | ret void`)}`,
  );
  expect(compare(before, after).diagnostics).toMatchObject([{ check }]);
});

test("verdicts on poison alone do not make a function compared", () => {
  const [before, after] = ["1.0", "2.0"].map((n) =>
    define("float @f(float %x)", `%r = fadd fast float %x, ${n} | ret float %r`),
  );
  expect(compare(before, after)).toMatchObject({ diagnostics: [], compared: 0 });
});

test("a type that is shared at every level is walked once", () => {
  const types = Array.from({ length: 60 }, (_, at) => `%t${at + 1} = type { %t${at}, %t${at} }`);
  const text = `%t0 = type { i8 }\n${types.join("\n")}\n${define("void @f(%t60 %x)", "ret void")}`;
  expect(compare(text, text).omissions).toHaveLength(1);
});
