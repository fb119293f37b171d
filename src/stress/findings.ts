import { mkdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Failure, FailureKind } from "../compiler/failure";
import { writeFile } from "../system/write-file";
import { reproducerText } from "./reproducer";
import type { Trial } from "./trials";

export interface StressFinding {
  readonly kind: FailureKind;
  readonly variation: string;
  readonly file: string;
  /** The path of a test that fails in the same way. */
  readonly reproducer: string;
  readonly detail: string;
  /** What was changed, after shrinking. */
  readonly edits: readonly string[];
  /** Other inputs that fail for the same cause. */
  readonly alsoIn: string[];
}

const MAX_STEM_LENGTH = 100;

/** The distinct failures so far. Each is on disk as soon as it is known, so an interruption loses none. */
export class Findings {
  private readonly byCause = new Map<string, StressFinding>();

  constructor(
    private readonly command: readonly string[],
    private readonly folder: string,
  ) {}

  get all(): StressFinding[] {
    return [...this.byCause.values()];
  }

  /** Counts the failure towards an equal one, and says whether there is one. */
  joinKnown(file: string, failure: Failure): boolean {
    const known = this.byCause.get(keyOf(file, failure));
    if (known !== undefined && known.file !== file && known.alsoIn.at(-1) !== file) known.alsoIn.push(file);
    return known !== undefined;
  }

  /** `ir` is the text of the trial. */
  async add(file: string, failure: Failure, trial: Trial, ir: string): Promise<void> {
    if (this.joinKnown(file, failure)) return;
    const { kind, detail } = failure;
    const variation = trial.variation.name;
    const edits = trial.edits.map(({ description }) => description);
    const notes = [`${kind}: ${detail}`, `input: ${file}`, ...edits.map((edit) => `edit: ${edit}`)];
    const stem = parse(file)
      .name.replace(/[^\w.-]+|^[.-]/g, "_")
      .slice(0, MAX_STEM_LENGTH);
    const reproducer = await this.writeNew(
      `${stem}.${kind}.${variation}`,
      reproducerText(this.command, kind, notes, ir),
    );
    this.byCause.set(keyOf(file, failure), { kind, variation, file, reproducer, detail, edits, alsoIn: [] });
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

/** Failures that show no cause count as equal only within one input. */
function keyOf(file: string, { kind, cause }: Failure): string {
  return JSON.stringify(cause === null ? [kind, null, file] : [kind, cause]);
}
