/** Halving so few would ask more questions than it saves. */
const MAX_TRIED_SINGLY = 4;

/**
 * Removes as many items as it can: all at once, then in halves, and so on down to single items. `canRemove` is asked
 * about all that have gone so far with some more. It takes about k·log(n/k) questions to find k items that must stay.
 */
export async function removeInHalves<Item>(
  items: readonly Item[],
  canRemove: (items: readonly Item[]) => Promise<boolean>,
  mustKeepSome = false,
): Promise<readonly Item[]> {
  let removed: readonly Item[] = [];
  const remove = async (chunk: readonly Item[]): Promise<boolean> => {
    const more = removed.concat(chunk);
    const isGone = await canRemove(more);
    if (isGone) removed = more;
    return isGone;
  };
  // Each of these holds an item that must stay. The loop also visits those that it adds, so large ones come first.
  const needed = items.length === 0 || (!mustKeepSome && (await remove(items))) ? [] : [items];
  for (const chunk of needed) {
    const size = chunk.length <= MAX_TRIED_SINGLY ? 1 : Math.ceil(chunk.length / 2);
    const known = needed.length;
    for (let at = 0; at < chunk.length && chunk.length > 1; at += size) {
      const part = chunk.slice(at, at + size);
      const isAllThatIsLeft = at + size >= chunk.length && needed.length === known;
      if (isAllThatIsLeft || !(await remove(part))) needed.push(part);
    }
  }
  return removed;
}

export function allBut<Item>(items: readonly Item[], removed: readonly Item[]): Item[] {
  const gone = new Set(removed);
  return items.filter((item) => !gone.has(item));
}
