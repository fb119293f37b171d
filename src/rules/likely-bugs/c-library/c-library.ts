import { libraryFunctionOf } from "../../../analysis/calls";
import type { FunctionFacts } from "../../../analysis/function-facts";
import type { LibraryFunction } from "../../../ir/c-library";
import type { Call } from "../../../ir/instruction";
import type { Use } from "../../../ir/use";
import type { Context } from "../../context";
import type { Rule } from "../../rule";
import { checkFormat, checkString, printedStrings, readFormatCall } from "./formats";
import { checkFrees } from "./heap";
import { checkMain, checkPrototype } from "./prototypes";

const example = (conversion: string): string => `@format = private constant [4 x i8] c"${conversion}\\0A\\00"
declare i32 @printf(ptr, ...)

define void @show(double %x) {
  %count = call i32 (ptr, ...) @printf(ptr @format, double %x)
  ret void
}`;

export const cLibrary: Rule = {
  name: "c-library",
  summary:
    "A function of the C library gets the wrong types, a format that its arguments do not fit, a string with no end or a pointer that it cannot free; or `main` returns no `i32`.",
  why: "The linker matches only names, so the library reads whatever lies where it expects its arguments.",
  broken: { ir: example("%d") },
  mended: { ir: example("%g") },
  on: { body: checkBody },
};

function checkBody(facts: FunctionFacts, context: Context): void {
  const frees: Call[] = [];
  const printed: Use[] = [];
  for (const call of facts.calls) {
    const library = libraryFunctionOf(call);
    if (library === null || !facts.flow.isReachable(call.parent) || !checkPrototype(call, library, context)) continue;
    checkFixedStrings(call, library, context);
    if (library.traits.has("frees")) frees.push(call);
    if (!library.isVariadic) continue;
    const formatCall = readFormatCall(call, library, context);
    checkFormat(formatCall, context);
    for (const use of printedStrings(formatCall)) {
      checkString(use, library, context);
      printed.push(use);
    }
  }
  if (frees.length > 0) checkFrees(frees, printed, context);
  if (facts.fn.name.length === "main".length && facts.fn.name.text === "main") checkMain(facts, context);
}

function checkFixedStrings(call: Call, library: LibraryFunction, context: Context): void {
  const { parameters } = library;
  for (let index = 0; index < parameters.length; index++)
    if ("sFS".includes(parameters[index])) checkString(call.operands[index], library, context);
}
