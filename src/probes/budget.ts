import { Constant } from "../ir/constant";
import type { IrFunction } from "../ir/global";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import type { Check } from "../rules/check";
import { runSimulation, type Simulation } from "../simulation/run";
import type { RuleDoc } from "../source/documentation";

/** Enough for a few hundred trials in functions of a thousand lines, however small the module. */
const BASE_UNITS = 1_000_000;
const UNITS_PER_BYTE = 0.5;
/** Going over this much of a function's text costs about as much as one write. */
const BYTES_PER_UNIT = 32;

/**
 * The work that one probe may do on one module. A trial can cost as much as the module is large, and there can be as
 * many trials, so only a budget keeps the time linear. A unit is about one write to the graph.
 */
export class Budget {
  /** Where the probe first had to leave work undone. */
  stoppedAt: Value | null = null;
  private left: number;

  constructor(moduleBytes: number) {
    this.left = BASE_UNITS + UNITS_PER_BYTE * moduleBytes;
  }

  /** Whether work on `place` may start. */
  allows(place: Value): boolean {
    if (this.left > 0) return true;
    this.stoppedAt ??= place;
    return false;
  }

  spend(units: number): void {
    this.left -= units;
  }

  /** Pays for going over a function once. */
  spendOnBody({ start, end }: IrFunction): void {
    this.spend((end - start) / BYTES_PER_UNIT);
  }

  /** Pays for going over the uses of a value, and over every constant that holds it. */
  spendOnUsers(value: Value): void {
    const holders = new Set([value]);
    for (const holder of holders) {
      const users = holder.users();
      this.spend(users.length + (holder instanceof Constant ? holder.operands.length : 0));
      for (const user of users) if (user instanceof Constant) holders.add(user);
    }
  }

  /** Runs edits and undoes them, and pays for their writes and for the functions that they touch. */
  simulate<Result>(module: Module, edits: () => Result, rules: readonly Check[]): Simulation<Result> {
    const simulation = runSimulation(module, edits, { rules });
    const { steps } = simulation;
    for (const step of steps) this.spend(step.writeCount);
    // Finding the step to blame checks a function again for each step that touched it.
    const touched = steps.flatMap((step) => [...step.touched]);
    for (const fn of rules.length > 0 ? touched : new Set(touched)) this.spendOnBody(fn);
    return simulation;
  }
}

export const probeLimit: RuleDoc = {
  name: "probe-limit",
  summary: "A probe used up the work that it may do on a module of this size, and left some places untried.",
  why: "The rules have checked the whole module, but it may have more hazards of this kind than are shown.",
};
