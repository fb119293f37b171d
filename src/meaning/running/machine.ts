import type { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import { Form } from "../../ir/opcode";
import { constantOf } from "../operations/constants";
import type { Datum } from "../values/datum";
import { giveUp } from "../values/stop";
import type { Run } from "./run";
import type { Source, Step } from "./step";
import type { Moment } from "./trace";

const SLOTS_PER_STEP = 64;

/** The values of one call, by slot. */
class Frame {
  private readonly values: Datum[];
  /** In a run with a trace, the moment that gave each. */
  private readonly origins: (Moment | undefined)[];

  constructor(
    fn: IrFunction,
    given: readonly Datum[],
    private readonly run: Run,
  ) {
    const size = fn.arguments.length + (fn.last?.last?.order ?? 0) + 1;
    run.spend(size / SLOTS_PER_STEP);
    this.values = new Array(size);
    for (let at = 0; at < fn.arguments.length; at++) this.values[at] = given[at];
    this.origins = run.trace?.moments.at(-1)?.inputs.slice(0, fn.arguments.length) ?? [];
  }

  /** Executes a step, and does not yet let others see its result. */
  evaluate(step: Step, sources: readonly Source[]): Datum {
    const { run, values } = this;
    run.step = step;
    run.spend(step.cost);
    const operands: Datum[] = [];
    for (let at = 0; at < sources.length; at++) {
      const source = sources[at];
      operands.push(
        typeof source === "number" ? (values[source] ?? giveUp("it is not valid")) : constantOf(source, run),
      );
    }
    if (run.trace === null) return step.operation(operands, run);
    const inputs = sources.map((source) => (typeof source === "number" ? this.origins[source] : undefined));
    return run.trace.record(step, operands, inputs, () => step.operation(operands, run));
  }

  assign({ slot }: Step, value: Datum, origin = this.run.trace?.lastEnded): void {
    this.values[slot] = value;
    if (origin !== undefined) this.origins[slot] = origin;
  }

  /** The PHIs of a block all read before any is written. Returns how many there are. */
  enter(steps: readonly Step[], from: Block): number {
    const results: [Datum, Moment | undefined][] = [];
    for (const step of steps) {
      const { isPhi, incomingBlocks } = step.instruction;
      if (!isPhi) break;
      const at = incomingBlocks.indexOf(from);
      results.push([this.evaluate(step, step.sources.slice(at, at + 1)), this.run.trace?.lastEnded]);
    }
    for (let at = 0; at < results.length; at++) this.assign(steps[at], results[at][0], results[at][1]);
    return results.length;
  }
}

/** Runs the body of a function, and leaves `run.step` at its `ret`. Throws a `Stop` if it does not return. */
export function execute(fn: IrFunction, given: readonly Datum[], run: Run): Datum {
  fn.ensureOrder();
  const frame = new Frame(fn, given, run);
  let from: Block | null = null;
  for (let block = fn.first as Block; ; ) {
    const steps = run.program.stepsOf(block);
    const last = steps[steps.length - 1];
    for (let at = from === null ? 0 : frame.enter(steps, from); at < steps.length - 1; at++)
      frame.assign(steps[at], frame.evaluate(steps[at], steps[at].sources));
    const result = frame.evaluate(last, last.sources);
    const { form } = last.instruction.operation;
    if (form === Form.Return) return result;
    if (form === Form.Invoke) frame.assign(last, result);
    from = block;
    block = last.targets[form === Form.Invoke ? 0 : Number(result)];
  }
}
