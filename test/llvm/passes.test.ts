import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parse, print, simulate } from "irlint";
import { expect, test } from "vitest";
import { mem2reg } from "../../docs/examples/mem2reg";

const run = (command, args, input) => execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
const countSlots = (text) => text.split(" = alloca ").length - 1;

test("LLVM accepts what mem2reg makes of clang's output, and finds nothing more to promote", () => {
  const options = ["-g", "-O0", "-Xclang", "-disable-O0-optnone", "-S", "-emit-llvm", "-o", "-"];
  const text = run("clang-22", [...options, "-x", "c", "-"], readFileSync("fixtures/passes/slots.c"));
  const module = parse(text);
  const { diagnostics, compared } = simulate(module, () => mem2reg(module), { commit: true, keepMeaning: true });
  expect(diagnostics).toEqual([]);
  expect(compared).toBeGreaterThan(0);
  const promoted = print(module);
  expect(countSlots(promoted)).toBeLessThan(countSlots(text));
  expect(countSlots(run("opt-22", ["-S", "-passes=mem2reg"], promoted))).toBe(countSlots(promoted));
  expect(run("lli-22", [], promoted)).toBe(run("lli-22", [], text));
});
