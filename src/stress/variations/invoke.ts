import { Constant } from "../../ir/constant";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Draft } from "../../reduce/draft";
import { lexemesOf, lexerFor, listAt } from "../../reduce/shrinkers/lexemes";
import { Token } from "../../text/lexer/token";
import { insertBlock } from "../../transforms/build";
import { invokeLike } from "../../transforms/clone";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { splitBlock } from "../../transforms/split-block";
import { hasRoomBefore } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/** Makes a call an invoke whose pad throws on. Nothing may follow an invoke in its block, and its result is on one edge only. */
export const invoke: Variation = { name: "invoke", edits, complete: withPersonalities };

const PERSONALITY = "@__gxx_personality_v0";
/** These targets have funclets, and no landing pads. */
const OTHER_SCHEMES = ["windows", "win32", "wasm"];

function* edits({ module, functions, readsOpaquePointers }: Subject): Iterable<Edit> {
  if (!readsOpaquePointers || OTHER_SCHEMES.some((word) => module.triple?.includes(word))) return;
  for (const fn of functions) {
    const all = fn.instructions();
    const pad = all.find(({ isExceptionPad }) => isExceptionPad);
    const canHavePad = pad === undefined ? fn.operands.length === 0 : pad.opcode === "landingpad";
    const lastSlot = all.findLastIndex(({ opcode, parent }) => opcode === "alloca" && parent === fn.first);
    for (const call of canHavePad ? all.slice(lastSlot + 1).filter(canUnwind) : [])
      yield {
        description: `make ${call} an invoke`,
        fits: call.isUsed,
        apply: () => turn(call, String(pad?.type ?? "{ ptr, i32 }")),
      };
  }
}

function canUnwind(call: Instruction): boolean {
  const { opcode, callee, flags, next } = call;
  const isPlain =
    opcode === "call" && !hasReservedName(callee) && !(callee instanceof Constant && callee.form === "asm");
  return isPlain && flags.every((flag) => flag === "tail" || flag === "notail") && next !== null && hasRoomBefore(next);
}

function turn(call: Instruction, padType: string): void {
  const { parent: block, next } = call;
  const rest = next && splitBlock(next, "returned");
  if (rest === null) return;
  const unwind = insertBlock("thrown", call.function);
  const pad = insertInstruction(`landingpad ${padType} cleanup`, unwind, "exception");
  insertInstruction(ir`resume ${padType} ${pad}`, unwind);
  block.terminator?.erase();
  const replacement = invokeLike(call, rest, unwind);
  if (call.name !== null) call.replaceAllUsesWith(replacement);
  call.erase();
}

function withPersonalities(text: string): string {
  const draft = new Draft(text, { allowsUnknown: true });
  const functions = draft.module.functions();
  const lacks = (fn: IrFunction): boolean => fn.operands.length === 0 && fn.blocks().some(({ isPad }) => isPad);
  const known = functions.find((fn) => String(fn) === PERSONALITY);
  const lexer = lexerFor(draft.source);
  const patches = functions.filter(lacks).map((fn) => {
    // It comes last in the header, but for the attachments.
    const header = lexemesOf(lexer, fn.nameStart, fn.headerEnd);
    const { close } = listAt(header, 1);
    const attachment = header.findIndex(({ token }, at) => at > close && token === Token.MetadataName);
    const { end } = header[(attachment < 0 ? header.length : attachment) - 1];
    return { start: end, end, text: ` personality ${(known ?? fn).type} ${PERSONALITY}` };
  });
  const declaration = known === undefined && patches.length > 0 ? `\ndeclare i32 ${PERSONALITY}(...)\n` : "";
  return draft.patched(patches) + declaration;
}
