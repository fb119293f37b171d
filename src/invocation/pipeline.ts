// The pipeline of an `opt` command: the passes that it runs, as `-passes` spells them.
import { type Command, runs } from "./programs";

/** One pass, with the adaptors around it from the outside in, such as `function` and `loop-mssa`. */
export interface Pass {
  /** Its name and parameters, as in `sroa<modify-cfg>`. */
  readonly text: string;
  readonly name: string;
  readonly adaptors: readonly Adaptor[];
}

/** An object, so that two adaptors with the same text can be told apart. */
interface Adaptor {
  readonly text: string;
}

const PIPELINE_OPTION = /^--?(?:passes|p)(?:=(.*))?$/s;
const LEVEL_OPTION = /^--?(O[0-3sz])$/;

/** The pipeline that a command gives to `opt`, or to a program that takes the same option; else null. */
export function pipelineOf(command: Command): string | null {
  const at = command.findLastIndex(
    (word) => PIPELINE_OPTION.test(word) && (word.includes("passes") || runs(command, "opt")),
  );
  if (at > 0) return PIPELINE_OPTION.exec(command[at])?.[1] ?? command[at + 1] ?? null;
  const level = runs(command, "opt")
    ? command.map((word) => LEVEL_OPTION.exec(word)?.[1]).findLast(Boolean)
    : undefined;
  return level === undefined ? null : `default<${level}>`;
}

/** Replaces the pipeline of a command that has one. */
export function withPipeline(command: Command, pipeline: string): Command {
  const isOption = (word: string): boolean => PIPELINE_OPTION.test(word) || LEVEL_OPTION.test(word);
  const at = command.findLastIndex(isOption);
  const length = PIPELINE_OPTION.test(command[at]) && !command[at].includes("=") ? 2 : 1;
  return command.toSpliced(at, length, `-passes=${pipeline}`);
}

/** The command, made to print its result as text and with its use order. */
export function printingIr(command: Command): Command {
  const isOutput = (word: string, at: number): boolean =>
    /^--?(?:o(?:=.*)?|disable-output|S|preserve-ll-uselistorder)$/.test(word) || /^--?o$/.test(command[at - 1]);
  return [...command.filter((word, at) => !isOutput(word, at)), "-S", "-preserve-ll-uselistorder"];
}

/** Whether a pass's name stands for one of the standard pipelines. */
export function isWholePipeline(name: string): boolean {
  return /^(?:default|(?:thin)?lto(?:-pre-link)?)$/.test(name);
}

export function passesIn(pipeline: string): Pass[] {
  const passes: Pass[] = [];
  const open: Adaptor[] = [];
  for (const [, text, mark] of pipeline.matchAll(/((?:<[^<>()]*>|[^,()])*)([,()]|$)/g)) {
    if (mark === "(") open.push({ text });
    else if (text.trim() !== "")
      passes.push({ text: text.trim(), name: text.trim().split("<")[0], adaptors: [...open] });
    if (mark === ")") open.pop();
  }
  return passes;
}

export function spellPipeline(passes: readonly Pass[]): string {
  let open: readonly Adaptor[] = [];
  let text = "";
  for (const { adaptors, text: own } of passes) {
    let shared = 0;
    while (shared < open.length && open[shared] === adaptors[shared]) shared++;
    const opening = adaptors.slice(shared).map((adaptor) => `${adaptor.text}(`);
    text += `${")".repeat(open.length - shared)}${text === "" ? "" : ","}${opening.join("")}${own}`;
    open = adaptors;
  }
  return text + ")".repeat(open.length);
}
