import type { Recording } from "../ir/edit/editor";
import type { Step } from "../ir/edit/step";
import type { Module } from "../ir/module";
import type { Check } from "../rules/check";
import type { Omission } from "../source/diagnostic";
import { type Fault, isError } from "../source/fault";
import { blameStructuralFaults } from "./blame";

/** What a comparison of the module before and after the steps found. */
export interface Meaning {
  readonly faults: readonly Fault[];
  /** How many functions some input gave a verdict on. */
  readonly compared: number;
  readonly omissions: readonly Omission[];
}

export interface Simulation<Result> {
  /** Ordered by step. Faults that the module had before are left out. */
  readonly faults: readonly Fault[];
  readonly steps: readonly Step[];
  /** What the action returned. */
  readonly result: Result;
  /** Only if the meaning was to be kept. */
  readonly coverage?: Omit<Meaning, "faults">;
}

export interface SimulationSettings {
  /** The structural rules to judge at the end. Lifetime rules are always watched. */
  readonly rules: readonly Check[];
  /** Keep the edits. Otherwise the module is restored, with its use order and handles. */
  readonly commit?: boolean;
  /** Note which line of the user's program makes each step. */
  readonly tracksCallers?: boolean;
  /** Checks that the steps keep the meaning. The caller brings it, so that plain checking never loads the evaluator. */
  readonly compare?: (module: Module, steps: readonly Step[]) => Meaning;
}

const NOT_COMPARED: Meaning = { faults: [], compared: 0, omissions: [] };

/** Runs `action` with violations recorded, not thrown. If it throws, its edits are undone. */
export function runSimulation<Result>(
  module: Module,
  action: () => Result,
  { rules, commit = false, tracksCallers = false, compare }: SimulationSettings,
): Simulation<Result> {
  const { editor } = module;
  const { journal, recording: outer } = editor;
  if (editor.step !== null) throw new TypeError("a simulation cannot start in the middle of an edit");
  const recording: Recording = { steps: [], faults: [], tracksCallers };
  const start = journal.position;
  let isKept = false;
  editor.recording = recording;
  journal.isRecording = true;
  try {
    const result = action();
    const broken = [...recording.faults, ...blameStructuralFaults(module, recording.steps, rules)];
    const { faults: changes, ...coverage } =
      compare === undefined || broken.some(isError) ? NOT_COMPARED : compare(module, recording.steps);
    const faults = [...broken, ...changes];
    faults.sort((first, second) => (first.step?.number ?? 0) - (second.step?.number ?? 0));
    isKept = commit;
    return { faults, steps: recording.steps, result, ...(compare && { coverage }) };
  } finally {
    if (!isKept) journal.rollBack(start);
    else if (outer === null) journal.forget();
    else for (const step of recording.steps) outer.steps.push(step.renumbered(outer.steps.length + 1));
    editor.recording = outer;
    journal.isRecording = outer !== null;
  }
}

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
