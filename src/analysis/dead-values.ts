import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";

enum Mark {
  Unseen,
  /** No way to a root is known yet. */
  Doubtful,
  Live,
}

const NONE: readonly Instruction[] = [];

/**
 * The PHIs from which no chain of users leads to a root, and all their users.
 * Each search stops at the first root, so in ordinary code it sees few instructions.
 */
export function deadFromPhis(fn: IrFunction, isRoot: (instruction: Instruction) => boolean): readonly Instruction[] {
  let search: LivenessSearch | null = null;
  fn.ensureOrder();
  for (let block = fn.first; block !== null; block = block.next) {
    for (let phi = block.first; phi?.isPhi; phi = phi.next) {
      search ??= new LivenessSearch(fn, isRoot);
      search.from(phi);
    }
  }
  return search === null ? NONE : search.dead();
}

class LivenessSearch {
  /** By `Instruction.order`. */
  private readonly marks: Uint8Array;
  private readonly finished: Instruction[] = [];
  /** The uses along the chain being followed. */
  private readonly path: Use[] = [];

  constructor(
    fn: IrFunction,
    private readonly isRoot: (instruction: Instruction) => boolean,
  ) {
    this.marks = new Uint8Array((fn.last?.last?.order ?? 0) + 1);
  }

  from(phi: Instruction): void {
    const { marks, path } = this;
    if (marks[phi.order] !== Mark.Unseen) return;
    marks[phi.order] = Mark.Doubtful;
    for (let use = phi.firstUse; ; ) {
      if (use === null) {
        const taken = path.pop();
        this.finished.push(taken === undefined ? phi : taken.instruction);
        if (taken === undefined) return;
        use = taken.next;
        continue;
      }
      const user = use.instruction;
      const mark = marks[user.order];
      if (mark === Mark.Live || (mark === Mark.Unseen && this.isRoot(user))) break;
      if (mark === Mark.Unseen) {
        marks[user.order] = Mark.Doubtful;
        path.push(use);
      }
      use = mark === Mark.Unseen ? user.firstUse : use.next;
    }
    marks[phi.order] = Mark.Live;
    for (let use = path.pop(); use !== undefined; use = path.pop()) marks[use.instruction.order] = Mark.Live;
  }

  /** A finished instruction may lead back to one that was then found live, so liveness spreads once more. */
  dead(): readonly Instruction[] {
    const { marks, finished } = this;
    if (finished.length === 0) return NONE;
    const isDoubtful = (one: Instruction): boolean => marks[one.order] === Mark.Doubtful;
    const live = finished.filter((one) => !one.users().every((user) => isDoubtful(user as Instruction)));
    for (let next = live.pop(); next !== undefined; next = live.pop()) {
      if (!isDoubtful(next)) continue;
      marks[next.order] = Mark.Live;
      for (const { value } of next.operands) if (value?.kind === "instruction") live.push(value as Instruction);
    }
    return finished.filter(isDoubtful);
  }
}
