import { pointerLayout } from "../../analysis/layout";
import type { Constant } from "../../ir/constant";
import { FLAG_BITS } from "../../ir/flags";
import type { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { holdsOnlyFloats, isAlignment, MAX_ALIGNMENT } from "../../ir/sizes";
import { spell, typeOf } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import type { CheckId } from "../../source/fault";
import { since, until } from "../../source/releases";
import { clip } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { checkAtomic } from "./atomics";

const AMD_GPUS = ["amdgcn", "r600"];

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
  on: {
    forms: [
      [[Form.Load, Form.Store, Form.Fence, Form.CompareExchange, Form.AtomicUpdate], checkAccess],
      [[Form.Alloca], checkSlot],
      [[Form.Switch], checkCases],
      [[Form.Cast], checkAddressWidth],
      [[Form.Call, Form.Phi, Form.Select], checkFastMath],
    ],
  },
};

export function checkAlignment(owner: Instruction | GlobalValue, check: CheckId, context: Context): void {
  const { alignment } = owner;
  if (alignment === null || isAlignment(alignment)) return;
  const next = Math.min(2 ** Math.ceil(Math.log2(alignment || 1)), MAX_ALIGNMENT);
  const message = `an alignment is a power of two up to ${MAX_ALIGNMENT}, and ${alignment} is not`;
  context.report(check, owner, message, { word: "align", help: `the next one is ${next}` });
}

function checkAccess(access: Instruction, context: Context): void {
  checkAlignment(access, "instruction-alignment", context);
  if (access.atomicity !== null || (access.flagBits & FLAG_BITS.atomic) !== 0) checkAtomic(access, context);
}

function checkSlot(slot: Instruction, context: Context): void {
  checkAlignment(slot, "instruction-alignment", context);
  if (slot.type.addressSpace !== 5 && AMD_GPUS.some((name) => context.module.triple.startsWith(name)))
    context.report("alloca-address-space", slot, "on this target an alloca must be in addrspace(5)", {
      acceptedBy: until(20),
    });
}

function checkCases({ caseValues, operands }: Instruction, context: Context): void {
  const seen = new Map<Constant, Use>();
  for (let index = 0; index < caseValues.length; index++) {
    const [value, edge] = [caseValues[index], operands[index + 2]];
    const earlier = seen.get(value);
    if (value.form !== "integer") {
      if (value.type.kind === "integer")
        context.report("case-number", edge, `a case must be a number, not ${clip(String(value))}`);
    } else if (earlier === undefined) seen.set(value, edge);
    else
      context.report("repeated-case", edge, `this switch has two cases for ${clip(String(value))}`, {
        related: [{ span: spanOfUse(earlier), label: "the first" }],
      });
  }
}

function checkAddressWidth(cast: Instruction, context: Context): void {
  if (cast.opcode !== "ptrtoaddr") return;
  const { scalar } = typeOf(cast.operands[0]);
  const bits = scalar.kind === "pointer" ? pointerLayout(context.module, scalar.addressSpace)?.index : undefined;
  if (bits !== undefined && bits !== cast.type.scalar.bits)
    context.report("address-width", cast, `ptrtoaddr gives an address, which is i${bits} here`);
}

function checkFastMath(instruction: Instruction, context: Context): void {
  const { type, flagBits } = instruction;
  if ((flagBits & FLAG_BITS.fast) === 0 || (holdsOnlyFloats(type) && type.kind !== "struct")) return;
  const word = instruction.flags.find((one) => (FLAG_BITS[one] & FLAG_BITS.fast) !== 0);
  const message = `'${word}' is for floats, and this ${instruction.opcode} gives ${spell(type)}`;
  context.report("fast-math-type", instruction, message, { word, acceptedBy: holdsOnlyFloats(type) ? since(20) : 0 });
}
