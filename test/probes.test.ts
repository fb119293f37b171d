import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { lint, parse, print, simulate } from "../src/index";
import { PROBES } from "../src/probes";

const warnings = globSync("fixtures/probes/*.ll").flatMap((file) => {
  const text = readFileSync(file);
  return lint(text, { file, allProbes: true, ignoreComments: true }).diagnostics.map((warning) => ({
    ...warning,
    text,
  }));
});

test("every probe has a fixture that it warns on", () => {
  expect(new Set(warnings.map(({ probe }) => probe))).toEqual(new Set(PROBES.map(({ name }) => name)));
});

test.each(warnings)("$file:$line: the witness breaks the module and the remedy does not", (warning) => {
  const module = parse(warning.text);
  expect(simulate(module, warning.witness).diagnostics.map(({ rule }) => rule)).toContain(warning.rule);
  expect(simulate(module, warning.remedy, { commit: true }).diagnostics).toEqual([]);
  expect(lint(print(module)).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("a remedy with no caveat keeps the meaning", () => {
  const results = warnings
    .filter(({ caveat }) => caveat === undefined)
    .map(({ text, remedy }) => simulate(parse(text), remedy, { keepMeaning: true }));
  expect(results.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  expect(results.filter(({ compared }) => compared > 0).length).toBeGreaterThan(results.length / 2);
});

test("a body that one probe has loaded and dropped is whole for the next", () => {
  const text = `@g = internal global i32 1
define i32 @f() {
entry:
  ret i32 0
loop:
  %dead = phi i32 [ %dead, %loop ]
  %load = load i32, ptr @g
  %use = add i32 %load, 1
  store i64 add (i64 ptrtoint (ptr @h to i64), i64 1), ptr null
  br label %loop
}
@h = global i8 0`;
  const probes = (source) => lint(source, { allProbes: true }).diagnostics.map(({ probe }) => probe);
  expect(probes(text)).toEqual(["dead-phi-cycle", "dead-global-load", "nested-constant-use"]);
  expect(probes(text.replace("internal ", ""))).toEqual(["dead-phi-cycle", "nested-constant-use"]);
});

test("IR with an error is not probed", () => {
  const text = `${readFileSync("fixtures/probes/dead-phi-cycle.ll")}\ndefine void @late() {\n  call void @nowhere()\n  ret void\n}`;
  expect(lint(text, { ignoreComments: true }).diagnostics.map(({ rule }) => rule)).toEqual(["undefined-value"]);
});

const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const names = (text) => lint(text).diagnostics.map(({ probe, rule }) => probe ?? rule);

/** Every caller must inline a long function to try its call. */
const callers = (count, users) => `define internal ptr @find(i1 %c, ptr %p) {
entry:
${times(1500, (n) => `  store i32 ${n}, ptr %p`)}
  br i1 %c, label %hit, label %exit
hit:
  br label %exit
exit:
  %r = phi ptr [ %p, %hit ], [ null, %entry ]
  ret ptr %r
}
${times(count, (n) => `define void @f${n}(i1 %c, ptr %p) {\n  %e = call ptr @find(i1 %c, ptr %p)\n${users}\n  ret void\n}`)}`;

test("a probe that runs out of work says so, once", () => {
  const found = names(callers(300, "  %same = icmp eq ptr %e, %p\n  store i8 1, ptr %e"));
  expect(found.at(-1)).toBe("probe-limit");
  expect(new Set(found.slice(0, -1))).toEqual(new Set(["first-user-order"]));
  expect(found.length).toBeLessThan(50);
});

test("calls whose answer inlining cannot change cost no trial", () => {
  expect(names(callers(300, "  store i8 0, ptr %e\n  store i8 1, ptr %e"))).toEqual([]);
});

test("a probe warns once in a function, and of hundreds of hazards when it is fully on", () => {
  const phis = times(250, (n) => `  %p${n} = phi i8 [ 0, %entry ], [ %next${n}, %loop ]`);
  const steps = times(250, (n) => `  %next${n} = add i8 %p${n}, 1\n  %half${n} = lshr i8 %p${n}, 1`);
  const text = times(
    2,
    (n) => `define void @f${n}() {\nentry:\n  br label %loop\nloop:\n${phis}\n${steps}\n  br label %loop\n}`,
  );
  expect(lint(text).diagnostics.map((warning) => warning.function)).toEqual(["@f0", "@f1"]);
  expect(lint(text, { allProbes: true }).diagnostics.length).toBeGreaterThan(100);
  expect(lint(text, { allProbes: true, probes: false }).diagnostics).toEqual([]);
});

test.each(warnings)("$file:$line: a warning is in the user's file, and in its function", (warning) => {
  expect(new Set([warning, ...warning.related].map(({ file }) => file)).size).toBe(1);
  expect(warning.file).toMatch(/^fixtures/);
  if (warning.excerpt.before !== "") expect(warning.function).toMatch(/^@/);
});

describe("a remedy keeps the program's meaning, or says that it may not", () => {
  const of = (probe) => warnings.filter((warning) => warning.probe === probe);

  test("first-user-order finds the proof that the first user missed", () => {
    for (const { text, remedy } of of("first-user-order")) {
      expect(simulate(parse(text), remedy).trace.at(-1).events[0]).toMatch(/^found an undefined edge/);
    }
  });

  test("duplicate-edge-phi gives the PHI a copy of its input", () => {
    const [{ text, remedy }] = of("duplicate-edge-phi");
    const module = parse(text);
    const before = module.instruction("%class").operand(0);
    simulate(module, remedy, { commit: true });
    expect(module.instruction("%class").operand(0).operand(0)).toBe(before);
  });

  test("only an endless loop that must progress is deleted safely", () => {
    const safe = of("loop-value-dead-user").filter(({ caveat }) => caveat === undefined);
    expect(safe.map((warning) => warning.function)).toEqual([
      "@in.an.unreachable.block",
      "@on.an.unreachable.edge",
      "@stall",
    ]);
  });

  test("a global that something outside may set is not folded", () => {
    const [{ text }] = of("dead-global-load");
    const outside = String(text).replace("internal global", "internal externally_initialized global");
    expect(lint(outside, { ignoreComments: true }).diagnostics).toEqual([]);
  });
});
