import { FunctionFacts } from "../analysis/function-facts";
import { outerUses } from "../ir/edit/dangling";
import type { IrFunction } from "../ir/global";
import type { Value } from "../ir/value";
import type { Complaint } from "../logs/complaints";
import { PROBES } from "../probes";
import { Probing } from "../probes/probing";
import { RULES } from "../rules";
import { runSimulation } from "../simulation/run";
import { runSteps, scriptOf } from "../simulation/script/run";
import { InputError } from "../source/errors";
import { type Fault, failsVerifier, isError } from "../source/fault";
import type { Bodies } from "../text/bodies";
import { type FailureSite, GUESSES } from "./guesses";

/** Each try may check a whole function. */
const MAX_TRIES = 20;

export type Proof = Pick<Fault, "probe" | "witness" | "remedy" | "caveat" | "step" | "help">;

/** What irlint itself can show about the values that a log points to. Every script it gives has been run. */
export class Evidence {
  /** What checking finds in the module as written. */
  readonly findings: readonly Fault[];
  private readonly probed = new Map<IrFunction, readonly Fault[]>();
  private readonly proofs = new Map<Fault, readonly Fault[]>();
  /** Probes and scripts run only on valid IR. */
  private readonly isValid: boolean;

  constructor(
    private readonly bodies: Bodies,
    findings: readonly Fault[],
    isSound: (fault: Fault) => boolean,
  ) {
    this.findings = findings.filter(isSound);
    this.isValid = !findings.some(isError);
  }

  /** A fault of this rule about the value, or in its text, that the module has before any pass runs. */
  faultAt(value: Value, rules: readonly string[]): Fault | undefined {
    const { start, end } = value.span;
    const isWithin = ({ span }: Fault): boolean => span.start >= start && span.start < end;
    return this.findings.find(
      (fault) =>
        rules.includes(fault.rule) && failsVerifier(fault) && (fault.value === String(value) || isWithin(fault)),
    );
  }

  /** What checking and probing find in one function. Probes that are off by default are too noisy to be leads. */
  findingsIn(fn: IrFunction): Fault[] {
    const isWithin = ({ span }: Fault): boolean => span.start >= fn.start && span.start < fn.end;
    const isLikely = ({ probe }: Fault): boolean => PROBES.find(({ name }) => name === probe)?.byDefault !== null;
    return [...this.findings, ...this.probesOn(fn).filter(isLikely)].filter(isWithin);
  }

  /** A probe whose witness breaks this rule on this very value. */
  probeOn(value: Value, rule: string): Proof | undefined {
    const users = value.function === null ? outerUses(value).map(({ use }) => use.user) : [value];
    const functions = [...new Set(users.flatMap((user) => user.function ?? []))].slice(0, MAX_TRIES);
    for (const warning of functions
      .flatMap((fn) => this.probesOn(fn))
      .filter((one) => one.probe && one.rule === rule)) {
      const { probe, witness = [], remedy, caveat, help } = warning;
      if (!this.proofs.has(warning)) this.proofs.set(warning, this.faultsOf(witness) ?? []);
      const fault = this.proofs.get(warning)?.find((one) => one.rule === rule && one.value === String(value));
      if (fault !== undefined) return { probe, witness, remedy, caveat, help, step: stepOf(fault) };
    }
    return undefined;
  }

  /** The first of a complaint's scripts that does break its rule here. */
  replayAt(site: FailureSite, { cause, rule }: Complaint): Proof | undefined {
    let tries = 0;
    for (const { witness, remedy } of this.isValid && cause !== undefined ? GUESSES[cause](site) : []) {
      const fault = this.faultsOf(witness)?.find((one) => one.rule === rule);
      if (fault !== undefined) {
        const isSafe = remedy !== undefined && this.faultsOf(remedy)?.length === 0;
        return { witness, ...(isSafe && { remedy }), step: stepOf(fault), help: fault.help };
      }
      if (++tries === MAX_TRIES) break;
    }
    return undefined;
  }

  private probesOn(fn: IrFunction): readonly Fault[] {
    const { bodies, probed } = this;
    if (!this.isValid || probed.has(fn)) return probed.get(fn) ?? [];
    bodies.load(fn);
    const facts = new FunctionFacts(fn);
    const warnings = PROBES.flatMap((probe) => {
      const probing = new Probing(probe, true, bodies.module.source.bytes.length);
      probing.survey.visit(facts);
      return probing.warnings(bodies).filter((warning) => warning.probe !== undefined);
    });
    probed.set(fn, warnings);
    return warnings;
  }

  /** Null if a step does not apply to this module. */
  private faultsOf(steps: readonly string[]): readonly Fault[] | null {
    const { module } = this.bodies;
    try {
      const { faults } = runSimulation(module, () => runSteps(module, scriptOf(steps, "<witness>")), { rules: RULES });
      return faults.some(({ rule }) => rule === "invalid-edit") ? null : faults;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }
}

function stepOf({ step }: Fault): Fault["step"] {
  return step && { number: step.number, text: step.text, span: null };
}
