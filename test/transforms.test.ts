import { describe, expect, test } from "vitest";
import { lint, parse, print, simulate } from "../src/index";

/** Runs steps that must be clean, and returns the module. */
function edited(text, ...steps) {
  const module = parse(text);
  expect(simulate(module, steps, { commit: true }).diagnostics.map(({ message }) => message)).toEqual([]);
  expect(lint(print(module)).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return module;
}

const usesOf = (module, name) =>
  module
    .value(name)
    .uses()
    .map(({ user, index }) => `${user.name?.text ?? user.kind}.${index}`);
const lines = (module) =>
  print(module)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

const SUMS = `define i32 @f(i32 %x, i32 %y) {
entry:
  %a = add i32 %x, %x
  %b = add i32 %y, %x
  %c = add i32 %a, %y
  ret i32 %c
}`;

const SWITCH = `define i32 @f(i32 %x) {
entry:
  switch i32 %x, label %other [
    i32 1, label %join
    i32 2, label %other
    i32 3, label %third
  ]
other:
  br label %join
third:
  br label %join
join:
  %p = phi i32 [ 1, %entry ], [ %x, %other ], [ 3, %third ]
  ret i32 %p
}`;

describe("use order", () => {
  test("the newest use is first, and forward uses come last, oldest first", () => {
    const module = parse(`define void @f() {
entry:
  br label %late
early:
  %one = add i32 %v, 1
  %two = add i32 %v, 2
  ret void
late:
  %v = add i32 0, 0
  %three = add i32 %v, 3
  %four = add i32 %v, 4
  br label %early
}`);
    expect(usesOf(module, "%v")).toEqual(["four.0", "three.0", "one.0", "two.0"]);
  });

  test("rauw reverses the moved uses and puts them first", () => {
    expect(usesOf(edited(SUMS, "rauw %x with %y"), "%y")).toEqual(["a.0", "a.1", "b.1", "c.1", "b.0"]);
  });

  test("setting an operand to the same value moves the use to the head", () => {
    expect(usesOf(edited(SUMS, "set-operand %a 0 to %x"), "%x")).toEqual(["a.0", "b.1", "a.1"]);
  });

  test("sorting gives instruction order, whatever came before", () => {
    expect(usesOf(edited(SUMS, "shuffle-uses %x 5", "sort-uses %x"), "%x")).toEqual(["a.0", "a.1", "b.1"]);
  });

  test("a full PHI that grows moves its uses to the head", () => {
    const steps = [
      "insert before %join#1 %late = freeze i32 %x",
      "insert-block %new at-end @f",
      "insert at-end %new br label %join",
    ];
    const module = edited(SWITCH, ...steps, "add-incoming %p from %new with 4");
    expect(usesOf(module, "%x")).toEqual(["p.1", "late.0", "instruction.0"]);
  });
});

describe("constants", () => {
  const TWINS = `@a = global [4 x i8] zeroinitializer
@b = global [4 x i8] zeroinitializer
@to.a = global ptr getelementptr (i8, ptr @a, i64 1)
@to.b = global ptr getelementptr (i8, ptr @b, i64 1)
@both = global [2 x ptr] [ptr @a, ptr @a]
!list = !{!0}
!0 = !{ptr @a, ptr @both}`;

  test("a constant that would equal another is replaced by it, and any other changes in place", () => {
    const module = parse(TWINS);
    const array = module.global("@both").operand(0);
    module.value("@a").replaceAllUsesWith(module.value("@b"));
    expect(module.global("@to.a").operand(0)).toBe(module.global("@to.b").operand(0));
    expect(module.global("@both").operand(0)).toBe(array);
    expect(String(array)).toBe("[2 x ptr] [ptr @b, ptr @b]");
  });

  test("a constant folds when its operand becomes poison", () => {
    expect(lines(edited(TWINS, "rauw @a with poison"))).toEqual(
      expect.arrayContaining(["@to.a = global ptr poison", "@both = global [2 x ptr] poison"]),
    );
  });

  test("metadata follows a replacement, and an erased global becomes null there", () => {
    expect(lines(edited(TWINS, "rauw @a with @b", "erase @both")).at(-1)).toBe("!0 = !{ptr @b, null}");
  });

  test("a dead constant stays on the list until it is removed", () => {
    expect(edited(TWINS, "erase @to.b").value("@b").uses()).toHaveLength(1);
    expect(edited(TWINS, "erase @to.b", "remove-dead-constants @b").value("@b").uses()).toHaveLength(0);
  });

  test("rewriting a global converts its initializer and retypes each GEP", () => {
    const module = edited(
      `@g = internal constant [2 x <2 x i16>] [<2 x i16> <i16 1, i16 2>, <2 x i16> splat (i16 3)], align 8
define ptr @f(i32 %i) {
  %p = getelementptr inbounds <2 x i16>, ptr getelementptr ([2 x <2 x i16>], ptr @g, i32 0, i32 1), i32 0, i32 %i
  ret ptr %p
}`,
      "rewrite-global @g",
      "erase @g",
    );
    expect(lines(module)).toEqual([
      "@g.scalarized = internal constant [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 3]], align 8",
      "define ptr @f(i32 %i) {",
      "%p.scalarized = getelementptr inbounds [2 x i16], ptr getelementptr ([2 x [2 x i16]], ptr @g.scalarized, i32 0, i32 1), i32 0, i32 %i",
      "ret ptr %p.scalarized",
      "}",
    ]);
  });

  test("old spellings stay readable when their constants change", () => {
    const text = `@old = global [2 x i32] zeroinitializer
@new = global [2 x i32] zeroinitializer
@half = alias i16, bitcast ([2 x i32]* @old to i16*)
@second = global i32* getelementptr ([2 x i32], [2 x i32]* @old, i32 0, inrange i32 1)`;
    expect(lines(edited(text, "rauw @old with @new")).slice(2)).toEqual([
      "@half = alias i16, ptr @new",
      "@second = global i32* getelementptr ([2 x i32], ptr @new, i32 0, i32 1)",
    ]);
  });

  test("expanding builds aggregates and expressions before their user", () => {
    const text =
      "@g = global i8 0\ndefine { i64, i8 } @f() {\n  ret { i64, i8 } { i64 ptrtoint (ptr @g to i64), i8 2 }\n}";
    expect(lines(edited(text, "expand-constants @g")).slice(2, -1)).toEqual([
      "%ptrtoint = ptrtoint ptr @g to i64",
      "%insertvalue = insertvalue { i64, i8 } poison, i64 %ptrtoint, 0",
      "%insertvalue.1 = insertvalue { i64, i8 } %insertvalue, i8 2, 1",
      "ret { i64, i8 } %insertvalue.1",
    ]);
  });
});

describe("control flow", () => {
  test("the last entry and the last case move into the hole", () => {
    expect(lines(edited(SWITCH, "remove-edge %entry to %join"))).toEqual(
      expect.arrayContaining(["%p = phi i32 [ 3, %third ], [ %x, %other ]"]),
    );
    expect(lines(edited(SWITCH, "remove-edge %entry to %join")).slice(3, 5)).toEqual([
      "i32 3, label %third",
      "i32 2, label %other",
    ]);
  });

  test("a switch on a constant folds, and what is then unreachable goes", () => {
    expect(lines(edited(SWITCH, "rauw %x with 3", "remove-unreachable-blocks @f")).slice(1, -1)).toEqual([
      "entry:",
      "br label %third",
      "third:",
      "br label %join",
      "join:",
      "ret i32 3",
    ]);
  });

  test("an invoke that loses its unwind edge becomes a call", () => {
    const module = edited(
      `declare i32 @g(i32)
define i32 @f(i32 %x) personality ptr @g {
entry:
  %r = invoke i32 @g(i32 %x) cold
          to label %ok unwind label %pad
ok:
  ret i32 %r
pad:
  %e = landingpad i8 cleanup
  ret i32 0
}`,
      "remove-edge %entry to %pad",
    );
    expect(lines(module).slice(3, 7)).toEqual([
      "%r.call = call i32 @g(i32 %x) cold",
      "br label %ok",
      "ok:",
      "ret i32 %r.call",
    ]);
  });

  test("erasing a block turns its address into a plain constant", () => {
    const text = "@at = global ptr blockaddress(@f, %gone)\ndefine void @f() {\n  ret void\ngone:\n  ret void\n}";
    expect(lines(edited(text, "erase %gone"))[0]).toBe("@at = global ptr inttoptr (i32 1 to ptr)");
  });

  test("inlining several returns merges them, and PHIs after the call follow the split", () => {
    const module = edited(
      `define i32 @sign(i1 %neg) {
  br i1 %neg, label %minus, label %plus
minus:
  ret i32 -1
plus:
  ret i32 1
}
define i32 @f(i1 %c) {
entry:
  %s = call i32 @sign(i1 %c)
  br label %exit
exit:
  %r = phi i32 [ %s, %entry ]
  ret i32 %r
}`,
      "inline %s",
    );
    expect(lines(module).slice(-12, -2)).toEqual([
      "br i1 %c, label %minus.i, label %plus.i",
      "minus.i:",
      "br label %sign.i.exit",
      "plus.i:",
      "br label %sign.i.exit",
      "sign.i.exit:",
      "%sign.i.result = phi i32 [ -1, %minus.i ], [ 1, %plus.i ]",
      "br label %exit",
      "exit:",
      "%r = phi i32 [ %sign.i.result, %sign.i.exit ]",
    ]);
  });
});

describe("delete-dead", () => {
  test.each([
    ["udiv i32 %x, 0", true],
    ["load i32, ptr %p", true],
    ["load volatile i32, ptr %p", false],
    ["load atomic i32, ptr %p acquire, align 4", false],
    ["call i32 @unknown()", false],
    ["call i32 @unknown() memory(read) nounwind willreturn", true],
    ["call i32 @unknown() memory(read) nounwind", false],
    ["call i32 @unknown() #0", true],
    ["call i32 @unknown() #1", false],
    ['call i32 @unknown() "readnone" nounwind willreturn', false],
    ['call i32 @unknown() #0 [ "state"(i32 0) ]', true],
    ['call i32 @reader() [ "state"(i32 0) ]', false],
    ['call i32 @reader() [ "deopt"(i32 0) ]', true],
    ["load /* volatile */ i32, ptr %p", true],
    ["load atomic i32, ptr %p unordered, align 4", true],
    ["call i32 @llvm.vp.reduce.add.v2i32(i32 %x, <2 x i32> poison, <2 x i1> poison, i32 2)", true],
    ['call ptr @unknown() allockind("alloc,zeroed")', true],
    ["call i32 @llvm.ctpop.i32(i32 %x)", true],
  ])("%s: deleted is %s", (instruction, isDeleted) => {
    const text = `declare i32 @unknown()
declare i32 @reader() memory(read) nounwind willreturn
define void @f(i32 %x, ptr %p) {
  %v = ${instruction}
  ret void
}
attributes #0 = { nounwind readnone willreturn }
attributes #1 = { nounwind willreturn memory(argmem: readwrite) }`;
    expect(edited(text, "delete-dead %v").value("%v").state).toBe(isDeleted ? "erased" : "attached");
  });
});

test("printing renumbers, and debug records follow their values and keep their place", () => {
  const module = edited(
    `define i32 @f(i32 %0) {
  %2 = add i32 %0, 1
    #dbg_value(i32 %2, !0, !DIExpression(), !0)
  %3 = add i32 %0, 2
    #dbg_value(!DIArgList(i32 %3, i32 %4), !0, !DIExpression(), !0)
  %4 = add i32 %0, 3
  ret i32 %4
}
!0 = !{}`,
    "rauw %2 with %0",
    "erase %2",
    "erase %3",
  );
  expect(lines(module).slice(1, 5)).toEqual([
    "#dbg_value(i32 %0, !0, !DIExpression(), !0)",
    "#dbg_value(!DIArgList(i32 poison, i32 %2), !0, !DIExpression(), !0)",
    "%2 = add i32 %0, 3",
    "ret i32 %2",
  ]);
});

describe("remove-unreachable-blocks does as LLVM does", () => {
  const after = (body, rest = "") =>
    print(
      edited(
        `declare void @llvm.trap()
declare void @llvm.experimental.guard(i1, ...)
declare i32 @personality(...)
declare i32 @pure() nounwind willreturn memory(none)
declare i32 @fatal() noreturn
define i32 @f() personality ptr @personality {
entry:
  ${body}
next:
  ret i32 1
pad:
  %caught = landingpad { ptr, i32 } cleanup
  ret i32 2
}
${rest}`,
        "remove-unreachable-blocks @f",
      ).function("@f"),
    );
  const invoke = (callee) => `%r = invoke i32 ${callee}() to label %next unwind label %pad`;

  test.each([
    "call void @llvm.trap()\n  br label %next",
    'call void (i1, ...) @llvm.experimental.guard(i1 false) [ "deopt"() ]\n  br label %next',
    invoke("@fatal"),
  ])("nothing follows %s", (body) => {
    expect(after(body)).not.toContain("ret i32 1");
  });

  test("an unused invoke with no effect goes, unless faults are caught too", () => {
    expect(after(invoke("@pure"))).not.toContain("@pure");
    expect(after(invoke("@pure"), '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"eh-asynch", i32 1}')).toContain(
      "invoke",
    );
  });
});

test("a splat of an expression is printed once, however deep the splats go", () => {
  const nested = (global) =>
    [1, 2, 3, 4, 5, 6].reduce(
      (inner) => `i64 extractelement (<256 x i64> splat (${inner}), i64 ptrtoint (ptr ${global} to i64))`,
      `i64 ptrtoint (ptr ${global} to i64)`,
    );
  const module = parse(`@g = global i8 0\n@k = global i8 0\n@h = global ${nested("@g")}\n`);
  module.value("@g").replaceAllUsesWith(module.value("@k"));
  expect(print(module)).toContain(`@h = global ${nested("@k")}`);
});

test.each([
  [
    "an erased global in a new constant",
    "invalid-edit",
    ["erase @h", "set-operand %v 0 to ptr getelementptr (i8, ptr @h, i64 4)"],
  ],
  ["an alias of a function that has lost its body", "invalid-global", ["drop-references @f"]],
])("a script cannot leave %s", (_, rule, steps) => {
  const module = parse(
    "@h = global i8 0\n@a = alias void (ptr), ptr @f\ndefine void @f(ptr %p) {\n  %v = load i8, ptr %p\n  ret void\n}\n",
  );
  expect(simulate(module, steps).diagnostics.map((one) => one.rule)).toEqual([rule]);
});

test.each(["dso_local_equivalent", "no_cfi"])("%s of a function that becomes null is null", (word) => {
  const module = edited(`declare void @g()\n@p = global ptr ${word} @g\n`, "rauw @g with null");
  expect(print(module)).toContain("@p = global ptr null");
});
