import { wrongArgument } from "../source/errors";
import type { Source, Span } from "../source/source";
import type { Signature } from "./attributes";
import type { Block } from "./block";
import type { Constant } from "./constant";
import { type Atomicity, type Bundle, CallDetail, type EntryList } from "./details";
import { FLAG_BITS, type Flag, flagsOf } from "./flags";
import type { IrFunction } from "./global";
import { areIdentical } from "./identical";
import type { Predicate } from "./keywords";
import type { Metadata } from "./metadata";
import { type Attachment, findAttachment, type MetadataNode } from "./metadata-nodes";
import type { Module } from "./module";
import type { Name } from "./name";
import { listsFalseEdgeFirst } from "./numbering";
import { Form, INVALID_OPERATION, type Opcode, type Operation } from "./opcode";
import { Type, UNKNOWN } from "./type";
import type { Use } from "./use";
import { requireValue, UserBase, type Value } from "./value";
import { writable } from "./writable";

/** How much of an instruction its text still spells. The printer writes the rest from the graph. */
export enum Written {
  Whole,
  /** The text stops before the attachments. */
  Head,
  /** The text is only a place for messages: that of what the instruction was built at. */
  Nothing,
}

/** By form. A `catchswitch` holds whether it has an unwind edge. */
export type Detail =
  | EntryList<Block>
  | EntryList<Constant>
  | CallDetail
  | Type
  | Predicate
  | Atomicity
  | readonly number[]
  | Value
  | boolean
  | null;

/** @internal A `call`, `invoke` or `callbr`. */
export interface Call extends Instruction {
  detail: CallDetail;
  readonly signature: Signature;
  readonly callType: Type;
}

export const NO_OPERANDS: readonly Use[] = [];

/** One class serves every opcode: subclasses would make parsing a third slower. */
export class Instruction extends UserBase {
  /** The block that holds the instruction, or held it last. */
  readonly parent: Block;
  readonly previous: Instruction | null = null;
  readonly next: Instruction | null = null;
  /** In bytes, for an `alloca` or an access to memory. Null if the text gives none. */
  readonly alignment: number | null = null;
  /** @internal */
  operation: Operation = INVALID_OPERATION;
  /** @internal */
  flagBits = 0;
  /** @internal */
  detail: Detail = null;
  /** @internal */
  firstAttachment: Attachment | null = null;
  /** @internal The debug records written just before this instruction. */
  records: readonly Metadata[] | null = null;
  /** @internal Rises through the function. Valid after `IrFunction.ensureOrder`. */
  order = 0;
  /** @internal */
  written = Written.Whole;
  /** @internal The text is from `start` to `end`. */
  readonly source: Source;
  /** @internal */
  readonly start: number;
  /** @internal */
  end: number;

  /** @internal */
  constructor(parent: Block, name: Name | null, source: Source, start: number) {
    super();
    this.parent = parent;
    this.source = source;
    this.start = start;
    this.end = start;
    const self = writable<Instruction>(this);
    self.type = UNKNOWN;
    self.name = name;
    self.state = "pending";
    self.operands = NO_OPERANDS;
    this.firstUse = null;
    this.firstMention = null;
  }

  get kind(): "instruction" {
    return "instruction";
  }

  get module(): Module {
    return this.parent.parent.module;
  }

  override get function(): IrFunction {
    return this.parent.parent;
  }

  get span(): Span {
    return this.source.span(this.start, this.end);
  }

  /** @internal Where the text ends, short of the attachments. */
  get headEnd(): number {
    return this.written === Written.Whole ? (this.firstAttachment?.start ?? this.end) : this.end;
  }

  get opcode(): Opcode {
    return this.operation.opcode;
  }

  get isPhi(): boolean {
    return this.operation.form === Form.Phi;
  }

  get isTerminator(): boolean {
    return this.operation.isTerminator;
  }

  get isExceptionPad(): boolean {
    const { form } = this.operation;
    return form === Form.LandingPad || form === Form.FuncletPad || form === Form.CatchSwitch;
  }

  /** For a PHI, the block that each operand comes from. */
  get incomingBlocks(): readonly Block[] {
    return this.isPhi ? (this.detail as EntryList<Block>).items : [];
  }

  /** For a switch, the value of each case; case N goes to operand N + 2. */
  get caseValues(): readonly Constant[] {
    return this.operation.form === Form.Switch ? (this.detail as EntryList<Constant>).items : [];
  }

  /** What a `getelementptr` indexes or an `alloca` allocates. */
  get elementType(): Type | null {
    return this.detail instanceof Type ? this.detail : null;
  }

  /** Of an `icmp` or `fcmp`. */
  get predicate(): Predicate | null {
    return this.operation.form === Form.Compare ? (this.detail as Predicate) : null;
  }

  /** Of an atomic `load` or `store`, a `cmpxchg`, an `atomicrmw` or a `fence`. */
  get atomicity(): Atomicity | null {
    const { form } = this.operation;
    return form >= Form.Load && form <= Form.AtomicUpdate ? (this.detail as Atomicity | null) : null;
  }

  /** Of an `extractvalue` or `insertvalue`. */
  get indices(): readonly number[] {
    return Array.isArray(this.detail) ? this.detail : [];
  }

  /** Of a `shufflevector`. It is a constant, and no operand. */
  get mask(): Value | null {
    return this.operation.form === Form.ShuffleVector ? (this.detail as Value) : null;
  }

  /** The calling convention and the attributes that a `call`, `invoke` or `callbr` itself gives. */
  get signature(): Signature | null {
    return this.detail instanceof CallDetail ? this.detail.signature : null;
  }

  /** The type of function that a call takes its callee for. */
  get callType(): Type | null {
    if (!(this.detail instanceof CallDetail)) return null;
    const parameters = this.arguments.map(({ value }) => value?.type ?? UNKNOWN);
    return this.detail.writtenType ?? this.module.types.function([this.type, ...parameters]);
  }

  get bundles(): readonly Bundle[] {
    return this.detail instanceof CallDetail ? this.detail.bundles : [];
  }

  /** What a `call`, `invoke` or `callbr` calls. */
  get callee(): Value | null {
    return this.detail instanceof CallDetail ? this.operand(this.operands.length - 1) : null;
  }

  /** The argument operands of a call, without bundle inputs. */
  get arguments(): Use[] {
    return this.detail instanceof CallDetail ? this.operands.slice(0, this.detail.argumentCount) : [];
  }

  /** @internal */
  isCall(): this is Call {
    return this.detail instanceof CallDetail;
  }

  /** @internal Of a call. */
  get argumentCount(): number {
    return this.detail instanceof CallDetail ? this.detail.argumentCount : 0;
  }

  /** @internal The operand of a call that is its callee. */
  get calleeUse(): Use {
    return this.operands[this.operands.length - 1];
  }

  /** @internal The operands before this are arguments and bundle inputs, which are no edges even if they are blocks. */
  get firstEdgeIndex(): number {
    return this.detail instanceof CallDetail ? this.detail.bundlesEnd : 0;
  }

  /** @internal Null if a terminator unwinds to the caller, or not at all. */
  get unwindEdge(): Use | null {
    const { operation, operands } = this;
    if (operation.form === Form.Invoke) return operands[operands.length - 2];
    const hasEdge =
      operation.form === Form.CleanupReturn || (operation.form === Form.CatchSwitch && this.detail === true);
    return hasEdge ? (operands[1] ?? null) : null;
  }

  /** @internal The operand after `within` or `from`. */
  get padUse(): Use | null {
    const { form } = this.operation;
    if (form === Form.FuncletPad) return this.operands[this.operands.length - 1];
    return form === Form.CatchSwitch || form === Form.CatchReturn || form === Form.CleanupReturn
      ? this.operands[0]
      : null;
  }

  /** The operands of a terminator that are edges, in LLVM's successor order. */
  edges(): Use[] {
    if (!this.isTerminator) return [];
    const edges = this.operands.slice(this.firstEdgeIndex).filter((use) => use.value?.kind === "block");
    return this.operation.form === Form.Branch && listsFalseEdgeFirst(this.module) ? edges.reverse() : edges;
  }

  get flags(): Flag[] {
    return flagsOf(this.flagBits);
  }

  hasFlag(flag: Flag): boolean {
    const bits = FLAG_BITS[flag];
    if (typeof bits !== "number") throw wrongArgument("hasFlag", `one of ${Object.keys(FLAG_BITS).join(", ")}`, flag);
    return (this.flagBits & bits) === bits;
  }

  /** The node attached as `!kind`. Null if there is none, or if the module leaves it out. */
  attachment(kind: string): MetadataNode | null {
    return this.module.metadata.resolve(findAttachment(this.firstAttachment, kind));
  }

  /** LLVM's `isIdenticalTo`: the same operation on the same operands. Names and attachments make no difference. */
  isIdenticalTo(other: Instruction): boolean {
    return requireValue(other, "isIdenticalTo") instanceof Instruction && areIdentical(this, other);
  }

  toString(): string {
    return this.module.pinnedNames.get(this) ?? `${this.function}:${this.function.locals.spell(this)}`;
  }
}
