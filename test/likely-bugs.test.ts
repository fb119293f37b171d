import { describe, expect, it } from "vitest";
import { lint } from "../src/index";

const PRELUDE = `
@string = constant [3 x i8] c"%s\\00"
@text = constant [12 x i8] c"hello world\\00"
@magic = constant [4 x i8] c"RIFF"
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @fail()
declare void @check(i64, i64)
declare i32 @printf(ptr, ...)
declare i64 @strlen(ptr)
declare ptr @strcpy(ptr, ptr)
declare ptr @strchr(ptr, i32)
declare i32 @abs(i32)
define i32 @ignore(i32 %x) {
  ret i32 0
}
`;

function checksOf(body, attributes = "") {
  const text = `${PRELUDE}define i32 @f(i32 %x, i1 %c) ${attributes} {\n${body.replaceAll("; ", "\n")}\n}`;
  return lint(text, { llvm: 22, probes: false }).diagnostics.map(({ check }) => check);
}

const unwritten = "%s = alloca i32; %t = alloca i32; %v = load i32, ptr %s";

// Each program is right with the first filling, and wrong with the second.
const PAIRS = [
  [
    "a failed check that calls a function with no noreturn",
    (arm) => `%s = alloca i32; store i32 0, ptr %s; %d = load i32, ptr %s; %zero = icmp eq i32 %d, 0
      br i1 %zero, label %bad, label %on; bad:; ${arm}; br label %on; on:; %q = sdiv i32 %x, %d; ret i32 %q`,
    ["call void @fail()", "call void @free(ptr null)"],
    "zero-divisor",
  ],
  [
    "an index that a call checks",
    (index) => `%a = alloca [3 x i32]; call void @check(i64 ${index}, i64 3)
      %p = getelementptr [3 x i32], ptr %a, i64 0, i64 5; store i32 1, ptr %p; ret i32 0`,
    [5, 1],
    "out-of-bounds",
  ],
  [
    "a length in the header of a heap block",
    (test) => `%m = call ptr @malloc(i64 24); store i64 2, ptr %m; %n = load i64, ptr %m; %fits = icmp ult i64 2, %n
      br i1 ${test}, label %in, label %out; in:; %p = getelementptr i64, ptr %m, i64 3; store i64 1, ptr %p; ret i32 0; out:; ret i32 1`,
    ["%fits", "%c"],
    "out-of-bounds",
  ],
  [
    "a string that is measured before it is copied",
    (test) => `%s = alloca i32; %b = alloca [4 x i8]; %n = call i64 @strlen(ptr @text); %fits = icmp ult i64 %n, 4
      br i1 ${test}, label %in, label %out; in:; call ptr @strcpy(ptr %b, ptr @text); ret i32 0; out:; ret i32 1`,
    ["%fits", "%c"],
    "out-of-bounds",
  ],
  [
    "a payload that is loaded before its tag is tested",
    (tag) => `%s = alloca {i8, i32}; store i8 ${tag}, ptr %s; %tag = load i8, ptr %s
      %p = getelementptr {i8, i32}, ptr %s, i32 0, i32 1; %v = load i32, ptr %p; %has = icmp ne i8 %tag, 0
      br i1 %has, label %some, label %none; some:; ret i32 %v; none:; ret i32 0`,
    [0, 1],
    "unwritten-slot",
  ],
  [
    "a copy of an unwritten value",
    (result) => `${unwritten}; store i32 %v, ptr %t; %w = load i32, ptr %t; ret i32 ${result}`,
    [0, "%w"],
    "unwritten-slot",
  ],
  [
    "an unwritten value in the slot of the result",
    (more) => `${unwritten}; store i32 0, ptr %t; br i1 %c, label %early, label %end
      early:; store i32 %v, ptr %t; ${more}; br label %end; end:; %w = load i32, ptr %t; ret i32 %w`,
    ["store i32 1, ptr %t", ""],
    "unwritten-slot",
  ],
  [
    "an unwritten argument",
    (callee) => `${unwritten}; %r = call i32 @${callee}(i32 %v); ret i32 %r`,
    ["ignore", "abs"],
    "unwritten-slot",
  ],
  [
    "a freed string that is printed",
    (string) => `%m = call ptr @malloc(i64 4); call void @free(ptr %m)
      call i32 (ptr, ...) @printf(ptr @string, ptr ${string}); ret i32 0`,
    ["@text", "%m"],
    "use-after-free",
  ],
  [
    "a search that may stop before the end",
    (call) => `call ${call}; ret i32 0`,
    ["ptr @strchr(ptr @magic, i32 70)", "i64 @strlen(ptr @magic)"],
    "unterminated-string",
  ],
  [
    "unreachable after a call",
    (call) => `%y = add i32 %x, 1; call ${call}; unreachable`,
    ["void @fail()", "i32 @abs(i32 %y)"],
    "always-unreachable",
  ],
  ["an undef divisor", (by) => `%q = sdiv i32 %x, ${by}; ret i32 %q`, [2, "undef"], "zero-divisor"],
  ["an undef pointer", (from) => `%v = load i32, ptr ${from}, align 1; ret i32 %v`, ["@text", "undef"], "null-access"],
];

describe("likely bugs", () => {
  it.each(PAIRS)("tells right from wrong in %s", (_, program, [right, wrong], check) => {
    expect(checksOf(program(right))).toEqual([]);
    expect(checksOf(program(wrong))).toEqual([check]);
  });

  it("lets a function of rustc's end in unreachable", () => {
    expect(checksOf("%y = add i32 %x, 1; unreachable", "unnamed_addr")).toEqual([]);
  });

  it("passes over an unwritten value that nothing uses", () => {
    expect(checksOf(`${unwritten}; ret i32 0`)).toEqual([]);
  });

  it("refuses a negative maxWarnings", () => {
    expect(() => lint("", { maxWarnings: -1 })).toThrow("not negative");
  });
});
