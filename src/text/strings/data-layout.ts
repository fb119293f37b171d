import { isPowerOfTwo } from "../../ir/sizes";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";

/** A part of a data layout string that some release rejects. */
export interface LayoutProblem {
  /** Where the part starts in the string. */
  readonly offset: number;
  readonly part: string;
  readonly need: string;
  readonly acceptedBy: Releases;
}

const MAX_NUMBER = 2 ** 24 - 1;
/** Each kind of part: the form that all releases read, how to word it, and the looser or newer forms. */
const FORMS: readonly (readonly [
  start: RegExp,
  form: RegExp,
  need: string,
  ...others: (readonly [RegExp, Releases])[],
])[] = [
  [/^[eE]/, /^.$/, "just 'e' or 'E'", [/./, until(19)]],
  [/^m/, /^m:[elomxwa]$/, "m: and one of e, l, o, m, x, w, a"],
  [
    /^p/,
    /^p\d*(:\d+){2,4}$/,
    "p[space]:size:alignment[:preferred[:index size]]",
    [/^p[a-z]*\d*(\(\w+\))?(:\d+){2,4}$/, since(22)],
    [/^p\d*(:\d+){4}:./, until(19)],
  ],
  [/^ni/, /^ni(:0*[1-9]\d*)+$/, "ni: and address spaces other than 0"],
  [/^n/, /^n0*[1-9]\d*(:0*[1-9]\d*)*$/, "n and widths other than 0"],
  [
    /^[ifv]/,
    /^.0*[1-9]\d*(:\d+){1,2}$/,
    "a width, then :alignment[:preferred]",
    [/^ve$/, since(23)],
    [/^.\d*:\d+(:\d+(:.+)?)?$/, until(19)],
  ],
  [/^a/, /^a0*(:\d+){1,2}$/, "a:alignment[:preferred]", [/^a0*(:\d+){2}:./, until(19)]],
  [/^S/, /^S0*[1-9]\d*$/, "S and an alignment", [/^S\d+(:.+)?$/, until(19)]],
  [/^F/, /^F[in]0*[1-9]\d*$/, "Fi or Fn, and an alignment", [/^F[in]\d+(:.+)?$/, until(19)]],
  [/^[AGP]/, /^.\d+$/, "that letter and an address space", [/^.\d+\(\w+\)$/, since(22)], [/^.\d+:./, until(19)]],
  [/^s/, /./, ""],
];

export function* problemsOfLayout(dataLayout: string): Iterable<LayoutProblem> {
  let offset = 0;
  for (const part of dataLayout === "" ? [] : dataLayout.split("-")) {
    const [, form, need = "a part that starts with one of e, E, m, p, i, f, v, a, n, S, F, A, G, P", ...others] =
      FORMS.find(([start]) => start.test(part)) ?? [];
    const acceptedBy = form?.test(part) ? ALL_RELEASES : (others.find(([other]) => other.test(part))?.[1] ?? 0);
    if (acceptedBy !== ALL_RELEASES) yield { offset, part, need, acceptedBy };
    const numbers = acceptedBy === 0 ? null : problemOfNumbers(part);
    if (numbers !== null) yield { offset, part, ...numbers };
    offset += part.length + 1;
  }
}

function problemOfNumbers(part: string): Pick<LayoutProblem, "need" | "acceptedBy"> | null {
  const [letter] = part;
  // The releases that take more fields than these do not read them.
  const fields = part.split(":", letter === "p" ? 5 : "ifva".includes(letter) ? 3 : letter === "n" ? undefined : 1);
  const [head, ...rest] = fields.map((field) => Number(/\d+/.exec(field)?.[0] ?? 0));
  const [size, alignment, preferred = alignment, indexSize = size] =
    letter === "p" ? rest : "SF".includes(letter) ? [1, head] : [1, ...rest];
  const isAlignment = (bits: number): boolean => bits === 0 || (isPowerOfTwo(bits) && bits >= 8);
  if (letter !== "s" && [head, ...rest].some((number) => number > MAX_NUMBER))
    return { need: `numbers up to ${MAX_NUMBER}`, acceptedBy: 0 };
  if (!"pifvaSF".includes(letter) || alignment === undefined) return null;
  if (size === 0 || indexSize === 0 || (alignment === 0 && "pifv".includes(letter)))
    return { need: "a size and an alignment other than 0", acceptedBy: 0 };
  if (!isAlignment(alignment) || !isAlignment(preferred))
    return { need: "alignments that are 8 times a power of two", acceptedBy: 0 };
  if ((preferred || 8) < alignment) return { need: "a preferred alignment no less than the first", acceptedBy: 0 };
  if (letter === "p" && indexSize > size)
    return { need: "an index size no greater than the size", acceptedBy: until(17) };
  return letter === "i" && head === 8 && alignment !== 8 ? { need: "i8:8", acceptedBy: until(15) } : null;
}

/** The address spaces that a data layout string gives names: "A", "G", "P", and those in brackets, as in `p3(shared)`. */
export function* namedAddressSpaces(dataLayout: string): Iterable<[name: string, space: number]> {
  for (const part of dataLayout.split("-")) {
    const [, letter, space] = /^([AGP])(\d{1,8})$/.exec(part) ?? [];
    const [, number, name] = /^p[a-z]*(\d{0,8})\((\w+)\)/.exec(part) ?? [];
    if (letter !== undefined) yield [letter, Number(space)];
    if (name !== undefined) yield [name, Number(number)];
  }
}

/** Widths in bits. */
export interface PointerLayout {
  readonly size: number;
  readonly alignment: number;
  readonly index: number;
}

/** By address space. */
export function pointersIn(dataLayout: string): Map<number, PointerLayout> {
  const pointers = new Map<number, PointerLayout>();
  for (const part of dataLayout.split("-")) {
    const [, space, size, alignment, index = size] =
      /^p[a-z]*(\d*)(?:\([^:]*)?:(\d+):(\d+)(?::\d+(?::(\d+))?)?/.exec(part) ?? [];
    if (size !== undefined)
      pointers.set(Number(space), { size: Number(size), alignment: Number(alignment), index: Number(index) });
  }
  return pointers;
}

/** The alignments in bits that a data layout string gives to one kind of type, by the type's width. */
export function alignmentsIn(dataLayout: string, letter: "i" | "f" | "v" | "a"): Map<number, number> {
  const parts = dataLayout.split("-").map((part) => /^([ifva])(\d*):(\d+)/.exec(part));
  return new Map(parts.flatMap((match) => (match?.[1] === letter ? [[Number(match[2]), Number(match[3])]] : [])));
}
