import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Schedule } from "../src/stress/schedule";
import { BIN, irlint, scratchFolder } from "./cli-helper";
import { compiler } from "./compiler-helper";
import { stress } from "./stress-helper";

const SPIN = "fixtures/stress/spin.ll";
const CHECKSUM = "fixtures/stress/checksum.ll";
const USERS = ["--variations", "unreachable-user", "--runs", "3"];
const failing = (cause, when) => `crash("Assertion '${cause}' failed.") if ${when}`;
const stored = (out) => JSON.parse(readFileSync(join(out, "findings.json"), "utf8"));

describe("findings.json", () => {
  test("is the report, and the next run writes and reduces nothing that it has", () => {
    const command = compiler(`count; ${failing("A", "/freeze/")}`);
    const runs = () => readFileSync(`${command[1]}.runs`).length;
    const first = stress([...USERS, SPIN], command);
    const { out } = first;
    expect(stored(out)).toEqual(JSON.parse(first.stdout));
    expect([first.version, first.stderr]).toEqual([1, expect.stringContaining("found: crash: Assertion 'A' failed.")]);
    const spent = runs();
    const second = stress([...USERS, "--out", out, CHECKSUM], command);
    expect(second).toMatchObject({ status: 1, findings: [{ isKnown: true, isSeen: true, alsoIn: [CHECKSUM] }] });
    expect(readdirSync(out)).toHaveLength(2);
    expect(runs() - spent).toBeLessThanOrEqual(6);
  });

  test("keeps a finding that is not met again, which then does not fail the run", () => {
    const command = compiler(failing("A", "/freeze/ && !/table/"));
    const { out } = stress([...USERS, SPIN], command);
    const { status, stdout } = irlint(["stress", ...USERS, "--out", out, CHECKSUM, "--", ...command]);
    expect([status, stdout]).toEqual([0, "0 new findings in 3 variations of 1 file; 0 of 1 known finding met again\n"]);
    expect(stored(out).findings).toMatchObject([{ isKnown: true, isSeen: false }]);
  });

  test("has a finding at once, so that a kill loses nothing", () => {
    const command = compiler(
      `kill "KILL", getppid if /either/ && !/unreached/; ${failing("A", "/freeze i16 %masked/")}`,
    );
    const folder = scratchFolder();
    const { signal, out } = stress(["--variations", "unreachable-user,repeated-edge", SPIN], command, {
      env: { ...process.env, TMPDIR: folder },
    });
    expect([signal, stored(out).findings.length]).toEqual(["SIGKILL", 1]);
  });

  test("forgets a finding whose reproducer was removed, and hides none of another program's", () => {
    const body = failing("A", "/freeze/");
    const command = compiler(body);
    const { out, findings } = stress([...USERS, SPIN], command);
    rmSync(findings[0].reproducer);
    expect(stress([...USERS, "--out", out, SPIN], command).findings).toMatchObject([{ isKnown: false }]);
    expect(stress([...USERS, "--out", out, SPIN], compiler(body)).findings).toMatchObject([
      { isKnown: false },
      { isKnown: true },
    ]);
  });

  test("does not take a slow run for a known hang", () => {
    const command = compiler("if (/freeze i16 %masked/) { $ENV{SLOW} ? select undef, undef, undef, 1.3 : flood }");
    const single = ["--variations", "unreachable-user", "--runs", "1", SPIN];
    const { out } = stress(single, command);
    const again = stress(["--timeout", "100", "--out", out, ...single], command, {
      env: { ...process.env, SLOW: "1" },
    });
    expect(again).toMatchObject({ status: 0, findings: [{ kind: "hang", isSeen: false }] });
  });

  test("keeps the finding of each of two runs at once", async () => {
    const [out, command] = [scratchFolder(), compiler(failing("A", "/freeze/"))];
    const start = () =>
      once(
        spawn(process.execPath, [BIN, "stress", ...USERS, "--out", out, SPIN, "--", ...command], { stdio: "ignore" }),
        "close",
      );
    await Promise.all([start(), start()]);
    const { findings } = stored(out);
    expect(findings).not.toHaveLength(0);
    expect(findings.filter(({ reproducer }) => !existsSync(reproducer))).toEqual([]);
  });

  test("of version 1 opens, wherever its folder is", () => {
    const out = join(scratchFolder(), "moved");
    cpSync("fixtures/stress-report/version-1", out, { recursive: true });
    const { findings } = stress([...USERS, "--out", out, SPIN], compiler());
    const [written] = stored("fixtures/stress-report/version-1").findings;
    const reproducer = join(out, "spin.crash.unreachable-user.ll");
    expect(findings).toEqual([{ ...written, reproducer, isKnown: true, isSeen: false }]);
  });

  test.each([
    ["not a report", "my own notes"],
    ["not a report", '{"version":1,"findings":[{"kind":"crash"}]}'],
    ["a later release", '{"version":2,"findings":[]}'],
  ])("that is %s is left alone", (words, text) => {
    const out = scratchFolder();
    writeFileSync(join(out, "findings.json"), text);
    expect(stress(["--out", out, SPIN], compiler("crash if /freeze/"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
    expect(readFileSync(join(out, "findings.json"), "utf8")).toBe(text);
  });
});

describe("choosing and ranking", () => {
  const command = () => compiler("s/add i32 %index, 1/sub i32 %index, -1/ if /uselistorder/; crash if /freeze i32/");
  const both = ["--variations", "use-order,unreachable-user", "--runs", "4", CHECKSUM];

  test("the worst comes first, and --kinds leaves out the others", () => {
    expect(stress(both, command()).findings.map(({ kind }) => kind)).toEqual(["crash", "order-dependent"]);
    expect(stress(["--kinds", "order-dependent", ...both], command()).findings).toMatchObject([
      { kind: "order-dependent" },
    ]);
  });

  test.each(["--kinds", "--variations"])("%s refuses a name that it does not know", (option) => {
    expect(stress([option, "none", SPIN], ["cat"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not "none"'),
    });
  });

  test("two failures that prove to be in one place are one finding", () => {
    // The frames have names only in the last run of a reduction.
    const frames = '($ENV{LLVM_DISABLE_SYMBOLIZATION} ? "" : " #0 0x1 fold()\\n #1 0x2 visit()\\n")';
    const stack = (pass) => `crash("Stack dump:\\n1.\\tRunning pass '${pass}' on function 'f'\\n" . ${frames})`;
    const body = `${stack("one")} if /freeze i16/; ${stack("other")} if /freeze i32/`;
    const { findings, out } = stress([...USERS, SPIN, CHECKSUM], compiler(body));
    expect(findings).toMatchObject([{ file: CHECKSUM, alsoIn: [SPIN] }]);
    expect(readdirSync(out)).toHaveLength(2);
  });

  test.each([
    ["llc", 0],
    ["my-opt", 1],
  ])("a fatal error of %s for what it lacks gives %i findings", (name, count) => {
    const [, script] = compiler("refuse 'LLVM ERROR: unsupported invoke' if /invoke/");
    const program = join(scratchFolder(), name);
    writeFileSync(program, `#!/bin/sh\nexec perl ${script}\n`, { mode: 0o755 });
    expect(stress(["--variations", "invoke,use-order", "--runs", "4", CHECKSUM], [program]).findings).toHaveLength(
      count,
    );
  });

  test("a function that the command changes is varied first", () => {
    const fn = (name, opcode) => `define i8 @${name}(i8 %x) {\n  %y = ${opcode} i8 %x, 1\n  ret i8 %y\n}\n`;
    const input = Array.from({ length: 200 }, (_, at) => fn(`f${at}`, at === 77 ? "sub" : "add")).join("");
    const body = "crash if /sub[^}]*unreached/; s/= sub/= xor/";
    expect(stress(["--variations", "unreachable-user", "--runs", "1", "-"], compiler(body), { input }).status).toBe(1);
  });

  test("time goes to the topics with no finding", () => {
    const schedule = new Schedule((topic) => Number(topic === "found"));
    for (const topic of ["found", "open"]) schedule.add(`${topic}.ll`, topic);
    const turns = Array.from({ length: 60 }, () => {
      const slot = schedule.take();
      schedule.giveBack(slot, 1, false);
      return slot.path;
    });
    expect(turns.filter((path) => path === "open.ll")).toHaveLength(50);
  });
});
