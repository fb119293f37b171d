import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { lint, parse, print } from "../src/index";

const read = (name) => readFileSync(`fixtures/${name}.ll`, "utf8").replaceAll("irlint-expect:", "expect");
const findings = (text) =>
  lint(text).diagnostics.map(({ line, column, endColumn, rule, message }) => ({
    line,
    column,
    endColumn,
    rule,
    message,
  }));
const utf16 = (text) => Buffer.from(text, "utf16le");

const SAVED_AS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "a UTF-8 BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 from PowerShell": (text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  tabs: (text) => text.replaceAll(" ", "\t"),
  "no final newline": (text) => text.trimEnd(),
  "Latin-1 in comments": (text) => Buffer.from(text.replaceAll("→", "").replaceAll("; ", "; caf\xe9 "), "latin1"),
};

describe.each(["rules/dominance", "rules/undefined-value", "rules/syntax.labels"])("%s", (name) => {
  test.each(Object.keys(SAVED_AS))("gives the same findings with %s", (form) => {
    expect(findings(read(name))).not.toEqual([]);
    expect(findings(SAVED_AS[form](read(name)))).toEqual(findings(read(name)));
  });
});

test("columns count UTF-16 units, not bytes", () => {
  const line = '  %"größe😀" = add i32 %gone, 1';
  const column = line.indexOf("%gone") + 1;
  expect(findings(`define void @f() {\n${line}\n  ret void\n}`)).toMatchObject([
    { line: 2, column, endColumn: column + 5 },
  ]);
});

test("a string keeps bytes that are not UTF-8", () => {
  expect(findings(Buffer.from('@s = constant [2 x i8] c"\xe9\xff"', "latin1"))).toEqual([]);
});

// No fixture can show this: an expectation on the line would be inside the string.
test("a lost quote is one error, and does not swallow the next line", () => {
  const text = '@a = constant [1 x i8] c"a\n@b = constant [1 x i8] c"b"\n@c = global [2 x ptr] [ptr @a, ptr @b]\n';
  expect(findings(text)).toMatchObject([{ line: 1, column: 25, message: "a string on this line is never closed" }]);
});

const IR = read("valid/instructions");
const prefixed = (prefix) =>
  IR.split("\n")
    .map((line, at) => prefix(at + 1) + line)
    .join("\n");

test.each([
  ["bitcode", Buffer.from("4243c0de3514000005000000", "hex"), "llvm-dis"],
  ["wrapped bitcode", Buffer.from("dec0170b0000000014000000", "hex"), "llvm-dis"],
  ["gzip", gzipSync(IR), "compressed"],
  ["an object file", Buffer.from("7f454c4602010100", "hex"), "-emit-llvm"],
  ["other binary data", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "binary data"],
  ["UTF-16 with no BOM", utf16(IR), "save it as UTF-8"],
  ["C", "#include <stdio.h>\nint main(void) {\n  return 0;\n}\n", "clang -S -emit-llvm"],
  ["Rust", "fn main() {\n    let x = 1;\n}\n", "rustc --emit=llvm-ir"],
  ["assembly", "\t.text\n\t.globl main\nmain:\n\tret\n", "assembly code"],
  ["MIR", "--- |\n  define void @f() {\n    ret void\n  }\n...\n---\nname: f\nbody: |\n  bb.0:\n", "machine IR"],
  ["MLIR", "module {\n  llvm.func @f()\n}\n", "mlir-translate"],
  ["a crash log", "While deleting: i32 %x\nUses remain when a value is destroyed!\nStack dump:\n", "irlint triage"],
  ["Markdown", `It fails on this:\n\n\`\`\`llvm\n${IR}\`\`\`\n\nAny idea?\n`, "Markdown"],
  ["quoted e-mail", prefixed(() => "> "), "quoted with '>'"],
  ["numbered lines", prefixed((line) => `${String(line).padStart(6)}\t`), "line numbers"],
  ["grep -n output", prefixed((line) => `${line}:`), "line numbers"],
  ["coloured text", prefixed(() => "\x1b[1m"), "colour codes"],
  ["colour on some lines", IR.replaceAll("udiv", "\x1b[32mudiv\x1b[0m"), "colour codes"],
  ["a demangled definition", `${IR}define i32 @square(int)(i32 %n) {\n  ret i32 %n\n}\n`, "demangled"],
  [
    "a demangled callee",
    "define void @f() {\n  call void @std::vector<int>::clear()(ptr null)\n  ret void\n}\n",
    "demangled",
  ],
  ["a banner inside a module", `${IR}*** IR Dump After SROAPass on f ***\n`, "banner"],
  ["a diff", prefixed(() => "+"), "diff"],
  ["a file cut in a word", IR.slice(0, IR.indexOf("udiv exact") + 2), "truncated"],
  ["a file cut between instructions", IR.slice(0, IR.indexOf("jump:")), "truncated"],
  ["a file cut in its metadata", read("valid/debug-info").split("\n!7 =")[0], "truncated"],
  ["a lone function", read("rules/undefined-value.lone-function"), "--incomplete"],
])("%s gets one message that names the cause", (_, contents, words) => {
  const said = lint(contents).diagnostics.map(({ message, help }) => `${message} ${help}`);
  expect(said).toEqual([expect.stringContaining(words)]);
});

test("a fault inside a Markdown fence is reported too", () => {
  const found = findings("```\ndefine i32 @f() {\n  ret i32 %gone\n}\n```\n");
  expect(found.map(({ line, rule }) => [line, rule])).toEqual([
    [1, "syntax"],
    [3, "undefined-value"],
  ]);
});

test("`incomplete` accepts a lone function", () => {
  expect(lint(read("rules/undefined-value.lone-function"), { incomplete: true }).diagnostics).toEqual([]);
});

test.each(["", "\n", " \t\r\n", "\0\0\0\0", "\ufeff", "\u00a0\n"])(
  "%j is what a generator leaves when it dies",
  (text) => {
    expect(findings(text)).toMatchObject([{ rule: "empty-input", line: 1 }]);
  },
);

test.each(["; nothing yet", "/* nothing yet */"])("%j is a module, and prints as one", (text) => {
  expect(findings(text)).toEqual([]);
  expect(findings(print(parse(text)))).toEqual([]);
});

test("a finding names its function", () => {
  const text =
    '@g = global ptr @gone\ndefine void @f() {\n  ret i8 0\n}\ndefine void @"g h"() {\n  %a = add i8 %a, 1\n  ret void\n}';
  expect(lint(text).diagnostics.map((one) => one.function)).toEqual([undefined, "@f", '@"g h"']);
});

describe("a finding gives the line that its statement was compiled from", () => {
  const module = (body) => `@g = global i8 0, !dbg !8
define void @f(i8 %x) personality ptr null !dbg !3 {
entry:
${body}
next:
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "caf\\C3\\A9.toy", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 4, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DILexicalBlock(scope: !3, line: 5)
!5 = !DILocation(line: 6, column: 2, scope: !4)
!6 = !DILocation(line: 0, scope: !3)
!7 = distinct !DIGlobalVariable(name: "g", file: !1, line: 1, type: !DIBasicType(name: "byte"))
!8 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression())
!9 = !DILocalVariable(name: "x", scope: !3)
`;
  const SIXTH = { file: "café.toy", line: 6, column: 2 };

  test.each([
    ["an instruction", module("  %y = add i8 %gone, 1, !dbg !5\n  br label %next"), SIXTH],
    ["one that does not parse", module("  %y = add i8 %x 1, !dbg !5\n  br label %next"), SIXTH],
    [
      "a case",
      module("  switch i8 %x, label %next [\n    i8 1, label %gone\n    i8 2, label %next\n  ], !dbg !5"),
      SIXTH,
    ],
    ["an invoke", module("  invoke void @gone()\n    to label %next unwind label %next, !dbg !5"), SIXTH],
    ["a record", module("  #dbg_value(i8 %gone, !9, !DIExpression(), !5)\n  br label %next"), SIXTH],
    ["a header", module("  br label %next").replace("i8 %x", "i8 nonnull %x"), { file: "café.toy", line: 4 }],
    ["a global", module("  br label %next").replace("i8 0", "ptr @gone"), { file: "café.toy", line: 1 }],
    ["not the next one's", module("  %y = add i8 %gone, 1\n  br label %next, !dbg !5"), undefined],
    ["not line 0", module("  %y = add i8 %gone, 1, !dbg !6\n  br label %next"), undefined],
    [
      "not a broken node",
      module("  %y = add i8 %gone, 1, !dbg !5\n  br label %next").replace("line: 6,", "line: (,"),
      undefined,
    ],
  ])("%s", (_, text, location) => expect(lint(text).diagnostics[0].debugLocation).toEqual(location));
});

describe("a split-file test", () => {
  const part = (result) => `define i32 @f() {\n  ret i32 ${result}\n}\n`;
  const TEST = `; RUN: split-file %s %t\n;--- a.ll\n${part("%a")};--- main.c\nint main() {}\n//--- empty.ll\n#--- b\n${part("%b")}`;
  const places = (text) => findings(text).map(({ line, rule }) => `${line} ${rule}`);

  test.each(Object.keys(SAVED_AS))("has a module in each part that is IR, with %s", (form) => {
    expect(places(SAVED_AS[form](TEST))).toEqual(["4 undefined-value", "11 undefined-value"]);
  });

  test("obeys comments in any part, and above them", () => {
    expect(places(`; irlint-disable undefined-value\n${TEST}`)).toEqual([]);
    expect(places(TEST.replace("%b", "%b ; irlint-expect: undefined-value"))).toEqual(["4 undefined-value"]);
  });

  test("is one module if nothing splits it", () => {
    expect(places(`;--- a.ll\n${part(0)};--- b.ll\n${part(1)}`)).toEqual(["6 redefinition"]);
  });
});
