import type { Block } from "../ir/block";
import { describe } from "../ir/describe";
import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { spanOfUse, type Value } from "../ir/value";
import type { Span } from "../source/source";

export interface WalkOptions {
  /** Steps on before each turn, like `make_early_inc_range`: the current element may go, the next may not. */
  readonly safe?: boolean;
}

/** How to walk one kind of list. */
interface Track<Node> {
  readonly owner: Value;
  readonly name: string;
  /** Starts watching a node, and returns a test of whether it is still in its place. */
  watch(node: Node): () => boolean;
  locate(node: Node): { readonly subject: Value; readonly span: Span };
}

/** Walks the live use-list, as a C++ loop does. An edit that derails it raises `stale-iterator` and ends it. */
export function walkUses(value: Value, options: WalkOptions = {}): Iterable<Use> {
  return walk(value.firstUse, options, {
    owner: value,
    name: `the uses of ${describe(value)}`,
    watch(use) {
      const { next } = use;
      // New uses go to the head, so only a move can change what follows a use that is still there.
      return () => use.value === value && (use.next === next || (next !== null && next.value !== value));
    },
    locate: (use) => ({ subject: use.user, span: spanOfUse(use) }),
  });
}

/** Walks the live instructions of a block, with the same checks as `walkUses`. */
export function walkInstructions(block: Block, options: WalkOptions = {}): Iterable<Instruction> {
  return walk(block.first, options, childTrack(block, "instructions"));
}

/** Walks the live blocks of a function, with the same checks as `walkUses`. */
export function walkBlocks(fn: IrFunction, options: WalkOptions = {}): Iterable<Block> {
  return walk(fn.first, options, childTrack(fn, "blocks"));
}

function childTrack<Child extends Instruction | Block>(owner: Value, children: string): Track<Child> {
  const { removedBy } = owner.module.editor;
  return {
    owner,
    name: `the ${children} of ${describe(owner)}`,
    watch(child) {
      const lastRemoval = removedBy.get(child);
      return () => child.state === "attached" && child.parent === owner && removedBy.get(child) === lastRemoval;
    },
    locate: (child) => ({ subject: child, span: child.span }),
  };
}

function* walk<Node extends { readonly next: Node | null }>(
  first: Node | null,
  { safe = false }: WalkOptions,
  track: Track<Node>,
): Iterable<Node> {
  for (let node = first; node !== null; ) {
    const foothold: Node | null = safe ? node.next : node;
    const holds = foothold === null ? null : track.watch(foothold);
    yield node;
    if (foothold !== null && !holds?.()) {
      reportDerailed(track, foothold, safe);
      return;
    }
    node = safe ? foothold : node.next;
  }
}

function reportDerailed<Node>(track: Track<Node>, foothold: Node, safe: boolean): void {
  const { editor } = track.owner.module;
  const { subject, span } = track.locate(foothold);
  const step = editor.removedBy.get(subject) ?? editor.recording?.steps.at(-1);
  editor.violate({
    rule: "stale-iterator",
    message: `a walk over ${track.name} is derailed: an edit took ${describe(subject)} out of its place in the list`,
    span,
    label: safe ? "the walk had already stepped on to this" : "the walk stands on this",
    help: safe
      ? "copy the list before the loop"
      : "use a safe walk, which steps on first, or copy the list before the loop",
    value: String(track.owner),
    ...(step && { step }),
  });
}
