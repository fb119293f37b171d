interface Visit<Node> {
  readonly node: Node;
  readonly successors: readonly Node[];
  readonly number: number;
  next: number;
  low: number;
}

const DONE = Number.POSITIVE_INFINITY;

/**
 * The strongly connected components that `roots` reach, each after all those that it reaches.
 * Tarjan's algorithm, with an explicit stack.
 */
export function components<Node>(roots: Iterable<Node>, successorsOf: (node: Node) => readonly Node[]): Node[][] {
  const numbers = new Map<Node, number>();
  const open: Node[] = [];
  const visits: Visit<Node>[] = [];
  const found: Node[][] = [];
  const enter = (node: Node): void => {
    const number = open.push(node) - 1;
    numbers.set(node, number);
    visits.push({ node, successors: successorsOf(node), number, next: 0, low: number });
  };
  for (const root of roots) {
    if (!numbers.has(root)) enter(root);
    for (let visit = visits.at(-1); visit !== undefined; visit = visits.at(-1)) {
      if (visit.next < visit.successors.length) {
        const successor = visit.successors[visit.next++];
        const number = numbers.get(successor);
        if (number === undefined) enter(successor);
        else visit.low = Math.min(visit.low, number);
        continue;
      }
      visits.pop();
      const caller = visits.at(-1);
      if (visit.low < visit.number && caller !== undefined) {
        caller.low = Math.min(caller.low, visit.low);
        continue;
      }
      const component = open.splice(visit.number);
      for (const node of component) numbers.set(node, DONE);
      found.push(component);
    }
  }
  return found;
}

/** The components that hold a cycle. */
export function cycles<Node>(roots: Iterable<Node>, successorsOf: (node: Node) => readonly Node[]): Node[][] {
  const all = components(roots, successorsOf);
  return all.filter(([first, second]) => second !== undefined || successorsOf(first).includes(first));
}

/** A shortest way from `start` back to itself through `members`, with `start` at both ends. */
export function shortestCycle<Node>(
  start: Node,
  members: ReadonlySet<Node>,
  successorsOf: (node: Node) => readonly Node[],
): Node[] {
  const cameFrom = new Map<Node, Node>();
  const queue = [start];
  for (let at = 0; at < queue.length && !cameFrom.has(start); at++) {
    for (const successor of successorsOf(queue[at])) {
      if (!members.has(successor) || cameFrom.has(successor)) continue;
      cameFrom.set(successor, queue[at]);
      queue.push(successor);
    }
  }
  const path = [start];
  for (let node = cameFrom.get(start); node !== undefined && node !== start; node = cameFrom.get(node)) path.push(node);
  return [...path, start].reverse();
}
