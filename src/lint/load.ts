import type { ParseSettings } from "../ir/dialect";
import type { IrFunction } from "../ir/global";
import { globalIn } from "../ir/lookup";
import type { Module } from "../ir/module";
import { RULES } from "../rules";
import type { Check } from "../rules/check";
import { verifyBodies } from "../rules/verify";
import { IrError } from "../source/errors";
import { type Fault, isError } from "../source/fault";
import type { Source } from "../source/source";
import { type Bodies, keptBodies, withBodies } from "../text/bodies";
import { type Parsed, parseModule } from "../text/parse";
import { type PrintOptions, printPieces } from "../text/print";
import { hasPrintedLayout, piecesAsWritten } from "../text/printer/as-written";

const PARSER_RULES = RULES.filter((rule) => rule.stopsParser);

export interface Loaded {
  readonly module: Module;
  /** In order of place. */
  readonly errors: readonly Fault[];
  /** Whether the syntax, names, words and operand types are right. Only then is the graph fit to be edited. */
  readonly parses: boolean;
}

/** Parses and verifies a module, and keeps all of it. */
export function readModule(source: Source, settings?: ParseSettings): Loaded {
  const parsed = parseModule(source, settings);
  const errors = errorsOf(parsed);
  return { module: parsed.module, errors, parses: parserError(parsed, errors) === undefined };
}

/** An error for which LLVM's parser would refuse the text, if it has one. */
export function parserError({ faults }: Parsed, errors: readonly Fault[]): Fault | undefined {
  return faults[0] ?? errors.find(({ rule }) => PARSER_RULES.some(({ name }) => name === rule));
}

/** Parses a module and keeps all of it. Throws an `IrError` if it does not parse, in that sense. */
export function loadModule(source: Source, settings?: ParseSettings): Module {
  const parsed = parseModule(source, settings);
  const errors = errorsOf(parsed, PARSER_RULES);
  if (errors.length > 0) throw new IrError(errors);
  return parsed.module;
}

/** An edit must keep the module valid for a release that accepts its text, so the others are no longer candidates. */
function errorsOf(parsed: Parsed, rules?: readonly Check[]): Fault[] {
  const errors = verifyBodies(keptBodies(parsed), rules).filter(isError);
  const { dialect } = parsed.module;
  dialect.candidates = parsed.restrictions.accepting || dialect.candidates;
  return errors;
}

/** The module as `print` gives it, in pieces. Throws as `loadModule` does, before the first. */
export function printSource(source: Source, settings: ParseSettings & PrintOptions): Iterable<string> {
  let isLaidOut = true;
  const { module } = withCheckedBodies(source, settings, (fn) => {
    isLaidOut &&= hasPrintedLayout(fn);
  });
  const isPlain =
    isLaidOut &&
    module.directives.length === 0 &&
    module.definitions.some((global) => global.kind === "function" && global.isDefinition);
  return isPlain ? piecesAsWritten(module) : printPieces(loadModule(source, settings), settings);
}

/**
 * Parses a module for a look at one value. Of the bodies, it keeps only those that hold the value or its uses, unless
 * the reference is a bare `%x`. Throws as `loadModule` does.
 */
export function loadAround(source: Source, reference: string, settings: ParseSettings): Module {
  const owner = globalIn(reference);
  if (owner === undefined) return loadModule(source, settings);
  const bodies = withCheckedBodies(source, settings, () => {});
  const global = bodies.module.global(owner);
  if (owner === reference) return bodies.inOrderAround(global);
  if (global.kind === "function") bodies.load(global);
  return bodies.module;
}

function withCheckedBodies(source: Source, settings: ParseSettings, see: (fn: IrFunction) => void): Bodies {
  return withBodies(source, settings, (bodies) => {
    const errors = verifyBodies(bodies, PARSER_RULES, ({ fn }) => see(fn)).filter(isError);
    if (errors.length > 0) throw new IrError(errors);
    return bodies;
  });
}
