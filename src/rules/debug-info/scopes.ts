import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";

export const LOCATION_SCOPE = Kind.DILocation.slotOf("scope");
export const INLINED_AT = Kind.DILocation.slotOf("inlinedAt");
/** Where a chain that never ends leads. No subprogram has this outline. */
export const CYCLE = STRING;
export const ENDLESS_SCOPES = "form a cycle, which LLVM follows for ever";
/** Stands for an `inlinedAt:` that LLVM crashes on. */
const HOLLOW = VALUE;
/** Scopes and locations are at least four cells apart. */
const SPACING_BITS = 2;
const BLOCK_SCOPE = Kind.DILexicalBlock.slotOf("scope");

/** Follows chains of scopes and of inlined locations, each link once. A chain that is broken leads to `UNKNOWN_NODE`. */
export class Scopes {
  /** For each scope or location, where it leads; 0 until that is known. */
  private ends = new Int32Array(0);

  constructor(private readonly outlines: NodeOutlines) {}

  /** The subprogram that a local scope is in. */
  subprogramOf(scope: Outline): Outline {
    const end = this.endOf(scope);
    return end === CYCLE ? UNKNOWN_NODE : end;
  }

  /** Whether the scopes around a local scope form a cycle. */
  isEndless(scope: Outline): boolean {
    return this.endOf(scope) === CYCLE;
  }

  /** Whether it has no first operand that LLVM could take for a scope, so that looking for one crashes. */
  isHollow(node: Outline): boolean {
    const kind = this.outlines.kind(node);
    const isEmpty = kind === Kind.tuple && this.outlines.count(node) === 0;
    return node === STRING || node === VALUE || isEmpty || kind === Kind.DIBasicType;
  }

  private endOf(scope: Outline): Outline {
    const kind = this.outlines.kind(scope);
    if (kind === Kind.DISubprogram) return scope;
    if (kind !== Kind.DILexicalBlock && kind !== Kind.DILexicalBlockFile) return UNKNOWN_NODE;
    return this.follow(scope);
  }

  /**
   * The subprogram of the function that a location is in, after inlining. If the chain comes to a location whose
   * `inlinedAt:` is hollow, it is that location.
   */
  hostOf(location: Outline): Outline {
    const { outlines } = this;
    const site = outlines.child(location, INLINED_AT);
    if (site === NULL) return this.endOf(outlines.child(location, LOCATION_SCOPE));
    if (outlines.kind(site) === Kind.DILocation) return this.follow(site);
    return this.isHollow(site) ? location : UNKNOWN_NODE;
  }

  private follow(start: Outline): Outline {
    const { outlines } = this;
    if (this.ends.length <= outlines.end >> SPACING_BITS) {
      const larger = new Int32Array((outlines.cells.length >> SPACING_BITS) + 1);
      larger.set(this.ends);
      this.ends = larger;
    }
    return this.ends[start >> SPACING_BITS] || this.followAnew(start);
  }

  private followAnew(start: Outline): Outline {
    const { outlines, ends } = this;
    const path: Outline[] = [];
    let end = 0;
    for (let node = start; end === 0; ) {
      ends[node >> SPACING_BITS] = CYCLE;
      path.push(node);
      const outer = this.outerOf(node);
      if (outer === HOLLOW) end = node;
      else if (outer === UNKNOWN_NODE || outlines.kind(outer) === Kind.DISubprogram) end = outer;
      else end = ends[outer >> SPACING_BITS];
      node = outer;
    }
    for (const link of path) ends[link >> SPACING_BITS] = end;
    return end;
  }

  private outerOf(node: Outline): Outline {
    const { outlines } = this;
    const kind = outlines.kind(node);
    const site = kind === Kind.DILocation ? outlines.child(node, INLINED_AT) : NULL;
    if (outlines.kind(site) === Kind.DILocation) return site;
    if (site !== NULL) return this.isHollow(site) ? HOLLOW : UNKNOWN_NODE;

    const scope = outlines.child(node, kind === Kind.DILocation ? LOCATION_SCOPE : BLOCK_SCOPE);
    const outer = outlines.kind(scope);
    return outer === Kind.DISubprogram || outer === Kind.DILexicalBlock || outer === Kind.DILexicalBlockFile
      ? scope
      : UNKNOWN_NODE;
  }
}
