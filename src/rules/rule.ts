import type { FunctionFacts } from "../analysis/function-facts";
import type { GlobalValue, GlobalVariable, IrFunction } from "../ir/global";
import type { Call, Instruction } from "../ir/instruction";
import type { Metadata } from "../ir/metadata";
import type { Attachment } from "../ir/metadata-nodes";
import type { Module } from "../ir/module";
import type { Outline } from "../ir/node-outlines";
import type { Form } from "../ir/opcode";
import type { Use } from "../ir/use";
import type { RuleDoc } from "../source/documentation";
import type { RuleName } from "../source/fault";
import type { Context } from "./context";

export type InstructionHook = (instruction: Instruction, context: Context) => void;
export type CallHook = (call: Call, context: Context) => void;

/**
 * What a rule is shown. The walk over a body calls the hooks down to `record`, so a feature that a module lacks costs
 * nothing. But for `symbol`, they see only sound instructions: an operand may be an undefined global, but no undefined local.
 */
export interface Hooks {
  readonly forms?: readonly (readonly [forms: readonly Form[], hook: InstructionHook])[];
  readonly call?: CallHook;
  /** By the name of an attribute. Each sees every call, in a module that has that attribute anywhere. */
  readonly callsWith?: Readonly<Record<string, CallHook>>;
  /** A call of a reserved name. One that nothing declares is a pending variable. */
  intrinsic?(call: Call, callee: IrFunction | GlobalVariable, context: Context): void;
  /** An operand, also of a global, that is inline assembly, a constant made of others, or a reserved name. */
  symbol?(use: Use, context: Context): void;
  attachment?(instruction: Instruction, attachment: Attachment, node: Outline, context: Context): void;
  record?(record: Metadata, instruction: Instruction, context: Context): void;
  /** After the walk over a body. */
  body?(facts: FunctionFacts, context: Context): void;
  /** These two come after every body. */
  global?(global: GlobalValue, context: Context): void;
  module?(module: Module, context: Context): void;
}

export interface BuiltInCheck {
  readonly name: RuleName;
  readonly on: Hooks;
}

/** An invariant of the graph, with its documentation. */
export interface Rule extends RuleDoc {
  readonly on: Hooks;
  /** No text can break it, so a module as written need not be checked. */
  readonly onlyAfterEdits?: boolean;
  /** LLVM's parser rejects text that breaks it, so no command or program is given such a module. */
  readonly stopsParser?: boolean;
  /** Whether, in this module, an edit to one function can break the rule together with another that it does not touch. */
  spansFunctions?(module: Module): boolean;
}
