import type { FunctionFacts } from "../analysis/function-facts";
import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import type { Documented, Example } from "../source/documentation";
import type { Fault } from "../source/fault";
import { groupBy } from "../source/group-by";
import type { Bodies } from "../text/bodies";
import type { Budget } from "./budget";

/**
 * Two scripts for one job: the witness should break the module, and the remedy should not.
 * The remedy must also keep the program's meaning, unless the warning has a `caveat`.
 */
export interface Plan {
  readonly witness: readonly string[];
  readonly remedy: readonly string[];
}

/** A place that has a hazard's shape. It becomes a warning only if one of its plans works. */
export interface Candidate {
  /** The function that it lies in, if that is known before it is tried. */
  readonly fn?: IrFunction;
  /** Tried in order. */
  readonly plans: Iterable<Plan>;
  /** Words the warning, given the fault that the witness raised. What it leaves out is taken from that fault. */
  explain(fault: Fault): Pick<Fault, "message"> & Partial<Fault>;
}

/** One probe's look at one module. */
export interface Survey {
  /**
   * Sees each valid body just before it is dropped, and notes what is worth loading again.
   * It must be quick, and keep no instruction or block.
   */
  visit(facts: FunctionFacts): void;
  /**
   * Called at the end of a module that has no error. It asks the budget before it makes each candidate.
   * Keep a generator at the top level: one made afresh for each module costs more than checking a small module does.
   */
  candidates(bodies: Bodies): Iterable<Candidate>;
}

export interface Probe extends Documented {
  readonly broken: Example;
  readonly mended: Example;
  /** The rule that the witness breaks. */
  readonly rule: string;
  /** The shape that has broken a real pass, which is all that it looks for unasked. Null if none is known to. */
  readonly byDefault: string | null;
  /** `isFull` asks for every candidate, also those that are off by default. */
  survey(budget: Budget, isFull: boolean): Survey;
}

/** A survey for a shape that lies within one function. `mayFit` may say yes too often, but never too seldom. */
export function functionSurvey(
  mayFit: (facts: FunctionFacts) => boolean,
  candidatesIn: (fn: IrFunction, budget: Budget) => Iterable<Candidate>,
  budget: Budget,
): Survey {
  const suspects: IrFunction[] = [];
  return {
    visit(facts: FunctionFacts): void {
      if (mayFit(facts)) suspects.push(facts.fn);
    },
    candidates: (bodies) => candidatesInBodies(suspects, candidatesIn, budget, bodies),
  };
}

/** Loads each body in turn, and takes its candidates while the budget lasts. */
function* candidatesInBodies(
  functions: Iterable<IrFunction>,
  candidatesIn: (fn: IrFunction, budget: Budget) => Iterable<Candidate>,
  budget: Budget,
  bodies: Bodies,
): Iterable<Candidate> {
  for (const fn of functions) {
    if (!budget.allows(fn)) return;
    yield* bodies.during(fn, (body) => affordable(candidatesIn(body, budget), body, budget));
  }
}

function* affordable(candidates: Iterable<Candidate>, fn: IrFunction, budget: Budget): Iterable<Candidate> {
  for (const candidate of candidates) {
    if (!budget.allows(fn)) return;
    yield { ...candidate, fn };
  }
}

/** The entries of a PHI for each block that it lists more than once. */
export function repeatedEntries(phi: Instruction): Use[][] {
  return groupBy(phi.operands, ({ index }) => phi.incomingBlocks[index]).filter((entries) => entries.length > 1);
}

export function somePhi({ phiBlocks }: FunctionFacts, fits: (phi: Instruction) => boolean): boolean {
  for (const block of phiBlocks) {
    for (let phi = block.first; phi?.isPhi; phi = phi.next) if (fits(phi)) return true;
  }
  return false;
}
