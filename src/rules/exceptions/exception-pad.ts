import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import { soundValue } from "../calls/operands";
import { faultAt } from "../fault-at";
import type { ReportFault, Rule } from "../rule";
import { checkEdges } from "./edges";
import { checkFuncletBundles } from "./funclet-bundles";
import { checkFunclets } from "./funclets";
import { checkClauses, checkExceptionTypes } from "./landing-pads";
import { type Pads, parentUse, unwindEdge } from "./pads";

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
  checkFunction,
};

/** What may stand after `within` or `from`. */
const PAD_OPERANDS: Readonly<Record<string, readonly string[] | undefined>> = {
  catchpad: ["catchswitch"],
  cleanuppad: ["catchpad", "cleanuppad", "none"],
  catchswitch: ["catchpad", "cleanuppad", "none"],
  catchret: ["catchpad"],
  cleanupret: ["cleanuppad"],
};

function checkFunction(facts: FunctionFacts, report: ReportFault): void {
  const { fn } = facts;
  if (fn.flowKnowledge === "unknown") return;
  const involved = exceptionInstructions(fn);
  if (involved.length === 0) return;
  // How funclets nest means nothing until their pads and edges are right.
  let isSound = fn.flowKnowledge === "complete";
  const reportBasic: ReportFault = (fault) => {
    isSound = false;
    report(fault);
  };
  const pads = new Map<Block, Instruction>();
  for (const instruction of involved) {
    if (instruction.isExceptionPad) checkPlace(instruction, pads, reportBasic);
    if (instruction.operation.form === Form.CatchSwitch) checkHandlers(instruction, reportBasic);
    if (instruction.operation.form === Form.LandingPad) checkClauses(instruction, report);
    else if (!checkPadOperand(instruction, reportBasic)) isSound = false;
  }
  checkPersonality(fn, involved, report);
  checkExceptionTypes(involved, report);
  if (!checkEdges(facts, pads, reportBasic) || !isSound || !hasFunclets(pads)) return;
  checkFunclets(facts, involved, pads, report);
  checkFuncletBundles(facts, pads, report);
}

function exceptionInstructions(fn: IrFunction): Instruction[] {
  const found: Instruction[] = [];
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) {
      switch (at.operation.form) {
        case Form.Invoke:
        case Form.Resume:
        case Form.CatchSwitch:
        case Form.CatchReturn:
        case Form.CleanupReturn:
        case Form.LandingPad:
        case Form.FuncletPad:
          found.push(at);
      }
    }
  }
  return found;
}

function hasFunclets(pads: Pads): boolean {
  for (const pad of pads.values()) if (pad.operation.form !== Form.LandingPad) return true;
  return false;
}

/** A misplaced pad still counts as its block's, so that the edges to it are not blamed as well. */
function checkPlace(pad: Instruction, pads: Map<Block, Instruction>, report: ReportFault): void {
  const { parent: block, opcode, previous } = pad;
  if (!pads.has(block)) pads.set(block, pad);
  if (block === pad.function.first) {
    const help = "give it a block of its own, and unwind to that";
    report(faultAt(pad, `a ${opcode} cannot be in the entry block`, { help }));
  } else if (previous !== null && !previous.isPhi && previous.operation.form !== Form.Invalid) {
    report(
      faultAt(pad, `this ${opcode} is not at the top of ${describe(block)}`, {
        related: [{ span: previous.span, label: "this comes before it" }],
        help: "only PHIs may come before a pad",
      }),
    );
  }
}

function checkHandlers(catchSwitch: Instruction, report: ReportFault): void {
  if (catchSwitch.operands.length > (unwindEdge(catchSwitch) === null ? 1 : 2)) return;
  report(faultAt(catchSwitch, "a catchswitch needs at least one handler"));
}

function checkPersonality(fn: IrFunction, involved: readonly Instruction[], report: ReportFault): void {
  const slot: Use | undefined = fn.operands[0];
  // A function with only a prefix or a prologue has a null here that the text does not show.
  const isFiller = slot?.value instanceof Constant && slot.value.isZero && slot.start === slot.end;
  if ((slot !== undefined && !isFiller) || fn.valueType === UNKNOWN) return;
  const first = involved.find((one) => one.isExceptionPad || one.operation.form === Form.Resume);
  if (first === undefined) return;
  report({
    ...faultAt(first, `this ${first.opcode} needs a personality, and ${describe(fn)} has none`, {
      related: [{ span: fn.span, label: "the function" }],
      help: "name the language's routine before the function's '{', as in 'personality ptr @__gxx_personality_v0'",
    }),
    subject: fn,
  });
}

/** Returns false if the operand is not known. */
function checkPadOperand(instruction: Instruction, report: ReportFault): boolean {
  const { opcode, isExceptionPad } = instruction;
  const allowed = PAD_OPERANDS[opcode];
  if (allowed === undefined) return true;
  const use = (isExceptionPad ? parentUse(instruction) : null) ?? instruction.operands[0];
  const value = soundValue(use);
  if (value?.type.kind !== "token") return false;
  const kind = value instanceof Instruction ? value.opcode : value instanceof Constant && value.isZero ? "none" : "";
  if (allowed.includes(kind)) return true;
  const wanted = allowed.map((word) => (word === "none" ? word : `a ${word}`)).join(" or ");
  const actual = value instanceof Instruction ? `the ${kind} ${describe(value)}` : describe(value);
  const message = `a ${opcode} must ${isExceptionPad ? "be within" : "return from"} ${wanted}, not ${actual}`;
  report(faultAt(use, message));
  return true;
}
