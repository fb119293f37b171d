import { ARGUMENTS_ENTRY, looseWords, solePassOf, typedCommandIn } from "./commands";
import { frameIn, passOf } from "./frames";
import { isLoopPass, readHeader } from "./header";
import type { Lines } from "./lines";
import { FRAME, STACK_ENTRY, VERDICT } from "./signs";

/** What LLVM was doing when it failed. */
export interface Activity {
  readonly pass: string | null;
  /** With no sigil or quotes. */
  readonly functionName: string | null;
}

/** A stack entry names its pass near the start of its line. */
const MAX_ENTRY_LENGTH = 2000;
const MAX_ENTRY_LINES = 40;
const MAX_LINE_LENGTH = 20_000;
/** The verifier, the printer and the pass managers are never to blame. */
const NO_PASS = /^(?:verify|print|VerifierPass|Module Verifier)$|Pass ?Manager|Adaptor/;
/** The verifier names a function in one message, and after all its messages about one. */
const IN_MESSAGE = /Basic Block in function '(.*?)'/;
const AFTER_MESSAGES = /^(?:in function|In function:|- function:) (\S+)$/;
const TRACE = /^Running pass(?::| \d+) (\S+) on (\S+)/;

/**
 * What the compiler was doing at each failure of the run in the lines from `from` to `to`.
 * `starts` are the indexes of their first lines, in order.
 */
export function activitiesOf(lines: Lines, from: number, to: number, starts: readonly number[]): Activity[] {
  if (starts.length === 0) return [];
  const textAt = (index: number): string => (index < to ? entryAt(lines, index, to) : "");
  const evidence = new ActivityReader();
  const namedBelow: string[] = [];
  for (let index = from; index < to; index++) {
    const text = textAt(index);
    if (text === "") continue;
    evidence.note(text, index < starts[0]);
    const name = AFTER_MESSAGES.exec(text)?.[1];
    while (name !== undefined && starts[namedBelow.length] <= index) namedBelow.push(name);
  }
  const { pass, functionName } = evidence.activity();
  return starts.map((start, at) => ({
    pass,
    functionName: IN_MESSAGE.exec(`${textAt(start)} ${textAt(start + 1)}`)?.[1] ?? namedBelow[at] ?? functionName,
  }));
}

/** What the lines of one run say of its pass and its function. */
class ActivityReader {
  /** From the entries of a stack dump, or the verifier's verdict. */
  private statedPass: string | undefined;
  private statedFunction: string | undefined;
  /** The innermost pass among the frames. */
  private framePass: string | undefined;
  /** The passes of the commands in stack dumps, and of other commands. Two are enough to show a disagreement. */
  private readonly dumped = new Set<string | undefined>();
  private readonly commanded = new Set<string | undefined>();
  private lastTrace: string | null = null;
  private isTraceOfLoop = false;
  /** The verifier may run long after the pass that did the damage. */
  private isByVerifier = false;
  private isInputBroken = false;

  note(text: string, isBeforeFailure: boolean): void {
    const isVerdict = VERDICT.test(text);
    if (isVerdict || STACK_ENTRY.test(text)) this.noteEntry(text.slice(0, MAX_ENTRY_LENGTH));
    this.isByVerifier ||= isVerdict || /Running pass:? ["']?[Vv]erif/.test(text);
    this.isInputBroken ||= isVerdict && /input module is broken|does not verify as correct/.test(text);
    if (isBeforeFailure && (TRACE.test(text) || readHeader(text) !== null))
      [this.lastTrace, this.isTraceOfLoop] = [text, false];
    // A loop pass of LLVM 17 gives the loop's header where a function pass gives the function.
    this.isTraceOfLoop ||= isBeforeFailure && /^; (?:Preheader|Loop):$/.test(text);
    const dumped = text.split(ARGUMENTS_ENTRY).at(1);
    const [passes, command] = dumped === undefined ? [this.commanded, typedCommandIn(text)] : [this.dumped, dumped];
    if (command !== null && passes.size < 2) passes.add(solePassOf(looseWords(command)));
    const frame = this.framePass === undefined ? frameIn(text) : null;
    if (frame !== null) this.framePass = passOf(frame);
  }

  activity(): Activity {
    const { statedPass, statedFunction, isByVerifier, lastTrace } = this;
    const traced = isByVerifier || lastTrace === null ? null : tracedBy(lastTrace);
    const names = [
      statedPass?.replace(/^([^<]*)<.*>$/, "$1"),
      agreedOn(this.dumped),
      traced?.pass,
      isByVerifier ? null : this.framePass,
      this.dumped.size > 0 ? null : agreedOn(this.commanded),
    ];
    const pass = this.isInputBroken
      ? null
      : (names.find((name) => name && !/[(,]|^default<|^verify$/.test(name)) ?? null);
    return { pass, functionName: statedFunction ?? (this.isTraceOfLoop ? null : traced?.functionName) ?? null };
  }

  /** Later entries win, since a stack dump lists the innermost pass last. */
  private noteEntry(entry: string): void {
    const [, , running, unit = ""] = /Running pass (["'])((?:(?!Running pass ).)*?)\1 on (.*)/.exec(entry) ?? [];
    const pass = running === undefined ? /found after pass "?([^",]+)/.exec(entry)?.[1] : withoutAdaptors(running);
    this.statedPass = culprit(pass) ?? this.statedPass;
    const name = /^function (["'])@?(.*?)\1(?: |$)/.exec(unit)?.[2] ?? /^SCC "\(([^,]*)\)"/.exec(unit)?.[1];
    if (name !== undefined) this.statedFunction = unquoted(name);
  }
}

/** Without a stack dump to say which command failed, all the commands must agree. */
function agreedOn(passes: ReadonlySet<string | undefined>): string | undefined {
  return passes.size === 1 ? [...passes][0] : undefined;
}

/** A line that is no IR, with single spaces. An entry of a stack dump takes the lines that it was wrapped onto. */
export function entryAt(lines: Lines, index: number, end: number): string {
  const kind = lines.kind(index);
  if (kind !== "other" && kind !== "comment") return "";
  const words = (at: number): string => (at < end ? lines.text(at) : "").slice(0, MAX_LINE_LENGTH).trim();
  const goesOn = (line: string): boolean =>
    line !== "" && !STACK_ENTRY.test(line) && !FRAME.test(line) && !/^(?:```|Stack dump|PLEASE|\$ )/.test(line);
  const parts = [words(index)];
  if (STACK_ENTRY.test(parts[0]) || parts[0].startsWith("LLVM ERROR"))
    while (parts.length < MAX_ENTRY_LINES && goesOn(words(index + parts.length)))
      parts.push(words(index + parts.length));
  return parts.join(" ").replace(/\s+/g, " ");
}

/** The pass that had started and not ended, by a dump's header or a trace of the pass manager. */
function tracedBy(line: string): Activity | null {
  const header = readHeader(line);
  if (header?.moment === "after") return null;
  const [, traced = header?.pass, unit = header?.functionName?.slice(1) ?? "["] = TRACE.exec(line) ?? [];
  const isFunction = /^[^[(]/.test(unit) && unit !== "loop" && (header !== null || !isLoopPass(traced ?? ""));
  return { pass: culprit(traced) ?? null, functionName: isFunction ? unquoted(unit) : null };
}

function culprit(pass: string | undefined): string | undefined {
  return pass && !NO_PASS.test(pass) ? pass : undefined;
}

/** `gvn` for `function(gvn)`. A pipeline of several passes stays as it is. */
function withoutAdaptors(pipeline: string): string {
  return /^(?:[\w-]+(?:<[^<>]*>)?\()+([^(),]+)\)+$/.exec(pipeline)?.[1] ?? pipeline;
}

function unquoted(name: string): string {
  return name.replace(/^"(.*)"$/, "$1");
}
