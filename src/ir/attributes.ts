import type { Span } from "../source/source";
import type { Type } from "./type";

/** One attribute, such as `nonnull`, `align 8`, `byval(%T)`, `memory(argmem: read)` or `"key"="value"`. */
export interface Attribute {
  /** The word, or the key of a string attribute with its quotes. */
  readonly name: string;
  readonly integer: number | null;
  readonly type: Type | null;
  /** Any other arguments, a token each and without punctuation: `argmem:` and `read`. Strings lose their quotes. */
  readonly terms: readonly string[];
  /** As LLVM writes it outside a group. */
  readonly text: string;
}

export function plainAttribute(name: string): Attribute {
  return { name, integer: null, type: null, terms: [], text: name };
}

const MAX_SEARCHED = 6;

/** The attributes of one function, result, parameter or call. A module makes one set for each way of writing them. */
export class AttributeSet implements Iterable<Attribute> {
  /** @internal The sets that have one more item than this one. */
  extensions: Map<Attribute | number, AttributeSet> | null = null;

  /** @internal The number of items that are written. */
  readonly length: number;
  private readonly namesGroup: boolean;
  /** For a long set, made at the first question. */
  private byName: ReadonlyMap<string, Attribute> | null = null;

  /** @internal A set is a list that shares its start with others. A number is a reference to a group, as in `#0`. */
  constructor(
    private readonly earlier: AttributeSet | null,
    private readonly last: Attribute | number | null,
    private readonly groups: ReadonlyMap<number, AttributeSet> | null,
  ) {
    this.length = earlier === null ? 0 : earlier.length + 1;
    this.namesGroup = typeof last === "number" || earlier?.namesGroup === true;
  }

  get isEmpty(): boolean {
    return this.earlier === null;
  }

  /** The key of a string attribute has its quotes here: `has('"target-cpu"')`. */
  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** The last attribute of this name, in the set itself or in a group that it refers to. */
  get(name: string): Attribute | undefined {
    if (this.length > MAX_SEARCHED && !this.namesGroup) {
      this.byName ??= new Map((this.items() as Attribute[]).map((attribute) => [attribute.name, attribute]));
      return this.byName.get(name);
    }
    for (let set: AttributeSet = this; set.earlier !== null; set = set.earlier) {
      const { last } = set;
      const found = typeof last === "number" ? this.groups?.get(last)?.get(name) : last;
      if (found?.name === name) return found;
    }
    return undefined;
  }

  /** In the order of the text, with each group written out. */
  *[Symbol.iterator](): Iterator<Attribute> {
    for (const item of this.items()) yield* typeof item === "number" ? (this.groups?.get(item) ?? []) : [item];
  }

  /** Whether both have the same attributes, in whatever order and through whichever groups. */
  equals(other: AttributeSet): boolean {
    const key = (set: AttributeSet): string => [...new Set(Array.from(set, ({ text }) => text))].sort().join(" ");
    return this === other || key(this) === key(other);
  }

  toString(): string {
    return this.items()
      .map((item) => (typeof item === "number" ? `#${item}` : item.text))
      .join(" ");
  }

  /** @internal What is written, in order. */
  items(): (Attribute | number)[] {
    const items: (Attribute | number)[] = [];
    for (let set: AttributeSet | null = this; set?.last != null; set = set.earlier) items.push(set.last);
    return items.reverse();
  }
}

export const NO_ATTRIBUTES = new AttributeSet(null, null, null);

/** Makes the attribute sets of one module. */
export class AttributeTable {
  /** The `attributes #N` groups. */
  readonly groups = new Map<number, AttributeSet>();
  /** The first use of each group that was read with no definition known. */
  readonly forwardUses = new Map<number, Span>();
  /** The name of every attribute in any set, so that a check for a rare one can be passed over. */
  readonly names = new Set<string>();
  /** `NO_ATTRIBUTES` serves every module, so the sets of one item are kept here. */
  private readonly singles = new Map<Attribute | number, AttributeSet>();

  extend(set: AttributeSet, item: Attribute | number): AttributeSet {
    if (set !== NO_ATTRIBUTES) set.extensions ??= new Map();
    const extensions = set.extensions ?? this.singles;
    let extended = extensions.get(item);
    if (extended === undefined) {
      extended = new AttributeSet(set, item, this.groups);
      extensions.set(item, extended);
      if (typeof item !== "number") this.names.add(item.name);
    }
    return extended;
  }
}

/** What a function and a call to it both say beside their types. */
export class Signature {
  /** As written, such as `fastcc` or `cc 10`. */
  readonly callingConvention: string = "ccc";
  readonly functionAttributes: AttributeSet = NO_ATTRIBUTES;
  readonly returnAttributes: AttributeSet = NO_ATTRIBUTES;
  /** @internal It ends at the last parameter that has any. */
  parameterSets: AttributeSet[] | null = null;

  parameterAttributes(index: number): AttributeSet {
    return this.parameterSets?.[index] ?? NO_ATTRIBUTES;
  }

  /** @internal */
  setParameterAttributes(index: number, attributes: AttributeSet): void {
    this.parameterSets ??= [];
    while (this.parameterSets.length < index) this.parameterSets.push(NO_ATTRIBUTES);
    this.parameterSets.push(attributes);
  }
}
