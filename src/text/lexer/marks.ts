import type { Fault } from "../../source/fault";

/** What it means when LLVM's printer writes a mark, such as `<badref>`, in place of something broken. */
export type MarkMeaning = Pick<Fault, "rule" | "message" | "label" | "help">;

const DROPPED = "a pass called dropAllReferences on this user and then kept it";
const FREED = "a pass has probably left a pointer to freed memory";

export const NULL_OPERAND: MarkMeaning = {
  rule: "dangling-use",
  message: "this operand is null",
  label: "its reference was dropped",
  help: DROPPED,
};

export const BAD_REFERENCE: MarkMeaning = {
  rule: "dangling-use",
  message: "this operand is a value that is no longer in any function",
  label: "its definition was erased or detached",
  help: "a pass removed the definition without first replacing its uses",
};

/** Every mark of LLVM 14 to 22 that starts with `<`. A number in a mark is written as N. */
const MARKS: ReadonlyMap<string, MarkMeaning> = new Map([
  ["<badref>", BAD_REFERENCE],
  ["<null operand!>", NULL_OPERAND],
  ["<null operand bundle!>", NULL_OPERAND],
  ["<cannot get addrspace!>", NULL_OPERAND],
  ["<<NULL ALIASEE>>", { rule: "dangling-use", message: "this alias points at nothing", help: DROPPED }],
  ["<<NULL RESOLVER>>", { rule: "dangling-use", message: "this ifunc has no resolver", help: DROPPED }],
  [
    "<placeholder or erroneous Constant>",
    { rule: "dangling-use", message: "this operand is no constant that LLVM knows", help: FREED },
  ],
  [
    "<Invalid operator>",
    { rule: "dangling-use", message: "this instruction has no opcode that LLVM knows", help: FREED },
  ],
  [
    "<invalid operation>",
    { rule: "dangling-use", message: "this atomicrmw has no operation that LLVM knows", help: FREED },
  ],
  [
    "<temporary!>",
    {
      rule: "undefined-value",
      message: "this metadata node is a stand-in that was never replaced",
      help: "replace each temporary node, as DIBuilder::finalize does",
    },
  ],
  [
    "<unknown kind #N>",
    {
      rule: "undefined-value",
      message: "this attachment's kind was never registered",
      help: "get the kind's number from getMDKindID",
    },
  ],
  ["<empty name>", { rule: "syntax", message: "this metadata has an empty name" }],
]);

/** The mark that a text starts with, as it is written there. */
export function markAtStart(text: string): string | null {
  const [mark] = /^<<?[a-zA-Z][^<>\n]*>>?/.exec(text) ?? [""];
  // The second `>` may close a vector.
  return [mark, mark.slice(0, -1)].find((one) => meaningOf(one) !== undefined) ?? null;
}

export function meaningOf(mark: string): MarkMeaning | undefined {
  return MARKS.get(mark.replace(/\d+/, "N"));
}
