import type { Step } from "../ir/edit/step";
import type { IrFunction } from "../ir/global";
import type { Module } from "../ir/module";
import type { Check } from "../rules/check";
import type { Rule } from "../rules/rule";
import { Verifier } from "../rules/verifier";
import type { Fault } from "../source/fault";
import { groupBy } from "../source/group-by";
import { Restrictions } from "../source/restrictions";
import { LastChanges } from "./last-change";

/** How many instructions may be checked while stepping back one step at a time. */
const STEPWISE_BUDGET = 300_000;
/** Each step to blame costs a check of its own. Once both of these are spent, the rest are estimated. */
const SEARCH_BUDGET = { halvings: 40, instructions: 600_000 };
/** Wording a fault costs as much as checking this many instructions. */
const FAULT_COST = 8;

/** Checking this many cells of metadata costs as much as checking one instruction. */
const CELLS_PER_INSTRUCTION = 16;

/** What one run of the verifier looks at: a function, the module's globals, or all of the module. */
type CheckedPart = IrFunction | "globals" | "all";

interface Suspect {
  readonly fault: Fault;
  readonly extent: CheckedPart;
}

/** The faults are absent after `clean` steps, and present after `broken` steps. */
interface Bisection {
  readonly suspects: readonly Suspect[];
  readonly clean: number;
  readonly broken: number;
}

/**
 * Judges the structural rules on what the steps touched. Each new fault is blamed on the step
 * after which it first stays, found by winding the journal back and checking again.
 */
export function blameStructuralFaults(module: Module, steps: readonly Step[], rules: readonly Check[]): Fault[] {
  if (rules.length === 0) return [];
  const history = new History(module, steps, rules);
  const suspects = [...history.extentsTouched(0, steps.length)].flatMap((extent) =>
    history.check(extent).map((fault) => ({ fault, extent })),
  );
  if (suspects.length === 0) return [];
  const { journal } = module.editor;
  const end = journal.position;
  try {
    const [, fresh] = history.split(suspects, 0, steps.length);
    return history.blame({ suspects: fresh, clean: 0, broken: steps.length });
  } finally {
    journal.seek(end);
  }
}

class History {
  private instructionsChecked = 0;
  private halvings = 0;
  private readonly spansFunctions: boolean;
  private lastChanges: LastChanges | null = null;

  constructor(
    private readonly module: Module,
    private readonly steps: readonly Step[],
    private readonly rules: readonly Check[],
  ) {
    this.spansFunctions = rules.some((rule) => (rule as Partial<Rule>).spansFunctions?.(module));
  }

  extentsTouched(from: number, to: number): Set<CheckedPart> {
    const extents = new Set<CheckedPart>();
    for (const step of this.steps.slice(from, to)) {
      for (const fn of step.touched) extents.add(fn);
      if (step.touchesGlobals) extents.add("globals");
    }
    return this.spansFunctions && extents.size > 0 ? new Set(["all"]) : extents;
  }

  check(extent: CheckedPart, rules = this.rules): readonly Fault[] {
    const { module } = this;
    const verifier = new Verifier(module, rules, new Restrictions(module.dialect.candidates));
    for (const fn of extent === "all" ? module.definedFunctions() : extent === "globals" ? [] : [extent]) {
      if (fn.state === "attached") verifier.checkFunction(fn);
      this.instructionsChecked += fn.last?.last?.order ?? 0;
    }
    if (typeof extent === "string") {
      verifier.checkModule();
      this.instructionsChecked += module.definitions.length + module.metadata.outlines.end / CELLS_PER_INSTRUCTION;
    }
    this.instructionsChecked += FAULT_COST * verifier.faults.length;
    // The step that erased a value which was in use has reported that itself.
    return verifier.faults.filter(({ check }) => check !== "erased-value");
  }

  /** Splits faults present after `broken` steps into those already there after `count` steps, and the rest. */
  split(suspects: readonly Suspect[], count: number, broken: number): [Suspect[], Suspect[]] {
    const touched = this.extentsTouched(count, broken);
    const broke = new Set<string>(suspects.map(({ fault }) => fault.rule));
    const rules = this.rules.filter(({ name }) => broke.has(name));
    const found = new Map<CheckedPart, Map<unknown, Fault[]>>();
    this.module.editor.journal.seek(this.steps[count].journalStart);
    const halves: [Suspect[], Suspect[]] = [[], []];
    for (const suspect of suspects) {
      const { extent, fault } = suspect;
      if (touched.has(extent) && !found.has(extent)) found.set(extent, bySubject(this.check(extent, rules)));
      const earlier = found.get(extent)?.get(subjectOf(fault)) ?? [];
      const wasThere = !touched.has(extent) || earlier.some((other) => isSameKind(other, fault));
      halves[wasThere ? 0 : 1].push(suspect);
    }
    return halves;
  }

  blame(whole: Bisection): Fault[] {
    const blamed: Fault[] = [];
    const searches = [whole];
    for (let search = searches.pop(); search !== undefined; search = searches.pop()) {
      const { suspects, clean, broken } = search;
      if (suspects.length === 0) continue;
      const isSpent = this.halvings > SEARCH_BUDGET.halvings && this.instructionsChecked > SEARCH_BUDGET.instructions;
      if (broken - clean === 1 || isSpent) {
        // What is only a warning as written is an error when an edit creates it.
        for (const { fault } of suspects) {
          // But LLVM goes on without the debug information, whoever broke it.
          const severity = fault.rule === "debug-info" ? "warning" : "error";
          blamed.push({ ...fault, severity, step: this.likeliest(fault, search) });
        }
        continue;
      }
      // Single steps find the last break of a fault that was mended in between; halving bounds the cost.
      const middle = this.instructionsChecked < STEPWISE_BUDGET ? broken - 1 : (clean + broken) >> 1;
      const [earlier, later] = this.split(suspects, middle, broken);
      this.instructionsChecked += suspects.length;
      if (middle < broken - 1) this.halvings++;
      searches.push({ suspects: earlier, clean, broken: middle }, { suspects: later, clean: middle, broken });
    }
    return blamed;
  }

  private likeliest({ subject }: Fault, { clean, broken }: Bisection): Step {
    if (broken - clean === 1) return this.steps[clean];
    this.lastChanges ??= new LastChanges(this.module.editor.journal, this.steps);
    const index = this.lastChanges.before(broken, subject);
    return this.steps[index < clean ? broken - 1 : index];
  }
}

function subjectOf(fault: Fault): unknown {
  return fault.subject ?? `${fault.span.start} ${fault.check ?? fault.message}`;
}

/** A warning that an edit turns into an error is a new fault. */
function isSameKind(earlier: Fault, later: Fault): boolean {
  return earlier.rule === later.rule && (earlier.severity !== "warning" || later.severity === "warning");
}

function bySubject(faults: readonly Fault[]): Map<unknown, Fault[]> {
  return new Map(groupBy(faults, subjectOf).map((group) => [subjectOf(group[0]), group]));
}
