import type { Name } from "../../ir/name";
import { byteString } from "../../source/source";
import type { Parser } from "./parser";

const MAX_HEAD_BYTES = 1000;
const NAME = String.raw`"[^"]*"?|[-\w$.]+`;
/** The first name of a line, whatever is wrong with its sigil. */
const FIRST_NAME = new RegExp(String.raw`^[^-\w."]*(${NAME})`);
/** The name before a line's `=`, whatever stands in front of it. */
const ASSIGNED_NAME = new RegExp(String.raw`^[^=]*[%@!](${NAME})\s*=`);
/** A function's name, if the line is its header: the first global, or failing that what comes before a bracket. */
const FUNCTION_NAME = new RegExp(String.raw`@\s*(${NAME})|(?<![-\w$.])([-\w$.]+)"?\(`, "g");

/** The names that text which did not parse may have been meant to define. Their uses are not reported. */
export class LostNames {
  private readonly names = new Set<string>();

  constructor(private readonly p: Parser) {}

  noteLine(start: number): void {
    const { p } = this;
    const line = byteString(p.bytes, start, Math.min(p.endOfLine(start), start + MAX_HEAD_BYTES));
    this.add(FIRST_NAME.exec(line)?.[1] ?? "");
    this.add(ASSIGNED_NAME.exec(line)?.[1] ?? "");
    if (p.scope !== null || /^\S+\s*=/.test(line)) return;
    for (const [, global, word] of line.matchAll(FUNCTION_NAME)) {
      this.add(global ?? word);
      if (global !== undefined) break;
    }
  }

  /** In a function's body, the name is lost to that function only. */
  add(text: string): void {
    this.names.add(this.key(text.replaceAll('"', "")));
  }

  has(name: Name | number): boolean {
    return this.names.size > 0 && this.names.has(this.key(typeof name === "number" ? String(name) : name.raw));
  }

  private key(text: string): string {
    return `${this.p.scope?.fn.start ?? ""} ${text}`;
  }
}
