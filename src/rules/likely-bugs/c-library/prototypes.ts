import { fixedCount } from "../../../analysis/calls";
import type { FunctionFacts } from "../../../analysis/function-facts";
import type { LibraryFunction } from "../../../ir/c-library";
import { describe } from "../../../ir/describe";
import type { Call } from "../../../ir/instruction";
import type { Module } from "../../../ir/module";
import { I32, type Type, VOID } from "../../../ir/type";
import { typeOf } from "../../../ir/typing/operand-types";
import { clip, plural } from "../../../source/wording";
import { hasOrdinaryC } from "../../../text/strings/triple";
import { type Context, perRun } from "../../context";
import { isAddress, isPointerLetter, spellLetter, widthsOf } from "./c-types";

/** One wrong declaration makes every call wrong. */
const reported = perRun(() => new Set<LibraryFunction>());

/** Returns whether the call passes what the function takes, so that its arguments can be judged. */
export function checkPrototype(call: Call, library: LibraryFunction, context: Context): boolean {
  const { module } = context;
  const { parameters, name } = library;
  const given = call.arguments.map(typeOf);
  if (isOwnFunction(given, library)) return false;
  const complaint = complaintOf(call, given, library);
  if (complaint === null) return true;
  // A call that disagrees with its own declaration is `call-mismatch`'s to report.
  const declared = call.callee?.kind === "function" ? call.callee.valueType : null;
  const isAsDeclared = declared === call.callType || (declared?.isVariadic && declared.members?.length === 1);
  if (!isAsDeclared || reported(context).has(library) || !context.facts.known.live.mayRun(call)) return false;
  reported(context).add(library);
  const list = [...parameters].map((letter) => spellLetter(letter, module)).concat(library.isVariadic ? ["..."] : []);
  context.report("library-prototype", call.calleeUse, `the C library's ${name} ${complaint}`, {
    label: "nothing converts between the two",
    related: call.callee === null ? [] : [{ span: call.callee.span, label: "it is declared here" }],
    help: `write: declare ${spellLetter(library.result, module)} @${name}(${list.join(", ")})`,
  });
  return false;
}

/** A runtime may have a function of its own by such a name, as a `log` that takes a string or a `free` that takes a size. */
function isOwnFunction(given: readonly Type[], { name, parameters, isVariadic }: LibraryFunction): boolean {
  if (name === "log" && given[0]?.kind !== "float") return true;
  const isMathematical = parameters[0] === "d" || parameters[0] === "f";
  if (isMathematical && given.some(({ kind }) => kind !== "float" && kind !== "integer")) return true;
  return !isVariadic && given.length > parameters.length;
}

function complaintOf(
  call: Call,
  given: readonly Type[],
  { parameters, result, isVariadic }: LibraryFunction,
): string | null {
  const { module, type } = call;
  if (given.length < parameters.length) return `takes ${plural(parameters.length, "argument")}, not ${given.length}`;
  const at = [...parameters].findIndex((letter, index) => !canPass(given[index], letter, module));
  if (at >= 0)
    return `takes ${spellLetter(parameters[at], module)} as argument ${at + 1}, not ${clip(String(given[at]))}`;
  if (isVariadic && fixedCount(call) > parameters.length && !call.callType.isVariadic)
    return `takes variable arguments after the first ${parameters.length === 1 ? "one" : parameters.length}`;
  const isWrong = type !== VOID && call.isUsed && !canReceive(type, result, module);
  return isWrong ? `returns ${spellLetter(result, module)}, not ${clip(String(type))}` : null;
}

/** An integer that is too wide is only cut short, and one that holds a character is read as a byte. */
function canPass(type: Type, letter: string, module: Module): boolean {
  if (isPointerLetter(letter)) return isAddress(type, module);
  if (letter === "f" || letter === "d") return String(type) === spellLetter(letter, module);
  if (type.kind !== "integer") return false;
  // With no target named, a size of 32 bits may be meant for one that has such.
  const least = letter === "c" ? 8 : module.triple === "" && module.dataLayout === null && letter !== "q" ? 32 : null;
  return type.bits >= (least ?? Math.min(...widthsOf(letter, module)));
}

/** An integer that is too narrow is only cut short. */
function canReceive(type: Type, letter: string, module: Module): boolean {
  if (letter === "v") return false;
  if (!"ilqz".includes(letter)) return canPass(type, letter, module);
  return type.kind === "integer" && type.bits <= Math.max(...widthsOf(letter, module));
}

export function checkMain({ fn, known }: FunctionFacts, context: Context): void {
  const { valueType, attributes, signature, module } = fn;
  const result = valueType.memberAt(0);
  if (result === I32 || fn.hasLocalLinkage || !hasOrdinaryC(module.triple) || signature.callingConvention !== "ccc")
    return;
  if (attributes.has('"hlsl.shader"') || attributes.has('"no-builtins"')) return;
  if (!known.live.blocks.some(({ last }) => last?.opcode === "ret" && known.live.mayRun(last))) return;
  context.report(
    "main-result",
    fn.span,
    `${describe(fn)} returns ${clip(String(result))}, but the C library takes an i32 from it`,
    {
      label: "the program's exit code is whatever lies in that place",
      help: "make it return i32, and 0 for success",
    },
  );
}
