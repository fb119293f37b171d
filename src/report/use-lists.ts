import { Constant } from "../ir/constant";
import { outerUses } from "../ir/edit/dangling";
import { countsAsUse, operandNumber } from "../ir/numbering";
import type { Use } from "../ir/use";
import { spanOfUse, type Value } from "../ir/value";
import { inert } from "../source/terminal-text";
import { clip, plural } from "../source/wording";

interface UseRow {
  /** Null for a constant. */
  readonly user: string | null;
  readonly operand: number;
  readonly line: number;
  readonly column: number;
  readonly constant?: string;
  /** The instructions and globals that reach the value through this constant. */
  readonly hiddenUsers?: readonly UseRow[];
}

/** Lists the uses of values. A constant is described once, however many of its operands are the value. */
class UseRows {
  private readonly constants = new Map<Constant, Pick<UseRow, "constant" | "hiddenUsers">>();

  of(value: Value): UseRow[] {
    const described = new Set<Value>();
    return value
      .uses()
      .filter(countsAsUse)
      .map((use) => {
        const isFirst = use.user instanceof Constant && !described.has(use.user) && described.add(use.user);
        return isFirst ? { ...row(use), ...this.describe(use.user as Constant) } : row(use);
      });
  }

  private describe(constant: Constant): Pick<UseRow, "constant" | "hiddenUsers"> {
    const description = this.constants.get(constant) ?? {
      constant: clip(String(constant)),
      hiddenUsers: outerUses(constant).map(({ use }) => row(use)),
    };
    this.constants.set(constant, description);
    return description;
  }
}

function row(use: Use): UseRow {
  const { source, start } = spanOfUse(use);
  return {
    user: use.user instanceof Constant ? null : String(use.user),
    operand: operandNumber(use),
    ...source.locate(start),
  };
}

/** The use-lists as one JSON array, in pieces. */
export function* useListsAsJson(values: readonly Value[]): Iterable<string> {
  const rows = new UseRows();
  yield "[";
  for (const [index, value] of values.entries()) {
    yield `${index === 0 ? "" : ","}\n${JSON.stringify({ value: String(value), uses: rows.of(value) })}`;
  }
  yield "\n]\n";
}

export function* useListsAsText(values: readonly Value[]): Iterable<string> {
  const rows = new UseRows();
  const line = ({ user, constant, operand, line }: UseRow, indent: string): string =>
    `${indent}operand ${operand} of ${inert(user ?? constant ?? "the same constant")}, line ${line}\n`;
  for (const value of values) {
    const uses = rows.of(value);
    const lines = uses.map(
      (use) => line(use, "  ") + (use.hiddenUsers ?? []).map((hidden) => line(hidden, "    ")).join(""),
    );
    yield `${value}: ${uses.length === 0 ? "no uses" : plural(uses.length, "use")}\n${lines.join("")}`;
  }
}
