// Takes a command from a test's own RUN line. The test is untrusted text, so only safe words are passed on.

import { FILE_ARGUMENT } from "../compiler/command";
import { type Oracle, UnusableInput } from "../compiler/oracle";
import { passesIn, pipelineOf } from "../invocation/pipeline";
import { type Command, optionName, programIn } from "../invocation/programs";
import { type Listing, optionsIn, refusedIn } from "../invocation/safe-words";
import { commandsIn } from "../invocation/shell";
import { InputError } from "../source/errors";
import type { Source } from "../source/source";
import { clip } from "../source/wording";

const NUMBER_TYPE = /^(?:u?int|u?long|number|N|bool)$/;
const FAILS_ON_PURPOSE = /(?:^|-)(?:trigger|crash)(?:$|-)|^(?!global-isel).*\babort\b/;
/** These only watch the compiler at work, so it does the same without them. */
const ONLY_WATCHES = /print|debug|verify|stats|time|remarks|dump|view|output|load-pass-plugin|^load$|fast-isel-abort/;
const NEEDS_PROFILE = ["codegenprepare", "select-optimize"];
const LEVEL = /^--?O=?([0-3])$/;

export interface TestCommand {
  readonly command: Command;
  /** A word of the RUN line that was not taken, though the compiler may need it. */
  readonly leftOut?: string;
}

/** Makes commands from RUN lines, by the passes and options that one `opt` or `llc` knows. */
export class RunLineReader implements Listing {
  /** What the program has said of passes that it does not list, as it does not those of its plugins. */
  private readonly unlisted = new Map<string, boolean>();

  private constructor(
    private readonly tool: "opt" | "llc",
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
    const help = await ask("--help-hidden");
    if (help.includes("llvm system compiler")) return new RunLineReader("llc", command, new Map(), optionsListed(help));
    const passes = passesListed(await ask("--print-passes"));
    if (passes.size === 0) throw new InputError(`--run-lines needs opt or llc, and ${command[0]} lists no passes`);
    const prints = command.some((word) => /^--?(?:S|o|disable-output)(?:=|$)/.test(word));
    return new RunLineReader("opt", prints ? command : [...command, "-S"], passes, optionsListed(help));
  }

  /** What a test is about: its last pass, or else its target. */
  topicOf(source: Source): string {
    const [words = []] = this.linesOf(source);
    const pass = passesIn(pipelineOf(words) ?? this.legacyPipeline(words)).at(-1)?.name;
    const target = /triple(?:=| = "| )([a-z]+)/;
    return pass ?? (target.exec(words.join(" ")) ?? target.exec(textOf(source)))?.[1] ?? "";
  }

  /** The command for one test. Its usable RUN lines take turns. Throws `UnusableInput` if it has none. */
  async commandFor(source: Source, oracle: Oracle, turn = 0): Promise<TestCommand> {
    if (/^[ \t]*;\s*XFAIL:\s*\*/m.test(textOf(source)))
      throw new UnusableInput("it is expected to fail, by its XFAIL line");
    const usable: TestCommand[] = [];
    let refused: string | undefined;
    for (const words of this.linesOf(source)) {
      const written = pipelineOf(words);
      const pipeline = this.tool === "opt" ? (written ?? this.legacyPipeline(words)) : null;
      if (pipeline === "") refused ??= optionsIn(words, this).refused[0];
      const refusal = pipeline ? await this.refusalOf(pipeline, oracle) : null;
      refused ??= refusal ?? undefined;
      if (pipeline === "" || refusal !== null) continue;
      usable.push(this.commandOf(words, pipeline));
      if (usable.length > turn) break;
    }
    if (usable.length > 0) return usable[turn % usable.length];
    throw new UnusableInput(
      refused === undefined
        ? `it has no RUN line that gives it to ${this.tool === "opt" ? "opt with a pipeline" : "llc"}`
        : `its RUN line has ${clip(refused)}, which is unknown to the command or not safe to take`,
    );
  }

  knowsPass(name: string): boolean {
    return (this.passes.has(name) || this.unlisted.get(name) !== false) && !FAILS_ON_PURPOSE.test(name);
  }

  choicesOf(name: string): ReadonlySet<string> | null | undefined {
    return this.passes.has(name) || FAILS_ON_PURPOSE.test(name) ? undefined : this.options.get(name);
  }

  private commandOf(words: Command, pipeline: string | null): TestCommand {
    const { taken, refused } = optionsIn(words, this);
    const level =
      pipeline === null ? words.flatMap((word) => (LEVEL.test(word) ? word.replace(LEVEL, "-O$1") : [])) : [];
    const keyOf = (word: string): string => (LEVEL.test(word) ? "O" : optionName(word));
    const isGiven = (option: string): boolean => this.command.some((word) => keyOf(word) === keyOf(option));
    // Most options may be given only once, and features add up.
    const options = new Map(
      [...level, ...taken]
        .filter((word) => !isGiven(word))
        .map((word) => [keyOf(word) === "mattr" ? word : keyOf(word), word]),
    );
    return {
      command: [...this.command, ...(pipeline === null ? [] : [`-passes=${pipeline}`]), ...options.values()],
      leftOut: refused.find(
        (word) => !isGiven(word) && !this.passes.has(optionName(word)) && !ONLY_WATCHES.test(optionName(word)),
      ),
    };
  }

  /** A pass that is safe by its name and not listed is put to the program, on an empty module. */
  private async refusalOf(pipeline: string, oracle: Oracle): Promise<string | null> {
    for (const { name, text } of refusedIn(pipeline, this) === null ? passesIn(pipeline) : []) {
      if (this.passes.has(name) || this.unlisted.has(name)) continue;
      this.unlisted.set(name, (await oracle.under([...this.command, `-passes=${text}`]).run("")).status === 0);
    }
    return refusedIn(pipeline, this);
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
    // The old pass manager made this analysis on demand.
    const first = names.some((name) => NEEDS_PROFILE.includes(name) && this.passes.has(name))
      ? ["require<profile-summary>"]
      : [];
    return [...first, ...names.flatMap(spelled)].join(",");
  }

  /** The commands that give the test itself to the tool. One that follows a pipe, or names another file, gets other IR. */
  private linesOf(source: Source): Command[] {
    const lines = [...textOf(source).matchAll(/^[ \t]*;.{0,20}?\bRUN:(.*)/gm)].map(([, line]) => line.trim());
    const joined = lines.join("\n").replace(/\\\n/g, " ").split("\n");
    const readsTest = (words: Command, at: number): boolean =>
      words.includes("%s") ||
      (at === 0 && !words.some((word, index) => /^%[tTSp]/.test(word) && words[index - 1] !== "-o"));
    const isOwn = (words: Command, at: number): boolean =>
      programIn(words[0].replace(/^%/, "")) === this.tool && readsTest(words, at);
    // A line for a target that the program lacks is refused in any case.
    return joined.flatMap((line) => commandsIn(line.replace(/^%if [^%]*%\{|%\}.*/g, "")).filter(isOwn));
  }
}

function textOf(source: Source): string {
  return source.text(0, source.bytes.length);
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
