import type { Source, Span } from "../source/source";
import type { Argument } from "./argument";
import { type AttributeSet, NO_ATTRIBUTES, Signature } from "./attributes";
import type { Block } from "./block";
import { type Instruction, NO_OPERANDS } from "./instruction";
import type { DllStorage, Linkage, ThreadModel, UnnamedAddress, Visibility } from "./keywords";
import { LocalNames } from "./local-names";
import { type Attachment, findAttachment, type MetadataNode } from "./metadata-nodes";
import type { Module } from "./module";
import { endOfName, type Name } from "./name";
import { type Type, UNKNOWN } from "./type";
import { type Family, UserBase, type Value } from "./value";
import { writable } from "./writable";

/** Testing `kind` narrows it, and so does `instanceof`. */
export type GlobalValue = GlobalVariable | GlobalAlias | IrFunction;

/** The words that come first in any kind of global. */
export interface Qualifiers {
  /** `external` when the text gives none. */
  readonly linkage: Linkage;
  readonly isDsoLocal: boolean;
  readonly visibility: Visibility;
  readonly dllStorage: DllStorage | null;
  readonly threadModel: ThreadModel | null;
  readonly unnamedAddress: UnnamedAddress | null;
}

abstract class GlobalBase extends UserBase implements Qualifiers {
  declare readonly name: Name;
  /** What a variable holds, or a function's type. */
  readonly valueType: Type = UNKNOWN;
  readonly linkage: Linkage = "external";
  readonly isDsoLocal: boolean = false;
  readonly visibility: Visibility = "default";
  readonly dllStorage: DllStorage | null = null;
  readonly threadModel: ThreadModel | null = null;
  readonly unnamedAddress: UnnamedAddress | null = null;
  /** Declared `constant`, not `global`. */
  readonly isConstant: boolean = false;
  readonly section: string | null = null;
  readonly comdat: Name | null = null;
  /** @internal */
  writtenAlignment: number | null = null;
  /** @internal */
  firstAttachment: Attachment | null = null;
  /** @internal Identifies the global in the keys of uniqued constants. */
  id: number;
  /** @internal False for one that an edit built, whose text is only a place for messages. */
  isWritten = true;
  /** @internal The whole definition is from `start` to `end`. */
  readonly source: Source;
  /** @internal */
  readonly start: number;
  /** @internal */
  readonly nameStart: number;
  /** @internal */
  end: number;
  /** @internal */
  readonly owner: Module;

  /** @internal */
  constructor(owner: Module, type: Type, name: Name, source: Source, start: number, nameStart: number) {
    super();
    this.owner = owner;
    this.id = owner.constants.newId();
    this.source = source;
    this.start = start;
    this.nameStart = nameStart;
    this.end = start;
    const self = writable<GlobalBase>(this);
    self.type = type;
    self.name = name;
    self.state = "pending";
    self.operands = NO_OPERANDS;
    this.firstUse = null;
    this.firstMention = null;
  }

  get module(): Module {
    return this.owner;
  }

  get span(): Span {
    return this.source.span(this.nameStart, endOfName(this.source.bytes, this.nameStart));
  }

  /** In bytes. Null if the text gives none. */
  get alignment(): number | null {
    return this.writtenAlignment;
  }

  get hasLocalLinkage(): boolean {
    return this.linkage === "internal" || this.linkage === "private";
  }

  get isDeclaration(): boolean {
    return this.operand(0) === null;
  }

  /** The node attached as `!kind`. Null if there is none, or if the module leaves it out. */
  attachment(kind: string): MetadataNode | null {
    return this.owner.metadata.resolve(findAttachment(this.firstAttachment, kind));
  }

  toString(): string {
    return `@${this.name.text}`;
  }
}

export const GlobalValue = GlobalBase as unknown as Family<GlobalValue>;

/** Its operand, if it has one, is its initializer. */
export class GlobalVariable extends GlobalBase {
  /** Something outside the program may change it before the program starts. */
  readonly isExternallyInitialized: boolean = false;
  readonly attributes: AttributeSet = NO_ATTRIBUTES;

  get kind(): "variable" {
    return "variable";
  }
}

/** An alias or an ifunc. Its operand is its target or its resolver. */
export class GlobalAlias extends GlobalBase {
  /** @internal */
  isIfunc = false;
  /** @internal The text may leave out the type of a target that is an expression. */
  hasTargetType = true;

  get kind(): "alias" | "ifunc" {
    return this.isIfunc ? "ifunc" : "alias";
  }
}

/** How much of a body's control flow survived the faults in its text. */
export type FlowKnowledge = "complete" | "edges-missing" | "unknown";

/** Its operands, when it has any, are the personality, prefix and prologue. */
export class IrFunction extends GlobalBase {
  /** Empty for a declaration. */
  readonly arguments: readonly Argument[] = [];
  /** The entry block. Null for a declaration. */
  readonly first: Block | null = null;
  readonly last: Block | null = null;
  /** The calling convention and the attributes. */
  readonly signature: Signature = new Signature();
  /** The name of its garbage collector. */
  readonly collector: string | null = null;
  /** @internal Written with `define`, and the body has not been deleted. */
  isDefinition = false;
  /** @internal The end of the header, attachments included. */
  headerEnd = 0;
  /** @internal */
  flowKnowledge: FlowKnowledge = "complete";
  /** @internal The number of blocks, or -1 while `Block.index` and `Instruction.order` are stale. */
  orderedBlockCount = -1;
  /** @internal Read it through `locals`. */
  localNames: LocalNames | null = null;

  get kind(): "function" {
    return "function";
  }

  /** @internal A function whose body an edit deleted keeps its attachments here, though not in LLVM. */
  get hadBody(): boolean {
    return this.end > this.headerEnd;
  }

  override get isDeclaration(): boolean {
    return !this.isDefinition;
  }

  /** The grammar takes it for one of the attributes, unless a section or comdat comes first. */
  override get alignment(): number | null {
    return this.writtenAlignment ?? this.attributes.get("align")?.integer ?? null;
  }

  /** The attributes of the function itself; `signature` has the others. */
  get attributes(): AttributeSet {
    return this.signature.functionAttributes;
  }

  /** @internal Made before the first edit, so that names and positions stay those of the text. */
  get locals(): LocalNames {
    this.localNames ??= new LocalNames(this);
    return this.localNames;
  }

  /** @internal Lets go of a body that nothing else refers to. */
  forgetBody(): void {
    for (const argument of this.arguments) {
      argument.firstUse = null;
      argument.firstMention = null;
    }
    Object.assign(this, { first: null, last: null, localNames: null, orderedBlockCount: -1 });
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
