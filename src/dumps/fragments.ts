import { NAME_PATTERN } from "../ir/name";
import { countLines, endOfLine } from "../logs/lines";
import { reportsFailure } from "../logs/signs";
import type { Section } from "./sections";

/** Some lines of a dump. */
export interface Passage {
  readonly firstLine: number;
  readonly text: string;
}

/** What one section shows of one function. */
export interface View extends Passage {
  /** As `@f`. Null when the section does not say. */
  readonly name: string | null;
  /** A `cut` function stops before its closing brace. A `diff` has all the blocks, but no arguments. */
  readonly extent: "whole" | "cut" | "loop" | "diff";
  /** For a diff, the function before the pass, on the same lines. */
  readonly before?: string;
  /** The blocks of a region pass. They have the extent `loop`, but LLVM prints no exit blocks for them. */
  readonly isRegion?: boolean;
}

/** IR that LLVM printed in one go. Other output within it is blanked. Only a `module` must define all that it uses. */
export interface Fragment extends Passage {
  readonly kind: "module" | "functions" | "blocks";
  readonly views: readonly View[];
}

/** Every line of a section is in one of these, or is other output, such as a warning or assembly code. */
export interface Contents {
  readonly fragments: Fragment[];
  /** The function that the section shows as machine IR, as the compiler names it. */
  machineFunction: string | null;
  /** The first line that is the end of IR with no start, or the start of machine IR or a header with no end. */
  remnant: (Passage & { readonly lacks: "start" | "end" }) | null;
  /** From the first line that says that the compiler failed, to the end of the section. */
  failure: Passage | null;
  /** The first line of the other output that follows the last IR. */
  lastOutput: string | null;
}

/** Enough of a line to tell what it is. */
const LINE_START_LENGTH = 4096;
const FUNCTION_NAME = new RegExp(`@${NAME_PATTERN}`);
const ENTITY = new RegExp(
  String.raw`^(?:attributes #|declare |source_filename|target |module asm|uselistorder|!\S+ += |\^\d+ = |%${NAME_PATTERN} = type |(?:[@$]${NAME_PATTERN}|<badref>) = (?:\S+ )*?(?:global|constant|alias|ifunc|comdat) |[@%$]\S{999})`,
);
/** With its comments taken out, a module starts with these. */
const MODULE_SETTING = /^(?:source_filename|target (?:datalayout|triple)) = /;
const BLOCK_LINE = new RegExp(String.raw`^(?:\s*$|\s*;|\s\s(?!#\d)|(?:${NAME_PATTERN}|<badref>):\s*(?:;|$))`);
const LOOP_START = /^; (?:Preheader|Loop):/;
const REGION_START = new RegExp(String.raw`^(?:  \S|\n${NAME_PATTERN}:)`);
const DIFF_FUNCTION = /^\*\*\* IR for function /;
const DIFF_LINE = /^(?:$|[-+ ](?!#?\d+ 0x|Running))/;
const DIFF_START = /[-+ ]\n[-+ ]|[-+] {2}|[-+ ]# Machine code |\*\*\* IR for function /y;
const MACHINE_START = /^# Machine code for function (.*?): /;
const MACHINE_DIFF = /^[-+ ]# Machine code for function (.*?): /m;
const MACHINE_END = "\n# End machine code";
const TERMINATOR =
  /^\s+(?:%\S+ = )?(?:ret|br|unreachable|resume|indirectbr|to label|catch\w+|cleanupret|uselistorder|\])(?:[ ,]|$)/;
/** A metadata node that has no number yet is printed as its address. */
const NODE_ADDRESS = /<0x[\da-f]+>/gi;
/** What PowerShell adds after the first line of an error stream. */
const POWERSHELL_NOTE = /^At .*char:\d+\n(?:.*\n){2,8}?\s+\+ FullyQualifiedErrorId.*/m;

/** `functionName` is the function that the passes were last known to run on. */
export function contentsOf(section: Section, functionName: string | null): Contents {
  return new Scanner(section, functionName).scan();
}

/** Whether a dump's unfinished last line is the start of a header or of a top-level entity. */
function isStartOfLine(words: string): boolean {
  const keywords = ["define ", "declare ", "attributes #", "source_filename", "target "];
  return /^(?:[;#] ?)?(?:\*|$)|^[@!]|^%(?! )/.test(words) || keywords.some((keyword) => keyword.startsWith(words));
}

/** Where a crash report starts, which may be inside a line of IR. "Stack dump:" in an IR string never ends a line. */
function startOfCrash(text: string): number {
  const stack = text.indexOf("Stack dump:\n");
  if (stack < 0) return text.length;
  const plea = text.lastIndexOf("PLEASE submit a bug report", stack);
  return plea >= 0 && endOfLine(text, plea) === stack - 1 ? plea : stack;
}

/** The top-level entities that are being gathered into one fragment. */
interface Gathering {
  readonly kind: "module" | "functions";
  readonly firstLine: number;
  readonly views: View[];
  readonly names: Set<string | null>;
  readonly parts: string[];
  /** The stretch of the section that is not in `parts` yet. */
  start: number;
  end: number;
}

class Scanner {
  private readonly contents: Contents = {
    fragments: [],
    machineFunction: null,
    remnant: null,
    failure: null,
    lastOutput: null,
  };
  /** Up to the crash report, if there is one. */
  private readonly text: string;
  private readonly crash: string;
  private at = 0;
  private line: number;
  private gathering: Gathering | null = null;

  constructor(
    private readonly section: Section,
    private readonly functionName: string | null,
  ) {
    const note = POWERSHELL_NOTE.exec(section.text.slice(0, LINE_START_LENGTH))?.[0];
    const whole = note === undefined ? section.text : section.text.replace(note, note.replace(/.+/g, ""));
    const text = whole.slice(0, startOfCrash(whole));
    this.crash = whole.slice(text.length);
    this.text = text.includes("<0x") ? text.replace(NODE_ADDRESS, ({ length }) => "!{}".padEnd(length)) : text;
    this.line = section.line;
  }

  scan(): Contents {
    const { text, contents } = this;
    while (this.at < text.length && contents.failure === null) this.scanNext();
    this.finishGathering();
    const lastLine = text.slice(text.trimEnd().lastIndexOf("\n") + 1);
    if (lastLine.startsWith("; Function Attrs:")) {
      contents.remnant ??= { firstLine: this.line - countLines(lastLine), text: lastLine, lacks: "end" };
    }
    if (this.crash === "") return contents;
    const { firstLine = this.line, text: before = "" } = contents.failure ?? {};
    return { ...contents, failure: { firstLine, text: before + this.crash } };
  }

  private scanNext(): void {
    const { text, at, contents, gathering } = this;
    const end = endOfLine(text, at);
    const words = text.slice(at, Math.min(end, at + LINE_START_LENGTH)).trimStart();
    if (words.startsWith("define ")) this.takeFunction();
    else if (words.startsWith("; ModuleID")) this.gather(end + 1, this.startGathering("module"));
    else if (gathering === null && MODULE_SETTING.test(words)) this.gather(end + 1, this.startGathering("module"));
    else if (ENTITY.test(words) && (gathering?.kind === "module" || contents.lastOutput === null)) this.gather(end + 1);
    else if (LOOP_START.test(words)) this.takeLoop();
    else if (this.isAtRegion()) this.takeLoop(true);
    else if (this.isAtDiff()) this.takeDiff();
    else if (MACHINE_START.test(words)) this.skipMachineCode(words);
    else if (words === "" || (words.startsWith(";") && !this.isLastLine(end))) this.skipComment(end + 1);
    else this.takeOtherOutput(words, end);
  }

  /** A last line with no line feed may have been cut short. */
  private isLastLine(end: number): boolean {
    return end === this.text.length;
  }

  private advance(to: number): void {
    this.line += countLines(this.text.slice(this.at, to));
    this.at = to;
  }

  private skipComment(end: number): void {
    if (this.gathering?.end === this.at) this.gathering.end = end;
    this.advance(end);
  }

  private takeOtherOutput(words: string, end: number): void {
    const { text, at, contents, line: firstLine } = this;
    if (reportsFailure(words, text.slice(end + 1, end + 1 + LINE_START_LENGTH))) {
      contents.failure = { firstLine, text: text.slice(at) };
      return;
    }
    const previous = (): string => text.slice(text.lastIndexOf("\n", at - 2) + 1, at - 1);
    if (words.trimEnd() === "}" && TERMINATOR.test(previous())) {
      contents.remnant ??= { firstLine, text: words, lacks: "start" };
    } else if (this.section.isLast && this.isLastLine(end) && isStartOfLine(words)) {
      contents.remnant ??= { firstLine, text: words, lacks: "end" };
    }
    if (!words.startsWith(";") && (this.gathering !== null || contents.fragments.length > 0))
      contents.lastOutput ??= words;
    this.advance(end + 1);
  }

  private skipMachineCode(words: string): void {
    const { text, at, contents } = this;
    const end = contents.remnant?.lacks === "end" ? -1 : text.indexOf(MACHINE_END, at);
    contents.machineFunction = MACHINE_START.exec(words)?.[1] ?? null;
    if (end < 0) contents.remnant ??= { firstLine: this.line, text: words, lacks: "end" };
    this.advance(endOfLine(text, end < 0 ? at : end + 1) + 1);
  }

  private takeFunction(): void {
    const { text, at, line: firstLine } = this;
    const next = text.indexOf("\ndefine ", at);
    const stretch = text.slice(at, next < 0 ? text.length : next + 1);
    const brace = stretch.indexOf("\n}");
    const length = brace < 0 ? this.lengthOfLines(BLOCK_LINE, 1) : endOfLine(stretch, brace + 1) + 1;
    const name = FUNCTION_NAME.exec(stretch.slice(0, endOfLine(stretch, 0)))?.[0] ?? null;
    // A pass that prints its function again does not define it twice.
    if (this.gathering?.names.has(name) && this.contents.lastOutput !== null) this.finishGathering();
    const { views, names } = this.gather(at + length);
    names.add(name);
    views.push({ name, extent: brace < 0 ? "cut" : "whole", firstLine, text: stretch.slice(0, length) });
    if (brace < 0) this.finishGathering();
  }

  /** How far the lines that `belong` reach from here. The first `given` belong anyway. */
  private lengthOfLines(belongs: { test(line: string): boolean }, given = 0): number {
    const { text, at } = this;
    let start = at;
    for (let count = 0; start < text.length; count++) {
      const end = endOfLine(text, start);
      const line = text.slice(start, end);
      if (count >= given && !belongs.test(line)) break;
      start = end + 1;
    }
    return start - at;
  }

  /** The one region pass of LLVM prints bare blocks, right after its header. */
  private isAtRegion(): boolean {
    const { header, text } = this.section;
    const isFirst = this.at === endOfLine(text, 0) + 1 && header?.pass.toLowerCase().includes("structurize") === true;
    return isFirst && REGION_START.test(text.slice(this.at, this.at + LINE_START_LENGTH));
  }

  private takeLoop(isRegion = false): void {
    // The view starts a line early, to leave room for the header of a function around it.
    const text = `\n${this.text.slice(this.at, this.at + this.lengthOfLines(BLOCK_LINE))}`;
    this.takeBlocks(text, [{ name: this.functionName, extent: "loop", firstLine: this.line - 1, text, isRegion }]);
  }

  private isAtDiff(): boolean {
    DIFF_START.lastIndex = this.at;
    const isFirst = this.at > 0 && this.gathering === null && this.contents.fragments.length === 0;
    return isFirst && this.section.header?.moment === "after" && DIFF_START.test(this.text);
  }

  private takeDiff(): void {
    const length = this.lengthOfLines({ test: (line) => DIFF_FUNCTION.test(line) || DIFF_LINE.test(line) });
    const text = `\n${this.text.slice(this.at, this.at + length)}`;
    const [, machineFunction] = MACHINE_DIFF.exec(text) ?? [];
    if (machineFunction !== undefined) {
      this.contents.machineFunction = machineFunction;
      this.advance(this.at + length);
      return;
    }
    const lines = text.split("\n");
    const starts = [0, ...[...lines.keys()].filter((index) => DIFF_FUNCTION.test(lines[index]))];
    const name = this.section.header?.functionName ?? null;
    const views = starts.map((start, index): View => {
      const own = lines.slice(start, starts[index + 1]);
      const side = (sign: string): string =>
        own.map((one) => (one[0] === " " || one[0] === sign ? ` ${one.slice(1)}` : "")).join("\n");
      return { name, extent: "diff", firstLine: this.line - 1 + start, text: side("+"), before: side("-") };
    });
    // A function that the pass deleted has no lines left. A last one with none on either side was cut off.
    const isCutOff = (view: View, index: number): boolean =>
      index > 0 && index === views.length - 1 && view.before?.trim() === "";
    this.takeBlocks(
      text,
      views.filter((view, index) => view.text.trim() !== "" || isCutOff(view, index)),
    );
  }

  private takeBlocks(text: string, views: readonly View[]): void {
    this.finishGathering();
    this.contents.fragments.push({ kind: "blocks", firstLine: this.line - 1, text, views });
    this.contents.lastOutput = null;
    this.advance(this.at + text.length - 1);
  }

  private startGathering(kind: Gathering["kind"]): Gathering {
    this.finishGathering();
    const { at, line } = this;
    this.gathering = { kind, firstLine: line, views: [], names: new Set(), parts: [], start: at, end: at };
    return this.gathering;
  }

  /** Adds the lines up to `end`, after a blank one for each line of other output since the last. */
  private gather(end: number, gathering = this.gathering ?? this.startGathering("functions")): Gathering {
    const { text, at } = this;
    if (gathering.end < at) {
      const gap = "\n".repeat(countLines(text.slice(gathering.end, at)));
      gathering.parts.push(text.slice(gathering.start, gathering.end), gap);
      gathering.start = at;
    }
    gathering.end = end;
    this.contents.lastOutput = null;
    this.advance(end);
    return gathering;
  }

  private finishGathering(): void {
    if (this.gathering === null) return;
    const { kind, firstLine, views, parts, start, end } = this.gathering;
    this.contents.fragments.push({ kind, firstLine, views, text: parts.join("") + this.text.slice(start, end) });
    this.gathering = null;
  }
}
