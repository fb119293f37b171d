import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, irlint, scratchFolder } from "../cli-helper";

const FENCE =
  "int seen;\nint twice(int n) { return 2 * n; }\nvoid publish(int n) { seen = twice(n); __sync_synchronize(); }\n";
const LEDGER = readFileSync("fixtures/reduce/ledger.ll", "utf8");

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const reduce = (line) => {
    const result = irlint(["reduce", "-o", "out.ll", "--format", "json", ...line.split(" ")], { cwd });
    const text = result.status === 0 ? readFileSync(join(cwd, "out.ll"), "utf8") : null;
    return { ...result, ...JSON.parse(result.stdout || "{}"), text };
  };
  const run = (line) => spawnSync("bash", ["-c", line], { cwd, encoding: "utf8" });
  return { cwd, reduce, run };
}

describe("from source", () => {
  test("a failure of clang's back end goes on with llc, and no file of the user's is written", () => {
    const { cwd, reduce } = folderWith({ "a.c": FENCE, "b.c": "" });
    const result = reduce("a.c -- clang-22 --target=msp430 -O2 -g -Werror -MD -MF a.d -save-temps -c b.c a.c");
    expect(result).toMatchObject({ status: 0, kind: "crash", function: "@publish", command: ["llc-22"] });
    expect(result.text).toMatch(
      /target triple = "msp430"\s+define void @publish\(\) \{\s+fence seq_cst\s+ret void\s+\}/,
    );
    expect(readdirSync(cwd).sort()).toEqual(["a.c", "b.c", "out.ll"]);
  });

  test("clang's crash script stands for the command, also where its program has moved", () => {
    const { cwd, reduce, run } = folderWith({ "a.c": FENCE });
    run("clang-22 --target=msp430 -O1 -c a.c -fcrash-diagnostics-dir=crash; mv crash/*.c c.c");
    run(`sed 's|"/[^"]*/clang" "-cc1"|"/gone/clang-22" "-cc1"|; $s/$/; touch ran/' crash/*.sh > c.sh`);
    expect(reduce("c.c --reproducer c.sh").text).toContain("fence seq_cst");
    expect(readdirSync(cwd)).not.toContain("ran");
  });

  test("a driver is known under another name", () => {
    const { reduce, run } = folderWith({ "a.txt": FENCE });
    run('ln -s "$(command -v clang-22)" cc; ln -s cc msp430-clang');
    expect(reduce("a.txt -- ./cc --target=msp430 -xc -c a.txt").command).toEqual(["llc-22"]);
    expect(reduce("a.txt -- ./msp430-clang -x c -c a.txt").command).toEqual(["llc-22"]);
  });

  test("under clang itself, the command has nothing of this build, and writes no notes for gcov", () => {
    const { cwd, reduce } = folderWith({ "a.c": FENCE });
    const { command } = reduce("a.c --match inlined -- clang-22 -O2 -g --coverage -Rpass=inline -I. -DA -c a.c");
    expect(command.slice(0, 2)).toEqual(["clang-22", "-cc1"]);
    expect(command.filter((word) => /^-[DI]|isystem|compilation-dir/.test(word))).toEqual([]);
    expect(readdirSync(cwd).sort()).toEqual(["a.c", "out.ll"]);
  });

  test("a script that names another program than clang is refused", () => {
    const { reduce } = folderWith({ "a.c": FENCE, "a.sh": '"./helper" "-cc1" "-x" "c" "a.c"\n' });
    expect(reduce("a.c --reproducer a.sh")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no "clang -cc1"'),
    });
  });

  test("it says that it has not run LTO", () => {
    const { reduce } = folderWith({ "a.c": FENCE });
    expect(reduce("a.c -- clang-22 -O2 -flto -shared a.c").stderr).toContain("does not run the linker");
  });

  test("a pass that rustc is told to add goes on with opt", () => {
    const { reduce } = folderWith({ "a.rs": "#[no_mangle] pub fn twice(n: u8) -> u8 { n << 1 }" });
    const result = reduce("a.rs -- rustc --crate-type lib -O -C passes=trigger-crash-function a.rs");
    expect(result).toMatchObject({ status: 0, pass: "trigger-crash-function" });
  });

  test("a crash of the front end names a reducer for source", () => {
    const { reduce } = folderWith({ "a.c": "#pragma clang __debug crash\n" });
    expect(reduce("a.c -- clang-22 -c a.c")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/front end.*C-Vise/),
    });
  });

  test("an error in the source is no failure", () => {
    const { reduce } = folderWith({ "a.c": "int f() { return x; }\n" });
    expect(reduce("a.c -- clang-22 -c")).toMatchObject({ status: 2, stderr: expect.stringContaining("undeclared") });
  });
});

test.each([19, 22])("bitcode is read by LLVM %i, with its use order", (release) => {
  const text =
    "define i8 @f(i8 %x) {\n  %a = add i8 %x, 1\n  %b = mul i8 %x, %a\n  ret i8 %b\n  uselistorder i8 %x, { 1, 0 }\n}\n";
  const { reduce, run } = folderWith({ "in.ll": text });
  run(`llvm-as-${release} in.ll`);
  const result = reduce(`in.bc --match uselistorder -- opt-${release} -S -preserve-ll-uselistorder in.bc`);
  expect(result.text).toContain("uselistorder i8 %x, { 1, 0 }");
});

test("the machine pass that breaks the code is named, and not the one that trips", () => {
  const text = `declare i32 @personality(...)
declare void @throws()
define ptr @f() personality ptr @personality {
entry:
  invoke void @throws() to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  br label %done
done:
  %both = phi { ptr, i32 } [ %caught, %pad ], [ zeroinitializer, %entry ]
  %first = extractvalue { ptr, i32 } %both, 0
  ret ptr %first
}`;
  const { pass, notes } = folderWith({ "in.ll": text }).reduce("in.ll -- llc-22 -mtriple=xtensa");
  expect([pass, notes[0]]).toEqual(["Instruction Selection", expect.stringContaining("Live Variable Analysis trips")]);
});

describe.each([true, false])("under lit, with an outside shell: %s", (isOutside) => {
  const tool = (body) => `#!/bin/sh\ntest -e "$(dirname "$0")/mended" && exec cat >/dev/null\n${body}\n`;
  test.each([
    ["a crash", "-- ./tool", tool("grep -q ashr && kill -SEGV $$; exit 0")],
    ["a match", "--match odd\\s\\d -- ./tool", tool("grep -q ashr && echo odd 1; exit 0")],
    [
      "broken output",
      "-- ./tool",
      '#!/bin/sh\ntest -e "$(dirname "$0")/mended" && exec cat\nsed "s/ashr i32/ashr i64 %none, 1 ;/"\n',
    ],
    ["a script", "--test ./tool", '#!/bin/sh\ntest ! -e "$(dirname "$0")/mended" && grep -q ashr "$1"\n'],
  ])("the test for %s fails until the bug is mended", (_, how, script) => {
    const { cwd, reduce, run } = folderWith({ "in.ll": LEDGER, tool: script });
    run("chmod +x tool");
    const { text } = reduce(`in.ll ${how}`);
    const suite = join(cwd, "suite");
    mkdirSync(suite);
    symlinkSync(BIN, join(suite, "irlint"));
    writeFileSync(join(suite, "test.ll"), text);
    const format = `lit.formats.ShTest(${isOutside ? "True" : "False"})`;
    writeFileSync(
      join(suite, "lit.cfg"),
      `import lit.formats\nconfig.name = "t"\nconfig.suffixes = [".ll"]\nconfig.test_format = ${format}\n`,
    );
    const verdict = () => /^(\w+): t :: /m.exec(run('PATH="$PWD/suite:$PATH" lit-22 -a suite').stdout)?.[1];
    expect(verdict()).toBe("FAIL");
    run("touch mended");
    expect(verdict()).toBe("PASS");
  });
});
