import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { BIN, irlint, scratchFolder } from "./cli-helper";
import { compiler } from "./compiler-helper";
import { replay, stress } from "./stress-helper";

const SPIN = "fixtures/stress/spin.ll";
const CHECKSUM = "fixtures/stress/checksum.ll";

const CRASH_ON_USER = "crash if /freeze i16 %masked/";

describe("findings", () => {
  test("a sound command passes, shows progress and writes nothing", () => {
    const { status, findings, summary, stderr, out } = stress(["--runs", "12", CHECKSUM], compiler());
    expect({ status, findings, tried: summary.tried }).toEqual({ status: 0, findings: [], tried: 12 });
    expect(stderr).toContain(`[1/1] ${CHECKSUM}: 12 tried, 0 found`);
    expect(existsSync(out)).toBe(false);
  });

  test.each([[[]], [["{}"]]])("a crash is shrunk to the edits that it needs, given %j", (args) => {
    const command = compiler("crash if /freeze i32 %low/ && /freeze i32 %item/");
    const { status, findings } = stress(["--runs", "6", CHECKSUM], [...command, ...args]);
    expect(status).toBe(1);
    expect(findings).toMatchObject([{ kind: "crash", variation: "unreachable-user", file: CHECKSUM }]);
    expect(readFileSync(findings[0].reproducer, "utf8").match(/freeze/g)).toHaveLength(2);
    expect(replay(findings[0].reproducer).status).not.toBe(0);
  });

  test.each([
    ["no end", "hang"],
    ["endless output", "flood"],
  ])("a hang: %s", (detail, action) => {
    const timeout = detail === "no end" ? "0.5" : "100";
    const { findings } = stress(["--runs", "1", "--timeout", timeout, SPIN], compiler(`${action} if /freeze/`));
    expect(findings).toMatchObject([{ kind: "hang", detail: expect.stringContaining(detail) }]);
  });

  test("broken output", () => {
    const { findings } = stress([SPIN], compiler("s/freeze i16 %masked/freeze i16 <badref>/"));
    expect(findings).toMatchObject([{ kind: "broken-output", detail: expect.stringContaining("[dangling-use]") }]);
    expect(replay(findings[0].reproducer)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("dangling-use"),
    });
  });

  test.each([[[]], [["{}"]]])("output that depends on use order, given %j", (args) => {
    const command = compiler("s/add i32 %index, 1/sub i32 %index, -1/ if /uselistorder i32 %low/");
    const { findings } = stress(["--variations", "use-order", CHECKSUM], [...command, ...args]);
    expect(findings).toMatchObject([{ kind: "order-dependent", edits: ["reverse the uses of @main:%low"] }]);
    expect(replay(findings[0].reproducer)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("sub i32 %index, -1"),
    });
  });

  test("a finding is reduced", () => {
    const [{ reproducer }] = stress(["--runs", "6", CHECKSUM], compiler("crash if /freeze i32/")).findings;
    expect(readFileSync(reproducer, "utf8").match(/^ {2}%.*/gm)).toEqual([expect.stringContaining("freeze i32 0")]);
  });

  test("output that varies on one text", () => {
    const command = compiler("$_ .= '@run = global i32 ' . count if /masked/");
    const { findings } = stress([SPIN], command);
    expect(findings).toMatchObject([{ kind: "nondeterministic", variation: "unchanged" }]);
    expect(replay(findings[0].reproducer)).toMatchObject({ status: 1, stdout: expect.stringContaining("@run") });
  });

  test("a hang on a small unchanged input", () => {
    const { findings } = stress(["--timeout", "0.5", "--time", "0.4", SPIN], compiler("hang if /masked/"));
    expect(findings).toMatchObject([{ kind: "hang", variation: "unchanged" }]);
  });

  test("--jobs finds the same", () => {
    const { findings, summary } = stress(["--jobs", "2", "--runs", "3", CHECKSUM, SPIN], compiler(CRASH_ON_USER));
    expect([findings.map(({ file }) => file), summary.files]).toEqual([[SPIN], 2]);
  });

  test("--time counts the files that it did not reach", () => {
    const { summary } = stress(["--time", "0.000001", CHECKSUM, SPIN], compiler());
    expect(summary).toMatchObject({ files: 0, unreached: 2 });
  });

  test("a crash on the unchanged input is not blamed on a variation", () => {
    expect(stress([SPIN], compiler("crash if /masked/")).findings).toMatchObject([
      { kind: "crash", variation: "unchanged" },
    ]);
  });

  test("equal crashes are one finding, and different ones are not", () => {
    const fail = (cause) => `crash("Assertion '${cause}' failed.")`;
    const command = compiler(`${fail("A")} if /unreached/; ${fail("B")} if /dead[.]count/`);
    const { findings } = stress(
      ["--variations", "unreachable-user,dead-phi-cycle", "--runs", "10", CHECKSUM, SPIN],
      command,
    );
    expect(findings.map(({ detail, file, alsoIn }) => [detail, file, alsoIn]).sort()).toEqual([
      ["Assertion 'A' failed.", CHECKSUM, [SPIN]],
      ["Assertion 'B' failed.", CHECKSUM, [SPIN]],
    ]);
  });

  test("the text report names the edit and the reproducer", () => {
    const out = scratchFolder();
    expect(irlint(["stress", "--runs", "2", "--out", out, SPIN, "--", ...compiler(CRASH_ON_USER)]).stdout).toBe(
      `${SPIN}: crash: SIGKILL
  variation:  unreachable-user (use @spin:%masked in an unreachable block)
  reproducer: ${out}/spin.crash.unreachable-user.ll

1 finding in 2 variations of 1 file
`,
    );
  });
});

describe("what is no finding", () => {
  test.each([
    ["cannot start no-such-compiler: no such program", () => ["no-such-compiler"]],
    ["permission denied", () => [SPIN]],
    ["refuses the unchanged input: error: no", () => compiler("refuse 'error: no'")],
    ["is too large", () => compiler("flood if /masked/")],
    ["refuses every variation", () => compiler("refuse if /dead|either|uselistorder|twice|taken/")],
    ["not repeatable", () => compiler("crash if count() % 2 == 0")],
    ["not repeatable", () => compiler("crash if count() % 2 == 1")],
    ["not repeatable", () => compiler("crash if count() > 3")],
  ])("nothing could be tried: %s", (reason, command) => {
    const { status, findings = [], stderr } = stress([SPIN], command());
    expect({ status, findings }).toEqual({ status: 2, findings: [] });
    expect(stderr).toContain(reason);
  });

  test("a command that is too slow for the unchanged input", () => {
    const { status, skipped } = stress(["--timeout", "0.2", SPIN], compiler("hang"));
    expect({ status, skipped }).toMatchObject({
      status: 2,
      skipped: [{ reason: expect.stringContaining("--timeout") }],
    });
  });

  test("a refused variation, a failure that does not repeat, and an input with an error", () => {
    const command = compiler("crash if count() == 4; refuse if /either/");
    const { status, summary, skipped } = stress(
      ["--variations", "unreachable-user,repeated-edge", "-", SPIN],
      command,
      { input: "@a = global ptr @b" },
    );
    expect(status).toBe(0);
    expect(summary).toMatchObject({ files: 1, refused: 3, unrepeatable: 1 });
    expect(skipped).toMatchObject([{ file: "<stdin>", reason: expect.stringContaining("error on line 1") }]);
  });

  test.each([
    ["not repeatable", "$_ .= '@run = global i32 ' . count"],
    ["needs -S", "$_ = pack('H*', '4243c0de') . $_"],
  ])("output that cannot be compared: %s", (warning, body) => {
    expect(stress([SPIN], compiler(body))).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
  });

  test.each([
    [[SPIN], "needs files and a command"],
    [["--", "cat"], "needs files and a command"],
    [[SPIN, "--"], "needs files and a command"],
    [[SPIN, "missing.ll", "--", "cat"], "cannot read missing.ll"],
    [["--timeout", "0", SPIN, "--", "cat"], "above 0"],
    [["--runs", "0", SPIN, "--", "cat"], "whole number"],
    [["--out", `${SPIN}/out`, SPIN, "--", "cat"], "cannot write to"],
  ])("wrong usage: %j", (args, message) => {
    expect(irlint(["stress", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("safety", () => {
  test("arguments reach the command unchanged, directly and through the RUN line", () => {
    const log = join(scratchFolder(), "arguments");
    const args = ["a b", "it's", "$(echo x)`echo y`;*", "%s%t", "", "--", "one\n; RUN: echo two\r'%s\\", "é\u2028"];
    const command = compiler(`open LOG, ">", '${log}'; syswrite LOG, join "\\0", @ARGV; ${CRASH_ON_USER}`);
    const [{ reproducer }] = stress(["--runs", "1", SPIN], [...command, ...args]).findings;
    expect(readFileSync(log, "utf8").split("\0")).toEqual(args);
    writeFileSync(log, "");
    replay(reproducer);
    expect(readFileSync(log, "utf8").split("\0")).toEqual(args);
    expect(readFileSync(reproducer, "utf8").split(/[\r\n]/)[1]).toBe("; END.");
    expect(irlint([reproducer]).status).toBe(0);
  });

  test("the input's own RUN line and file name start nothing, in stress or in the reproducer", () => {
    const folder = scratchFolder();
    const file = join(folder, "a\nRUN: b.ll");
    writeFileSync(file, `; RUN: touch ${folder}/ran\n${readFileSync(SPIN)}`);
    const [{ reproducer }] = stress(["--runs", "1", file], compiler(CRASH_ON_USER)).findings;
    replay(reproducer);
    expect(readdirSync(folder)).toHaveLength(1);
    expect(readFileSync(reproducer, "utf8")).not.toContain("touch");
    expect(irlint([reproducer]).status).toBe(0);
  });

  test("a reproducer replaces no file and follows no link", () => {
    const out = scratchFolder();
    const stem = join(out, "spin.crash.unreachable-user");
    writeFileSync(`${stem}.ll`, "mine");
    symlinkSync(join(out, "target"), `${stem}.2.ll`);
    const { findings } = stress(["--runs", "1", "--out", out, SPIN], compiler(CRASH_ON_USER));
    expect(findings[0].reproducer).toBe(`${stem}.3.ll`);
    expect(readFileSync(`${stem}.ll`, "utf8")).toBe("mine");
    expect(existsSync(join(out, "target"))).toBe(false);
  });

  /** A command that leaves a temporary file and a child at each run, and then does `body`. */
  function untidy(body) {
    const folder = scratchFolder();
    const [TMPDIR, log] = [join(folder, "tmp"), join(folder, "pids")];
    mkdirSync(TMPDIR);
    const command = compiler(`open LITTER, ">", "$ENV{TMPDIR}/litter";
      my $child = fork || exec "sleep", "100";
      open LOG, ">>", '${log}';
      syswrite LOG, "$$ $child ";
      ${body}`);
    const pids = () => readFileSync(log, "utf8").trim().split(" ").map(Number);
    const expectNothingLeft = async () => {
      expect(readdirSync(TMPDIR)).toEqual([]);
      await vi.waitFor(() => expect(stillRunning(pids())).toEqual([]), 30_000);
    };
    // Node keeps its compile cache in that folder, and that is meant to stay.
    const env = { ...process.env, TMPDIR, NODE_DISABLE_COMPILE_CACHE: "1" };
    return { command: [...command, "{}"], env, folder, expectNothingLeft };
  }

  test("no process or temporary file outlives a run", async () => {
    const { command, env, expectNothingLeft } = untidy("");
    expect(stress(["--runs", "2", SPIN], command, { env }).status).toBe(0);
    await expectNothingLeft();
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("nor %s, which still reports what was found", async (signal) => {
    const { command, env, folder, expectNothingLeft } = untidy(
      `${CRASH_ON_USER}; if (/either/) { kill "${signal}", getppid; hang }`,
    );
    const child = spawn(process.execPath, [BIN, "stress", "--out", folder, SPIN, "--", ...command], { env });
    const printed = child.stdout.toArray();
    expect(await once(child, "close")).toEqual([null, signal]);
    expect((await printed).join("")).toContain("1 finding");
    await expectNothingLeft();
  });
});

/** A container may have no process that reaps orphans, so a zombie counts as ended. */
function stillRunning(pids) {
  const { stdout } = spawnSync("ps", ["-o", "stat=,pid=", "-p", pids.join()], { encoding: "utf8" });
  return stdout.split("\n").filter((line) => /^\s*[^Z\s]/.test(line));
}
