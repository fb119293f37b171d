// Takes a pipeline from a test's own RUN line. The test is untrusted text, so a word is passed on only if the program
// lists it as a pass or an option, and if it can neither name a file nor start anything.

import { type Command, FILE_ARGUMENT, runs } from "../compiler/command";
import { type Oracle, UnusableInput } from "../compiler/oracle";
import { passesIn, pipelineOf } from "../compiler/pipeline";
import { InputError } from "../source/errors";
import type { Source } from "../source/source";

/** Passes and options with these words in their names read or write files, start viewers, or fail on purpose. */
const UNSAFE_WORD =
  /(?:^|[-_<;])(?:dot|view\w*|dump\w*|print\w*|debug\w*|gcov|embed|trigger|crash|abort|output|o|out|files?|filename|path|dir|load|plugins?|exec|stats|time\w*|help|version|save|emit|write|export|import|record|trace|remarks?|profile|pgo|memprof|sample|extract|dfsan|polly|cfg-only|graph|bisect|log|verify|list|training|interactive|advisor|thinlto|threads?)(?:$|[-_<>;=])/i;
const PLAIN_PIPELINE = /^[\w<>();,=.-]+$/;
const ADAPTOR = /^(?:module|cgscc|function|loop|loop-mssa|devirt|repeat)(?:<[\w;-]*>)?$/;
const NUMBER_TYPE = /^(?:u?int|u?long|number|N|bool)$/;
const NUMBER = /^(?:-?\d+(?:\.\d+)?|true|false)$/;
/** Options that may take any word, since they only choose among what is built in. */
const TARGET_OPTIONS = ["mtriple", "mcpu", "mattr", "march", "data-layout", "aa-pipeline"];
const TARGET_VALUE = /^(?!.*help)[\w.:,+-]+$/;
/** A pass whose name has an unsafe word in another sense. */
const SAFE_PASSES = /^(?:loop-load-elim|load-store-vectorizer|verify)$/;
const UNSAFE_PARAMETER = /^[^<]*<.*(?:file|path|dir|out|dump|print|dot|view|emit)/;
const WHOLE_PIPELINE = /^(?:default|(?:thin)?lto(?:-pre-link)?)$/;

/** Makes commands from RUN lines, by the passes and options that one `opt` lists. */
export class RunLineReader {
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
      if (!this.isSafe(pipeline)) continue;
      const isGiven = (option: string): boolean => this.command.some((word) => nameOf(word) === nameOf(option));
      const options = new Map(
        this.tuningIn(words)
          .filter((word) => !isGiven(word))
          .map((word) => [nameOf(word), word]),
      );
      return [...this.command, `-passes=${pipeline}`, ...options.values()];
    }
    throw new UnusableInput("it has no RUN line for opt with a pipeline that is safe to take");
  }

  /** Before LLVM 16, each pass could be an option of its own. */
  private legacyPipeline(words: Command): string {
    const names = words.filter((word) => /^--?[\w-]+$/.test(word)).map(nameOf);
    const spelled = (name: string): string[] => {
      const adaptors = this.passes.get(name);
      return adaptors === undefined || name === "verify"
        ? []
        : [`${adaptors.map((one) => `${one}(`).join("")}${name}${")".repeat(adaptors.length)}`];
    };
    return names.flatMap(spelled).join(",");
  }

  private isSafe(pipeline: string): boolean {
    const passes = PLAIN_PIPELINE.test(pipeline) ? passesIn(pipeline) : [];
    const isKnown = (name: string): boolean => this.passes.has(name) || name === "require" || name === "invalidate";
    const isSafeName = (name: string): boolean =>
      WHOLE_PIPELINE.test(name) || (isKnown(name) && (SAFE_PASSES.test(name) || !UNSAFE_WORD.test(name)));
    return (
      passes.length > 0 &&
      passes.every(
        ({ name, text, adaptors }) =>
          isSafeName(name) && !UNSAFE_PARAMETER.test(text) && adaptors.every((one) => ADAPTOR.test(one.text)),
      )
    );
  }

  private tuningIn(words: Command): string[] {
    return words.flatMap((word, at) => {
      const [, name, written] = /^--?([\w-]+)(?:=(.*))?$/.exec(word) ?? [];
      if (name === undefined || this.passes.has(name)) return [];
      const value =
        written ?? (TARGET_OPTIONS.includes(name) || NUMBER.test(words[at + 1]) ? words[at + 1] : undefined);
      const option = [`-${name}${value === undefined ? "" : `=${value}`}`];
      if (TARGET_OPTIONS.includes(name)) return TARGET_VALUE.test(value ?? "") ? option : [];
      const choices = this.options.get(name);
      if (choices === undefined || UNSAFE_WORD.test(name) || /^(?:S|f|p|O\w)$/.test(name)) return [];
      return (choices === null ? value === undefined || NUMBER.test(value) : choices.has(value ?? "")) ? option : [];
    });
  }
}

function nameOf(option: string): string {
  return option.replace(/^--?|=.*/gs, "");
}

/** The words of each `opt` command in a test's RUN lines, without their quotes. */
function optLinesOf(text: string): Command[] {
  const lines = [...text.matchAll(/^[ \t]*;.{0,20}?\bRUN:(.*)/gm)].map(([, line]) => line.trim());
  const commands = lines
    .join("\n")
    .replace(/\\\n/g, " ")
    .split(/\n| \|+ | && |; /);
  const wordsOf = (line: string): string[] =>
    (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/["']/g, ""));
  return commands.map(wordsOf).filter((words) => runs(words.slice(0, 1), "opt"));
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
