import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../source/errors";

/** The argument that stands for a file with the IR. */
export const FILE_ARGUMENT = "{}";

const OUTPUT_ALLOWANCE_BYTES = 64 << 20;
const OUTPUT_BYTES_PER_INPUT_BYTE = 8;
/** A crash report comes last, so the end of the log is kept. */
const KEPT_LOG_CHARACTERS = 1 << 20;
const START_FAILURES: Readonly<Record<string, string>> = { ENOENT: "no such program", EACCES: "permission denied" };

export interface Run {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The limit that the command passed, if it had to be killed. */
  readonly passedLimit: "time" | "output" | null;
  readonly output: Buffer;
  /** The end of standard error. */
  readonly log: string;
  readonly seconds: number;
}

export type Command = readonly string[];
export type Input = string | Uint8Array;

/** Runs the user's command, one run at a time, with no shell and in a process group of its own. */
export class Runner {
  /** Holds the input file, and is the command's `TMPDIR`, so that what a killed command leaves goes too. */
  private readonly folder = makeTemporaryFolder();
  private running: ChildProcess | null = null;

  /** How many times it has started a command. */
  runs = 0;

  /** Throws an `InputError` if the command cannot start. Unless `wantsNames`, LLVM skips its slow lookup of a crash's frames. */
  async run(command: Command, input: Input, timeoutSeconds: number, wantsNames = false): Promise<Run> {
    this.runs++;
    try {
      return await this.watch(this.start(command, input, wantsNames), timeoutSeconds, input.length);
    } catch (error) {
      const { syscall, code = "", message } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      throw new InputError(`cannot start ${command[0]}: ${START_FAILURES[code] ?? message}`);
    }
  }

  /** Synchronous, so that a signal handler can call it. */
  dispose(): void {
    this.killGroup();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private start([program, ...parameters]: Command, input: Input, wantsNames: boolean): ChildProcess {
    const usesFile = parameters.includes(FILE_ARGUMENT);
    // Always the same path, since the command may copy it into its output.
    const path = join(this.folder, "input.ll");
    if (usesFile) writeFileSync(path, input);
    const args = parameters.map((parameter) => (parameter === FILE_ARGUMENT ? path : parameter));
    const env = { ...process.env, TMPDIR: this.folder, ...(!wantsNames && { LLVM_DISABLE_SYMBOLIZATION: "1" }) };
    const child = spawn(program, args, { detached: true, env });
    this.running = child;
    // A command may end without reading its input.
    child.stdin.on("error", () => {}).end(usesFile ? "" : input);
    return child;
  }

  private watch(child: ChildProcess, timeoutSeconds: number, inputBytes: number): Promise<Run> {
    const started = performance.now();
    const chunks: Buffer[] = [];
    let room = OUTPUT_ALLOWANCE_BYTES + OUTPUT_BYTES_PER_INPUT_BYTE * inputBytes;
    let log = "";
    let passedLimit: Run["passedLimit"] = null;
    const stop = (limit: Run["passedLimit"]): void => {
      passedLimit ??= limit;
      this.killGroup();
      // A process that left the group could hold the pipes open for ever.
      for (const stream of child.stdio) stream?.destroy();
    };
    const timer = setTimeout(() => stop(this.running === null ? null : "time"), timeoutSeconds * 1000);
    child.stdout?.on("data", (chunk: Buffer) => {
      room -= chunk.length;
      if (room < 0) stop("output");
      else chunks.push(chunk);
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      log = (log + text).slice(-KEPT_LOG_CHARACTERS);
    });
    child.on("exit", () => this.killGroup());
    return new Promise<Run>((resolve, reject) => {
      child.on("error", reject).on("close", (status, signal) => {
        const seconds = (performance.now() - started) / 1000;
        resolve({ status, signal, passedLimit, output: Buffer.concat(chunks), log, seconds });
      });
    }).finally(() => clearTimeout(timer));
  }

  private killGroup(): void {
    const pid = this.running?.pid;
    this.running = null;
    try {
      if (pid !== undefined) process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  }
}

function makeTemporaryFolder(): string {
  if (process.platform === "win32")
    throw new InputError("running a compiler needs process groups; on Windows, use WSL");
  try {
    return mkdtempSync(join(tmpdir(), "irlint-"));
  } catch {
    throw new InputError(`cannot make a temporary folder in ${tmpdir()}; set TMPDIR to a writable folder`);
  }
}
