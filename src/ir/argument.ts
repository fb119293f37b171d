import type { Span } from "../source/source";
import type { AttributeSet } from "./attributes";
import type { IrFunction } from "./global";
import type { Module } from "./module";
import type { Name } from "./name";
import type { Type } from "./type";
import { ValueBase } from "./value";
import { writable } from "./writable";

export class Argument extends ValueBase {
  declare readonly name: Name;
  readonly parent: IrFunction;
  /** Its place among the parameters, from 0. */
  readonly index: number;
  /** @internal Where the parameter is written, from its type to its name. */
  readonly start: number;
  /** @internal Equal to `end` when the text gives no name. */
  readonly nameStart: number;
  /** @internal */
  readonly end: number;

  /** @internal */
  constructor(
    parent: IrFunction,
    index: number,
    type: Type,
    name: Name,
    start: number,
    nameStart: number,
    end: number,
  ) {
    super();
    this.parent = parent;
    this.index = index;
    this.start = start;
    this.nameStart = nameStart;
    this.end = end;
    const self = writable<Argument>(this);
    self.type = type;
    self.name = name;
    self.state = "attached";
    this.firstUse = null;
    this.firstMention = null;
  }

  get kind(): "argument" {
    return "argument";
  }

  get module(): Module {
    return this.parent.module;
  }

  override get function(): IrFunction {
    return this.parent;
  }

  get span(): Span {
    return this.parent.source.span(this.start, this.end);
  }

  get attributes(): AttributeSet {
    return this.parent.signature.parameterAttributes(this.index);
  }

  toString(): string {
    return `${this.parent}:%${this.name.text}`;
  }
}
