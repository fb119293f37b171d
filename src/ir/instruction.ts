import { byteString, type Source, type Span } from "../source/source";
import type { Block } from "./block";
import type { Constant } from "./constant";
import type { IrFunction } from "./global";
import type { Metadata } from "./metadata";
import type { Module } from "./module";
import type { Name } from "./name";
import { Form, INVALID_OPERATION, type Opcode, type Operation } from "./opcode";
import { Type, UNKNOWN } from "./type";
import type { Use } from "./use";
import { User, type Value } from "./value";

/** What a PHI or a switch lists beside its operands, and where in the text that list is. */
export class EntryList<Item> {
  /** How many entries LLVM has room for: when it must grow, the order of uses changes. */
  capacity: number;

  constructor(
    /** A PHI's incoming blocks, or a switch's case values. Neither are uses. */
    readonly items: Item[],
    readonly start: number,
    readonly end: number,
  ) {
    this.capacity = items.length;
  }
}

export class CallDetail {
  constructor(
    readonly argumentCount: number,
    /** The operands from `argumentCount` up to this are the inputs of operand bundles. */
    readonly bundlesEnd: number,
    /** Where the function attributes after the argument list are written. */
    readonly attributesStart: number,
    readonly attributesEnd: number,
  ) {}
}

export const NO_OPERANDS: Use[] = [];

/** One class serves every opcode: subclasses would make parsing a third slower. */
export class Instruction extends User {
  operation: Operation = INVALID_OPERATION;
  previous: Instruction | null = null;
  next: Instruction | null = null;
  /** @internal Rises through the function. Valid after `IrFunction.ensureOrder`. */
  order = 0;
  /** @internal */
  end: number;
  /** @internal */
  detail: EntryList<Block> | EntryList<Constant> | CallDetail | Type | null = null;
  /** @internal The debug records written just before this instruction. */
  records: readonly Metadata[] | null = null;

  constructor(
    /** The block that holds the instruction, or held it last. */
    public parent: Block,
    name: Name | null,
    /** @internal Flags, attributes and attachments exist only as this text. */
    readonly source: Source,
    /** @internal */
    readonly start: number,
  ) {
    super();
    this.end = start;
    this.type = UNKNOWN;
    this.name = name;
    this.state = "pending";
    this.firstUse = null;
    this.firstMention = null;
    this.operands = NO_OPERANDS;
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

  /** What a `call`, `invoke` or `callbr` calls. */
  get callee(): Value | null {
    return this.detail instanceof CallDetail ? this.operand(this.operands.length - 1) : null;
  }

  /** The argument operands of a call, without bundle inputs. */
  get arguments(): Use[] {
    return this.detail instanceof CallDetail ? this.operands.slice(0, this.detail.argumentCount) : [];
  }

  /** The operands of a terminator that are edges, in LLVM's successor order. */
  edges(): Use[] {
    if (!this.isTerminator) return [];
    const first = this.detail instanceof CallDetail ? this.detail.bundlesEnd : 0;
    const edges = this.operands.slice(first).filter((use) => use.value?.kind === "block");
    return this.operation.form === Form.Branch ? edges.reverse() : edges;
  }

  /** Whether a bare word such as `volatile` or `inbounds` is written outside any brackets. */
  hasFlag(flag: string): boolean {
    if (!this.source.includes(flag, this.start, this.end)) return false;
    const text = byteString(this.source.bytes, this.start, this.end);
    let depth = 0;
    for (const [token] of text.matchAll(/"[^"]*"|;.*|[%@!#]?[-\w$.]+|[()]/g)) {
      if (token === "(") depth++;
      else if (token === ")") depth--;
      else if (token === flag && depth === 0) return true;
    }
    return false;
  }

  toString(): string {
    return this.module.pinnedNames.get(this) ?? `${this.function}:${this.function.locals.spell(this)}`;
  }
}
