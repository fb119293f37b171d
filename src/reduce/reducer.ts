import { createHash } from "node:crypto";
import { isError } from "../source/fault";
import { Draft } from "./draft";
import { removeInHalves } from "./halving";
import type { Blame, Candidate, Step } from "./step";
import { DETAILS, FUNCTIONS, OPENING, STRUCTURE } from "./steps";

/** What a reduction must keep. */
export interface Goal extends Blame {
  /** The comments that make a draft a test. */
  readonly header: string;
  holds(draft: Draft): Promise<boolean>;
}

export interface Listener {
  /** Told each draft that keeps the goal, as the text of a test. */
  improved(test: Buffer): Promise<void>;
  status(activity: string): void;
  /** When it says so, the reduction ends with what it has. */
  isOutOfTime?(): boolean;
}

/** Makes a draft smaller for as long as its goal holds. */
export class Reducer {
  /** The drafts that were taken, the last one last. Only a few are kept, since the early ones are large. */
  readonly recent: Draft[] = [];
  private readonly rejected = new Set<string>();

  constructor(
    public draft: Draft,
    public goal: Goal,
    private readonly listener: Listener,
  ) {}

  get test(): Buffer {
    return this.draft.asTest(this.goal.header);
  }

  /** Takes a draft that is known to keep the goal. */
  async take(draft: Draft, goal = this.goal): Promise<void> {
    if (goal !== this.goal) {
      this.rejected.clear();
      this.recent.length = 0;
    }
    [this.draft, this.goal] = [draft, goal];
    if (this.recent.push(draft) > MAX_RECENT_DRAFTS) this.recent.splice(1, 1);
    await this.listener.improved(this.test);
  }

  /** Removes whole functions, which is quick on a module of any size. */
  async dropFunctions(): Promise<void> {
    await this.apply(FUNCTIONS);
  }

  async shrink(): Promise<void> {
    for (const step of OPENING) await this.apply(step);
    await this.applyUntilStuck(STRUCTURE);
    await this.applyUntilStuck(DETAILS);
  }

  private async applyUntilStuck(steps: readonly Step[]): Promise<void> {
    for (let [at, stuck] = [0, 0]; stuck < steps.length; at++)
      stuck = (await this.apply(steps[at % steps.length])) ? 1 : stuck + 1;
  }

  private async apply(step: Step): Promise<boolean> {
    const { draft, listener } = this;
    if (listener.isOutOfTime?.()) return false;
    const attempt = (candidate: Candidate): Promise<boolean> => {
      listener.status(`${this.draft.bytes.length.toLocaleString("en")} bytes; removing ${step.name}`);
      return this.attempt(candidate);
    };
    for (const guess of step.guesses?.(draft, this.goal) ?? []) if (await attempt(guess)) return true;
    const removals = step.removals?.(draft);
    if (removals !== undefined)
      await removeInHalves(
        removals.items,
        async (items) => !listener.isOutOfTime?.() && attempt(removals.without(items)),
      );
    return this.draft !== draft;
  }

  private async attempt(candidate: Candidate): Promise<boolean> {
    if (candidate === null) return false;
    const draft = new Draft(candidate, this.draft.settings);
    const digest = createHash("sha256").update(draft.bytes).digest("base64");
    if (this.rejected.has(digest) || draft.bytes.equals(this.draft.bytes)) return false;
    // A draft that was taken and left is not taken again either, so no two steps can undo each other for ever.
    this.rejected.add(digest);
    if (!isNoWorse(draft, this.draft) || !(await this.goal.holds(draft))) return false;
    await this.take(draft);
    return true;
  }
}

const MAX_RECENT_DRAFTS = 8;

/** Valid IR stays valid, and broken IR gains no fault. */
function isNoWorse(draft: Draft, before: Draft): boolean {
  if (draft.faults.length === 0) return true;
  const errors = ({ faults }: Draft): number => faults.filter(isError).length;
  const isKnown = ({ rule }: { rule: string }): boolean => before.faults.some((fault) => fault.rule === rule);
  return draft.faults.length <= before.faults.length && errors(draft) <= errors(before) && draft.faults.every(isKnown);
}
