import type { Instruction } from "./instruction";
import type { Type } from "./type";
import { requireValue, type User, type Value } from "./value";

/** One operand slot of a user, and one link of its value's use-list. */
export class Use {
  readonly user: User;
  /** Null once the user's references are dropped. */
  readonly value: Value | null;
  /** The operand's number in LLVM, which is not always its place in the text. */
  readonly index: number = 0;
  /** @internal Towards the head of the use-list, where the newest use is. */
  previous: Use | null = null;
  /** @internal */
  next: Use | null = null;
  /** @internal The source text between `start` and `end` no longer spells the value. */
  isRewritten = false;
  /** @internal The operand's offsets in its user's source. They are equal when the text leaves it out. */
  readonly start: number;
  /** @internal */
  readonly end: number;

  /** @internal */
  constructor(user: User, value: Value | null, start: number, end: number) {
    this.user = user;
    this.value = value;
    this.start = start;
    this.end = end;
  }

  /** @internal The user, where that is known to be an instruction, as it is for the uses of an instruction. */
  get instruction(): Instruction {
    return this.user as Instruction;
  }

  /** Points this operand at another value. Like LLVM, it moves the use to the head of the list. */
  set(value: Value): void {
    const { editor } = this.user.module;
    editor.asCalled(this.set, () => editor.replaceOperand(this, requireValue(value, "set")));
  }

  /** @internal Pushes this use on the head of `value`'s list. */
  link(value: Value): void {
    const head = value.firstUse;
    this.next = head;
    if (head !== null) head.previous = this;
    value.firstUse = this;
  }

  /** @internal */
  unlink(value: Value): void {
    const { previous, next } = this;
    if (previous !== null) previous.next = next;
    else if (value.firstUse === this) value.firstUse = next;
    else if (value.firstMention === (this as Use)) value.firstMention = next as Mention | null;
    if (next !== null) next.previous = previous;
    this.previous = null;
    this.next = null;
  }
}

/** A reference from metadata. It follows edits, but it is no use: it has a list of its own. */
export class Mention extends Use {
  constructor(
    user: User,
    value: Value,
    start: number,
    end: number,
    readonly type: Type,
    readonly typeStart: number,
  ) {
    super(user, value, start, end);
  }

  /** @internal */
  override link(value: Value): void {
    const head = value.firstMention;
    this.next = head;
    if (head !== null) head.previous = this;
    value.firstMention = this;
  }
}
