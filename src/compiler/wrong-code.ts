// Whether a command's output means what its input meant.

import { passesIn, pipelineOf } from "../invocation/pipeline";
import type { Command } from "../invocation/programs";
import type { Module } from "../ir/module";
import { readModule } from "../lint/load";
import { type ComparisonSettings, compareModules } from "../meaning/compare";
import type { Change } from "../meaning/judging/finding";
import { toSource } from "../source/decode";
import type { Failure } from "./failure";

/** How hard to look for wrong code. */
export type Scrutiny = Pick<ComparisonSettings, "effort" | "firstInput">;

/** The passes that change what a program does on purpose. */
const CHANGES_MEANING = [
  // They instrument it.
  /^(?:\w+san(?:-module)?|sancov-module|bounds-checking|kcfi|safe-stack|stack-protector|place-safepoints)$/,
  /^(?:pgo-instr-gen|instrprof|insert-gcov-profiling|(?:post-inline-)?ee-instrument)$/,
  // They count on what only the linker or the target knows, such as that a whole word can be read.
  /^(?:simplify-type-tests|atomic-expand)$/,
];

export function keepsMeaning(command: Command): boolean {
  return !passesIn(pipelineOf(command) ?? "").some(({ name }) => CHANGES_MEANING.some((names) => names.test(name)));
}

/** The first change of meaning. `file` is what it calls the input. */
export function changeBetween(input: Buffer, output: Module, scrutiny: Scrutiny, file = ""): Change | undefined {
  const { module, errors } = readModule(toSource(file, input));
  return errors.length > 0 ? undefined : compareModules(module, output, { ...scrutiny, stopsAtFirst: true }).changes[0];
}

export function failureFor({ fault, inputNumber }: Change): Failure {
  return { kind: "wrong-code", detail: fault.message, message: null, functionName: fault.function, inputNumber };
}

/** What it takes to see a failure again. */
export function scrutinyFor({ kind, inputNumber }: Failure): Scrutiny | undefined {
  return kind === "wrong-code" ? { firstInput: inputNumber } : undefined;
}
