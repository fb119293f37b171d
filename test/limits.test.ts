import { describe, expect, test } from "vitest";
import { LimitError, lint, parse, print } from "../src/index";
import { useListsAsText } from "../src/report/use-lists";
import { irlint, tree } from "./cli-helper";
import { BROKEN_SHAPES, EXTREME_SHAPES } from "./extreme-shapes";

const errors = (text) => lint(text, { allProbes: true }).diagnostics.filter(({ severity }) => severity === "error");
const nest = (open, core, close, depth) => open.repeat(depth) + core + close.repeat(depth);

function nestedAggregate(depth, open, close, type) {
  let [outer, value] = ["ptr", "@g"];
  for (let level = 0; level < depth; level++) [outer, value] = [type(outer), `${open}${outer} ${value}${close}`];
  return `${outer} ${value}`;
}

const TYPES = {
  array: (depth) => nest("[1 x ", "i8", "]", depth),
  struct: (depth) => nest("{", "i8", "}", depth),
  "packed struct": (depth) => nest("<{", "i8", "}>", depth),
  vector: (depth) => nest("[1 x ", "<2 x i8>", "]", depth - 1),
  function: (depth) => `{${nest("i8 (", "i8", ")*", depth - 1)}}`,
  target: (depth) => nest('target("t", ', "i8", ")", depth),
};

const CONSTANTS = {
  array: (depth) => nestedAggregate(depth, "[", "]", (inner) => `[1 x ${inner}]`),
  struct: (depth) => nestedAggregate(depth, "{", "}", (inner) => `{${inner}}`),
  getelementptr: (depth) => nest("ptr getelementptr (i8, ", "ptr @g", ", i64 1)", depth),
  arithmetic: (depth) => nest("i64 sub (i64 1, ", "i64 ptrtoint (ptr @g to i64)", ")", depth - 1),
  ptrauth: (depth) => nest("ptr ptrauth (", "ptr @g", ", i32 0)", depth),
};

describe("nesting", () => {
  test.each(Object.keys(TYPES))("a %s type may be 1,000 deep", (name) => {
    const module = (depth) => `define i1 @f(${TYPES[name](depth)} %x) {\n  ret i1 %x\n}\n`;
    expect(errors(module(1000)).map(({ rule }) => rule)).toEqual(["type-mismatch"]);
    expect(() => lint(module(1001))).toThrow(LimitError);
  });

  test.each(Object.keys(CONSTANTS))("a %s constant may be 1,000 deep", (name) => {
    const text = (depth) => `@g = global i8 0\n@h = global i8 0\n@deep = global ${CONSTANTS[name](depth)}\n`;
    expect(errors(text(1000))).toEqual([]);
    const module = parse(text(1000));
    expect([...useListsAsText([module.value("@g")])].join("")).toContain("operand 0 of @deep");
    module.value("@g").replaceAllUsesWith(module.value("@h"));
    expect(parse(print(module, { preserveUseOrder: true })).value("@h").isUsed).toBe(true);
    expect(() => lint(text(1001))).toThrow(LimitError);
  });

  test("aliases of types may build on each other without end", () => {
    const aliases = Array.from({ length: 20_000 }, (_, at) => `%t${at + 1} = type [1 x { %t${at}, %t${at} }]`);
    const text = `%t0 = type i8\n${aliases.join("\n")}\n@g = global %t20000 1\n`;
    expect(errors(text).map(({ rule }) => rule)).toEqual(["type-mismatch"]);
  });
});

test("an input over 1 GiB is refused", () => {
  expect(() => lint(new Uint8Array(2 ** 30 + 1))).toThrow(/limit of 1 GiB/);
});

test("a string over 500 MiB is refused", () => {
  const bytes = Buffer.alloc(501 << 20, "a");
  bytes.write('source_filename = "');
  bytes.write('"\n', bytes.length - 2);
  expect(() => print(parse(bytes))).toThrow(/limit of 500 MiB/);
});

test("a script of more than a million steps is refused", () => {
  const cwd = tree({ "a.ll": "@g = global i8 0\n", "long.irs": "erase @g\n".repeat(1_000_001) });
  const { status, stderr } = irlint(["run", "a.ll", "--script", "long.irs"], { cwd });
  expect([status, stderr]).toEqual([2, "irlint: long.irs has more than the limit of 1,000,000 steps\n"]);
});

test("a function that would exhaust the heap is refused", () => {
  const lines = Array.from({ length: 400_000 }, (_, at) => `  %v${at} = add i32 %x, ${at}\n`);
  const input = `define void @f(i32 %x) {\n${lines.join("")}  ret void\n}\n`;
  const { status, stderr } = irlint(["-"], { input, env: { ...process.env, NODE_OPTIONS: "--max-old-space-size=64" } });
  expect(stderr).toContain("more than the 64 MiB of memory");
  expect(status).toBe(2);
});

// A twentieth of the documented size is far past the depth of the stack. The benchmark runs the full size.
test.each(Object.keys(EXTREME_SHAPES))("%s is valid and survives printing", (name) => {
  const text = EXTREME_SHAPES[name](0.05);
  expect(errors(text)).toEqual([]);
  const module = parse(text);
  const useCounts = (parsed) =>
    parsed
      .values()
      .map((value) => value.uses().length)
      .join();
  expect(useCounts(parse(print(module)))).toBe(useCounts(module));
});

test.each(Object.keys(BROKEN_SHAPES))("%s gives each fault once", (name) => {
  const { rule, isSingle, make } = BROKEN_SHAPES[name];
  const found = errors(make(10_000));
  expect(new Set(found.map((fault) => fault.rule))).toEqual(new Set([rule]));
  expect(found).toHaveLength(isSingle ? 1 : 10_000);
});
