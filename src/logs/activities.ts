import { type Activity, noteActivity, notePass } from "./failure-report";
import { readHeader } from "./header";
import type { Line } from "./transcript";

const STACK_ENTRY = /^\d+\.\s+[A-Z<]/;
const FRAME = /^(?:#\d+|\d+ +\S+) +0x/;
const MAX_ENTRY_LINES = 40;
const MAX_LINE_LENGTH = 20_000;
const PASS_FRAME = /(\w+Pass)(?:<[^()]*>)?::run(?:Impl)?\(|(\w+)::runOn(?:Function|Module|Loop|Region|SCC)\(/;

/** What the compiler was doing at each failure, which starts at the line `index`. They are in order. */
export function activitiesOf(lines: readonly Line[], failures: readonly { readonly index: number }[]): Activity[] {
  const activities: Activity[] = [];
  let run = new Run();
  for (let index = 0; index < lines.length; index++) {
    if (failures[activities.length]?.index === index) {
      if (run.stacks > 0) run = run.finish();
      run.hasFailed = true;
      activities.push(run.activity);
    }
    const { kind } = lines[index];
    if (kind === "other" || kind === "comment") run.read(entryAt(lines, index));
  }
  run.finish();
  return activities;
}

/** A line with single spaces. An entry of a stack dump takes the lines that it was wrapped onto. */
function entryAt(lines: readonly Line[], index: number): string {
  const words = (at: number): string => (lines[at]?.text ?? "").slice(0, MAX_LINE_LENGTH).trim();
  const goesOn = (line: string): boolean =>
    line !== "" && !STACK_ENTRY.test(line) && !FRAME.test(line) && !/^(?:```|Stack dump)/.test(line);
  const parts = [words(index)];
  if (STACK_ENTRY.test(parts[0]) || parts[0].startsWith("LLVM ERROR"))
    while (parts.length < MAX_ENTRY_LINES && goesOn(words(index + parts.length)))
      parts.push(words(index + parts.length));
  return parts.join(" ").replace(/\s+/g, " ");
}

/** One run of a compiler. A second stack dump belongs to another. */
class Run {
  readonly activity: Activity = { pass: null, functionName: null };
  hasFailed = false;
  stacks = 0;
  private isInputBroken = false;
  /** Weaker signs of the pass: the innermost one among the frames, and the only one that a command line names. */
  private readonly inFrames: Activity = { pass: null, functionName: null };
  private readonly commanded = new Set<string>();

  read(line: string): void {
    const { activity, inFrames } = this;
    if (/^0\. [A-Z<]/.test(line) && this.hasFailed) this.stacks++;
    if (this.stacks > 1) return;
    this.isInputBroken ||= /input module is broken|does not verify as correct/.test(line);
    const [, pipeline] = /(?:^|\s)--?passes=["']?([^\s"']+)/.exec(line) ?? [];
    if (pipeline !== undefined) this.commanded.add(pipeline.replace(/^(?:[\w-]+\()+([^(),]+)\)+$/, "$1"));
    const [, modern, legacy = modern] = (inFrames.pass === null && FRAME.test(line) && PASS_FRAME.exec(line)) || [];
    if (!/^(?:VerifierLegacyPass|PrintModulePass)$/.test(legacy ?? "")) notePass(inFrames, legacy);
    if (!this.hasFailed) noteProgress(activity, line);
    noteActivity(activity, line);
  }

  /** Settles the pass, and returns the next run. */
  finish(): Run {
    const { activity, inFrames, commanded } = this;
    const isOnePass = (name: string | null): name is string => name !== null && !/[(,]|^default</.test(name);
    const [onlyCommanded = null] = commanded.size === 1 ? commanded : [];
    const pass = [activity.pass?.replace(/<.*>$/, "") ?? null, onlyCommanded, inFrames.pass].find(isOnePass);
    activity.pass = this.isInputBroken || pass === "verify" ? null : (pass ?? null);
    return new Run();
  }
}

/** Adds what a line says that LLVM printed before it failed: a dump's header, or a trace of the pass manager. */
function noteProgress(activity: Activity, line: string): void {
  const [, traced, unit = "["] = /^Running pass(?::| \d+) (\S+) on (\S+)/.exec(line) ?? [];
  notePass(activity, traced ?? readHeader(line)?.pass);
  if (/^[^[(]/.test(unit) && unit !== "loop") activity.functionName = unit.replace(/^"(.*)"$/, "$1");
}
