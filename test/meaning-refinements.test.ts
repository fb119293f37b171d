import { expect, test } from "vitest";
import { compare } from "../src/index";
import { compareRow, define, modulesOf } from "./meaning-helper";

const TBAA = `!0 = !{!"root"}
!1 = !{!"one", !0}
!2 = !{!"other", !0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}`;
const PRINTING = `@line = private constant [4 x i8] c"hi\\0A\\00"
@bare = private constant [3 x i8] c"hi\\00"
declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)`;
const THUNK = `declare void @target(i8, ...)
${define("internal void @thunk(i8 %x, ...)", "musttail call void (i8, ...) @target(i8 %x, ...) | ret void")}`;
const GUARDED_CALL = "br i1 %c, label %yes, label %no | yes: | %r = call i8 @safe(i8 %x) | ret i8 %r | no: | ret i8 0";
const HOISTED_CALL = "%v = call i8 @safe(i8 %x) | %r = select i1 %c, i8 %v, i8 0 | ret i8 %r";

const afterLending = (result) => `%s = alloca i8 | call void @borrow(ptr %s) | store i8 %x, ptr %s | call void @other()
  | %r = load i8, ptr %s | ret i8 ${result}`;

test.each([
  {
    name: "a product as a shift",
    header: "i8 @f(i8 %x)",
    before: "%r = mul i8 %x, 8 | ret i8 %r",
    after: "%r = shl i8 %x, 3 | ret i8 %r",
  },
  {
    name: "a frozen value that is defined",
    header: "i8 @f(i8 noundef %x)",
    before: "%r = freeze i8 %x | ret i8 %r",
    after: "ret i8 %x",
  },
  {
    name: "a value for a frozen poison",
    header: "i8 @f(i8 %x)",
    before: "%big = shl nuw i8 %x, 1 | %r = freeze i8 %big | ret i8 %r",
    after: "%big = shl i8 %x, 1 | %r = freeze i8 %big | ret i8 %r",
  },
  {
    name: "a NaN with other bits",
    header: "float @f()",
    before: "%r = fdiv float 0.0, 0.0 | ret float %r",
    after: "ret float 0xFFF8000020000000",
  },
  {
    name: "a signalling NaN left as it is",
    header: "float @f(float %x)",
    before: "%r = fmul float %x, 1.0 | ret float %r",
    after: "ret float %x",
  },
  {
    name: "a slot promoted",
    header: "i8 @f(i8 %x)",
    before: "%s = alloca i8 | store i8 %x, ptr %s | %r = load i8, ptr %s | ret i8 %r",
    after: "ret i8 %x",
  },
  {
    name: "two stores merged",
    header: "void @f(ptr %p)",
    before: "store i8 1, ptr %p | %next = getelementptr i8, ptr %p, i64 1 | store i8 2, ptr %next | ret void",
    after: "store i16 513, ptr %p, align 1 | ret void",
  },
  {
    name: "an internal callee inlined",
    shared: define("internal i8 @twice(i8 %a)", "%r = add i8 %a, %a | ret i8 %r"),
    header: "i8 @f(i8 %x)",
    before: "%r = call i8 @twice(i8 %x) | ret i8 %r",
    after: "%r = shl i8 %x, 1 | ret i8 %r",
  },
  {
    name: "a store to an internal global dropped",
    shared: "@g = internal global i8 0",
    header: "void @f()",
    before: "store i8 1, ptr @g | ret void",
    after: "ret void",
  },
  {
    name: "an internal global folded",
    shared: "@g = internal global i8 5",
    header: "i8 @f()",
    before: "%r = load i8, ptr @g | ret i8 %r",
    after: "ret i8 5",
  },
  {
    name: "strlen folded",
    shared: '@s = constant [3 x i8] c"ab\\00"\ndeclare i64 @strlen(ptr)',
    header: "i64 @f()",
    before: "%r = call i64 @strlen(ptr @s) | ret i64 %r",
    after: "ret i64 2",
  },
  {
    name: "malloc and free dropped",
    shared: "declare ptr @malloc(i64)\ndeclare void @free(ptr)",
    header: "i8 @f(i8 %x)",
    before:
      "%p = call ptr @malloc(i64 1) | store i8 %x, ptr %p | %r = load i8, ptr %p | call void @free(ptr %p) | ret i8 %r",
    after: "ret i8 %x",
  },
  {
    name: "memset as a store",
    shared: "declare ptr @memset(ptr, i32, i64)",
    header: "void @f(ptr %p)",
    before: "call ptr @memset(ptr %p, i32 1, i64 2) | ret void",
    after: "store i16 257, ptr %p, align 1 | ret void",
  },
  {
    name: "a callee that writes its byval copy",
    shared: define("internal void @scribble(ptr byval(i8) %copy)", "store i8 9, ptr %copy | ret void"),
    header: "i8 @f(ptr %p)",
    before: "call void @scribble(ptr byval(i8) %p) | %r = load i8, ptr %p | ret i8 %r",
    after: "%r = load i8, ptr %p | ret i8 %r",
  },
  {
    name: "a store to a byval copy dropped",
    header: "void @f(ptr byval(i8) %p)",
    before: "store i8 9, ptr %p | ret void",
    after: "ret void",
  },
])("no alarm for $name", (row) => {
  expect(compareRow(row)).toMatchObject({ diagnostics: [], compared: 1 });
});

test.each([
  {
    name: "a flag dropped",
    header: "i8 @f(i8 %x)",
    before: "%r = add nsw i8 %x, 1 | ret i8 %r",
    after: "%r = add i8 %x, 1 | ret i8 %r",
  },
  { name: "a value for poison", header: "i8 @f()", before: "ret i8 poison", after: "ret i8 4" },
  { name: "a value for undef", header: "i8 @f()", before: "ret i8 undef", after: "ret i8 4" },
  {
    name: "a value for unwritten memory",
    header: "i8 @f()",
    before: "%s = alloca i8 | %r = load i8, ptr %s | ret i8 %r",
    after: "ret i8 4",
  },
  {
    name: "a value for a lane of poison",
    header: "<2 x i8> @f()",
    before: "ret <2 x i8> <i8 1, i8 poison>",
    after: "ret <2 x i8> <i8 1, i8 2>",
  },
  {
    name: "a division by zero dropped",
    header: "i8 @f(i8 %x)",
    before: "%r = udiv i8 %x, %x | ret i8 %r",
    after: "ret i8 1",
  },
  {
    name: "a branch to unreachable dropped",
    header: "i8 @f(i1 %c)",
    before: "br i1 %c, label %yes, label %no | yes: | ret i8 1 | no: | unreachable",
    after: "ret i8 1",
  },
  { name: "a load dropped", header: "void @f(ptr %p)", before: "%v = load i8, ptr %p | ret void", after: "ret void" },
])("$name is right, and the reverse is wrong", (row) => {
  const [before, after] = modulesOf(row);
  expect(compare(before, after)).toMatchObject({ diagnostics: [], compared: 1 });
  expect(compare(after, before).diagnostics).toMatchObject([{ function: "@f" }]);
});

test.each([
  {
    name: "nsw",
    header: "i1 @f(i8 %x)",
    before: "%y = add nsw i8 %x, 1 | %r = icmp sgt i8 %y, %x | ret i1 %r",
    after: "ret i1 true",
    promise: "nsw",
  },
  {
    name: "nsz",
    header: "float @f(float %x)",
    before: "%r = fadd nsz float %x, 0.0 | ret float %r",
    after: "ret float %x",
    promise: "nsz",
  },
  {
    name: "nnan and ninf",
    header: "float @f(float %x)",
    before: "%r = fsub nnan ninf float %x, %x | ret float %r",
    after: "ret float 0.0",
    promise: "nnan ninf",
  },
  {
    name: "noalias",
    header: "i8 @f(ptr noalias %p, ptr %q)",
    before: "store i8 1, ptr %p | store i8 2, ptr %q | %r = load i8, ptr %p | ret i8 %r",
    after: "store i8 1, ptr %p | store i8 2, ptr %q | ret i8 1",
    promise: "noalias",
  },
  {
    name: "!tbaa",
    shared: TBAA,
    header: "i8 @f(ptr %p, ptr %q)",
    before: "store i8 1, ptr %p, !tbaa !3 | store i8 2, ptr %q, !tbaa !4 | %r = load i8, ptr %p | ret i8 %r",
    after: "store i8 1, ptr %p | store i8 2, ptr %q | ret i8 1",
    promise: /, !tbaa !\d/g,
  },
  {
    name: "!range",
    header: "i1 @f(ptr %p)",
    before: "%v = load i8, ptr %p, !range !{i8 0, i8 10} | %r = icmp ult i8 %v, 10 | ret i1 %r",
    after: "ret i1 true",
    promise: ", !range !{i8 0, i8 10}",
  },
  {
    name: "range",
    header: "i1 @f(i8 range(i8 0, 10) %x)",
    before: "%r = icmp ult i8 %x, 10 | ret i1 %r",
    after: "ret i1 true",
    promise: "range(i8 0, 10)",
  },
  {
    name: "nonnull",
    header: "i1 @f(ptr nonnull %p)",
    before: "%r = icmp eq ptr %p, null | ret i1 %r",
    after: "ret i1 false",
    promise: "nonnull",
  },
  {
    name: "align",
    header: "i32 @f(ptr align 4 %p)",
    before: "%r = load i32, ptr %p, align 1 | ret i32 %r",
    after: "%r = load i32, ptr %p, align 4 | ret i32 %r",
    promise: /align 4(?= %p)/g,
  },
  {
    name: "dereferenceable",
    header: "void @f(ptr dereferenceable(4) %p)",
    before: "ret void",
    after: "%v = load i32, ptr %p, align 1 | ret void",
    promise: "dereferenceable(4)",
  },
  {
    name: "noundef",
    header: "i8 @f(i1 noundef %c)",
    before: "%r = select i1 %c, i8 1, i8 2 | ret i8 %r",
    after: "br i1 %c, label %yes, label %no | yes: | ret i8 1 | no: | ret i8 2",
    promise: "noundef",
  },
  {
    name: "llvm.assume",
    header: "i8 @f(i8 %x)",
    before: "%is = icmp eq i8 %x, 7 | call void @llvm.assume(i1 %is) | ret i8 %x",
    after: "ret i8 7",
    promise: "call void @llvm.assume(i1 %is)",
  },
  {
    name: "a bundle of llvm.assume",
    header: "i1 @f(ptr %p)",
    before: 'call void @llvm.assume(i1 true) ["nonnull"(ptr %p)] | %r = icmp eq ptr %p, null | ret i1 %r',
    after: "ret i1 false",
    promise: '["nonnull"(ptr %p)]',
  },
  {
    name: "memory(none)",
    shared: "declare i8 @get() nounwind willreturn memory(none)",
    header: "i8 @f()",
    before: "%a = call i8 @get() | %b = call i8 @get() | %r = sub i8 %a, %b | ret i8 %r",
    after: "%a = call i8 @get() | %r = sub i8 %a, %a | ret i8 %r",
    promise: "memory(none)",
  },
  {
    name: "memory(read)",
    shared: "@g = global i8 0\ndeclare void @peek() memory(read)",
    header: "i8 @f(i8 %x)",
    before: "store i8 %x, ptr @g | call void @peek() | %r = load i8, ptr @g | ret i8 %r",
    after: "store i8 %x, ptr @g | call void @peek() | ret i8 %x",
    promise: "memory(read)",
  },
  {
    name: "memory(argmem: readwrite)",
    shared: "@g = global i8 0\n@h = global i8 0\ndeclare void @poke(ptr) memory(argmem: readwrite)",
    header: "i8 @f(i8 %x)",
    before: "store i8 %x, ptr @g | call void @poke(ptr @h) | %r = load i8, ptr @g | ret i8 %r",
    after: "store i8 %x, ptr @g | call void @poke(ptr @h) | ret i8 %x",
    promise: "memory(argmem: readwrite)",
  },
])("a change is right with $name, and wrong without", (row) => {
  expect(compareRow(row)).toMatchObject({ diagnostics: [], compared: 1 });
  const bare = modulesOf(row).map((text) => text.replaceAll(row.promise, ""));
  expect(compare(...bare).diagnostics).toMatchObject([{ function: "@f" }]);
});

test.each([
  {
    name: "a sum reassociated under fast",
    header: "float @f(float %x)",
    before: "%a = fadd fast float %x, 1.0e10 | %r = fsub fast float %a, 1.0e10 | ret float %r",
    after: "ret float %x",
  },
  {
    name: "a reciprocal under arcp",
    header: "float @f(float %x)",
    before: "%r = fdiv arcp float %x, 3.0 | ret float %r",
    after: "%r = fmul arcp float %x, 0x3FD5555560000000 | ret float %r",
  },
  {
    name: "the bits of a NaN",
    header: "i32 @f()",
    before: "%nan = fdiv float 0.0, 0.0 | %r = bitcast float %nan to i32 | ret i32 %r",
    after: "ret i32 -4194304",
  },
  {
    name: "a frozen poison folded",
    header: "i8 @f()",
    before: "%r = freeze i8 poison | ret i8 %r",
    after: "ret i8 42",
  },
  {
    name: "a call of sin dropped",
    shared: "declare double @sin(double)",
    header: "void @f(double %x)",
    before: "call double @sin(double %x) | ret void",
    after: "ret void",
  },
  {
    name: "printf as puts",
    shared: PRINTING,
    header: "void @f()",
    before: "call i32 (ptr, ...) @printf(ptr @line) | ret void",
    after: "call i32 @puts(ptr @bare) | ret void",
  },
  {
    name: "a GEP with nusw and nuw, as a comparison",
    header: "i1 @f(ptr %p, i64 %i)",
    before: "%q = getelementptr nusw nuw i8, ptr %p, i64 %i | %r = icmp uge ptr %q, %p | ret i1 %r",
    after: "ret i1 true",
  },
  {
    name: "a GEP with nusw and nuw, whose index is not negative",
    header: "i1 @f(ptr %p, i64 %i)",
    before: "%q = getelementptr nusw nuw i8, ptr %p, i64 %i | %r = icmp ugt ptr %q, %p | ret i1 %r",
    after: "%r = icmp sgt i64 %i, 0 | ret i1 %r",
  },
  {
    name: "a masked load with a misaligned pointer and no lane on",
    header: "<2 x i32> @f(ptr dereferenceable(8) %p)",
    before:
      "%r = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 8 %p, <2 x i1> zeroinitializer, <2 x i32> zeroinitializer) | ret <2 x i32> %r",
    after: "%all = load <2 x i32>, ptr %p, align 8 | ret <2 x i32> zeroinitializer",
  },
  {
    name: "memory(argmem: read) on a function whose callee writes its byval copy",
    shared: define("internal void @scribble(ptr byval(i8) %copy)", "store i8 9, ptr %copy | ret void"),
    header: "void @f(ptr %p)",
    newHeader: "void @f(ptr readonly %p) memory(argmem: read)",
    before: "call void @scribble(ptr byval(i8) %p) | ret void",
  },
  {
    name: "a callee that writes its byval copy against memory(read)",
    shared: define("internal void @scribble(ptr byval(i8) %copy) memory(read)", "store i8 9, ptr %copy | ret void"),
    header: "i8 @f(ptr %p)",
    before: "call void @scribble(ptr byval(i8) %p) | ret i8 0",
    after: "unreachable",
  },
  {
    name: "byval on only the call",
    shared: define("internal void @scribble(ptr %to)", "store i8 9, ptr %to | ret void"),
    header: "i8 @f(ptr %p)",
    before: "call void @scribble(ptr byval(i8) %p) | ret i8 0",
    after: "store i8 9, ptr %p | ret i8 0",
  },
  {
    name: "byval on only the callee",
    shared: define("internal void @scribble(ptr byval(i8) %to)", "store i8 9, ptr %to | ret void"),
    header: "i8 @f(ptr %p)",
    before: "call void @scribble(ptr %p) | ret i8 0",
    after: "store i8 9, ptr %p | ret i8 0",
  },
  {
    name: "an x86_fp80 unnormal",
    header: "x86_fp80 @f()",
    before: "%r = bitcast i80 u0x40000000000000000001 to x86_fp80 | ret x86_fp80 %r",
    after: "ret x86_fp80 0xK7FFF0000000000000001",
  },
  {
    name: "an argument that only a callback gets",
    shared: `declare !callback !0 void @spawn(ptr, i8)\n!0 = !{!1}\n!1 = !{i64 0, i64 1, i1 false}
${define("internal void @work(i8 %unused)", "ret void")}`,
    header: "void @f()",
    before: "call void @spawn(ptr @work, i8 1) | ret void",
    after: "call void @spawn(ptr @work, i8 undef) | ret void",
  },
  {
    name: "the vector variant of a function",
    shared:
      'declare i8 @one(i8) "vector-function-abi-variant"="_ZGV_LLVM_N1v_one(all)"\ndeclare <1 x i8> @all(<1 x i8>)',
    header: "void @f()",
    before: "call i8 @one(i8 1) | ret void",
    after: "call <1 x i8> @all(<1 x i8> <i8 1>) | ret void",
  },
  {
    name: "readonly at a call whose callee writes its byval copy",
    shared: define("internal void @own(ptr byval(i8) %p)", "store i8 1, ptr %p | ret void"),
    header: "void @f(ptr %p)",
    before: "call void @own(ptr byval(i8) %p) | ret void",
    after: "call void @own(ptr readonly byval(i8) %p) | ret void",
  },
  {
    name: "a musttail call that forwards varargs",
    shared: THUNK,
    header: "void @f()",
    before: "call void (i8, ...) @thunk(i8 1, i8 2) | ret void",
    after: "call void (i8, ...) @target(i8 1, i8 2) | ret void",
  },
  {
    name: "'returned' on a parameter of another type",
    shared: "declare <2 x i8> @same(<1 x i16> returned)",
    header: "<2 x i8> @f(<1 x i16> %x)",
    before: "%r = call <2 x i8> @same(<1 x i16> %x) | ret <2 x i8> %r",
    after: "call <2 x i8> @same(<1 x i16> %x) | %r = bitcast <1 x i16> %x to <2 x i8> | ret <2 x i8> %r",
  },
  {
    name: "a speculatable call hoisted",
    shared: "declare i8 @safe(i8) speculatable",
    header: "i8 @f(i1 %c, i8 %x)",
    before: GUARDED_CALL,
    after: HOISTED_CALL,
  },
  {
    name: "a speculatable call hoisted, whose body divides",
    shared: define("internal i8 @safe(i8 %a) speculatable", "%r = udiv i8 9, %a | ret i8 %r"),
    header: "i8 @f(i1 %c, i8 %x)",
    before: GUARDED_CALL,
    after: HOISTED_CALL,
  },
  {
    name: "the alignment that allocalign gives",
    shared: "declare ptr @make(i64 allocalign)",
    header: "i64 @f()",
    before: "%p = call ptr @make(i64 4096) | %n = ptrtoint ptr %p to i64 | %r = and i64 %n, 4095 | ret i64 %r",
    after:
      "%p = call align 4096 ptr @make(i64 4096) | %n = ptrtoint ptr %p to i64 | %r = and i64 %n, 4095 | ret i64 %r",
  },
  {
    name: "the alignment that allocalign gives to an inlined call",
    shared: `declare ptr @raw()\n${define("internal ptr @make(i64 allocalign %n)", "%p = call ptr @raw() | ret ptr %p")}`,
    header: "ptr @f()",
    before: "%p = call ptr @make(i64 4096) | ret ptr %p",
    after: "%p = call align 4096 ptr @raw() | ret ptr %p",
  },
  {
    name: 'a call with "llvm.assume" dropped',
    shared: 'declare void @hint() "llvm.assume"="ompx_no_call_asm"',
    header: "void @f()",
    before: "call void @hint() | ret void",
    after: "ret void",
  },
  {
    name: "a store forwarded to a slot that is captures(none)",
    shared: "declare void @borrow(ptr captures(none))\ndeclare void @other()",
    header: "i8 @f(i8 %x)",
    before: afterLending("%r"),
    after: afterLending("%x"),
  },
  {
    name: "a result that cannot be a captures(none) argument",
    shared: "declare ptr @pick(ptr captures(none))",
    header: "i1 @f()",
    before: "%s = alloca i8 | %p = call ptr @pick(ptr %s) | %r = icmp eq ptr %p, %s | ret i1 %r",
    after: "%s = alloca i8 | %p = call ptr @pick(ptr %s) | ret i1 false",
  },
  {
    name: "a captures(none) parameter that is returned",
    header: "ptr @f(ptr captures(none) %p)",
    before: "ret ptr %p",
    after: "ret ptr null",
  },
])("no alarm, with or without a verdict, for $name", (row) => {
  expect(compareRow(row).diagnostics).toEqual([]);
});
