import type { Block } from "../ir/block";

export const STRAY_CODE_HELP = "emit nothing more once a block has its terminator, or start a block with a label";

/** Whether a block is only code after a terminator. One with no label has a number, and a branch to that shows that it is meant. */
export function isStray(block: Block): boolean {
  return !block.hasLabel && !block.isUsed && block.previous !== null && block.source === block.parent.source;
}

/** For an error that such a block causes: nothing in the text has its name, so other advice would mislead. */
export function strayAdvice(block: Block): string | undefined {
  if (!isStray(block) || block.module.editor.recording !== null) return undefined;
  return `%${block.name.text} is the code after the terminator on line ${block.source.locate(block.previous?.last?.start ?? block.start).line}; ${STRAY_CODE_HELP}`;
}
