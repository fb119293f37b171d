import { type GlobalValue, IrFunction } from "../ir/global";
import { Module } from "../ir/module";
import type { Name } from "../ir/name";
import type { Fault } from "../source/fault";
import type { Source } from "../source/source";
import { Byte } from "./lexer/lexer";
import { Token } from "./lexer/token";
import { recogniseBinary, recogniseText } from "./not-ir";
import { dropBody, parseBody, unloadBody } from "./parser/body";
import { Parser } from "./parser/parser";
import { parseEntities } from "./parser/top-level";

export interface ParseSettings {
  /** Allow undefined globals, types and metadata. */
  readonly incomplete?: boolean;
  /** LLVM printed the text, so every block but the entry has its label. */
  readonly isPrinted?: boolean;
  /**
   * Sees each body, which is then dropped, so that memory follows the largest function.
   * Globals defined further on are still stand-ins then, and a body's uses are on no global's list.
   * `isTextSound` says that the text so far has no fault.
   */
  readonly visitAndDrop?: (fn: IrFunction, isTextSound: boolean) => void;
}

export interface Parsed {
  readonly module: Module;
  /** What is wrong with the text itself. The structural rules have not run. */
  readonly faults: readonly Fault[];
  /** Parses a dropped body again and keeps it. Does nothing for any other function. */
  loadBody(fn: IrFunction): void;
  /** Has a body loaded while `items` is iterated. One that was dropped is then dropped again. */
  withBody<Item>(fn: IrFunction, items: (fn: IrFunction) => Iterable<Item>): Iterable<Item>;
  /** Loads every body that names one of these globals, so that their use-lists hold all their uses. */
  loadUsersOf(globals: readonly GlobalValue[]): void;
}

/** Parses a whole module, recovering from each fault. Throws only a `LimitError`. */
export function parseModule(source: Source, settings: ParseSettings = {}): Parsed {
  const { incomplete = false, isPrinted = false, visitAndDrop } = settings;
  const module = new Module(source);
  const p = new Parser(module, source, source.bytes.length, incomplete);
  p.keepsBodies = visitAndDrop === undefined;
  p.isPrinted = isPrinted;
  const { metadataIds } = p;
  module.definesMetadata = (id) => metadataIds.isDefined(id);
  const binary = recogniseBinary(source);
  p.seek(binary === null ? 0 : p.limit);
  if (binary === null && p.at(Token.End) && !hasComment(source)) p.faults.push(emptyInput(source));
  parseEntities(p, (fn) => {
    if (visitAndDrop === undefined) return;
    visitAndDrop(fn, p.faults.length === 0 && p.globals.undefinedLocals.length === 0);
    dropBody(p, fn);
  });
  p.keepsBodies = true;
  const loadBody = (fn: IrFunction): void => {
    if (!fn.isDefinition || fn.first !== null) return;
    const faultCount = p.faults.length;
    const undefinedCount = p.globals.undefinedLocals.length;
    p.seek(fn.headerEnd);
    fn.localNames = null;
    parseBody(p, fn);
    // The first reading has reported them.
    p.faults.length = faultCount;
    p.globals.undefinedLocals.length = undefinedCount;
  };
  const loadUsersOf = (globals: readonly GlobalValue[]): void => {
    const names = new Set(globals.map((global) => global.name));
    for (const fn of names.size === 0 ? [] : module.functions()) if (bodyNames(p, fn, names)) loadBody(fn);
  };
  for (const fn of p.globals.addresses.unresolvedFunctions()) loadBody(fn);
  p.globals.finish();
  source.functions = module.definitions.filter((global) => global instanceof IrFunction);
  // Directives on globals need whole use-lists, which only a module that keeps its bodies has.
  const { faults: ofWhole } = p.skippedDirective ? parseModule(source, { incomplete, isPrinted }) : p;
  const isDirective = ({ rule }: Fault): boolean => rule === "use-list";
  const found = binary
    ? [binary]
    : [...p.faults.filter((fault) => !isDirective(fault)), ...ofWhole.filter(isDirective)];
  const hasFailed = p.faults.some(({ rule }) => rule === "syntax");
  const faults = hasFailed ? recogniseText(source, found, module.definitions.length > 0) : found;
  return { module, faults, loadBody, withBody: (fn, items) => withBody(p, loadBody, fn, items), loadUsersOf };
}

/** For text with no token, where these bytes can only start a comment. */
function hasComment({ bytes }: Source): boolean {
  return bytes.includes(Byte.Semicolon) || bytes.includes(Byte.Slash);
}

function emptyInput(source: Source): Fault {
  const help = "check that whatever should have written it ran to the end; for an empty module, write a comment";
  return { rule: "empty-input", message: "the input is empty", span: source.span(0, 0), help };
}

function* withBody<Item>(
  p: Parser,
  loadBody: Parsed["loadBody"],
  fn: IrFunction,
  items: (fn: IrFunction) => Iterable<Item>,
): Iterable<Item> {
  const wasDropped = fn.first === null;
  loadBody(fn);
  yield* items(fn);
  if (wasDropped) unloadBody(p, fn);
}

function bodyNames(p: Parser, fn: IrFunction, names: ReadonlySet<Name>): boolean {
  const body = p.bytes.subarray(fn.headerEnd, fn.end);
  // An `@` in a comment or a string can only load a body that was not needed.
  for (let at = body.indexOf(Byte.At); at >= 0; at = body.indexOf(Byte.At, at + 1)) {
    p.seek(fn.headerEnd + at);
    if (p.token === Token.Global && names.has(p.name)) return true;
  }
  return false;
}
