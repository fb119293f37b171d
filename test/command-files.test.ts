import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withPrivateFiles } from "../src/compiler/command";
import { BIN, irlint, tree } from "./cli-helper";
import { replay } from "./stress-helper";

const SPIN = "fixtures/stress/spin.ll";
const PLAIN = "define void @f() {\n  ret void\n}\n";

/** Runs irlint in a folder that has the input `in.ll` and the shell script `tool`. */
function withTool(script, line, files = {}) {
  const cwd = tree({ "in.ll": readFileSync(SPIN), tool: `#!/bin/sh\nset -e\n${script}\n`, ...files });
  chmodSync(join(cwd, "tool"), 0o755);
  const read = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : null);
  return { ...irlint(line.replace("TOOL", join(cwd, "tool")).split(" "), { cwd }), cwd, read };
}

test.each([
  ["opt -S -o x.ll", "opt -S"],
  ["env A=1 bin/opt-22 --o=x.ll -S", "env A=1 bin/opt-22 -S"],
  ["opt -opt-bisect-limit=3 -openmp-opt -o /dev/null", "opt -opt-bisect-limit=3 -openmp-opt -o /dev/null"],
  [`llc ${SPIN} -o x.s`, "llc {} -o {output}.s"],
  ["clang -c -x ir - -ox.o", "clang -c -x ir - -o{output}.o"],
  ["clang -x ir - -oprogram", "clang -x ir - -o{output}"],
  ["clang -S -emit-llvm {}", "clang -S -emit-llvm {} -o {output}"],
  ["clang -S {} -o -", "clang -S {} -o -"],
  [`tool --input=./${SPIN} --output x`, "tool --input={} --output {output}"],
  [`tool --output=${SPIN}`, "tool --output={output}.ll"],
  ["tool {} --into=result.ll", "tool {} --into={output}.ll"],
  ["bash -o posix -c true", "bash -o posix -c true"],
  ["bash -eo pipefail script -o x", "bash -eo pipefail script -o {output}"],
  ["stdbuf -o L opt -S", "stdbuf -o L opt -S"],
  ["env clang -c {}", "env clang -c {} -o {output}"],
  ["clang -S - -o /dev/stdout", "clang -S - -o {output}"],
  ["llc {}", "llc {} -o {output}"],
])("%s runs as %s", (given, run) => {
  expect(withPrivateFiles(given.split(" "), [SPIN], "result.ll").join(" ")).toBe(run);
});

describe("stress", () => {
  const CRASH_ON_USER = 'if grep -q "freeze i16 %masked" "$1"; then kill -KILL $$; fi';

  test("gives each variation to a command that names the input", () => {
    expect(withTool(`${CRASH_ON_USER}; cat "$1"`, "stress --runs 2 in.ll -- TOOL in.ll").status).toBe(1);
  });

  test.each([
    ["prints one module", "cat in.ll"],
    ["reads and then prints one module", "cat >/dev/null; cat in.ll"],
    ["prints nothing", "true"],
    ["only logs its time", "date +%N >&2"],
    ["reads and then prints other text", "cat >/dev/null; tr a-z A-Z <in.ll"],
    ["crashes", "kill -KILL $$"],
  ])("refuses a command that %s, whatever it is given", (_, script) => {
    const { status, stderr, read } = withTool(script, "stress in.ll -- TOOL");
    expect([status, stderr, read("irlint-stress")]).toEqual([2, expect.stringContaining("probably not reading"), null]);
  });

  test("takes a command that reads its input and prints nothing", () => {
    expect(withTool(CRASH_ON_USER, "stress --runs 2 in.ll -- TOOL {}").status).toBe(1);
  });

  test("checks what a command writes to its -o, and keeps that away from the input", () => {
    const script = 'sed "s/freeze i16 %masked/freeze i16 <badref>/" >"$2"';
    const { stdout, cwd, read } = withTool(script, "stress --runs 2 --format json in.ll -- TOOL -o in.ll");
    const [{ kind, reproducer }] = JSON.parse(stdout).findings;
    expect([kind, read("in.ll")]).toEqual(["broken-output", readFileSync(SPIN, "utf8")]);
    expect(read(reproducer)).not.toMatch(/RUN:.*in\.ll/);
    expect(replay(join(cwd, reproducer)).stdout).toContain("dangling-use");
  });
});

describe("reduce", () => {
  const REDUCE = "reduce in.ll -o out.ll";

  test.each([{}, { "out.ll": "old" }])("leaves its result where the command has the same -o, given %j", (files) => {
    const script = 'rm -f "$2"; if grep -q define; then kill -KILL $$; fi';
    const { status, read } = withTool(script, `${REDUCE} -- TOOL -o out.ll`, files);
    expect([status, read("out.ll")]).toEqual([0, expect.stringMatching(/RUN: \S+ -o %t.out.ll < %s\n.*define/s)]);
  });

  test("lets a command open its streams by name, and loses nothing that it wrote before", () => {
    const script = `grep -q define /dev/stdin || exit 0
      echo "LLVM ERROR: the cause" >/dev/stderr; echo later >/dev/stderr; echo text >/dev/stdout; kill -KILL $$`;
    expect(withTool(script, `${REDUCE} -- TOOL`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("the cause"),
    });
  });

  test.each([
    [1, "-- TOOL {}", "kill -KILL $$", "exit 0"],
    [3, "-- TOOL {}", "kill -KILL $$", "exit 0"],
    [3, "--test TOOL", "exit 0", "exit 1"],
  ])("gives no result for a failure that comes only %i times, with %s", (count, how, fail, pass) => {
    const script = `grep -q define "$1" || ${pass}; echo >>seen; [ $(wc -l <seen) -gt ${count} ] || ${fail}; ${pass}`;
    const { status, stderr, read } = withTool(script, `${REDUCE} ${how}`, { "out.ll": "mine" });
    expect([status, stderr, read("out.ll")]).toEqual([2, expect.stringContaining("did not come back"), "mine"]);
  });

  test.each([
    ["a shell script", `#!/bin/sh\nopt <<END\n${PLAIN}END\n`],
    ["a shell script", '# Crash reproducer for clang\n "clang" "-cc1" "a.c"\n'],
    ["a pass dump", readFileSync("fixtures/dumps/loop-deletion.txt")],
    ["a pass dump", `; *** IR Dump After A on f ***\n${PLAIN}; *** IR Dump After B on f ***\n${PLAIN}`],
    ["not LLVM IR", "declare -a x\necho done\n"],
    ["machine IR", `--- |\n  ${PLAIN}...\n`],
    ["a compiler's log", readFileSync("fixtures/triage/dead-counter.log")],
    ["not LLVM IR", "eggs\nmilk\n"],
  ])("refuses %s, and leaves OUT alone", (what, text) => {
    for (const how of ["", " --test TOOL", " -- TOOL"]) {
      const { status, stderr, read } = withTool("", REDUCE + how, { "in.ll": text, "out.ll": "mine" });
      expect([status, stderr, read("out.ll")]).toEqual([2, expect.stringContaining(what), "mine"]);
    }
  });

  test("leaves OUT alone if the finding is in a comment", () => {
    const { status, read } = withTool("", REDUCE, { "in.ll": `; irlint-expct: x\n${PLAIN}`, "out.ll": "mine" });
    expect([status, read("out.ll")]).toEqual([2, "mine"]);
  });

  test("takes a module with a repeated label", () => {
    const text = "define void @f() {\nentry:\n  br label %a\na:\n  br label %a\na:\n  br label %a\n}\n";
    expect(withTool("", REDUCE, { "in.ll": text })).toMatchObject({ status: 0, stderr: "" });
  });

  test.each(["--test TOOL", "-- TOOL {}"])("says that a run past the timeout may only be slow, with %s", (how) => {
    const { stdout, stderr } = withTool(
      'if grep -q define "$1"; then sleep 100; fi',
      `${REDUCE} --timeout 0.3 ${how}`,
      {
        "in.ll": PLAIN,
      },
    );
    expect(stdout + stderr).toContain("may be slow and not hung");
  });

  test("does not take a compiler's full disk for its crash", () => {
    const script = 'echo "LLVM ERROR: IO failure on output stream: No space left on device" >&2; kill -KILL $$';
    expect(withTool(script, `${REDUCE} -- TOOL`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no room"),
    });
  });
});

test.each([
  ["stress in.ll", "echo >in.ll"],
  ["reduce in.ll -o out.ll", "rm in.ll; kill -KILL $$"],
  ["reduce in.ll -o out.ll", "echo >out.ll"],
])("%s puts back what a script spoils by %s", (line, script) => {
  const { status, stderr, read } = withTool(script, `${line} -- TOOL`, { "out.ll": "mine" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("has put that back")]);
  expect([read("in.ll"), read("out.ll")]).toEqual([readFileSync(SPIN, "utf8"), "mine"]);
});

describe("with no room for a file", () => {
  /** The limit is in blocks of 512 bytes. */
  const cramped = (blocks, cwd, ...args) =>
    spawnSync("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, BIN, ...args], {
      cwd,
      encoding: "utf8",
    });

  test("reduce names the temporary folder, and not the compiler", () => {
    const { status, stderr } = cramped(0, tree({ "in.ll": PLAIN }), "reduce", "in.ll", "-o", "out.ll", "--", "cat");
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write to the temporary folder")]);
  });

  test("stress leaves no half of a reproducer", () => {
    const cwd = tree({ "in.ll": PLAIN });
    const script = `if grep -q define; then kill -KILL $$; fi #${"-".repeat(2000)}`;
    expect(cramped(2, cwd, "stress", "in.ll", "--out", "out", "--", "sh", "-c", script).status).toBe(2);
    expect(readdirSync(join(cwd, "out"))).toEqual([]);
  });
});
