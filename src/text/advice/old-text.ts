import type { Fault } from "../../source/fault";
import { byteString } from "../../source/source";
import { MAX_EXAMINED_BYTES } from "./broken-lines";

const EXAMINED_FAULTS = 10;
const HELP =
  "irlint reads LLVM 14 to 23; write it as they do, or convert it with the llvm-as of its own time and a newer llvm-dis";

/** Each is known by what its line has before the fault, and by the fault's message. */
const OLD_FORMS: readonly (readonly [before: RegExp, message: RegExp, today: string])[] = [
  [/\bload .*\* +$/, /^expected ',', found '[%@]/, "a load now has two types, as in 'load i32, ptr %p'"],
  [/\bgetelementptr .*\* +$/, /^expected ',', found '[%@]/, "getelementptr now starts with the type that it indexes"],
  [/\balias .*\* +$/, /^expected ',', found '@/, "an alias now has two types, as in 'alias i32, ptr @g'"],
  [/^!\d+ = $/, /'metadata'/, "a node no longer has the type 'metadata'"],
  [
    /\* (\w+ ){0,9}$/,
    /^'(byval|sret|inalloca)' needs an argument/,
    "this attribute now names a type, as in 'sret(%T)'",
  ],
  [/\blandingpad /, /'personality'/, "a personality now belongs to the function"],
  [/= $/, /'linker_private/, "this linkage is now 'private'"],
  [/!DI(Subprogram|CompileUnit)\(/, /'(variables|subprograms|function):?'/, "this field is gone"],
];

/** One old form explains the other faults of its text. Null if none of the first faults is at one. */
export function recogniseOld(faults: readonly Fault[]): Fault | null {
  for (const { span, message } of faults.slice(0, EXAMINED_FAULTS)) {
    const text = byteString(span.source.bytes, Math.max(0, span.start - MAX_EXAMINED_BYTES), span.start);
    const line = text.slice(Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
    const today = OLD_FORMS.find(([before, words]) => words.test(message) && before.test(line))?.[2];
    if (today === undefined) continue;
    return {
      rule: "syntax",
      check: "old-text",
      message: `this is old syntax, from before LLVM 14: ${today}`,
      span,
      help: HELP,
    };
  }
  return null;
}
