import type { Span } from "../source/source";
import type { IrFunction } from "./global";
import type { Module } from "./module";
import type { Name } from "./name";
import type { Type } from "./type";
import { Value } from "./value";

export class Argument extends Value {
  declare name: Name;

  constructor(
    readonly parent: IrFunction,
    type: Type,
    name: Name,
    /** @internal Where the parameter is written, from its type to its name. */
    readonly start: number,
    /** @internal Equal to `end` when the text gives no name. */
    readonly nameStart: number,
    /** @internal */
    readonly end: number,
  ) {
    super();
    this.type = type;
    this.name = name;
    this.state = "attached";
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

  toString(): string {
    return `${this.parent}:%${this.name.text}`;
  }
}
