import type { Outline } from "../../ir/node-outlines";
import type { Nodes } from "./nodes";

/** From `low` up to but not including `high`, wrapping round. Both are signed. */
interface Interval {
  readonly low: bigint;
  readonly high: bigint;
}

/** Judges a list of pairs of bounds. `allowsAll` lets `-1, -1` stand for every value. */
export function checkRanges(node: Outline, nodes: Nodes, allowsAll = false): boolean {
  const length = nodes.length(node);
  if (length === 0 || length % 2 !== 0)
    return nodes.fault("range-pairs", { node }, "a list of ranges needs pairs of bounds", {
      help: "write !{i32 0, i32 10} for 0 to 9",
    });
  const type = nodes.integer(node, 0)?.type;
  const intervals: Interval[] = [];
  for (let part = 0; part < length; part += 2) {
    const [low, high] = [nodes.integer(node, part), nodes.integer(node, part + 1)];
    if (low === null || high === null || low.type !== type || high.type !== type)
      return nodes.fault(
        "range-bounds",
        { node, part: low?.type === type && low !== null ? part + 1 : part },
        "the bounds of ranges must be integers of one type",
      );
    const interval = { low: low.integer, high: high.integer };
    if (interval.low === interval.high && !(allowsAll && interval.low === -1n))
      return nodes.fault("empty-range", { node, part }, "the bounds of a range must differ", {
        help: "the upper bound is not included",
      });
    const previous = intervals.at(-1);
    if (previous !== undefined && interval.low <= previous.low)
      return nodes.fault("range-order", { node, part }, "ranges must be in rising order of their signed lower bounds");
    const neighbours = part + 2 === length ? [previous, intervals[0]] : [previous];
    if (neighbours.some((other) => other !== undefined && meet(interval, other, type.bits)))
      return nodes.fault("range-overlap", { node, part }, "this range overlaps or touches an earlier one", {
        help: "join the two",
      });
    intervals.push(interval);
  }
  return true;
}

function meet(first: Interval, second: Interval, bits: number): boolean {
  const reaches = ({ low, high }: Interval, point: bigint): boolean =>
    BigInt.asUintN(bits, point - low) <= BigInt.asUintN(bits, high - low);
  return reaches(first, second.low) || reaches(second, first.low);
}
