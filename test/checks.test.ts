import { expect, test } from "vitest";
import { lint } from "../src/index";
import { CHECK_FIXTURES } from "./check-fixtures";

test.each(CHECK_FIXTURES)("$file: $name has that one fault", ({ check, release, text }) => {
  const { diagnostics } = lint(text, { llvm: release, probes: false });
  expect(diagnostics.map((diagnostic) => diagnostic.check)).toEqual([check]);
});
