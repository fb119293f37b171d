import { LookupError, wrongArgument } from "../source/errors";
import { clip, listOf, nearestWord, plural } from "../source/wording";
import { Block } from "./block";
import { type GlobalValue, IrFunction } from "./global";
import type { Module } from "./module";
import { hashBytes, NAME_PATTERN, type Name, unescapeBytes } from "./name";
import type { Family, Value } from "./value";

/** Matches `@g`, `@f:%x`, `%x` and either of the last two with `#N`. */
export const REFERENCE_PATTERN = String.raw`(?:@(${NAME_PATTERN}):(?=%))?(?:%(${NAME_PATTERN})(?:#(\d+))?|@(${NAME_PATTERN}))`;
const REFERENCE = new RegExp(`^${REFERENCE_PATTERN}$`);

/** The value that a reference names, erased or not. Throws a `LookupError` that says why if none. */
export function findValue(module: Module, reference: string): Value {
  if (typeof reference !== "string") throw wrongArgument("a lookup", "a name such as '@f:%x'", reference);
  const match = REFERENCE.exec(reference);
  if (match === null) {
    throw new LookupError(`'${clip(reference)}' is not the name of a value; write @g, @f:%x or @f:%block#N`);
  }
  const [, scope, local, position, global] = match as (string | undefined)[];
  if (local === undefined) return findGlobal(module, toName(module, global ?? ""));
  const name = toName(module, local);
  const fn = scope === undefined ? onlyOwner(module, name) : findGlobal(module, toName(module, scope));
  if (!(fn instanceof IrFunction)) throw new LookupError(`${fn} is not a function`);
  const value = fn.locals.find(name);
  if (value === undefined) throw new LookupError(`${fn} has no %${name.text}${hint("%", name, fn.locals.names())}`);
  if (position === undefined) return value;
  if (!(value instanceof Block)) throw new LookupError(`${value} is not a block, so it has no #${position}`);
  const instructions = fn.locals.instructionsOf(value);
  if (Number(position) >= instructions.length) {
    throw new LookupError(`${value} has ${plural(instructions.length, "instruction")}, counted from #0`);
  }
  return instructions[Number(position)];
}

/** The `@g` of a reference, or the `@f` of `@f:%x`. */
export function globalIn(reference: string): string | undefined {
  const [, scope, , , global = scope] = (REFERENCE.exec(reference) ?? []) as (string | undefined)[];
  return global && `@${global}`;
}

export function findValueOf<Kind extends Value>(
  module: Module,
  reference: string,
  kind: Family<Kind> | (abstract new (...parameters: never[]) => Kind),
  what: string,
): Kind {
  const value = findValue(module, reference);
  if (value instanceof kind) return value as Kind;
  throw new LookupError(`${value} is not ${what}`);
}

function toName(module: Module, spelling: string): Name {
  if (/^\d{1,10}$/.test(spelling)) return module.names.numbered(Number(spelling));
  const written = new TextEncoder().encode(spelling);
  const bytes = spelling.startsWith('"') ? unescapeBytes(written, 1, written.length - 1) : written;
  return module.names.intern(bytes, 0, bytes.length, hashBytes(bytes, 0, bytes.length));
}

function findGlobal(module: Module, name: Name): GlobalValue {
  if (name.global !== null) return name.global;
  const names = module.definitions.map((global) => global.name);
  throw new LookupError(`the module has no @${name.text}${hint("@", name, names)}`);
}

function onlyOwner(module: Module, name: Name): IrFunction {
  const owners = [...new Set(ownersByName(module).get(name))].filter((fn) => fn.locals.find(name) !== undefined);
  if (owners.length === 1) return owners[0];
  if (owners.length > 1) {
    const choices = listOf(owners.map((fn) => `${fn}:%${name.text}`));
    throw new LookupError(`%${name.text} is ambiguous: the module has ${choices}`);
  }
  const functions = module.definitions.filter((global) => global instanceof IrFunction);
  const names = functions.flatMap((fn) => [...fn.locals.names()]);
  throw new LookupError(`no function has a %${name.text}${hint("%", name, names)}`);
}

function ownersByName(module: Module): ReadonlyMap<Name, Iterable<IrFunction>> {
  if (module.localOwners === null) {
    module.localOwners = new Map();
    for (const fn of module.definitions)
      if (fn instanceof IrFunction) for (const name of fn.locals.names()) fn.locals.noteOwnership(name);
  }
  return module.localOwners;
}

/** The identifier that `name` is most likely a slip for. Numbers are never near each other. */
export function nearestName(name: Name, known: Iterable<Name>): string | null {
  if (name.number >= 0) return null;
  const candidates = Array.from(known).filter((other) => other.number < 0 && Math.abs(other.length - name.length) <= 3);
  return nearestWord(
    name.text,
    candidates.map((other) => other.text),
  );
}

function hint(sigil: string, name: Name, known: Iterable<Name>): string {
  const near = nearestName(name, known);
  return near === null ? "" : `; did you mean ${sigil}${near}?`;
}
