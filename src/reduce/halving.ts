/**
 * Removes as many items as it can: all at once, then in halves, and so on down to single items. `canRemove` is asked
 * about all that have gone so far with some more. It takes about k·log(n/k) questions to find k items that must stay.
 */
export async function removeInHalves<Item>(
  items: readonly Item[],
  canRemove: (items: readonly Item[]) => Promise<boolean>,
  areAllNeeded = false,
): Promise<readonly Item[]> {
  let removed: readonly Item[] = [];
  const remove = async (chunk: readonly Item[], isKnownToFail: boolean): Promise<boolean> => {
    const more = removed.concat(chunk);
    if (!isKnownToFail && (await canRemove(more))) {
      removed = more;
      return true;
    }
    if (chunk.length < 2) return false;
    const size = chunk.length <= MAX_TRIED_SINGLY ? 1 : Math.ceil(chunk.length / 2);
    let isAllGone = true;
    for (let at = 0; at < chunk.length; at += size)
      isAllGone = (await remove(chunk.slice(at, at + size), isAllGone && at + size >= chunk.length)) && isAllGone;
    return false;
  };
  if (items.length > 0) await remove(items, areAllNeeded);
  return removed;
}

/** Halving so few would ask more questions than it saves. */
const MAX_TRIED_SINGLY = 4;
