import type { ValueHandle } from "../../ir/handles";
import type { Use } from "../../ir/use";
import { spanOfUse, type Value } from "../../ir/value";
import type { Fault } from "../../source/fault";
import type { Span } from "../../source/source";

/** Says which parts of the graph a list of faults is about. */
export class Breakage {
  private readonly subjects: Set<object | undefined>;
  private readonly places: Set<string>;
  private readonly rulesByValue: Set<string>;
  private readonly names: Set<string | undefined>;

  constructor(readonly faults: readonly Fault[]) {
    this.subjects = new Set(faults.map(({ subject }) => subject));
    this.names = new Set(faults.map(({ value }) => value));
    this.rulesByValue = new Set(faults.map(({ rule, value }) => `${rule} ${value}`));
    // A dangling use shows in the graph itself, and a later step may have mended it.
    const placed = faults.filter(({ rule }) => rule !== "dangling-use");
    this.places = new Set(placed.flatMap((fault) => [fault, ...(fault.related ?? [])].map(({ span }) => keyOf(span))));
  }

  hasValue(value: Value): boolean {
    return value.name !== null ? this.names.has(String(value)) : this.subjects.has(value);
  }

  hasUse(use: Use): boolean {
    if (isRemoved(use.value) && !isRemoved(use.user)) return true;
    return this.subjects.has(use) || (use.start < use.end && this.places.has(keyOf(spanOfUse(use))));
  }

  hasHandle({ kind, loss }: ValueHandle): boolean {
    if (loss === null) return false;
    return (kind === "asserting" && loss.how === "erased") || this.rulesByValue.has(`stale-handle ${loss.value}`);
  }

  /** The faults that name one of the values, or are placed at one of their operands. */
  about(values: readonly Value[], uses: readonly Use[]): Fault[] {
    const names = new Set<string | undefined>(values.filter(({ name }) => name !== null).map(String));
    const places = new Set(uses.map((use) => keyOf(spanOfUse(use))));
    return this.faults.filter(({ step, value, span }) => step || names.has(value) || places.has(keyOf(span)));
  }
}

export function isRemoved(value: Value | null): boolean {
  return value?.state === "erased" || value?.state === "detached";
}

function keyOf({ source, start, end }: Span): string {
  return `${start} ${end} ${source.file}`;
}
