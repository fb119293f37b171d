import { readFileSync } from "node:fs";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { Instruction, IrError, parse, print, simulate, verify } from "../src/index";
import { choices, edit } from "./random-steps";
import { releaseOf } from "./valid-fixtures";

const SETTINGS = { seed: 20260102, numRuns: 12 };
/** Text cannot spell a use of an erased or foreign value, and it starts a new block after each terminator. */
const UNSPELLABLE = ["dangling-use", "foreign-use", "block-structure"];

/** Null if the text does not parse. */
function tryParse(text, options) {
  try {
    return parse(text, options);
  } catch (error) {
    if (error instanceof IrError) return null;
    throw error;
  }
}

/** The fixtures that parse and have code to edit, valid or not. */
const FIXTURES = globSync(["fixtures/**/*.ll", "!fixtures/checks"])
  .sort()
  .map((file) => ({ file, text: readFileSync(file), options: { llvm: releaseOf(file) } }))
  .filter(({ text, options }) =>
    tryParse(text, options)
      ?.values()
      .some((value) => value instanceof Instruction),
  );

/** Printing moves lines and renumbers values, so only rules and severities can be compared. */
function verdictOf(module) {
  return verify(module)
    .diagnostics.map(({ severity, rule }) => `${severity} ${rule}`)
    .sort();
}

test("the fixtures include invalid modules", () => {
  const invalid = FIXTURES.filter(({ text, options }) => verdictOf(parse(text, options)).length > 0);
  expect(invalid.length).toBeGreaterThan(10);
});

test.each(FIXTURES)("verify finds the same after a rollback as before it: $file", ({ text, options }) => {
  const before = verify(parse(text, options)).diagnostics;
  fc.assert(
    fc.property(choices, fc.boolean(), (lists, verifiesFirst) => {
      const module = parse(text, options);
      if (verifiesFirst) verify(module);
      const { trace } = simulate(module, () => edit(module, module.values(), lists.slice(0, 4), () => verify(module)));
      expect(verify(module).diagnostics, trace.map((step) => step.edit).join("\n")).toEqual(before);
    }),
    SETTINGS,
  );
});

test.each(FIXTURES)("verify finds the same in an edited module as in its printed text: $file", ({ text, options }) => {
  fc.assert(
    fc.property(choices, (lists) => {
      const module = parse(text, options);
      verify(module);
      const { trace, diagnostics } = simulate(module, () => edit(module, module.values(), lists.slice(0, 2)), {
        commit: true,
      });
      const verdict = verdictOf(module);
      if ([...diagnostics, ...verify(module).diagnostics].some(({ rule }) => UNSPELLABLE.includes(rule))) return;
      const steps = trace.map((step) => step.edit).join("\n");
      // A copy shares its original's line, and only the first fault on a line is reported.
      if (steps.includes("clone ") && verdict.length > 0) return;
      const reread = tryParse(print(module), options);
      if (reread === null) expect(verdict, steps).toContainEqual(expect.stringMatching(/^error/));
      else expect(verdict, steps).toEqual(verdictOf(reread));
    }),
    SETTINGS,
  );
});
