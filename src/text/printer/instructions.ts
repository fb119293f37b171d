import { CallDetail, EntryList } from "../../ir/details";
import { flagsOf, TAIL_BITS } from "../../ir/flags";
import { type Instruction, Written } from "../../ir/instruction";
import { attachmentsFrom } from "../../ir/metadata-nodes";
import { endOfName, spellMetadataName } from "../../ir/name";
import { Byte } from "../lexer/lexer";
import { spellInstruction } from "./built";
import type { Spelling } from "./spelling";

/** The instruction's own text where it has any, with its name and operands as they are now. */
export function printInstruction(instruction: Instruction, spelling: Spelling): string {
  const { written, source, end, headEnd } = instruction;
  const attachments =
    written === Written.Whole ? spelling.text(source, headEnd, end) : printAttachments(instruction, spelling);
  return printWithoutAttachments(instruction, spelling) + attachments;
}

export function printWithoutAttachments(instruction: Instruction, spelling: Spelling): string {
  const result = instruction.name === null ? "" : `%${spelling.nameOf(instruction)} = `;
  const head =
    instruction.written === Written.Nothing
      ? spellInstruction(instruction, spelling)
      : printHead(instruction, spelling);
  if (!(instruction.detail instanceof EntryList)) return result + head;
  return result + head + (instruction.isPhi ? printEntries(instruction, spelling) : printCases(instruction, spelling));
}

/** The text from the opcode on, short of the list of a PHI or a switch. */
function printHead(instruction: Instruction, spelling: Spelling): string {
  const { source, headEnd: end, detail, operands, opcode } = instruction;
  const written = detail instanceof EntryList ? operands.slice(0, instruction.isPhi ? 0 : 2) : operands;
  const patches = spelling.operandPatches(written, instruction.function);
  const [count] = operands;
  if (opcode === "alloca" && count.start === count.end && count.isRewritten) {
    const text = `, ${count.value?.type ?? "i32"} ${spelling.value(count.value, instruction.function)}`;
    patches.push({ start: count.start, end: count.end, text });
  }
  // A call may have the text of the invoke that it was made from, or the other way round.
  if (detail instanceof CallDetail && instruction.written === Written.Head) {
    const [normal, unwind] = instruction
      .edges()
      .flatMap((use) => (use.start === use.end ? spelling.value(use.value, instruction.function) : []));
    return (
      [...flagsOf(instruction.flagBits & TAIL_BITS), opcode].join(" ") +
      spelling.text(source, detail.textStart, end, patches) +
      (unwind === undefined ? "" : `\n          to label ${normal} unwind label ${unwind}`)
    );
  }
  return spelling
    .text(source, opcodeStart(instruction), detail instanceof EntryList ? detail.start : end, patches)
    .trimStart();
}

function printAttachments({ firstAttachment }: Instruction, spelling: Spelling): string {
  const attachments = attachmentsFrom(firstAttachment).map(({ kind, node }) => {
    return `, !${spellMetadataName(kind.raw)} ${typeof node === "number" ? `!${node}` : spelling.text(node.source, node.start, node.end)}`;
  });
  return attachments.join("");
}

function opcodeStart({ source: { bytes }, start }: Instruction): number {
  return bytes[start] === Byte.Percent ? bytes.indexOf(Byte.Equals, endOfName(bytes, start)) + 1 : start;
}

function printEntries({ operands, incomingBlocks, source, function: fn }: Instruction, spelling: Spelling): string {
  const entries = operands.map(
    (use, index) => ` [ ${spelling.operand(use, source, fn)}, ${spelling.value(incomingBlocks[index], fn)} ]`,
  );
  return entries.join(",");
}

function printCases({ operands, caseValues, function: fn }: Instruction, spelling: Spelling): string {
  const cases = caseValues.map(
    (value, index) => `    ${value}, label ${spelling.value(operands[index + 2].value, fn)}\n`,
  );
  return `[\n${cases.join("")}  ]`;
}
