import { LINKAGES } from "../../ir/keywords";
import type { Value } from "../../ir/value";
import { entitySpans } from "../../text/bodies";
import type { Lexer } from "../../text/lexer/lexer";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import { allBut } from "../halving";
import { type Lexeme, lexemesOf, lexerFor, listAt } from "./lexemes";
import type { Proposal, Shrinker, Suspects } from "./shrinker";

/**
 * Something at the top level of a module. A `part`, such as a type or a metadata node, stays only while something names
 * it. A `setting`, such as the target or named metadata, is left to other shrinkers.
 */
interface Entity {
  readonly kind: "function" | "global" | "part" | "setting" | "directive";
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly headerEnd?: number;
}

const NAMES: readonly Token[] = [Token.Global, Token.Local, Token.MetadataId, Token.Comdat, Token.AttributeGroup];
const PART_NAME = /^(?:[%$#]|!\d)/;
/** What a definition may have after its parameters, and a declaration may not. */
const ENDS_DECLARATION: readonly string[] = ["comdat", "personality", "prefix", "prologue"];
const MAX_SEARCHED_BYTES = 1 << 20;

/** Keeps the function that is blamed; if none is, removes functions in halves. */
export const functions: Shrinker = {
  name: "functions",
  *guesses(draft: Draft, suspects: Suspects): Iterable<Proposal> {
    const topLevel = topLevelOf(draft);
    const named = topLevel.entities.filter(({ name }) => name === suspects.functionName);
    if (named.length > 0) yield topLevel.keeping(named);
    // The blamed values are most likely in that function, and finding them means parsing every other.
    if (named.length > 0 && !suspects.lines && draft.bytes.length > MAX_SEARCHED_BYTES) return;
    const blamed = suspects.lines ? topLevel.atLines(suspects.lines()) : topLevel.holding(suspects.values(draft));
    if (blamed.length > 0) yield topLevel.keeping(blamed);
  },
  removals(draft) {
    const topLevel = topLevelOf(draft);
    const items = topLevel.ofKind("function");
    const globals = topLevel.ofKind("global");
    return { items, without: (removed: Entity[]) => topLevel.keeping([...allBut(items, removed), ...globals]) };
  },
};

/** Removes what no function leads to, and makes a declaration of a function that something names. */
export const globals: Shrinker = {
  name: "globals",
  removals(draft) {
    const topLevel = topLevelOf(draft);
    const reached = topLevel.reachedFrom(topLevel.ofKind("function"));
    const roots = topLevel.ofKind("function", "global");
    // What a function names can go only in a later round, once that function has gone.
    const items = roots.filter((entity) => entity.kind === "function" || !reached.has(entity));
    const without = (removed: Entity[]): Proposal =>
      removed.length === roots.length ? null : topLevel.keeping(allBut(roots, removed));
    return { items, without };
  },
};

/** Removes all that no function leads to. */
export const unused: Shrinker = {
  name: "what is unused",
  helps: "none",
  *guesses(draft: Draft): Iterable<Proposal> {
    const topLevel = topLevelOf(draft);
    const all = topLevel.ofKind("function");
    const count = topLevel.entities.length - topLevel.ofKind("directive").length;
    for (const roots of [all, topLevel.ofKind("function", "global")])
      if (roots.length > 0 && topLevel.reachedFrom(roots).size < count) yield topLevel.keeping(roots);
  },
};

function kindOf(keyword: string, name: string): Entity["kind"] {
  if (keyword === "define") return "function";
  if (keyword === "declare" || name.startsWith("@")) return "global";
  if (keyword.startsWith("uselistorder")) return "directive";
  return PART_NAME.test(name) ? "part" : "setting";
}

const topLevels = new WeakMap<Draft, TopLevel>();

export function topLevelOf(draft: Draft): TopLevel {
  const topLevel = topLevels.get(draft) ?? new TopLevel(draft);
  topLevels.set(draft, topLevel);
  return topLevel;
}

/** The top level of a module. An entity is read only when it is kept. */
class TopLevel {
  readonly entities: readonly Entity[];
  private readonly byName = new Map<string, Entity>();
  private readonly lexer: Lexer;

  constructor(private readonly draft: Draft) {
    const { source, settings, bytes } = draft;
    this.lexer = lexerFor(source);
    this.entities = entitySpans(source, settings).map(({ start, keyword, name: span, headerEnd }, at, all) => {
      const name = this.nameAt(span);
      return { kind: kindOf(keyword, name), name, start, headerEnd, end: all[at + 1]?.start ?? bytes.length };
    });
    for (const entity of this.entities) if (!this.byName.has(entity.name)) this.byName.set(entity.name, entity);
  }

  ofKind(...kinds: Entity["kind"][]): Entity[] {
    return this.entities.filter(({ kind }) => kinds.includes(kind));
  }

  holding(values: readonly Value[]): Entity[] {
    const names = new Set(values.map((value) => String(value.function ?? value)));
    return this.entities.filter(({ name }) => names.has(name));
  }

  atLines(lines: readonly number[]): Entity[] {
    const { source } = this.draft;
    return lines.flatMap((line) => this.entities.findLast(({ start }) => source.locate(start).line <= line) ?? []);
  }

  /** These entities, the settings and all that they name, each with its tokens. Any other function has only its header's. */
  reachedFrom(roots: readonly Entity[]): Map<Entity, Lexeme[]> {
    const whole = new Set([...roots, ...this.ofKind("setting")]);
    const kept = new Map<Entity, Lexeme[]>([...whole].map((entity) => [entity, []]));
    // The loop also visits the entities that it adds.
    for (const entity of kept.keys()) {
      const lexemes = this.lexemes(entity, entity.kind === "function" && !whole.has(entity));
      kept.set(entity, lexemes);
      for (const lexeme of lexemes) {
        // A bare `comdat` stands for the one with the global's own name.
        const isComdat = lexeme.word.text === "comdat";
        if (!isComdat && !NAMES.includes(lexeme.token)) continue;
        const named = this.byName.get(isComdat ? `$${entity.name.slice(1)}` : this.nameAt(lexeme));
        if (named !== undefined && !kept.has(named)) kept.set(named, []);
      }
    }
    return kept;
  }

  /** The module with what is reached from these entities. */
  keeping(roots: readonly Entity[]): Proposal {
    const [whole, kept] = [new Set(roots), this.reachedFrom(roots)];
    const hasAllFunctions = this.entities.every((entity) => entity.kind !== "function" || whole.has(entity));
    for (const entity of hasAllFunctions ? this.ofKind("directive") : []) kept.set(entity, this.lexemes(entity, false));
    const ordered = [...kept].sort(([first], [second]) => first.start - second.start);
    const numbered = ordered.map(([{ name }]) => name).filter((name) => /^@\d+$/.test(name));
    const numbers = new Map(numbered.map((name, number) => [name, `@${number}`]));
    const texts = ordered.map(([entity, lexemes]) =>
      this.spell(lexemes, entity.kind === "function" && !whole.has(entity), numbers),
    );
    return texts.length === 0 ? "; an empty module" : Buffer.concat(texts);
  }

  /** The name that a token spells, with its sigil and without needless quotes. */
  private nameAt({ start, end }: { start: number; end: number }): string {
    return this.draft.bytes.toString("latin1", start, end).replace(/^(.)"([a-z_$.][-\w$.]*)"$/i, "$1$2");
  }

  private lexemes({ start, end, headerEnd }: Entity, isDeclared: boolean): Lexeme[] {
    if (!isDeclared) return lexemesOf(this.lexer, start, end);
    const lexemes = lexemesOf(this.lexer, start, headerEnd || end);
    const { close } = listAt(lexemes, lexemes.findIndex(({ token }) => token === Token.Global) + 1);
    const last = lexemes.findIndex(
      ({ token, word }, at) =>
        at > close &&
        (token === Token.OpenBrace || token === Token.MetadataName || ENDS_DECLARATION.includes(word.text)),
    );
    return lexemes.slice(0, last < 0 ? undefined : last);
  }

  private spell(lexemes: readonly Lexeme[], isDeclared: boolean, numbers: ReadonlyMap<string, string>): Buffer {
    const patches = lexemes.flatMap((lexeme, at): Patch[] => {
      const { token, word, start, end } = lexeme;
      if (isDeclared && at === 0) return [{ start, end, text: "declare" }];
      if (isDeclared && word.list === LINKAGES) return [{ start: lexemes[at - 1].end, end, text: "" }];
      const text = token === Token.Global && numbers.size > 0 ? numbers.get(this.nameAt(lexeme)) : undefined;
      return text === undefined ? [] : [{ start, end, text }];
    });
    const { end } = lexemes[lexemes.length - 1];
    return this.draft.patched([...patches, { start: end, end, text: "\n" }], lexemes[0].start, end);
  }
}
