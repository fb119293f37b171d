import type { Caller } from "../../source/fault";
import type { Span } from "../../source/source";
import type { IrFunction } from "../global";
import type { Value } from "../value";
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

/** A function or a class of the library. */
export type EntryPoint = ((...parameters: never[]) => unknown) | (abstract new (...parameters: never[]) => unknown);

/** `at pass (file.ts:3:9)` or `at file.ts:3:9` in V8, and `pass@file.ts:3:9` in the other engines. */
const FRAME = /^(?: *at [^(\n]*? \((.+):(\d+):(\d+)\)|(?: *at (?:async )?|[^@\n]*@)(.+):(\d+):(\d+))$/m;
const FILE_URL = "file://";

/** The stack below a call of the library. It is parsed only when a finding needs the caller. */
export class CallStack {
  private readonly holder: { stack?: string } = {};

  constructor(entry: EntryPoint) {
    // Capturing costs by the frame, and only the first is wanted.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 1;
    Error.captureStackTrace?.(this.holder, entry);
    Error.stackTraceLimit = stackTraceLimit;
  }

  /** Null if the engine does not tell. */
  get caller(): Caller | null {
    const [, place, line, column] = FRAME.exec(this.holder.stack ?? "")?.filter((part) => part !== undefined) ?? [];
    if (place === undefined) return null;
    const file = place.startsWith(FILE_URL) ? decodeURIComponent(place.slice(FILE_URL.length)) : place;
    return { file, line: Number(line), column: Number(column) };
  }
}
