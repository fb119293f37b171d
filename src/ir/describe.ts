import { clip, MAX_LISTED } from "../source/wording";
import { Instruction } from "./instruction";
import type { Value } from "./value";

/** A value as a message names it, where the function is plain from the place: `%x`, "the store". */
export function describe(value: Value): string {
  if (value.name === null) return value instanceof Instruction ? `the ${value.opcode}` : clip(String(value));
  return clip(`${value.function === null ? "@" : "%"}${value.name.text}`);
}

/** "%a → %b → %c"; a long chain loses its middle. */
export function chainOf(values: readonly Value[]): string {
  if (values.length <= MAX_LISTED + 1) return values.map(describe).join(" → ");
  const half = MAX_LISTED / 2;
  return `${chainOf(values.slice(0, half))} → (${values.length - MAX_LISTED} more) → ${chainOf(values.slice(-half))}`;
}
