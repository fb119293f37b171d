import { hashBytes } from "../../ir/name";
import { Form, OPERATIONS, type Operation } from "../../ir/opcode";
import { COMMON_INTEGERS, LABEL, METADATA, POINTER, TOKEN, Type, VOID } from "../../ir/type";

export enum Role {
  /** An attribute, flag or predicate: anything that can be skipped without being understood. */
  Modifier,
  Type,
  /** Starts a constant. Opcodes do too. */
  Value,
  Opcode,
  TopLevel,
  /** Introduces an operand, so skipping must stop at it. */
  Structure,
}

/** A bare word. Only words that have to do with operands are listed; all others are `OTHER_WORD`. */
export class Word {
  constructor(
    readonly text: string,
    readonly role: Role,
    readonly type: Type | null = null,
    readonly operation: Operation | null = null,
  ) {}
}

export const OTHER_WORD = new Word("", Role.Modifier);
/** The word of a token that is not a word. */
export const NO_WORD = new Word("", Role.Structure);
/** `i7` or `b16`: the width is in the lexer's `number`. */
export const SIZED_TYPE_WORD = new Word("", Role.Type);

const FLOAT_BITS = { half: 16, bfloat: 16, float: 32, double: 64, x86_fp80: 80, fp128: 128, ppc_fp128: 128 };
const NAMED_TYPES = [
  ...[VOID, LABEL, METADATA, TOKEN, POINTER, ...COMMON_INTEGERS],
  ...Object.entries(FLOAT_BITS).map(([name, bits]) => new Type("float", name, { bits })),
  new Type("target", "x86_amx"),
];
const CALL = OPERATIONS.find((operation) => operation.form === Form.Call) ?? null;
const words = (role: Role, list: string): Word[] => list.split(" ").map((text) => new Word(text, role));

export const WORDS: readonly Word[] = [
  ...NAMED_TYPES.map((type) => new Word(String(type), Role.Type, type)),
  ...OPERATIONS.map((operation) => new Word(operation.opcode, Role.Opcode, null, operation)),
  ...["tail", "musttail", "notail"].map((text) => new Word(text, Role.Opcode, null, CALL)),
  ...words(Role.Type, "target x86_mmx"),
  ...words(Role.Value, "true false null none undef poison zeroinitializer c asm splat"),
  ...words(Role.Value, "blockaddress dso_local_equivalent no_cfi ptrauth"),
  ...words(Role.TopLevel, "define declare attributes source_filename module uselistorder uselistorder_bb"),
  ...words(Role.Structure, "to x vscale unwind within from caller cleanup catch filter type opaque distinct"),
  ...words(
    Role.Structure,
    "global constant alias ifunc personality prefix prologue comdat addrspace externally_initialized",
  ),
  ...words(Role.Modifier, "align cc inrange external extern_weak private internal available_externally"),
  ...words(Role.Modifier, "linkonce linkonce_odr weak weak_odr common appending"),
  ...words(Role.Modifier, "eq ne slt sgt sle sge ult ugt ule uge"),
  ...words(Role.Modifier, "oeq one olt ogt ole oge ord uno ueq une"),
];

// An open-addressed table. It is flat, since looking up a word is the commonest thing that irlint does.
const TABLE_MASK = 1023;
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
