import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../src/index";
import { randomFunctions } from "./random-functions";

const SETTINGS = { seed: 20260101, numRuns: 4 };
const NAMES = Array.from({ length: 50 }, (_, at) => `@f${at}`);

const run = (command, args, input) => execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
const [HOST_LAYOUT] = /^target datalayout.*\n/m.exec(run("clang-22", ["-S", "-emit-llvm", "-o-", "-xc", "-"], ""));
const MAIN = `@format = private constant [6 x i8] c"%lld\\0A\\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
${NAMES.map((name, at) => `  %r${at} = call i64 ${name}()\n  call i32 (ptr, ...) @printf(ptr @format, i64 %r${at})`).join("\n")}
  ret i32 0
}`;

const returning = (results) =>
  HOST_LAYOUT + NAMES.map((name, at) => `define i64 ${name}() {\n  ret i64 ${results[at]}\n}\n`).join("");

test.each(fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), SETTINGS).map((numbers, at) => [at, numbers]))(
  "the random functions of module %i return what they do under lli",
  (_, numbers) => {
    const text = HOST_LAYOUT + randomFunctions(NAMES, numbers);
    const results = run("lli-22", ["-O0"], text + MAIN)
      .trim()
      .split("\n")
      .map(BigInt);
    expect(new Set(results).size).toBe(NAMES.length);

    const right = compare(text, returning(results));
    expect(right.diagnostics.map(({ message }) => message)).toEqual([]);
    expect(right.omissions.filter((omission) => NAMES.includes(omission.function))).toEqual([]);
    expect(right.compared).toBe(NAMES.length);

    // The sides are swapped, since the evaluator treats the second module in another way.
    expect(compare(returning(results.map((result) => result ^ 1n)), text).diagnostics).toMatchObject(
      results.map((result, at) => ({
        check: "result",
        function: NAMES[at],
        outcomes: { before: `returns ${result ^ 1n}`, after: `returns ${result}` },
      })),
    );
  },
);
