import type { Layout } from "../../analysis/layout";
import type { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { Module } from "../../ir/module";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { clip } from "../../source/wording";
import { type AddressSpace, Globals } from "../memory/globals";
import type { Twins } from "../memory/twins";
import { type FloatMode, floatModeOf } from "../operations/fast-math";
import { type Datum, MAX_WEIGHT, weightOf } from "../values/datum";
import { notEvaluated } from "../values/stop";
import { Step } from "./step";

/** The weight of a type whose values are evaluated. Gives up on any other. */
export function requireEvaluated(type: Type): number {
  const weight = weightOf(type);
  if (weight <= MAX_WEIGHT) return weight;
  return notEvaluated(type.isScalable ? "scalable vectors" : `values of the type ${clip(String(type))}`);
}

/** One of the two modules, with what its runs share. The module must not be edited while this is in use. */
export class Program {
  readonly globals: Globals;
  readonly twins: Twins;
  readonly constants = new Map<Value, Datum>();
  private readonly code = new Map<Block, readonly Step[]>();
  private readonly floatModes = new Map<IrFunction, FloatMode>();

  constructor(
    readonly module: Module,
    readonly layout: Layout,
    space: AddressSpace,
    readonly isFirst: boolean,
  ) {
    this.globals = new Globals(module, layout, space);
    this.twins = space.twins;
  }

  stepsOf(block: Block): readonly Step[] {
    let steps = this.code.get(block);
    if (steps === undefined) {
      steps = block.instructions().map((instruction) => new Step(instruction, this));
      this.code.set(block, steps);
    }
    return steps;
  }

  floatModeOf(fn: IrFunction): FloatMode {
    const mode = this.floatModes.get(fn) ?? floatModeOf(fn);
    this.floatModes.set(fn, mode);
    return mode;
  }

  /** What is kept for one comparison would otherwise add up over a large module. */
  forgetCode(): void {
    this.code.clear();
  }
}
