import { GlobalAlias, type GlobalValue, GlobalVariable, type Qualifiers } from "../../ir/global";
import {
  DLL_STORAGES,
  LINKAGES,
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
import { Expected } from "../lexer/broken-lines";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseTrailingAttributes } from "./attributes";
import { parseConstant } from "./constants";
import { parseAttachment } from "./metadata";
import { parseAlignment, parsePointerIn, skipWord, skipWords } from "./modifiers";
import { linkOperands, parseOperand } from "./operands";
import type { Parser } from "./parser";
import { parseType, parseValueType } from "./types";

/** global '=' qualifiers addrspace? (variable | alias | ifunc) options */
export function parseGlobal(p: Parser): void {
  const { start } = p;
  const name = parseGlobalName(p);
  let global: Writable<GlobalVariable> | Writable<GlobalAlias> | null = null;
  try {
    p.expect(Token.Equals);
    const isDeclaration = p.word.text === "external" || p.word.text === "extern_weak";
    const qualifiers = parseQualifiers(p);
    skipWords(p);
    const type = parsePointerIn(p, 0);
    skipWords(p);
    const isExternallyInitialized = p.acceptWord("externally_initialized");
    const keyword = p.word.text;
    if (keyword === "alias" || keyword === "ifunc") {
      global = new GlobalAlias(p.module, type, name, p.source, start, start);
      global.isIfunc = keyword === "ifunc";
    } else if (keyword === "global" || keyword === "constant") {
      global = writable(new GlobalVariable(p.module, type, name, p.source, start, start));
      global.isConstant = keyword === "constant";
      global.isExternallyInitialized = isExternallyInitialized;
    } else p.fail(Expected.globalKind);
    Object.assign(global, qualifiers);
    p.next();
    global.valueType = parseType(p);
    if (global.kind !== "variable") parseTarget(p, global);
    else if (!isDeclaration) global.operands = [parseOperand(p, global, global.valueType)];
    linkOperands(p, global.operands, 0, global.operands.length);
  } finally {
    // Even a broken definition binds its name, so that its users stay quiet.
    p.globals.define(global ?? new GlobalVariable(p.module, UNKNOWN, name, p.source, start, start));
  }
  parseOptions(p, global);
  if (global.kind === "variable") global.attributes = parseTrailingAttributes(p);
  global.end = p.previousEnd;
}

export function parseGlobalName(p: Parser): Name {
  const { name } = p;
  p.expect(Token.Global, Expected.functionName);
  return name.length === 0 && name.number < 0 ? p.globals.nextNumber() : name;
}

/** linkage? preemption? visibility? storage? thread_local? unnamed_addr? */
export function parseQualifiers(p: Parser): Qualifiers {
  return {
    linkage: p.acceptOneOf(LINKAGES) ?? "external",
    isDsoLocal: !p.acceptWord("dso_preemptable") && p.acceptWord("dso_local"),
    visibility: p.acceptOneOf(VISIBILITIES) ?? "default",
    dllStorage: p.acceptOneOf(DLL_STORAGES),
    threadModel: p.acceptWord("thread_local") ? parseThreadModel(p) : null,
    unnamedAddress: p.acceptOneOf(UNNAMED_ADDRESSES),
  };
}

/** Reads a section, partition, comdat or alignment, which variables and functions both may have. False if none comes next. */
export function acceptPlacement(p: Parser, global: Writable<GlobalValue>): boolean {
  if (p.word.text === "align") global.alignment = parseAlignment(p);
  else if (p.word.text === "comdat") global.comdat = parseComdat(p, global.name);
  else if (p.acceptWord("section")) global.section = p.expectString("the section's name, in quotes");
  else if (p.acceptWord("partition") || p.acceptWord("code_model")) p.expect(Token.String, "a name, in quotes");
  else return false;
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
  let last: Attachment | null = null;
  for (let start = p.previousEnd; p.accept(Token.Comma); start = p.previousEnd) {
    if (p.token === Token.MetadataName) last = parseAttachment(p, global, last, start);
    else if (!acceptPlacement(p, global)) {
      if (p.word.role !== Role.Modifier) p.fail("a section, an alignment or an attachment");
      skipWord(p);
      if (p.at(Token.String) && p.peek() !== Token.Equals) p.next();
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
