import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { InputError, lint } from "../src/index";

const found = (text, options) =>
  lint(text, options).diagnostics.map(({ line, severity, probe, rule }) => `${line} ${severity} ${probe ?? rule}`);

/** Two dominance errors; with nothing above them, on lines 3 and 4. */
const broken = ({ top = "", above = "", first = "", second = "" } = {}) => `${top}define i32 @f() {
entry:${above}
  %a = add i32 %early, 1 ${first}
  %b = add i32 %late, 1 ${second}
  %early = add i32 0, 0
  %late = add i32 0, 0
  ret i32 %a
}
`;
const HAZARD = `define void @spin() {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  %half = lshr i32 %count, 1
  br label %loop
}
`;
const REPEATED_EDGE = `define i32 @g(i1 %c, i32 %x) {
entry:
  br i1 %c, label %exit, label %exit
exit:
  %p = phi i32 [ %x, %entry ], [ %x, %entry ]
  ret i32 %p
}
`;
const CLEAN = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n";
const BOTH = ["3 error dominance", "4 error dominance"];

describe("severities", () => {
  test("a rule can be a warning, or off", () => {
    expect(found(broken())).toEqual(BOTH);
    expect(found(broken(), { severities: { dominance: "warning" } })).toEqual([
      "3 warning dominance",
      "4 warning dominance",
    ]);
    expect(found(broken(), { severities: { dominance: "off" } })).toEqual([]);
  });

  test("hiding an error never lets the probes run on broken IR", () => {
    expect(found(HAZARD)).toEqual(["5 warning dead-phi-cycle"]);
    expect(found(HAZARD + broken(), { severities: { dominance: "off" } })).toEqual([]);
    expect(found(`${HAZARD}${broken()}; irlint-disable dominance`)).toEqual([]);
  });

  test("naming a probe turns it fully on, and off wins over allProbes", () => {
    expect(found(REPEATED_EDGE)).toEqual([]);
    expect(found(REPEATED_EDGE, { severities: { "duplicate-edge-phi": "error" } })).toEqual([
      "5 error duplicate-edge-phi",
    ]);
    expect(found(REPEATED_EDGE, { allProbes: true, severities: { "duplicate-edge-phi": "off" } })).toEqual([]);
  });

  test("a probe follows the rule it raises, unless it has a setting of its own", () => {
    expect(found(HAZARD, { severities: { "asserting-handle": "off" } })).toEqual([]);
    const severities = { "asserting-handle": "off", "dead-phi-cycle": "error" };
    expect(found(HAZARD, { severities })).toEqual(["5 error dead-phi-cycle"]);
  });

  test("a slip is refused", () => {
    expect(() => lint("", { severities: { dominanse: "off" } })).toThrow("did you mean 'dominance'?");
    expect(() => lint("", { severities: { dominance: "loud" } })).toThrow(InputError);
  });

  test("your own rule can be named", () => {
    const rules = [{ name: "mine", checkFunction: ({ fn }, report) => report({ span: fn.span, message: "no" }) }];
    expect(found(CLEAN, { rules, severities: { mine: "warning" } })).toEqual(["1 warning mine"]);
    expect(found(`${CLEAN}; irlint-disable mine`, { rules })).toEqual([]);
  });
});

describe("suppressions", () => {
  test.each(["", " dominance", " syntax,dominance -- on purpose", ": dominance", " -- dead-phi-cycle is a reason"])(
    "irlint-disable-next-line%s hides the next line only",
    (rest) => {
      const options = { severities: { "unused-suppression": "off" } };
      expect(found(broken({ above: ` ; irlint-disable-next-line${rest}` }), options)).toEqual(["4 error dominance"]);
    },
  );

  test("irlint-disable covers the whole file, wherever it stands", () => {
    expect(found(broken({ top: "; irlint-disable\n" }))).toEqual([]);
    expect(found(`${broken()};irlint-disable dominance`)).toEqual([]);
    expect(found(`${broken()}; irlint-disable`, { ignoreComments: true })).toEqual(BOTH);
  });

  test("each name that hides nothing is reported", () => {
    const { diagnostics } = lint(`${broken()}; irlint-disable dominance, phi-entries`);
    expect(diagnostics).toMatchObject([{ rule: "unused-suppression", line: 9, column: 3, severity: "warning" }]);
    expect(diagnostics[0].message).toContain("phi-entries");
    expect(found(`; irlint-disable\n${CLEAN}`)).toEqual(["1 warning unused-suppression"]);
  });

  test("a probe that did not run leaves no unused suppression", () => {
    expect(found(`${CLEAN}; irlint-disable dead-phi-cycle`)).toEqual(["5 warning unused-suppression"]);
    expect(found(`${REPEATED_EDGE}; irlint-disable duplicate-edge-phi`)).toEqual([]);
    expect(found(`${broken()}; irlint-disable dead-phi-cycle`)).toEqual(BOTH);
  });

  test("a slip hides nothing and is a finding", () => {
    for (const slip of ["irlint-disable dominanse", "irlint-disabel", "irlint-disable-line", "irlint-wish: x"]) {
      expect(found(`${broken()}; ${slip}`)).toEqual([...BOTH, "9 error invalid-comment"]);
    }
    expect(found(`; irlint-generated test; see irlint-disable\n${CLEAN}`)).toEqual([]);
  });
});

describe("what counts as a comment", () => {
  test.each([
    '@s = constant [16 x i8] c"; irlint-disable"',
    '@s = constant [18 x i8] c"\n; irlint-disable\n"',
    '@"; irlint-disable " = global i8 0',
    '!0 = !{!"; irlint-disable "}',
    "/*\n; irlint-disable\n*/",
  ])("not %j", (text) => expect(found(broken() + text)).toEqual(BOTH));

  test("a quote in a comment opens no string", () => {
    expect(found(`; say "hi\n; irlint-disable\n${broken()}`)).toEqual([]);
  });

  test("a comment is found at every offset", () => {
    for (let pad = 0; pad < 14; pad++) expect(found(`${broken()}${" ".repeat(pad)};irlint-disable`)).toEqual([]);
  });

  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("with %s", (_, save) => {
    for (const name of ["erase-used-value", "cached-value", "suppressed"]) {
      expect(found(save(readFileSync(`fixtures/scenarios/${name}.ll`, "utf8")))).toEqual([]);
    }
    expect(found(save(broken({ first: "; irlint-expect: dominance -- %early does" })))).toEqual(["4 error dominance"]);
  });
});

describe("scenarios", () => {
  const expects = "; irlint-expect: dominance";

  test("after code, an expectation is for that line", () => {
    expect(found(broken({ first: expects, second: expects }))).toEqual([]);
    expect(found(broken({ first: `${expects} ${expects}` }))).toEqual([
      "3 error unmet-expectation",
      "4 error dominance",
    ]);
  });

  test("on its own line, it takes one finding from anywhere", () => {
    expect(found(`${broken()}${expects}`)).toEqual(["4 error dominance"]);
    expect(found(broken({ top: `${expects}\n`, first: expects }))).toEqual([]);
    expect(found(`${broken()}${expects}\n${expects} -- %early`)).toEqual([]);
  });

  test("the words must be there", () => {
    const text = broken({ first: `${expects} -- %late`, second: `${expects} -- %late` });
    expect(found(text)).toEqual(["3 error dominance", "3 error unmet-expectation"]);
  });

  test("an unexpected warning is an error, and an expected probe is fully on", () => {
    const text = `${REPEATED_EDGE}; irlint-expect: duplicate-edge-phi\n`;
    expect(found(text)).toEqual([]);
    expect(found(text, { severities: { "duplicate-edge-phi": "off" } })).toEqual([]);
    expect(found(HAZARD + text)).toEqual(["5 error dead-phi-cycle"]);
  });

  test("steps run in order, and their faults name the comment to blame", () => {
    expect(found(`; irlint-run: rauw %y with %x\n; irlint-run: erase %y ; done\n${CLEAN}`)).toEqual([]);
    const [fault, ...rest] = lint(`; irlint-run: erase %y\n${CLEAN}`).diagnostics;
    expect(rest).toEqual([]);
    expect(fault).toMatchObject({ rule: "dangling-use", line: 4, step: 1 });
    expect(fault.related).toContainEqual(expect.objectContaining({ line: 1, column: 15 }));
  });

  test("with steps, only expected probes run", () => {
    const text = `${HAZARD}; irlint-run: delete-dead-phis %loop\n`;
    expect(found(text)).toEqual([]);
    expect(found(`${text}; irlint-expect: dead-phi-cycle`)).toEqual([]);
    expect(found(`${text}; irlint-expect: dangling-use`)).toEqual(["11 error unmet-expectation"]);
  });

  test("a bad step is one finding, at its own word", () => {
    const { diagnostics } = lint(`${CLEAN}; irlint-run: erace %y\n; irlint-expect: dangling-use`);
    expect(diagnostics).toMatchObject([{ rule: "invalid-comment", line: 5, column: 15, endColumn: 20 }]);
    expect(diagnostics[0].message).toContain("did you mean 'erase'?");
  });

  test.each(["irlint-run:", "irlint-expect:", "irlint-expect: syntax dominance", "irlint-expect: nothing"])(
    "'; %s' is invalid",
    (comment) => expect(found(`${CLEAN}; ${comment}`)).toEqual(["5 error invalid-comment"]),
  );
});

describe("what is no finding by default", () => {
  const UNUSED = HAZARD.replace(/ +%half.*\n/, "");
  const UNSOUND = "define ptr @g() {\n  %slot = alloca i8\n  ret ptr %slot\n}\n";

  test.each([
    "irlint-disable asserting-handle",
    "irlint-disable dead-phi-cycle",
    "irlint-disable",
    "irlint-expect: asserting-handle",
  ])("a probe's wider shape still answers '%s'", (comment) => {
    expect(found(UNUSED)).toEqual([]);
    expect(found(`${UNUSED}; ${comment}`)).toEqual([]);
    expect(found(`; ${comment}`)).toHaveLength(1);
  });

  test("a wider shape that no comment is about stays hidden", () => {
    expect(found(`; irlint-disable-next-line dead-phi-cycle\n${UNUSED}`)).toEqual(["1 warning unused-suppression"]);
  });

  test("a likely bug fails only a scenario that expects its rule", () => {
    expect(found(`${UNSOUND}${UNUSED}; irlint-expect: dead-phi-cycle`)).toEqual(["3 warning slot-lifetime"]);
    expect(found(`${UNSOUND}${UNSOUND.replace("@g", "@h")}; irlint-expect: slot-lifetime`)).toEqual([
      "7 error slot-lifetime",
    ]);
  });
});
