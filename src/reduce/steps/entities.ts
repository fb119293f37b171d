import { LINKAGES } from "../../ir/keywords";
import { firstAtOrAfter } from "../../source/source";
import { entityStarts } from "../../text/bodies";
import type { Lexer } from "../../text/lexer/lexer";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import type { Blame, Candidate, Step } from "../step";
import { type Lexeme, lexemesOf, lexerFor, listAt, withPatches } from "./lexemes";

/**
 * Something at the top level of a module. A `part`, such as a type or a metadata node, stays only while something names
 * it. A `setting` has no name, and is left to other steps.
 */
interface Entity {
  readonly kind: "function" | "global" | "part" | "setting" | "directive";
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const PARTS: readonly Token[] = [Token.Local, Token.MetadataId, Token.Comdat];
/** What a definition may have after its parameters, and a declaration may not. */
const ENDS_DECLARATION: readonly string[] = ["comdat", "personality", "prefix", "prologue"];

/** Keeps the function that is blamed; with no blame, removes functions in halves. No body is parsed. */
export const functions: Step = {
  name: "functions",
  *guesses(draft: Draft, blame: Blame): Iterable<Candidate> {
    const outline = outlineOf(draft);
    const named = outline.entities.filter(({ name }) => name === blame.functionName);
    if (named.length > 0) yield outline.keeping(named);
    const blamed = outline.atLines(blame.lines(draft));
    if (blamed.length > 0) yield outline.keeping(blamed);
  },
  removals(draft) {
    const outline = outlineOf(draft);
    const items = outline.entities.filter(({ kind }) => kind === "function");
    const globals = outline.entities.filter(({ kind }) => kind === "global");
    return { items, without: (removed: Entity[]) => outline.keeping([...allBut(items, removed), ...globals]) };
  },
};

/** Removes what nothing names, and makes a declaration of a function that something does. */
export const globals: Step = {
  name: "globals",
  removals(draft) {
    const outline = outlineOf(draft);
    const roots = outline.entities.filter(({ kind }) => kind === "function" || kind === "global");
    return { items: roots, without: (removed: Entity[]) => outline.keeping(allBut(roots, removed)) };
  },
};

/** Removes all that no function leads to. */
export const unused: Step = {
  name: "what is unused",
  *guesses(draft: Draft): Iterable<Candidate> {
    const outline = outlineOf(draft);
    const all = outline.entities.filter(({ kind }) => kind === "function");
    if (all.length > 0) yield outline.keeping(all);
    yield outline.keeping(outline.entities.filter(({ kind }) => kind === "function" || kind === "global"));
  },
};

function allBut(entities: readonly Entity[], removed: readonly Entity[]): Entity[] {
  const gone = new Set(removed);
  return entities.filter((entity) => !gone.has(entity));
}

const outlines = new WeakMap<Draft, Outline>();

function outlineOf(draft: Draft): Outline {
  const outline = outlines.get(draft) ?? new Outline(draft);
  outlines.set(draft, outline);
  return outline;
}

/** The top level of a module. An entity is read only when it is kept. */
class Outline {
  readonly entities: readonly Entity[];
  private readonly byName = new Map<string, Entity>();
  private readonly lexer: Lexer;

  constructor(private readonly draft: Draft) {
    const { source, settings, bytes } = draft;
    this.lexer = lexerFor(source);
    this.entities = entityStarts(source, settings).map((start, at, all) =>
      this.read(start, all[at + 1] ?? bytes.length),
    );
    for (const entity of this.entities) if (!this.byName.has(entity.name)) this.byName.set(entity.name, entity);
  }

  atLines(lines: readonly number[]): Entity[] {
    const { bytes, source } = this.draft;
    const endOf = (line: number): number => {
      let [low, high] = [0, bytes.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (source.locate(middle).line <= line) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return lines.flatMap((line) => this.entities[firstAtOrAfter(this.entities, endOf(line)) - 1] ?? []);
  }

  /** The module with these entities, its settings, and all that they name. Any other function is only declared. */
  keeping(roots: readonly Entity[]): Candidate {
    const whole = new Set([...roots, ...this.entities.filter(({ kind }) => kind === "setting")]);
    const kept = new Map<Entity, Lexeme[]>([...whole].map((entity) => [entity, []]));
    // The loop also visits the entities that it adds.
    for (const entity of kept.keys()) {
      const lexemes = this.lexemes(entity, entity.kind === "function" && !whole.has(entity));
      kept.set(entity, lexemes);
      for (const lexeme of lexemes) {
        const named = this.byName.get(lexeme.word.text === "comdat" ? `$${entity.name.slice(1)}` : this.nameAt(lexeme));
        if (named !== undefined && named.name !== "" && !kept.has(named)) kept.set(named, []);
      }
    }
    const hasAllFunctions = this.entities.every((entity) => entity.kind !== "function" || whole.has(entity));
    for (const entity of hasAllFunctions ? this.entities : [])
      if (entity.kind === "directive") kept.set(entity, this.lexemes(entity, false));
    const ordered = [...kept].sort(([first], [second]) => first.start - second.start);
    const numbered = ordered.map(([{ name }]) => name).filter((name) => /^@\d+$/.test(name));
    const numbers = new Map(numbered.map((name, number) => [name, `@${number}`]));
    const texts = ordered.map(([entity, lexemes]) =>
      this.spell(lexemes, entity.kind === "function" && !whole.has(entity), numbers),
    );
    return texts.length === 0 ? "; an empty module" : Buffer.concat(texts);
  }

  private read(start: number, end: number): Entity {
    const { lexer } = this;
    lexer.seek(start);
    const { token, word } = lexer;
    const isFunction = word.text === "define" || word.text === "declare";
    while (isFunction && lexer.token !== Token.Global && lexer.start < end) lexer.next();
    if (word.text === "attributes") lexer.next();
    const name = this.nameAt(lexer);
    if (word.text === "define") return { kind: "function", name, start, end };
    if (isFunction || token === Token.Global) return { kind: "global", name, start, end };
    if (PARTS.includes(token) || word.text === "attributes") return { kind: "part", name, start, end };
    return { kind: word.text.startsWith("uselistorder") ? "directive" : "setting", name: "", start, end };
  }

  /** With its sigil; empty for a token that names nothing. */
  private nameAt({ token, start, end }: Lexeme): string {
    const isName = PARTS.includes(token) || token === Token.Global || token === Token.AttributeGroup;
    return isName ? this.draft.bytes.toString("latin1", start, end).replace(/^(.)"([a-z_$.][-\w$.]*)"$/i, "$1$2") : "";
  }

  private lexemes({ start, end }: Entity, isDeclared: boolean): Lexeme[] {
    const headerEnd = isDeclared ? this.draft.bytes.subarray(start, end).indexOf("{\n") : -1;
    const lexemes = lexemesOf(this.lexer, start, headerEnd < 0 ? end : start + headerEnd + 1);
    if (!isDeclared) return lexemes;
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
    return withPatches(this.draft.bytes, [...patches, { start: end, end, text: "\n" }], lexemes[0].start, end);
  }
}
