import { hasBundle, intrinsicName } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { until } from "../../source/releases";
import type { Context } from "../context";
import { type Pads, parentOf } from "./pads";

/** The personalities for which LLVM outlines funclets. */
const FUNCLET_PERSONALITIES: readonly (string | undefined)[] = [
  "__CxxFrameHandler3",
  "__C_specific_handler",
  "_except_handler3",
  "_except_handler4",
  "ProcessCLRException",
  "__gxx_wasm_personality_v0",
];

/** LLVM demands the bundle only of the Objective-C intrinsics that become calls. */
export function checkFuncletBundles({ fn, flow }: FunctionFacts, pads: Pads, context: Context): void {
  if (!FUNCLET_PERSONALITIES.includes(fn.operand(0)?.name?.raw)) return;
  const funclets = new Map<Block, Instruction>();
  for (const [block, pad] of pads)
    if (pad.operation.form === Form.FuncletPad && flow.isReachable(block)) funclets.set(block, pad);
  for (const [block, funclet] of funclets) {
    for (let at = block.first; at !== null; at = at.next) checkCall(at, funclet, context);
    const next = funcletAfter(block, funclet);
    if (next === null) continue;
    for (const successor of block.successors())
      if (!pads.has(successor) && !funclets.has(successor)) funclets.set(successor, next);
  }
}

function funcletAfter({ terminator }: Block, funclet: Instruction): Instruction | null {
  if (terminator?.opcode !== "catchret") return funclet;
  const catchSwitch = parentOf(terminator.operand(0) as Instruction);
  return catchSwitch === null ? null : parentOf(catchSwitch);
}

function checkCall(call: Instruction, funclet: Instruction, context: Context): void {
  const name = intrinsicName(call);
  const becomesCall = name.startsWith("objc.") && !name.startsWith("objc.clang.") && !name.startsWith("objc.arc.");
  if (!becomesCall || hasBundle(call, "funclet")) return;
  context.report(
    "funclet-bundle-missing",
    call,
    `this call to @llvm.${name} is in the funclet ${describe(funclet)}, and does not say so`,
    {
      help: `add [ "funclet"(token ${describe(funclet)}) ]`,
      acceptedBy: until(name === "objc.claimAutoreleasedReturnValue" ? 22 : 16),
    },
  );
}
