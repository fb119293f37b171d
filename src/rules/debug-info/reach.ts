import { Kind } from "../../ir/node-kinds";
import { FIRST_NODE, type NodeOutlines, type Outline } from "../../ir/node-outlines";

/** How LLVM's verifier comes to a node. Each includes those before it. */
export enum Mark {
  Unseen,
  /** It judges the node, and not those that it names. */
  Glanced,
  Reached,
  /** Something leads to it that is no debug information, so it is still there when LLVM has dropped all of that. */
  Kept,
}

/** Which nodes LLVM's verifier judges. */
export class NodeReach {
  /** Of what code, a global or named metadata names, and after a spread also of all that those lead to. */
  private marks = new Uint8Array(0);
  private isSpread = false;

  constructor(private readonly outlines: NodeOutlines) {}

  markRoot(node: Outline, mark = Mark.Reached): void {
    if (node >= this.marks.length) this.growMarks();
    if (this.marks[node] < mark) this.marks[node] = mark;
  }

  /** Marks all that a node leads to, and shows `see` each that was not kept before. Few nodes are kept. */
  keep(root: Outline, see?: (node: Outline) => void): void {
    if (this.marks.length < this.outlines.end) this.growMarks();
    if (this.marks[root] === Mark.Kept || root < FIRST_NODE) return;
    this.marks[root] = Mark.Kept;
    this.spread([root], Mark.Kept, see);
  }

  isKept(node: Outline): boolean {
    return this.marks[node] === Mark.Kept;
  }

  /** Finding these is slow, so ask only about a node that has a fault, and only once every root is marked. */
  isJudged(node: Outline): boolean {
    if (!this.isSpread) {
      this.isSpread = true;
      this.growMarks();
      const roots: Outline[] = [];
      for (let root = FIRST_NODE; root < this.outlines.end; root = this.outlines.after(root))
        if (this.marks[root] === Mark.Reached) roots.push(root);
      this.spread(roots, Mark.Reached);
    }
    return this.marks[node] !== Mark.Unseen;
  }

  private growMarks(): void {
    const larger = new Uint8Array(this.outlines.cells.length);
    larger.set(this.marks);
    this.marks = larger;
  }

  private spread(pending: Outline[], mark: Mark, see?: (node: Outline) => void): void {
    const { outlines, marks } = this;
    const visit = (node: Outline): void => {
      if (marks[node] >= mark || node < FIRST_NODE) return;
      marks[node] = mark;
      pending.push(node);
    };
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      see?.(node);
      const kind = outlines.kind(node);
      const items = kind === Kind.tuple || kind === Kind.record ? outlines.count(node) : 0;
      for (let index = 0; index < items; index++) visit(outlines.child(node, index));
      for (const field of kind.fields) if (field.holdsNode) visit(outlines.child(node, field.slot));
    }
  }
}
