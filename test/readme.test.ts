import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN } from "./cli-helper";

const page = readFileSync("README.md", "utf8");
const shown = [...page.matchAll(/```sh\n(npx irlint .*)\n```\n\n```text\n([^`]*)```/g)].map(([, ...pair]) => pair);
const run = (command) =>
  spawnSync("bash", ["-c", command.replace("npx irlint", 'node "$0"'), BIN], { encoding: "utf8" });

test("the README's first command passes, with a warning", () => {
  const [command] = /npx irlint [^#\n]+/.exec(page);
  expect(run(command)).toMatchObject({ status: 0, stdout: expect.stringContaining("warning[call-mismatch]") });
});

test("the README shows what its commands print", () => {
  expect(shown).toHaveLength(2);
  for (const [command, output] of shown) expect(run(command).stdout).toBe(output);
});
