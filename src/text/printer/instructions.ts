import { EntryList, type Instruction } from "../../ir/instruction";
import { endOfName } from "../../ir/name";
import { Byte } from "../lexer/lexer";
import type { Spelling } from "./spelling";

const EQUALS = 0x3d;

/** The instruction's own text, with its name and operands as they are now. */
export function printInstruction(instruction: Instruction, spelling: Spelling): string {
  const { source, end, detail, operands } = instruction;
  const start = opcodeStart(instruction);
  const result = instruction.name === null ? "" : `%${spelling.nameOf(instruction)} = `;
  const listStart = detail instanceof EntryList ? detail.start : end;
  const written = detail instanceof EntryList ? operands.slice(0, instruction.isPhi ? 0 : 2) : operands;
  const patches = spelling.operandPatches(written, instruction.function);
  const [count] = operands;
  if (instruction.opcode === "alloca" && count.start === count.end && count.isRewritten) {
    const text = `, ${count.value?.type ?? "i32"} ${spelling.value(count.value, instruction.function)}`;
    patches.push({ start: count.start, end: count.end, text });
  }
  const head = result + spelling.text(source, start, listStart, patches).trimStart();
  if (!(detail instanceof EntryList)) return head;
  const list = instruction.isPhi ? printEntries(instruction, spelling) : printCases(instruction, spelling);
  return head + list + spelling.text(source, detail.end, end);
}

function opcodeStart({ source: { bytes }, start }: Instruction): number {
  return bytes[start] === Byte.Percent ? bytes.indexOf(EQUALS, endOfName(bytes, start)) + 1 : start;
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
