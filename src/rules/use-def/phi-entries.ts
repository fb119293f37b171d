import { type ControlFlow, filled } from "../../analysis/control-flow";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import { endOfName } from "../../ir/name";
import type { Use } from "../../ir/use";
import { spanOfUse, type Value } from "../../ir/value";
import { joining, MERGED } from "../../source/examples";
import type { CheckId, Fault, Note } from "../../source/fault";
import { groupBy } from "../../source/group-by";
import type { Span } from "../../source/source";
import { listOf, MAX_LISTED, plural } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { strayAdvice } from "../stray-code";

/** What is wrong with one PHI. `complaint` completes a sentence that starts with the PHI's name. */
interface EntryFault extends Pick<Fault, "span" | "label" | "related" | "help"> {
  readonly check: CheckId;
  readonly phi: Instruction;
  readonly complaint: string;
}

export const phiEntries: Rule = {
  name: "phi-entries",
  summary: "A PHI does not have exactly one entry for each incoming edge, or repeated edges disagree.",
  why: "A PHI picks its value by the edge that was taken, so LLVM's verifier rejects any other list.",
  broken: { ir: joining("%result = phi i32 [ %sum, %then ]\n  ret i32 %result") },
  mended: { ir: MERGED },
  on: { body },
};

function body({ fn, flow, phiBlocks }: FunctionFacts, context: Context): void {
  if (fn.flowKnowledge === "unknown" || phiBlocks.length === 0) return;
  const matcher = new EdgeMatcher(flow);
  for (const block of phiBlocks) {
    if (matcher.fitsAllPhis(block)) continue;
    const edges = new Map(groupBy(incomingEdges(flow, block), sourceOf).map((uses) => [sourceOf(uses[0]), uses]));
    const complaints = block.phis().flatMap((phi) => complaintsOf(phi, edges));
    // One wrong edge troubles every PHI of the block in the same way.
    for (const [{ check, phi, complaint, related = [], ...rest }, ...others] of groupBy(
      complaints,
      (one) => one.complaint,
    )) {
      const repeats = others.slice(0, MAX_LISTED).map(({ phi, span }) => ({ span, label: `so does ${describe(phi)}` }));
      context.report(check, phi, `${describe(phi)} ${complaint}`, { ...rest, related: [...related, ...repeats] });
    }
  }
}

/** Decides the usual case, that all is well, without allocating. */
class EdgeMatcher {
  // Both by `Block.index` of the edge's source.
  private readonly unmatched: number[];
  private readonly firstEntry: number[];

  constructor(private readonly flow: ControlFlow) {
    this.unmatched = filled(flow.blockCount, 0);
    this.firstEntry = filled(flow.blockCount, 0);
  }

  fitsAllPhis(block: Block): boolean {
    let phi = block.first;
    while (phi?.isPhi && this.fits(phi)) phi = phi.next;
    return phi === null || !phi.isPhi;
  }

  private fits(phi: Instruction): boolean {
    const { flow, unmatched, firstEntry } = this;
    const { operands, incomingBlocks } = phi;
    let edgeCount = 0;
    for (let use = phi.parent.firstUse; use !== null; use = use.next) {
      const source = flow.sourceOf(use);
      if (source === null) continue;
      unmatched[source.index]++;
      firstEntry[source.index] = -1;
      edgeCount++;
    }
    let fits = edgeCount === operands.length;
    for (let entry = 0; fits && entry < edgeCount; entry++) {
      const source = incomingBlocks[entry];
      fits = flow.contains(source) && unmatched[source.index] > 0;
      if (!fits) break;
      unmatched[source.index]--;
      if (firstEntry[source.index] < 0) firstEntry[source.index] = entry;
      else fits = operands[firstEntry[source.index]].value === operands[entry].value;
    }
    if (!fits) for (const edge of incomingEdges(flow, phi.parent)) unmatched[sourceOf(edge).index] = 0;
    return fits;
  }
}

function incomingEdges(flow: ControlFlow, block: Block): Use[] {
  const edges = block.uses().filter((use) => flow.sourceOf(use) !== null);
  return edges.sort((first, second) => sourceOf(first).index - sourceOf(second).index);
}

function sourceOf(edge: Use): Block {
  return edge.instruction.parent;
}

function complaintsOf(phi: Instruction, edges: ReadonlyMap<Block, readonly Use[]>): EntryFault[] {
  const { incomingBlocks } = phi;
  // An undefined block is reported as that, and was probably meant for the edge that has no entry.
  if (incomingBlocks.some((block) => block.state === "pending")) return [];
  const groups = groupBy(phi.operands, (use) => incomingBlocks[use.index]);
  const entries = new Map(groups.map((uses) => [incomingBlocks[uses[0].index], uses]));
  const knowsAllEdges = phi.function.flowKnowledge === "complete";
  const strangers = knowsAllEdges ? [...entries].filter(([block]) => !edges.has(block)) : [];
  const complaints = [wrongBlocks(phi, strangers, missingEdges(edges, entries))];
  for (const [block, uses] of entries) {
    const from = edges.get(block) ?? [];
    const isCountWrong = from.length > 0 && (uses.length < from.length || (knowsAllEdges && uses.length > from.length));
    complaints.push(isCountWrong ? wrongCount(phi, block, uses, from) : disagreement(phi, block, uses));
  }
  return complaints.filter((one) => one !== null);
}

interface MissingEdges {
  readonly count: number;
  /** An edge from each of the first few blocks. */
  readonly listed: readonly Use[];
}

function missingEdges(edges: ReadonlyMap<Block, readonly Use[]>, entries: ReadonlyMap<Block, unknown>): MissingEdges {
  const listed: Use[] = [];
  for (const [block, [edge]] of edges) {
    if (listed.length === MAX_LISTED - 1) break;
    if (!entries.has(block)) listed.push(edge);
  }
  return { count: edges.size - [...entries.keys()].filter((block) => edges.has(block)).length, listed };
}

function wrongBlocks(phi: Instruction, strangers: readonly [Block, Use[]][], missing: MissingEdges): EntryFault | null {
  const names = missing.listed.map((edge) => describe(sourceOf(edge)));
  if (missing.count > names.length) names.push(`${missing.count - names.length} more`);
  const lacks = `no entry for the ${missing.count === 1 ? "edge" : "edges"} from ${listOf(names)}`;
  const related = missing.listed.map((edge) => edgeNote(edge));
  const stray = missing.listed.map((edge) => strayAdvice(sourceOf(edge))).find(Boolean);
  if (strangers.length === 0) {
    const help = stray ?? `add an entry such as [ poison, ${names[0]} ]`;
    return missing.count === 0
      ? null
      : { check: "missing-entry", phi, complaint: `has ${lacks}`, span: phi.span, related, help };
  }
  const [[block, [entry]]] = strangers;
  const isOne = strangers.length === 1;
  const why =
    block.state === "attached"
      ? `${isOne ? "does" : "do"} not branch to ${describe(phi.parent)}`
      : `${isOne ? "is" : "are"} gone`;
  const extra = `has ${isOne ? "an entry" : "entries"} for ${listOf(strangers.map(([one]) => describe(one)))}, which ${why}`;
  return {
    check: "entry-without-edge",
    phi,
    complaint: missing.count === 0 ? extra : `${extra}, and ${lacks}`,
    span: entrySpan(entry),
    label: `no edge comes from ${describe(block)}`,
    related,
    help:
      missing.count === 0
        ? "remove the entry when the edge goes"
        : (stray ?? `if the edge moved, make the entry name ${names[0]}`),
  };
}

function wrongCount(phi: Instruction, block: Block, entries: readonly Use[], edges: readonly Use[]): EntryFault {
  const has = plural(entries.length, "entry", "entries");
  return {
    check: "entry-count",
    phi,
    complaint: `has ${has} for ${describe(block)}, which has ${plural(edges.length, "edge")} to ${describe(phi.parent)}`,
    span: entrySpan(entries[entries.length - 1]),
    related: edges.slice(0, MAX_LISTED).map(edgeNote),
    help: "a PHI lists a block once for each of its edges, with the same value each time",
  };
}

function disagreement(phi: Instruction, block: Block, [first, ...others]: readonly Use[]): EntryFault | null {
  const other = others.find(({ value }) => certainlyDiffer(first.value, value));
  if (!first.value || !other?.value) return null;
  return {
    check: "disagreeing-entries",
    phi,
    complaint: `takes both ${describe(first.value)} and ${describe(other.value)} from ${describe(block)}`,
    span: entrySpan(other),
    related: [{ span: entrySpan(first), label: `the first entry for ${describe(block)}` }],
    help: "all the edges from one block must carry the same value",
  };
}

function edgeNote(edge: Use): Note {
  return { span: spanOfUse(edge), label: `the edge from ${describe(sourceOf(edge))}` };
}

/** From the entry's value to the name of its block; the whole PHI if an edit made or moved the entry. */
function entrySpan(entry: Use): Span {
  const { source } = entry.user.span;
  if (entry.start === entry.end || entry.isRewritten) return entry.user.span;
  return source.span(entry.start, endOfName(source.bytes, source.bytes.indexOf(0x25, entry.end)));
}

/** No version of LLVM folds these away when they apply directly to globals, blocks and numbers. */
const STABLE_EXPRESSIONS: readonly string[] = [
  "getelementptr",
  "blockaddress",
  "ptrtoint",
  "inttoptr",
  "addrspacecast",
];

/** Whether every LLVM from 14 to 22 reads two operands as different values. They fold constants differently. */
function certainlyDiffer(first: Value | null, second: Value | null): boolean {
  if (first === second || !isSettled(first) || !isSettled(second)) return false;
  if (!(first instanceof Constant && second instanceof Constant) || first.expression === null) return true;
  // Old versions infer `inbounds`, so flags alone settle nothing.
  return (
    first.expression.opcode !== second.expression?.opcode ||
    first.expression.elementType !== second.expression.elementType ||
    first.operands.length !== second.operands.length ||
    first.operands.some(({ value, index }) => value !== second.operand(index))
  );
}

/** False for a value that may yet equal another: an undefined one, or an expression that an old LLVM may fold. */
function isSettled(value: Value | null): boolean {
  const pending = new Set([value]);
  for (const part of pending) {
    if (part === null || (part.state === "pending" && part.function !== null)) return false;
    if (!(part instanceof Constant)) continue;
    if (part.expression !== null) {
      const isNested = part.operands.some(({ value }) => value instanceof Constant && value.hasUseList);
      if (isNested || !STABLE_EXPRESSIONS.includes(part.expression.opcode)) return false;
    }
    for (const operand of part.operands) pending.add(operand.value);
  }
  return true;
}
