import { Instruction } from "../ir/instruction";
import { NAME_PATTERN } from "../ir/name";
import { Use } from "../ir/use";
import type { Fault } from "../source/fault";
import type { Span } from "../source/source";

const LABEL = new RegExp(String.raw`^\s*(${NAME_PATTERN}):\s*(?:;(.*))?`);
const LOCAL = new RegExp(`%(${NAME_PATTERN})`, "g");
const BLOCK_USE = new RegExp(String.raw`\blabel %(${NAME_PATTERN})|, %(${NAME_PATTERN}) \]`, "g");
const EXITS = "; Exit blocks";

/** Blocks that LLVM printed without their function, made into a function that can be checked. */
export interface WrappedBlocks {
  /** Its first line stands for the line before the blocks. */
  readonly text: string;
  /** LLVM prints every block that a loop or function leads to, so a missing one means that the text stops early. */
  readonly lacksBlocks: boolean;
  /** False for a finding that may be an effect of what is left out. */
  isSound(fault: Fault): boolean;
}

/**
 * Each block that is only mentioned gets a stub, with the edges that the "; preds =" comments give it.
 * No path leads to a stub that the real function lacks, so a dominance fault found here is real.
 * `lines` start at `firstLine` of the dump, and the first is blank.
 */
export function wrapBlocks(given: readonly string[], firstLine: number): WrappedBlocks {
  const lines = withoutRepeatedBlocks(given);
  const labels = lines.map((line) => LABEL.exec(line)).filter((label) => label !== null);
  const printed = new Set(labels.map(([, name]) => name));
  const outside = new Map<string, string[]>();
  const edgesOf = (name: string): string[] => outside.get(name) ?? outside.set(name, []).get(name) ?? [];
  for (const [, name, comment = ""] of labels) {
    for (const [, source] of comment.matchAll(LOCAL)) if (!printed.has(source)) edgesOf(source).push(`label %${name}`);
  }
  const hasEntryLabel = LABEL.test(lines.find((line) => /^\s*[^\s;]/.test(line)) ?? "");
  // The entry block has the lowest number, and no label if it has no name.
  const numbers = [...outside.keys()].filter((name) => /^\d+$/.test(name)).sort((a, b) => Number(a) - Number(b));
  const entry = hasEntryLabel ? null : (numbers[0] ?? "entry.0");
  for (const [, target, incoming] of lines.join("\n").matchAll(BLOCK_USE)) edgesOf(target ?? incoming);
  const knowsEdges = labels.slice(Number(hasEntryLabel)).every(([, , comment = ""]) => /pred/.test(comment));
  const stubs = [...outside]
    .filter(([name]) => knowsEdges && name !== entry && !printed.has(name))
    .map(([name, edges]) => `${name}: indirectbr ptr poison, [${edges.join(", ")}]`);
  const opening = `define void @blocks() {${entry === null ? "" : ` ${entry}:`}`;
  const exits = lines.findIndex((line) => line.startsWith(EXITS));
  const exitsLine = firstLine + (exits < 0 ? lines.length : exits);
  const inside = lines.slice(0, exits < 0 ? lines.length : exits).join("\n");
  const targets = [...inside.matchAll(BLOCK_USE)].flatMap(([, target]) => target ?? []);
  return {
    lacksBlocks: !/^\s*[^\s;]/m.test(inside) || targets.some((target) => !printed.has(target)),
    text: [opening, ...lines.slice(1), ...stubs, "}"].join("\n"),
    isSound({ rule, span, related = [], subject }: Fault): boolean {
      if (lineOf(span) >= firstLine + lines.length) return false;
      // The real path to the loop may pass through an exit block, such as the header of an outer loop.
      if (rule === "dominance") return lineOf(related[0].span) < exitsLine;
      const user = subject instanceof Use ? subject.user : subject;
      if (rule === "type-mismatch") return !(user instanceof Instruction && user.opcode === "ret");
      // The use is one of the first block, which need not be the entry of the real function.
      if (rule === "block-structure") return !(subject instanceof Use);
      return rule !== "undefined-value" && rule !== "redefinition";
    },
  };
}

/** LLVM prints an exit block once for each edge to it, also when it is the preheader. */
function withoutRepeatedBlocks(lines: readonly string[]): string[] {
  const seen = new Set<string>();
  let isRepeat = false;
  return lines.map((line) => {
    const name = LABEL.exec(line)?.[1];
    if (name !== undefined) isRepeat = seen.size === seen.add(name).size;
    return isRepeat ? "" : line;
  });
}

function lineOf({ source, start }: Span): number {
  return source.locate(start).line;
}
