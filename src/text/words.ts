import { hashBytes } from "../ir/name";
import { Form, OPERATIONS, type Operation } from "../ir/opcode";
import { COMMON_INTEGERS, LABEL, METADATA, POINTER, primitiveType, TOKEN, type Type, VOID } from "../ir/type";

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
  readonly bytes: Uint8Array;
  readonly hash: number;

  constructor(
    readonly text: string,
    readonly role: Role,
    readonly type: Type | null = null,
    readonly operation: Operation | null = null,
  ) {
    this.bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) this.bytes[at] = text.charCodeAt(at);
    this.hash = hashBytes(this.bytes, 0, text.length);
  }
}

export const OTHER_WORD = new Word("", Role.Modifier);
/** The word of a token that is not a word. */
export const NO_WORD = new Word("", Role.Structure);
/** `i7` or `b16`: the width is in the lexer's `number`. */
export const SIZED_TYPE_WORD = new Word("", Role.Type);

const FLOAT_BITS = { half: 16, bfloat: 16, float: 32, double: 64, x86_fp80: 80, fp128: 128, ppc_fp128: 128 };
const NAMED_TYPES = [
  ...[VOID, LABEL, METADATA, TOKEN, POINTER, ...COMMON_INTEGERS],
  ...Object.entries(FLOAT_BITS).map(([name, bits]) => primitiveType("float", bits, name)),
  primitiveType("target", 0, "x86_amx"),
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
  ...words(Role.Structure, "global constant alias ifunc personality prefix prologue comdat addrspace"),
  ...words(Role.Modifier, "align cc inrange external extern_weak private internal available_externally"),
  ...words(Role.Modifier, "linkonce linkonce_odr weak weak_odr common appending"),
  ...words(Role.Modifier, "eq ne slt sgt sle sge ult ugt ule uge"),
  ...words(Role.Modifier, "oeq one olt ogt ole oge ord uno ueq une"),
];

const TABLE_MASK = 1023;
const TABLE: Word[] = new Array(TABLE_MASK + 1).fill(OTHER_WORD);
for (const word of WORDS) {
  let slot = word.hash & TABLE_MASK;
  while (TABLE[slot] !== OTHER_WORD) slot = (slot + 1) & TABLE_MASK;
  TABLE[slot] = word;
}

export function findWord(bytes: Uint8Array, start: number, length: number, hash: number): Word {
  for (let slot = hash & TABLE_MASK; ; slot = (slot + 1) & TABLE_MASK) {
    const word = TABLE[slot];
    if (word === OTHER_WORD) return word;
    const spelling = word.bytes;
    if (word.hash !== hash || spelling.length !== length) continue;
    let at = 0;
    while (at < length && spelling[at] === bytes[start + at]) at++;
    if (at === length) return word;
  }
}
