import { isDispensable } from "../analysis/dispensable";
import { Block } from "../ir/block";
import { Instruction } from "../ir/instruction";
import { User, type Value } from "../ir/value";
import type { Cause } from "../logs/complaints";
import { groupBy } from "../source/group-by";
import { nameOf, type PrintedForm } from "./printed-form";

/** Where a failure fits the module. */
export interface FailureSite {
  readonly value: Value;
  /** The other values that the log shows, as far as the module has them. */
  readonly companions: readonly Value[];
  /** The value as the log shows it. */
  readonly logged: PrintedForm;
}

/** A guess at the edits behind a failure. It is offered only if it really breaks the rule. */
export interface Guess {
  readonly witness: readonly string[];
  /** Given only where it keeps the program's meaning. A live value needs a replacement that only the pass knows. */
  readonly remedy?: readonly string[];
}

/** For each cause, scripts that may fail in the same way, the likeliest first. */
export const GUESSES: Readonly<Record<Cause, (site: FailureSite) => Iterable<Guess>>> = {
  *eraseUsed({ value }: FailureSite): Iterable<Guess> {
    yield { witness: [`erase ${value}`], remedy: safeErasure(value) };
  },

  *eraseHeld({ value }: FailureSite): Iterable<Guess> {
    const holding = (kind: string): string[] => [`hold cache ${kind} ${value}`, ...erasure(value)];
    yield { witness: holding("asserting"), remedy: isDispensable(value) ? holding("weak") : undefined };
  },

  *detachValue({ value }: FailureSite): Iterable<Guess> {
    yield { witness: [`detach ${value}`], remedy: safeErasure(value) };
  },

  *detachUser({ value, companions }: FailureSite): Iterable<Guess> {
    for (const user of [...companions, ...value.users()].filter((one) => one instanceof Instruction)) {
      yield { witness: [...erasure(user).slice(0, -1), `detach ${user}`], remedy: safeErasure(user) };
    }
  },

  *dropOperands({ value }: FailureSite): Iterable<Guess> {
    yield { witness: [`drop-references ${value}`] };
  },

  *breakDominance({ value, companions: [user] }: FailureSite): Iterable<Guess> {
    if (!(user instanceof Instruction)) return;
    if (!user.operands.some((use) => use.value === value)) yield* setOperands(user, value);
    // Just after the user, or after all the PHIs of its block.
    const next = user.isPhi ? user.parent.phis().at(-1)?.next : user.next;
    if (next) yield { witness: [`move ${value} before ${next}`] };
    yield { witness: [`move ${user} before ${value}`] };
    for (const { terminator } of user.function.blocks()) yield { witness: [`move ${value} before ${terminator}`] };
  },

  *useItself({ value, logged }: FailureSite): Iterable<Guess> {
    if (!(value instanceof User)) return;
    // First try the operand where the log has the value's own name.
    const named = value.operands.filter((use) => use.value?.name);
    const use = named[logged.operands.indexOf(logged.result ?? "")];
    if (use?.value?.type === value.type) yield { witness: [`set-operand ${value} ${use.index} to ${value}`] };
    yield* setOperands(value, value);
  },

  *useForeignValue({ value: user, logged }: FailureSite): Iterable<Guess> {
    if (!(user instanceof Instruction)) return;
    const others = user.module.values().filter(({ function: owner }) => owner !== null && owner !== user.function);
    const own = new Set(user.operands.map((use) => use.value && nameOf(use.value)));
    const isLogged = (other: Value): boolean => logged.operands.includes(nameOf(other)) && !own.has(nameOf(other));
    for (const other of [...others.filter(isLogged), ...others]) yield* setOperands(user, other);
  },

  *miscountEntries({ value: phi, logged }: FailureSite): Iterable<Guess> {
    if (!(phi instanceof Instruction)) return;
    const blocks = phi.incomingBlocks;
    const count = (names: readonly string[], block: Block): number =>
      names.filter((name) => name === nameOf(block)).length;
    const written = blocks.map(nameOf);
    const lost = blocks.find((block) => count(logged.operands, block) < count(written, block));
    if (lost !== undefined) yield { witness: [`remove-incoming ${phi} from ${lost} keep-phis`] };
    // The log still shows every entry, so an edge went and its entry stayed.
    for (const block of blocks) yield { witness: [`erase ${block.terminator}`, `insert at-end ${block} unreachable`] };
  },

  *splitRepeatedEntries({ value: phi }: FailureSite): Iterable<Guess> {
    if (!(phi instanceof Instruction)) return;
    for (const [, second] of groupBy(phi.operands, (use) => phi.incomingBlocks[use.index])) {
      if (second === undefined) continue;
      for (const other of ["poison", "undef"]) yield { witness: [`set-operand ${phi} ${second.index} to ${other}`] };
    }
  },

  *misnameEntry({ value: phi, logged }: FailureSite): Iterable<Guess> {
    if (!(phi instanceof Instruction)) return;
    const isLogged = (block: Block): boolean => logged.operands.includes(nameOf(block));
    const incoming = new Set(phi.incomingBlocks);
    const strangers = phi.function.blocks().filter((block) => !incoming.has(block));
    const lost = phi.incomingBlocks.find((block) => !isLogged(block)) ?? phi.incomingBlocks[0];
    const stranger = strangers.find(isLogged) ?? strangers[0];
    if (lost === undefined || stranger === undefined) return;
    yield {
      witness: [`remove-incoming ${phi} from ${lost} keep-phis`, `add-incoming ${phi} from ${stranger} with poison`],
    };
  },

  *displacePhi({ value: phi }: FailureSite): Iterable<Guess> {
    yield { witness: [`insert before ${phi} %irlint.early = freeze i1 poison`] };
  },

  *branchToEntry({ value: entry }: FailureSite): Iterable<Guess> {
    const fn = entry.function;
    yield {
      witness: [`insert-block %irlint.back at-end ${fn}`, `insert at-end ${fn}:%irlint.back br label ${nameOf(entry)}`],
    };
  },

  *eraseTerminator({ value: block }: FailureSite): Iterable<Guess> {
    if (block instanceof Block) yield { witness: [`erase ${block.terminator}`] };
  },

  *endEarly({ value: block }: FailureSite): Iterable<Guess> {
    if (block instanceof Block) yield { witness: [`insert before ${block.terminator} unreachable`] };
  },
};

function safeErasure(value: Value): string[] | undefined {
  return isDispensable(value) ? erasure(value) : undefined;
}

/** Steps that leave no use of the value, and erase it. */
function erasure(value: Value): string[] {
  if (!(value instanceof Block)) return [...(value.isUsed ? [`rauw ${value} with poison`] : []), `erase ${value}`];
  return [...value.predecessors().map((from) => `remove-edge ${from} to ${value}`), `delete-dead-block ${value}`];
}

function* setOperands(user: User, value: Value): Iterable<Guess> {
  for (const use of user.operands) {
    if (use.value?.type === value.type) yield { witness: [`set-operand ${user} ${use.index} to ${value}`] };
  }
}
