import { Block } from "../ir/block";
import { Instruction } from "../ir/instruction";
import { TOKEN } from "../ir/type";
import type { Value } from "../ir/value";
import type { RuleName } from "../source/fault";
import { clip } from "../source/wording";

/** A kind of edit that breaks an invariant. Triage has scripts for each. */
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
  readonly rule: RuleName;
  /** Completes a sentence that starts with the value's name. */
  readonly problem: string;
  /** What each line of IR after the message is. The first is the value. */
  readonly shows?: readonly string[];
  /** The rule of a finding in the input that may lead to it, if that is not `rule`. */
  readonly precursor?: RuleName;
  /** Limits the values that it can be about. Where LLVM prints no value, this is all there is to go by. */
  readonly admits?: (value: Value) => boolean;
  /** The kind of edit that may have caused it. */
  readonly cause?: Cause;
  /** The way out, where the words alone show it. */
  readonly help?: string;
  /** For an error of LLVM's parser, where it stopped. `problem` is then the parser's own words. */
  readonly unparsed?: { readonly file: string; readonly line: number };
}

/** A complaint that is known by LLVM's words alone. */
interface WordedComplaint extends Complaint {
  readonly words: RegExp;
}

/** A crash, an assertion or an error of no kind that irlint knows. */
export const UNKNOWN_FAILURE: Complaint = { rule: "compiler-failure", problem: "" };

export const USES_REMAIN: WordedComplaint = {
  words: /Uses remain when a value is destroyed|References remain to Constant being destroyed/,
  rule: "dangling-use",
  problem: "is erased while it is still used",
  cause: "eraseUsed",
};

export const ASSERTING_HANDLE: WordedComplaint = {
  words: /An asserting value handle still pointed to this value|All references to V were not removed/,
  rule: "asserting-handle",
  problem: "is erased while an asserting handle points at it",
  cause: "eraseHeld",
};

/** The verifier calls this a fault of dominance, and prints the definition as `<badref>`. */
export const DETACHED_DEFINITION: WordedComplaint = {
  words: /Instruction not embedded in basic block|Instruction has bogus parent pointer/,
  rule: "dangling-use",
  problem: "is taken out of its block while it is still used",
  cause: "detachValue",
  shows: ["the value, which is in no block", "it is still used here"],
};

/** LLVM has no words for this. It crashes while it prints the user. */
export const FREED_OPERAND: Complaint = {
  rule: "dangling-use",
  problem: "has an operand that crashed LLVM's printer, as one does that has been erased",
};

/** The verifier takes a global that is in no module for one of another, and prints it as `<badref>`. */
export const ERASED_GLOBAL: Complaint = {
  rule: "dangling-use",
  problem: "uses a global that has been erased",
  shows: ["the user", "what is left of the global"],
};

const isEntry = (value: Value): boolean => value instanceof Block && value.previous === null;
const isPhi = (value: Value): boolean => value instanceof Instruction && value.isPhi;
const makesToken = (value: Value, opcodes: RegExp): value is Instruction =>
  value instanceof Instruction && value.type === TOKEN && opcodes.test(value.opcode);

const COMPLAINTS: readonly WordedComplaint[] = [
  USES_REMAIN,
  ASSERTING_HANDLE,
  DETACHED_DEFINITION,
  {
    words:
      /[Aa]ssertion(?: failed|:?[`'(])[^"!]{0,300}user?_empty\(\)(?! && "Uses remain)|Cannot erase instruction that is used/,
    rule: "dangling-use",
    problem: "is about to be erased while it is still used",
  },
  {
    words: /\(expr\(this\)(?:, BB)?\) is NOT valid|Changing value into itself|takeName\(this\)!/,
    rule: "invalid-edit",
    problem: "is replaced with itself, or with a constant that is made of it",
    precursor: "self-reference",
  },
  {
    words: /replace(?:All)?Uses of value with new value of different type/,
    rule: "type-mismatch",
    problem: "is replaced with a value of another type",
  },
  {
    words: /Value::replace\w+\(<null>(?:, BB)?\) is invalid|that may contain a use of 'New' must be defined/,
    rule: "invalid-edit",
    problem: "has its uses replaced, with a null pointer for the new value or the block",
  },
  {
    words: /Cannot replace constant data|ConstantData has no use-list|Assertion.{0,12}hasUseList\(\)/,
    rule: "invalid-edit",
    problem: "is a number or another constant that has no use-list, and its uses are asked for",
  },
  {
    words: /Expected a droppable user|unknown droppable use/,
    rule: "invalid-edit",
    problem: "has a use dropped that is not one by llvm.assume",
  },
  {
    words: /A (?:weak )?(?:tracking )?(?:or weak )?value handle still pointed to the old value/,
    rule: "stale-handle",
    problem: "is replaced, and a tracking handle is left on it",
  },
  {
    words:
      /Handle list is null|Added to wrong list|Must insert after existing node|ointer doesn't have a use list|Value doesn't have any handles|Value really did already have handles|(?:List|Loop) invariant broken|only be called if ValueHandles present|Value bit set but no entries exist/,
    rule: "stale-handle",
    problem: "has a broken list of handles, as when it or a handle is used after being freed",
  },
  {
    words: /Use of instruction is not an instruction/,
    rule: "use-list",
    problem: "has a user that is no instruction, as when that user has been freed",
  },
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
    shows: ["the definition", "a use that can be reached without passing through it"],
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
    words: /Basic Block (?:in function '[^']*' )?does not have terminator/,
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
    shows: ["the user", "the global, which another module holds"],
  },
  {
    words: /Global is (?:referenced|used by function) in a different module/,
    rule: "foreign-use",
    problem: "is used in another module",
    shows: ["the global", "its user in another module", "the function of that user"],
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
    shows: ["the value", "its user, which is in no block"],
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
    rule: "invalid-global",
    problem: "is an alias of something that has no definition",
  },
  {
    words: /Instruction has a name, but provides a void value/,
    rule: "invalid-instruction",
    problem: "has a name, but gives no value",
    help: "give the builder an empty name for a call of a function that returns void",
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
    rule: "invalid-call",
    problem: "is an indirect call that returns a token",
    admits: (value) => makesToken(value, /^(?:call|invoke)$/) && value.callee?.kind !== "function",
  },
];

/** A wrap may add a space inside a word, or take one away, so complaints are matched with no spaces at all. */
const squeezed = ({ words }: WordedComplaint): string => words.source.replaceAll(" ", "");
const ANY_COMPLAINT = new RegExp(COMPLAINTS.map(squeezed).join("|"));

export interface ComplaintMatch {
  readonly complaint: Complaint;
  /** The words that make it, and where they are in the text. */
  readonly message: string;
  readonly start: number;
}

/** The first complaint in a text. */
export function complaintIn(text: string): ComplaintMatch | null {
  const first = ANY_COMPLAINT.exec(text.replaceAll(" ", ""));
  if (first === null) return null;
  const complaint = COMPLAINTS.find((one) => new RegExp(squeezed(one)).test(first[0])) as Complaint;
  const offsets = [...text.matchAll(/[^ ]/g)].map(({ index }) => index);
  const start = offsets[first.index];
  return { complaint, message: text.slice(start, offsets[first.index + first[0].length - 1] + 1), start };
}

// biome-ignore format: a table
/** The verifier's other messages, by the words that give their subject away. The first row that fits counts. */
const SUBJECTS: readonly (readonly [RuleName, RegExp])[] = [
  ["restricted-use", /swifterror (?:value|alloca|argument)|inalloca argument for call|of naked function|[Cc]onvergence (?:control|token|region)|\b(?:takes|returns a) (?:token|x86_amx)|call\.preallocated|unrelocated value/],
  ["exception-pad", /\b(?:LandingPad|Resume|CatchPad|CatchSwitch|CatchReturn|CleanupPad|CleanupReturn|FuncletPad)Inst\b|\bEH pad|[Uu]nwind (?:destination|edge)|Missing funclet token|landingpad instruction should|resume instruction should|(?:Catch|Filter) operand |Clause is neither/],
  ["debug-info", /!dbg (?:attachment|location|metadata)|\bDI[A-Z]\w+(?:'s)? [a-z]|#dbg[_ ]\w+ \w+|llvm\.dbg\.|\bsubprogram\b|fragment (?:is larger|covers)|conflicting debug info|^invalid (?:expression|file|tag|scope|type ref|base type|subroutine|composite|enum list|retained|template|local scope)/],
  ["invalid-call", /(?<!in )\b(?:musttail|tail call due)|in \w+ musttail|[Oo]perand bundle|bundle operand|(?:indirect|label) constraints? |for indirect call|calling convention does not permit|parameter but isn't an intrinsic|Callbr |inline asm!/],
  ["invalid-attribute", /^Attributes? \S|[Aa]ttribute (?:after last|only applies|does not match|returned|nest)|Cannot have multiple '|for '[^']+' attribute|takes an unsigned integer|Wrong types for attribute|inalloca isn't on|^'(?:allocsize|vscale_range|allockind)/],
  ["invalid-intrinsic", /\b[Ii]ntrinsics? (?:has|was|name|called|functions|requires|instruction|cannot)|\b(?:of|invoke) an intrinsic|^immarg |Callsite was not defined|\bllvm\.[a-z_./]{1,80} .{0,300}\b(?:must|can only)|to llvm\.|^gc[. ]\w+|^(?:vector_\w+|bswap|va_start|masked_\w+|get_\w+):? |matrix operation|rounding mode arg|^tags must be valid/],
  ["invalid-global", /^(?:Alias(?:ee)?|IFunc|Global(?:Value)?|Declaration|Only (?:global|variables)|'common' global) \w|intrinsic global variable|Function declaration shouldn't|Invalid linkage|Calling convention (?:does not support|requires|disallows)|is mandatory, specify/],
  ["invalid-metadata", /\bmetadata (?:must|value must|is only|requires|operand)|module flag|TBAA|^(?:Access|Struct|Type|Did not see access) \w+ \w|^(?:Range|Ranges|Intervals|fpmath|annotation|!\w+) \w|^Unfinished range|limit must be an integer|Invalid use of metadata|branch_weights|should not associate|^Wrong number of operands/],
  ["invalid-type", /unsized types?\b|must have first-class|must be first-class|returns a non-scalar|Cannot allocate/],
  ["invalid-instruction", /Duplicate integer as switch|[Aa]tomic \w+ .{0,300}\b(?:must|cannot)|cannot have \w+ ordering|huge alignment|alloca on \w+ must|Invalid predicate|fence instructions/],
  ["type-mismatch", /type does not match|does not match (?:function|operand|pointer)|\b(?:same|right) type\b|of void return type|Incorrect number of arguments|requires more parameters|must be a pointer|is not 'i1' type|^Invalid (?:\w+ operands|operands for|indices for|\w*cast\b)|only works? with|(?:source|result) must be|\bDestTy too\b|only (?:operates on|produces)/],
];

/** The complaint for a message of the verifier that `complaintIn` does not know. */
export function verifierComplaint(message: string): Complaint {
  const rule = SUBJECTS.find(([, words]) => words.test(message))?.[0] ?? "compiler-failure";
  return { rule, problem: `is rejected by LLVM's verifier: ${clip(message)}` };
}
