// A signature is a word for the result, then one for each parameter. Commas join the fields of a struct.
//   i32, p0, v4f32, void    that type, spelled as in the suffixes of names
//   integer, float          the caller's choice of such a scalar or vector. Choices are numbered from 0
//   pointer, vector, any    other choices
//   float.vector            a choice that must be a vector; `float.scalar` must not be one
//   pointers:N              a choice of a vector of pointers, as long as choice N
//   same:N, element:N       choice N, or its element
//   lanes:N:TYPE            that type, or a vector of it as long as choice N
//   part:N:K                choice N with a Kth of its lanes
//   wide:N, narrow:N        choice N with elements of twice or half the width
//   halves:N, quarters:N    choice N with each lane cut in two or four
//   bits:N                  choice N with integers for elements
//   _                       any type
// A `!` marks a parameter that takes only a literal number, and `!0:4` one from 0 to 3. `...` is any further arguments.
// A lone `*` is any signature at all.

import { plural, wordsOf } from "../../source/wording";
import { FLOAT_TYPES, I32, POINTER, type Type, type TypeTable, UNKNOWN } from "../type";
import { spell } from "../typing/operand-types";
import { typeOfSuffix } from "./suffixes";

export interface Pattern {
  readonly word: string;
  /** The choice that it makes, or -1. */
  readonly choice: number;
  /** What follows the word, after colons. The first is the choice that it depends on. */
  readonly terms: readonly string[];
  readonly isImmediate: boolean;
  /** The least number that an immediate may be, and the first that it may not. Empty if any will do. */
  readonly range: readonly number[];
}

export interface Prototype {
  /** More than one make a struct. */
  readonly results: readonly Pattern[];
  readonly parameters: readonly Pattern[];
  readonly isVariadic: boolean;
  /** Every type fits it. */
  readonly isOpen: boolean;
  /** Only then may suffixes follow the name. */
  readonly isOverloaded: boolean;
}

interface Choice {
  readonly noun: string;
  allows(type: Type): boolean;
  example(types: TypeTable): Type;
}

const CHOICES = new Map<string, Choice>([
  ["any", { noun: "any type", allows: () => true, example: () => I32 }],
  ["vector", { noun: "a vector", allows: ({ kind }) => kind === "vector", example: (types) => types.vector(4, I32) }],
  ["pointer", { noun: "a pointer", allows: ({ kind }) => kind === "pointer", example: () => POINTER }],
  ["pointer.vector", vectorOf("pointers", POINTER)],
  ["pointers", vectorOf("pointers, one for each lane", POINTER)],
  ...choicesOf("integer", "an integer", "integers", I32),
  ...choicesOf("float", "a floating-point type", "a floating-point type", floatOf(64)),
]);

function floatOf(bits: number): Type {
  return FLOAT_TYPES.find((type) => type.bits === bits) ?? UNKNOWN;
}

function isLike({ kind, isByte }: Type, sample: Type): boolean {
  return kind === sample.kind && !isByte;
}

function vectorOf(nouns: string, sample: Type): Choice {
  return {
    noun: `a vector of ${nouns}`,
    allows: (type) => type.kind === "vector" && isLike(type.scalar, sample),
    example: (types) => types.vector(4, sample),
  };
}

function choicesOf(word: string, noun: string, nouns: string, sample: Type): [string, Choice][] {
  const example = (): Type => sample;
  const either = `${noun} or a vector of ${noun === nouns ? "one" : "them"}`;
  return [
    [word, { noun: either, allows: ({ scalar }) => isLike(scalar, sample), example }],
    [`${word}.scalar`, { noun, allows: (type) => isLike(type, sample), example }],
    [`${word}.vector`, vectorOf(nouns, sample)],
  ];
}

export function readPrototype(signature: string): Prototype {
  let choices = 0;
  const read = (text: string): Pattern => {
    const [type, mark] = text.split("!");
    const [word, ...terms] = type.split(":");
    const range = mark ? mark.split(":").map(Number) : [];
    return { word, choice: CHOICES.has(word) ? choices++ : -1, terms, isImmediate: mark !== undefined, range };
  };
  const [result, ...words] = wordsOf(signature);
  const results = result.split(",").map(read);
  const parameters = words.filter((word) => word !== "...").map(read);
  const isOpen = result === "*";
  return { results, parameters, isVariadic: words.includes("..."), isOpen, isOverloaded: isOpen || choices > 0 };
}

/** A function's type laid beside a prototype. */
export class Comparison {
  private readonly patterns: readonly Pattern[];
  /** The type in the place of each pattern. */
  private readonly given: readonly Type[];
  private readonly choices: Type[] = [];

  /** `preferred` are the choices to hold the type to, where they are possible. */
  constructor(
    private readonly prototype: Prototype,
    private readonly type: Type,
    private readonly types: TypeTable,
    preferred: readonly Type[] = [],
  ) {
    const { results, parameters } = prototype;
    const result = type.memberAt(0);
    this.patterns = [...results, ...parameters];
    this.given = [
      ...results.map((_, at) => (results.length === 1 ? result : result.memberAt(at))),
      ...parameters.map((_, at) => type.memberAt(at + 1)),
    ];
    this.patterns.forEach(({ word, choice }, at) => {
      const kind = CHOICES.get(word);
      if (kind === undefined) return;
      const offers = [preferred[choice] ?? UNKNOWN, this.given[at]];
      this.choices.push(offers.find((offer) => offer !== UNKNOWN && kind.allows(offer)) ?? kind.example(types));
    });
  }

  /** The first difference, as what the intrinsic does; null if there is none. */
  difference(): string | null {
    const { results, parameters, isVariadic } = this.prototype;
    const { type } = this;
    if (this.prototype.isOpen) return null;
    const result = type.memberAt(0);
    const count = (type.members?.length ?? 1) - 1;
    if (count !== parameters.length)
      return `has ${plural(parameters.length, isVariadic ? "fixed parameter" : "parameter")}, not ${count}`;
    if (isVariadic !== type.isVariadic) return `takes ${isVariadic ? "" : "no "}variable arguments`;
    if (results.length > 1 && (result.kind !== "struct" || result.members?.length !== results.length))
      return `returns a struct of ${results.length} fields, not ${spell(result)}`;
    // A wrong choice comes first, since the rest follows from it.
    const unfit = this.patterns.findIndex(({ word }, at) => CHOICES.get(word)?.allows(this.given[at]) === false);
    const at =
      unfit >= 0
        ? unfit
        : this.patterns.findIndex((one, at) => one.word !== "_" && this.wanted(one) !== String(this.given[at]));
    if (at < 0) return null;
    const wanted = unfit >= 0 ? CHOICES.get(this.patterns[at].word)?.noun : this.wanted(this.patterns[at]);
    const given = spell(this.given[at]);
    if (at >= results.length) return `takes ${wanted} as argument ${at - results.length + 1}, not ${given}`;
    return `returns ${wanted}${results.length > 1 ? ` in field ${at}` : ""}, not ${given}`;
  }

  /** The nearest declaration that is right. */
  declaration(name: string): string {
    const { results, parameters, isVariadic } = this.prototype;
    const fields = results.map((pattern) => this.wanted(pattern)).join(", ");
    const list = parameters.map((pattern) => this.wanted(pattern) + (pattern.isImmediate ? " immarg" : ""));
    if (isVariadic) list.push("...");
    return `declare ${results.length > 1 ? `{ ${fields} }` : fields} ${name}(${list.join(", ")})`;
  }

  private wanted({ word, choice, terms }: Pattern): string {
    if (word === "_") return String(POINTER);
    const type = choice < 0 || word === "pointers" ? this.derive(word, terms, choice) : this.choices[choice];
    return type === UNKNOWN && terms.length === 0 ? word : String(type);
  }

  private derive(word: string, [source, ...terms]: readonly string[], choice = -1): Type {
    const { choices, types } = this;
    if (source === undefined) return typeOfSuffix(word, types);
    const from = choices[Number(source)];
    const { scalar, length, isScalable } = from;
    const narrowed = (times: number): Type =>
      scalar.kind === "float" ? floatOf(scalar.bits / times) : types.integer(Math.floor(scalar.bits / times));
    switch (word) {
      case "element":
        return scalar;
      case "lanes":
        return types.shapedLike(from, this.derive(terms[0], terms.slice(1)));
      case "pointers":
        return types.shapedLike(from, choices[choice].scalar);
      case "part":
        return types.vector(Math.max(1, Math.floor(length / Number(terms[0]))), scalar, isScalable);
      case "wide":
        return types.shapedLike(from, types.integer(2 * scalar.bits));
      case "narrow":
        return types.shapedLike(from, narrowed(2));
      case "halves":
        return types.vector(2 * length, narrowed(2), isScalable);
      case "quarters":
        return types.vector(4 * length, narrowed(4), isScalable);
      case "bits":
        return types.shapedLike(from, types.integer(scalar.bits));
      default:
        return from;
    }
  }
}
