// Specialized nodes are most of a large file. One that is spelled as LLVM prints it, has no fault and names no value
// is read here by its bytes, with no allocation. Any other is left to the grammar.

import { type DebugWord, FLAGS, SUBPROGRAM_FLAGS, type Vocabulary } from "../../ir/debug-words";
import { HASH_PRIME, HASH_SEED, IS_NAME_BYTE } from "../../ir/name";
import { FIELD_TYPES, KINDS_WITH_FIELDS, Kind, type NodeKind } from "../../ir/node-kinds";
import { NULL, type Outline, VALUE } from "../../ir/node-outlines";
import { ALL_RELEASES, since } from "../../source/releases";
import { byteString, bytesOf } from "../../source/source";
import { Byte } from "../lexer/lexer";
import { addNode, isAdmitted } from "./metadata-words";
import type { Parser } from "./parser";
import { MAX_ID_DIGITS } from "./shortcuts";

const NOT_PLAIN = -1;
const BAR = 0x7c;
const NULL_WORD = bytesOf("null");
/** The fields of the others depend on each other. */
const PLAIN_KINDS = KINDS_WITH_FIELDS.filter(
  (kind) => kind !== Kind.DIFile && kind !== Kind.DICompileUnit && kind !== Kind.DIGlobalVariable,
);
const SUBPROGRAM_FLAGS_BIT = Kind.DISubprogram.field("spFlags")?.bit ?? 0;
const SUBPROGRAM_TYPE = Kind.DISubprogram.slotOf("type");
const slots = new Int32Array(32);
/** The words met so far, by hash. */
const recentWords = new Array<{ vocabulary: Vocabulary; word: DebugWord; bytes: Uint8Array } | null>(1024).fill(null);

export function isAt(bytes: Uint8Array, start: number, text: Uint8Array): boolean {
  for (let at = 0; at < text.length; at++) if (bytes[start + at] !== text[at]) return false;
  return true;
}

function plainKind({ bytes, start, end }: Parser): NodeKind | null {
  for (let index = 0; index < PLAIN_KINDS.length; index++) {
    const kind = PLAIN_KINDS[index];
    if (kind.opening.length === end - start && isAt(bytes, start + 1, kind.opening)) return kind;
  }
  return null;
}

function findWord(
  bytes: Uint8Array,
  start: number,
  end: number,
  hash: number,
  vocabulary: Vocabulary,
): DebugWord | null {
  const index = (hash ^ (hash >>> 15)) & (recentWords.length - 1);
  const recent = recentWords[index];
  if (recent?.vocabulary === vocabulary && recent.bytes.length === end - start && isAt(bytes, start, recent.bytes))
    return recent.word;
  const word = vocabulary.words.get(byteString(bytes, start, end));
  if (word !== undefined) recentWords[index] = { vocabulary, word, bytes: bytesOf(word.text) };
  return word ?? null;
}

/** At the name of a node, reads all of it. Returns a negative number, having consumed nothing, if it is not plain. */
export function readPlainNode(p: Parser): Outline {
  const { bytes, module, metadataIds } = p;
  const kind = plainKind(p);
  if (kind === null || (kind.releases !== ALL_RELEASES && !isAdmitted(module, kind.releases))) return NOT_PLAIN;
  const { fields, slotCount } = kind;
  for (let slot = 0; slot < slotCount; slot++) slots[slot] = 0;
  let at = p.end + 1;
  let seenBits = 0;
  // Each field is sought after the one before it, so none can come twice.
  for (let index = 0; bytes[at] !== Byte.CloseParen; index++) {
    if (index > 0) {
      if (bytes[at] !== Byte.Comma || bytes[at + 1] !== Byte.Space) return NOT_PLAIN;
      at += 2;
    }
    while (index < fields.length && !isAt(bytes, at, fields[index].label)) index++;
    if (index === fields.length) return NOT_PLAIN;
    const field = fields[index];
    const { type } = field;
    at += field.label.length;
    if (bytes[at++] !== Byte.Space) return NOT_PLAIN;
    if (field.releases !== ALL_RELEASES && !isAdmitted(module, field.releases)) return NOT_PLAIN;
    seenBits |= field.bit;

    const start = at;
    const first = bytes[at];
    const { vocabulary } = type;
    const isFlags = vocabulary === FLAGS || vocabulary === SUBPROGRAM_FLAGS;
    let value = 0;
    if (first === Byte.Bang || (first - Byte.Zero) >>> 0 < 10) {
      const digits = first === Byte.Bang ? ++at : at;
      for (let digit = bytes[at] - Byte.Zero; digit >>> 0 < 10; digit = bytes[++at] - Byte.Zero)
        value = (Math.imul(value, 10) + digit) | 0;
      if (at === digits || at - digits > MAX_ID_DIGITS) return NOT_PLAIN;
      if (first === Byte.Bang) {
        if (!type.takesMetadata || (type === FIELD_TYPES.size && !isAdmitted(module, since(21)))) return NOT_PLAIN;
        metadataIds.use(value, start);
        value = ~value;
      } else if (value > field.smallMax) return NOT_PLAIN;
      else if (!isFlags) value = type.takesMetadata ? VALUE : value + 1;
    } else if (first === Byte.Quote) {
      if (type !== FIELD_TYPES.string) return NOT_PLAIN;
      for (let byte = bytes[++at]; byte !== Byte.Quote; byte = bytes[++at])
        if (byte === Byte.LineFeed) return NOT_PLAIN;
      at++;
      value = start;
    } else if (vocabulary !== null) {
      for (; ; at += 3) {
        const wordStart = at;
        let hash = HASH_SEED;
        for (let byte = bytes[at]; IS_NAME_BYTE[byte] === 1; byte = bytes[++at])
          hash = Math.imul(hash ^ byte, HASH_PRIME);
        const word = findWord(bytes, wordStart, at, hash, vocabulary);
        if (word === null || (word.releases !== ALL_RELEASES && !isAdmitted(module, word.releases))) return NOT_PLAIN;
        value |= isFlags ? word.value : word.value + 1;
        if (!isFlags || bytes[at] !== Byte.Space || bytes[at + 1] !== BAR || bytes[at + 2] !== Byte.Space) break;
      }
    } else if (type === FIELD_TYPES.any && isAt(bytes, at, NULL_WORD)) {
      at += NULL_WORD.length;
      value = NULL;
    } else return NOT_PLAIN;
    if (field.slot >= 0) slots[field.slot] = value;
  }
  if ((seenBits & kind.requiredBits) !== kind.requiredBits) return NOT_PLAIN;
  if (kind === Kind.DISubprogram && ((seenBits & SUBPROGRAM_FLAGS_BIT) === 0 || slots[SUBPROGRAM_TYPE] === NULL))
    return NOT_PLAIN;
  const node = addNode(p, kind, p.start, slots);
  p.seek(at + 1);
  return node;
}
