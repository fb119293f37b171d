import { inert } from "../source/terminal-text";

const ERASE_LINE = "\r\x1b[K";
const LOG_INTERVAL_MS = 5000;
const FIRST_TICK_MS = 1000;
const TICK_INTERVAL_MS = 100;

/** Shows progress. On a terminal that is one line, which is redrawn. */
export class StatusLine {
  private readonly canRedraw: boolean;
  private isDrawn = false;
  private lastLineAt = Date.now();
  private nextTickAt = Date.now() + FIRST_TICK_MS;

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.canRedraw = stream.isTTY && process.env.TERM !== "dumb";
  }

  /** Says what a slow job is doing. A log gets a line every few seconds. */
  status(text: string): void {
    if (this.canRedraw) {
      // A line that wraps cannot be erased, and its end says the most.
      this.stream.write(ERASE_LINE + inert(text).slice(1 - (this.stream.columns || 80)));
      this.isDrawn = true;
    } else if (Date.now() - this.lastLineAt > LOG_INTERVAL_MS) this.line(text);
  }

  /** Says how far a job has got that is mostly quick: only on a terminal, and only once the job has proved long. */
  tick(text: string): void {
    if (!this.canRedraw || Date.now() < this.nextTickAt) return;
    this.status(text);
    this.nextTickAt = Date.now() + TICK_INTERVAL_MS;
  }

  /** Writes a line that stays. */
  line(text: string): void {
    this.clear();
    this.stream.write(`${inert(text)}\n`);
    this.lastLineAt = Date.now();
  }

  clear(): void {
    if (this.isDrawn) this.stream.write(ERASE_LINE);
    this.isDrawn = false;
  }
}
