import type { Header } from "../logs/header";
import { isRoutineOutput } from "../logs/signs";
import { globalNamed } from "../logs/spelling";
import type { Diagnostic } from "../source/diagnostic";
import { InputError } from "../source/errors";
import { plural } from "../source/wording";
import { placeOfLine } from "./changes";
import { type DumpOptions, isBeyondDoubt } from "./faults";
import { type Contents, contentsOf, type Passage } from "./fragments";
import { HEAD_BYTES } from "./recognize";
import { type Section, SectionSplitter } from "./sections";
import { Pairing, type Stage, Stops } from "./stops";
import { FaultTracker, GLOBALS, type News } from "./tracker";

/** Text that has turned out to be a module. `header` is the comment that it was saved with, if it comes from a dump. */
export interface NoDump {
  readonly header: Header | null;
}

/** Checks a stream as a pass dump. Each line is checked as IR, known to be other output, or reported. */
export class DumpChecker {
  /** False while the text may yet turn out to be a module. */
  isDump = false;
  private readonly splitter: SectionSplitter;
  private readonly tracker: FaultTracker;
  private readonly stops: Stops;
  private readonly pairing = new Pairing();
  private readonly diagnostics: Diagnostic[] = [];
  /** A garbled dump repeats a finding hundreds of times, so only the first of each check is kept, with a count. */
  private readonly repeated = new Map<string | undefined, { readonly first: Diagnostic; count: number }>();
  private preamble: Section | null = null;
  private noDump: NoDump | null = null;
  private stage: Stage | null = null;
  /** The function that was named or shown last. Old versions leave it out of a loop's header. */
  private functionName: string | null = null;
  /** A report that waits for the next section, since `-print-on-crash` prints its IR after the stack. */
  private failure: { readonly report: Passage; readonly wasPrinting: boolean } | null = null;
  private hasIr = false;
  /** Several threads write at once, so even a function that parses may be parts of two. */
  private isMixed = false;

  constructor(
    private readonly file: string,
    llvm: DumpOptions["llvm"],
    /** Whether a fault fails the run, by the user's settings. */
    private readonly fails: (fault: Diagnostic) => boolean,
  ) {
    this.splitter = new SectionSplitter(file, (section) => this.take(section));
    this.tracker = new FaultTracker({ file, llvm });
    this.stops = new Stops(file);
  }

  write(chunk: Uint8Array): void {
    this.splitter.write(chunk);
  }

  /** The findings, in order of place. Throws an `InputError` if there are none and no section held LLVM IR. */
  finish(): Diagnostic[] | NoDump {
    this.splitter.end();
    if (this.noDump !== null) return this.noDump;
    this.settleFailure();
    const counted = [...this.repeated.values()].map(({ first, count }) =>
      count === 1
        ? first
        : { ...first, message: `${first.message} (and ${plural(count - 1, "more like it", "more like it")})` },
    );
    const diagnostics = [...this.diagnostics, ...counted].sort((first, second) => first.line - second.line);
    if (this.hasIr || diagnostics.length > 0) return diagnostics;
    throw new InputError(
      `${this.file} is a pass dump with no LLVM IR to check: its sections are empty, filtered out or machine IR`,
    );
  }

  private take(section: Section): void {
    const { header, isLast } = section;
    if (header === null) {
      this.preamble = section;
      if (isLast) this.noDump = { header };
      return;
    }
    const { preamble } = this;
    this.preamble = null;
    if (preamble !== null && isLast && isSavedModule(preamble, header, contentsOf(section, null))) {
      this.noDump = { header };
      return;
    }
    this.isDump = true;
    if (preamble !== null) this.read(preamble);
    this.read(section);
  }

  private read(section: Section): void {
    const { header, line, isLast } = section;
    if (header?.moment !== "crash") this.settleFailure();
    this.functionName = header?.functionName ?? this.functionName;
    const contents = contentsOf(section, this.functionName);
    const { fragments, failure } = contents;
    const stage = header && { header, line, functionName: header.functionName ?? soleFunctionOf(contents) };
    if (stage?.header.pass || this.stage === null) this.stage = stage;
    if (header !== null) this.pairing.note(header);
    const endsHere = failure !== null || isLast;
    const news = fragments.flatMap((fragment, index) => {
      const isAnnounced = index === 0 && header?.announcesIr && contents.machineFunction === null;
      if (fragment.kind === "functions") this.functionName = fragment.views.at(-1)?.name ?? this.functionName;
      return this.tracker.read(fragment, isAnnounced ? stage : null, endsHere && index === fragments.length - 1);
    });
    this.hasIr ||= fragments.length > 0;
    for (const one of news) this.noteNews(one);
    const cuts = this.cutsOf(section, contents, news);
    if (failure !== null) this.failure ??= { report: failure, wasPrinting: cuts.length > 0 };
    else if (this.failure === null) for (const cut of cuts) this.noteRepeated(cut);
    this.isMixed ||= failure === null && news.some(({ isCut }) => isCut);
    this.noteUnread(section, contents);
    if (stage === null || failure !== null || cuts.length > 0) return;
    if (stage.header.moment === "crash" && this.failure === null) this.noteStop(this.stops.crashHeader(stage));
    // The compiler's result shows that the pass did end.
    const hasResult = fragments.length > 1 && fragments.at(-1)?.kind === "module";
    if (isLast && !hasResult && this.pairing.awaitsAnswer(stage.header))
      this.diagnostics.push(this.stops.unanswered(stage));
  }

  private noteNews({ view, faults, unreadable }: News): void {
    for (const fault of faults) if (!this.isMixed || isBeyondDoubt(fault)) this.diagnostics.push(fault);
    if (unreadable === null) return;
    const subject = view.name === null || view.name === GLOBALS ? "part of this section" : view.name;
    const help = "other output may be mixed into it; dump one compiler at a time, and only its standard error";
    this.noteRepeated({
      ...unreadable,
      check: "garbled-dump",
      message: `${subject} could not be checked: ${unreadable.message}`,
      help,
    });
  }

  private cutsOf(section: Section, contents: Contents, news: readonly News[]): Diagnostic[] {
    const { stops, stage } = this;
    const { header, line, text, isLast } = section;
    const { remnant } = contents;
    const cuts = news
      .filter(({ isCut }) => isCut)
      .map(({ view }) => {
        const name = view.name === GLOBALS ? null : view.name;
        return stops.cut(name ?? "the IR", view, stage, name, isLast);
      });
    const functionName = stage?.functionName ?? null;
    if (remnant?.lacks === "end") cuts.push(stops.cut("the IR", remnant, stage, functionName, isLast));
    else if (isLast && header?.announcesIr && isEmpty(contents) && !isMeantEmpty(header, text)) {
      cuts.push(stops.cut("the IR", { firstLine: line, text: header.text }, stage, functionName, isLast));
    }
    return cuts;
  }

  /** Reports text that is, or should be, IR and was not read as IR. */
  private noteUnread({ header, line, text, isLast }: Section, contents: Contents): void {
    const { remnant, failure } = contents;
    const note = (firstLine: number, shown: string, message: string): void =>
      this.noteRepeated({
        ...placeOfLine(this.file, firstLine, shown),
        rule: "syntax",
        check: "unread-dump",
        severity: "error",
        message,
        related: [],
        help: "give irlint the compiler's standard error as it was written, from one compiler at a time",
      });
    if (remnant?.lacks === "start") {
      note(
        remnant.firstLine,
        remnant.text,
        "this ends a function that could not be checked, since its first line is lost",
      );
    } else if (header?.announcesIr && !isLast && failure === null && isEmpty(contents) && MAY_HIDE_IR.test(text)) {
      note(line, header.text, "what follows this header could not be read as IR");
    }
  }

  private noteRepeated(diagnostic: Diagnostic): void {
    const entry = this.repeated.get(diagnostic.check) ?? { first: diagnostic, count: 0 };
    entry.count++;
    this.repeated.set(diagnostic.check, entry);
  }

  private settleFailure(): void {
    if (this.failure !== null)
      this.noteStop(this.stops.reported(this.failure.report, this.stage, this.failure.wasPrinting));
    this.failure = null;
  }

  /** IR that is broken explains why the compiler failed on it. */
  private noteStop(stop: Diagnostic): void {
    if (![stop.function, GLOBALS].some((name) => this.tracker.faultsOf(name).some(this.fails)))
      this.diagnostics.push(stop);
  }
}

export function isDump(bytes: Uint8Array, file: string): boolean {
  const checker = new DumpChecker(file, undefined, () => true);
  for (let at = 0; at < bytes.length && !checker.isDump; at += HEAD_BYTES)
    checker.write(bytes.subarray(at, at + HEAD_BYTES));
  return checker.isDump || Array.isArray(checker.finish());
}

/** The start of a function or an instruction, wherever it stands in its line. */
const MAY_HIDE_IR = /\bdefine\s|%[^\s%]+\s*=\s*[a-z]|\b(?:ret|br)\s/;

function isEmpty({ fragments, machineFunction }: Contents): boolean {
  return fragments.length === 0 && machineFunction === null;
}

/** LLVM prints no IR for the diff of a pass that changes only globals, or for the call graph's external node. */
function isMeantEmpty({ text: headerText }: Header, text: string): boolean {
  return (headerText.startsWith("*") && /^ *\n\n$/.test(text)) || text.includes("Printing <null> Function");
}

function soleFunctionOf({ fragments: [first], machineFunction }: Contents): string | null {
  if (machineFunction !== null) return globalNamed(machineFunction);
  return first !== undefined && first.kind !== "module" && first.views.length === 1 ? first.views[0].name : null;
}

/** Whether the only section of a text is one module, under a header that LLVM reads as a comment. */
function isSavedModule(preamble: Section, header: Header, { fragments, failure, lastOutput }: Contents): boolean {
  const isComment = header.text.startsWith(";") && header.moment !== "crash" && !/^[ \t]*[^\s;]/m.test(preamble.text);
  // Any other text after the module is more likely a slip in it.
  const goesOn = lastOutput !== null && isRoutineOutput(lastOutput);
  const modules = fragments.filter(({ kind }) => kind === "module");
  return isComment && modules.length === 1 && modules[0] === fragments[0] && failure === null && !goesOn;
}
