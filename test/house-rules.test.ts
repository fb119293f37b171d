import { expect, test } from "vitest";
import { assertValid, dataLayoutOf, lint, parse } from "../src/index";
import { HAZARD } from "./report-helper";

const DOUBLING = "define i8 @f(i8 %x) {\n  %y = mul i8 %x, 2\n  ret i8 %y\n}\n";
const ruleThat = (finding) => ({
  name: "acme/no-multiply",
  checkFunction: ({ fn }, report) => report(finding(fn.instructions()[0])),
});
const noMultiply = ruleThat((subject) => ({ subject, message: "no" }));
const found = (text, options) =>
  lint(text, options).diagnostics.map(({ severity, probe, rule }) => `${severity} ${probe ?? rule}`);

test("a subject places a finding", () => {
  const atUse = ruleThat(({ operands }) => ({ subject: operands[1], message: "no" }));
  expect(lint(DOUBLING, { customRules: [noMultiply, atUse] }).diagnostics).toMatchObject([
    { line: 2, column: 3 },
    { line: 2, column: 19 },
  ]);
  expect(() => lint(DOUBLING, { rules: [ruleThat(() => ({ message: "nowhere" }))] })).toThrow(/report needs/);
});

test("a comment may name a house rule, whether it is loaded or not", () => {
  const text = DOUBLING.replace("\n", "\n  ; irlint-disable-next-line acme/no-multiply\n");
  expect(found(text, { rules: [noMultiply] })).toEqual([]);
  expect(found(text)).toEqual([]);
  expect(found(text.replace("acme/", ""))).toEqual(["error invalid-comment"]);
});

test("lint takes the settings as the file spells them", () => {
  const settings = {
    $schema: "x",
    llvm: "22",
    ignore: ["build"],
    maxWarnings: 0,
    rules: { "acme/no-multiply": "warning" },
  };
  expect(found(DOUBLING, settings)).toEqual([]);
  expect(found(DOUBLING, { ...settings, customRules: [noMultiply] })).toEqual(["warning acme/no-multiply"]);
  expect(found("@g = global float 0.1", settings)).toEqual(["error wrong-release"]);
  expect(() => assertValid(HAZARD, settings)).toThrow("dead-global-load");
  expect(found(HAZARD, { probes: "off" })).toEqual([]);
  expect(found(HAZARD, { probes: "off", rules: { "dead-global-load": "error" } })).toEqual(["error dead-global-load"]);
});

test.each([
  ['target datalayout = "e-p:32:32-i64:64"', [24, 16, 4]],
  ["", [Number.NaN, Number.NaN, Number.NaN]],
])("sizes and offsets under '%s'", (layout, numbers) => {
  const module = parse(`${layout}\n@g = external global { i8, i64, ptr }`);
  const { allocationSize, fieldOffset, storeSize } = dataLayoutOf(module);
  const { valueType } = module.global("@g");
  expect([allocationSize(valueType), fieldOffset(valueType, 2), storeSize(valueType.memberAt(2))]).toEqual(numbers);
  expect(storeSize(valueType.memberAt(1))).toBe(8);
});
