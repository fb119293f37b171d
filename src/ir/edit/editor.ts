import { IrError } from "../../source/errors";
import type { Fault } from "../../source/fault";
import { describe } from "../describe";
import type { ValueHandle } from "../handles";
import type { Module } from "../module";
import { operandNumber } from "../numbering";
import type { Use } from "../use";
import type { User, Value } from "../value";
import { erase } from "./erase";
import { Journal } from "./journal";
import { replaceAllUsesWith, replaceOperand } from "./replace";
import { CallStack, type EntryPoint, type Phrase, Step } from "./step";

/** What one simulation has seen so far. */
export interface Recording {
  readonly steps: Step[];
  readonly faults: Fault[];
  /** Note which line of the user's program makes each step. */
  readonly tracksCallers: boolean;
}

/**
 * The one path by which a parsed module changes. It groups writes into steps,
 * and decides whether a violation is recorded or thrown.
 */
export class Editor {
  readonly journal = new Journal();
  /** The newest handle on each value that has any. */
  readonly handles = new Map<Value, ValueHandle>();
  /** The step that erased or detached each value. */
  readonly removedBy = new Map<Value, Step>();
  /** Values whose use-lists were sorted, so that their order no longer depends on earlier edits. */
  readonly sorted = new Map<Value, true>();
  /** What each operand held before `dropReferences`, which says what may take its place. */
  readonly dropped = new WeakMap<Use, Value>();
  /** For each name hint of a new global, the numeric suffix to try next. */
  readonly nextSuffixes = new Map<string, number>();
  /** Null outside a simulation, where a violation throws. */
  recording: Recording | null = null;
  /** The step in progress. */
  step: Step | null = null;

  private callStack: CallStack | null = null;

  constructor(readonly module: Module) {}

  /** Runs the body of `entry`, a function of the library, so that its steps know the line that called it. */
  asCalled<Result>(entry: EntryPoint, action: () => Result): Result {
    if (this.step !== null || this.callStack !== null || !this.recording?.tracksCallers) return action();
    this.callStack = new CallStack(entry);
    try {
      return action();
    } finally {
      this.callStack = null;
    }
  }

  /** Runs `action` as one step, or as part of the step in progress. If it throws, it is undone. */
  perform<Result>(phrase: Phrase, action: () => Result, span: Step["span"] = null): Result {
    if (this.step !== null) return action();
    const { journal, recording } = this;
    const step = new Step((recording?.steps.length ?? 0) + 1, phrase, span, journal.position, this.callStack);
    const faultCount = recording?.faults.length ?? 0;
    this.step = step;
    journal.isRecording = true;
    try {
      const result = action();
      step.journalEnd = journal.position;
      recording?.steps.push(step);
      return result;
    } catch (error) {
      journal.rollBack(step.journalStart);
      recording?.faults.splice(faultCount);
      throw error;
    } finally {
      this.step = null;
      if (recording === null) {
        journal.isRecording = false;
        journal.forget();
      }
    }
  }

  /** Reports a broken lifetime rule. In a simulation it returns, and the edit goes on if it can. */
  violate(fault: Fault): void {
    if (this.recording === null) throw new IrError([fault]);
    this.recording.faults.push(this.step === null ? fault : { ...fault, step: this.step });
  }

  /** Reports an edit whose precondition fails. The caller then leaves the graph alone. */
  refuse(value: Value, message: string, help?: string): void {
    this.violate({ rule: "invalid-edit", message, span: value.span, value: String(value), ...(help && { help }) });
  }

  /** Refuses, and returns false, when `value` has been erased, or is a constant over something that has. `verb` is what was tried on it. */
  requireAlive(value: Value, verb: string): boolean {
    const parts = new Set([value]);
    for (const part of parts) {
      if (part.state === "erased") return this.requireAttached(part, verb);
      if (part.kind === "constant") for (const use of part.operands) if (use.value !== null) parts.add(use.value);
    }
    return true;
  }

  /** Like `requireAlive`, for a value that must also be in its place. */
  requireAttached(value: Value, verb: string): boolean {
    if (value.state === "attached") return true;
    this.refuse(value, `cannot ${verb} ${describe(value)}: ${this.removalOf(value)}`);
    return false;
  }

  /** "step 3 erased it", for a value that is erased or detached. */
  removalOf(value: Value): string {
    const step = this.removedBy.get(value);
    const isCurrent = step !== undefined && (step === this.step || this.recording?.steps[step.number - 1] === step);
    return isCurrent ? `step ${step.number} ${value.state} it` : `it was ${value.state}`;
  }

  /** Adds to what `--trace` shows. `ended` is the value that this destroyed or replaced. */
  note(phrase: Phrase, ended: Value | null = null): void {
    this.step?.events.push(phrase);
    if (ended !== null && this.step?.cascade.at(-1) !== ended) this.step?.cascade.push(ended);
  }

  /** Marks the place of a changed value, to be checked again when the simulation ends. */
  touch(value: Value): void {
    if (this.step === null) return;
    const fn = value.function;
    if (fn !== null) this.step.touched.add(fn);
    else if (value.kind !== "metadata" || value.role === "node") this.step.touchesGlobals = true;
  }

  /** Sets an operand with no checks. The use goes to the head of the value's list. */
  setOperand(use: Use, value: Value | null): void {
    const { journal } = this;
    journal.unlink(use);
    if (use.value !== value) {
      journal.write(use, "value", value);
      journal.write(use, "isRewritten", true);
    }
    journal.link(use);
    this.touch(use.user);
  }

  /** The value of an operand, or the one that it had before it was dropped. */
  lastValueOf(use: Use): Value | null {
    return use.value ?? this.dropped.get(use) ?? null;
  }

  /** Nulls every operand, like `dropAllReferences` on an instruction. */
  dropOperands(user: User): void {
    for (const use of user.operands) this.setOperand(use, null);
  }

  /** Relinks a use-list into the given order, head first. */
  reorderUses(uses: readonly Use[]): void {
    for (const use of uses.toReversed()) {
      this.journal.unlink(use);
      this.journal.link(use);
    }
  }

  erase(value: Value): void {
    this.perform(["erase", value], () => erase(this, value));
  }

  replaceAllUsesWith(value: Value, replacement: Value): void {
    this.perform(["rauw", value, "with", replacement], () => replaceAllUsesWith(this, value, replacement));
  }

  replaceOperand(use: Use, value: Value): void {
    this.perform(["set-operand", use.user, String(operandNumber(use)), "to", value], () =>
      replaceOperand(this, use, value),
    );
  }
}
