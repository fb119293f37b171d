import type { Source, Span } from "../source/source";
import type { IrFunction } from "./global";
import { Instruction } from "./instruction";
import type { Metadata } from "./metadata";
import type { Module } from "./module";
import type { Name } from "./name";
import { LABEL } from "./type";
import { ValueBase } from "./value";
import { writable } from "./writable";

export class Block extends ValueBase {
  declare readonly name: Name;
  /** The function that holds the block, or held it last. */
  readonly parent: IrFunction;
  readonly first: Instruction | null = null;
  readonly last: Instruction | null = null;
  readonly previous: Block | null = null;
  readonly next: Block | null = null;
  /** @internal The place in the function. Valid after `IrFunction.ensureOrder`. */
  index = 0;
  /** @internal Debug records left at the end while the block has no terminator. */
  records: readonly Metadata[] | null = null;
  /** @internal The label is from `start` to `end`. A block that has none takes its first word. */
  readonly source: Source;
  /** @internal */
  start: number;
  /** @internal */
  end: number;

  /** @internal */
  constructor(parent: IrFunction, name: Name, source: Source, start: number, end: number) {
    super();
    this.parent = parent;
    this.source = source;
    this.start = start;
    this.end = end;
    const self = writable<Block>(this);
    self.type = LABEL;
    self.name = name;
    self.state = "pending";
    this.firstUse = null;
    this.firstMention = null;
  }

  get kind(): "block" {
    return "block";
  }

  get module(): Module {
    return this.parent.module;
  }

  override get function(): IrFunction {
    return this.parent;
  }

  get span(): Span {
    return this.source.span(this.start, this.end);
  }

  /** @internal Whether the text gives it one. */
  get hasLabel(): boolean {
    return this.source.text(this.end - 1, this.end) === ":";
  }

  /** @internal Whether an exception pad follows its PHIs. */
  get isPad(): boolean {
    return (this.phis().at(-1)?.next ?? this.first)?.isExceptionPad === true;
  }

  get terminator(): Instruction | null {
    return this.last?.isTerminator ? this.last : null;
  }

  /** A copy, so edits do not disturb it. */
  instructions(): Instruction[] {
    const all: Instruction[] = [];
    for (let at = this.first; at !== null; at = at.next) all.push(at);
    return all;
  }

  /** The PHIs at the top of the block. */
  phis(): Instruction[] {
    const phis: Instruction[] = [];
    for (let at = this.first; at?.isPhi; at = at.next) phis.push(at);
    return phis;
  }

  /** The first instruction that is neither a PHI nor an exception pad, before which other code may go. */
  get firstInsertionPoint(): Instruction | null {
    let position = this.first;
    while (position !== null && (position.isPhi || position.isExceptionPad)) position = position.next;
    return position;
  }

  /** One for each outgoing edge. */
  successors(): Block[] {
    return this.terminator?.edges().map((edge) => edge.value as Block) ?? [];
  }

  /** One for each incoming edge, in use-list order. */
  predecessors(): Block[] {
    const blocks: Block[] = [];
    for (let use = this.firstUse; use !== null; use = use.next) {
      const { user } = use;
      if (user instanceof Instruction && user.isTerminator && user.state === "attached") {
        blocks.push(user.parent);
      }
    }
    return blocks;
  }

  toString(): string {
    return this.module.pinnedNames.get(this) ?? `${this.parent}:%${this.name.text}`;
  }
}
