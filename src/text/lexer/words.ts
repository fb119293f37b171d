import { ATTRIBUTE_KINDS, type AttributeKind } from "../../ir/attribute-names";
import { type Attribute, plainAttribute } from "../../ir/attributes";
import { FLAG_BITS } from "../../ir/flags";
import * as keywords from "../../ir/keywords";
import { hashBytes } from "../../ir/name";
import { OPERATIONS, type Operation, operationOf } from "../../ir/opcode";
import { AMX, COMMON_INTEGERS, FLOAT_TYPES, LABEL, METADATA, POINTER, TOKEN, type Type, VOID } from "../../ir/type";
import { WORD_RELEASES } from "../../ir/word-releases";
import { wordsOf } from "../../source/wording";

export enum Role {
  /** An attribute, flag, predicate or qualifier; also any word that is not listed. */
  Modifier,
  Type,
  /** Starts a constant. Opcodes do too. */
  Value,
  Opcode,
  TopLevel,
  /** Introduces an operand, so a run of modifiers stops at it. */
  Structure,
}

/** A bare word, with all that it can mean: `weak` is both a flag and a linkage. */
export class Word {
  type: Type | null = null;
  operation: Operation | null = null;
  flagBits = 0;
  /** The list in `keywords.ts` that it is from. */
  list: readonly string[] | null = null;
  /** As an attribute with no arguments. */
  attribute: Attribute | null = null;
  attributeKind: AttributeKind | null = null;
  /** Its place in `RESTRICTED_WORDS`, or -1 if every release knows it. */
  restriction = -1;

  constructor(
    readonly text: string,
    readonly role: Role,
  ) {}
}

export const OTHER_WORD = new Word("", Role.Modifier);
/** The word of a token that is not a word. */
export const NO_WORD = new Word("", Role.Structure);
/** `i7` or `b16`: the width is in the lexer's `number`. */
export const SIZED_TYPE_WORD = new Word("", Role.Type);

const NAMED_TYPES = [VOID, LABEL, METADATA, TOKEN, POINTER, AMX, ...COMMON_INTEGERS, ...FLOAT_TYPES];
const OTHER_WORDS: readonly (readonly [Role, string])[] = [
  [Role.Type, "target x86_mmx"],
  [
    Role.Value,
    "true false null none undef poison zeroinitializer c asm splat blockaddress dso_local_equivalent no_cfi ptrauth",
  ],
  [Role.TopLevel, "define declare attributes source_filename module uselistorder uselistorder_bb"],
  [Role.Structure, "to x vscale unwind within from caller cleanup catch filter type opaque distinct"],
  [Role.Structure, "global constant alias ifunc personality prefix prologue comdat addrspace externally_initialized"],
  [Role.Structure, "section partition code_model prefalign gc syncscope"],
  [Role.Modifier, "inrange dso_local dso_preemptable thread_local"],
];

const byText = new Map<string, Word>();
/** A word keeps the role that it is first listed with. */
function define(text: string, role = Role.Modifier): Word {
  const word = byText.get(text) ?? new Word(text, role);
  byText.set(text, word);
  return word;
}
for (const type of NAMED_TYPES) define(String(type), Role.Type).type = type;
for (const operation of OPERATIONS) define(operation.opcode, Role.Opcode).operation = operation;
for (const text of ["tail", "musttail", "notail"]) define(text, Role.Opcode).operation = operationOf("call");
for (const [role, list] of OTHER_WORDS) for (const text of wordsOf(list)) define(text, role);
for (const [flag, bits] of Object.entries(FLAG_BITS)) define(flag).flagBits = bits;
for (const list of Object.values(keywords)) for (const text of list) define(text).list = list;
for (const [name, attributeKind] of ATTRIBUTE_KINDS)
  Object.assign(define(name), { attribute: plainAttribute(name), attributeKind });

/** The words that only some releases know. */
export const RESTRICTED_WORDS = WORD_RELEASES.flatMap(([acceptedBy, list]) =>
  wordsOf(list).map((text) => ({ text, acceptedBy })),
);
for (const [index, { text }] of RESTRICTED_WORDS.entries()) define(text).restriction = index;

export const WORDS: readonly Word[] = [...byText.values()];

// An open-addressed table. It is flat, since looking up a word is the commonest thing that irlint does.
const TABLE_MASK = 2047;
const SPELLINGS = new TextEncoder().encode(WORDS.map(({ text }) => text).join(""));
const SLOT_WORDS: Word[] = new Array(TABLE_MASK + 1).fill(OTHER_WORD);
/** For each slot, the start of its word in `SPELLINGS` times 256, plus its length; 0 if the slot is empty. */
const SLOT_PLACES = new Int32Array(TABLE_MASK + 1);
for (let index = 0, start = 0; index < WORDS.length; index++) {
  const { length } = WORDS[index].text;
  let slot = hashBytes(SPELLINGS, start, start + length) & TABLE_MASK;
  while (SLOT_PLACES[slot] !== 0) slot = (slot + 1) & TABLE_MASK;
  SLOT_WORDS[slot] = WORDS[index];
  SLOT_PLACES[slot] = (start << 8) | length;
  start += length;
}

export function findWord(bytes: Uint8Array, start: number, length: number, hash: number): Word {
  const spellings = SPELLINGS;
  for (let slot = hash & TABLE_MASK; ; slot = (slot + 1) & TABLE_MASK) {
    const place = SLOT_PLACES[slot];
    if (place === 0) return OTHER_WORD;
    if ((place & 0xff) !== length) continue;
    const spelling = place >> 8;
    let at = 0;
    while (at < length && spellings[spelling + at] === bytes[start + at]) at++;
    if (at === length) return SLOT_WORDS[slot];
  }
}
