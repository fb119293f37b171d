import { Block } from "../ir/block";
import { Instruction } from "../ir/instruction";
import { TOKEN } from "../ir/type";
import type { Value } from "../ir/value";
import type { RuleName } from "../source/fault";

export type Cause =
  | "branchToEntry"
  | "breakDominance"
  | "detachUser"
  | "detachValue"
  | "displacePhi"
  | "dropOperands"
  | "endEarly"
  | "eraseHeld"
  | "eraseTerminator"
  | "eraseUsed"
  | "miscountEntries"
  | "misnameEntry"
  | "splitRepeatedEntries"
  | "useForeignValue"
  | "useItself";

/** One of the ways in which LLVM says that a use-def invariant is broken. */
export interface Complaint {
  readonly words: RegExp;
  readonly rule: RuleName;
  /** Completes a sentence that starts with the value's name. */
  readonly problem: string;
  /** Limits the values that it can be about. Where LLVM prints no value, this is all there is to go by. */
  readonly admits?: (value: Value) => boolean;
  /** The kind of edit that may have caused it. */
  readonly cause?: Cause;
}

export const USES_REMAIN: Complaint = {
  words: /Uses remain when a value is destroyed/,
  rule: "dangling-use",
  problem: "is erased while it is still used",
  cause: "eraseUsed",
};

export const ASSERTING_HANDLE: Complaint = {
  words: /An asserting value handle still pointed to this value|All references to V were not removed/,
  rule: "asserting-handle",
  problem: "is erased while an asserting handle points at it",
  cause: "eraseHeld",
};

/** The verifier calls this a fault of dominance, and prints the definition as `<badref>`. */
export const DETACHED_DEFINITION: Complaint = {
  words: /Instruction not embedded in basic block|Instruction has bogus parent pointer/,
  rule: "dangling-use",
  problem: "is taken out of its block while it is still used",
  cause: "detachValue",
};

const isEntry = (value: Value): boolean => value instanceof Block && value.previous === null;
const isPhi = (value: Value): boolean => value instanceof Instruction && value.isPhi;
const makesToken = (value: Value, opcodes: RegExp): value is Instruction =>
  value instanceof Instruction && value.type === TOKEN && opcodes.test(value.opcode);

const COMPLAINTS: readonly Complaint[] = [
  USES_REMAIN,
  ASSERTING_HANDLE,
  DETACHED_DEFINITION,
  {
    words: /Accessed a poisoned value handle|TrackingVH must be non-null|Dereferencing deleted ValueHandle/,
    rule: "stale-handle",
    problem: "is read through a stale handle",
  },
  {
    words: /Instruction does not dominate all uses/,
    rule: "dominance",
    problem: "does not dominate all its uses",
    cause: "breakDominance",
  },
  {
    words: /Only PHI nodes may reference their own value/,
    rule: "self-reference",
    problem: "is its own operand",
    cause: "useItself",
  },
  {
    words: /PHINode should have one entry for each predecessor/,
    rule: "phi-entries",
    problem: "does not have one entry for each incoming edge",
    cause: "miscountEntries",
  },
  {
    words: /PHI node has multiple entries for the same basic block/,
    rule: "phi-entries",
    problem: "takes different values from one block",
    cause: "splitRepeatedEntries",
  },
  {
    words: /PHI node entries do not match predecessors/,
    rule: "phi-entries",
    problem: "has an entry for a block that does not branch to it",
    cause: "misnameEntry",
  },
  {
    words: /PHI nodes not grouped at top of basic block/,
    rule: "block-structure",
    problem: "is not at the top of its block",
    cause: "displacePhi",
  },
  {
    words: /Entry block to function must not have predecessors/,
    rule: "block-structure",
    problem: "is the entry block and has a predecessor",
    admits: isEntry,
    cause: "branchToEntry",
  },
  {
    words: /blockaddress may not be used with the entry block/,
    rule: "block-structure",
    problem: "is the entry block and has its address taken",
    admits: isEntry,
  },
  {
    words: /Basic Block (?:in function '.*' )?does not have terminator/,
    rule: "block-structure",
    problem: "has no terminator",
    cause: "eraseTerminator",
  },
  {
    words: /Terminator found in the middle of a basic block/,
    rule: "block-structure",
    problem: "goes on after a terminator",
    cause: "endEarly",
  },
  {
    words: /Referring to (?:an instruction|an argument|a basic block) in another function/,
    rule: "foreign-use",
    problem: "uses a value of another function",
    cause: "useForeignValue",
  },
  {
    words: /Referencing (?:global|(?:personality )?function) in another module/,
    rule: "foreign-use",
    problem: "uses a global of another module",
  },
  {
    words: /Global is (?:referenced|used by function) in a different module/,
    rule: "foreign-use",
    problem: "is used in another module",
  },
  {
    words: /function-local metadata used in wrong function|invalid use of function-local name/,
    rule: "foreign-use",
    problem: "is named by metadata outside its function",
  },
  {
    words: /Instruction referencing instruction not embedded in a basic block|referenced by parentless instruction/,
    rule: "dangling-use",
    problem: "is used by an instruction that is in no block",
    cause: "detachUser",
  },
  {
    words: /Operand is null|Instruction has null operand/,
    rule: "dangling-use",
    problem: "has a null operand",
    cause: "dropOperands",
  },
  {
    words: /Aliases cannot form a cycle/,
    rule: "self-reference",
    problem: "is part of a cycle of aliases",
    cause: "useItself",
  },
  {
    words: /Alias must point to a definition/,
    rule: "undefined-value",
    problem: "is an alias of something that has no definition",
  },
  {
    words: /PHI nodes cannot have token type/,
    rule: "type-mismatch",
    problem: "is a PHI of a token",
    admits: (value) => isPhi(value) && value.type === TOKEN,
  },
  {
    words: /select values cannot have token type/,
    rule: "type-mismatch",
    problem: "selects a token",
    admits: (value) => makesToken(value, /^select$/),
  },
  {
    words: /Return type cannot be token for indirect call/,
    rule: "type-mismatch",
    problem: "is an indirect call that returns a token",
    admits: (value) => makesToken(value, /^(?:call|invoke)$/) && value.callee?.kind !== "function",
  },
  {
    words: /Function (?:takes|returns a) token but isn't an intrinsic/,
    rule: "type-mismatch",
    problem: "passes a token through a function that is no intrinsic",
  },
];

/** The complaint that a line of a log makes, and the words with which it does. */
export function complaintIn(line: string): { complaint: Complaint; message: string } | null {
  for (const complaint of COMPLAINTS) {
    const message = complaint.words.exec(line)?.[0];
    if (message !== undefined) return { complaint, message };
  }
  return null;
}
