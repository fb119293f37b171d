import { describe, expect, test } from "vitest";
import { insertBlock, insertInstruction, parse, print, rewriteGlobal, ScriptError, simulate } from "../src/index";

const TEXT = `@g = global i32 0
@h = global i32 0

define { ptr, ptr } @f(i32 %x) {
entry:
  %a = add i32 %x, 1
  %b = mul i32 %a, %x
  br label %exit
exit:
  ret { ptr, ptr } { ptr @g, ptr @h }
}`;

const findings = (module, edits) => simulate(module, edits).diagnostics.map(({ rule, step }) => `${step} ${rule}`);

describe("a value kept past a rollback", () => {
  test.each([
    ["an instruction", (module) => insertInstruction("add i32 %x, %x", module.value("%b"))],
    ["a block", (module) => insertBlock("spare", module.value("@f"))],
    ["a global", (module) => rewriteGlobal(module.value("@g"))],
  ])("%s counts as erased", (_, build) => {
    const module = parse(TEXT);
    const kept = simulate(module, () => build(module)).result;
    expect(kept.state).toBe("erased");
    expect(findings(module, () => kept.erase())).toEqual(["1 invalid-edit"]);
    expect(findings(module, () => module.value("%a").replaceAllUsesWith(kept))).toEqual(["1 invalid-edit"]);
  });
});

test("a dropped operand keeps its type", () => {
  const restore = (value) =>
    findings(parse(TEXT), ["drop-references %a", "set-operand %a 0 to %x", `set-operand %a 1 to ${value}`]);
  expect(restore("2")).toEqual([]);
  expect(restore("i64 2")).toContain("3 type-mismatch");
});

test("an edge can lead only to a block", () => {
  const module = parse(TEXT);
  const [edge] = module.instruction("%entry#2").operands;
  expect(findings(module, () => edge.set(module.constants.poison(edge.value.type)))).toEqual(["1 invalid-edit"]);
});

test("a definition that loses its last block is reported, and one that loses its body is a declaration", () => {
  expect(findings(parse(TEXT), ["erase %entry", "erase %exit"])).toEqual(["2 block-structure"]);
  expect(findings(parse(TEXT), ["drop-references @f"])).toEqual([]);
});

test("a constant over an erased global is not expanded", () => {
  expect(findings(parse(TEXT), ["erase @g", "expand-constants @h"])).toEqual(["1 dangling-use", "2 invalid-edit"]);
});

test("an invoke with dropped edges is left alone", () => {
  const text = `declare void @g()
define void @f() personality ptr @g {
entry:
  invoke void @g() nounwind to label %done unwind label %pad
pad:
  %caught = landingpad i32 cleanup
  br label %done
done:
  ret void
}`;
  const steps = ["drop-references %entry#0", "remove-unreachable-blocks @f"];
  expect(new Set(findings(parse(text), steps))).toEqual(new Set(["1 dangling-use"]));
});

test("a debug location that an incomplete module lacks is copied all the same", () => {
  const module = parse("define void @f() {\nentry:\n  ret void, !dbg !7\n}", { incomplete: true });
  expect(simulate(module, ["change-to-unreachable %entry#0"], { commit: true }).diagnostics).toEqual([]);
  expect(print(module)).toContain("  unreachable, !dbg !7\n");
});

test("a step that must rebuild an instruction with a foreign operand says so", () => {
  const text = `define void @other(ptr %foreign) {
  ret void
}
define void @f(ptr %to) {
entry:
  indirectbr ptr %to, [label %exit, label %exit]
exit:
  ret void
}`;
  const steps = ["set-operand %entry#0 0 to %foreign", "remove-edge %entry to %exit"];
  expect(simulate(parse(text), steps).diagnostics.map(({ rule }) => rule)).toEqual(["foreign-use"]);
});

test("the steps of a committed inner simulation are counted on by the outer one", () => {
  const module = parse(TEXT);
  const { diagnostics, trace } = simulate(module, () => {
    module.instruction("%b").operands[1].set(module.value("%a"));
    expect(simulate(module, ["move %b before %a"], { commit: true }).diagnostics[0].step).toBe(1);
  });
  expect(trace.map(({ step }) => step)).toEqual([1, 2]);
  expect(diagnostics.map(({ step }) => step)).toEqual([2]);
});

test("when there are too many faults to search for, each is blamed on the last step that changed its place", () => {
  const count = 300;
  const padding = "  store i32 %x, ptr null\n".repeat(10_000);
  const pairs = Array.from({ length: count }, (_, n) => `  %a${n} = freeze i32 %x\n  %b${n} = freeze i32 %x\n`);
  const module = parse(`define void @f(i32 %x) {\n${pairs.join("")}${padding}  ret void\n}`);
  const steps = pairs.map((_, n) => `set-operand %a${n} 0 to %b${n}`);
  expect(findings(module, steps)).toEqual(steps.map((_, n) => `${n + 1} dominance`));
}, 60_000);

test.each(["br label %nowhere", "load i32, ptr @nowhere", "alloca %nowhere", "add i32 %exit, 1"])(
  "the wrong text '%s' leaves no trace",
  (text) => {
    const module = parse(TEXT);
    for (const _ of ["first", "again"])
      expect(() => simulate(module, [`insert before %b ${text}`])).toThrow(ScriptError);
    expect(findings(module, ["erase %entry#2"])).toEqual(["1 block-structure"]);
    expect(module.function("@f").flowKnowledge).toBe("complete");
  },
);

test("a block whose address is taken cannot become the entry", () => {
  const text = `@at = global ptr blockaddress(@f, %exit)\n${TEXT}`;
  expect(findings(parse(text), ["erase %entry"])).toEqual(["1 block-structure"]);
});
