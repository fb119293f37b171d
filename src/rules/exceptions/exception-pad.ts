import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { TOKEN, UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { checkEdges } from "./edges";
import { checkFuncletBundles } from "./funclet-bundles";
import { checkFunclets } from "./funclets";
import { checkClauses, checkExceptionTypes } from "./landing-pads";
import type { Pads } from "./pads";

const unwindingTo = (handler: string): string => `declare void @work()
declare i32 @personality(...)

define void @f() personality ptr @personality {
entry:
  invoke void @work() to label %done unwind label %failed
failed:
  ${handler}
done:
  ret void
}`;

export const exceptionPad: Rule = {
  name: "exception-pad",
  summary: "An exception pad is misplaced or wrongly nested, or an edge does not suit the block that it leads to.",
  why: "The unwinder enters a function only at its pads, and LLVM's verifier rejects what its tables cannot describe.",
  broken: { ir: unwindingTo("ret void") },
  mended: { ir: unwindingTo("%caught = landingpad { ptr, i32 } cleanup\n  resume { ptr, i32 } %caught") },
  on: { forms: [[[Form.LandingPad], checkClauses]], body: checkBody },
};

/** What may stand after `within` or `from`. */
const PAD_OPERANDS: Readonly<Record<string, readonly string[] | undefined>> = {
  catchpad: ["catchswitch"],
  cleanuppad: ["catchpad", "cleanuppad", "none"],
  catchswitch: ["catchpad", "cleanuppad", "none"],
  catchret: ["catchpad"],
  cleanupret: ["cleanuppad"],
};

function checkBody(facts: FunctionFacts, context: Context): void {
  const { fn } = facts;
  if (fn.flowKnowledge === "unknown") return;
  const involved = facts.exceptionFlow;
  if (involved.length === 0) return;
  const { reportCount } = context;
  const pads = new Map<Block, Instruction>();
  for (const instruction of involved) {
    if (instruction.isExceptionPad) checkPlace(instruction, pads, context);
    if (instruction.operation.form === Form.CatchSwitch) checkHandlers(instruction, context);
    if (facts.isSound(instruction)) checkPadOperand(instruction, context);
  }
  // How funclets nest means nothing until their pads and edges are right.
  const isSound =
    checkEdges(facts, pads, context) && context.reportCount === reportCount && fn.flowKnowledge === "complete";
  checkPersonality(fn, involved, context);
  checkExceptionTypes(
    involved.filter((instruction) => facts.isSound(instruction)),
    context,
  );
  if (
    !isSound ||
    !hasFunclets(pads) ||
    !involved.every((one) => one.padUse === null || (facts.isSound(one) && one.padUse.value?.type === TOKEN))
  )
    return;
  checkFunclets(facts, involved, pads, context);
  checkFuncletBundles(facts, pads, context);
}

function hasFunclets(pads: Pads): boolean {
  for (const pad of pads.values()) if (pad.operation.form !== Form.LandingPad) return true;
  return false;
}

/** A misplaced pad still counts as its block's, so that the edges to it are not blamed as well. */
function checkPlace(pad: Instruction, pads: Map<Block, Instruction>, context: Context): void {
  const { parent: block, opcode, previous } = pad;
  if (!pads.has(block)) pads.set(block, pad);
  if (block === pad.function.first) {
    const help = "give it a block of its own, and unwind to that";
    context.report("pad-in-entry", pad, `a ${opcode} cannot be in the entry block`, { help });
  } else if (previous !== null && !previous.isPhi && previous.operation.form !== Form.Invalid) {
    context.report("pad-place", pad, `this ${opcode} is not at the top of ${describe(block)}`, {
      related: [{ span: previous.span, label: "this comes before it" }],
      help: "only PHIs may come before a pad",
    });
  }
}

function checkHandlers(catchSwitch: Instruction, context: Context): void {
  if (catchSwitch.operands.length > (catchSwitch.unwindEdge === null ? 1 : 2)) return;
  context.report("no-handler", catchSwitch, "a catchswitch needs at least one handler");
}

function checkPersonality(fn: IrFunction, involved: readonly Instruction[], context: Context): void {
  const slot: Use | undefined = fn.operands[0];
  // A function with only a prefix or a prologue has a null here that the text does not show.
  const isFiller = slot?.value instanceof Constant && slot.value.isZero && slot.start === slot.end;
  if ((slot !== undefined && !isFiller) || fn.valueType === UNKNOWN) return;
  const first = involved.find((one) => one.isExceptionPad || one.operation.form === Form.Resume);
  if (first === undefined) return;
  context.report("no-personality", first, `this ${first.opcode} needs a personality, and ${describe(fn)} has none`, {
    related: [{ span: fn.span, label: "the function" }],
    help: "name the language's routine before the function's '{', as in 'personality ptr @__gxx_personality_v0'",
    subject: fn,
  });
}

function checkPadOperand(instruction: Instruction, context: Context): void {
  const { opcode, isExceptionPad, padUse: use } = instruction;
  const allowed = PAD_OPERANDS[opcode];
  const value = use?.value;
  if (allowed === undefined || use === null || value?.type !== TOKEN) return;
  const kind = value instanceof Instruction ? value.opcode : value instanceof Constant && value.isZero ? "none" : "";
  if (allowed.includes(kind)) return;
  const wanted = allowed.map((word) => (word === "none" ? word : `a ${word}`)).join(" or ");
  const actual = value instanceof Instruction ? `the ${kind} ${describe(value)}` : describe(value);
  const message = `a ${opcode} must ${isExceptionPad ? "be within" : "return from"} ${wanted}, not ${actual}`;
  context.report("pad-operand", use, message);
}
