import { join } from "node:path";
import type { Tinypool } from "tinypool";
import { describeTrouble } from "../trouble";
import type { Batch, Outcome } from "./batch";

/** Worker threads that check batches of files. */
export class Pool {
  private constructor(private readonly workers: Tinypool) {}

  static async start(threads: number): Promise<Pool> {
    const { Tinypool } = await import("tinypool");
    const filename = join(__dirname, "check-worker.js");
    return new Pool(new Tinypool({ filename, name: "checkBatch", minThreads: threads, maxThreads: threads }));
  }

  async check({ paths, options }: Batch): Promise<Outcome[]> {
    try {
      return await this.workers.run({ paths, options });
    } catch (error) {
      if (paths.length === 1) return [{ path: paths[0], trouble: describeTrouble(error, paths[0]) }];
      // The worker died, as when it runs out of memory. One file at a time shows which did it, and saves the others.
      return (await Promise.all(paths.map((path) => this.check({ paths: [path], options })))).flat();
    }
  }

  close(): Promise<void> {
    return this.workers.destroy();
  }
}
