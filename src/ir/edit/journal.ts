import { LimitError } from "../../source/errors";
import { countKept } from "../../source/memory";
import type { Block } from "../block";
import type { IrFunction } from "../global";
import type { Instruction } from "../instruction";
import { Mention, type Use } from "../use";
import type { Value } from "../value";
import { writable } from "../writable";

type Fields = Record<PropertyKey, unknown>;

/** A position in the journal counts slots: the target, the key and the other value. */
export const SLOTS_PER_WRITE = 3;
/** The engine aborts on a much longer array. */
const MAX_WRITES = 25_000_000;
const WRITES_BETWEEN_CHECKS = 0x3ffff;
const STALE_ORDER = Symbol("stale order");
const PARENTS = Symbol("parents");
const LINKS: ReadonlySet<unknown> = new Set(["previous", "next", "firstUse", "firstMention"]);

/**
 * Records every write that an edit makes, as (target, key, other value).
 * Undoing a write swaps the two values, so the same entry also redoes it.
 */
export class Journal {
  /** Writes made while this is false, as by the parser, are not recorded. */
  isRecording = false;
  private readonly entries: unknown[] = [];
  /** Entries before this are applied; any after it are undone. */
  position = 0;
  /** Rises whenever a field changes, also by an undo. */
  version = 0;
  private writeCount = 0;

  write<Target extends object, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    this.remember(target, key);
    target[key] = value;
    this.version++;
  }

  /** Sets an entry of a map, or deletes it when `value` is undefined. */
  setEntry<Key, Item>(map: Map<Key, Item>, key: Key, value: Item | undefined): void {
    if (this.isRecording) this.position = this.entries.push(map, key, map.get(key));
    if (value === undefined) map.delete(key);
    else map.set(key, value);
  }

  push<Item>(list: readonly Item[], item: Item): void {
    this.write(list, "length", list.length + 1);
    this.write(list, list.length - 1, item);
  }

  pop<Item>(list: readonly Item[]): void {
    this.remember(list, list.length - 1);
    this.write(list, "length", list.length - 1);
  }

  /** Pushes a use on the head of its value's list. */
  link(use: Use): void {
    const { value } = use;
    if (value === null || !value.hasUseList) return;
    this.rememberLinks(use, value);
    const head = use instanceof Mention ? value.firstMention : value.firstUse;
    if (head !== null) this.remember(head, "previous");
    use.link(value);
  }

  unlink(use: Use): void {
    const { value, previous, next } = use;
    if (value === null || !value.hasUseList) return;
    this.rememberLinks(use, value);
    if (previous !== null) this.remember(previous, "next");
    if (next !== null) this.remember(next, "previous");
    use.unlink(value);
  }

  /** Marks a function's numbering stale: now, and whenever this point is undone or redone. */
  invalidate(fn: IrFunction): void {
    fn.orderedBlockCount = -1;
    if (this.isRecording) this.position = this.entries.push(fn, STALE_ORDER, null);
  }

  /** Gives `first` and all after it another parent, as one write. */
  reparent(first: Instruction, block: Block): void {
    if (this.isRecording) this.position = this.entries.push(first, PARENTS, first.parent);
    setParents(first, block);
    this.version++;
  }

  /** Undoes or redoes writes until the graph is as it was at `position`. */
  seek(position: number): void {
    for (; this.position > position; this.position -= SLOTS_PER_WRITE) this.swap(this.position - SLOTS_PER_WRITE);
    for (; this.position < position; this.position += SLOTS_PER_WRITE) this.swap(this.position);
  }

  /** Undoes the writes after `position` for good. */
  rollBack(position: number): void {
    this.seek(position);
    this.entries.length = position;
  }

  /** The objects that the writes between two positions changed, other than in their links to neighbours. */
  *changedBetween(start: number, end: number): Iterable<unknown> {
    for (let at = start; at < end; at += SLOTS_PER_WRITE) if (!LINKS.has(this.entries[at + 1])) yield this.entries[at];
  }

  /** Makes every write final. */
  forget(): void {
    this.entries.length = 0;
    this.position = 0;
  }

  private remember<Target extends object>(target: Target, key: keyof Target): void {
    if (!this.isRecording) return;
    this.position = this.entries.push(target, key, target[key]);
    if ((++this.writeCount & WRITES_BETWEEN_CHECKS) !== 0) return;
    if (this.position > MAX_WRITES * SLOTS_PER_WRITE)
      throw new LimitError(
        "the edits make more than the limit of 25 million changes; split the script, and --emit each part",
      );
    countKept("the simulation", WRITES_BETWEEN_CHECKS);
  }

  private rememberLinks(use: Use, value: Value): void {
    if (!this.isRecording) return;
    this.remember(use, "previous");
    this.remember(use, "next");
    this.remember(value, use instanceof Mention ? "firstMention" : "firstUse");
  }

  private swap(at: number): void {
    const { entries } = this;
    this.version++;
    const target = entries[at];
    const key = entries[at + 1];
    const other = entries[at + 2];
    if (target instanceof Map) {
      entries[at + 2] = target.get(key);
      if (other === undefined) target.delete(key);
      else target.set(key, other);
    } else if (key === STALE_ORDER) {
      (target as IrFunction).orderedBlockCount = -1;
    } else if (key === PARENTS) {
      entries[at + 2] = (target as Instruction).parent;
      setParents(target as Instruction, other as Block);
    } else {
      entries[at + 2] = (target as Fields)[key as PropertyKey];
      (target as Fields)[key as PropertyKey] = other;
    }
  }
}

function setParents(first: Instruction, block: Block): void {
  for (let at: Instruction | null = first; at !== null; at = at.next) writable(at).parent = block;
}
