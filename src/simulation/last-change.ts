import type { Journal } from "../ir/edit/journal";
import type { Step } from "../ir/edit/step";
import { Use } from "../ir/use";
import { User } from "../ir/value";

/** Finds the step that last changed what a fault is about, with no check of the function. */
export class LastChanges {
  /** For each changed object, the indexes of the steps that changed it, rising. */
  private readonly changes = new Map<unknown, number[]>();

  constructor(journal: Journal, steps: readonly Step[]) {
    for (const [index, { journalStart, journalEnd }] of steps.entries()) {
      for (const changed of journal.changedBetween(journalStart, journalEnd)) {
        const indexes = this.changes.get(changed) ?? [];
        this.changes.set(changed, indexes);
        if (indexes.at(-1) !== index) indexes.push(index);
      }
    }
  }

  /** The index of the last step before `end` that changed the subject or its parts; -1 if none did. */
  before(end: number, subject: unknown): number {
    const lastOf = (part: unknown): number => this.changes.get(part)?.findLast((index) => index < end) ?? -1;
    return partsOf(subject).reduce((last: number, part) => Math.max(last, lastOf(part)), -1);
  }
}

function partsOf(subject: unknown): unknown[] {
  if (subject instanceof Use) return [subject, subject.user, subject.value];
  return subject instanceof User ? [subject, ...subject.operands] : [subject];
}
