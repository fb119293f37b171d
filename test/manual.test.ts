import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { lint, parse, simulate } from "../src";
import { KEYS } from "../src/cli/settings/read";
import { RELEASE_NAMES } from "../src/ir/dialect";
import { DOCUMENTED, RULE_DOCS } from "../src/lint/catalog";
import { PROBE_CHOICES } from "../src/lint/check-options";
import { LEVELS } from "../src/lint/severities";
import { PROBES } from "../src/probes";
import { counterpart, defaultOf, ruleSection } from "../src/report/manual";
import { nameOf } from "../src/report/sentences";
import { allSteps } from "../src/simulation/script/steps";
import { isError } from "../src/source/fault";
import { BIN, irlint, scratchFolder } from "./cli-helper";

const STEPS = allSteps();
const GENERATED = "<!-- `npm run docs` writes the rest of this page from the source. -->";

/** What a user sees with the default probes, and with the one called `name` turned fully on. */
function findingsOf({ ir, steps, keepsMeaning }, name) {
  const asWritten = lint(ir).diagnostics;
  const found = steps
    ? [...asWritten.filter(isError), ...simulate(parse(ir), steps, { keepMeaning: keepsMeaning }).diagnostics]
    : asWritten;
  const optIn = lint(ir, { allProbes: true }).diagnostics.filter(({ probe }) => probe === name);
  return [...new Set([...found, ...optIn].map(nameOf))];
}

function table(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

/** Fails when the page is stale. */
async function expectPage(path, parts) {
  const [introduction] = readFileSync(path, "utf8").split(GENERATED);
  await expect(`${introduction}${[GENERATED, ...parts].join("\n\n")}\n`).toMatchFileSnapshot(`../${path}`);
}

// Only a large module reaches a probe's limit; probes.test.ts makes one.
describe.each(DOCUMENTED.filter(({ name }) => name !== "probe-limit"))("$name", ({ name, broken, mended }) => {
  test("its broken example raises it, and nothing else", () => expect(findingsOf(broken, name)).toEqual([name]));
  test("its mended example is clean", () => expect(findingsOf(mended, name)).toEqual([]));
});

test.each(STEPS)("the example of $name uses it and runs clean", ({ name, example }) => {
  expect(example.steps.map((step) => step.split(" ")[0])).toContain(name);
  expect(findingsOf(example, name)).toEqual([]);
});

test("docs/rules.md is up to date", async () => {
  const link = (name) => `[${name}](#${name})`;
  const rules = RULE_DOCS.map(({ name, summary }) => [link(name), summary]);
  const probes = PROBES.map((probe) => [link(probe.name), probe.summary, link(probe.rule), defaultOf(probe)]);
  await expectPage("docs/rules.md", [
    table(["Rule", "Finds"], rules),
    table(["Probe", "Finds", "Its witness breaks", "Default"], probes),
    ...["## Rules", ...RULE_DOCS.map(ruleSection)],
    ...["## Probes", ...PROBES.map(ruleSection)],
  ]);
});

test("docs/scripts.md is up to date", async () => {
  const rows = STEPS.map(({ name, syntax, summary, llvm }) => [
    `\`${name} ${syntax}\``,
    summary,
    counterpart(llvm ?? ""),
  ]);
  await expectPage("docs/scripts.md", [table(["Step", "Effect", "In LLVM"], rows)]);
});

test("the schema of the settings is up to date", async () => {
  const level = { enum: LEVELS };
  const properties = {
    llvm: { enum: [...RELEASE_NAMES, ...RELEASE_NAMES.filter((name) => name !== "next").map(String)] },
    rules: {
      type: "object",
      properties: Object.fromEntries(DOCUMENTED.map(({ name, summary }) => [name, { description: summary, ...level }])),
      patternProperties: { ".+/.+": level },
      additionalProperties: false,
    },
    ignore: { type: "array", items: { type: "string" } },
    probes: { enum: PROBE_CHOICES },
    maxWarnings: { type: "integer", minimum: 0 },
    $schema: { type: "string" },
  };
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    properties,
    additionalProperties: false,
  };
  expect(Object.keys(properties)).toEqual(KEYS);
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../docs/irlint.schema.json");
});

test.each(["docs/output.md", "docs/scripts.md"])("the commands in %s run as written", (page) => {
  const cwd = scratchFolder();
  symlinkSync(resolve("fixtures"), join(cwd, "fixtures"));
  const commands = readFileSync(page, "utf8").match(/^npx irlint .*/gm);
  const script = commands.join("\n").replaceAll("npx irlint", 'node "$0"');
  const { status, stderr } = spawnSync("bash", ["-ec", script, BIN], { cwd, encoding: "utf8" });
  expect(status, stderr).toBe(0);
});

describe("explain", () => {
  const names = [...DOCUMENTED, ...STEPS].map(({ name }) => name);

  test("lists every name, once", () => {
    const listed = [...irlint(["explain"]).stdout.matchAll(/^ {2}(\S+)/gm)].map(([, name]) => name);
    expect(listed).toEqual([...new Set(names)]);
  });

  test.each([RULE_DOCS[0], PROBES[0], STEPS[0]])("shows $name with its example", (entry) => {
    const { status, stdout } = irlint(["explain", entry.name]);
    expect(status).toBe(0);
    expect(stdout).toContain(entry.summary);
    expect(stdout).toContain((entry.broken ?? entry.example).ir);
  });

  test.each([
    ["dominanse", "did you mean 'dominance'?"],
    ["dangling", "did you mean 'dangling-use'?"],
    ["zebra", "'irlint explain' lists them"],
  ])("refuses %s", (name, hint) => {
    const { status, stdout, stderr } = irlint(["explain", name]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(hint);
  });
});
