const FIRST_SHOWN_MS = 1000;
const INTERVAL_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A line that counts files, shown only on a terminal and only once a run has proved long. */
export class Progress {
  private done = 0;
  private isShown = false;
  private nextShown = Date.now() + FIRST_SHOWN_MS;

  constructor(
    private readonly total: number,
    private readonly stream: NodeJS.WriteStream,
  ) {}

  advance(files: number): void {
    this.done += files;
    if (!this.stream.isTTY || process.env.TERM === "dumb" || Date.now() < this.nextShown) return;
    this.stream.write(`${CLEAR_LINE}checked ${this.done} of ${this.total} files`);
    this.isShown = true;
    this.nextShown = Date.now() + INTERVAL_MS;
  }

  clear(): void {
    if (this.isShown) this.stream.write(CLEAR_LINE);
  }
}
