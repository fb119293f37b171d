import type { Report } from "./report";

export type FormatName = "text" | "short" | "json" | "sarif" | "github" | "junit";

/** What a format may need to know about the way irlint was called. */
export interface FormatContext {
  readonly palette: Palette;
  /** The words that start irlint in the user's shell, such as `npx irlint`. */
  readonly program: readonly string[];
  /** The options that `run` needs to read the input as this command did. */
  readonly readOptions: readonly string[];
  /** What diagnostics call standard input. */
  readonly stdinName: string;
}

/** Yields a report in pieces, because the whole of it may be longer than a string can be. */
export type Format = (report: Report, context: FormatContext) => Iterable<string>;

type Paint = (text: string) => string;

export interface Palette {
  readonly error: Paint;
  readonly warning: Paint;
  /** Line numbers, bars and secondary labels. */
  readonly frame: Paint;
  readonly strong: Paint;
}

export const PLAIN: Palette = { error: String, warning: String, frame: String, strong: String };
