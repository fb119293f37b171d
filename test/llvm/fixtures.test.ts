import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse, print } from "../../src/index";
import { shuffled, VALID_FILES } from "../valid-fixtures";

function opt(version, input, ...flags) {
  const result = spawnSync(`opt-${version}`, ["-S", "-passes=verify", ...flags], { input, encoding: "utf8" });
  if (result.error) throw result.error;
  return result;
}

/** The module as LLVM prints it, without the comments that show use order. */
function asLlvmReads(file, input) {
  const { status, stdout, stderr } = opt(/\.llvm(\d+)\./.exec(file)?.[1] ?? 22, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout.replace(/ *; preds = .*/g, "");
}

test.each(VALID_FILES)("LLVM accepts %s, and reads the same module from its printed text", (file) => {
  const expected = asLlvmReads(file, readFileSync(file));
  expect(asLlvmReads(file, print(parse(readFileSync(file))))).toBe(expected);
  for (const seed of [1, 2, 3]) expect(asLlvmReads(file, shuffled(file, seed).text)).toBe(expected);
});

test.each(VALID_FILES.filter((file) => !file.includes(".llvm")))("a shuffled use order of %s survives LLVM", (file) => {
  const { module, text } = shuffled(file, 4);
  const orders = (parsed) =>
    Object.fromEntries(
      parsed
        .values()
        .filter((value) => value.isUsed && !/[@%]\d/.test(String(value)))
        .map((value) => [String(value), value.uses().map(({ user, index }) => `${user}.${index}`.replace(/([@%])\d+/g, "$1"))]),
    );
  expect(orders(parse(opt(22, text, "-preserve-ll-uselistorder").stdout))).toEqual(orders(module));
});

test.each(globSync("fixtures/rules/*.ll"))("no LLVM accepts %s", (file) => {
  const input = readFileSync(file);
  const runs = [opt(22, input), opt(19, input), opt(14, input, "-opaque-pointers")];
  for (const { status } of runs) expect(status).not.toBe(0);
});
