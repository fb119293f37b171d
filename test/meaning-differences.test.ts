import { describe, expect, test } from "vitest";
import { compareRow, define } from "./meaning-helper";

const CALLEES = `@g = global i8 0
declare void @a()
declare void @b()
declare void @take(i8, i8)
declare void @look(ptr)`;

const sumWhile = (predicate) => `entry: | br label %loop
  | loop: | %i = phi i8 [0, %entry], [%next, %loop] | %sum = phi i8 [0, %entry], [%more, %loop]
  | %more = add i8 %sum, %i | %next = add i8 %i, 1 | %again = icmp ${predicate} i8 %next, 5
  | br i1 %again, label %loop, label %exit
  | exit: | ret i8 %more`;

const RESULTS = [
  {
    name: "a store forwarded past a call, in a function with no inputs",
    shared: CALLEES,
    header: "i8 @f()",
    before: "store i8 1, ptr @g | call void @a() | %r = load i8, ptr @g | ret i8 %r",
    after: "store i8 1, ptr @g | call void @a() | ret i8 1",
  },
  {
    name: "the wrong entry of a table of pointers",
    shared: "@one = constant i8 1\n@two = constant i8 2\n@table = constant [2 x ptr] [ptr @one, ptr @two]",
    header: "i8 @f()",
    before: "%p = load ptr, ptr @table | %r = load i8, ptr %p | ret i8 %r",
    after: "ret i8 2",
  },
  {
    name: "the wrong edge of an indirectbr",
    header: "i8 @f()",
    before: "indirectbr ptr blockaddress(@f, %b), [label %a, label %b] | a: | ret i8 1 | b: | ret i8 2",
    after: "ret i8 1",
  },
  { name: "a wrong operand", header: "i8 @f(i8 %x, i8 %y)", before: "ret i8 %x", after: "ret i8 %y" },
  {
    name: "one value in 2^32",
    header: "i1 @f(i32 %x)",
    before: "%r = icmp slt i32 %x, 123456 | ret i1 %r",
    after: "%r = icmp sle i32 %x, 123456 | ret i1 %r",
    input: ["%x = 123456"],
    outcomes: { before: "returns false", after: "returns true" },
  },
  {
    name: "sdiv as ashr",
    header: "i8 @f(i8 %x)",
    before: "%r = sdiv i8 %x, 2 | ret i8 %r",
    after: "%r = ashr i8 %x, 1 | ret i8 %r",
    input: ["%x = -1"],
    outcomes: { before: "returns 0", after: "returns -1" },
  },
  {
    name: "the top bit of a wide integer",
    header: "i129 @f(i129 %x)",
    before: "ret i129 %x",
    after: "%low = trunc i129 %x to i128 | %r = sext i128 %low to i129 | ret i129 %r",
  },
  {
    name: "a new nsw",
    header: "i8 @f(i8 %x)",
    before: "%r = add i8 %x, 1 | ret i8 %r",
    after: "%r = add nsw i8 %x, 1 | ret i8 %r",
    input: ["%x = 127"],
    outcomes: { before: "returns -128", after: "returns poison" },
  },
  {
    name: "a new nuw",
    header: "i8 @f(i8 %x)",
    before: "%r = sub i8 %x, 1 | ret i8 %r",
    after: "%r = sub nuw i8 %x, 1 | ret i8 %r",
    input: ["%x = 0"],
    outcomes: { before: "returns -1", after: "returns poison" },
  },
  {
    name: "a new exact",
    header: "i8 @f(i8 %x)",
    before: "%r = lshr i8 %x, 1 | ret i8 %r",
    after: "%r = lshr exact i8 %x, 1 | ret i8 %r",
  },
  {
    name: "a new disjoint",
    header: "i8 @f(i8 %x, i8 %y)",
    before: "%r = or i8 %x, %y | ret i8 %r",
    after: "%r = or disjoint i8 %x, %y | ret i8 %r",
  },
  {
    name: "a new nneg",
    header: "i16 @f(i8 %x)",
    before: "%r = zext i8 %x to i16 | ret i16 %r",
    after: "%r = zext nneg i8 %x to i16 | ret i16 %r",
  },
  {
    name: "a new samesign",
    header: "i1 @f(i8 %x)",
    before: "%r = icmp ult i8 %x, 5 | ret i1 %r",
    after: "%r = icmp samesign ult i8 %x, 5 | ret i1 %r",
  },
  {
    name: "a new nnan",
    header: "float @f(float %x)",
    before: "%r = fadd float %x, 1.0 | ret float %r",
    after: "%r = fadd nnan float %x, 1.0 | ret float %r",
    input: ["%x = nan"],
    outcomes: { before: "returns nan", after: "returns poison" },
  },
  { name: "a new range", header: "i8 @f(i8 %x)", newHeader: "range(i8 0, 100) i8 @f(i8 %x)", before: "ret i8 %x" },
  {
    name: "a select as an and, which lets poison through",
    header: "i1 @f(i1 %a, i1 %b)",
    before: "%r = select i1 %a, i1 %b, i1 false | ret i1 %r",
    after: "%r = and i1 %a, %b | ret i1 %r",
    input: ["%a = false", "%b = poison"],
    outcomes: { before: "returns false", after: "returns poison" },
  },
  {
    name: "undef for a value",
    header: "i8 @f()",
    before: "ret i8 3",
    after: "ret i8 undef",
    input: [],
    outcomes: { before: "returns 3", after: "returns undef" },
  },
  {
    name: "one lane of a vector",
    header: "<2 x i8> @f(<2 x i8> %v)",
    before: "%r = add <2 x i8> %v, <i8 1, i8 2> | ret <2 x i8> %r",
    after: "%r = add <2 x i8> %v, splat (i8 1) | ret <2 x i8> %r",
    input: ["%v = <0, 0>"],
    outcomes: { before: "returns <1, 2>", after: "returns <1, 1>" },
  },
  {
    name: "a shuffle dropped",
    header: "<2 x i8> @f(<2 x i8> %v)",
    before: "%r = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 1, i32 0> | ret <2 x i8> %r",
    after: "ret <2 x i8> %v",
  },
  {
    name: "the sign of a zero",
    header: "float @f(float %x)",
    before: "%r = fadd float %x, 0.0 | ret float %r",
    after: "ret float %x",
    input: ["%x = -0.0"],
    outcomes: { before: "returns 0.0", after: "returns -0.0" },
  },
  {
    name: "a comparison that forgets NaN",
    header: "i1 @f(double %x)",
    before: "%r = fcmp oeq double %x, %x | ret i1 %r",
    after: "ret i1 true",
    input: ["%x = nan"],
    outcomes: { before: "returns false", after: "returns true" },
  },
  {
    name: "a division as a product",
    header: "float @f(float %x)",
    before: "%r = fdiv float %x, 3.0 | ret float %r",
    after: "%r = fmul float %x, 0x3FD5555560000000 | ret float %r",
  },
  {
    name: "a member of an aggregate",
    header: "{ i8, [2 x i8] } @f()",
    before: "%r = insertvalue { i8, [2 x i8] } zeroinitializer, i8 7, 1, 0 | ret { i8, [2 x i8] } %r",
    after: "%r = insertvalue { i8, [2 x i8] } zeroinitializer, i8 7, 1, 1 | ret { i8, [2 x i8] } %r",
    outcomes: { before: "returns {0, [7, 0]}", after: "returns {0, [0, 7]}" },
  },
  {
    name: "a load from another offset",
    header: "i8 @f(ptr dereferenceable(2) %p)",
    before: "%r = load i8, ptr %p | ret i8 %r",
    after: "%next = getelementptr i8, ptr %p, i64 1 | %r = load i8, ptr %next | ret i8 %r",
  },
  {
    name: "a store forwarded past one that may alias",
    header: "i8 @f(ptr %p, ptr %q)",
    before: "store i8 1, ptr %p | store i8 2, ptr %q | %r = load i8, ptr %p | ret i8 %r",
    after: "store i8 1, ptr %p | store i8 2, ptr %q | ret i8 1",
    outcomes: { before: "returns 2", after: "returns 1" },
  },
  {
    name: "a store forwarded past an unknown call",
    shared: CALLEES,
    header: "i8 @f(i8 %x)",
    before: "store i8 %x, ptr @g | call void @a() | %r = load i8, ptr @g | ret i8 %r",
    after: "store i8 %x, ptr @g | call void @a() | ret i8 %x",
  },
  {
    name: "an internal callee inlined wrongly",
    shared: define("internal i8 @less(i8 %a, i8 %b)", "%r = sub i8 %a, %b | ret i8 %r"),
    header: "i8 @f(i8 %x)",
    before: "%r = call i8 @less(i8 %x, i8 1) | ret i8 %r",
    after: "%r = sub i8 1, %x | ret i8 %r",
    input: ["%x = 0"],
    outcomes: { before: "returns -1", after: "returns 1" },
  },
  {
    name: "a loop with one more round",
    header: "i8 @f()",
    before: sumWhile("ult"),
    after: sumWhile("ule"),
    outcomes: { before: "returns 10", after: "returns 15" },
  },
  {
    name: "a case of a switch",
    header: "i8 @f(i32 %x)",
    before: "switch i32 %x, label %no [i32 7001, label %yes] | yes: | ret i8 1 | no: | ret i8 0",
    after: "ret i8 0",
    input: ["%x = 7001"],
  },
  {
    name: "smax as umax",
    header: "i8 @f(i8 %x, i8 %y)",
    before: "%r = call i8 @llvm.smax.i8(i8 %x, i8 %y) | ret i8 %r",
    after: "%r = call i8 @llvm.umax.i8(i8 %x, i8 %y) | ret i8 %r",
  },
  {
    name: "a ctlz that no longer takes zero",
    header: "i8 @f(i8 %x)",
    before: "%r = call i8 @llvm.ctlz.i8(i8 %x, i1 false) | ret i8 %r",
    after: "%r = call i8 @llvm.ctlz.i8(i8 %x, i1 true) | ret i8 %r",
    input: ["%x = 0"],
    outcomes: { before: "returns 8", after: "returns poison" },
  },
  {
    name: "a sum that no longer saturates",
    header: "i8 @f(i8 %x, i8 %y)",
    before: "%r = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y) | ret i8 %r",
    after: "%r = add i8 %x, %y | ret i8 %r",
  },
  {
    name: "a wrong strlen",
    shared: '@s = constant [3 x i8] c"ab\\00"\ndeclare i64 @strlen(ptr)',
    header: "i64 @f()",
    before: "%r = call i64 @strlen(ptr @s) | ret i64 %r",
    after: "ret i64 3",
    outcomes: { before: "returns 2", after: "returns 3" },
  },
];

const MEMORY = [
  {
    name: "another value stored in a global",
    shared: CALLEES,
    header: "void @f()",
    before: "store i8 1, ptr @g | ret void",
    after: "store i8 2, ptr @g | ret void",
    outcomes: { before: "leaves 1 in the i8 at @g", after: "leaves 2 in the i8 at @g" },
  },
  { name: "a store dropped", header: "void @f(ptr %p)", before: "store i32 7, ptr %p | ret void", after: "ret void" },
  {
    name: "a store added",
    header: "void @f(ptr %p)",
    before: "%old = load i8, ptr %p | ret void",
    after: "store i8 7, ptr %p | ret void",
  },
  {
    name: "a store narrowed",
    header: "void @f(ptr %p)",
    before: "store i16 257, ptr %p | ret void",
    after: "store i8 1, ptr %p | ret void",
  },
  {
    name: "two stores that may alias swapped",
    header: "void @f(ptr %p, ptr %q)",
    before: "store i8 1, ptr %p | store i8 2, ptr %q | ret void",
    after: "store i8 2, ptr %q | store i8 1, ptr %p | ret void",
  },
  {
    name: "a store moved past a call",
    shared: CALLEES,
    header: "void @f()",
    before: "store i8 1, ptr @g | call void @a() | ret void",
    after: "call void @a() | store i8 1, ptr @g | ret void",
  },
  {
    name: "a shorter memset",
    header: "void @f(ptr %p)",
    before: "call void @llvm.memset.p0.i64(ptr %p, i8 9, i64 8, i1 false) | ret void",
    after: "call void @llvm.memset.p0.i64(ptr %p, i8 9, i64 7, i1 false) | ret void",
  },
  {
    name: "other bytes in a slot that a call is given",
    shared: CALLEES,
    header: "void @f()",
    before: "%s = alloca i8 | store i8 1, ptr %s | call void @look(ptr %s) | ret void",
    after: "%s = alloca i8 | store i8 2, ptr %s | call void @look(ptr %s) | ret void",
  },
];

const CALLS = [
  {
    name: "a call dropped",
    shared: CALLEES,
    header: "void @f()",
    before: "call void @a() | ret void",
    after: "ret void",
    input: [],
    outcomes: { before: "calls @a()", after: "returns" },
  },
  {
    name: "a call repeated",
    shared: CALLEES,
    header: "void @f()",
    before: "call void @a() | ret void",
    after: "call void @a() | call void @a() | ret void",
    outcomes: { before: "returns", after: "calls @a()" },
  },
  {
    name: "two calls swapped",
    shared: CALLEES,
    header: "void @f()",
    before: "call void @a() | call void @b() | ret void",
    after: "call void @b() | call void @a() | ret void",
    outcomes: { before: "calls @a()", after: "calls @b()" },
  },
  {
    name: "two arguments swapped",
    shared: CALLEES,
    header: "void @f(i8 %x)",
    before: "call void @take(i8 %x, i8 1) | ret void",
    after: "call void @take(i8 1, i8 %x) | ret void",
    input: ["%x = 0"],
    outcomes: { before: "calls @take(0, 1)", after: "calls @take(1, 0)" },
  },
  {
    name: "a call that is no longer guarded",
    shared: CALLEES,
    header: "void @f(i1 %c)",
    before: "br i1 %c, label %yes, label %no | yes: | call void @a() | ret void | no: | ret void",
    after: "call void @a() | ret void",
    input: ["%c = false"],
  },
  {
    name: "a volatile load dropped",
    shared: CALLEES,
    header: "void @f()",
    before: "%v = load volatile i8, ptr @g | ret void",
    after: "ret void",
  },
  {
    name: "another number printed",
    shared: "declare i32 @putchar(i32)",
    header: "void @f()",
    before: "call i32 @putchar(i32 65) | ret void",
    after: "call i32 @putchar(i32 66) | ret void",
    outcomes: { before: "calls @putchar(65)", after: "calls @putchar(66)" },
  },
];

const UNDEFINED = [
  {
    name: "a division hoisted",
    header: "i8 @f(i8 noundef %x)",
    before:
      "%zero = icmp eq i8 %x, 0 | br i1 %zero, label %no, label %yes | yes: | %r = udiv i8 9, %x | ret i8 %r | no: | ret i8 0",
    after: "%r = udiv i8 9, %x | ret i8 %r",
    input: ["%x = 0"],
    outcomes: { before: "returns 0", after: "has undefined behaviour (a division by 0)" },
  },
  {
    name: "a select as a branch, which poison may decide",
    header: "i8 @f(i1 %c)",
    before: "%r = select i1 %c, i8 1, i8 2 | ret i8 %r",
    after: "br i1 %c, label %yes, label %no | yes: | ret i8 1 | no: | ret i8 2",
    input: ["%c = poison"],
  },
  { name: "a new load", header: "void @f(ptr %p)", before: "ret void", after: "%v = load i8, ptr %p | ret void" },
  {
    name: "a greater alignment",
    header: "i32 @f(ptr %p)",
    before: "%r = load i32, ptr %p, align 1 | ret i32 %r",
    after: "%r = load i32, ptr %p, align 4 | ret i32 %r",
  },
  {
    name: "a store past a slot",
    header: "void @f()",
    before: "%s = alloca i16 | store i16 0, ptr %s | ret void",
    after: "%s = alloca i16 | store i32 0, ptr %s, align 2 | ret void",
  },
  {
    name: "a new noundef",
    header: "i8 @f(i8 %x)",
    newHeader: "i8 @f(i8 noundef %x)",
    before: "ret i8 %x",
    input: ["%x = poison"],
  },
  {
    name: "a new assumption",
    header: "void @f(i1 noundef %c)",
    before: "ret void",
    after: "call void @llvm.assume(i1 %c) | ret void",
    input: ["%c = false"],
  },
  {
    name: "a memory attribute that is not kept",
    header: "void @f(ptr %p)",
    newHeader: "void @f(ptr %p) memory(read)",
    before: "store i8 1, ptr %p | ret void",
  },
  { name: "unreachable for a return", header: "void @f()", before: "ret void", after: "unreachable" },
];

describe.each([
  ["result", RESULTS],
  ["memory", MEMORY],
  ["call", CALLS],
  ["undefined-behaviour", UNDEFINED],
])("the check '%s'", (check, rows) => {
  test.each(rows)("finds $name", (row) => {
    const { input, outcomes } = row;
    const finding = { rule: "changed-meaning", severity: "error", check, function: "@f" };
    expect(compareRow(row)).toMatchObject({
      diagnostics: [{ ...finding, ...(input && { input }), ...(outcomes && { outcomes }) }],
      compared: 1,
    });
  });

  test.each(rows)("finds nothing without $name", ({ shared, header, before }) => {
    expect(compareRow({ shared, header, before })).toMatchObject({ diagnostics: [], compared: 1 });
  });
});
