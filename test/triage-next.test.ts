import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { InputError, triage } from "../src/index";
import { irlint, tree } from "./cli-helper";

const IR = "define i8 @f(i8 %a) {\n  %b = xor i8 %a, 1\n  ret i8 %b\n}\n";
const QUOTE = `~~~\n${IR}~~~\n`;
const crashOf = (command) => `Stack dump:\n0.\tProgram arguments: ${command}\n`;
const next = (report, options = {}) => triage(report, { file: "r.md", ...options }).next;
const line = (report, options) => next(report, options)?.command.join(" ").replace("irlint reduce ", "");

describe("the command after a failure", () => {
  // biome-ignore format: a table
  test.each([
    ["/opt/llvm/bin/opt-19 -o /app/out.s -passes=function(gvn) <source>", "opt-19 -passes=function(gvn) -S"],
    ["opt -passes licm -disable-output a.ll", "opt -passes=licm -S"],
    ["C:\\llvm\\bin\\opt.exe -O2 -unroll-count 4 a.ll", "opt -O2 -unroll-count=4 -S"],
    ["/usr/lib/llvm-22/bin/llc -O 0 a.ll", "llc-22 -O0"],
    ["opt-14 -sroa a.ll -S", "opt-14 -sroa -S"],
    ["llc -O0 -mtriple aarch64 -mattr=+sve a.ll -o a.s", "llc -O0 -mtriple=aarch64 -mattr=+sve"],
    ["clang -O2 -Wall -c a.ll -o a.o", "clang -O2 -c -x ir -"],
  ])("reduces the quoted IR under %s", (command, words) => {
    expect(line(QUOTE + crashOf(command))).toBe(`r.md -o reduced.ll -- ${words}`);
  });

  // biome-ignore format: a table
  test.each([
    [crashOf("opt -passes=gvn -o out.ll in.bc"), "in.bc -o reduced.ll -- opt -passes=gvn -S"],
    [crashOf("opt -passes=gvn reduced.ll"), "reduced.ll -o reduced-again.ll -- opt -passes=gvn -S"],
    [crashOf("/usr/bin/clang++ -std=c++20 -O3 -mllvm -unroll-count=2 -target riscv64 -o a.o src/a.cpp"), "src/a.cpp -o reduced.ll -- clang++ -std=c++20 -O3 -mllvm -unroll-count=2 --target=riscv64 -c src/a.cpp"],
    ["$ rustc -C opt-level=3 --edition 2021 \\\n  --emit=obj a.rs\nerror: rustc interrupted by SIGSEGV", "a.rs -o reduced.ll -- rustc -Copt-level=3 --edition=2021 a.rs"],
    [`${crashOf("clang -O2 -c a.c")}\nclang: note: diagnostic msg: /tmp/a-1b2c3d.c\nclang: note: diagnostic msg: /tmp/a-1b2c3d.sh`, "/tmp/a-1b2c3d.c -o reduced.ll --reproducer /tmp/a-1b2c3d.sh"],
  ])("takes the input from the log (%#)", (log, words) => expect(line(log)).toBe(words));

  test("a failure of the back end is llc's, also after opt", () => {
    const { command, message } = next(
      `${QUOTE}$ opt -O2 a.ll -o a.bc && llc a.bc\nLLVM ERROR: Cannot select: t1: i8 = xor`,
    );
    expect([command.at(-1), message]).toEqual(["llc", expect.stringContaining("if opt made its input")]);
  });

  test("a sentence may tell of a command that works, too", () => {
    const report = `${QUOTE}It works fine with -O1, but \`opt -O2 a.ll\` hangs.\n\n\`opt -O1 a.ll\` takes 1 s`;
    expect(line(report)).toBe("r.md -o reduced.ll -- opt -O2 -S");
  });

  test("prefers FILE", () => {
    expect(line(crashOf("opt -O1 a.ll"), { ir: IR, irFile: "-mine.ll" })).toBe(
      "./-mine.ll -o reduced.ll -- opt -O1 -S",
    );
  });

  test("says what to save when no file is known", () => {
    expect(next(crashOf("opt -O1 <source>")).message).toContain("save the IR as input.ll");
    expect(next(QUOTE + crashOf("opt -O1"), { file: undefined }).command[2]).toBe("input.ll");
  });

  test("is a guess when only the pass is known", () => {
    const { command, message } = next(`${QUOTE}Stack dump:\n1.\tRunning pass "gvn" on function "f"`);
    expect([command.slice(6), message]).toEqual([["opt", "-passes=gvn", "-S"], expect.stringContaining("guess")]);
  });

  // biome-ignore format: a table
  test.each([
    ["opt -load-pass-plugin=./p.so -passes=gvn -stats-file=x a.ll", ["-load-pass-plugin=./p.so", "-stats-file=x"]],
    ["opt -passes=dot-cfg a.ll", ["-passes=dot-cfg"]],
    ["clang -O2 -Xclang -load -fplugin=p.so -B bin -Wl,-x @more -mllvm -info-output-file=x a.c", ["-Xclang -load", "-fplugin=p.so", "-B", "-Wl,-x", "@more", "-mllvm -info-output-file=x"]],
    ["rustc -O -C linker=./cc --target spec.json a.rs", ["-C linker=./cc", "--target spec.json"]],
  ])("leaves out what is not safe in %s", (given, unsafe) => {
    const { command, leftOut } = next(crashOf(given));
    expect(leftOut).toEqual(unsafe);
    expect(command.join(" ")).not.toMatch(/p\.so|file|dot|load|bin|Wl|more|\/cc|json/);
  });

  test.each([
    ["another program", QUOTE + crashOf("/opt/bin/mlir-opt -cse a.mlir")],
    ["a front end", `${crashOf("clang -c a.c")}1.\ta.c:3:1: current parser token ';'`],
    ["an error in the source", "$ clang -O2 -c a.c\na.c:3:1: error: expected ';'"],
    ["an error of the parser", "$ opt -O2 a.ll\nopt: a.ll:3:1: error: expected type"],
    ["IR that is broken already", `${QUOTE.replace("%a, 1", "%b, 1")}Run opt -O2 on it.`],
  ])("is not given for %s", (_, report) => expect(next(report)).toBeUndefined());
});

describe("the command for what only prose tells", () => {
  test.each([
    "$ timeout 9 bin/opt -passes=gvn a.ll; echo $?",
    "It dies under `opt -passes=gvn -S`, sadly.",
    "Run `opt` with `-passes='gvn'`.",
    "It spins in opt -passes=gvn.",
    "; RUN: opt -passes=gvn -S < %s | FileCheck %s",
    "clang -O1 -S -emit-llvm a.c -o - | opt -passes=gvn",
    "opt -passes=sroa works.\nopt -passes=gvn does not.",
  ])("%j", (prose) => expect(line(`${prose}\n${QUOTE}`)).toBe("r.md -o reduced.ll -- opt -passes=gvn -S"));

  test("with no IR, needs words of a failure", () => {
    expect(line("This hangs:\n$ clang -O2 -c a.c")).toBe("a.c -o reduced.ll -- clang -O2 -c a.c");
    expect(() => triage("I build it so:\n$ clang -O2 -c a.c")).toThrow(InputError);
  });
});

test("the text ends with the command, which a shell reads as the words in the JSON", () => {
  const cwd = tree({ "it's here.md": QUOTE + crashOf("opt -passes=loop(licm<allowspeculation>) -debug a.ll") });
  const { stdout } = irlint(["triage", "it's here.md"], { cwd, env: {} });
  const { command } = JSON.parse(irlint(["triage", "it's here.md", "--format", "json"], { cwd }).stdout).next;
  const read = spawnSync("sh", ["-c", `printf '%s\\n' ${stdout.trimEnd().split("\n").at(-1)}`], { encoding: "utf8" });
  expect(read.stdout.trimEnd().split("\n")).toEqual(command);
  expect(command).toContain("-passes=loop(licm<allowspeculation>)");
  expect(stdout).toContain("left out as not known to be safe: -debug;");
  expect(stdout).toContain("-print-before=licm ");
});
