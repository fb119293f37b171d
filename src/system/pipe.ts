import { spawnSync } from "node:child_process";
import { closeSync, constants, openSync, readSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { InputError } from "../source/errors";

/** More than any system lets a pipe hold. */
const MAX_HELD_BYTES = 1 << 20;
const CHUNK_BYTES = 1 << 16;

/** Makes named pipes, which Node cannot do by itself. */
export function makePipes(paths: readonly string[]): void {
  for (const path of paths) rmSync(path, { force: true });
  const { status, error, stderr } = spawnSync("mkfifo", paths, { encoding: "utf8" });
  if (status !== 0)
    throw new InputError(`cannot make a pipe for the command: ${error?.message ?? stderr.split("\n")[0]}`);
}

/**
 * One use of a named pipe as a child's standard output or error. Node's own pipes are sockets, which a child cannot open
 * again as /dev/stderr. A plain file can be, but is emptied by that.
 */
export class Pipe {
  /** The descriptor to give to the child. */
  readonly writeEnd: number;
  private readonly readEnd: number;
  private readonly socket: Socket;

  constructor(
    path: string,
    private readonly receive: (chunk: Buffer) => void,
  ) {
    this.readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.writeEnd = openSync(path, constants.O_WRONLY);
    this.socket = new Socket({ fd: this.readEnd, readable: true, writable: false }).on("data", receive);
  }

  /** Takes what is left in the pipe. Returns false if some process still holds it, so that it cannot be used again. */
  close(): boolean {
    closeSync(this.writeEnd);
    try {
      for (let left = MAX_HELD_BYTES; left > 0; ) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(this.readEnd, chunk);
        if (length === 0) return true;
        this.receive(chunk.subarray(0, length));
        left -= length;
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    } finally {
      this.socket.destroy();
    }
    return false;
  }
}
