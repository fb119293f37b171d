// What the attributes of a function, and of a call to it, say together.

import type { Layout } from "../../analysis/layout";
import { ATTRIBUTE_KINDS } from "../../ir/attribute-names";
import type { Attribute, Signature } from "../../ir/attributes";
import type { Type } from "../../ir/type";
import { wordsOf } from "../../source/wording";
import { type Effects, Touch } from "../memory/aliasing";
import { listOfLength } from "../values/datum";
import { FLOAT_CLASSES } from "../values/floats";
import { notEvaluated } from "../values/stop";
import { PROMISES, Promises } from "./promises";

/** A parameter, or a result. */
export interface Term {
  readonly promises: Promises | null;
  /** What may be done through a pointer. */
  readonly allowed: Touch;
  readonly mayEscape: boolean;
  /** `noalias`. */
  readonly isExclusive: boolean;
  readonly isReturned: boolean;
  readonly isDeadOnReturn: boolean;
  /** The type of a `byval`. */
  readonly copied: Type | null;
  /** Pairs of offsets, between which the callee writes before it reads. */
  readonly initialized: readonly number[];
}

export interface Contract {
  readonly parameters: readonly Term[];
  readonly result: Term;
  readonly effects: Effects;
  /** The names of all the attributes, but those of the result. */
  readonly traits: ReadonlySet<string>;
}

/** Every other word that LLVM has is either honoured here or says nothing of one thread's results. */
const NOT_EVALUATED = wordsOf("inalloca preallocated swifterror naked presplitcoroutine returns_twice strictfp");
const TOUCHES: Readonly<Record<string, Touch | undefined>> = {
  ...{ none: Touch.None, read: Touch.Read, write: Touch.Write, readwrite: Touch.Both },
  ...{ readnone: Touch.None, readonly: Touch.Read, writeonly: Touch.Write },
};
/** The words of LLVM 15 and before, as `memory` spells them. */
const OLD_EFFECTS: Readonly<Record<string, readonly string[] | undefined>> = {
  readnone: ["none"],
  readonly: ["read"],
  writeonly: ["write"],
  argmemonly: ["argmem:", "readwrite"],
  inaccessiblememonly: ["inaccessiblemem:", "readwrite"],
  inaccessiblemem_or_argmemonly: ["argmem:", "readwrite", "inaccessiblemem:", "readwrite"],
};
const PLAIN: Term = {
  ...{ promises: null, allowed: Touch.Both, mayEscape: true, isExclusive: false },
  ...{ isReturned: false, isDeadOnReturn: false, copied: null, initialized: [] },
};

export function contractOf(signatures: readonly Signature[], count: number, layout: Layout): Contract {
  const gather = (pick: (signature: Signature) => Iterable<Attribute>): Attribute[] =>
    signatures.flatMap((signature) => [...pick(signature)]).map(requireKnown);
  const own = gather(({ functionAttributes }) => functionAttributes);
  const ofParameters = listOfLength(count, (at) => gather((signature) => signature.parameterAttributes(at)));
  return {
    parameters: ofParameters.map((attributes) => termOf(attributes, layout)),
    result: termOf(
      gather(({ returnAttributes }) => returnAttributes),
      layout,
    ),
    effects: effectsOf(own),
    traits: new Set([...own, ...ofParameters.flat()].map(({ name }) => name)),
  };
}

function requireKnown(attribute: Attribute): Attribute {
  const { name } = attribute;
  const isKnown = name.startsWith('"') || (ATTRIBUTE_KINDS.has(name) && !NOT_EVALUATED.includes(name));
  return isKnown ? attribute : notEvaluated(`the attribute '${name}'`);
}

function termOf(attributes: readonly Attribute[], layout: Layout): Term {
  if (attributes.length === 0) return PLAIN;
  const find = (wanted: string): Attribute | undefined => attributes.find(({ name }) => name === wanted);
  const promises = new Promises();
  for (const { name, integer, terms, type } of attributes) {
    const mask = name === "nofpclass" ? terms.reduce((all, term) => all | (FLOAT_CLASSES[term] ?? Number(term)), 0) : 0;
    PROMISES[name]?.(promises, integer ?? mask);
    if (name === "range") promises.ranges.push([[BigInt(terms[0]), BigInt(terms[1])]]);
    if (type === null || !["byval", "byref", "sret"].includes(name)) continue;
    PROMISES.dereferenceable?.(promises, layout.storeSize(type) || 0);
    if (name === "sret" && !find("align")) PROMISES.align?.(promises, layout.alignment(type) || 1);
  }
  const captures = find("captures")?.terms;
  return {
    promises,
    allowed: attributes.reduce((all, { name }) => all & (TOUCHES[name] ?? Touch.Both), Touch.Both),
    mayEscape: !find("nocapture") && captures === undefined,
    isExclusive: find("noalias") !== undefined,
    isReturned: find("returned") !== undefined,
    isDeadOnReturn: find("dead_on_return") !== undefined,
    copied: find("byval")?.type ?? null,
    initialized: find("initializes")?.terms.map(Number) ?? [],
  };
}

function effectsOf(attributes: readonly Attribute[]): Effects {
  let [onArguments, other, inAll, inAny] = [Touch.Both, Touch.Both, Touch.Both, Touch.Both];
  for (const attribute of attributes) {
    const terms = attribute.name === "memory" ? attribute.terms : OLD_EFFECTS[attribute.name];
    if (terms === undefined) continue;
    const usual = TOUCHES[terms[0]] ?? Touch.None;
    const all = [usual, ...terms.flatMap((term) => TOUCHES[term] ?? [])];
    other &= usual;
    onArguments &= terms.includes("argmem:") ? (TOUCHES[terms[terms.indexOf("argmem:") + 1]] ?? Touch.None) : usual;
    inAll &= all.reduce((first, second) => first & second);
    inAny &= all.reduce((first, second) => first | second);
  }
  return { arguments: onArguments, other, isUnrestricted: inAll === Touch.Both, mayWrite: (inAny & Touch.Write) !== 0 };
}
