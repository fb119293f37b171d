// The package's main entry loads its parts in a way that a bundler cannot follow.
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser/lib/esm/main.js";
import { RELEASE_NAMES, type ReleaseName } from "../../ir/dialect";
import { BUILT_IN_NAMES, isHouseName, unknownName } from "../../lint/catalog";
import { PROBE_CHOICES } from "../../lint/check-options";
import { LEVELS, type Severities } from "../../lint/severities";
import { LimitError, PlacedError } from "../../source/errors";
import type { Source } from "../../source/source";
import { clip, nearestWord } from "../../source/wording";
import { isGlob } from "../check/select-files";

export const KEYS = ["llvm", "rules", "ignore", "probes", "maxWarnings", "$schema"] as const;
/** The parser recurses, and this keeps any nesting within the stack. */
const MAX_BRACKETS = 1000;

export interface Settings {
  llvm?: ReleaseName;
  rules?: Severities;
  ignore?: readonly string[];
  maxWarnings?: number;
  probes?: (typeof PROBE_CHOICES)[number];
}

/** Throws a `PlacedError` at the first slip. Comments and trailing commas are allowed. */
export function readSettings(source: Source): Settings {
  return new SettingsReader(source).read();
}

class SettingsReader {
  private readonly text: string;

  constructor(private readonly source: Source) {
    this.text = source.text(0, source.bytes.length);
  }

  read(): Settings {
    const settings: Settings = {};
    for (const [key, value] of this.entries(this.parse(), "the settings")) {
      const name = this.oneOf(key, KEYS, "a setting");
      if (name === "llvm") settings.llvm = this.oneOf(value, RELEASE_NAMES, "a release");
      else if (name === "probes") settings.probes = this.oneOf(value, PROBE_CHOICES, "a choice of probes");
      else if (name === "rules") settings.rules = this.severities(value);
      else if (name === "maxWarnings") settings.maxWarnings = this.count(value);
      else if (name === "ignore") settings.ignore = this.globs(value);
    }
    return settings;
  }

  private parse(): Node {
    if (this.text.split(/[[{]/, MAX_BRACKETS + 1).length > MAX_BRACKETS)
      throw new LimitError(`${this.source.file} has more than the limit of 1,000 opening brackets`);
    const errors: ParseError[] = [];
    // A no-break space comes with text that is pasted from a page.
    const root = parseTree(this.text.replaceAll("\u00a0", " "), errors, { allowTrailingComma: true });
    const [slip] = errors;
    if (slip === undefined && root !== undefined) return root;
    const words = printParseErrorCode(slip.error).replace(/(?<=.)[A-Z]/g, " $&");
    return this.reject(slip, `this is not JSON: ${words.toLowerCase()}`);
  }

  private severities(node: Node): Severities {
    const entries = this.entries(node, '"rules"').map(([key, value]) => {
      if (!BUILT_IN_NAMES.includes(key.value) && !isHouseName(key.value))
        this.reject(key, unknownName(key.value, BUILT_IN_NAMES));
      return [key.value, this.oneOf(value, LEVELS, "a level")];
    });
    return Object.fromEntries(entries);
  }

  private count(node: Node): number {
    return Number.isInteger(node.value) && node.value >= 0
      ? node.value
      : this.reject(node, '"maxWarnings" takes a whole number');
  }

  private globs(node: Node): string[] {
    if (node.type !== "array") this.reject(node, '"ignore" takes a list of globs, such as ["build/"]');
    return (node.children ?? []).map((item) =>
      item.type === "string" && isGlob(item.value)
        ? item.value
        : this.reject(item, "give a glob that does not start with '!'"),
    );
  }

  private entries(node: Node, what: string): Node[][] {
    if (node.type !== "object") this.reject(node, `${what} must be an object`);
    const entries = (node.children ?? []).map(({ children = [] }) => children);
    const seen = new Set<string>();
    for (const [key] of entries) {
      if (seen.has(key.value)) this.reject(key, `'${clip(key.value)}' is set twice`);
      seen.add(key.value);
    }
    return entries;
  }

  private oneOf<Choice>(node: Node, choices: readonly Choice[], what: string): Choice {
    const word = node.type === "string" ? node.value : this.text.slice(node.offset, node.offset + node.length);
    const choice = choices.find((known) => String(known) === word);
    if (choice !== undefined) return choice;
    const near = node.type === "string" ? nearestWord(word, choices.map(String)) : null;
    const hint = near === null ? `write one of ${choices.join(", ")}` : `did you mean '${near}'?`;
    return this.reject(node, `'${clip(word)}' is not ${what}; ${hint}`);
  }

  private reject({ offset, length }: Pick<Node, "offset" | "length">, problem: string): never {
    const byteAt = (index: number): number =>
      Math.min(Buffer.byteLength(this.text.slice(0, index)), this.source.bytes.length - 1);
    throw new PlacedError(this.source.span(byteAt(offset), byteAt(offset + length)), problem);
  }
}
