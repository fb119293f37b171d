import type { ReadOptions } from "../../ir/dialect";
import type { Value } from "../../ir/value";
import { checkSource } from "../../lint/check-source";
import { type Script, scriptOf } from "../../simulation/script/run";
import { InputError } from "../../source/errors";
import { listOf } from "../../source/wording";

/** The witness or remedy of the first probe warning that is about the value, or else has it in a step. */
export function probeScript(value: Value, which: "witness" | "remedy", { incomplete, llvm }: ReadOptions): Script {
  const name = String(value);
  const others = new Set<string>();
  // The warnings that a plain check shows come first.
  for (const level of ["default", "full"] as const) {
    const faults = checkSource(value.module.source, { incomplete, llvm, probeLevel: () => level });
    const warnings = faults.filter(({ probe }) => probe !== undefined);
    const warning =
      warnings.find((fault) => fault.value === name) ??
      warnings.find(({ witness }) => witness?.some((step) => `${step} `.includes(` ${name} `)));
    if (warning?.[which] !== undefined) return scriptOf(warning[which], `<${which}>`);
    for (const other of warnings) if (other.value !== undefined) others.add(other.value);
  }
  const hint = others.size === 0 ? "" : `; there are warnings about ${listOf([...others])}`;
  throw new InputError(`no probe warns about ${name}, so it has no ${which}${hint}`);
}
