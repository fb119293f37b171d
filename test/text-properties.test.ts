import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Constant, FunctionFacts, lint, parse } from "../src/index";
import { verifyBodies } from "../src/rules/verify";
import { Source } from "../src/source/source";
import { keptBodies, withBodies } from "../src/text/bodies";
import { parseModule } from "../src/text/parse";
import { shuffled, VALID_FILES } from "./valid-fixtures";

const SEED = 20;
const TEXTS = VALID_FILES.map((file) => readFileSync(file, "latin1"));

/** Every value with its type and its uses in order. Values go by position, as printing renumbers them. */
function graphOf(module) {
  const values = module.values();
  const place = (user) => (user instanceof Constant ? `${user.form} ${user.type}` : values.indexOf(user));
  return values.map((value) => [
    value.kind,
    String(value.type),
    value.uses().map((use) => [place(use.user), use.index]),
  ]);
}

test("print then parse keeps the graph and any use order", () => {
  const property = fc.property(fc.constantFrom(...VALID_FILES), fc.nat(), (file, seed) => {
    const { module, text } = shuffled(file, seed);
    expect(graphOf(parse(text))).toEqual(graphOf(module));
  });
  fc.assert(property, { seed: SEED, numRuns: 100 });
});

test("a landing pad's filter uses its globals after the clauses before it", () => {
  const users = parse(readFileSync("fixtures/valid/exceptions.ll")).value("@error_type").users();
  expect(users.map(String)).toEqual(["@funclets:%catch", "[1 x ptr] [ptr @error_type]", "@landing_pads:%caught"]);
});

test("a block dominates those that cannot be reached without it", () => {
  const graphs = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 2, maxLength: 24, size: "max" });
  const property = fc.property(graphs, (picks) => {
    const successors = picks.map((targets) => targets.map((target) => 1 + (target % (picks.length - 1))));
    const body = successors.map(
      (targets, at) => `b${at}: indirectbr ptr null, [${targets.map((to) => `label %b${to}`)}]`,
    );
    const [fn] = parse(`define void @f() {\n${body.join("\n")}\n}`).functions();
    const { dominators } = new FunctionFacts(fn);
    const blocks = fn.blocks();
    for (const [removed, block] of blocks.entries()) {
      const reached = new Set(removed === 0 ? [] : [0]);
      for (const from of reached) for (const to of successors[from]) if (to !== removed) reached.add(to);
      expect(blocks.map((other) => dominators.dominates(block, other))).toEqual(
        blocks.map((_, at) => !reached.has(at)),
      );
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

const junk = fc.oneof(
  fc.constantFrom(...'"(){}[]<>,=%@!:;*\n\0\xff', "", "<badref>", "define ", "\n}"),
  fc.string({ maxLength: 4 }),
);
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(30), junk), { maxLength: 4 });
const damagedTexts = fc
  .tuple(fc.constantFrom(...TEXTS), damage, fc.option(fc.nat()))
  .map(([original, changes, cut]) => {
    let text = cut === null ? original : original.slice(0, cut % original.length);
    for (const [offset, length, inserted] of changes) {
      const at = offset % (text.length + 1);
      text = text.slice(0, at) + inserted + text.slice(at + length);
    }
    return text;
  });

test("cut or corrupted text gives diagnostics that point into it, and never throws", () => {
  const property = fc.property(damagedTexts, (text) => {
    const lineCount = text.split("\n").length + 1;
    for (const { line, message } of lint(Buffer.from(text, "latin1"), { allProbes: true }).diagnostics) {
      expect(line).toBeLessThanOrEqual(lineCount);
      expect(message).not.toMatch(/\[object|\bundefined\b/);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 2000 });
});

test("dropping bodies changes no finding", () => {
  const property = fc.property(damagedTexts, (text) => {
    const source = new Source("", Buffer.from(text, "latin1"));
    const [dropped, kept] = [withBodies(source, {}, verifyBodies), verifyBodies(keptBodies(parseModule(source)))];
    const summary = (faults) => faults.map(({ span, message }) => `${span.start} ${message}`).sort();
    expect(summary(dropped)).toEqual(summary(kept));
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test("losing any one comma of an instruction gives one error, on its line", () => {
  const text = readFileSync("fixtures/valid/instructions.ll", "utf8");
  // The commas between the arguments of an attribute are not checked.
  const commas = [...text.matchAll(/(?<=^ .*)(?<!range\(i32 0),(?= )/gm)];
  expect(commas.length).toBeGreaterThan(50);
  for (const { index } of commas) {
    const lines = lint(text.slice(0, index) + text.slice(index + 1)).diagnostics.map(({ line }) => line);
    expect(lines, text.slice(index - 30, index + 10)).toEqual([text.slice(0, index).split("\n").length]);
  }
});
