import type { ParseSettings } from "../ir/dialect";
import type { Module } from "../ir/module";
import { IrError } from "../source/errors";
import { type Fault, isError } from "../source/fault";
import type { Source } from "../source/source";
import { keptBodies } from "../text/bodies";
import { type Parsed, parseModule } from "../text/parse";
import { RULES } from "./index";
import type { Check } from "./rule";
import { verifyBodies } from "./verify";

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
  const parses =
    parsed.faults.length === 0 && !errors.some(({ rule }) => PARSER_RULES.some(({ name }) => name === rule));
  return { module: parsed.module, errors, parses };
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
