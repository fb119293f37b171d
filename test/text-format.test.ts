import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { format } from "../src/report/formats/text";
import { irlint, scratchFolder } from "./cli-helper";
import { BROKEN, findings, HAZARD, RAW_CONTROL, render } from "./report-helper";

const [warning] = findings(HAZARD);
const [error] = findings(BROKEN);

/** The source row and the caret row of a finding on a line with the given parts. */
function rowsOf(before, marked, after = "") {
  const lines = render(format, [{ ...error, label: "", related: [], excerpt: { before, marked, after } }]).split("\n");
  return lines.slice(3, 5).map((line) => line.slice("2 | ".length));
}

/** The commands that a report offers, as they would be pasted. */
function commandsIn(report) {
  return [...report.matchAll(/^ +(node (?:.*\\\n)*.*)/gm)].map(([, command]) => command);
}

test("a warning shows its places, its reason and its commands", () => {
  const diagnostic = { ...warning, rule: "own-rule", probe: "own-probe", message: "the message", help: "the way out" };
  const labelled = diagnostic.related.map((place) => ({ ...place, label: `line ${place.line}` }));
  expect(render(format, [{ ...diagnostic, label: "the use", related: labelled }])).toMatchInlineSnapshot(`
    "warning[own-probe]: the message
     --> a.ll:8:11
      |
    1 | @flag = internal global i32 2
      | ----- line 1
    ...
    7 |   %now = load i32, ptr @flag
      |   -------------------------- line 7
    8 |   ret i32 %now
      |           ^^^^ the use
      |
      = note: in @f
      = note: this IR is valid; a pass that made these edits would break the own-rule rule
      = help: the way out
      = help: see it break at step 1 (erase @f:%now):
          irlint run a.ll -e 'erase @f:%now' -e 'erase @flag'
      = help: do the same job safely:
          irlint run a.ll -e 'rauw @f:%now with poison' -e 'erase @f:%now' -e 'erase @flag'

    1 warning in 1 file
    "
  `);
  expect(render(format, [warning])).toContain("= why: Constant propagation");
});

describe("carets", () => {
  test.each([
    ["tabs", "\tret\ti32 ", 4 + 3 + 4 + 4],
    ["no-break spaces", "\u00a0\u00a0ret\u00a0", 6],
    ["accents", '"é" ', 4],
    ["combining marks", '"e\u0301\u0302" ', 4],
    ["wide characters", '"日本語" ', 9],
    ["emoji", '"🙂" ', 5],
    ["an escaped control character", '"\x1b" ', 6],
  ])("stay under the operand after %s", (_, before, cells) => {
    expect(rowsOf(before, "%x")[1]).toBe(`${" ".repeat(cells)}^^`);
  });

  test("cover a wide name, and mark an empty place", () => {
    expect(rowsOf("", '%"日本"')[1]).toBe("^".repeat(7));
    expect(rowsOf("ret", "")[1]).toBe("   ^");
  });

  test("follow a long line that is cut to fit", () => {
    const [source, carets] = rowsOf("a".repeat(150), "%x", "b".repeat(150));
    expect(source).toMatch(/^…a+%xb+…$/);
    expect(source).toHaveLength(120);
    expect(carets.indexOf("^^")).toBe(source.indexOf("%x"));
  });
});

test("a flood is capped, and errors are shown before warnings", () => {
  const text = render(format, [...Array(200).fill(warning), error]);
  expect(text.match(/^warning\[/gm)).toHaveLength(49);
  expect(text).toContain("error[undefined-value]");
  expect(text).toContain("151 warnings not shown");
  expect(text).toMatch(/\n1 error and 200 warnings in 1 file\n$/);
});

test("a long list of places keeps the last, which is the edit to blame", () => {
  const related = Array.from({ length: 40 }, (_, index) => ({ ...error, line: index + 3, label: `place ${index}` }));
  const text = render(format, [{ ...error, related }]);
  expect(text).toContain("place 39");
  expect(text).toContain("28 more places not shown");
});

test.each([
  [[], Infinity, "no findings in 0 files"],
  [[warning], undefined, "1 warning in 1 file"],
  [[warning], Infinity, "1 warning in 1 file; warnings pass, and --max-warnings 0 fails on them"],
  [[warning], 0, "1 warning in 1 file; --max-warnings allows 0"],
  [[warning, error], Infinity, "1 error and 1 warning in 1 file"],
])("summary %#", (diagnostics, maxWarnings, summary) => {
  expect(render(format, diagnostics, { maxWarnings }).split("\n").at(-2)).toBe(summary);
});

describe("the offered commands", () => {
  const paste = (command, options) => spawnSync("bash", ["-c", command], { encoding: "utf8", ...options });

  test.each(["plain.ll", "it's a $(file) `x` *.ll", "-dash.ll", "new\nline\x1b\\'é.ll"])("replay in %j", (name) => {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, name),
      HAZARD.replaceAll("%now", () => `%"it's $HOME"`),
    );
    const { stdout } = irlint(["--", name], { cwd });
    expect(stdout).not.toMatch(RAW_CONTROL);
    const [witness, remedy] = commandsIn(stdout).map((command) => paste(command, { cwd }));
    expect([witness.status, remedy.status]).toEqual([1, 0]);
    expect(witness.stdout).toContain("error[dangling-use]");
  });

  test("read standard input as the check did", () => {
    const input = HAZARD.replace("ret i32 0", "call void @elsewhere()\n  ret i32 0");
    const { stdout } = irlint(["-", "--incomplete"], { input });
    expect(stdout).toContain("given the same standard input");
    expect(commandsIn(stdout).map((command) => paste(command, { input }).status)).toEqual([1, 0]);
  });

  test("take a long script from a file", () => {
    const text = render(format, [error, { ...warning, witness: Array(500).fill("erase @flag") }]);
    expect(text).toContain("--format json | jq -r '.diagnostics[1].witness[]' > witness.irs");
    expect(text).toContain("irlint run a.ll --script witness.irs");
  });
});

describe("the command line", () => {
  test("colours only when asked, unless it writes to a terminal", () => {
    const output = (args, env = {}) =>
      irlint(["-", ...args], { input: BROKEN, env: { ...process.env, ...env } }).stdout;
    expect(output([])).not.toContain("\x1b");
    expect(output(["--color", "always"], { NO_COLOR: "1" })).toContain("\x1b[31merror[undefined-value]");
  });

  test("run shows the step to blame, and a trace", () => {
    const args = ["run", "-", "-e", "erase %now", "--trace"];
    const { stdout } = irlint(args, { input: HAZARD });
    expect(stdout).toMatch(/^step 1: erase %now\n {2}erased @f:%now\n\nerror\[dangling-use\]/);
    expect(stdout).toContain("::: <steps>:1:1\n  |\n1 | erase %now\n  | ---------- step 1 does this");
    expect(JSON.parse(irlint([...args, "--format", "json"], { input: HAZARD }).stdout).trace).toEqual([
      { step: 1, edit: "erase %now", events: ["erased @f:%now"] },
    ]);
  });

  test("a slip in a script is shown in its line, with exit code 2", () => {
    const { status, stdout, stderr } = irlint(["run", "-", "-e", "erase %nwo"], { input: HAZARD });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("--> <steps>:1:7\n  |\n1 | erase %nwo\n  |       ^^^^\n");
  });

  test.each([["print"], ["uses"], ["graph", "@f", "-o", "-"]])(
    "%s shows why it cannot read a module",
    (command, ...rest) => {
      const { status, stdout, stderr } = irlint([command, "-", ...rest], { input: BROKEN });
      expect([status, stdout]).toEqual([1, ""]);
      expect(stderr).toContain("2 |   ret i32 %missing\n  |           ^^^^^^^^");
    },
  );
});
