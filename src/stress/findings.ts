import { mkdirSync, rmSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { type Failure, isSameFailure, isSamePass, stackNoteOn } from "../compiler/failure";
import { showsInOneRun } from "../compiler/failure-kinds";
import type { Oracle } from "../compiler/oracle";
import { pipelineOf } from "../invocation/pipeline";
import { Draft } from "../reduce/draft";
import { FailureGoal, reduceFailure } from "../reduce/failure";
import { findCulprit, onlyPassOf } from "../reduce/guilty-pass";
import { LostFailure } from "../reduce/reducer";
import { writeFile } from "../system/files";
import type { Turn } from "./campaign";
import type { StressFinding } from "./summary";
import type { Trial } from "./trials";

/** A trial whose text makes the command fail. */
export interface FailingTrial extends Trial {
  readonly text: string;
  readonly failure: Failure;
}

/** One bug of the command. It is known from before its reproducer is written, so that no other job reports it too. */
interface Bug {
  readonly file: string;
  /** Its `pass` is the guilty one. */
  readonly failure: Failure;
  readonly alsoIn: string[];
  finding?: StressFinding;
}

const MAX_STEM_LENGTH = 100;
/** Any other program might take `--version` for work to do. */
const LLVM_TOOL = /^(?:opt|llc|lli|clang|clang\+\+|flang|rustc)(?:-[\d.]+)?$/;

/** The distinct failures so far. Each is on disk as soon as it is known, so an interruption loses none. */
export class Findings {
  private readonly bugs = new Set<Bug>();
  private version: Promise<string | null> | undefined;

  constructor(private readonly folder: string) {}

  get all(): StressFinding[] {
    return [...this.bugs].flatMap(({ finding }) => finding ?? []);
  }

  /** Counts the failure towards an equal one, and says whether there is one. */
  async joinKnown(trial: FailingTrial, { source, oracle }: Turn): Promise<boolean> {
    return this.bugs.size > 0 && this.join(source.file, await withGuiltyPass(trial, oracle));
  }

  /** Records and reduces a failure. Returns false if it does not come back on its reproducer, and so is no finding. */
  async add(trial: FailingTrial, turn: Turn): Promise<boolean> {
    const { oracle, source, llvm, status, isOutOfTime } = turn;
    const [{ file }, { text, failure }, variation] = [source, trial, trial.variation.name];
    const bug: Bug = { file, failure: await withGuiltyPass(trial, oracle), alsoIn: [] };
    if (this.join(file, bug.failure)) return true;
    this.bugs.add(bug);
    this.version ??= versionOf(oracle);
    const version = await this.version;
    const origin = `input: ${file}, ${variation}${version === null ? "" : `; ${version}`}`;
    const given = new FailureGoal(oracle, failure, "", (shown) => [
      `${shown.kind}: ${shown.detail}`,
      ...stackNoteOn(shown),
      origin,
    ]);
    const reproducer = await this.writeNew(`${stemOf(file)}.${failure.kind}.${variation}`, given.header + text);
    const edits = trial.edits.map(({ description }) => description);
    const record = ({ lastSeen, oracle: { command } }: FailureGoal, pass = bug.failure.pass ?? null): void => {
      const { kind, detail, frames: backtrace = [] } = lastSeen;
      const { alsoIn } = bug;
      bug.finding = { kind, variation, file, reproducer, detail, pass, command, version, backtrace, edits, alsoIn };
    };
    record(given);
    if (isOutOfTime()) return true;
    const draft = new Draft(text, { llvm, allowsUnknown: true });
    // One more run gives the log that blames a value.
    await given.holds(draft);
    try {
      const { goal, pass } = await reduceFailure(draft, given, {
        improved: async (test) => void (await writeFile(reproducer, test)),
        status: (activity) => status(`reducing (${failure.kind}): ${activity}`),
        isOutOfTime,
      });
      record(goal, pass);
      return true;
    } catch (error) {
      if (!(error instanceof LostFailure)) throw error;
      this.bugs.delete(bug);
      rmSync(reproducer, { force: true });
      return false;
    }
  }

  private join(file: string, failure: Failure): boolean {
    const bug = [...this.bugs].find((one) => isSameBug(one, file, failure));
    if (bug !== undefined && bug.file !== file && !bug.alsoIn.includes(file)) bug.alsoIn.push(file);
    return bug !== undefined;
  }

  /** Never replaces a file, nor follows a link: a name that is taken gets a number. */
  private async writeNew(stem: string, text: string): Promise<string> {
    mkdirSync(this.folder, { recursive: true });
    for (let number = 1; ; number++) {
      const path = join(this.folder, `${stem}${number === 1 ? "" : `.${number}`}.ll`);
      if (await writeFile(path, [text], "keep")) return path;
    }
  }
}

/** A crash names the pass that met the damage, which may not be the one that did it. */
async function withGuiltyPass({ failure, text }: FailingTrial, oracle: Oracle): Promise<Failure> {
  const [only, pipeline] = [onlyPassOf(oracle.command), pipelineOf(oracle.command)];
  if (only !== undefined || pipeline === null) return { ...failure, pass: only ?? failure.pass };
  if (!showsInOneRun(failure)) return { ...failure, pass: pipeline };
  const culprit = await findCulprit(oracle, text);
  return culprit === null ? failure : { ...culprit.failure, pass: culprit.name };
}

function isSameBug({ file, failure }: Bug, otherFile: string, other: Failure): boolean {
  if (!isSamePass(failure.pass ?? "", other.pass ?? "")) return false;
  // Within one pass, broken IR shows as any of the verifier's messages, or as a crash of the verifier itself.
  const isDamage = ({ kind, isUseAfterFree }: Failure): boolean => kind === "broken-output" || isUseAfterFree === true;
  if (failure.pass !== undefined) return (isDamage(failure) && isDamage(other)) || isSameFailure(failure, other);
  const showsCause = failure.message !== null || (failure.frames?.length ?? 0) > 0;
  return (showsCause || file === otherFile) && isSameFailure(failure, other);
}

function stemOf(file: string): string {
  const { name } = parse(file);
  return name.replace(/[^\w.-]+|^[.-]/g, "_").slice(0, MAX_STEM_LENGTH);
}

async function versionOf(oracle: Oracle): Promise<string | null> {
  const [program] = oracle.command;
  if (!LLVM_TOOL.test(basename(program))) return null;
  const { output } = await oracle.under([program, "--version"]).run("");
  return /^.*\d\.\d.*/m.exec(output.toString())?.[0].trim() ?? null;
}
