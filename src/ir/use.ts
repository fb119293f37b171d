import type { Type } from "./type";
import type { User, Value } from "./value";

/** One operand slot of a user, and one link of its value's use-list. */
export class Use {
  /** The operand's number in LLVM, which is not always its place in the text. */
  index = 0;
  /** Towards the head of the use-list, where the newest use is. */
  previous: Use | null = null;
  next: Use | null = null;
  /** The source text between `start` and `end` no longer spells the value. */
  isRewritten = false;

  constructor(
    readonly user: User,
    /** Null once the user's references are dropped. */
    public value: Value | null,
    /** Offsets of the operand in its user's source; equal when the text leaves it out. */
    readonly start: number,
    readonly end: number,
  ) {}

  /** Points this operand at another value. Like LLVM, it moves the use to the head of the list. */
  set(value: Value): void {
    this.user.module.editor.replaceOperand(this, value);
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
