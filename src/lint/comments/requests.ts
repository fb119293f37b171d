import { readScript } from "../../simulation/script/run";
import type { Fault } from "../../source/fault";
import { countKept } from "../../source/memory";
import type { Span } from "../../source/source";
import { clip, nearestWord } from "../../source/wording";
import { isHouseName, unknownName } from "../catalog";
import type { Comment } from "./find";
import { invalidComment } from "./rules";

/** Which findings a comment is about. */
export interface Selector {
  /** The comment. */
  readonly span: Span;
  /** A rule or a probe; null for all. */
  readonly name: string | null;
  /** Null for the whole file. */
  readonly line: number | null;
}

export interface Expectation extends Selector {
  readonly name: string;
  /** What the message or the help must contain. */
  readonly words: string;
}

const KEYWORDS = ["disable", "disable-next-line", "expect", "run"];
const HEAD = /^irlint-([\w-]*)(:?)/;
/** What sets a reason, or the expected words, off from the names. */
const DASHES = /(?:^|\s)--(?:\s|$)/;

/** What the comments of one file ask for. */
export class Requests {
  readonly suppressions: Selector[] = [];
  readonly expectations: Expectation[] = [];
  readonly steps: Span[] = [];
  /** The comments that cannot be read. */
  readonly faults: Fault[] = [];

  constructor(
    comments: readonly Comment[],
    private readonly knownNames: readonly string[],
  ) {
    for (const comment of comments) this.read(comment);
  }

  private read({ span, followsCode }: Comment): void {
    const { source, start, end } = span;
    const text = source.text(start, end).replaceAll("\u00a0", " ");
    const [head = "", keyword = "", colon] = HEAD.exec(text) ?? [];
    const { line } = source.locate(start);
    const rest = text.slice(head.length);
    if (keyword === "disable") this.readSuppression(span, rest, null);
    else if (keyword === "disable-next-line") this.readSuppression(span, rest, line + 1);
    else if (keyword === "expect") this.readExpectation(span, rest, followsCode ? line : null);
    else if (keyword === "run") this.readStep(span, head.length);
    else {
      const near = nearestWord(keyword, KEYWORDS);
      // Other words are prose, as in "irlint-generated".
      if (near === null && colon === "" && !/^(disable|enable)/.test(keyword)) return;
      const hint =
        near === null ? `; the comments are irlint-${KEYWORDS.join(", irlint-")}` : `; did you mean 'irlint-${near}'?`;
      this.reject(span, `unknown comment 'irlint-${clip(keyword)}'${hint}`);
    }
  }

  private readSuppression(span: Span, text: string, line: number | null): void {
    const names = text.split(DASHES, 1)[0].match(/[^\s,]+/g);
    if (names === null) this.suppressions.push({ span, name: null, line });
    for (const name of new Set(names)) if (this.checkName(span, name)) this.suppressions.push({ span, name, line });
  }

  private readExpectation(span: Span, text: string, line: number | null): void {
    const dashes = DASHES.exec(text);
    const name = text.slice(0, dashes?.index).trim();
    const words = dashes === null ? "" : text.slice(dashes.index + dashes[0].length).trim();
    if (!/^[^\s,]+$/.test(name)) this.reject(span, "irlint-expect takes one rule or probe, and words only after '--'");
    else if (this.checkName(span, name)) this.expectations.push({ span, name, line, words });
  }

  private readStep(span: Span, headLength: number): void {
    const [step] = readScript({ ...span, start: span.start + headLength });
    if (step === undefined) this.reject(span, "irlint-run takes a step");
    else this.steps.push(step);
  }

  private checkName(span: Span, name: string): boolean {
    const isKnown = this.knownNames.includes(name);
    // A file is also checked where its project's own rules are not loaded, and the comment then has nothing to do.
    if (!isKnown && !isHouseName(name)) this.reject(span, unknownName(name, this.knownNames));
    return isKnown;
  }

  private reject(span: Span, message: string): void {
    this.faults.push({ rule: invalidComment.name, span, message });
  }
}

/** Equal for the selectors that pick the same findings. */
export function keyOf({ name, line }: Omit<Selector, "span">): string {
  countKept("the list of comments");
  return `${name} ${line}`;
}

/** The keys of every selector that picks this finding. A probe's warning goes by the probe and by its rule. */
export function keysFor({ span, rule, probe }: Fault): string[] {
  const names = probe === undefined ? [rule, null] : [probe, rule, null];
  return [span.source.locate(span.start).line, null].flatMap((line) => names.map((name) => keyOf({ name, line })));
}
