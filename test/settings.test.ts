import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { irlint, tree } from "./cli-helper";
import { BROKEN, HAZARD } from "./report-helper";

const WIDE = readFileSync("fixtures/probes/duplicate-edge-phi.full.ll", "utf8").replace(/; irlint-.*/g, "");
const TENTH = "@tenth = global float 0.1\n";

function found(settings, text, ...args) {
  const cwd = join(tree({ "irlint.json": JSON.stringify(settings), "src/a.ll": text }), "src");
  const { diagnostics } = JSON.parse(irlint(["a.ll", "--format", "json", ...args], { cwd }).stdout);
  return diagnostics.map(({ severity, probe, rule }) => `${severity} ${probe ?? rule}`).join();
}

test.each(
  [
    [{}, TENTH, [], "warning release-limit"],
    [{ llvm: 22 }, TENTH, [], "error wrong-release"],
    [{ llvm: "22" }, TENTH, ["--llvm", "23"], ""],
    [{ rules: { "undefined-value": "warning" } }, BROKEN, [], "warning undefined-value"],
    [{ rules: { "undefined-value": "off" } }, BROKEN, ["--rule", "undefined-value=error"], "error undefined-value"],
    [{ $schema: "schema.json", rules: { "acme/own": "off" } }, HAZARD, [], "warning dead-global-load"],
    [{ probes: "off" }, HAZARD, [], ""],
    [{ probes: "off" }, HAZARD, ["--all-probes"], "warning dead-global-load"],
    [{ probes: "off" }, HAZARD, ["--rule", "dead-global-load=error"], "error dead-global-load"],
    [{ probes: "all" }, WIDE, [], "warning duplicate-edge-phi"],
    [{ probes: "all", rules: { "duplicate-edge-phi": "error" } }, WIDE, ["--no-probes"], ""],
  ].map(([settings, text, args, wanted]) => [settings, args, text, wanted]),
)("%j with %j", (settings, args, text, wanted) => {
  expect(found(settings, text, ...args)).toBe(wanted);
});

test("the release holds for every command that reads IR", () => {
  const cwd = tree({ "irlint.json": '\ufeff{\r\n  // ours\r\n  "llvm":\u00a022,\r\n}', "a.ll": TENTH });
  expect(irlint(["print", "a.ll"], { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining("0.1") });
});

test.each([
  ['{\n  "rule": {}\n}', "2:3", "did you mean 'rules'?"],
  ['{ "rules": {\n "é": "off", "dominanse": "off" } }', "2:2", "no rule or probe"],
  ['{ "ignore": ["é"], "rules": { "dominanse": "off" } }', "1:31", "did you mean 'dominance'?"],
  ['{ "rules": { "dominance": "warn" } }', "1:27", "'warn' is not a level"],
  ['{ "llvm": 14 }', "1:11", "one of 17, 18"],
  ['{ "probes": false }', "1:13", "one of default, all, off"],
  ['{ "ignore": "build" }', "1:13", "takes a list"],
  ['{ "llvm": 22,\n  "llvm": 23 }', "2:3", "set twice"],
  ['{ "llvm": 22\n  "probes": "off" }', "2:3", "comma expected"],
  ["[]", "1:1", "must be an object"],
  ["", "1:1", "not JSON"],
])("the slip in %j is shown at %s", (text, place, words) => {
  const { status, stdout, stderr } = irlint(["a.ll"], { cwd: tree({ "irlint.json": text, "a.ll": BROKEN }) });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`--> irlint.json:${place}`);
  expect(stderr).toContain(words);
});

describe("ignoring", () => {
  const PATHS = ["a.ll", "build/b.ll", "src/build/c.ll", "src/d.ll", "src/node_modules/e.ll"];
  const checked = (args, settings = {}, folder = "") => {
    const root = tree({
      ...Object.fromEntries(PATHS.map((path) => [path, BROKEN])),
      "irlint.json": JSON.stringify(settings),
    });
    const { stdout } = irlint([...args, "--format", "json"], { cwd: join(root, folder) });
    return JSON.parse(stdout)
      .diagnostics.map(({ file }) => file.at(-4))
      .join("");
  };

  test.each([
    ["build", "ad"],
    ["build/", "ad"],
    ["/build", "acd"],
    ["/*.ll", "bcd"],
    ["src/build", "abd"],
    ["d.ll/", "abcd"],
    ["./build", "acd"],
    ["[!a].ll", "a"],
    ["BUILD", "abcd"],
    ["{a,b}.ll", "abcd"],
    ["(a|b).ll", "abcd"],
    [`/${tmpdir().split("/")[1]}`, "abcd"],
  ])("%s as in .gitignore", (glob, left) => {
    expect(checked([".", "--ignore", glob])).toBe(left);
    expect(checked(["."], { ignore: [glob] })).toBe(left);
  });

  test("the settings anchor at their own folder, and --ignore adds to them", () => {
    expect(checked(["."], { ignore: ["/build"] }, "src")).toBe("cd");
    expect(checked(["..", "--ignore", "a.ll"], { ignore: ["/src/build"] }, "src")).toBe("bd");
  });

  test("outside the current folder, --ignore matches names and the paths that lead there", () => {
    expect(checked(["..", "--ignore", "build"], {}, "src")).toBe("ad");
    expect(checked(["..", "--ignore", "/build"], {}, "src")).toBe("abd");
    expect(checked(["..", "--ignore", "../build"], {}, "src")).toBe("acd");
    expect(checked(["..", "--ignore", ".*"], {}, "src")).toBe("abcd");
  });

  test("outside their folder, the settings do not match the folders that an argument names", () => {
    const settings = JSON.stringify({ ignore: ["build", "b.ll"] });
    const root = tree({ "project/irlint.json": settings, "build/a.ll": BROKEN, "build/b.ll": BROKEN });
    const { stdout } = irlint(["../build", "--format", "short"], { cwd: join(root, "project") });
    expect(stdout.match(/^[^:]+/gm)).toEqual(["../build/a.ll"]);
  });

  test("node_modules is read only when it is named", () => {
    expect(checked(["**/*.ll"])).toBe("abcd");
    expect(checked(["src/node_modules"])).toBe("e");
    expect(checked(["src/node_modules/*.ll"])).toBe("e");
  });
});

test("maxWarnings fails a run, unless the option allows more", () => {
  const cwd = tree({ "irlint.json": '{ "maxWarnings": 0 }', "a.ll": HAZARD });
  expect([[], ["--max-warnings", "1"]].map((args) => irlint(["a.ll", ...args], { cwd }).status)).toEqual([1, 0]);
});
