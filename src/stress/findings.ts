import { mkdirSync, rmSync } from "node:fs";
import { basename, join, parse } from "node:path";
import type { Command } from "../compiler/command";
import { type Failure, type FailureKind, isSameFailure, isSamePass } from "../compiler/failure";
import { litHeader } from "../compiler/lit-test";
import { pipelineOf } from "../compiler/pipeline";
import { Draft } from "../reduce/draft";
import { FailureGoal } from "../reduce/goals/failure";
import { findCulprit, onlyPassOf } from "../reduce/guilty-pass";
import { reduceFailure } from "../reduce/reduce-failure";
import { LostFailure } from "../reduce/reducer";
import { writeFile } from "../system/write-file";
import type { CampaignSettings, CampaignTools } from "./campaign";
import type { Trial } from "./trials";

export interface StressFinding {
  kind: FailureKind;
  readonly variation: string;
  readonly file: string;
  /** The path of a test that fails in the same way. */
  readonly reproducer: string;
  detail: string;
  /** The guilty pass, if it is known. */
  pass: string | null;
  /** Under which the reproducer fails. */
  command: Command;
  /** What an LLVM tool says of itself. */
  readonly version: string | null;
  /** The functions on the stack, innermost first. */
  backtrace: readonly string[];
  /** What was changed, after shrinking. */
  readonly edits: readonly string[];
  /** Other inputs that fail for the same cause. */
  readonly alsoIn: string[];
}

/** A text on which the command fails. */
export interface Sighting {
  readonly file: string;
  readonly failure: Failure;
  readonly trial: Trial;
  readonly text: string;
}

interface Known {
  readonly file: string;
  /** With its guilty pass. */
  readonly failure: Failure;
  readonly alsoIn: string[];
}

const MAX_STEM_LENGTH = 100;
const FRAMES_IN_REPRODUCER = 3;
/** Any other program might take `--version` for work to do. */
const LLVM_TOOL = /^(?:opt|llc|lli|clang|clang\+\+|flang|rustc)(?:-[\d.]+)?$/;

/** The distinct failures so far. Each is on disk as soon as it is known, so an interruption loses none. */
export class Findings {
  readonly all: StressFinding[] = [];
  private readonly known: Known[] = [];
  private version: Promise<string | null> | undefined;

  constructor(
    private readonly folder: string,
    private readonly settings: CampaignSettings,
  ) {}

  /** Counts the failure towards an equal one, and says whether there is one. */
  async joinKnown(sighting: Sighting, tools: CampaignTools): Promise<boolean> {
    return this.known.length > 0 && this.join(sighting.file, await this.withGuiltyPass(sighting, tools));
  }

  /** Returns false if the failure does not come back on its reproducer, which is then no finding. */
  async add(sighting: Sighting, tools: CampaignTools): Promise<boolean> {
    const { file, trial, text, failure } = sighting;
    const blamed = await this.withGuiltyPass(sighting, tools);
    if (this.join(file, blamed)) return true;
    const alsoIn: string[] = [];
    const known = { file, failure: blamed, alsoIn };
    this.known.push(known);
    this.version ??= versionOf(tools, this.settings.timeout);
    const version = await this.version;
    const { command, runner } = tools;
    const { kind, detail, frames = [] } = failure;
    const variation = trial.variation.name;
    const edits = trial.edits.map(({ description }) => description);
    const notes = (shown: Failure): string[] => [
      `${shown.kind}: ${shown.detail}`,
      ...(shown.frames?.[1] ? [`stack: ${shown.frames.slice(0, FRAMES_IN_REPRODUCER).join(" < ")}`] : []),
      `input: ${file}, ${variation}${version === null ? "" : `; ${version}`}`,
    ];
    const stem = parse(file)
      .name.replace(/[^\w.-]+|^[.-]/g, "_")
      .slice(0, MAX_STEM_LENGTH);
    const reproducer = await this.writeNew(
      `${stem}.${kind}.${variation}`,
      litHeader(command, kind, notes(failure)) + text,
    );
    const pass = blamed.pass ?? null;
    const finding = {
      kind,
      variation,
      file,
      reproducer,
      detail,
      pass,
      command,
      version,
      backtrace: frames,
      edits,
      alsoIn,
    };
    this.all.push(finding);
    if (tools.isOutOfTime()) return true;
    const goal = new FailureGoal({ runner, timeout: this.settings.timeout, notes }, command, failure, "");
    const draft = new Draft(text, { llvm: this.settings.llvm, allowsUnknown: true });
    // One more run gives the log that blames a value.
    await goal.holds(draft);
    const reduced = await reduceFailure(draft, goal, {
      improved: async (test) => void (await writeFile(reproducer, test)),
      status: (activity) => tools.status(`reducing (${kind}): ${activity}`),
      isOutOfTime: tools.isOutOfTime,
    }).catch((error) => {
      if (error instanceof LostFailure) return null;
      throw error;
    });
    if (reduced === null) {
      this.all.splice(this.all.indexOf(finding), 1);
      this.known.splice(this.known.indexOf(known), 1);
      rmSync(reproducer, { force: true });
      return false;
    }
    const backtrace = reduced.failure.frames ?? [];
    Object.assign(finding, {
      pass: reduced.pass ?? pass,
      command: reduced.goal.command,
      detail: reduced.failure.detail,
      kind: reduced.failure.kind,
      backtrace,
    });
    return true;
  }

  private join(file: string, failure: Failure): boolean {
    const known = this.known.find((one) => isOneFinding(one, file, failure));
    if (known !== undefined && known.file !== file && !known.alsoIn.includes(file)) known.alsoIn.push(file);
    return known !== undefined;
  }

  /** A crash names the pass that met the damage, which may not be the one that did it. */
  private async withGuiltyPass({ failure, text }: Sighting, { runner, command }: CampaignTools): Promise<Failure> {
    const only = onlyPassOf(command);
    const canAsk =
      only === undefined &&
      pipelineOf(command) !== null &&
      (failure.message !== null || failure.kind === "crash" || failure.kind === "hang");
    const culprit = canAsk ? await findCulprit(runner, command, text, this.settings.timeout) : null;
    const pipeline =
      failure.kind === "order-dependent" || failure.kind === "nondeterministic" ? pipelineOf(command) : null;
    return { ...(culprit?.failure ?? failure), pass: only ?? culprit?.name ?? failure.pass ?? pipeline ?? undefined };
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

function isOneFinding({ file, failure }: Known, otherFile: string, other: Failure): boolean {
  if (!isSamePass(failure.pass ?? "", other.pass ?? "")) return false;
  // Within one pass, broken IR shows as any of the verifier's messages, or as a crash of the verifier itself.
  const isDamage = ({ kind, isUseAfterFree }: Failure): boolean => kind === "broken-output" || isUseAfterFree === true;
  if (failure.pass !== undefined) return (isDamage(failure) && isDamage(other)) || isSameFailure(failure, other);
  const showsCause = failure.message !== null || (failure.frames?.length ?? 0) > 0;
  return (showsCause || file === otherFile) && isSameFailure(failure, other);
}

async function versionOf({ runner, command: [program] }: CampaignTools, seconds: number): Promise<string | null> {
  if (!LLVM_TOOL.test(basename(program))) return null;
  const { output } = await runner.run([program, "--version"], "", seconds);
  return /.*\d+\.\d+.*/.exec(output.toString())?.[0].trim() ?? null;
}
