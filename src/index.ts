export { ControlFlow } from "./analysis/control-flow";
export { Dominators } from "./analysis/dominators";
export { FunctionFacts } from "./analysis/function-facts";
export { type DataLayout, dataLayoutOf } from "./analysis/layout";
export type { Loop, Loops } from "./analysis/loops";
export { Argument } from "./ir/argument";
export type { Attribute, AttributeSet, Signature } from "./ir/attributes";
export { Block } from "./ir/block";
export { Constant, type ConstantForm, type Expression } from "./ir/constant";
export type { Atomicity, Bundle } from "./ir/details";
export type { ReleaseName } from "./ir/dialect";
export type { Flag } from "./ir/flags";
export { GlobalAlias, GlobalValue, GlobalVariable, IrFunction } from "./ir/global";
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
export type { Linkage, Ordering, Predicate, Visibility } from "./ir/keywords";
export type { Metadata } from "./ir/metadata";
export type { MetadataNode, MetadataOperand, NodeContents } from "./ir/metadata-nodes";
export { Module } from "./ir/module";
export type { Name } from "./ir/name";
export type { Opcode } from "./ir/opcode";
export { Type, type TypeKind } from "./ir/type";
export { Use } from "./ir/use";
export { spanOfUse, User, Value } from "./ir/value";
export { ValueMap } from "./ir/value-map";
export type { LintOptions } from "./lint/check-options";
export { type CompareOptions, type CompareResult, compare } from "./lint/compare";
export { lint } from "./lint/lint";
export type { LintResult } from "./lint/lint-module";
export { type ParseOptions, parse } from "./lint/parse";
export { type VerifyOptions, verify } from "./lint/verify";
export type { FormatName } from "./report/format";
export { type AssertOptions, assertValid, type FormatOptions, format } from "./report/render";
export type { Check, Finding, ReportFault } from "./rules/check";
export * from "./simulation/checked-edits";
export { compareUseOrders, type UseOrderOptions } from "./simulation/compare-use-orders";
export type { TraceStep } from "./simulation/run";
export { ScriptError } from "./simulation/script/arguments";
export { type SimulateOptions, type SimulateResult, simulate } from "./simulation/simulate";
export type { Diagnostic, NextCommand, Omission, Place, RelatedPlace } from "./source/diagnostic";
export { InputError, IrError, LimitError, LookupError } from "./source/errors";
export type { Caller, Fault, Outcomes, Severity } from "./source/fault";
export type { ReleaseLimit } from "./source/restrictions";
export type { DebugLocation, Span } from "./source/source";
export { type PrintOptions, print } from "./text/print";
export type { GlobalOptions, Position } from "./transforms/build";
export type { ExpandOptions } from "./transforms/expand-constants";
export { ir } from "./transforms/insert-text";
export type { PhiOptions } from "./transforms/phi";
export type { RewriteOptions } from "./transforms/rewrite-global";
export type { WalkOptions } from "./transforms/walks";
export { type TriageOptions, type TriageResult, triage } from "./triage/triage";
