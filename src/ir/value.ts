import { wrongArgument } from "../source/errors";
import type { Span } from "../source/source";
import type { Argument } from "./argument";
import type { Block } from "./block";
import type { Constant } from "./constant";
import type { GlobalValue, IrFunction } from "./global";
import type { Instruction } from "./instruction";
import type { Metadata } from "./metadata";
import type { Module } from "./module";
import type { Name } from "./name";
import type { Type } from "./type";
import type { Mention, Use } from "./use";

/** Anything that has operands. Testing `kind` narrows it, and so does `instanceof`. */
export type User = Instruction | Constant | Metadata | GlobalValue;
/** Anything that can be an operand. Testing `kind` narrows it, and so does `instanceof`. */
export type Value = Argument | Block | User;

/** A `pending` value is used but not defined: a forward reference, or a fault in the text. */
export type ValueState = "attached" | "detached" | "erased" | "pending";

// Each concrete class sets the fields declared here: a constructor shared by all of them
// would see too many object shapes for the JavaScript engine to keep it fast.
export abstract class ValueBase {
  declare readonly type: Type;
  declare readonly name: Name | null;
  declare readonly state: ValueState;
  /** @internal The head of the use-list. */
  declare firstUse: Use | null;
  /** @internal */
  declare firstMention: Mention | null;

  abstract get kind(): string;
  abstract get module(): Module;
  /** Where the value is defined. */
  abstract get span(): Span;

  /** The function that an argument, block or instruction is in, or was in last. */
  get function(): IrFunction | null {
    return null;
  }

  /** False for constant data, such as numbers and `poison`, whose uses LLVM does not record. */
  get hasUseList(): boolean {
    return true;
  }

  get isUsed(): boolean {
    return this.firstUse !== null;
  }

  /** The uses in LLVM's order, newest first. It is a copy, so edits do not disturb it. */
  uses(): Use[] {
    const uses: Use[] = [];
    for (let use = this.firstUse; use !== null; use = use.next) uses.push(use);
    return uses;
  }

  /** The user of each use, in the same order: one that uses the value twice appears twice. */
  users(): User[] {
    return this.uses().map((use) => use.user);
  }

  replaceAllUsesWith(replacement: Value): void {
    const { editor } = this.module;
    requireValue(replacement, "replaceAllUsesWith");
    editor.asCalled(this.replaceAllUsesWith, () => editor.replaceAllUsesWith(this as ValueBase as Value, replacement));
  }

  /** Destroys an instruction, block, global or function, like `eraseFromParent`. */
  erase(): void {
    const { editor } = this.module;
    editor.asCalled(this.erase, () => editor.erase(this as ValueBase as Value));
  }

  /** The name that scripts and diagnostics use: `@g`, `@f:%x` or `@f:%bb#2`. */
  abstract toString(): string;

  /** @internal What Node's `console.log` shows, in place of the whole graph. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `[${this.kind} ${this}]`;
  }
}

export abstract class UserBase extends ValueBase {
  /** In LLVM's numbering. */
  declare readonly operands: readonly Use[];

  /** The value of an operand; null if it was dropped or there is no such operand. */
  operand(index: number): Value | null {
    return this.operands[index]?.value ?? null;
  }
}

/** What stands on the right of `instanceof` for a union of classes. */
export interface Family<Member> {
  [Symbol.hasInstance](thing: unknown): thing is Member;
}

export const Value = ValueBase as unknown as Family<Value>;
export const User = UserBase as unknown as Family<User>;

/** Throws a `TypeError` for what a program without types may pass to the function called `receiver`. */
export function requireValue(value: unknown, receiver: string): Value {
  if (value instanceof Value) return value;
  throw wrongArgument(receiver, 'a value of the graph, such as module.value("@g")', value);
}

/** Where a use is written, or where its user is when the text does not show it. */
export function spanOfUse(use: Use): Span {
  if (use?.user === undefined) throw wrongArgument("spanOfUse", "a use", use);
  const { span } = use.user;
  return use.start === use.end ? span : span.source.span(use.start, use.end);
}
