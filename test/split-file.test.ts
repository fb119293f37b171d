import { expect, test } from "vitest";
import { lint } from "../src/index";

const RUN = "; RUN: split-file %s %t\n";
const BODY = "i32 @f() {\n  %x = add i32 1, 1\n  ret i32 %x\n}\n";
const rulesOf = (text) => lint(text).diagnostics.map(({ rule }) => rule);

test.each([
  ["a", `defin ${BODY}`, "syntax"],
  ["a.in", `defin ${BODY}`, "syntax"],
  ["a", 'targt triple = "x"\n@g = global i8 0\n', "syntax"],
  ["a.ll", "\0\0\0\n", "empty-input"],
  ["a", "\0\0\0\n", "empty-input"],
])("the part %s with %j is checked", (name, text, rule) => {
  expect(rulesOf(`${RUN};--- ${name}\n${text}`)).toEqual([rule]);
});

test("a part that may have been meant as IR is named", () => {
  const { diagnostics, omissions } = lint(`${RUN};--- a.c\nint a;\n;--- b.in\ndeclar void @f()\n`);
  expect([diagnostics, omissions]).toMatchObject([[], [{ line: 4, message: expect.stringContaining("in 'b.in';") }]]);
});

test("machine IR with IR in it is no module", () => {
  expect(lint(`${RUN};--- a.mir\n--- |\n  define ${BODY}...\n`)).toEqual({ diagnostics: [] });
});

test.each([
  [true, "rm -rf %t && split-file --leading-lines %s %t"],
  [true, "rm -rf %t; /opt/bin/split-file-19 %s %t"],
  [true, "split-file \\\n; RUN: %s %t"],
  [true, "env A=1 split-file %/s %t"],
  [true, "cat %s | split-file - %t"],
  [true, '%if x %{ split-file "%s" %t %}'],
  [false, 'echo "a; split-file %s"'],
  [false, "split-file-check %s"],
  [false, "opt -S %s ; no need for split-file here"],
  [false, "opt -S %s ; split-file is not needed"],
  [false, "FileCheck --check-prefix=split-file %s"],
])("%s that it is split by: %s", (isSplit, line) => {
  const text = `; RUN: ${line}\n;--- a.ll\ndefine ${BODY};--- b.ll\ndefine ${BODY}`;
  expect(rulesOf(text)).toEqual(isSplit ? [] : ["redefinition"]);
});
