// A signature is a word for the result, then one for each parameter. Commas join the fields of a struct.
//   i32, ptr, void          that type
//   integer, float          the caller's choice of such a scalar or vector. Choices are numbered from 0
//   pointer, vector, any    other choices
//   pointers:N              a choice of a vector of pointers, as long as choice N
//   same:N, element:N       choice N, or its element
//   mask:N                  i1, or a vector of it as long as choice N
//   part:N:K                choice N with a Kth of its lanes
//   _                       any type, in a place that LLVM throws away
// A `!` marks a parameter that takes only a literal number, and `...` stands for any further arguments.
// A lone `*` is any signature at all.

import { plural, wordsOf } from "../../source/wording";
import { I1, I32, POINTER, type Type, type TypeTable, UNKNOWN } from "../type";
import { spell } from "../typing/operand-types";

interface Pattern {
  readonly word: string;
  /** The choice that it makes, or -1. */
  readonly choice: number;
  /** The choice that it depends on. */
  readonly source: number;
  readonly divisor: number;
  readonly isImmediate: boolean;
}

export interface Prototype {
  /** More than one make a struct. */
  readonly results: readonly Pattern[];
  readonly parameters: readonly Pattern[];
  readonly isVariadic: boolean;
  /** Only then may suffixes follow the name. */
  readonly isOverloaded: boolean;
}

interface Choice {
  readonly noun: string;
  allows(type: Type): boolean;
  example(types: TypeTable): Type;
}

const CHOICES: Readonly<Record<string, Choice | undefined>> = {
  any: { noun: "any type", allows: () => true, example: () => I32 },
  integer: { noun: "an integer or a vector of them", allows: isIntegral, example: () => I32 },
  float: {
    noun: "a floating-point type or a vector of one",
    allows: ({ scalar }) => scalar.kind === "float",
    example: (types) => types.spelled("float", "double", { bits: 64 }),
  },
  pointer: { noun: "a pointer", allows: ({ kind }) => kind === "pointer", example: () => POINTER },
  vector: { noun: "a vector", allows: ({ kind }) => kind === "vector", example: (types) => types.vector(4, I32) },
  pointers: {
    noun: "a vector of pointers, one for each lane",
    allows: ({ kind, scalar }) => kind === "vector" && scalar.kind === "pointer",
    example: (types) => types.vector(4, POINTER),
  },
};

function isIntegral({ scalar }: Type): boolean {
  return scalar.kind === "integer" && !scalar.isByte;
}

export function readPrototype(signature: string): Prototype {
  let choices = 0;
  const read = (text: string): Pattern => {
    const [word, source, divisor] = text.replace("!", "").split(":");
    const choice = Object.hasOwn(CHOICES, word) ? choices++ : -1;
    return { word, choice, source: Number(source), divisor: Number(divisor), isImmediate: text.endsWith("!") };
  };
  const [result, ...words] = wordsOf(signature);
  const results = result.split(",").map(read);
  const parameters = words.filter((word) => word !== "...").map(read);
  return { results, parameters, isVariadic: words.includes("..."), isOverloaded: choices > 0 };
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
      const kind = CHOICES[word];
      if (kind === undefined) return;
      const offers = [preferred[choice] ?? UNKNOWN, this.given[at]];
      this.choices.push(offers.find((offer) => offer !== UNKNOWN && kind.allows(offer)) ?? kind.example(types));
    });
  }

  /** The first difference, as what the intrinsic does; null if there is none. */
  difference(): string | null {
    const { results, parameters, isVariadic } = this.prototype;
    const { type } = this;
    if (results[0].word === "*") return null;
    const result = type.memberAt(0);
    const count = (type.members?.length ?? 1) - 1;
    if (count !== parameters.length)
      return `has ${plural(parameters.length, isVariadic ? "fixed parameter" : "parameter")}, not ${count}`;
    if (isVariadic !== type.isVariadic) return `takes ${isVariadic ? "" : "no "}variable arguments`;
    if (results.length > 1 && (result.kind !== "struct" || result.members?.length !== results.length))
      return `returns a struct of ${results.length} fields, not ${spell(result)}`;
    // A wrong choice comes first, since the rest follows from it.
    const unfit = this.patterns.findIndex(({ word }, at) => CHOICES[word]?.allows(this.given[at]) === false);
    const at =
      unfit >= 0
        ? unfit
        : this.patterns.findIndex((one, at) => one.word !== "_" && this.wanted(one) !== String(this.given[at]));
    if (at < 0) return null;
    const wanted = unfit >= 0 ? CHOICES[this.patterns[at].word]?.noun : this.wanted(this.patterns[at]);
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

  private wanted({ word, choice, source, divisor }: Pattern): string {
    const { choices, types } = this;
    const from = choices[source];
    switch (word) {
      case "same":
        return String(from);
      case "element":
        return String(from.scalar);
      case "mask":
        return String(types.shapedLike(from, I1));
      case "pointers":
        return String(types.shapedLike(from, choices[choice].scalar));
      case "part":
        return String(types.vector(Math.max(1, Math.floor(from.length / divisor)), from.scalar, from.isScalable));
      default:
        return choice < 0 ? word : String(choices[choice]);
    }
  }
}
