import type { FunctionFacts } from "../../analysis/function-facts";
import type { Constant } from "../../ir/constant";
import { FLAG_BITS } from "../../ir/flags";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { holdsOnlyFloats } from "../../ir/sizes";
import { spell, typeOf } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { since, until } from "../../source/releases";
import { clip } from "../../source/wording";
import { spanOfWord } from "../../text/lexer/pieces";
import { pointerLayout } from "../pointer-layout";
import type { ReportFault, Rule } from "../rule";
import { isAlignment, reportAlignment } from "./alignment";
import { problemOfAtomic } from "./atomics";

const example = (second: number): string => `define void @f(i32 %x) {
entry:
  switch i32 %x, label %done [
    i32 1, label %done
    i32 ${second}, label %done
  ]
done:
  ret void
}`;

export const invalidInstruction: Rule = {
  name: "invalid-instruction",
  summary: "An instruction has a wrong alignment, ordering, switch case or fast-math flag.",
  why: "LLVM's parser or verifier rejects it, so the module cannot be compiled.",
  broken: { ir: example(1) },
  mended: { ir: example(2) },
  checkFunction,
};

function checkFunction({ fn }: FunctionFacts, report: ReportFault): void {
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) {
      const { alignment, flagBits } = at;
      const { form } = at.operation;
      if (alignment !== null && !isAlignment(alignment)) reportAlignment(alignment, at.span, at, report);
      if (form >= Form.Load && form <= Form.AtomicUpdate) {
        if (at.detail !== null || (flagBits & FLAG_BITS.atomic) !== 0) checkAtomic(at, report);
      } else if (form === Form.Switch) checkCases(at, report);
      else if (form === Form.Cast && at.opcode === "ptrtoaddr") checkAddressWidth(at, report);
      else if (form === Form.Alloca) checkSlot(at, report);
      else if ((flagBits & FLAG_BITS.fast) !== 0 && (form === Form.Call || form === Form.Phi || form === Form.Select))
        checkFastMath(at, report);
    }
  }
}

function checkAtomic(access: Instruction, report: ReportFault): void {
  const problem = problemOfAtomic(access);
  if (problem === null) return;
  const { word, ...wording } = problem;
  report({ ...wording, span: word === undefined ? access.span : spanOfWord(access.span, word), subject: access });
}

function checkCases({ caseValues, operands, module }: Instruction, report: ReportFault): void {
  const seen = new Map<Constant, Use>();
  for (const [index, value] of caseValues.entries()) {
    const edge = operands[index + 2];
    const earlier = seen.get(value);
    const place = { span: spanOfUse(edge), subject: edge };
    if (value.form !== "integer") {
      if (value.type.kind === "integer" && !module.isInDoubt(value.type))
        report({ ...place, message: `a case must be a number, not ${clip(String(value))}` });
    } else if (earlier === undefined) seen.set(value, edge);
    else
      report({
        ...place,
        message: `this switch has two cases for ${clip(String(value))}`,
        related: [{ span: spanOfUse(earlier), label: "the first" }],
      });
  }
}

function checkSlot(slot: Instruction, report: ReportFault): void {
  if (slot.type.addressSpace === 5 || !slot.module.triple.startsWith("amdgcn")) return;
  report({
    message: "on this target an alloca must be in addrspace(5)",
    span: slot.span,
    subject: slot,
    acceptedBy: until(20),
  });
}

function checkAddressWidth(cast: Instruction, report: ReportFault): void {
  const { scalar } = typeOf(cast.operands[0]);
  const bits = scalar.kind === "pointer" ? pointerLayout(cast.module, scalar.addressSpace)?.index : undefined;
  if (bits === undefined || bits === cast.type.scalar.bits) return;
  report({ message: `ptrtoaddr gives an address, which is i${bits} here`, span: cast.span, subject: cast });
}

function checkFastMath(instruction: Instruction, report: ReportFault): void {
  const { type, opcode, span, module } = instruction;
  if ((holdsOnlyFloats(type) && type.kind !== "struct") || module.isInDoubt(type)) return;
  const flag = instruction.flags.find((one) => (FLAG_BITS[one] & FLAG_BITS.fast) !== 0) ?? "";
  const message = `'${flag}' is for floats, and this ${opcode} gives ${spell(type)}`;
  report({
    message,
    span: spanOfWord(span, flag),
    subject: instruction,
    acceptedBy: holdsOnlyFloats(type) ? since(20) : undefined,
  });
}
