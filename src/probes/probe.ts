import type { FunctionFacts } from "../analysis/function-facts";
import type { Fault } from "../ir/fault";
import type { IrFunction } from "../ir/global";
import type { Documented } from "../rules/rule";
import type { Parsed } from "../text/parse";

/** Two scripts for one job: the witness should break the module, and the remedy should not. */
export interface Plan {
  readonly witness: readonly string[];
  readonly remedy: readonly string[];
}

/** A place that has a hazard's shape. It becomes a warning only if one of its plans works. */
export interface Candidate {
  /** Tried in order. */
  readonly plans: Iterable<Plan>;
  /** Words the warning, given the fault that the witness raised. What it leaves out is taken from that fault. */
  explain(fault: Fault): Pick<Fault, "message"> & Partial<Fault>;
}

/** One probe's look at one module. */
export interface Survey {
  /**
   * Sees each valid body just before it is dropped, and notes what is worth loading again.
   * It must be quick, and keep no instruction or block. Later globals and attribute groups are not defined yet.
   */
  visit(facts: FunctionFacts): void;
  /**
   * Called at the end of a module that has no error.
   * Keep a generator at the top level: one made afresh for each module costs more than checking a small module does.
   */
  candidates(parsed: Parsed): Iterable<Candidate>;
}

export interface Probe extends Documented {
  /** The rule that the witness breaks. */
  readonly rule: string;
  /** When it runs without being asked for, as the manual says it. */
  readonly byDefault: string;
  /** `isFull` asks for every candidate, also those that are off by default. */
  survey(isFull: boolean): Survey;
}

/** Each candidate may cost a check of its whole function, so this keeps the time linear. */
export const MAX_CANDIDATES_PER_FUNCTION = 100;

/** A survey for a shape that lies within one function. `mayFit` may say yes too often, but never too seldom. */
export function functionSurvey(
  mayFit: (facts: FunctionFacts) => boolean,
  candidatesIn: (fn: IrFunction) => Iterable<Candidate>,
): Survey {
  const suspects: IrFunction[] = [];
  return {
    visit(facts: FunctionFacts): void {
      if (mayFit(facts)) suspects.push(facts.fn);
    },
    candidates: (parsed) => candidatesAmong(suspects, candidatesIn, parsed),
  };
}

function* candidatesAmong(
  suspects: readonly IrFunction[],
  candidatesIn: (fn: IrFunction) => Iterable<Candidate>,
  { withBody }: Parsed,
): Iterable<Candidate> {
  for (const fn of suspects) {
    yield* withBody(fn, (body) => limited(candidatesIn(body)));
  }
}

export function* limited(candidates: Iterable<Candidate>): Iterable<Candidate> {
  let count = 0;
  for (const candidate of candidates) {
    yield candidate;
    if (++count === MAX_CANDIDATES_PER_FUNCTION) return;
  }
}
