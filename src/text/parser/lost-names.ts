import type { Name } from "../../ir/name";
import { definedNames, restOfLine } from "../advice/broken-lines";
import type { Parser } from "./parser";

/** The names that text which did not parse may have been meant to define. Their uses are not reported. */
export class LostNames {
  private readonly names = new Set<string>();

  constructor(private readonly p: Parser) {}

  noteLine(start: number): void {
    const { p } = this;
    for (const name of definedNames(restOfLine(p, start), p.scope === null)) this.add(name);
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
