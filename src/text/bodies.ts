// The one place that knows that bodies are dropped, so that the memory of a check follows the largest function.
// The top level is parsed first. Each body is then parsed with all its callees and attribute groups at hand.
import type { ParseSettings } from "../ir/dialect";
import type { GlobalValue, IrFunction } from "../ir/global";
import type { Module } from "../ir/module";
import type { Name } from "../ir/name";
import type { Use } from "../ir/use";
import type { Fault } from "../source/fault";
import type { Restrictions } from "../source/restrictions";
import type { Source } from "../source/source";
import { Byte, Lexer } from "./lexer/lexer";
import { Token } from "./lexer/token";
import { finishParsing, type Parsed, parseModule, parseTopLevel } from "./parse";
import { parseBody } from "./parser/body";
import { Parser } from "./parser/parser";
import type { EntitySpan } from "./parser/top-level";

/** A module whose function bodies are in memory only while someone asks for them. */
export interface Bodies {
  readonly module: Module;
  /** What only some releases find wrong with the text that has been parsed. */
  readonly restrictions: Restrictions;
  /**
   * Shows `see` each body in turn, and returns the faults of the text. Call it once, before the others.
   * `isTextSound` says that no such fault is known yet. The use-lists of globals lack the other bodies' uses.
   */
  visit(see: (fn: IrFunction, isTextSound: boolean) => void): readonly Fault[];
  /** Has a body in memory from now on. */
  load(fn: IrFunction): void;
  /** Has a body in memory while `items` is iterated. */
  during<Item>(fn: IrFunction, items: (fn: IrFunction) => Iterable<Item>): Iterable<Item>;
  /** Loads every body that names one of these globals, so that their use-lists hold all their uses. */
  loadUsersOf(globals: readonly GlobalValue[]): void;
  /** A module with those bodies, in which the global's uses are also in LLVM's order. It may be a new one. */
  inOrderAround(global: GlobalValue): Module;
}

/** From the quickest to the one that suits any text. */
enum Strategy {
  /** To find the top level, take a body to end at the first line that starts with `}`. */
  GuessEnds,
  /** Parse each body to find its end, and again to visit it. */
  ParseTwice,
  KeepAll,
}

class Retry {
  constructor(readonly strategy: Strategy) {}
}

/** Calls `use` with the bodies of a module. If the text defeats a shortcut, `use` is abandoned and called afresh. */
export function withBodies<Result>(source: Source, settings: ParseSettings, use: (bodies: Bodies) => Result): Result {
  for (let strategy = Strategy.GuessEnds; strategy !== Strategy.KeepAll; ) {
    try {
      return use(new DroppedBodies(source, settings, strategy));
    } catch (error) {
      if (!(error instanceof Retry)) throw error;
      strategy = error.strategy;
    }
  }
  return use(keptBodies(parseModule(source, settings)));
}

export function keptBodies({ module, faults, restrictions, functions }: Parsed): Bodies {
  return {
    module,
    restrictions,
    visit(see) {
      for (const fn of functions) see(fn, faults.length === 0);
      return faults;
    },
    load() {},
    during: (fn, items) => items(fn),
    loadUsersOf() {},
    inOrderAround: () => module,
  };
}

class DroppedBodies implements Bodies {
  readonly module: Module;
  readonly restrictions: Restrictions;
  private readonly p: Parser;
  /** The functions with a body, also if their header is broken. */
  private readonly functions: IrFunction[] = [];
  /** The bodies whose ends are still guesses. */
  private readonly skipped = new Set<IrFunction>();
  /** For each body in memory, the uses that it put on the lists of globals and constants. */
  private readonly loaded = new Map<IrFunction, readonly Use[]>();

  constructor(
    source: Source,
    private readonly settings: ParseSettings,
    strategy: Strategy,
  ) {
    let isGuessing = strategy === Strategy.GuessEnds;
    this.p = parseTopLevel(source, settings, (p, fn) => {
      const isAtLineEnd = p.at(Token.OpenBrace) && source.isLineBreak(p.end);
      const end = isGuessing && isAtLineEnd && fn.state === "attached" ? guessEnd(p) : -1;
      this.functions.push(fn);
      if (end < 0) {
        // No later line starts with a brace, so searching again would only cost time.
        isGuessing &&= !isAtLineEnd;
        this.loaded.set(fn, parseBody(p, fn));
        if (fn.state === "attached") this.drop(p, fn);
        return;
      }
      fn.end = end;
      this.skipped.add(fn);
      p.seek(end);
    });
    this.module = this.p.module;
    this.restrictions = this.p.restrictions;
    // Recovery from a syntax error depends on the bodies before it, so they must be parsed in order.
    if (this.skipped.size > 0 && this.p.faults.some(({ rule }) => rule === "syntax"))
      throw new Retry(Strategy.ParseTwice);
  }

  visit(see: (fn: IrFunction, isTextSound: boolean) => void): readonly Fault[] {
    const { p } = this;
    for (const fn of this.functions) {
      if (this.skipped.has(fn)) this.parseSkipped(fn);
      if (p.spansBodies) throw new Retry(Strategy.KeepAll);
      this.load(fn);
      see(fn, p.faults.length === 0 && p.globals.undefinedLocals.length === 0);
      this.drop(p, fn);
    }
    if (p.spansBodies) throw new Retry(Strategy.KeepAll);
    return finishParsing(p);
  }

  load(fn: IrFunction): void {
    if (!fn.isDefinition || this.loaded.has(fn)) return;
    // What this parser finds wrong, the first one has reported.
    const p = new Parser(this.module, this.p.source, this.p.limit);
    p.globals.addresses.adopt(fn, this.p.globals.addresses.of(fn));
    p.seek(fn.headerEnd);
    this.loaded.set(fn, parseBody(p, fn));
  }

  *during<Item>(fn: IrFunction, items: (fn: IrFunction) => Iterable<Item>): Iterable<Item> {
    const wasLoaded = this.loaded.has(fn);
    this.load(fn);
    yield* items(fn);
    if (!wasLoaded) this.drop(this.p, fn);
  }

  loadUsersOf(globals: readonly GlobalValue[]): void {
    const names = new Set(globals.map((global) => global.name));
    for (const fn of names.size === 0 ? [] : this.functions) if (namesAny(fn, names)) this.load(fn);
  }

  /** The order depends on where each body stands among the definitions, so the top level is parsed again. */
  inOrderAround({ name }: GlobalValue): Module {
    const names = new Set([name]);
    const isWanted = (fn: IrFunction): boolean => this.loaded.has(fn) || namesAny(fn, names);
    const skippedEnds = new Map(this.functions.filter((fn) => !isWanted(fn)).map(({ start, end }) => [start, end]));
    const parser = parseTopLevel(this.p.source, this.settings, (p, fn) => {
      const end = skippedEnds.get(fn.start);
      if (end === undefined) parseBody(p, fn);
      else p.seek(end);
    });
    finishParsing(parser);
    return parser.module;
  }

  private parseSkipped(fn: IrFunction): void {
    const { p } = this;
    const guess = fn.end;
    p.seek(fn.headerEnd);
    this.loaded.set(fn, parseBody(p, fn));
    if (fn.end !== guess) throw new Retry(Strategy.ParseTwice);
  }

  /** A body stays if a constant holds the address of one of its blocks. */
  private drop(p: Parser, fn: IrFunction): void {
    if (p.globals.addresses.of(fn).length > 0) return;
    for (const use of this.loaded.get(fn) ?? []) if (use.value !== null) use.unlink(use.value);
    this.loaded.delete(fn);
    fn.forgetBody();
  }
}

/** Just past the brace that seems to close the body that the parser is at, or -1. */
function guessEnd({ bytes, source, end }: Parser): number {
  let at = bytes.indexOf(Byte.CloseBrace, end);
  while (at >= 0 && !source.isLineBreak(at - 1)) at = bytes.indexOf(Byte.CloseBrace, at + 1);
  return at < 0 ? -1 : at + 1;
}

function namesAny(fn: IrFunction, names: ReadonlySet<Name>): boolean {
  const { source, headerEnd, end } = fn;
  const lexer = new Lexer(source, fn.module.names, source.bytes.length);
  const body = source.bytes.subarray(headerEnd, end);
  // An `@` in a comment or a string can only load a body that was not needed.
  for (let at = body.indexOf(Byte.At); at >= 0; at = body.indexOf(Byte.At, at + 1)) {
    lexer.seek(headerEnd + at);
    if (lexer.token === Token.Global && names.has(lexer.name)) return true;
  }
  return false;
}

/** Where each entity at the top level of a module is, in order. */
export function entitySpans(source: Source, settings: ParseSettings): EntitySpan[] {
  const spans: EntitySpan[] = [];
  let isGuessing = true;
  const passBody = (p: Parser, fn: IrFunction): void => {
    const isAtLineEnd = p.at(Token.OpenBrace) && source.isLineBreak(p.end);
    const end = isGuessing && isAtLineEnd ? guessEnd(p) : -1;
    isGuessing &&= end >= 0 || !isAtLineEnd;
    if (end < 0) parseBody(p, fn);
    else p.seek(end);
  };
  parseTopLevel(source, settings, passBody, spans);
  return spans;
}
