export { ControlFlow } from "./analysis/control-flow";
export { Dominators } from "./analysis/dominators";
export { hasSideEffects, isTriviallyDead } from "./analysis/effects";
export { FunctionFacts } from "./analysis/function-facts";
export { Argument } from "./ir/argument";
export { Block } from "./ir/block";
export { Constant } from "./ir/constant";
export { GlobalValue, IrFunction } from "./ir/global";
export {
  AssertingHandle,
  CallbackHandle,
  type HandleCallbacks,
  PoisoningHandle,
  TrackingHandle,
  ValueHandle,
  WeakHandle,
  WeakTrackingHandle,
} from "./ir/handles";
export { Instruction } from "./ir/instruction";
export type { Module } from "./ir/module";
export type { Opcode } from "./ir/opcode";
export type { Type } from "./ir/type";
export type { Use } from "./ir/use";
export { spanOfUse, User, Value } from "./ir/value";
export { ValueMap } from "./ir/value-map";
export { type LintResult, lint } from "./lint/lint";
export type { LintOptions } from "./lint/lint-module";
export { type ParseOptions, parse } from "./lint/parse";
export type { Check, ReportFault } from "./rules/rule";
export { compareUseOrders, type UseOrderOptions } from "./simulation/compare-use-orders";
export { ScriptError } from "./simulation/script/script-error";
export { type SimulateOptions, type SimulateResult, simulate } from "./simulation/simulate";
export type { TraceStep } from "./simulation/trace";
export type { Diagnostic, Place, RelatedPlace } from "./source/diagnostic";
export { InputError, IrError, LimitError, LookupError } from "./source/errors";
export type { Span } from "./source/source";
export { type PrintOptions, print } from "./text/print";
export { askAllUsers, askFirstUser } from "./transforms/ask-users";
export { insertBlock, insertInstruction, ir, type Position } from "./transforms/build";
export { deleteDeadBlocks } from "./transforms/delete-blocks";
export { deleteDead, deleteDeadPhis } from "./transforms/delete-dead";
export { changeToUnreachable, foldBranch, removeEdge } from "./transforms/edges";
export { type ExpandOptions, expandConstants } from "./transforms/expand-constants";
export { inlineCall } from "./transforms/inline";
export { detach, moveBlock, moveInstruction } from "./transforms/move";
export { dropReferences, removeDeadConstants, replaceUsesIn } from "./transforms/operands";
export {
  addIncoming,
  foldPhi,
  type PhiOptions,
  removeIncoming,
  removePredecessor,
  setIncoming,
  soleInput,
} from "./transforms/phi";
export { removeUnreachableBlocks } from "./transforms/remove-unreachable";
export { type RewriteOptions, rewriteGlobal } from "./transforms/rewrite-global";
export { reverseUses, shuffleUses, sortUses } from "./transforms/use-order";
export { type WalkOptions, walkBlocks, walkInstructions, walkUses } from "./transforms/walks";
