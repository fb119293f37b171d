import type { Source, Span } from "../source/source";
import type { Argument } from "./argument";
import type { Block } from "./block";
import { type Instruction, NO_OPERANDS } from "./instruction";
import { LocalNames } from "./local-names";
import type { Module } from "./module";
import { endOfName, type Name } from "./name";
import { type Type, UNKNOWN } from "./type";
import { User, type Value } from "./value";

export type GlobalKind = "function" | "variable" | "alias" | "ifunc";

/** A variable, alias or ifunc, whose operand is its initializer or target; or a function. */
export class GlobalValue extends User {
  declare name: Name;
  /** @internal Identifies the global in the keys of uniqued constants. */
  id: number;
  /** What a variable holds, or a function's signature. */
  valueType: Type = UNKNOWN;
  /** As written; `external` when the text gives none. */
  linkage = "external";
  /** Declared `constant`, not `global`. */
  isConstant = false;
  /** Something outside the program may change the variable before the program starts. */
  isExternallyInitialized = false;
  /** @internal The whole definition is from `start` to `end`. */
  end: number;

  constructor(
    private readonly owner: Module,
    private readonly globalKind: GlobalKind,
    type: Type,
    name: Name,
    /** @internal */
    readonly source: Source,
    /** @internal */
    readonly start: number,
    /** @internal */
    readonly nameStart: number,
  ) {
    super();
    this.id = owner.constants.newId();
    this.end = start;
    this.type = type;
    this.name = name;
    this.state = "pending";
    this.firstUse = null;
    this.firstMention = null;
    this.operands = NO_OPERANDS;
  }

  get kind(): GlobalKind {
    return this.globalKind;
  }

  get module(): Module {
    return this.owner;
  }

  get span(): Span {
    return this.source.span(this.nameStart, endOfName(this.source.bytes, this.nameStart));
  }

  get hasLocalLinkage(): boolean {
    return this.linkage === "internal" || this.linkage === "private";
  }

  get isDeclaration(): boolean {
    return this.operand(0) === null;
  }

  toString(): string {
    return `@${this.name.text}`;
  }
}

/** How much of a body's control flow survived the faults in its text. */
export type FlowKnowledge = "complete" | "edges-missing" | "unknown";

/** Its operands, when it has any, are the personality, prefix and prologue. */
export class IrFunction extends GlobalValue {
  /** Empty for a declaration. */
  arguments: readonly Argument[] = [];
  /** The entry block. Null for a declaration, and for a body that a check has dropped. */
  first: Block | null = null;
  last: Block | null = null;
  /** @internal Written with `define`, and the body has not been deleted. */
  isDefinition = false;
  /** @internal Where the attributes after the parameter list are written. */
  attributesStart = 0;
  /** @internal The end of the header, attachments included. */
  headerEnd = 0;
  /** @internal */
  flowKnowledge: FlowKnowledge = "complete";
  /** @internal The number of blocks, or -1 while `Block.index` and `Instruction.order` are stale. */
  orderedBlockCount = -1;
  /** @internal */
  localNames: LocalNames | null = null;

  override get kind(): "function" {
    return "function";
  }

  override get isDeclaration(): boolean {
    return !this.isDefinition;
  }

  /** @internal Made before the first edit, so that names and positions stay those of the text. */
  get locals(): LocalNames {
    this.localNames ??= new LocalNames(this);
    return this.localNames;
  }

  /** A copy, so edits do not disturb it. */
  blocks(): Block[] {
    const all: Block[] = [];
    for (let block = this.first; block !== null; block = block.next) all.push(block);
    return all;
  }

  /** A copy, so edits do not disturb it. */
  instructions(): Instruction[] {
    return this.blocks().flatMap((block) => block.instructions());
  }

  /** The arguments, then each block followed by its instructions. */
  values(): Value[] {
    return [...this.arguments, ...this.blocks().flatMap((block) => [block, ...block.instructions()])];
  }

  /** @internal Numbers blocks and instructions if edits moved any. Returns the block count. */
  ensureOrder(): number {
    if (this.orderedBlockCount < 0) {
      let blocks = 0;
      let instructions = 0;
      for (let block = this.first; block !== null; block = block.next) {
        block.index = blocks++;
        for (let at = block.first; at !== null; at = at.next) at.order = instructions++;
      }
      this.orderedBlockCount = blocks;
    }
    return this.orderedBlockCount;
  }
}
