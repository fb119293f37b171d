import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { checkSource } from "../src/lint/check-source";
import { format as github, stepSummary } from "../src/report/formats/github";
import { format as json } from "../src/report/formats/json";
import { format as junit } from "../src/report/formats/junit";
import { format as sarif } from "../src/report/formats/sarif";
import { format as short } from "../src/report/formats/short";
import { format as text } from "../src/report/formats/text";
import { toSource } from "../src/source/decode";
import { toDiagnostic } from "../src/source/diagnostic";
import { irlint, scratchFolder } from "./cli-helper";
import { BROKEN, CONTEXT, findings, HAZARD, RAW_CONTROL, render } from "./report-helper";
import { elementsOf } from "./xml-helper";

const [warning] = findings(HAZARD);
const error = { ...findings(BROKEN)[0], message: "%x is missing", related: [], help: undefined };

const ODD = 'a,b: 100% <&"]]> [x](y) {0} \x1b[2J\n::error::\u009b\u202e\uffff.ll';
const oddPlace = { ...error, file: ODD, label: ODD, excerpt: { before: ODD, marked: ODD, after: ODD } };
const odd = {
  ...warning,
  ...oddPlace,
  rule: ODD,
  probe: undefined,
  message: ODD,
  help: ODD,
  related: [oddPlace],
  witness: [ODD],
};

const MISSED = { files: ["a.ll"], unchecked: [{ file: "b.ll", reason: "cannot read b.ll" }] };

describe.each(Object.entries({ text, short, json, sarif, github, junit }))("%s", (name, format) => {
  test("lets no control character through", () => {
    const output = render(format, [odd], {
      trace: [{ step: 1, edit: ODD, events: [ODD] }],
      unchecked: [{ file: ODD, reason: ODD }],
    });
    expect(output).toContain("100%");
    expect(output).not.toMatch(RAW_CONTROL);
    expect(output).not.toMatch(/^::error::/m);
  });

  test("writes many findings in small pieces", () => {
    let longest = 0;
    for (const piece of format({ files: ["a.ll"], diagnostics: Array(5000).fill(error) }, CONTEXT)) {
      longest = Math.max(longest, piece.length);
    }
    expect(longest).toBeGreaterThan(0);
    expect(longest).toBeLessThan(100_000);
  });

  test("is what --format prints", () => {
    const { status, stdout } = irlint(["-", "--format", name], { input: BROKEN, env: {} });
    expect([status, stdout]).toEqual([1, render(format, findings(BROKEN, "<stdin>"))]);
  });
});

test("short is one line a finding, with the step or the pass to blame", () => {
  expect(render(short, [error, { ...error, step: 2, edit: "erase %x" }, { ...error, pass: "LICMPass" }])).toBe(
    "a.ll:2:11: error: %x is missing (in @f) [undefined-value]\n" +
      "a.ll:2:11: error: %x is missing (in @f) (step 2: erase %x) [undefined-value]\n" +
      "a.ll:2:11: error: %x is missing (in @f) (after LICMPass) [undefined-value]\n",
  );
});

test("json gives back every character", () => {
  expect(JSON.parse(render(json, [odd, warning]))).toEqual({
    diagnostics: [odd, warning],
    summary: { files: 2, errors: 1, warnings: 1 },
  });
});

test("an input that was not checked shows in the summary, the JSON and the annotations", () => {
  expect(render(text, [], MISSED)).toBe("no findings in 1 file; 1 input could not be checked\n");
  expect(JSON.parse(render(json, [], MISSED)).unchecked).toEqual(MISSED.unchecked);
  expect(render(github, [], MISSED)).toMatch(/^::error file=b.ll,title=irlint::cannot read b.ll\n/);
});

describe("sarif", () => {
  const validate = addFormats(new Ajv({ unicodeRegExp: false, strict: false })).compile(schema);
  const runOf = (diagnostics, rest) => {
    const log = JSON.parse(render(sarif, diagnostics, rest));
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  };

  test("the schema rejects a wrong log", () => {
    expect(validate(JSON.parse(render(sarif, [{ ...error, line: 0 }])))).toBe(false);
  });

  test("is valid when clean, and for every fixture's findings", () => {
    expect(runOf([]).results).toEqual([]);
    const files = globSync("fixtures/**/*.ll");
    const all = files.flatMap((file) => checkSource(toSource(file, readFileSync(file))).map(toDiagnostic));
    const { results, tool } = runOf([...all, odd]);
    expect(results.length).toBeGreaterThan(10);
    const ids = tool.driver.rules.map(({ id }) => id);
    expect(results.filter(({ ruleId }) => !ids.includes(ruleId))).toEqual([]);
  });

  test("an input that was not checked makes the run unsuccessful", () => {
    expect(runOf([error]).invocations).toMatchObject([{ executionSuccessful: true }]);
    expect(runOf([], MISSED).invocations).toMatchObject([
      { executionSuccessful: false, toolExecutionNotifications: [{ message: { text: "cannot read b.ll" } }] },
    ]);
  });

  test("a witness is a code flow through the values that it edits", () => {
    const [{ ruleId, level, codeFlows }] = runOf([warning]).results;
    const steps = codeFlows[0].threadFlows[0].locations.map(({ location }) => [
      location.physicalLocation.region.startLine,
      location.message.text,
    ]);
    expect([ruleId, level]).toEqual(["dead-global-load", "warning"]);
    expect(steps).toEqual([
      [7, "erase @f:%now (breaks dangling-use)"],
      [1, "erase @flag"],
    ]);
  });

  test.each([
    ["./a dir/100%#é:.ll", "a%20dir/100%25%23%C3%A9%3A.ll"],
    [resolve("inside/a.ll"), "inside/a.ll"],
    ["/outside/a b.ll", "file:///outside/a%20b.ll"],
  ])("names %s by a URI", (file, uri) => {
    expect(runOf([{ ...error, file }]).results[0].locations[0].physicalLocation.artifactLocation).toEqual({ uri });
  });

  test("input makes no link and no placeholder", () => {
    const messages = ["[x](y) {0}", "[2 x i8]"].map(
      (message) => runOf([{ ...error, message }]).results[0].message.text,
    );
    expect(messages).toEqual([String.raw`\[x\](y) {{0}} (in @f)`, "[2 x i8] (in @f)"]);
  });
});

describe("github", () => {
  test("escapes messages and properties", () => {
    expect(render(github, [{ ...error, file: "./a,b:%.ll", help: "write %y" }]).split("\n")[0]).toBe(
      "::error file=a%2Cb%3A%25.ll,line=2,endLine=2,col=11,endColumn=19,title=irlint (undefined-value)" +
        "::./a,b:%25.ll:2:11: %25x is missing (in @f)%0Ahelp: write %25y",
    );
  });

  test("gives no columns for a place of several lines", () => {
    expect(render(github, [{ ...error, endLine: 3 }])).toMatch(/^::error file=a.ll,line=2,endLine=3,title=/);
  });

  test("appends to the step summary", () => {
    const path = join(scratchFolder(), "summary.md");
    writeFileSync(path, "earlier\n");
    irlint(["-", "--format", "github"], { input: BROKEN, env: { ...process.env, GITHUB_STEP_SUMMARY: path } });
    expect(readFileSync(path, "utf8")).toMatch(
      /^earlier\n### irlint: 1 error in 1 file\n\n~~~text\n<stdin>:2:11: error.*\n~~~\n/,
    );
  });

  test("keeps the step summary under GitHub's limit, errors first", () => {
    const diagnostics = [...Array(5000).fill({ ...warning, message: "x".repeat(2000) }), error];
    const summary = stepSummary({ files: ["a.ll"], diagnostics });
    expect(summary.length).toBeLessThan(2 ** 20);
    expect(summary).toContain("%x is missing");
    expect(summary).toContain("The log has 4001 more.");
  });
});

describe("junit", () => {
  const outline = (diagnostics, rest) =>
    elementsOf(render(junit, diagnostics, rest)).map(({ name, attributes: { tests, failures } }) =>
      tests === undefined ? name : `${name} ${failures}/${tests}`,
    );

  test("passes clean files and warnings, and fails errors", () => {
    expect(outline([warning, error], { files: ["clean.ll", "a.ll"] })).toEqual([
      ...["testsuites 1/3", "testsuite 0/1", "testcase"],
      ...["testsuite 1/2", "testcase", "system-out", "testcase", "failure"],
    ]);
  });

  test("fails warnings that fail the run", () => {
    expect(outline([warning], { maxWarnings: 0 })).toEqual(["testsuites 1/1", "testsuite 1/1", "testcase", "failure"]);
  });

  test("an input that was not checked is a case in error", () => {
    expect(outline([], MISSED)).toEqual([
      ...["testsuites 0/2", "testsuite 0/1", "testcase"],
      ...["testsuite 0/1", "testcase", "error"],
    ]);
  });

  test("input stays text", () => {
    const { attributes, text } = elementsOf(render(junit, [odd])).at(-1);
    for (const shown of [attributes.message, text]) expect(shown).toContain('100% <&"]]> [x](y)');
  });
});
