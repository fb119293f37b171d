import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { StatusLine } from "../src/system/status-line";
import { BIN, irlint, tree } from "./cli-helper";
import { HAZARD } from "./report-helper";

const BROKEN = "define i32 @f() {\n  ret i32 %x\n}\n";
const CLEAN = "define void @g() {\n  ret void\n}\n";

const brokenTree = (paths) => tree(Object.fromEntries(paths.map((path) => [path, BROKEN])));

function check(args, options) {
  const { status, stdout, stderr } = irlint([...args, "--format", "json"], options);
  const { diagnostics, summary, unchecked } = JSON.parse(stdout);
  return { status, stderr, summary, unchecked, files: diagnostics.map(({ file }) => file) };
}

test("the fixtures are a passing regression suite", () => {
  const { status, files, summary } = check([
    "fixtures/rules",
    "fixtures/likely-bugs",
    "fixtures/probes",
    "fixtures/valid",
    "fixtures/scenarios",
  ]);
  expect({ status, files }).toEqual({ status: 0, files: [] });
  expect(summary.files).toBeGreaterThan(20);
});

describe("choosing files", () => {
  const paths = ["b.ll", "d [1]/a.ll", "d [1]/notes.txt", "e/deep/c.ll", "e/x.gen.ll", "[a].ll", "a.ll"];

  test("folders, globs and files are sorted, checked once and spelled as given", () => {
    const cwd = brokenTree(paths);
    expect(check(["e/**/c.ll", "d [1]/", "./b.ll", "./b*.ll", "[a].ll"], { cwd }).files).toEqual([
      "./b.ll",
      "[a].ll",
      "d [1]/a.ll",
      "e/deep/c.ll",
    ]);
    expect(check([`${cwd}/e/*.ll`, `${cwd}/e/deep`]).files).toEqual([`${cwd}/e/deep/c.ll`, `${cwd}/e/x.gen.ll`]);
  });

  test("--ignore takes names at any depth, paths and folders, also for files named outright", () => {
    const cwd = brokenTree(paths);
    const ignoring = (...globs) => globs.flatMap((glob) => ["--ignore", glob]);
    expect(check(["e", "b.ll", "a.ll", ...ignoring("*.gen.ll", "deep/", "./b.ll")], { cwd }).files).toEqual(["a.ll"]);
    expect(check([`${cwd}/e`, ...ignoring("**/deep/**")]).files).toEqual([`${cwd}/e/x.gen.ll`]);
    expect(check(["e", ...ignoring(`${cwd}/e/*.ll`)], { cwd }).files).toEqual(["e/deep/c.ll", "e/x.gen.ll"]);
  });

  test.each(["t", "t/**/*.ll"])("a broken link in %s fails the run, unless it is ignored", (argument) => {
    const cwd = tree({ "t/a.ll": CLEAN });
    symlinkSync("nowhere", join(cwd, "t/gone.ll"));
    symlinkSync("self.ll", join(cwd, "t/self.ll"));
    symlinkSync("nowhere", join(cwd, "t/notes.txt"));
    const { status, stderr, unchecked } = check([argument], { cwd });
    expect([status, unchecked.map(({ file }) => file)]).toEqual([2, ["t/gone.ll", "t/self.ll"]]);
    expect(stderr).toContain("cannot read t/gone.ll: no such file");
    expect(check([argument, "--ignore", "gone.ll", "--ignore", "self.ll"], { cwd }).status).toBe(0);
  });

  test("a file that links also lead to is checked once, under its own name", () => {
    const cwd = brokenTree(["t/m/a.ll", "outside/b.ll"]);
    const links = { "t/alias": "m", "t/m/up": "..", "t/z.ll": "m/a.ll", "t/more": "../outside" };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, join(cwd, link));
    expect(check(["t"], { cwd }).files).toEqual(["t/m/a.ll", "t/more/b.ll"]);
  });

  test("shards split the files between them, and an empty one passes", () => {
    const cwd = brokenTree(["a.ll", "b.ll", "c.ll"]);
    expect(check([".", "--shard", "1/2"], { cwd }).files).toEqual(["./a.ll", "./c.ll"]);
    expect(check([".", "--shard", "2/2"], { cwd }).files).toEqual(["./b.ll"]);
    expect(check([".", "--shard", "4/4"], { cwd })).toMatchObject({ status: 0, summary: { files: 0 } });
  });

  test("standard input takes the name it is given", () => {
    expect(check(["-"], { input: BROKEN }).files).toEqual(["<stdin>"]);
    expect(check(["-", "--stdin-filename", "out.ll"], { input: BROKEN }).files).toEqual(["out.ll"]);
  });
});

test.each([
  [[], "Usage: irlint"],
  [["*.bc"], "no file matches *.bc"],
  [["a.ll", "docs"], "the folder docs has no .ll file"],
  [["gone.ll"], "cannot read gone.ll: no such file"],
  [["a.ll", "--ignore", "*.ll"], "leaves no file"],
  [["rnu", "a.ll", "-e", "erase @g"], "did you mean 'run'?"],
  [["check", "a.ll"], "write 'irlint FILE...'"],
  [["a.ll", "--rule", "dominanse=off"], "did you mean 'dominance'?"],
  [["a.ll", "--rule", "dominance=warn"], "off, warning or error"],
  [["a.ll", "--rule", "dominance"], "NAME=off"],
  [["a.ll", "--max-warnings", "few"], "whole number"],
  [["a.ll", "--jobs", "0"], "from 1 to"],
  [["a.ll", "--shard", "3/2"], "I from 1 to N"],
  [["--format", "json", "uses", "a.ll"], "--format comes before 'uses'"],
  [["uses", "docs"], "cannot read docs: it is a folder"],
  [["run", "a.ll", "steps.irs"], "--script FILE"],
  [["stress", "a.ll", "opt", "-S"], "-- COMMAND"],
  [["a.ll", "--quite"], "--quiet"],
])("irlint %j is a usage error", (args, words) => {
  const { status, stdout, stderr } = irlint(args, { cwd: tree({ "a.ll": CLEAN, "docs/a.txt": "" }) });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([[["gone\n::error::\x1b[2J.ll"]], [["--\x1b[2J"]], [["triage", "--format", "\x1b[2J"]]])(
  "the arguments %j stay text in a message",
  (args) => {
    const { stderr } = irlint(args);
    expect(stderr).toContain(String.raw`\1B[2J`);
    expect(stderr.trimEnd()).not.toMatch(/\p{Cc}/u);
  },
);

test("warnings pass, up to --max-warnings; --quiet hides those that pass", () => {
  const run = (...args) => {
    const { status, files } = check(["-", ...args], { input: HAZARD });
    return [status, files.length];
  };
  expect(run()).toEqual([0, 1]);
  expect(run("--max-warnings", "0")).toEqual([1, 1]);
  expect(run("--max-warnings", "1", "--quiet")).toEqual([0, 0]);
  expect(run("--max-warnings", "0", "--quiet")).toEqual([1, 1]);
  expect(run("--rule", "dead-global-load=error", "--rule", "syntax=off", "--quiet")).toEqual([1, 1]);
});

test("--quiet counts the warnings that it hides", () => {
  const quiet = (format) => irlint(["-", "--quiet", "--format", format], { input: HAZARD }).stdout;
  for (const format of ["text", "github"])
    expect(quiet(format)).toBe("1 warning in 1 file; --quiet hides the warning\n");
  expect(JSON.parse(quiet("json")).summary.warnings).toBe(1);
  expect(quiet("junit")).not.toContain("no findings");
});

test.each([["-"], ["print", "-"], ["run", "-", "-e", "erase @g"]])("irlint %s fails on empty input", (...args) => {
  const { status, stdout, stderr } = irlint(args, { input: "" });
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining("empty-input")]);
});

test.each(["1", "3"])("with --jobs %s, bad files stop no others and the order is kept", (jobs) => {
  const names = Array.from({ length: 30 }, (_, n) => `f${n + 10}.ll`);
  const cwd = brokenTree([...names, "f20.huge.ll"]);
  writeFileSync(join(cwd, "f15.deep.ll"), `@g = external global ${"[1 x ".repeat(2000)}i8${"]".repeat(2000)}`);
  truncateSync(join(cwd, "f20.huge.ll"), 2 ** 30 + 1);
  const args = ["*.ll", "absent.ll", "-", "--jobs", jobs, "--rule", "undefined-value=warning"];
  const { status, stderr, files, summary } = check(args, { cwd, input: BROKEN });
  expect(files).toEqual(["<stdin>", ...names]);
  expect({ status, summary }).toMatchObject({ status: 2, summary: { files: 31, errors: 0 } });
  expect(stderr.trim().split("\n")).toEqual(
    ["absent.ll", "f15.deep.ll", "f20.huge.ll"].map((name) => expect.stringContaining(name)),
  );
});

test.each([
  ["is refused for its memory", "", /b\.ll needs more than the 32 MiB/],
  ["ends its worker", "--require ./unguarded.cjs", /b\.ll.*out of memory/],
])("a file that %s costs no other file", (_, preload, message) => {
  const chain = Array.from({ length: 400_000 }, (_, n) => `  %v${n + 1} = add i32 %v${n}, 1\n`).join("");
  const cwd = tree({ "a.ll": BROKEN, "b.ll": `define void @f(i32 %v0) {\n${chain}  ret void\n}`, "c.ll": BROKEN });
  writeFileSync(join(cwd, "unguarded.cjs"), 'require("v8").getHeapSpaceStatistics = () => [];');
  const env = { ...process.env, NODE_OPTIONS: `--max-old-space-size=32 ${preload}` };
  const { status, stderr, files } = check(["*.ll", "--jobs", "2"], { cwd, env });
  expect({ status, files }).toEqual({ status: 2, files: ["a.ll", "c.ll"] });
  expect(stderr).toMatch(message);
});

const many = (body) => Array.from({ length: 5000 }, (_, n) => body.replace(/@[fg]/, `@f${n}`)).join("");

test.each([
  [["broken.ll", "--format", "json"], 1],
  [["print", "clean.ll"], 0],
  [["uses", "clean.ll"], 0],
  [["run", "clean.ll", "-e", "erase @f0:%0#0", "--emit", "-"], 1],
  [["--help"], 0],
])("a closed pipe ends irlint %j quietly, with exit code %i", async (args, code) => {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd: tree({ "broken.ll": many(BROKEN), "clean.ll": many(CLEAN) }),
  });
  child.stdout.destroy();
  const [[status], stderr] = await Promise.all([once(child, "close"), child.stderr.toArray()]);
  expect(status).toBe(code);
  expect(stderr.join("")).not.toMatch(/pipe|irlint:/i);
});

test("progress shows only on a terminal, only in a long run, and is cleared", () => {
  vi.useFakeTimers();
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const written = (isTTY, milliseconds) => {
    const pieces = [];
    const progress = new StatusLine({ isTTY, write: (piece) => pieces.push(piece) });
    progress.tick("checked 2 of 9 files");
    vi.advanceTimersByTime(milliseconds);
    progress.tick("checked 5 of 9 files");
    progress.clear();
    return pieces;
  };
  expect(written(true, 5000)).toEqual(["\r\x1b[Kchecked 5 of 9 files", "\r\x1b[K"]);
  expect(written(true, 50)).toEqual([]);
  expect(written(false, 5000)).toEqual([]);
});
