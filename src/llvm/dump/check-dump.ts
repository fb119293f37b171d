import type { Diagnostic } from "../../ir/diagnostic";
import { InputError } from "../../ir/errors";
import { listOf, plural } from "../../ir/wording";
import { Changes, placeOfLine } from "./changes";
import { isBeyondDoubt, judgeBlocks, judgeEntities, type Verdict } from "./faults";
import { fragmentOf, type View } from "./fragments";
import type { Header } from "./header";
import { CRASH_MARK, type Section } from "./sections";
import { Trail, unmatched } from "./trail";

/** Each search for changed lines reads the whole function, so a flood of faults gets only a few. */
const MAX_EXPLAINED = 20;
const GLOBALS = "[module]";
const ONE_THREAD = "dump one thread at a time, as with make -j1 or rustc -C codegen-units=1";
const MIXED = {
  message: "the output of several threads is mixed, so only dangling uses are checked",
  help: ONE_THREAD,
};

/** Follows each function through the sections of a dump, and reports each fault where it first appears. */
export class DumpChecker {
  private trails = new Map<string | null, Trail>();
  private readonly diagnostics: Diagnostic[] = [];
  private functionName: string | null = null;
  private previous: Header | null = null;
  private hasIr = false;
  private firstUnread: Diagnostic | null = null;
  private unreadCount = 0;
  private firstCrash: Diagnostic | null = null;
  /** Several threads write at once, so even a function that parses may be parts of two. */
  private isMixed = false;

  constructor(private readonly file: string) {}

  read(section: Section): void {
    const { header, line, crashLine } = section;
    if (crashLine !== null) this.firstCrash ??= crashWarning(this.file, crashLine, section);
    this.functionName = header.functionName ?? this.functionName;
    if (header.moment === "none") return;
    const fragment = fragmentOf(section, this.functionName);
    const { views } = fragment;
    const isModule = fragment.kind === "module" || fragment.kind === "module-start";
    this.hasIr ||= isModule || views.length > 0;
    this.isMixed ||= !section.isLast && views.at(-1)?.extent === "cut" && section.crashLine === null;
    if (isModule || !views.every((view) => this.trailOf(view).isUnchanged(view))) {
      if (fragment.kind === "blocks") {
        for (const view of views) this.note(section, view, judgeBlocks(view, view.text, this.file));
      } else {
        const globals: View = { name: GLOBALS, extent: "whole", firstLine: line, text: "" };
        const verdicts = judgeEntities(fragment, this.file, line);
        for (const [index, view] of (isModule ? [...views, globals] : views).entries()) {
          this.note(section, view, verdicts[index]);
        }
      }
    }
    for (const view of views) this.trailOf(view).advance(view, header);
    // Old versions leave the function out of a loop's header: it is the one that was printed last.
    if (fragment.kind === "functions") this.functionName = views.at(-1)?.name ?? this.functionName;
    if (fragment.kind === "module") this.forgetAllBut([GLOBALS, ...views.map(({ name }) => name)]);
    this.previous = header;
  }

  /** In order of place. Throws an `InputError` if no section held LLVM IR. */
  finish(): Diagnostic[] {
    if (!this.hasIr) {
      throw new InputError(
        `${this.file} is a pass dump with no LLVM IR to check: its sections are empty, filtered out or machine IR`,
      );
    }
    const { firstUnread, unreadCount } = this;
    const others = unreadCount > 1 ? ` (and ${plural(unreadCount - 1, "more like it", "more like it")})` : "";
    const warnings =
      firstUnread === null
        ? []
        : [{ ...firstUnread, message: firstUnread.message + others, ...(this.isMixed && MIXED) }];
    // The mixing may have begun before it showed.
    const faults = this.isMixed ? this.diagnostics.filter(isBeyondDoubt) : this.diagnostics;
    // In a pipe the crash report reaches nobody else, and "no findings" would pass for a healthy run.
    if (faults.length + warnings.length === 0 && this.firstCrash !== null) return [this.firstCrash];
    return [...faults, ...warnings].sort((first, second) => first.line - second.line);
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

  private note(section: Section, view: View, { faults, unreadable }: Verdict): void {
    const trail = this.trailOf(view);
    const pass = this.passBefore(section.header, trail);
    if (unreadable !== null && this.unreadCount++ === 0) {
      this.firstUnread = { ...unreadWarning(view, unreadable), ...(pass !== null && { pass }) };
    }
    const { before } = view;
    // A diff may not name its function, but it shows which faults the pass was given.
    const fresh =
      before === undefined
        ? trail.admit(faults, view.extent === "whole" && unreadable === null)
        : unmatched(faults, faults.length === 0 ? [] : judgeBlocks(view, before, this.file).faults);
    if (fresh.length === 0) return;
    const earlier = before === undefined ? trail.earlier : [{ ...view, text: before }];
    const changes = new Changes(this.file, view, earlier);
    const doubt = doubtAbout(section.header, pass, view, trail);
    const label = pass === null ? "the IR is already broken here" : `the first IR printed after ${pass}`;
    const header = { ...placeOfLine(this.file, section.line, section.headerText), label };
    for (const [index, fault] of fresh.entries()) {
      const isExplained = index < MAX_EXPLAINED;
      const erased = isExplained ? changes.erasedOperand(fault) : null;
      const help = [fault.help, doubt].filter(Boolean).join("; ");
      this.diagnostics.push({
        ...fault,
        related: [...fault.related, header, ...(isExplained ? changes.near(fault, pass ?? "an earlier pass") : [])],
        ...(help !== "" && { help }),
        ...(erased?.startsWith("%") && view.name !== null && { value: `${view.name}:${erased}` }),
        ...(pass !== null && { pass }),
      });
    }
  }

  /** The last pass known to have run on a function before this header was printed. */
  private passBefore({ moment, pass }: Header, trail: Trail): string | null {
    if (moment !== "before") return moment === "after" ? pass : null;
    const isNewFunction = trail.earlier.length === 0 && this.previous?.moment === "before";
    return isNewFunction ? (this.previous?.pass ?? null) : trail.running;
  }
}

/** Why the pass that is named may not be the one to blame. */
function doubtAbout(header: Header, pass: string | null, view: View, trail: Trail): string | null {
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

function crashWarning(file: string, crashLine: number, { line, headerText }: Section): Diagnostic {
  return {
    ...placeOfLine(file, crashLine, CRASH_MARK),
    rule: "syntax",
    severity: "warning",
    message: "the dump ends in a crash of the compiler, and the IR that it printed has no fault",
    related: [{ ...placeOfLine(file, line, headerText), label: "the last header before the crash" }],
    help: "the fault may be in IR that was never printed; read the crash report, or give it to 'irlint triage'",
  };
}

function unreadWarning({ name, extent }: View, fault: Diagnostic): Diagnostic {
  const subject = name === null || name === GLOBALS ? "part of this section" : name;
  const isCut = extent === "cut";
  return {
    ...fault,
    severity: "warning",
    message: `${subject} is not fully checked: ${isCut ? "its dump stops before its end" : fault.message}`,
    help: isCut
      ? "if LLVM crashed while printing it, the pass probably left an operand that points at freed memory"
      : `other output may be mixed into it; ${ONE_THREAD}`,
  };
}
