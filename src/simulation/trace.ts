import type { Step } from "../ir/edit/step";

export interface TraceStep {
  /** From 1. */
  readonly step: number;
  /** The step, as a script would write it. */
  readonly edit: string;
  /** What it did, cascades included. */
  readonly events: readonly string[];
}

export function traceOf(steps: readonly Step[]): TraceStep[] {
  return steps.map(({ number, text, events }) => ({
    step: number,
    edit: text,
    events: events.map((event) => event.join(" ")),
  }));
}
