import { describe } from "../ir/describe";
import { type Module, requireModule } from "../ir/module";
import { spanOfUse, Value } from "../ir/value";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { wrongArgument } from "../source/errors";
import type { Fault } from "../source/fault";
import { listOf } from "../source/wording";
import { print } from "../text/print";
import { reverseUses, shuffleUses } from "../transforms/use-order";
import { runSimulation } from "./run";

export interface UseOrderOptions {
  /** How many other orders to try. The first reverses every list, and the rest are shuffles. */
  readonly orders?: number;
  readonly seed?: number;
}

/** A way to reorder one list, and the script step that does the same. */
interface Reordering {
  apply(value: Value): void;
  step(value: Value): string;
}

/**
 * Runs a transform under several use-list orders, and reports `use-order` if the printed module or the
 * returned value (as JSON) differs. The module is restored after each run.
 */
export function compareUseOrders(
  module: Module,
  transform: () => unknown,
  { orders = 8, seed = 1 }: UseOrderOptions = {},
): { readonly diagnostics: readonly Diagnostic[] } {
  requireModule(module, "compareUseOrders");
  if (typeof transform !== "function") throw wrongArgument("compareUseOrders", "a function", transform);
  const outcome = (values: readonly Value[], reordering: Reordering): string[] => {
    const run = (): string => {
      for (const value of values) reordering.apply(value);
      const result = JSON.stringify(transform(), (_, item) =>
        item instanceof Value || typeof item === "bigint" ? String(item) : item,
      );
      return `${print(module)}returned ${result}`;
    };
    return runSimulation(module, run, { rules: [] }).result.split("\n");
  };
  const values = reorderableValues(module);
  const expected = outcome([], REVERSAL);
  for (let order = 0; order < orders; order++) {
    const reordering = order === 0 ? REVERSAL : shuffling(seed + order - 1);
    const differsAt = (lines: readonly string[]): number => lines.findIndex((line, at) => line !== expected[at]);
    const differs = (some: readonly Value[]): boolean => differsAt(outcome(some, reordering)) >= 0;
    if (!differs(values)) continue;
    const culprits = narrow(values, differs);
    const lines = outcome(culprits, reordering);
    const at = differsAt(lines);
    return { diagnostics: [toDiagnostic(orderFault(culprits, reordering, expected[at] ?? "", lines[at] ?? ""))] };
  }
  return { diagnostics: [] };
}

const REVERSAL: Reordering = { apply: reverseUses, step: (value) => `reverse-uses ${value}` };

function shuffling(seed: number): Reordering {
  return { apply: (value) => shuffleUses(value, seed), step: (value) => `shuffle-uses ${value} ${seed}` };
}

function reorderableValues(module: Module): Value[] {
  const values = new Set(module.values());
  for (const value of values) for (const user of value.users()) if (user.kind === "constant") values.add(user);
  return [...values].filter((value) => value.firstUse?.next);
}

/** A minimal subset that still `differs`. Bisection finds the shortest prefix that differs, whose last value is needed. */
function narrow(values: readonly Value[], differs: (values: readonly Value[]) => boolean): Value[] {
  const needed: Value[] = [];
  for (let rest = values; rest.length > 0 && !differs(needed); ) {
    let enough = rest.length;
    for (let tooFew = 0; enough - tooFew > 1; ) {
      const middle = (tooFew + enough) >> 1;
      if (differs([...needed, ...rest.slice(0, middle)])) enough = middle;
      else tooFew = middle;
    }
    needed.push(rest[enough - 1]);
    rest = rest.slice(0, enough - 1);
  }
  return needed;
}

function orderFault(culprits: readonly Value[], reordering: Reordering, expected: string, actual: string): Fault {
  const [value] = culprits;
  if (value === undefined) throw new TypeError("the transform gives different results for the same order of uses");
  return {
    rule: "use-order",
    message: `the transform's result depends on the order of the uses of ${listOf(culprits.map(describe))}`,
    span: value.span,
    related: value
      .uses()
      .slice(0, 8)
      .map((use, at) => ({ span: spanOfUse(use), label: `use ${at + 1} in the present order` })),
    help: `the present order gives '${expected.trim()}', and another gives '${actual.trim()}'`,
    value: String(value),
    witness: culprits.filter((one) => one.kind !== "constant").map(reordering.step),
  };
}
