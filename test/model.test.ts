import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasSideEffects, lint, parse, print, simulate, verify } from "../src/index";

const inFunction = (body, rest = "") =>
  parse(`@g = global i64 0\ndefine void @f(i64 %x, ptr %p) {\nentry:\n  ${body}\n  ret void\n}\n${rest}`);
const rulesOf = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);

describe("flags", () => {
  test("those of an operand are not the instruction's", () => {
    const sum = inFunction("%v = add nsw i64 %x, add nuw (i64 ptrtoint (ptr @g to i64), i64 1)").instruction("%v");
    expect([sum.hasFlag("nuw"), sum.hasFlag("nsw"), sum.operand(1).expression.flags]).toEqual([false, true, ["nuw"]]);
  });

  test("a comment is no flag", () => {
    expect(hasSideEffects(inFunction("%v = load /* volatile */ i8, ptr %p").instruction("%v"))).toBe(false);
  });

  test("a mistyped one is refused", () => {
    expect(() => inFunction("%v = add i64 %x, 1").instruction("%v").hasFlag("nws")).toThrow(
      /hasFlag needs one of .*nsw/,
    );
  });

  test("fast stands for its parts", () => {
    const sum = inFunction("%v = fadd afn contract arcp nsz ninf nnan reassoc float 0.0, 0.0").instruction("%v");
    expect([sum.flags, sum.hasFlag("nnan")]).toEqual([["fast"], true]);
  });
});

test("an access has its alignment and ordering, and a comparison its predicate", () => {
  const module =
    inFunction(`%a = cmpxchg weak ptr %p, i8 0, i8 1 syncscope("agent") acq_rel acquire, align 4, !nontemporal !{}
  %b = atomicrmw volatile umax ptr %p, i8 1 seq_cst
  %c = icmp samesign ult i64 %x, 3`);
  const [exchange, update, compare] = ["%a", "%b", "%c"].map((name) => module.instruction(name));
  expect(exchange).toMatchObject({ alignment: 4, flags: ["weak"] });
  expect(exchange.atomicity).toEqual({
    ordering: "acq_rel",
    failureOrdering: "acquire",
    scope: "agent",
    operation: null,
  });
  expect([update.alignment, update.atomicity.operation]).toEqual([null, "umax"]);
  expect([compare.predicate, compare.flags]).toEqual(["ult", ["samesign"]]);
});

test("a call has its type, convention, attributes and bundles", () => {
  const call = inFunction(
    '%v = tail call fastcc noundef i8 (ptr, ...) %p(ptr byval({ i8 }) align 8 %p, i64 %x) #0 "k"="v" [ "deopt"(i8 1) ]',
    "attributes #0 = { memory(argmem: read) alignstack=16 }",
  ).instruction("%v");
  const { callingConvention, functionAttributes, returnAttributes } = call.signature;
  expect([String(call.callType), callingConvention, call.flags]).toEqual(["i8 (ptr, ...)", "fastcc", ["tail"]]);
  expect([...functionAttributes].map(({ text }) => text)).toEqual([
    "memory(argmem: read)",
    "alignstack(16)",
    '"k"="v"',
  ]);
  expect([functionAttributes.get("memory").terms, returnAttributes.has("noundef")]).toEqual([
    ["argmem:", "read"],
    true,
  ]);
  const first = call.signature.parameterAttributes(0);
  expect([String(first.get("byval").type), first.get("align").integer]).toEqual(["{ i8 }", 8]);
  expect([call.signature.parameterAttributes(1).isEmpty, call.bundles]).toEqual([
    true,
    [{ tag: "deopt", start: 2, end: 3 }],
  ]);
});

describe("floats", () => {
  const constantOf = (typed, options) => parse(`@g = global ${typed}`, options).global("@g").operand(0);

  test.each([
    ["double", "0x7FF8000000000000", "+qnan"],
    ["float", "0x7FF8000020000000", "+nan(0x1)"],
    ["float", "0xFFF4000000000000", "f0xFFA00000"],
    ["half", "0xH3C00", "1.0"],
    ["half", "0xH7C00", "0x7FF0000000000000"],
    ["bfloat", "0xR3FC0", "0x1.8P0"],
    ["x86_fp80", "0xK3FFF8CCCCCCCCCCCCCCD", "1.1"],
    ["fp128", "0xL00000000000000003FFF000000000000", "1.0"],
    ["float", "0x3FB99999A0000000", "0.1"],
  ])("%s %s is also %s", (type, canonical, other) => {
    const module = parse(`@a = global ${type} ${canonical}\n@b = global ${type} ${other}`);
    expect(module.global("@a").operand(0)).toBe(module.global("@b").operand(0));
    expect(String(module.global("@b").operand(0))).toBe(`${type} ${canonical}`);
  });

  test("a huge exponent is refused at once", () => {
    expect(() => constantOf("float 1.0e99999999999", { llvm: 23 })).toThrow("out of the range");
  });

  test("a decimal is rounded as the machine rounds it", () => {
    const view = new DataView(new ArrayBuffer(4));
    const property = fc.property(fc.double({ noNaN: true, min: 1e-44, max: 3e38 }), (value) => {
      view.setFloat32(0, value);
      const text = value.toExponential(60);
      expect(constantOf(`float ${text}`).integer).toBe(BigInt(view.getUint32(0)));
    });
    fc.assert(property, { seed: 11, numRuns: 300 });
  });
});

test("metadata is read when it is asked for, as edits have left it", () => {
  const module = inFunction(
    "%v = load i8, ptr %p, !note !0",
    '@h = global i64 0\n!0 = distinct !{!"a", ptr @g, null, !1, !{i8 3}}\n!1 = !DIFile(filename: "x\\2Ec", directory: "")',
  );
  const node = module.instruction("%v").attachment("note");
  const [text, , , file, inner] = node.read().operands;
  expect([node.read().isDistinct, text.text, String(inner.node.read().operands[0].value)]).toEqual([true, "a", "i8 3"]);
  expect([file.node.read().kind, file.node.read().fields.get("filename").text]).toEqual(["DIFile", "x.c"]);
  module.global("@g").replaceAllUsesWith(module.global("@h"));
  expect(node.read().operands[1].value).toBe(module.global("@h"));
});

test("identical instructions may differ in names, attachments and how attributes are written", () => {
  const module = inFunction(
    `%a = call i8 %p(i64 %x) nounwind cold, !note !{}
  %b = call i8 %p(i64 %x) #0
  %c = call i8 %p(i64 noundef %x) #0
  %d = load i8, ptr %p, align 1
  %e = load i8, ptr %p, align 2`,
    "attributes #0 = { cold nounwind }",
  );
  const same = (first, second) => module.instruction(first).isIdenticalTo(module.instruction(second));
  expect([same("%a", "%b"), same("%b", "%c"), same("%d", "%e"), same("%d", "%d")]).toEqual([true, false, false, true]);
});

describe("one verifier", () => {
  test("judges what an edit makes as it judges text", () => {
    const module = parse("define i32 @f() {\nentry:\n  ret i32 0\n}\ndefine void @g() {\nentry:\n  ret void\n}");
    const steps = ["erase @g:%entry#0", "move @f:%entry#0 at-end @g:%entry", "insert at-end @f:%entry unreachable"];
    expect(simulate(module, steps, { commit: true }).diagnostics).toMatchObject([{ rule: "type-mismatch", step: 2 }]);
    expect([rulesOf(verify(module)), rulesOf(lint(print(module)))]).toEqual([["type-mismatch"], ["type-mismatch"]]);
  });

  test.each([
    ["@a = global ptr blockaddress(@f, %entry)", 1],
    ["define ptr @g() {\n  ret ptr blockaddress(@f, %entry)\n}", 1],
    ["!0 = !{ptr blockaddress(@f, %entry)}", 0],
  ])("counts the address of an entry block alike, wherever %j stands", (user, count) => {
    const fn = "define void @f() {\nentry:\n  ret void\n}";
    for (const text of [`${fn}\n${user}`, `${user}\n${fn}`]) {
      const module = parse(text);
      module.value("@f:%entry");
      const expected = new Array(count).fill("block-structure");
      expect([rulesOf(lint(text)), rulesOf(verify(module))]).toEqual([expected, expected]);
    }
  });

  test("parse rejects the types that LLVM's parser rejects", () => {
    expect(() => inFunction("br i64 %x, label %next, label %next\nnext:")).toThrow("a branch condition must be i1");
  });
});
