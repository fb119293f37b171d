import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import type { Command } from "../invocation/programs";
import { InputError } from "../source/errors";
import { asInputError } from "../system/files";
import { makePipes, Pipe } from "../system/pipe";
import { filledIn, outputWordOf, takesFile } from "./command";

const OUTPUT_ALLOWANCE_BYTES = 64 << 20;
const OUTPUT_BYTES_PER_INPUT_BYTE = 8;
/** A crash report comes last, so the end of the log is kept. */
export const KEPT_LOG_CHARACTERS = 1 << 20;
const START_FAILURES: Readonly<Record<string, string>> = { ENOENT: "no such program", EACCES: "permission denied" };
/** LLVM aborts when a write fails, which would pass for a crash. */
const NO_ROOM = /: '?(No space left on device|Dis[kc] quota exceeded|File too large)'?(?: \(os error \d+\))?$/m;

export interface Run {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The limit that the command passed, if it had to be killed. */
  readonly passedLimit: "time" | "output" | null;
  /** What it wrote to its output file, or else to standard output. */
  readonly output: Buffer;
  /** The end of standard error. */
  readonly log: string;
  readonly seconds: number;
  /** Told by the file's time of access, so it is always false on a disk that keeps none. */
  readonly hasReadInput: boolean;
}

export interface Logging {
  /** Without this, LLVM skips its slow lookup of a crash's frames. */
  readonly wantsNames?: boolean;
  /** Once the log has this text, no more of it is kept. */
  readonly logEnd?: string;
}

export type InputText = string | Uint8Array;

/** Runs the user's command, one run at a time, with no shell and in a process group of its own. */
export class Runner {
  /** Holds the input and the output, and is the command's `TMPDIR`, so that what a killed command leaves goes too. */
  private readonly folder = makeTemporaryFolder();
  /** The command may copy these paths into its output, so they never change. It may also name a file after them. */
  private readonly inputFile = join(this.folder, "irlint-input.ll");
  private readonly outputStem = join(this.folder, "irlint-output");
  private readonly pipes = [join(this.folder, "stdout"), join(this.folder, "stderr")];
  private hasFreePipes = false;
  private running: ChildProcess | null = null;

  /** How many times it has started a command. */
  runs = 0;

  /** `guard` is called after the first run that is given IR. Later changes to a file may well be the user's own. */
  constructor(private guard: (() => Promise<void>) | null = null) {}

  /** Throws an `InputError` if the command cannot start, or the disk is full. */
  async run(command: Command, input: InputText, timeoutSeconds: number, logging: Logging = {}): Promise<Run> {
    this.runs++;
    const outputWord = outputWordOf(command);
    const outputFile = outputWord && filledIn(outputWord, this.inputFile, this.outputStem);
    this.prepare(input, outputFile);
    const room = OUTPUT_ALLOWANCE_BYTES + OUTPUT_BYTES_PER_INPUT_BYTE * input.length;
    const run = await this.watch(command, timeoutSeconds, room, logging);
    if (input.length > 0 && this.guard !== null) {
      await this.guard();
      this.guard = null;
    }
    const shortage = run.signal === "SIGXFSZ" ? "File too large" : run.status !== 0 && NO_ROOM.exec(run.log)?.[1];
    if (shortage) throw new InputError(`${command[0]} had no room to write: ${shortage.toLowerCase()}`);
    const written = outputFile === undefined ? undefined : statSync(outputFile, { throwIfNoEntry: false });
    if (outputFile === undefined || !written?.isFile() || written.size === 0) return run;
    return written.size > room ? { ...run, passedLimit: "output" } : { ...run, output: readFileSync(outputFile) };
  }

  /** Synchronous, so that a signal handler can call it. */
  dispose(): void {
    this.killGroup();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private prepare(input: InputText, outputFile: string | undefined): void {
    try {
      for (const path of [this.inputFile, outputFile]) if (path) rmSync(path, { recursive: true, force: true });
      writeFileSync(this.inputFile, input);
      utimesSync(this.inputFile, 0, new Date());
      if (!this.hasFreePipes) makePipes(this.pipes);
    } catch (error) {
      throw asInputError(error, `cannot write to the temporary folder in ${tmpdir()}`);
    }
  }

  private async watch(command: Command, timeoutSeconds: number, room: number, logging: Logging): Promise<Run> {
    const { wantsNames = false, logEnd } = logging;
    const started = performance.now();
    const chunks: Buffer[] = [];
    const decoder = new StringDecoder();
    let [size, log] = [0, ""];
    let passedLimit: Run["passedLimit"] = null;
    const stop = (limit: Run["passedLimit"]): void => {
      passedLimit ??= limit;
      this.killGroup();
    };
    const output = new Pipe(this.pipes[0], (chunk) => {
      size += chunk.length;
      if (size > room) stop("output");
      else chunks.push(chunk);
    });
    const errors = new Pipe(this.pipes[1], (chunk) => {
      if (logEnd === undefined || !log.includes(logEnd)) log = (log + decoder.write(chunk)).slice(-KEPT_LOG_CHARACTERS);
    });
    const timer = setTimeout(() => stop("time"), timeoutSeconds * 1000);
    const [status, signal] = await this.execute(command, output, errors, wantsNames).finally(() => {
      clearTimeout(timer);
      this.killGroup();
      this.hasFreePipes = [output.close(), errors.close()].every(Boolean);
    });
    const seconds = (performance.now() - started) / 1000;
    const hasReadInput = statSync(this.inputFile, { throwIfNoEntry: false })?.atimeMs !== 0;
    return { status, signal, passedLimit, output: Buffer.concat(chunks), log, seconds, hasReadInput };
  }

  private async execute(
    [program, ...parameters]: Command,
    output: Pipe,
    errors: Pipe,
    wantsNames: boolean,
  ): Promise<[Run["status"], Run["signal"]]> {
    const args = parameters.map((word) => filledIn(word, this.inputFile, this.outputStem));
    const names = wantsNames ? {} : { LLVM_DISABLE_SYMBOLIZATION: "1" };
    // Without RUSTC_ICE, rustc leaves a report of each crash in the working folder.
    const env = { ...process.env, TMPDIR: this.folder, RUSTC_ICE: "0", ...names };
    const input = openSync(takesFile(parameters) ? "/dev/null" : this.inputFile, "r");
    try {
      this.running = spawn(program, args, { detached: true, env, stdio: [input, output.writeEnd, errors.writeEnd] });
      const [status, signal] = await once(this.running, "exit");
      return [status, signal];
    } catch (error) {
      const { syscall, code = "", message } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      throw new InputError(`cannot start ${program}: ${START_FAILURES[code] ?? message}`);
    } finally {
      closeSync(input);
    }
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
  } catch (error) {
    throw asInputError(error, `cannot make a temporary folder in ${tmpdir()}, which TMPDIR chooses`);
  }
}
