import { inert } from "../report/terminal-text";

const ERASE_LINE = "\r\x1b[K";
const LOG_INTERVAL_MS = 5000;

/** On a terminal, one status line that is redrawn. In a log, a status line every few seconds. */
export class StatusLine {
  private readonly canRedraw: boolean;
  private lastLineAt = performance.now();

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.canRedraw = stream.isTTY && process.env.TERM !== "dumb";
  }

  status(text: string): void {
    // A line that wraps cannot be erased, and its end says the most.
    if (this.canRedraw) this.stream.write(ERASE_LINE + inert(text).slice(1 - (this.stream.columns || 80)));
    else if (performance.now() - this.lastLineAt > LOG_INTERVAL_MS) this.line(text);
  }

  /** A line that stays. */
  line(text: string): void {
    this.clear();
    this.stream.write(`${inert(text)}\n`);
    this.lastLineAt = performance.now();
  }

  clear(): void {
    if (this.canRedraw) this.stream.write(ERASE_LINE);
  }
}
