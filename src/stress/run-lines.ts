// Takes a pipeline from a test's own RUN line. The test is untrusted text, so only safe words are passed on.

import { FILE_ARGUMENT } from "../compiler/command";
import { type Oracle, UnusableInput } from "../compiler/oracle";
import { pipelineOf } from "../invocation/pipeline";
import { type Command, optionName, runs } from "../invocation/programs";
import { type Listing, optionsIn, refusedIn } from "../invocation/safe-words";
import { commandsIn } from "../invocation/shell";
import { InputError } from "../source/errors";
import type { Source } from "../source/source";

const NUMBER_TYPE = /^(?:u?int|u?long|number|N|bool)$/;
const FAILS_ON_PURPOSE = /(?:^|-)(?:trigger|crash|abort)(?:$|-)/;

/** Makes commands from RUN lines, by the passes and options that one `opt` lists. */
export class RunLineReader implements Listing {
  private constructor(
    private readonly command: Command,
    /** Each pass, with the adaptors that put it in a pipeline for a module. */
    private readonly passes: ReadonlyMap<string, readonly string[]>,
    /** Each option, with the words that it takes; null if it takes a number or is a switch. */
    private readonly options: ReadonlyMap<string, ReadonlySet<string> | null>,
  ) {}

  /** Asks the program for its passes and options. */
  static async for(oracle: Oracle): Promise<RunLineReader> {
    const { command } = oracle;
    if (pipelineOf(command) !== null)
      throw new InputError("with --run-lines, each file gives the pipeline; take it out of the command");
    const ask = async (option: string): Promise<string> =>
      (await oracle.under([...command.filter((word) => word !== FILE_ARGUMENT), option]).run("")).output.toString();
    const passes = passesListed(await ask("--print-passes"));
    if (passes.size === 0) throw new InputError(`--run-lines needs opt, and ${command[0]} lists no passes`);
    const prints = command.some((word) => /^--?(?:S|o|disable-output)(?:=|$)/.test(word));
    return new RunLineReader(prints ? command : [...command, "-S"], passes, optionsListed(await ask("--help-hidden")));
  }

  /** The command for one test, by its first RUN line that has a pipeline. Throws `UnusableInput`. */
  commandFor(source: Source): Command {
    for (const words of optLinesOf(source.text(0, source.bytes.length))) {
      const pipeline = pipelineOf(words) ?? this.legacyPipeline(words);
      if (refusedIn(pipeline, this) !== null) continue;
      const isGiven = (option: string): boolean => this.command.some((word) => optionName(word) === optionName(option));
      const options = new Map(
        optionsIn(words, this)
          .taken.filter((word) => !isGiven(word))
          .map((word) => [optionName(word), word]),
      );
      return [...this.command, `-passes=${pipeline}`, ...options.values()];
    }
    throw new UnusableInput("it has no RUN line for opt with a pipeline that is safe to take");
  }

  /** Before LLVM 16, each pass could be an option of its own. */
  private legacyPipeline(words: Command): string {
    const names = words.filter((word) => /^--?[\w-]+$/.test(word)).map(optionName);
    const spelled = (name: string): string[] => {
      const adaptors = this.passes.get(name);
      return adaptors === undefined || name === "verify"
        ? []
        : [`${adaptors.map((one) => `${one}(`).join("")}${name}${")".repeat(adaptors.length)}`];
    };
    return names.flatMap(spelled).join(",");
  }

  knowsPass(name: string): boolean {
    return this.passes.has(name) && !FAILS_ON_PURPOSE.test(name);
  }

  choicesOf(name: string): ReadonlySet<string> | null | undefined {
    return this.passes.has(name) || FAILS_ON_PURPOSE.test(name) ? undefined : this.options.get(name);
  }
}

/** The words of each `opt` command in a test's RUN lines, without their quotes. */
function optLinesOf(text: string): Command[] {
  const lines = [...text.matchAll(/^[ \t]*;.{0,20}?\bRUN:(.*)/gm)].map(([, line]) => line.trim());
  const commands = lines.join("\n").replace(/\\\n/g, " ").split("\n").flatMap(commandsIn);
  return commands.filter((words) => runs(words.slice(0, 1), "opt"));
}

function passesListed(listing: string): Map<string, readonly string[]> {
  const passes = new Map<string, readonly string[]>();
  let adaptors: readonly string[] | null = null;
  for (const line of listing.split("\n")) {
    const [, unit] = /^(Module|CGSCC|Function|LoopNest|Loop) passes/.exec(line) ?? [];
    const name = /^ +([\w-]+)/.exec(line)?.[1];
    if (name === undefined) adaptors = unit === undefined ? null : ADAPTORS[unit];
    else if (adaptors !== null && !passes.has(name))
      passes.set(name, /^l(?:n?icm)$/.test(name) ? ["function", "loop-mssa"] : adaptors);
  }
  return passes;
}

const ADAPTORS: Readonly<Record<string, readonly string[]>> = {
  Module: [],
  CGSCC: ["cgscc"],
  Function: ["function"],
  LoopNest: ["function", "loop"],
  Loop: ["function", "loop"],
};

function optionsListed(help: string): Map<string, ReadonlySet<string> | null> {
  const options = new Map<string, ReadonlySet<string> | null>();
  let choices = new Set<string>();
  for (const line of help.split("\n")) {
    const [, choice] = /^ +=([\w-]+) /.exec(line) ?? [];
    if (choice !== undefined) choices.add(choice);
    const [, name, type] = /^ {2}--?([\w-]+)(?:[= ]<([^>]*)>)? +- /.exec(line) ?? [];
    if (name === undefined) continue;
    choices = new Set();
    options.set(name, type === undefined || NUMBER_TYPE.test(type) ? null : choices);
  }
  return options;
}
