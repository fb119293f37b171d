import type { Block } from "../ir/block";
import { attachInstruction } from "../ir/edit/placement";
import { CallDetail, EntryList, Instruction } from "../ir/instruction";
import { Metadata } from "../ir/metadata";
import type { Name } from "../ir/name";
import { Mention, Use } from "../ir/use";
import type { Value } from "../ir/value";
import { byteString } from "../source/source";

/** Copies instructions within a module. A copy shares its original's text, less the attachments. */
export class Cloner {
  /** What stands for each value in the copies. A value that is not here stands for itself. */
  readonly copies = new Map<Value, Value>();

  constructor(
    /** Makes a copy's name of the original's. */
    private readonly rename: (original: Name) => string,
  ) {}

  /**
   * Copies each instruction to the end of the block that stands for its own, or to just before `before` if that is in it.
   * PHI entries from blocks with no stand-in are left out. Returns the copies.
   */
  copy(originals: readonly Instruction[], before: Instruction | null = null): Instruction[] {
    // Operands may refer forwards, so every copy exists before any has operands.
    const pairs = originals.map((original) => [original, this.shell(original)] as const);
    for (const [original, copy] of pairs) {
      const { editor } = copy.module;
      this.fill(original, copy);
      if (original.name !== null)
        copy.name = copy.function.locals.unusedName(this.rename(original.name), editor.journal);
      attachInstruction(editor, copy, copy.parent, before?.parent === copy.parent ? before : null);
    }
    return pairs.map(([, copy]) => copy);
  }

  map(value: Value | null): Value | null {
    return value === null ? null : (this.copies.get(value) ?? value);
  }

  private shell(original: Instruction): Instruction {
    const copy = new Instruction(this.map(original.parent) as Block, null, original.source, original.start);
    copy.operation = original.operation;
    copy.type = original.type;
    copy.end = endBeforeAttachments(original);
    this.copies.set(original, copy);
    return copy;
  }

  private fill(original: Instruction, copy: Instruction): void {
    const { detail, incomingBlocks, isPhi } = original;
    const kept = original.operands.filter(({ index }) => !isPhi || this.copies.has(incomingBlocks[index]));
    copy.operands = kept.map((use, index) => {
      const value = use.value instanceof Metadata ? this.copyMetadata(use.value) : this.map(use.value);
      const isRewritten = use.isRewritten || value !== use.value;
      return Object.assign(new Use(copy, value, use.start, use.end), { index, isRewritten });
    });
    if (!(detail instanceof EntryList)) copy.detail = detail;
    else if (!isPhi) copy.detail = new EntryList([...original.caseValues], detail.start, detail.end);
    else {
      const blocks = kept.map(({ index }) => this.map(incomingBlocks[index]) as Block);
      copy.detail = new EntryList(blocks, detail.start, detail.end);
    }
  }

  private copyMetadata(original: Metadata): Metadata {
    const copy = new Metadata(original.module, original.role, original.source, original.start);
    copy.end = original.end;
    copy.operands = (original.operands as Mention[]).map(({ value, start, end, type, typeStart }) => {
      const mention = new Mention(
        copy,
        this.map(value) ?? copy.module.constants.poison(type),
        start,
        end,
        type,
        typeStart,
      );
      mention.isRewritten = true;
      return mention;
    });
    return copy;
  }
}

/** Attachments follow the last operand. They speak of the original's place, so a copy has none. */
function endBeforeAttachments({ source, start, end, operands, detail }: Instruction): number {
  const detailEnd =
    detail instanceof EntryList ? detail.end : detail instanceof CallDetail ? detail.attributesEnd : start;
  const from = operands.reduce((last, use) => Math.max(last, use.end), detailEnd);
  const tail = byteString(source.bytes, from, end).replace(/"[^"]*"/g, (text) => " ".repeat(text.length));
  const at = tail.search(/,\s*!/);
  return at < 0 ? end : from + at;
}
