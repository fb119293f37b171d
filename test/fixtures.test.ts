import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { checkSource } from "../src/lint/check-source";
import { toSource } from "../src/source/decode";
import { toDiagnostic } from "../src/source/diagnostic";
import { releaseOf } from "./valid-fixtures";

// Reads the comments itself, so that a fault in irlint's own matching cannot make a fixture pass.
const EXPECTATION = /; irlint-expect: ([\w-]+)(?: -- ((?:(?!; irlint-).)*))?/g;

const files = globSync("fixtures/{rules,likely-bugs,probes,valid,releases}/**/*.ll").sort();

test("there are fixtures", () => expect(files).not.toHaveLength(0));

test.each(files)("%s", (file) => {
  const bytes = readFileSync(file);
  const expected = String(bytes)
    .split("\n")
    .flatMap((text, index) =>
      [...text.matchAll(EXPECTATION)].map(([, name, words = ""]) => ({
        line: index + 1,
        name,
        text: expect.stringContaining(words.trim()),
      })),
    );
  const probeLevel = (probe) => (file.includes(`/${probe.name}`) && file.includes(".full.") ? "full" : "default");
  const found = checkSource(toSource(file, bytes), { probeLevel, llvm: releaseOf(file) })
    .map(toDiagnostic)
    .map(({ line, rule, probe, message, help = "" }) => ({ line, name: probe ?? rule, text: `${message} ${help}` }));
  expect(found).toEqual(expected);
});
