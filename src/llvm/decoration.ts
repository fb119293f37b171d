/** What GitHub Actions, Jenkins and GitLab put before each line of a log. */
export const TIMESTAMP = String.raw`\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]? (?:\d\d[OE][ +])?`;
export const ESCAPE = "\x1b";

const DECORATION = new RegExp(String.raw`^${TIMESTAMP}|${ESCAPE}\[[\d;?]*[A-Za-z]`, "gm");

/** Takes timestamps and colour out of a compiler's output. Every line keeps its number. */
export function undecorate(text: string): string {
  return text.replace(DECORATION, "");
}
