// The commonest stretches of compiler output name no value. Each function here reads one by its bytes, at a
// fraction of the cost of its tokens. It takes only the spelling that LLVM prints, and leaves the rest to the grammar.

import type { Instruction } from "../../ir/instruction";
import { Attachment } from "../../ir/metadata-nodes";
import { HASH_PRIME, HASH_SEED, IS_NAME_BYTE } from "../../ir/name";
import type { Writable } from "../../ir/writable";
import { bytesOf } from "../../source/source";
import { Byte } from "../lexer/lexer";
import type { Parser } from "./parser";

export const MAX_ID_DIGITS = 9;
const ALIGN = bytesOf("align ");

/** At a comma, reads `, align N` (if `takesAlignment`) and each `, !name !N` of an instruction that has no attachment yet. */
export function readPlainTail(p: Parser, instruction: Writable<Instruction>, takesAlignment: boolean): void {
  const { bytes } = p;
  let last: Attachment | null = null;
  let end = p.start;
  while (bytes[end] === Byte.Comma && bytes[end + 1] === Byte.Space) {
    let at = end + 2;
    let hash = HASH_SEED;
    const isAttachment = bytes[at] === Byte.Bang;
    if (isAttachment) {
      if ((bytes[++at] - Byte.Zero) >>> 0 < 10) break;
      for (let byte = bytes[at]; IS_NAME_BYTE[byte] === 1; byte = bytes[++at])
        hash = Math.imul(hash ^ byte, HASH_PRIME);
      if (at === end + 3 || bytes[at] !== Byte.Space || bytes[at + 1] !== Byte.Bang) break;
      at += 2;
    } else {
      let matched = 0;
      while (matched < ALIGN.length && bytes[at + matched] === ALIGN[matched]) matched++;
      if (matched < ALIGN.length || !takesAlignment || end > p.start) break;
      at += matched;
    }
    const digits = at;
    let number = 0;
    for (let digit = bytes[at] - Byte.Zero; digit >>> 0 < 10; digit = bytes[++at] - Byte.Zero) {
      number = (Math.imul(number, 10) + digit) | 0;
    }
    if (at === digits || at - digits > MAX_ID_DIGITS || (bytes[at] !== Byte.Comma && bytes[at] > Byte.Space)) break;
    if (isAttachment) {
      p.metadataIds.use(number, digits - 1);
      const attachment = new Attachment(p.names.intern(bytes, end + 3, digits - 2, hash), number, end);
      if (last === null) instruction.firstAttachment = attachment;
      else last.next = attachment;
      last = attachment;
    } else instruction.alignment = number;
    end = at;
  }
  if (end > p.start) p.seek(end);
}
