import type { GlobalValue, IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Attachment } from "../../ir/metadata-nodes";
import type { Span } from "../../source/source";
import { Lexer } from "../../text/lexer/lexer";
import { Token } from "../../text/lexer/token";

/** Where `!kind !N` is written, or where its owner is if an edit attached it. */
export function spanOfAttachment(owner: Instruction | GlobalValue, attachment: Attachment): Span {
  const { source } = owner;
  if (attachment.start <= owner.start || attachment.start >= owner.end) return owner.span;
  const lexer = new Lexer(source, owner.module.names, source.bytes.length);
  lexer.seek(attachment.start);
  if (lexer.token === Token.Comma) lexer.next();
  const { start, end } = lexer;
  lexer.next();
  return source.span(start, lexer.token === Token.MetadataId ? lexer.end : end);
}

/** A function whose body an edit deleted keeps its attachments here, though not in LLVM. */
export function hadBody(fn: IrFunction): boolean {
  return fn.end > fn.headerEnd;
}

/** An instruction keeps only the last attachment of a kind. */
export function isReplaced(attachment: Attachment): boolean {
  for (let later = attachment.next; later !== null; later = later.next) if (later.kind === attachment.kind) return true;
  return false;
}
