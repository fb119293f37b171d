// Every read and write of memory in a function, by an instruction, an intrinsic or the C library.

import { libraryFunctionOf } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Known } from "../../analysis/known/known";
import type { Layout } from "../../analysis/layout";
import { accessThrough, widthOf } from "../../analysis/pointers";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";

export type AccessKind = "read" | "write";

const KINDS: Readonly<Record<string, AccessKind | undefined>> = {
  r: "read",
  s: "read",
  F: "read",
  S: "read",
  w: "write",
};

export function eachAccess({ accesses, calls }: FunctionFacts, see: (address: Use, kind: AccessKind) => void): void {
  for (let index = 0; index < accesses.length; index++) {
    const { operands, operation } = accesses[index];
    see(operands[operation.form === Form.Store ? 1 : 0], operation.form === Form.Load ? "read" : "write");
  }
  for (let index = 0; index < calls.length; index++) {
    const call = calls[index];
    const isCopy = call.operands.length >= 4 && hasReservedName(call.callee);
    const letters = isCopy ? "" : (libraryFunctionOf(call)?.parameters ?? "");
    for (let at = 0; at < (isCopy ? 2 : Math.min(letters.length, call.argumentCount)); at++) {
      const kind = isCopy ? accessThrough(call.operands[at]) : KINDS[letters[at]];
      if (kind && call.operand(at)?.type.kind === "pointer") see(call.operands[at], kind);
    }
  }
}

/** How many bytes an access covers, or NaN. For a function of the C library, it is the least that it may. */
export function leastWidth({ instruction, index }: Use, layout: Layout, known: Known): number {
  if (!instruction.isCall()) return widthOf(instruction, layout);
  const library = libraryFunctionOf(instruction);
  if (library === null) return known.numberOf(instruction.operand(2));
  const [length] = library.traits.get("spans") ?? [];
  if (length !== undefined) return known.numberOf(instruction.operand(length));
  if (library.name === "strcpy" && index === 0) return (known.stringAt(instruction.operand(1))?.indexOf("\0") ?? 0) + 1;
  return library.parameters.includes("z") ? Number.NaN : 1;
}
