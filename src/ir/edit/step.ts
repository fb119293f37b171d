import type { Caller } from "../../source/fault";
import type { Span } from "../../source/source";
import type { IrFunction } from "../global";
import type { Value } from "../value";
import type { CallStack } from "./call-stack";
import { SLOTS_PER_WRITE } from "./journal";

/** Words and values that read as a sentence, or a script step, when joined with spaces. */
export type Phrase = readonly (string | Value)[];

/** One line of a script, or one outermost edit made from TypeScript, with all that it led to. */
export class Step {
  /** What the step did, in order. */
  readonly events: Phrase[] = [];
  /** The values that the step has replaced or destroyed, in order. */
  readonly cascade: Value[] = [];
  /** The functions whose structure may have changed. */
  readonly touched = new Set<IrFunction>();
  /** An initializer, an alias or a constant changed. */
  touchesGlobals = false;
  /** The journal's position after the step. */
  journalEnd: number;

  constructor(
    /** From 1. */
    readonly number: number,
    private readonly phrase: Phrase,
    /** Where a script has the step. */
    readonly span: Span | null,
    readonly journalStart: number,
    private readonly callStack: CallStack | null,
  ) {
    this.journalEnd = journalStart;
  }

  /** The same step, as an outer simulation counts it. */
  renumbered(number: number): Step {
    return Object.assign(new Step(number, this.phrase, this.span, this.journalStart, this.callStack), this, { number });
  }

  get caller(): Caller | null {
    return this.callStack?.caller ?? null;
  }

  get writeCount(): number {
    return (this.journalEnd - this.journalStart) / SLOTS_PER_WRITE;
  }

  get text(): string {
    return this.phrase.join(" ");
  }
}
