import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse, print } from "../../src/index";
import { scratchFolder } from "../cli-helper";
import { FATAL_DEBUG_INFO } from "../fatal-debug-info";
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
});

// A directive spells every pointer type as `ptr`, which LLVM 14 does not read beside typed pointers.
const MODERN_FILES = VALID_FILES.filter((file) => !file.includes(".llvm14."));

test.each(MODERN_FILES)("LLVM accepts the directives of %s after shuffles", (file) => {
  const expected = asLlvmReads(file, readFileSync(file));
  for (const seed of [1, 2, 3]) expect(asLlvmReads(file, shuffled(file, seed).text)).toBe(expected);
});

test("a directive does not count a dso_local_equivalent that comes before its function", () => {
  const text = `@a = global ptr dso_local_equivalent @f
declare void @f()
@b = global ptr @f
@c = global ptr @f
uselistorder ptr @f, { 1, 0 }
`;
  const module = parse(text);
  expect(module.value("@f").users().map(String)).toEqual(["ptr dso_local_equivalent @f", "@b", "@c"]);
  for (const input of [text, print(module, { preserveUseOrder: true })]) expect(opt(22, input).stderr).toBe("");
});

// LLVM prints a block's predecessors in the order of its use-list.
test.each([1, 2, 3, 4])("LLVM sees the edges in the order of shuffle %i", (seed) => {
  const { module, text } = shuffled("fixtures/valid/use-order.ll", seed);
  const printed = [...opt(22, text).stdout.matchAll(/; preds = (.*)/g)].map(([, list]) => list);
  const [, ...blocks] = module.value("@jumps").blocks();
  expect(printed).toEqual(
    blocks.map((block) =>
      block
        .predecessors()
        .map(({ name }) => `%${name.text}`)
        .join(", "),
    ),
  );
});

test("LLVM drops the debug information of the fixture that says so", () => {
  expect(opt(22, readFileSync("fixtures/rules/debug-info.ll")).stderr).toContain("ignoring invalid debug info");
});

test.each(globSync(["fixtures/rules/*.ll", "!**/debug-info.ll"]))("no LLVM accepts %s", (file) => {
  const input = readFileSync(file);
  const runs = [opt(22, input), opt(19, input), opt(14, input, "-opaque-pointers")];
  for (const { status } of runs) expect(status).not.toBe(0);
});

test.each(globSync("fixtures/likely-bugs/*.ll"))("LLVM accepts %s", (file) => {
  expect(opt(22, readFileSync(file))).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["fixtures/rules", 0, /Both reject \| [1-9]/],
  ["fixtures/likely-bugs", 0, /Both accept \| [1-9]/],
  ["fixtures/likely-bugs --slips 40", 0, /Both reject \| [1-9]/],
])("npm run compare -- %s", (words, status, table) => {
  const result = spawnSync("npm", ["run", "compare", "--", ...words.split(" "), "--llvm", "llvm-as-22"], {
    encoding: "utf8",
  });
  expect(result).toMatchObject({ status, stdout: expect.stringMatching(table) });
});

test("npm run compare names a file on which the verdicts differ", () => {
  const folder = scratchFolder();
  // irlint does not know the special rules of a target's intrinsics.
  writeFileSync(
    `${folder}/target.ll`,
    "define void @f(i32 %x) {\n  call void @llvm.amdgcn.init.exec.from.input(i32 %x, i32 0)\n  ret void\n}\n",
  );
  const result = spawnSync("npm", ["run", "compare", "--", folder, "--llvm", "llvm-as-22"], { encoding: "utf8" });
  expect(result).toMatchObject({ status: 1, stdout: expect.stringMatching(/Only LLVM rejects .*target.ll/) });
});

test.each(FATAL_DEBUG_INFO)("$name stops LLVM from release $first on", ({ first, text }) => {
  for (const release of [14, 19, 22]) {
    // The limit is on processor time, so a busy machine does not look like a hang.
    const { signal } = spawnSync("sh", ["-c", `ulimit -c 0; ulimit -t 1; exec llvm-as-${release} -o /dev/null`], {
      input: text,
    });
    expect([release, signal !== null]).toEqual([release, release >= first]);
  }
});
