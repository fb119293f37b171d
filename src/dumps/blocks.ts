import { Use } from "../ir/use";
import type { Fault } from "../source/fault";
import type { Span } from "../source/source";
import { lexerOf, piecesOf } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";
import { FIRST_BLOCK, needsWholeFunction, wrapperHeader } from "./wrapper";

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
 * `given` starts at `firstLine` of the dump, and its first line is blank.
 */
export function wrapBlocks(given: readonly string[], firstLine: number): WrappedBlocks {
  const exits = given.findIndex((line) => line.startsWith(EXITS));
  const exitsLine = firstLine + (exits < 0 ? given.length : exits);
  const { lines, labels, mentioned, targets, firstCodeLine } = readBlocks(given, exitsLine - firstLine);
  const outside = new Map<string, string[]>();
  const edgesOf = (name: string): string[] => outside.get(name) ?? outside.set(name, []).get(name) ?? [];
  for (const [name, { comment }] of labels) {
    const sources = piecesOf(comment).flatMap(({ token, text }) => (token === Token.Local ? [text.slice(1)] : []));
    for (const source of sources) if (!labels.has(source)) edgesOf(source).push(`label %${name}`);
  }
  const hasEntryLabel = [...labels.values()][0]?.line === firstCodeLine;
  // The entry block has the lowest number, and no label if it has no name.
  const numbers = [...outside.keys()].map(Number).filter(Number.isInteger);
  const entry = hasEntryLabel ? null : String(numbers.sort((first, second) => first - second)[0] ?? FIRST_BLOCK);
  for (const name of mentioned) edgesOf(name);
  const knowsEdges = [...labels.values()].slice(Number(hasEntryLabel)).every(({ comment }) => comment.includes("pred"));
  const stubs = [...outside]
    .filter(([name]) => knowsEdges && name !== entry && !labels.has(name))
    .map(([name, edges]) => `${name}: indirectbr ptr poison, [${edges.join(", ")}]`);
  return {
    lacksBlocks: firstLine + firstCodeLine >= exitsLine || targets.some((target) => !labels.has(target)),
    text: [wrapperHeader(entry), ...lines.slice(1), ...stubs, "}"].join("\n"),
    isSound(fault: Fault): boolean {
      const { rule, span, related = [], subject } = fault;
      if (needsWholeFunction(fault) || lineNumberOf(span) >= firstLine + lines.length) return false;
      // The real path to the loop may pass through an exit block, such as the header of an outer loop.
      if (rule === "dominance") return lineNumberOf(related[0].span) < exitsLine;
      // A branch to the first block is no fault, since that need not be the entry of the real function.
      return !(rule === "block-structure" && subject instanceof Use);
    },
  };
}

interface PrintedBlocks {
  /** With each repeat of a block made blank: LLVM prints an exit block once for each edge to it. */
  readonly lines: string[];
  readonly labels: Map<string, { readonly line: number; readonly comment: string }>;
  /** The blocks that branches and PHIs name. */
  readonly mentioned: string[];
  /** The blocks that branches name before the exit blocks. */
  readonly targets: string[];
  readonly firstCodeLine: number;
}

/** Lines count from 0 here. */
function readBlocks(given: readonly string[], exitsLine: number): PrintedBlocks {
  const lexer = lexerOf(given.join("\n"));
  const { source } = lexer;
  const lineAt = (offset: number): number => source.locate(offset).line - 1;
  const blocks: PrintedBlocks = {
    lines: [...given],
    labels: new Map(),
    mentioned: [],
    targets: [],
    firstCodeLine: lineAt(lexer.start),
  };
  let repeatLine = -1;
  let [previous, followsLabel] = [Token.End, false];
  for (; lexer.token !== Token.End; lexer.next()) {
    const { token, start, end } = lexer;
    if (token === Token.Label && given[lineAt(start)].trimStart().startsWith(source.text(start, end))) {
      const [name, line] = [source.text(start, end - 1), lineAt(start)];
      if (repeatLine >= 0) blocks.lines.fill("", repeatLine, line);
      repeatLine = blocks.labels.has(name) ? line : -1;
      if (repeatLine < 0)
        blocks.labels.set(name, { line, comment: source.text(end, lexer.endOfLine(end)).replace(";", "") });
    } else if (
      token === Token.Local &&
      repeatLine < 0 &&
      (followsLabel || (previous === Token.Comma && source.includes(" ]", end, end + 2)))
    ) {
      const name = source.text(start + 1, end);
      blocks.mentioned.push(name);
      if (followsLabel && lineAt(start) < exitsLine) blocks.targets.push(name);
    }
    previous = token;
    followsLabel = lexer.word.text === "label";
  }
  if (repeatLine >= 0) blocks.lines.fill("", repeatLine);
  return blocks;
}

function lineNumberOf({ source, start }: Span): number {
  return source.locate(start).line;
}
