import { GlobalAlias, type GlobalValue, GlobalVariable, type Qualifiers } from "../../ir/global";
import {
  DLL_STORAGES,
  LINKAGES,
  SANITIZER_OPTIONS,
  THREAD_MODELS,
  type ThreadModel,
  UNNAMED_ADDRESSES,
  VISIBILITIES,
} from "../../ir/keywords";
import type { Attachment } from "../../ir/metadata-nodes";
import type { Name } from "../../ir/name";
import { UNKNOWN } from "../../ir/type";
import { Use } from "../../ir/use";
import { type Writable, writable } from "../../ir/writable";
import { Expected } from "../advice/broken-lines";
import { skipWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { OTHER_WORD, Role } from "../lexer/words";
import { parseFunctionAttributes } from "./attributes";
import { parseConstant } from "./constants";
import { parseAttachment } from "./metadata";
import { parseAlignment, parsePointerIn } from "./modifiers";
import { linkOperands, parseOperand } from "./operands";
import type { Parser } from "./parser";
import { parseType, parseValueType } from "./types";

const VARIABLE_OPTIONS = ["align", "section", "comdat", "partition", "code_model"];
const CODE_MODELS = ["tiny", "small", "kernel", "medium", "large"];

/** global '=' qualifiers addrspace? (variable | alias | ifunc) options */
export function parseGlobal(p: Parser): void {
  const { start } = p;
  const name = parseGlobalName(p);
  let global: Writable<GlobalVariable> | Writable<GlobalAlias> | null = null;
  try {
    p.expect(Token.Equals);
    const isDeclaration = p.word.text === "external" || p.word.text === "extern_weak";
    const qualifiers = parseQualifiers(p);
    skipQualifiers(p);
    const hasSpace = p.word.text === "addrspace";
    const type = parsePointerIn(p, 0);
    skipQualifiers(p);
    const isExternallyInitialized = p.acceptWord("externally_initialized");
    const keyword = p.word.text;
    if ((keyword === "alias" || keyword === "ifunc") && !hasSpace && !isExternallyInitialized) {
      global = new GlobalAlias(p.module, type, name, p.source, start, start);
      global.isIfunc = keyword === "ifunc";
    } else if (keyword === "global" || keyword === "constant") {
      global = writable(new GlobalVariable(p.module, type, name, p.source, start, start));
      global.isConstant = keyword === "constant";
      global.isExternallyInitialized = isExternallyInitialized;
    } else p.fail(Expected.globalKind);
    Object.assign(global, qualifiers);
    p.next();
    global.valueType = global.kind === "variable" ? parseValueType(p) : parseType(p);
    if (global.kind !== "variable") parseTarget(p, global);
    else if (!isDeclaration) global.operands = [parseOperand(p, global, global.valueType)];
    else if (!p.startsLine() && (p.word.role === Role.Value || p.at(Token.Integer)))
      p.reject(p.start, "an external global has no initializer", "to define it here, drop the linkage");
    linkOperands(p, global.operands, 0, global.operands.length);
  } finally {
    // Even a broken definition binds its name, so that its users stay quiet.
    p.globals.define(global ?? new GlobalVariable(p.module, UNKNOWN, name, p.source, start, start));
  }
  parseOptions(p, global);
  if (global.kind === "variable") global.attributes = parseFunctionAttributes(p);
  global.end = p.previousEnd;
}

export function parseGlobalName(p: Parser): Name {
  const { name } = p;
  p.expect(Token.Global, Expected.functionName);
  return name.length === 0 && name.number < 0 ? p.globals.nextNumber() : name;
}

/** linkage? preemption? visibility? storage? thread_local? unnamed_addr? */
export function parseQualifiers(p: Parser, isFunction = false): Qualifiers {
  return {
    linkage: p.acceptOneOf(LINKAGES) ?? "external",
    isDsoLocal: !p.acceptWord("dso_preemptable") && p.acceptWord("dso_local"),
    visibility: p.acceptOneOf(VISIBILITIES) ?? "default",
    dllStorage: p.acceptOneOf(DLL_STORAGES),
    threadModel: !isFunction && p.acceptWord("thread_local") ? parseThreadModel(p) : null,
    unnamedAddress: isFunction ? null : p.acceptOneOf(UNNAMED_ADDRESSES),
  };
}

/** Passes over qualifiers that are unknown or out of order. */
function skipQualifiers(p: Parser): void {
  if (p.word.role !== Role.Modifier) return;
  const known = [
    ...LINKAGES,
    ...VISIBILITIES,
    ...DLL_STORAGES,
    ...UNNAMED_ADDRESSES,
    "dso_local",
    "thread_local",
    "global",
    "constant",
  ];
  while (p.word.role === Role.Modifier)
    skipWord(
      p,
      p.word === OTHER_WORD
        ? "a qualifier of a global"
        : "in its place; the order is linkage, dso_local, visibility, dllimport, thread_local, unnamed_addr",
      p.word === OTHER_WORD ? known : [],
    );
}

/** Reads the option if it comes next. */
export function acceptOption(p: Parser, global: Writable<GlobalValue>, option: string): boolean {
  if (p.word.text !== option) return false;
  if (option === "align") global.writtenAlignment = parseAlignment(p);
  else if (option === "comdat") global.comdat = parseComdat(p, global.name);
  else if (p.acceptWord("section")) global.section = p.expectString("the section's name, in quotes");
  else {
    p.next();
    const { start } = p;
    const name = p.expectString("a name, in quotes");
    if (option === "code_model" && !CODE_MODELS.includes(name))
      p.reject(start, `a code model is one of ${CODE_MODELS.join(", ")}`);
  }
  return true;
}

/** ('(' model ')')? */
function parseThreadModel(p: Parser): ThreadModel {
  if (!p.accept(Token.OpenParen)) return "generaldynamic";
  const model = p.acceptOneOf(THREAD_MODELS) ?? p.fail(`one of ${THREAD_MODELS.join(", ")}`);
  p.expect(Token.CloseParen);
  return model;
}

/** ',' (type constant | expression) */
function parseTarget(p: Parser, alias: Writable<GlobalAlias>): void {
  p.expect(Token.Comma);
  alias.type = UNKNOWN;
  alias.hasTargetType = p.word.role !== Role.Opcode;
  const written = alias.hasTargetType ? parseValueType(p) : UNKNOWN;
  const { start } = p;
  const target = parseConstant(p, written);
  alias.type = alias.hasTargetType ? written : target.type;
  alias.operands = [new Use(alias, target, start, p.previousEnd)];
}

/** (',' (attachment | placement | word string?))* */
function parseOptions(p: Parser, global: GlobalValue): void {
  const options = global.kind === "variable" ? VARIABLE_OPTIONS : ["partition"];
  let last: Attachment | null = null;
  for (let start = p.previousEnd; p.accept(Token.Comma); start = p.previousEnd) {
    if (p.token === Token.MetadataName && global.kind !== "alias") last = parseAttachment(p, global, last, start);
    else if (
      !options.some((option) => acceptOption(p, global, option)) &&
      !(global.kind === "variable" && p.acceptOneOf(SANITIZER_OPTIONS))
    ) {
      if (p.word.role !== Role.Modifier)
        p.fail(global.kind === "variable" ? "a section, an alignment or an attachment" : "'partition'");
      const takesNumber = p.peek() === Token.Integer;
      skipWord(p, "an option of this global", options);
      if (takesNumber || (p.at(Token.String) && p.peek() !== Token.Equals)) p.next();
    }
  }
}

/** 'comdat' ('(' comdat ')')? */
function parseComdat(p: Parser, ownName: Name): Name {
  const { start, end } = p;
  p.next();
  if (!p.accept(Token.OpenParen)) {
    p.globals.useComdat(ownName, start, end);
    return ownName;
  }
  const { name } = p;
  if (p.token === Token.Comdat) p.globals.useComdat(name, p.start, p.end);
  p.expect(Token.Comdat, "a comdat");
  p.expect(Token.CloseParen);
  return name;
}
