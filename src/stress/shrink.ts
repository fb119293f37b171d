/**
 * A sublist that still fails, and from which no one item can go. It assumes that the empty list passes.
 * Zeller's delta debugging, trying only complements.
 */
export async function shrink<Item>(
  items: readonly Item[],
  stillFails: (subset: readonly Item[]) => Promise<boolean>,
): Promise<readonly Item[]> {
  let kept = items;
  let size = Math.ceil(kept.length / 2);
  while (kept.length > 1) {
    let smaller: readonly Item[] | null = null;
    for (let at = 0; smaller === null && at < kept.length; at += size) {
      const rest = kept.toSpliced(at, size);
      if (await stillFails(rest)) smaller = rest;
    }
    if (smaller === null && size === 1) break;
    kept = smaller ?? kept;
    size = smaller === null ? Math.ceil(size / 2) : Math.min(size, Math.ceil(kept.length / 2));
  }
  return kept;
}
