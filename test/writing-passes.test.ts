import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import * as irlint from "irlint";
import { describe, expect, test } from "vitest";
import { mem2reg, source } from "../docs/examples/mem2reg";
import { scratchFolder } from "./cli-helper";

const { cloneInstruction, FunctionFacts, insertGlobal, mergeBlock, parse, print, simulate, splitBlock, verify } =
  irlint;

test("mem2reg leaves no slot, breaks nothing and keeps the meaning", () => {
  const module = parse(source);
  expect(simulate(module, () => mem2reg(module), { commit: true, keepMeaning: true })).toMatchObject({
    diagnostics: [],
    compared: 1,
  });
  expect(print(module)).not.toMatch(/alloca|load|store/);
  expect(print(module.value("%total.phi"))).toBe("%total.phi = phi i32 [ 0, %entry ], [ %after, %body ]");
});

test("a finding names the line of the pass that made the edit", () => {
  const file = join(scratchFolder(), "my pass (copy).mjs");
  const program = `import { moveInstruction, parse, simulate } from ${JSON.stringify(resolve("dist/index.mjs"))};
const module = parse(${JSON.stringify(source)});
const { diagnostics } = simulate(module, () => {
  module.value("%result").erase();
  moveInstruction(module.instruction("%before"), module.instruction("%next"));
});
console.log(JSON.stringify(diagnostics));`;
  writeFileSync(file, program);
  expect(JSON.parse(execFileSync(process.execPath, [file], { encoding: "utf8" }))).toMatchObject([
    { rule: "dangling-use", caller: { file, line: 4 } },
    { rule: "dominance", caller: { file, line: 5, column: 3 } },
  ]);
});

test("every exported function says what is wrong with a missing argument", () => {
  const functions = Object.entries(irlint).filter(([name]) => /^[a-z]/.test(name) && name !== "ir");
  expect(functions.length).toBeGreaterThan(40);
  for (const [name, call] of functions)
    expect(() => call(undefined), name).toThrow(new RegExp(`${name} needs .*, but was given undefined`));
});

test("print shows any value", () => {
  const module = parse(`@g = global ptr @g\n${source}`);
  expect(["@g", "%n", "%more", "%done"].map((name) => print(module.value(name)))).toEqual([
    "@g = global ptr @g",
    "i32 %n",
    "%more = icmp sgt i32 %count, 0",
    "done:\n  %result = load i32, ptr %total\n  ret i32 %result",
  ]);
  expect(print(module.value("@sum"))).toMatch(/^define i32 @sum.*}$/s);
});

test("a clone is identical, and keeps its attachments", () => {
  const module = parse(
    "define void @f(ptr %p) {\n  %v = load volatile i8, ptr %p, align 1, !a !0, !b !{}\n  ret void\n}\n!0 = !{}",
  );
  const load = module.instruction("%v");
  const copy = cloneInstruction(load, load.next);
  expect([print(copy), copy.isIdenticalTo(load)]).toEqual([
    "%v.copy = load volatile i8, ptr %p, align 1, !a !0, !b !{}",
    true,
  ]);
});

test("a split block merges back, and PHIs follow it both ways", () => {
  const module = parse(source);
  mem2reg(module);
  const before = print(module);
  const tail = splitBlock(module.instruction("%next"), "tail");
  expect([verify(module).diagnostics, module.instruction("%left.phi").incomingBlocks[1]]).toEqual([[], tail]);
  expect([mergeBlock(module.block("%test")), mergeBlock(module.block("%done")), mergeBlock(tail)]).toEqual([
    false,
    false,
    true,
  ]);
  expect(print(module)).toBe(before);
});

describe("insertGlobal", () => {
  test("takes an unused name", () => {
    const module = parse("@count = global i8 0");
    const type = module.types.integer(32);
    insertGlobal(module, "count", type, {
      linkage: "internal",
      initializer: module.constants.integer(type, 7),
      alignment: 4,
    });
    insertGlobal(module, "far", type, { addressSpace: 3 });
    expect(print(module)).toBe(
      "@count = global i8 0\n@count.1 = internal global i32 7, align 4\n@far = external addrspace(3) global i32\n",
    );
  });

  test("refuses an initializer of another type", () => {
    const module = parse(source);
    expect(() => insertGlobal(module, "g", module.types.integer(8), { initializer: module.value("%n") })).toThrow(
      "must be a constant",
    );
  });
});

test("frontiers, children and loops are what their definitions say", () => {
  const graphs = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 2, maxLength: 14, size: "max" });
  const property = fc.property(graphs, (picks) => {
    const edges = picks.map((targets) => targets.map((target) => `label %b${1 + (target % (picks.length - 1))}`));
    const [fn] = parse(
      `define void @f() {\n${edges.map((list, at) => `b${at}: indirectbr ptr null, [${list}]`).join("\n")}\n}`,
    ).functions();
    const { flow, dominators, loops } = new FunctionFacts(fn);
    const names = (blocks) => [...blocks].map(String).sort();
    const sources = (block) => block.predecessors().filter((one) => flow.isReachable(one));
    for (const block of flow.reachable) {
      const isBelow = (other) => dominators.dominates(block, other);
      const frontier = flow.reachable.filter(
        (join) => sources(join).some(isBelow) && (join === block || !isBelow(join)),
      );
      expect(names(dominators.frontier(block))).toEqual(names(frontier));
      expect(dominators.children(block)).toEqual(
        flow.reachable.filter((child) => dominators.immediateDominator(child) === block),
      );
      const members = new Set(sources(block).filter(isBelow));
      for (const member of members) if (member !== block) for (const one of sources(member)) members.add(one);
      expect(names(loops.all.find(({ header }) => header === block)?.blocks() ?? [])).toEqual(names(members));
      expect(loops.of(block)).toBe(loops.all.findLast((loop) => loop.blocks().includes(block)) ?? null);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test("a loop knows its preheader and its exits", () => {
  const module = parse(source);
  const [loop] = new FunctionFacts(module.function("@sum")).loops.all;
  expect([loop.preheader(), ...loop.exits()].map(String)).toEqual(["@sum:%entry", "@sum:%done"]);
});

test("a float is made from a number or from its bits", () => {
  const { constants, types } = parse(source);
  expect(constants.float(types.float("half"), 1.5)).toBe(constants.float(types.float("half"), 0x3e00n));
  expect(() => constants.zero("i32")).toThrow(TypeError);
});

test("a global that no text could spell is a finding", () => {
  const module = parse(source);
  const { diagnostics } = simulate(module, () =>
    insertGlobal(module, "g", module.types.integer(8), { linkage: "internal" }),
  );
  expect(diagnostics).toMatchObject([{ rule: "invalid-global", step: 1 }]);
});

test("inlining drops tail, since the arguments may be the new caller's slots", () => {
  const module = parse(`declare void @use(ptr)
define void @pass(ptr %p) {
  tail call void @use(ptr %p)
  ret void
}
define void @f() {
entry:
  %slot = alloca i8
  call void @pass(ptr %slot)
  ret void
}`);
  irlint.inlineCall(module.instruction("@f:%entry#1"));
  expect(print(module.function("@f"))).toContain("  call void @use(ptr %slot)");
});
