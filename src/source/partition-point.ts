/** How many of `count` items pass a test that the first ones pass and the rest fail. It is a binary search. */
export function partitionPoint(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
