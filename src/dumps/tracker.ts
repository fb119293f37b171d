import type { Header } from "../logs/header";
import type { Diagnostic } from "../source/diagnostic";
import { listOf } from "../source/wording";
import { withoutNumbers } from "../text/lexer/pieces";
import { Changes, lineOf, placeOfLine, unpaired } from "./changes";
import { type DumpOptions, judgeBlocks, judgeEntities, type Reading } from "./faults";
import type { Fragment, View } from "./fragments";
import type { Stage } from "./stops";

/** What one fragment shows of one function, or of the globals, that no earlier one did. */
export interface News extends Reading {
  readonly view: View;
}

/** Each search for changed lines reads the whole function, so a flood of faults gets only a few. */
const MAX_EXPLAINED = 20;
export const GLOBALS = "[module]";

/** Follows each function through the fragments of a dump, and blames each fault on the pass after which it appears. */
export class FaultTracker {
  private trails = new Map<string | null, Trail>();
  private previous: Header | null = null;

  constructor(private readonly options: DumpOptions) {}

  /** `stage` is null for IR that no header announces, such as the compiler's result. */
  read(fragment: Fragment, stage: Stage | null, isAtEnd: boolean): News[] {
    const { views, kind } = fragment;
    const header = stage?.header ?? null;
    const isKnown =
      kind !== "module" && views.length > 0 && views.every((view) => this.trailOf(view).isUnchanged(view));
    const news = isKnown ? [] : this.judge(fragment, isAtEnd).map((reading) => this.explain(reading, stage));
    for (const view of views) this.trailOf(view).advance(view, header);
    if (kind === "module") this.forgetAllBut([GLOBALS, ...views.map(({ name }) => name)]);
    this.previous = header;
    return news;
  }

  /** The faults that a function, or else any part of the module, had when it was last shown. */
  faultsOf(functionName: string | undefined): Diagnostic[] {
    const trails = functionName === undefined ? [...this.trails.values()] : [this.trails.get(functionName)];
    return trails.flatMap((trail) => trail?.faults ?? []);
  }

  private judge(fragment: Fragment, isAtEnd: boolean): News[] {
    const { views, kind, firstLine, text } = fragment;
    if (kind === "blocks") {
      return views.map((view) => ({
        view,
        ...judgeBlocks(view, view.text, this.options, isAtEnd && view === views.at(-1)),
      }));
    }
    const globals: View = { name: GLOBALS, extent: kind === "module" ? "whole" : "cut", firstLine, text };
    return judgeEntities(fragment, this.options, isAtEnd).map((reading, at) => ({
      view: views[at] ?? globals,
      ...reading,
    }));
  }

  private trailOf({ name }: View): Trail {
    const trail = this.trails.get(name) ?? new Trail();
    this.trails.set(name, trail);
    return trail;
  }

  private forgetAllBut(names: readonly (string | null)[]): void {
    const kept = new Set(names);
    this.trails = new Map([...this.trails].filter(([name]) => kept.has(name)));
  }

  /** Keeps the faults that are new, each with its pass and with what that pass changed. */
  private explain(news: News, stage: Stage | null): News {
    const { view, faults, isCut } = news;
    const { before } = view;
    const trail = this.trailOf(view);
    const pass = stage === null ? null : this.passBefore(stage.header, trail);
    const unreadable = news.unreadable && { ...news.unreadable, ...(pass !== null && { pass }) };
    const isWhole = view.extent !== "loop" && view.extent !== "cut" && unreadable === null && !isCut;
    const unknown = trail.admit(faults, isWhole);
    // A diff may not name its function, but it shows which faults the pass was given.
    const given =
      before === undefined || faults.length === 0 ? null : judgeBlocks(view, before, this.options, false).faults;
    const fresh = given === null ? unknown : unmatched(faults, given);
    if (fresh.length === 0) return { ...news, faults: fresh, unreadable };
    const earlier = before === undefined ? trail.earlier : [{ ...view, text: before }];
    const changes = view.name === GLOBALS ? null : new Changes(this.options.file, view, earlier);
    const doubt = doubtAbout(stage?.header ?? null, pass, view, trail);
    const label = pass === null ? "the IR is already broken here" : `the first IR printed after ${pass}`;
    const header = stage === null ? [] : [{ ...placeOfLine(this.options.file, stage.line, stage.header.text), label }];
    const explained = fresh.map((fault, index): Diagnostic => {
      const known = index < MAX_EXPLAINED ? changes : null;
      const erased = known?.erasedOperand(fault);
      const help = [fault.help, doubt].filter(Boolean).join("; ");
      return {
        ...fault,
        related: [...fault.related, ...header, ...(known?.near(fault, pass ?? "an earlier pass") ?? [])],
        ...(help !== "" && { help }),
        ...(erased?.startsWith("%") && view.name !== null && { value: `${view.name}:${erased}` }),
        ...(pass !== null && { pass }),
      };
    });
    return { ...news, faults: explained, unreadable };
  }

  /** The last pass known to have run on a function before this header was printed. */
  private passBefore({ moment, pass }: Header, trail: Trail): string | null {
    if (moment === "after" || moment === "start") return moment === "after" ? pass : null;
    const isNewFunction = trail.earlier.length === 0 && this.previous?.moment === "before";
    return isNewFunction ? (this.previous?.pass ?? null) : trail.running;
  }
}

/** Why the pass that is named may not be the one to blame. */
function doubtAbout(header: Header | null, pass: string | null, view: View, trail: Trail): string | null {
  if (header === null) return "no header says which pass this IR comes after";
  if (header.moment === "start") return "the compiler's input already has this fault";
  if (pass === null) return `it is broken before ${header.pass} runs, by the input or by a pass that is not dumped`;
  if (view.extent === "diff" || view.name === GLOBALS) return null;
  if (trail.earlier.length === 0) {
    return `no earlier section shows ${view.name ?? "this function"}, so check the compiler's input too`;
  }
  const loopPasses = view.extent === "loop" ? [] : [...trail.loopPasses].filter((other) => other !== pass);
  if (loopPasses.length === 0) return null;
  return `${listOf(loopPasses)} ran before ${pass} and showed only a loop; -print-module-scope tells them apart`;
}

/** Keys that recognise a fault after later passes have renumbered, renamed or moved its lines; the surest first. */
const LIKENESSES: readonly ((fault: Diagnostic) => string | undefined)[] = [
  (fault) => withoutNumbers(lineOf(fault)),
  ({ value }) => value && withoutNumbers(value),
  // A global keeps its name, so the same check on another global is another fault.
  ({ check, rule, value }) => `${check ?? rule} ${value?.includes("%") ? "" : value}`,
];

/** What the dump has shown of one function so far. Its size follows the function, not the dump. */
class Trail {
  /** The pass that the last header announced, if the dump has not shown its result yet. */
  running: string | null = null;
  /** The loop passes since the function was last shown whole. */
  readonly loopPasses = new Set<string>();
  /** The faults that the function had when it was last shown. */
  faults: readonly Diagnostic[] = [];
  private whole: View | null = null;
  private loop: View | null = null;

  /** Newest first. */
  get earlier(): View[] {
    return [this.loop, this.whole].filter((view) => view !== null);
  }

  isUnchanged({ extent, text }: View): boolean {
    return extent !== "cut" && (extent === "loop" ? this.loop : this.whole)?.text === text;
  }

  /** Returns the faults that are new. Only a whole view can show that a fault is gone. */
  admit(faults: readonly Diagnostic[], isWhole: boolean): Diagnostic[] {
    const fresh = unmatched(faults, this.faults);
    this.faults = isWhole ? faults : [...this.faults, ...fresh];
    return fresh;
  }

  advance(view: View, header: Header | null): void {
    this.running = header?.moment === "before" ? header.pass : null;
    if (view.extent === "loop") {
      this.loop = view;
      if (header !== null) this.loopPasses.add(header.pass);
    } else if (view.extent === "whole") {
      this.whole = view;
      this.loop = null;
      this.loopPasses.clear();
    }
  }
}

/** The faults that are left when each known one has been paired with at most one like it. */
function unmatched(faults: readonly Diagnostic[], known: readonly Diagnostic[]): Diagnostic[] {
  let [fresh, waiting] = [[...faults], [...known]];
  for (const likeness of LIKENESSES) {
    const keyOf = (fault: Diagnostic): unknown => {
      const key = likeness(fault);
      return key === undefined ? fault : `${fault.rule} ${fault.severity} ${key}`;
    };
    [fresh, waiting] = [unpaired(fresh, waiting, keyOf), unpaired(waiting, fresh, keyOf)];
  }
  return fresh;
}
