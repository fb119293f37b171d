import { writable } from "../../ir/writable";
import { type Releases, since } from "../../source/releases";
import { clip } from "../../source/wording";
import { reportWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { namedAddressSpaces, problemsOfLayout } from "../strings/data-layout";
import { impliedLayout } from "../strings/triple";
import type { Parser } from "./parser";

const ASSEMBLY_PROPERTIES = ["target_features:", "target_cpu:"];

/** 'source_filename' '=' string | 'target' ('triple' | 'datalayout') '=' string. `isFirst` says that only such lines come before. */
export function parseSetting(p: Parser, isFirst: boolean): void {
  const { start } = p;
  const isTarget = p.acceptWord("target");
  const setting = p.text();
  if (isTarget && setting !== "triple" && setting !== "datalayout") p.fail("'triple' or 'datalayout'");
  p.next();
  if (!isFirst && !p.module.dialect.isPrinted) {
    const message = `the ${setting} must come before every definition and declaration`;
    p.report({
      rule: "syntax",
      check: "late-target",
      message,
      span: p.span(start, p.previousEnd),
      help: "move it to the top; to join modules, use llvm-link",
    });
  }
  p.expect(Token.Equals);
  const textStart = p.start + 1;
  const text = p.expectString("a string");
  const module = writable(p.module);
  if (!isTarget) module.hasSourceName = true;
  if (setting === "triple") module.triple = text;
  if (setting === "datalayout") {
    module.dataLayout = text;
    reportLayout(p, text, textStart, isFollowedByLayout(p) ? since(16) : 0);
  }
  for (const name of ["A", "G", "P"]) module.addressSpaces.set(name, 0);
  for (const [name, space] of namedAddressSpaces(module.dataLayout ?? impliedLayout(module.triple)))
    module.addressSpaces.set(name, space);
  module.programAddressSpace = module.addressSpaces.get("P") ?? 0;
}

/** Whether one of the settings that come next is another data layout, which then replaces this one. */
function isFollowedByLayout(p: Parser): boolean {
  const { previousEnd } = p;
  const isSetting = (): boolean => ["target", "triple", "source_filename"].includes(p.text());
  while (isSetting() || p.at(Token.Equals) || p.at(Token.String)) p.next();
  const isFound = p.text() === "datalayout";
  p.seek(previousEnd);
  return isFound;
}

/** `ignoring` are the releases that never read it. */
function reportLayout(p: Parser, dataLayout: string, start: number, ignoring: Releases): void {
  for (const { offset, part, need, acceptedBy } of p.module.dialect.allowsUnknown ? [] : problemsOfLayout(dataLayout)) {
    const span = p.span(start + offset, start + offset + Math.max(part.length, 1));
    p.report({
      rule: "syntax",
      check: "data-layout",
      message: `'${clip(part)}' is not valid in a data layout`,
      span,
      help: `it needs ${need}`,
      acceptedBy: acceptedBy | ignoring,
    });
  }
}

/** 'module' 'asm' ('(' (property string),* ')')? string+ */
export function parseModuleAssembly(p: Parser): void {
  const { start } = p;
  p.next();
  p.expectWord("asm");
  const hasProperties = p.accept(Token.OpenParen);
  if (hasProperties) {
    do {
      if (p.token === Token.Label && !ASSEMBLY_PROPERTIES.includes(p.text()))
        reportWord(p, "a property of module asm", ASSEMBLY_PROPERTIES);
      p.expect(Token.Label, "a property, such as 'target_cpu:'");
      p.expect(Token.String, "its value, in quotes");
    } while (p.accept(Token.Comma));
    p.expect(Token.CloseParen, "',' or ')'");
  }
  p.expect(Token.String, "the assembly text, in quotes");
  if (hasProperties || p.at(Token.String))
    p.restrict(since(23), start, "module asm with properties or several strings");
  while (p.accept(Token.String));
}
