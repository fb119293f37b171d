import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "../src";
import { panelOf, panelsAround } from "../src/report/graph/panels";
import { scriptOf } from "../src/simulation/script/run";
import { irlint, scratchFolder } from "./cli-helper";
import { HAZARD, RAW_CONTROL } from "./report-helper";
import { elementsOf } from "./xml-helper";

const NESTED = `@g = global [4 x [4 x i32]] zeroinitializer
define i32 @f() {
  %v = load i32, ptr getelementptr ([4 x i32], ptr getelementptr ([4 x [4 x i32]], ptr @g, i32 0, i32 1), i32 0, i32 2), align 4
  ret i32 %v
}`;

const around = (text, value, ...steps) => panelsAround(parse(text), value, scriptOf(steps, "<steps>"));
const arrowsOf = ({ arrows }) =>
  arrows.map(({ user, value, isBroken }) => `${user.text} ${isBroken ? "=>" : "->"} ${value.text}`).sort();
const textsOf = (svg) => elementsOf(svg).filter(({ name }) => name === "text");

test("a value is drawn with its operands and users, in its block", () => {
  const panel = panelOf(parse(HAZARD), "%now");
  expect(arrowsOf(panel)).toEqual([
    "%now = load i32, ptr @flag -> @flag = global i32",
    "ret i32 %now -> %now = load i32, ptr @flag",
  ]);
  expect(panel.groups).toMatchObject([{ title: "%orphan (unreachable)", isReachable: false, boxes: { length: 2 } }]);
});

test.each(["@g", "%v"])("the constants between a global and its user are drawn from %s", (value) => {
  expect(arrowsOf(panelOf(parse(NESTED), value))).toEqual(
    expect.arrayContaining([
      "%v = load i32, ptr getelementptr (…) -> getelementptr ([4 x i32], getelementptr (…), 0, 2)",
      "getelementptr ([4 x [4 x i32]], @g, 0, 1) -> @g = global [4 x [4 x i32]]",
    ]),
  );
});

test("a fault of the text is red, and only that use", () => {
  const text = "define i32 @f() {\n  %a = add i32 %b, 1\n  %b = add i32 1, 1\n  ret i32 %b\n}";
  const panel = panelOf(parse(text), "%b");
  expect(arrowsOf(panel)).toEqual(["%a = add i32 %b, 1 => %b = add i32 1, 1", "ret i32 %b -> %b = add i32 1, 1"]);
  expect(panel.notes).toEqual([expect.stringMatching(/^dominance: /)]);
});

describe("with a script", () => {
  test("a dangling use is red only afterwards", () => {
    const [before, after] = around(HAZARD, "%now", "erase %now");
    expect(arrowsOf(before).join()).not.toContain("=>");
    expect(arrowsOf(after)).toEqual(["ret i32 %now => erased: %now = load"]);
    expect(after.notes).toEqual([expect.stringMatching(/^dangling-use: /)]);
  });

  test("only the handle that is violated is red", () => {
    const steps = ["hold a asserting %now", "hold w weak %now", "rauw %now with 0", "erase %now"];
    expect(arrowsOf(around(HAZARD, "%now", ...steps)[1])).toEqual([
      "asserting handle a => erased: %now = load",
      "weak handle w -> erased: %now = load",
    ]);
  });

  test("a replacement is followed, and names keep their numbers", () => {
    const text = "define i32 @f() {\n  %1 = add i32 1, 1\n  %2 = add i32 2, 2\n  ret i32 %1\n}";
    const [, after] = around(text, "%1", "rauw %1 with %2", "erase %1");
    expect(arrowsOf(after)).toEqual(["ret i32 %2 -> %2 = add i32 2, 2"]);
    expect(after.title).toBe("@f:%1, after 2 steps that broke nothing");
  });

  test("a value that the script creates is drawn once", () => {
    const panels = around(HAZARD, "%new", "insert before %orphan#1 %new = add i32 %now, 1");
    expect(panels.map(arrowsOf)).toEqual([["%new = add i32 %now, 1 -> %now = load i32, ptr @flag"]]);
  });
});

test("thousands of uses are counted, and a broken one is among those shown", () => {
  const users = Array.from({ length: 5000 }, (_, index) => `  %u${index} = add i32 %x, ${index}`).join("\n");
  const text = `define void @f() {\n  %early = add i32 %x, 0\n  %x = add i32 1, 1\n${users}\n  ret void\n}`;
  const arrows = arrowsOf(panelOf(parse(text), "%x"));
  expect(arrows).toHaveLength(17);
  expect(arrows).toContain("%early = add i32 %x, 0 => %x = add i32 1, 1");
  expect(arrows).toContain("4985 more uses -> %x = add i32 1, 1");
});

describe("the command", () => {
  const graph = (args, options) => irlint(["graph", "-", ...args], { input: HAZARD, ...options });

  test("writes SVG or DOT by the extension, and refuses others", () => {
    const cwd = scratchFolder();
    const statuses = ["a.svg", "a.dot", "a.png"].map((name) => graph(["%now", "-o", name], { cwd }).status);
    expect(statuses).toEqual([0, 0, 2]);
    expect(readdirSync(cwd).sort()).toEqual(["a.dot", "a.svg"]);
    expect(elementsOf(readFileSync(join(cwd, "a.svg"), "utf8"))[0].name).toBe("svg");
    expect(readFileSync(join(cwd, "a.dot"), "utf8")).toMatch(/^digraph/);
  });

  test("draws a witness in red below the module as it was, and a remedy with no red", () => {
    const [witness, remedy] = ["--witness", "--remedy"].map((option) => graph(["%now", option, "-o", "-"]).stdout);
    const heightOf = (title) => Number(textsOf(witness).find(({ text }) => text.includes(title)).attributes.y);
    expect(heightOf("before")).toBeLessThan(heightOf("after"));
    expect([witness, remedy].map((svg) => svg.includes("#d1242f"))).toEqual([true, false]);
  });

  test("says which values have a witness", () => {
    const { status, stderr } = graph(["@f", "--witness", "-o", "-"]);
    expect(status).toBe(2);
    expect(stderr).toContain("no probe warns about @f, so it has no witness; there are warnings about @f:%now");
  });

  test("input stays text", () => {
    const name = String.raw`@"<b>&lt;\5CN]\1B"`;
    const { stdout } = graph([name, "-o", "-", "-e", `hold \x1b<i> weak ${name}`], { input: `${name} = global i8 0` });
    const texts = textsOf(stdout).map(({ text }) => text);
    expect(texts).toContain(`${parse(`${name} = global i8 0`).globals()[0]} = global i8`);
    expect(texts).toContain(String.raw`weak handle \1B<i>`);
    expect(stdout).not.toMatch(RAW_CONTROL);
  });
});
