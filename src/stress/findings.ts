import { existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { type Failure, isSamePass, stackNoteOn } from "../compiler/failure";
import { showsInOneRun } from "../compiler/failure-kinds";
import type { Oracle } from "../compiler/oracle";
import { isSameProgram } from "../compiler/toolchain";
import { pipelineOf } from "../invocation/pipeline";
import type { Command } from "../invocation/programs";
import { findCulprit } from "../reduce/culprit";
import { Draft } from "../reduce/draft";
import { FailureGoal, reduceFailure } from "../reduce/failure";
import { onlyPassOf } from "../reduce/guilty-pass";
import { LostFailure } from "../reduce/reducer";
import { writeFile } from "../system/files";
import type { Turn } from "./campaign";
import { isSameBug } from "./same-bug";
import { storedFindings } from "./stored-report";
import { type StressFinding, worstFirst } from "./summary";
import { nameOf, type Trial } from "./trials";

/** A trial whose text makes the command fail. */
export interface FailingTrial {
  readonly trial: Trial;
  readonly text: string;
  readonly failure: Failure;
}

/** One bug of the command. It is known from before its reproducer is written, so that no other job reports it too. */
interface Bug extends Pick<StressFinding, "file" | "given"> {
  /** The `pass` of each is the guilty one. */
  readonly signs: Failure[];
  readonly alsoIn: Set<string>;
  isSeen: boolean;
  /** Another run that goes on beside this one found it, and may yet give it up. */
  readonly isForeign?: boolean;
  finding?: Omit<StressFinding, "signs" | "alsoIn" | "isSeen">;
}

export interface FindingsListener {
  /** A reproducer has been written or changed. */
  changed(): Promise<void>;
  /** A finding is complete, or a known one has been met again. */
  met(finding: StressFinding): void;
}

const MAX_STEM_LENGTH = 100;
const KEPT_FRAMES = 32;
/** Any other program might take `--version` for work to do. */
const LLVM_TOOL = /^(?:opt|llc|lli|clang|clang\+\+|flang|rustc)(?:-[\d.]+)?$/;

/** The distinct failures so far, and those of earlier runs. Each is on disk as soon as it is known. */
export class Findings {
  private readonly bugs = new Set<Bug>();
  private version: Promise<string | null> | undefined;

  constructor(
    private readonly folder: string,
    private readonly given: Command,
    private readonly listener: FindingsListener,
  ) {
    this.adoptStored(false);
  }

  get all(): StressFinding[] {
    return worstFirst([...this.bugs].flatMap((bug) => findingOf(bug) ?? []));
  }

  /** Takes in what other runs have left in the folder, also while this one goes on. */
  adoptStored(isForeign = true): void {
    for (const bug of this.bugs) if (bug.finding?.isKnown && !existsSync(bug.finding.reproducer)) this.bugs.delete(bug);
    const held = new Set([...this.bugs].map(({ finding }) => finding?.reproducer));
    for (const stored of storedFindings(this.folder).filter(({ reproducer }) => !held.has(reproducer))) {
      const { file, given, signs, alsoIn } = stored;
      this.bugs.add({
        file,
        given,
        signs: [...signs],
        alsoIn: new Set(alsoIn),
        isSeen: false,
        isForeign,
        finding: { ...stored, isKnown: true },
      });
    }
  }

  /** How many times a pass has been found to crash, hang or break the IR. */
  countFor(pass: string): number {
    const isOn = (sign: Failure): boolean => showsInOneRun(sign) && isSamePass(sign.pass ?? "?", pass);
    return [...this.bugs].filter(({ given, signs }) => signs.some(isOn) && this.isOwnProgram(given)).length;
  }

  /** Counts the failure towards an equal one, and says whether there is one. `seconds` is how long a run may take. */
  async joinKnown(failing: FailingTrial, { source, oracle }: Turn, seconds = oracle.timeout): Promise<boolean> {
    const bug = this.bugs.size > 0 ? this.find(source.file, await withGuiltyPass(failing, oracle, seconds)) : undefined;
    // A hang of an earlier run may be mended by now, and this run only slow.
    const isInDoubt = bug?.isSeen === false && failing.failure.kind === "hang" && seconds < oracle.timeout;
    if (!isInDoubt || (await oracle.run(failing.text)).passedLimit !== null) this.join(source.file, bug);
    return bug !== undefined;
  }

  /** Records and reduces a failure. Returns false if it does not come back on its reproducer, and so is no finding. */
  async add(failing: FailingTrial, turn: Turn, seconds?: number): Promise<boolean> {
    const { oracle, source, llvm, status, isOutOfTime } = turn;
    const [{ file }, { text, failure, trial }, { given }] = [source, failing, this];
    const sign = await withGuiltyPass(failing, oracle, seconds);
    if (this.join(file, this.find(file, sign)) !== undefined) return true;
    const bug: Bug = { file, given, signs: [sign], alsoIn: new Set(), isSeen: true };
    this.bugs.add(bug);
    this.version ??= versionOf(oracle);
    const [version, variation] = [await this.version, nameOf(trial)];
    const origin = `input: ${file}, ${variation}${version === null ? "" : `; ${version}`}`;
    const first = new FailureGoal(oracle, failure, "", (shown) => [
      `${shown.kind}: ${shown.detail}`,
      ...stackNoteOn(shown),
      origin,
    ]);
    const reproducer = await this.writeNew(`${stemOf(file)}.${failure.kind}.${variation}`, first.header + text);
    const edits = trial.map(({ description }) => description);
    const record = ({ lastSeen, oracle: { command } }: FailureGoal, pass = sign.pass ?? null): void => {
      const { kind, frames: backtrace = [] } = lastSeen;
      // A difference is told by the names of the input, which reduction may have changed.
      const { detail } = showsInOneRun(failure) ? lastSeen : failure;
      bug.finding = {
        kind,
        variation,
        file,
        reproducer,
        detail,
        pass,
        command,
        version,
        backtrace,
        edits,
        isKnown: false,
        given,
      };
    };
    const drop = (): void => {
      this.bugs.delete(bug);
      rmSync(reproducer, { force: true });
    };
    record(first);
    await this.listener.changed();
    try {
      if (isOutOfTime()) return true;
      const draft = new Draft(text, { llvm, allowsUnknown: true });
      // One more run gives the log that blames a value.
      await first.holds(draft);
      const { goal, pass } = await reduceFailure(draft, first, {
        improved: async (test) => void (await writeFile(reproducer, test)),
        status: (activity) => status(`reducing (${failure.kind}): ${activity}`),
        isOutOfTime,
      });
      record(goal, pass);
      // Reduction tells the pass and the names of the frames, and with these it may prove to be a bug that is known.
      const reduced = { ...goal.lastSeen, pass: pass ?? sign.pass };
      const twin = this.join(file, this.find(file, reduced, bug));
      (twin ?? bug).signs.push(twin ? sign : reduced);
      for (const other of twin ? bug.alsoIn : []) twin?.alsoIn.add(other);
      if (twin !== undefined) drop();
      return true;
    } catch (error) {
      if (!(error instanceof LostFailure)) throw error;
      drop();
      return false;
    } finally {
      await this.listener.changed();
      if (this.bugs.has(bug)) this.announce(bug);
    }
  }

  private find(file: string, failure: Failure, except?: Bug): Bug | undefined {
    const isSame = (bug: Bug): boolean => bug.signs.some((sign) => isSameBug(sign, failure, bug.file === file));
    // With no pass to go by, two failures are alike only under one command.
    const isAlike = ({ given }: Bug): boolean =>
      this.isOwnProgram(given) &&
      (failure.pass !== undefined || String(given.slice(1)) === String(this.given.slice(1)));
    return [...this.bugs].find((one) => one !== except && !one.isForeign && isSame(one) && isAlike(one));
  }

  private isOwnProgram([program = ""]: Command): boolean {
    return isSameProgram(program, this.given[0]);
  }

  private join(file: string, bug: Bug | undefined): Bug | undefined {
    if (bug === undefined) return undefined;
    if (bug.file !== file) bug.alsoIn.add(file);
    const isFirstMeeting = !bug.isSeen;
    bug.isSeen = true;
    if (isFirstMeeting) this.announce(bug);
    return bug;
  }

  private announce(bug: Bug): void {
    const finding = findingOf(bug);
    if (finding !== undefined) this.listener.met(finding);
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
async function withGuiltyPass({ failure, text }: FailingTrial, oracle: Oracle, seconds?: number): Promise<Failure> {
  const [only, pipeline] = [onlyPassOf(oracle.command), pipelineOf(oracle.command)];
  if (only !== undefined || pipeline === null) return { ...failure, pass: only ?? failure.pass };
  if (!showsInOneRun(failure)) return { ...failure, pass: pipeline };
  const culprit = await findCulprit(failure, oracle, text, seconds);
  return culprit === null ? failure : { ...culprit.failure, pass: culprit.name };
}

function findingOf({ finding, signs, alsoIn, isSeen }: Bug): StressFinding | undefined {
  const shortened = signs.map((sign) => ({ ...sign, frames: sign.frames?.slice(0, KEPT_FRAMES) }));
  return finding && { ...finding, alsoIn: [...alsoIn], isSeen, signs: shortened };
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
