import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { irlint, scratchFolder } from "../cli-helper";
import { replay, stress } from "../stress-helper";

function reduce(input, ...command) {
  const out = join(scratchFolder(), "out.ll");
  const { stdout } = irlint(["reduce", "-", "-o", out, "--format", "json", "--timeout", "5", "--", ...command], {
    input,
  });
  return { ...JSON.parse(stdout), out, text: readFileSync(out, "utf8") };
}

const LEDGER = readFileSync("fixtures/reduce/ledger.ll", "utf8");

test.each(["opt-19", "opt-22"])("%s: a long pipeline becomes the guilty pass", (opt) => {
  const result = reduce(LEDGER, opt, "-passes=default<O1>,function(trigger-verifier-error,no-op-function)", "-S");
  expect(result).toMatchObject({ kind: "broken-output", pass: "trigger-verifier-error" });
  expect(result.command.join(" ")).toMatch(/-passes=(function\()?trigger-verifier-error\)? -S$/);
  expect(replay(result.out).stderr).toContain("Terminator found in the middle");
});

test("a use after free in a loop pass", () => {
  const spin = readFileSync("fixtures/stress/spin.ll", "utf8").replace(
    /\n\}\s*$/,
    "\ndead:\n  %user = freeze i16 %masked\n  unreachable\n}\n",
  );
  const result = reduce(
    spin + LEDGER.replace(/^(source|target).*/gm, ""),
    "opt-19",
    "-passes=function(sroa,loop(loop-deletion))",
    "-S",
  );
  expect(result).toMatchObject({ pass: "loop-deletion", function: "@spin" });
  expect(result.text).not.toContain("@mean");
  expect(replay(result.out).stderr).toContain("Stack dump:");
});

test("stress takes the pipeline from a RUN line, and its finding has the pass and the version", () => {
  const input = `; RUN: opt -loop-deletion -o /nowhere/out -S < %s | FileCheck %s\n${readFileSync("fixtures/stress/spin.ll")}`;
  const { findings } = stress(["--run-lines", "-"], ["opt-19"], { input });
  expect(findings).toMatchObject([{ pass: "loop-deletion", version: expect.stringContaining("version 19") }]);
  const [{ backtrace, command, reproducer }] = findings;
  expect(backtrace).toContain("llvm::verifyModule");
  expect(spawnSync(command[0], command.slice(1), { input: readFileSync(reproducer) }).status).toBeNull();
});
