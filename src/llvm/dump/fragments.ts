import { NAME } from "../spelling";
import { countLines, type Section } from "./sections";

/** What one section shows of one function. */
export interface View {
  readonly firstLine: number;
  readonly text: string;
  /** As `@f`. Null when the section does not say. */
  readonly name: string | null;
  /** A `cut` function stops before its closing brace. A `diff` has all the blocks, but no arguments. */
  readonly extent: "whole" | "cut" | "loop" | "diff";
  /** For a diff, the function before the pass, on the same lines. */
  readonly before?: string;
}

/** The IR of a section, without the other output that follows it. */
export type Fragment =
  | { readonly kind: "blocks"; readonly views: readonly View[] }
  | {
      /** Only a `module` must define all that it uses. A `module-start` may have been cut off. */
      readonly kind: "functions" | "module" | "module-start";
      readonly views: readonly View[];
      readonly bytes: Buffer;
    };

const LF = 0x0a;
/** Enough of a line to tell what it is. */
const LINE_START_BYTES = 4096;
const FUNCTION_NAME = new RegExp(`@${NAME}`);
const MODULE_ID = "; ModuleID";
const MODULE_TAIL = /^(?:attributes #|!\S+ = |\^\d+ = )/;
const MODULE_HEAD = new RegExp(`^(?:source_filename|target |module asm|uselistorder|[@%$]${NAME} = |[@%$].{999})`);
const BLOCK_LINE = new RegExp(String.raw`^(?:\s*$|\s*;|\s\s(?!#\d)|${NAME}:\s*(?:;|$))`);
const DIFF_FUNCTION = /^\*\*\* IR for function /;
/** What PowerShell adds after the first line of an error stream. */
const POWERSHELL_NOTE = /^At .*char:\d+\r?\n(?:.*\r?\n){2,8}?\s+\+ FullyQualifiedErrorId.*/m;

/** `functionName` is the function that the passes were last known to run on. */
export function fragmentOf(section: Section, functionName: string | null): Fragment {
  const { body, line } = section;
  blankNoise(body);
  const start = body.toString("utf8", section.header.length, section.header.length + LINE_START_BYTES);
  if (/^\s*; (?:Preheader|Loop):/.test(start)) {
    const text = leadingLines(body, (one) => BLOCK_LINE.test(one)).join("\n");
    return { kind: "blocks", views: [{ name: functionName, extent: "loop", firstLine: line, text }] };
  }
  if (/^\r?\n(?:[-+ ]\r?\n[-+ ]|\r?\n\*\*\* IR for function )/.test(start)) {
    return { kind: "blocks", views: diffViews(section) };
  }
  return entitiesOf(section);
}

/** Overwrites what is not IR in place, so that every line and column stays. */
function blankNoise(body: Buffer): void {
  const note = POWERSHELL_NOTE.exec(body.toString("latin1", 0, LINE_START_BYTES));
  if (note !== null) body.write(note[0].replace(/[^\r\n]/g, " "), note.index, "latin1");
  // A metadata node that has no number yet is printed as its address.
  for (let at = body.indexOf("<0x"); at >= 0; at = body.indexOf("<0x", at + 1)) {
    const address = /^<0x[\da-f]+>/i.exec(body.toString("latin1", at, at + 24))?.[0];
    if (address !== undefined) body.write("!{}".padEnd(address.length), at, "latin1");
  }
}

/** A last line with no line feed was cut short. */
function leadingLines(body: Buffer, belongs: (line: string) => boolean): string[] {
  const lines = body.toString().split(/\r?\n/).slice(0, -1);
  const end = lines.findIndex((line) => !belongs(line));
  return end < 0 ? lines : lines.slice(0, end);
}

function diffViews({ body, line, header }: Section): View[] {
  const belongs = (one: string): boolean => DIFF_FUNCTION.test(one) || /^(?:$|[-+ ](?!#?\d+ 0x|Running))/.test(one);
  const lines = leadingLines(body, belongs);
  const starts = [0, ...[...lines.keys()].filter((index) => DIFF_FUNCTION.test(lines[index]))];
  return starts
    .map((start, index): View => {
      const own = lines.slice(start, starts[index + 1]);
      const side = (sign: string): string =>
        own.map((one) => (one[0] === " " || one[0] === sign ? ` ${one.slice(1)}` : "")).join("\n");
      return { name: header.functionName, extent: "diff", firstLine: line + start, text: side("+"), before: side("-") };
    })
    .filter(({ text }) => text.trim() !== "");
}

/** Takes top-level entities until something else comes, such as a verifier's message or the compiler's result. */
function entitiesOf({ body, line: firstLine, isLast }: Section): Fragment {
  const views: View[] = [];
  let isModule = false;
  let hasTail = false;
  let line = firstLine;
  let at = 0;
  while (at < body.length && views.at(-1)?.extent !== "cut") {
    let end = body.indexOf(LF, at) + 1;
    if (end === 0) break;
    const from = at === 0 ? body.findIndex((byte) => byte !== 0x20) : at;
    const text = body.toString("utf8", from, Math.min(end, from + LINE_START_BYTES));
    if (text.startsWith("define ")) {
      const view = functionAt(body, at, line);
      views.push(view);
      end = view.end;
      line += countLines(body.subarray(at, end)) - 1;
    } else if (text.startsWith(MODULE_ID)) {
      if (isModule || views.length > 0) break;
      isModule = true;
    } else if (MODULE_TAIL.test(text) || MODULE_HEAD.test(text)) {
      if (!isModule && views.length > 0) break;
      hasTail ||= MODULE_TAIL.test(text);
    } else if (!/^(?:\s*$|;|declare |Printing <null>)/.test(text)) {
      break;
    }
    at = end;
    line++;
  }
  const isComplete = hasTail || (at === body.length && !isLast && views.at(-1)?.extent !== "cut");
  const kind = !isModule ? "functions" : isComplete ? "module" : "module-start";
  return { kind, views, bytes: body.subarray(0, at) };
}

function functionAt(body: Buffer, start: number, firstLine: number): View & { readonly end: number } {
  const brace = body.indexOf("\n}", start);
  const whole = body.subarray(start, brace < 0 ? body.length : body.indexOf(LF, brace + 1) + 1 || body.length);
  const isCut = brace < 0 || whole.includes("\ndefine ");
  const length = isCut ? lengthOfCut(whole) : whole.length;
  const text = whole.toString("utf8", 0, length);
  const name = FUNCTION_NAME.exec(text)?.[0] ?? null;
  return { name, extent: isCut ? "cut" : "whole", firstLine, text, end: start + length };
}

/** The header, and the lines of blocks after it. */
function lengthOfCut(bytes: Buffer): number {
  let end = bytes.indexOf(LF) + 1;
  for (let next = bytes.indexOf(LF, end) + 1; next > 0; next = bytes.indexOf(LF, end) + 1) {
    if (!BLOCK_LINE.test(bytes.toString("utf8", end, next))) break;
    end = next;
  }
  return end;
}
