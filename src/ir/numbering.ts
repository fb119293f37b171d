// How LLVM's numbering of operands and uses differs between releases.

import type { Module } from "./module";
import type { Use } from "./use";
import type { User } from "./value";

/** Before LLVM 23, a conditional branch has its false edge before its true edge. */
export function listsFalseEdgeFirst({ dialect }: Module): boolean {
  return dialect.numbering < 23;
}

/** From LLVM 23 on, a `blockaddress` is no use of its block. The graph keeps it as one, to see it dangle. */
export function countsAsUse({ user }: Use): boolean {
  return user.kind !== "constant" || user.expression?.opcode !== "blockaddress" || user.module.dialect.numbering < 23;
}

/** The operand's number as the user's LLVM counts. Before 22, each case value of a switch is an operand too. */
export function operandNumber({ user, index }: Use): number {
  return countsCaseValues(user) && index > 1 ? 2 * index - 1 : index;
}

function countsCaseValues(user: User): boolean {
  return user.kind === "instruction" && user.opcode === "switch" && user.module.dialect.numbering < 22;
}
