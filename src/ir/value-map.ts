import { CallbackHandle } from "./handles";
import type { Value } from "./value";

interface Entry<Item> {
  readonly item: Item;
  readonly handle: CallbackHandle;
}

/**
 * LLVM's `ValueMap`: an erased key is dropped, and a replaced key gives its entry to the replacement,
 * unless that has one already. Rollback restores it along with the module.
 */
export class ValueMap<Item> implements Iterable<[Value, Item]> {
  private readonly entries = new Map<Value, Entry<Item>>();

  get size(): number {
    return this.entries.size;
  }

  has(key: Value): boolean {
    return this.entries.has(key);
  }

  get(key: Value): Item | undefined {
    return this.entries.get(key)?.item;
  }

  set(key: Value, item: Item): this {
    const handle =
      this.entries.get(key)?.handle ??
      new CallbackHandle(key, {
        erased: () => this.delete(key),
        replaced: (replacement) => this.rekey(key, replacement),
      });
    if (handle.get() !== null) key.module.editor.journal.setEntry(this.entries, key, { item, handle });
    return this;
  }

  delete(key: Value): boolean {
    const entry = this.entries.get(key);
    entry?.handle.release();
    key.module.editor.journal.setEntry(this.entries, key, undefined);
    return entry !== undefined;
  }

  *[Symbol.iterator](): Iterator<[Value, Item]> {
    for (const [key, { item }] of this.entries) yield [key, item];
  }

  private rekey(key: Value, replacement: Value): void {
    const entry = this.entries.get(key);
    this.delete(key);
    if (entry !== undefined && !this.has(replacement)) this.set(replacement, entry.item);
  }
}
