import { createHash } from "node:crypto";
import { InputError } from "../source/errors";
import { isError } from "../source/fault";
import { Draft } from "./draft";
import { removeInHalves } from "./halving";
import { DETAILS, FINISH, OPENING, STRUCTURE } from "./shrinkers";
import { functions } from "./shrinkers/entities";
import type { Proposal, Shrinker, Suspects } from "./shrinkers/shrinker";
import { constants } from "./shrinkers/signatures";

/** What a reduction must keep. */
export interface Goal extends Suspects {
  /** The comments that make a draft a test. */
  readonly header: string;
  /** It may save time by a shortcut, except on the result. */
  holds(draft: Draft, isResult?: boolean): Promise<boolean>;
}

export interface Listener {
  /** Told each draft that keeps the goal, as the text of a test. */
  improved(test: Buffer): Promise<void>;
  status(activity: string): void;
  /** When it says so, the reduction ends with what it has. */
  isOutOfTime?(): boolean;
}

/** The failure to be kept did not come back, so there is no result. */
export class LostFailure extends InputError {
  constructor() {
    super("the failure did not come back when the same input was tried again, so there is no test for it");
  }
}

const MAX_RECENT_DRAFTS = 8;
const MISSES_BEFORE_DOUBT = 8;
const INPUT_TRIES = 4;

/** Makes a draft smaller for as long as its goal holds. */
export class Reducer<Kept extends Goal = Goal> {
  /** The first draft that was taken and the latest few, in order. To keep all would take too much memory. */
  private readonly recent: Draft[] = [];
  private readonly rejected = new Set<string>();
  private readonly input: { readonly draft: Draft; readonly goal: Kept };
  private missCount = 0;
  /** The likely bugs that a draft may have. Null while any will do. */
  private allowedBugs: ReadonlySet<string> | null = null;

  constructor(
    public draft: Draft,
    public goal: Kept,
    private readonly listener: Listener,
  ) {
    this.input = { draft, goal };
  }

  get test(): Buffer {
    return this.draft.asTest(this.goal.header);
  }

  /** Takes a draft that is known to keep the goal. */
  async take(draft: Draft, goal: Kept = this.goal): Promise<void> {
    if (goal !== this.goal) this.forget();
    [this.draft, this.goal] = [draft, goal];
    if (this.recent.push(draft) > MAX_RECENT_DRAFTS) this.recent.splice(1, 1);
    await this.listener.improved(this.test);
  }

  /** Removes whole functions, which is quick on a module of any size. */
  async dropFunctions(): Promise<void> {
    await this.apply(functions);
  }

  async shrink(): Promise<void> {
    const allowed = new Set(this.draft.likelyBugs);
    let lastClean = this.draft;
    const noteClean = (): void => {
      lastClean = this.recent.findLast((draft) => gainsNoBug(draft, allowed)) ?? lastClean;
    };
    // Most large cuts leave a null pointer or an unwritten slot, so it takes far fewer runs to mend those afterwards.
    for (const shrinker of OPENING) await this.apply(shrinker);
    noteClean();
    await this.applyUntilStuck(STRUCTURE);
    await this.apply(constants);
    noteClean();
    this.allowedBugs = allowed;
    if (lastClean !== this.draft) {
      this.forget();
      await this.take(lastClean);
      await this.applyUntilStuck(STRUCTURE);
      await this.apply(constants);
    }
    await this.applyUntilStuck(DETAILS);
    for (const shrinker of FINISH) await this.apply(shrinker);
  }

  /** Ends on the smallest draft that keeps the goal once more. Throws a `LostFailure` if not even the input does. */
  async confirm(): Promise<void> {
    this.listener.status("confirming");
    // A failure that comes and goes may have been lost on the way, and a short wait may have taken slowness for a hang.
    for (const draft of this.recent.toReversed())
      if (gainsNoBug(draft, this.allowedBugs) && (await this.goal.holds(draft, true))) return this.take(draft);
    await this.returnToInput(true);
  }

  private forget(): void {
    this.rejected.clear();
    this.recent.length = 0;
  }

  private async returnToInput(isResult: boolean): Promise<void> {
    const { draft, goal } = this.input;
    for (let tries = 0; tries < INPUT_TRIES; tries++)
      if (await goal.holds(draft, isResult)) return this.take(draft, goal);
    throw new LostFailure();
  }

  private async applyUntilStuck(shrinkers: readonly Shrinker[]): Promise<void> {
    for (let [at, stuck] = [0, 0]; stuck < shrinkers.length; at++) {
      const shrinker = shrinkers[at % shrinkers.length];
      const isNews = (await this.apply(shrinker)) && shrinker.helps !== "none";
      stuck = isNews ? Number(shrinker.helps !== "all") : stuck + 1;
    }
  }

  private async apply(shrinker: Shrinker): Promise<boolean> {
    const { draft, listener } = this;
    if (listener.isOutOfTime?.()) return false;
    const attempt = (proposal: Proposal): Promise<boolean> => {
      listener.status(`${this.draft.bytes.length.toLocaleString("en")} bytes; removing ${shrinker.name}`);
      return this.attempt(proposal);
    };
    const guesses = shrinker.guesses?.(draft, this.goal)[Symbol.iterator]();
    const nextGuess = (): IteratorResult<Proposal> | null => draft.ifSound(() => guesses?.next() ?? null);
    for (let guess = nextGuess(); guess !== null && !guess.done; guess = nextGuess())
      if (await attempt(guess.value)) return true;
    const removals = draft.ifSound(() => shrinker.removals?.(draft, this.goal));
    if (removals)
      await removeInHalves(
        removals.items,
        async (items) => !listener.isOutOfTime?.() && attempt(draft.ifSound(() => removals.without(items))),
      );
    return this.draft !== draft;
  }

  private async attempt(proposal: Proposal): Promise<boolean> {
    if (proposal === null) return false;
    const draft = new Draft(proposal, this.draft.settings);
    const digest = createHash("sha256").update(draft.bytes).digest("base64");
    if (this.rejected.has(digest) || draft.bytes.equals(this.draft.bytes)) return false;
    // A draft that was taken and left is not taken again either, so no two shrinkers can undo each other for ever.
    this.rejected.add(digest);
    if (!isNoWorse(draft, this.draft) || !gainsNoBug(draft, this.allowedBugs)) return false;
    if (await this.goal.holds(draft)) {
      await this.take(draft);
      return true;
    }
    // An accepted proposal shows that the failure repeats, so the whole input is run again only if none is.
    if (this.recent.length === 0 && ++this.missCount === MISSES_BEFORE_DOUBT) await this.returnToInput(false);
    return false;
  }
}

/** Valid IR stays valid, and broken IR gains no fault. */
function isNoWorse(draft: Draft, before: Draft): boolean {
  if (draft.faults.length === 0) return true;
  const errors = ({ faults }: Draft): number => faults.filter(isError).length;
  const isKnown = ({ rule }: { rule: string }): boolean => before.faults.some((fault) => fault.rule === rule);
  return draft.faults.length <= before.faults.length && errors(draft) <= errors(before) && draft.faults.every(isKnown);
}

function gainsNoBug(draft: Draft, allowed: ReadonlySet<string> | null): boolean {
  return allowed === null || draft.likelyBugs.every((bug) => allowed.has(bug));
}
