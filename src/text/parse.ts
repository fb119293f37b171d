import type { ParseSettings } from "../ir/dialect";
import { IrFunction } from "../ir/global";
import { Module } from "../ir/module";
import { type Fault, inOrderOfPlace } from "../source/fault";
import type { Restrictions } from "../source/restrictions";
import type { Source } from "../source/source";
import { recogniseBinary, recogniseText } from "./advice/not-ir";
import { recogniseOld } from "./advice/old-text";
import { watchWords } from "./advice/unknown-words";
import { DebugLocations } from "./debug-locations";
import { Byte } from "./lexer/lexer";
import { Token } from "./lexer/token";
import { parseBody } from "./parser/body";
import { NodeReader } from "./parser/node-reader";
import { Parser } from "./parser/parser";
import { type EntitySpan, parseEntities } from "./parser/top-level";

export interface Parsed {
  readonly module: Module;
  /** What is wrong with the text itself. No rule has judged the graph. */
  readonly faults: readonly Fault[];
  /** What only some releases find wrong with it. */
  readonly restrictions: Restrictions;
  /** The functions that have a body. One whose header is broken is here, though it is not in the module. */
  readonly functions: readonly IrFunction[];
}

/** Parses a whole module, recovering from each fault. Throws only a `LimitError`. */
export function parseModule(source: Source, settings: ParseSettings = {}): Parsed {
  const functions: IrFunction[] = [];
  const p = parseTopLevel(source, settings, (parser, fn) => {
    functions.push(fn);
    parseBody(parser, fn);
  });
  return { module: p.module, faults: finishParsing(p), restrictions: p.restrictions, functions };
}

/** Parses all but the bodies of functions, each of which `passBody` must parse or skip. `spans` gains where each entity is. */
export function parseTopLevel(
  source: Source,
  settings: ParseSettings,
  passBody: (p: Parser, fn: IrFunction) => void,
  spans: EntitySpan[] | null = null,
): Parser {
  const module = new Module(source, settings);
  const p = new Parser(module, source, source.bytes.length);
  module.metadata.reader = new NodeReader(module, p.metadataIds);
  watchWords(p);
  const binary = recogniseBinary(source);
  p.seek(binary === null ? 0 : p.limit);
  if (binary !== null) p.faults.push(binary);
  else if (p.at(Token.End) && !hasComment(source)) p.faults.push(emptyInput(source));
  parseEntities(p, (fn) => passBody(p, fn), spans);
  source.functions = module.definitions.filter((global) => global instanceof IrFunction);
  const locations = new DebugLocations(module);
  // The engine would put an arrow function that is assigned to a field in old memory, where it keeps the module alive.
  source.debugLocationAt = locations.at.bind(locations);
  return p;
}

/** Once every body has been parsed, gives all the faults of the text in order of place. */
export function finishParsing(p: Parser): readonly Fault[] {
  p.globals.finish();
  const faults = inOrderOfPlace(p.faults);
  const hasFailed = faults.some(({ rule }) => rule === "syntax") && recogniseBinary(p.source) === null;
  const explained = hasFailed ? recogniseText(p.source, faults, p.module.definitions.length > 0) : faults;
  const old = recogniseOld(explained);
  return old === null ? explained : [old];
}

/** For text with no token, where these bytes can only start a comment. */
function hasComment({ bytes }: Source): boolean {
  return bytes.includes(Byte.Semicolon) || bytes.includes(Byte.Slash);
}

function emptyInput(source: Source): Fault {
  const help = "check that whatever should have written it ran to the end; for an empty module, write a comment";
  return { rule: "empty-input", message: "the input is empty", span: source.span(0, 0), help };
}
