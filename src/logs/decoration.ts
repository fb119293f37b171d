/** What GitHub Actions, Jenkins and GitLab put before each line of a log. */
export const TIMESTAMP = String.raw`\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]? (?:\d\d[OE][ +])?`;
export const ESCAPE = "\x1b";
export const MAX_MARGIN_LENGTH = 200;

const COLOUR = new RegExp(String.raw`${ESCAPE}\[[\d;?]*[A-Za-z]`, "g");
const DECORATION = new RegExp(`^${TIMESTAMP}|${COLOUR.source}`, "gm");
/** What mail and web pages put for a space. A Latin-1 no-break space is decoded as the replacement character. */
const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff\ufffd]/g;

export function withoutColour(text: string): string {
  return text.replace(COLOUR, "");
}

/** Takes timestamps and colour out of a compiler's output. Every line keeps its number. */
export function undecorate(text: string): string {
  return text.replace(DECORATION, "");
}

/** Makes every line end a line feed, and every kind of space a plain one. LLVM prints IR in ASCII, so none is lost. */
export function withPlainSpace(text: string): string {
  return (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text).replace(ODD_SPACE, " ");
}

/** The source of a pattern for a margin such as `> ` or `[build 12] `, whose numbers may differ from line to line. */
export function marginPattern(margin: string): string {
  // Without the lookahead, two numbers of the margin could share out a run of digits in many ways.
  return margin.replace(/[^\w\s]/g, "\\$&").replace(/\s*\d+/g, String.raw`[ \t]*\d+(?!\d)`);
}

/** Takes a margin, which ends in a space or a tab, off each line that has it. */
export function withoutMargin(text: string, margin: string): string {
  return text.replace(new RegExp(`^${marginPattern(margin.slice(0, -1))}(?:[ \\t]|$)`, "gm"), "");
}
