import { onOneLine } from "../source/wording";
import {
  ASSERTING_HANDLE,
  type Complaint,
  complaintIn,
  DETACHED_DEFINITION,
  ERASED_GLOBAL,
  FREED_OPERAND,
  UNKNOWN_FAILURE,
  USES_REMAIN,
  verifierComplaint,
} from "./complaints";
import { frameIn, passOf } from "./frames";
import { isUnfinished, kindOfLine, type LineKind } from "./line-kinds";
import type { Lines } from "./lines";
import { parserComplaint } from "./parser-errors";
import { ASSERTION, CRASH_BANNER, isRoutineOutput, reportsFailure, VERDICT } from "./signs";

/** A value that a log prints. */
export interface Printed {
  readonly text: string;
  readonly kind: LineKind;
  /** The index of its first line. */
  readonly index: number;
  /** The name that the verifier gives its module. */
  module?: string;
  /** LLVM crashed in the middle of printing it. */
  readonly isCut: boolean;
}

/** The lines that state one failure, and what they say. */
export interface FailureText {
  readonly complaint: Complaint;
  /** The indexes of its first line, and of the line after its last. */
  readonly index: number;
  readonly end: number;
  /** LLVM's own words. */
  readonly message: string;
  /** From a "While deleting" line. The name is empty for a numbered value. */
  readonly deleted: { readonly type: string; readonly name: string } | null;
  /** The IR that follows the message. For a deleted value, its users. */
  readonly printed: readonly Printed[];
  /** It stands in a title or a sentence, and not as LLVM prints it. */
  readonly isMention?: boolean;
}

const MAX_PRINTED = 8;
/** A message may be wrapped over this many lines. */
const WINDOW_LINES = 4;
const MAX_LINE_LENGTH = 4000;
const DELETING = /While deleting: ((?:(?! Use still).){1,400}) [%@](.*?)(?= Use still| An asserting| All references|$)/;
/** A sentence that says that a message did not come, or asks about it. */
const DENIAL =
  /\b(?:no|not|never|without|n't)\b(?: \w+){0,3} ?["'`\u201c]?$|^(?:Should|Is|Do|Does|Can|Could|Would|Why)\b/;
const CUT_BY_CRASH = new RegExp(`${CRASH_BANNER.source}|Segmentation fault`);
const STUCK = /Use still stuck around after Def is destroyed:/;
/** A test's expectations, such as `; CHECK: …`, and a program's strings say nothing of this run. */
const DIRECTIVE = /^\s*; *[A-Z][-A-Z\d_]*:/;
/** From the line that says most of a failure to those that only say that there was one. */
const TELLING = [
  /Assertion |LLVM ERROR: |error in backend|ERROR: \w+Sanitizer|Bad machine code/,
  /UNREACHABLE|panicked at/,
  /Stack dump/,
  /./,
];
/** A heading sums a failure up in the reporter's words. lit starts its own errors in the same way. */
const TITLE = /^(?:#{1,6} (?!error: )|(?:Subject|Title): )/;

/** Reads the failure, if any, that starts on a given line. */
export class FailureReader {
  /** The last few answers of `words`, since each line is asked for several times. */
  private readonly recent = Array.from({ length: 2 * WINDOW_LINES }, () => ({ index: -1, words: "" }));

  constructor(private readonly lines: Lines) {}

  failureAt(index: number): FailureText | null {
    const kind = this.lines.kind(index);
    if ((kind !== "other" && kind !== "comment") || this.words(index) === "") return null;
    const failure =
      this.parserErrorAt(index) ?? this.deletionAt(index) ?? this.complaintAt(index) ?? this.otherMessageAt(index);
    // A crash while the one value is printed means freed memory, whatever the verifier made of that.
    const isFreed = failure?.deleted === null && failure.printed.length === 1 && failure.printed[0].isCut;
    const isErased =
      failure?.complaint.rule === "foreign-use" && /^ptr <badref>$/.test(failure.printed.at(-1)?.text ?? "");
    return failure !== null && (isFreed || isErased)
      ? { ...failure, complaint: isFreed ? FREED_OPERAND : ERASED_GLOBAL }
      : failure;
  }

  /** Whether a line says that the compiler failed, in any way. */
  showsFailure(index: number): boolean {
    const line = this.words(index);
    if (this.lines.kind(index) !== "other" || /^(?:Note|No)\b/.test(line) || TITLE.test(line)) return false;
    return reportsFailure(line, "") || VERDICT.test(line) || this.isWrappedAssertion(index) || this.isInPass(index);
  }

  /** The most telling of some lines that show a failure. */
  otherFailure(indexes: readonly number[]): FailureText | null {
    // A first line that stands alone may be a title too, and a frame says least of all.
    const doubt = (at: number): number => (this.isInPass(at) ? 2 : Number(at === 0 && this.lines.kind(1) === "blank"));
    const ordered = indexes.toSorted((first, second) => doubt(first) - doubt(second));
    const index = TELLING.map((words) => ordered.find((at) => words.test(this.words(at)))).find(
      (at) => at !== undefined,
    );
    if (index === undefined) return null;
    const text = this.isWrappedAssertion(index) ? this.window(index) : this.words(index);
    const message = ASSERTION.exec(text)?.[0] ?? text;
    return { complaint: UNKNOWN_FAILURE, index, end: index + 1, message, deleted: null, printed: [] };
  }

  /** A backtrace is often pasted without the line that says why the debugger stopped. */
  private isInPass(index: number): boolean {
    const frame = /::run|_Z/.test(this.words(index)) ? frameIn(this.words(index)) : null;
    return frame !== null && passOf(frame) !== undefined;
  }

  /** The parser shows the line at fault, and a caret under it. clang puts a gutter before both. */
  private parserErrorAt(index: number): FailureText | null {
    const message = this.words(index);
    if (!message.includes(": error: ") || TITLE.test(message)) return null;
    const text = spaced(this.lines.text(index + 1)).replace(/^\d+ \| ?/, "");
    const kind = kindOfLine(text);
    const showsIr = isValue(kind) || kind === "define";
    const complaint = parserComplaint(message, showsIr);
    if (complaint === null) return null;
    const hasCaret = /^[| ~]*\^/.test(this.words(index + 2));
    const printed = showsIr || hasCaret ? [{ text, kind, index: index + 1, isCut: false }] : [];
    return { complaint, index, end: index + 1 + printed.length + Number(hasCaret), message, deleted: null, printed };
  }

  private isWrappedAssertion(index: number): boolean {
    const line = this.words(index);
    return /\bAssertion\b/.test(line) && !ASSERTION.test(line) && reportsFailure(this.window(index), "");
  }

  /** A line and the next few as one text, for a message that was wrapped. */
  private window(index: number): string {
    let text = this.words(index);
    for (let at = index + 1; at < Math.min(index + WINDOW_LINES, this.lines.length); at++) text += ` ${this.words(at)}`;
    return text;
  }

  /** A line with single spaces; empty if it cannot be part of a message. */
  private words(index: number): string {
    const known = this.recent[Math.max(index, 0) % this.recent.length];
    if (known.index !== index) {
      const [text, kind] = [this.lines.text(index), this.lines.kind(index)];
      known.index = index;
      known.words = kind === "entity" || kind === "fence" || DIRECTIVE.test(text) ? "" : spaced(text);
    }
    return known.words;
  }

  /** The line on which an offset in the window at `index` falls, and the rest of that line. */
  private seek(index: number, offset: number): { last: number; rest: string } {
    let [last, left] = [index, offset];
    while (left > this.words(last).length) left -= this.words(last++).length + 1;
    return { last, rest: this.words(last).slice(left).trim() };
  }

  private deletionAt(index: number): FailureText | null {
    const line = this.words(index);
    if (!/While deleting:|Use still stuck/.test(line)) return null;
    const isWrapped = line.includes("While deleting:") && !DELETING.test(line);
    const [message = line, type = "", name = ""] =
      DELETING.exec(isWrapped ? `${line} ${this.words(index + 1)}` : line) ?? [];
    const printed: Printed[] = [];
    let end = type === "" || STUCK.test(line) ? index : index + (isWrapped ? 2 : 1);
    for (let at = this.nextWords(end); at < this.lines.length; at = this.nextWords(end)) {
      const stuck = STUCK.exec(this.window(at));
      if (stuck === null || stuck.index >= this.words(at).length) break;
      const { last, rest } = this.seek(at, stuck.index + stuck[0].length);
      const user = this.printedAt(rest === "" ? Math.min(last + 1, this.lines.length - 1) : last, rest || undefined);
      if (printed.length < MAX_PRINTED) printed.push(user.value);
      end = user.end;
    }
    if (type === "" && printed.length === 0) return null;
    const isHeld = printed.length === 0 && ASSERTING_HANDLE.words.test(`${this.window(index)} ${this.window(end)}`);
    const complaint = isHeld ? ASSERTING_HANDLE : USES_REMAIN;
    return { complaint, index, end: Math.max(end, index + 1), message, deleted: { type, name }, printed };
  }

  private complaintAt(index: number): FailureText | null {
    const found = complaintIn(this.window(index));
    if (found === null || found.start >= this.words(index).length) return null;
    const { complaint, message, start } = found;
    const { last, rest } = this.seek(index, start + message.length);
    // The words that are matched may stop short of the message's end, which a wrap puts on the next line.
    const endsBelow = !/[!.'"]/.test(rest) && /^[ a-z]*!$/.test(this.words(last + 1));
    const { printed, end } = this.valuesFrom(last + (endsBelow ? 2 : 1), complaint);
    const isDetached = complaint.rule === "dominance" && printed[0]?.text.startsWith("<badref>");
    const before = this.words(index).slice(0, start);
    const isAsserted = /[Aa]ssertion/.test(`${this.words(index - 1)} ${before}${message}`);
    const isQuoted = /["'`\u201c]$/.test(before) && !isAsserted;
    const isProse = before.startsWith("#") || !(isAsserted || /^(?:.*: |\S*)$/.test(before));
    const isMention = isProse && (printed.length === 0 || (isQuoted && printed[0].kind !== "instruction"));
    if (isMention && DENIAL.test(before)) return null;
    return {
      complaint: isDetached ? DETACHED_DEFINITION : complaint,
      index,
      end,
      message,
      deleted: null,
      printed,
      isMention,
    };
  }

  /** Any other message of the verifier. Prose may have the same words, so a value, a verdict or a "!" must follow. */
  private otherMessageAt(index: number): FailureText | null {
    const line = this.words(index);
    if (this.lines.kind(index) !== "other" || /^[#$*-] |[:?]$/.test(line) || VERDICT.test(line)) return null;
    const below = this.words(index + 1);
    const isWrapped = /^[a-z][^!]*[!.]$/.test(below) && !/[!.]$/.test(line) && this.lines.kind(index + 1) === "other";
    const message = (isWrapped ? `${line} ${below}` : line).replace(/^.{0,80}?(?:[Ee]rror|ERROR): /, "");
    const first = index + (isWrapped ? 2 : 1);
    const showsValue = isValue(this.lines.kind(first)) || this.lines.kind(first) === "rest";
    const isLast = VERDICT.test(this.words(first)) || /does not verify/.test(this.words(index - 1));
    if (!(showsValue || isLast || message.endsWith("!")) || /:\d+:\d+: /.test(line) || isRoutineOutput(line))
      return null;
    const complaint = verifierComplaint(message);
    const isKnown = complaint.rule !== UNKNOWN_FAILURE.rule;
    if (!isKnown && !showsValue) return null;
    const { printed, end } = this.valuesFrom(first, complaint);
    const isVouched = isKnown || VERDICT.test(this.words(end));
    return isVouched ? { complaint, index, end, message, deleted: null, printed } : null;
  }

  private nextWords(from: number): number {
    return this.lines.kind(from) === "blank" ? from + 1 : from;
  }

  /** The values that the verifier prints after a message. A blank line ends them, unless more must follow. */
  private valuesFrom(from: number, { shows }: Complaint): { printed: Printed[]; end: number } {
    const printed: Printed[] = [];
    let end = from;
    while (printed.length < (shows?.length ?? MAX_PRINTED) || this.words(end).startsWith("; ModuleID")) {
      const at = printed.length < (shows?.length ?? 1) ? this.nextWords(end) : end;
      const kind = this.lines.kind(at);
      const module = /^; ModuleID = '(.*)'/.exec(this.words(at))?.[1];
      if (module !== undefined && printed.length > 0) {
        printed[printed.length - 1].module = module;
        end = at + 1;
      } else if (isValue(kind) ? kind !== "entity" || at === end : kind === "rest" && at === end) {
        const next = this.printedAt(at);
        printed.push(next.value);
        end = next.end;
      } else break;
    }
    return { printed, end };
  }

  private printedAt(index: number, start = spaced(this.lines.text(index))): { value: Printed; end: number } {
    let [text, end] = [start, index + 1];
    const crash = start.search(CUT_BY_CRASH);
    const kind = kindOfLine(start);
    if (crash > 0) return { value: { text: start.slice(0, crash), kind, index, isCut: true }, end };
    for (; end < this.lines.length && text.length < MAX_LINE_LENGTH; end++) {
      const next = this.lines.kind(end);
      const isRest = kind === "instruction" && (next === "rest" || /^(?:to|unwind) label /.test(this.words(end)));
      if (!(isRest || ((next === "rest" || isValue(next)) && isUnfinished(text)))) break;
      text += ` ${this.words(end)}`;
    }
    return { value: { text, kind: kindOfLine(text), index, isCut: false }, end };
  }
}

function isValue(kind: LineKind | undefined): boolean {
  return kind === "instruction" || kind === "operand" || kind === "entity";
}

function spaced(text: string): string {
  return onOneLine(text.slice(0, MAX_LINE_LENGTH)).trim();
}
