import type { ValueHandle } from "../../ir/handles";
import type { Module } from "../../ir/module";
import { LimitError } from "../../source/errors";
import { byteString, Source, type Span } from "../../source/source";
import { Arguments } from "./arguments";
import { allSteps, type StepDefinition } from "./steps";

/** The steps of a script, each a line of some source without its comment. */
export type Script = readonly Span[];

const MAX_STEPS = 1_000_000;
/** A line, as its leading space and its step. The step ends at a comment. */
const LINE = /^((?:[ \t]|\xc2?\xa0)*)((?:[^";\r\n]+|"[^"\r\n]*"|")*)/gm;
const TRAILING_SPACE = /(?<![ \t\xc2\xa0])[ \t\xc2\xa0]+$/;

/** Splits text into steps: one a line, where `;` starts a comment. */
export function readScript({ source, start, end }: Span): Script {
  const steps: Span[] = [];
  for (const { index, 1: indent, 2: text } of byteString(source.bytes, start, end).matchAll(LINE)) {
    const stepStart = start + index + indent.length;
    const { length } = text.replace(TRAILING_SPACE, "");
    if (length > 0 && steps.push(source.span(stepStart, stepStart + length)) > MAX_STEPS)
      throw new LimitError(`${source.file} has more than the limit of ${MAX_STEPS.toLocaleString("en")} steps`);
  }
  return steps;
}

/** A script of the given text. `file` is what messages call it. */
export function scriptOf(text: string | readonly string[], file: string): Script {
  const source = new Source(file, typeof text === "string" ? text : text.join("\n"));
  return readScript(source.span(0, source.bytes.length));
}

/** Runs each step as one edit. Call it inside a simulation. Throws a `ScriptError` at a step it cannot read. */
export function runSteps(module: Module, script: Script, handles = new Map<string, ValueHandle>()): void {
  const steps = allSteps();
  const names = steps.map(({ name }) => name);
  for (const span of script) {
    const run = (): void => {
      const args = new Arguments(module, span, handles);
      const step = steps[names.indexOf(args.oneOf(names, "a step"))];
      const given = readArguments(step, args);
      args.parsing(() => step.edit(...given));
    };
    module.editor.perform([span.source.text(span.start, span.end)], run, span);
  }
}

/** Reads the rest of the line, so that nothing is edited by a step that has a slip. */
function readArguments({ words, parameters, objection }: StepDefinition, args: Arguments): unknown[] {
  const given: unknown[] = [];
  let subject: unknown;
  for (const word of words) {
    if (typeof word === "string") args.oneOf([word]);
    else {
      given[word] = parameters[word].read(args, subject);
      subject ??= given[word];
    }
  }
  const problem = objection?.(...given);
  if (problem) args.fail(problem);
  args.finish();
  return given;
}
