import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";

export const LOCATION_SCOPE = Kind.DILocation.slotOf("scope");
export const INLINED_AT = Kind.DILocation.slotOf("inlinedAt");
/** Where a chain that never ends leads. */
export const CYCLE = NULL;
const BLOCK_SCOPE = Kind.DILexicalBlock.slotOf("scope");

/** Follows chains of scopes and of inlined locations, each link once. A chain that is broken leads to `UNKNOWN_NODE`. */
export class Scopes {
  private readonly ends = new Map<Outline, Outline>([[UNKNOWN_NODE, UNKNOWN_NODE]]);

  constructor(private readonly outlines: NodeOutlines) {}

  /** The subprogram that a local scope is in. */
  subprogramOf(scope: Outline): Outline {
    const end = this.endOf(scope);
    return end === CYCLE ? UNKNOWN_NODE : end;
  }

  private endOf(scope: Outline): Outline {
    const kind = this.outlines.kind(scope);
    if (kind === Kind.DISubprogram) return scope;
    if (kind !== Kind.DILexicalBlock && kind !== Kind.DILexicalBlockFile) return UNKNOWN_NODE;
    return this.ends.get(scope) ?? this.follow(scope);
  }

  /** The subprogram of the function that a location is in, after inlining. */
  hostOf(location: Outline): Outline {
    const { outlines } = this;
    const site = outlines.child(location, INLINED_AT);
    if (site === NULL) return this.endOf(outlines.child(location, LOCATION_SCOPE));
    return outlines.kind(site) === Kind.DILocation ? (this.ends.get(site) ?? this.follow(site)) : UNKNOWN_NODE;
  }

  private follow(start: Outline): Outline {
    const { outlines, ends } = this;
    const path: Outline[] = [];
    let node = start;
    while (!ends.has(node) && outlines.kind(node) !== Kind.DISubprogram) {
      ends.set(node, CYCLE);
      path.push(node);
      node = this.outerOf(node);
    }
    const end = ends.get(node) ?? node;
    for (const link of path) ends.set(link, end);
    return end;
  }

  private outerOf(node: Outline): Outline {
    const { outlines } = this;
    const kind = outlines.kind(node);
    const site = kind === Kind.DILocation ? outlines.child(node, INLINED_AT) : NULL;
    if (site !== NULL) return outlines.kind(site) === Kind.DILocation ? site : UNKNOWN_NODE;

    const scope = outlines.child(node, kind === Kind.DILocation ? LOCATION_SCOPE : BLOCK_SCOPE);
    const outer = outlines.kind(scope);
    return outer === Kind.DISubprogram || outer === Kind.DILexicalBlock || outer === Kind.DILexicalBlockFile
      ? scope
      : UNKNOWN_NODE;
  }
}
