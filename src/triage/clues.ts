import type { Printed } from "../logs/failure-reader";
import type { LoggedFailure } from "../logs/failures";
import { globalNamed, spellBareName } from "../logs/spelling";
import { isTelling, type Shape, shapeOf } from "./shape";

/** What a log shows of one value. */
export interface Clue {
  /** With its sigil. It is "%" alone if the log gives none. */
  readonly name: string;
  readonly isBlock: boolean;
  /** Null for a value that is printed only as an operand. */
  readonly shape: Shape | null;
  /** Null for a value that is being deleted. */
  readonly printed: Printed | null;
}

/** All that a log shows of where a failure is. */
export class Clues {
  /** The value at fault. Null if the log shows none. */
  readonly subject: Clue | null;
  readonly others: readonly Clue[];
  /** The telling names among them and their operands. */
  readonly names: readonly string[];
  /** As `@f`. */
  readonly functionName: string | null;

  constructor(readonly failure: LoggedFailure) {
    const { deleted, printed, complaint, activity } = failure;
    const shown = printed.map(clueOf).filter(({ name, shape }) => name !== "%" || shape !== null);
    // Most of the verifier's messages are about an instruction, whatever else they print first.
    const first = (complaint.shows || complaint.cause ? undefined : shown.find(isInstruction)) ?? shown[0] ?? null;
    const name = `%${deleted?.name ? spellBareName(deleted.name) : ""}`;
    this.subject = deleted === null ? first : { name, isBlock: deleted.type === "label", shape: null, printed: null };
    this.others = shown.filter((clue) => clue !== this.subject);
    const all = [...(this.subject === null ? [] : [this.subject]), ...this.others];
    this.names = [...new Set(all.flatMap((clue) => [clue.name, ...(clue.shape?.operands ?? [])]))].filter(isTelling);
    this.functionName = activity.functionName === null ? null : globalNamed(activity.functionName);
  }
}

function isInstruction({ printed }: Clue): boolean {
  return printed?.kind === "instruction";
}

function clueOf(printed: Printed): Clue {
  const shape = { ...shapeOf(printed.text), isCut: printed.isCut };
  const isBlock = printed.text.startsWith("label ");
  if (printed.kind === "operand") return { name: shape.operands.at(-1) ?? "%", isBlock, shape: null, printed };
  const isValue = printed.kind === "instruction" || shape.operands.length > 0 || shape.result !== null;
  return { name: shape.result ?? "%", isBlock, shape: isValue ? shape : null, printed };
}

/** The value of a log as a message names it. */
export function describeClue(clue: Clue | null): string {
  if (clue === null) return "a value";
  if (/^[%@]./.test(clue.name)) return clue.name;
  return clue.printed?.kind === "instruction" ? `the ${clue.shape?.words[0]}` : "an unnamed value";
}
