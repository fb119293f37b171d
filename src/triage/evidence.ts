import type { ParseSettings } from "../ir/dialect";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import { checkSource } from "../lint/check-source";
import type { Complaint } from "../logs/complaints";
import { RULES } from "../rules";
import { runSimulation } from "../simulation/run";
import { runSteps, scriptOf } from "../simulation/script/run";
import { InputError } from "../source/errors";
import { type Fault, isError } from "../source/fault";
import { GUESSES, type Site } from "./guesses";

/** Each try may check a whole function. */
const MAX_TRIES = 20;

export type Proof = Pick<Fault, "probe" | "witness" | "remedy" | "caveat" | "step" | "help">;

/** What irlint itself can show about the values that a log points to. Every script it gives has been run. */
export class Evidence {
  private readonly findings: readonly Fault[];
  /** By rule, then by value. */
  private readonly probed = new Map<string, Map<string | undefined, Proof>>();

  constructor(
    private readonly module: Module,
    settings: ParseSettings,
    /** Scripts run only on text that parses. */
    private readonly canReplay: boolean,
  ) {
    this.findings = checkSource(module.source, { ...settings, probeLevel: () => "full" });
  }

  /** The errors that the module has as written. */
  get errors(): Fault[] {
    return this.findings.filter(isError);
  }

  /** An error of this rule about the value, or in its text, that the module has before any pass runs. */
  errorAt(value: Value, rule: string): Fault | undefined {
    const { start, end } = value.span;
    const isWithin = ({ span }: Fault): boolean => span.start >= start && span.start < end;
    return this.findings.find(
      (fault) => isError(fault) && fault.rule === rule && (fault.value === String(value) || isWithin(fault)),
    );
  }

  /** A probe whose witness breaks this rule on this very value. */
  probeOn(value: Value, rule: string): Proof | undefined {
    const proofs = this.probed.get(rule) ?? this.runProbes(rule);
    this.probed.set(rule, proofs);
    return proofs.get(String(value));
  }

  /** The first of a complaint's scripts that does break its rule here. */
  replayAt(site: Site, { cause, rule }: Complaint): Proof | undefined {
    let tries = 0;
    for (const { witness, remedy } of this.canReplay && cause !== undefined ? GUESSES[cause](site) : []) {
      const fault = this.faultsOf(witness)?.find((one) => one.rule === rule);
      if (fault !== undefined) {
        const isSafe = remedy !== undefined && this.faultsOf(remedy)?.length === 0;
        return { witness, ...(isSafe && { remedy }), step: stepOf(fault), help: fault.help };
      }
      if (++tries === MAX_TRIES) break;
    }
    return undefined;
  }

  private runProbes(rule: string): Map<string | undefined, Proof> {
    const proofs = new Map<string | undefined, Proof>();
    for (const { probe, witness = [], remedy, caveat, help } of this.findings.filter(
      (one) => one.probe && one.rule === rule,
    )) {
      for (const fault of this.faultsOf(witness) ?? []) {
        if (fault.rule !== rule || proofs.has(fault.value)) continue;
        proofs.set(fault.value, { probe, witness, remedy, caveat, help, step: stepOf(fault) });
      }
    }
    return proofs;
  }

  /** Null if a step does not apply to this module. */
  private faultsOf(steps: readonly string[]): readonly Fault[] | null {
    const { module } = this;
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
