import type { FunctionFacts } from "../analysis/function-facts";
import { GlobalValue } from "../ir/global";
import type { Module } from "../ir/module";
import type { Outline } from "../ir/node-outlines";
import { VOID } from "../ir/type";
import { Use } from "../ir/use";
import { spanOfUse, Value } from "../ir/value";
import type { CheckId, Fault, RuleName } from "../source/fault";
import type { Restrictions } from "../source/restrictions";
import type { Span } from "../source/source";
import { spanOfWord } from "../text/lexer/pieces";

/** A metadata node, or one field or item of it. */
export interface NodePart {
  readonly node: Outline;
  readonly part?: string | number;
}

/** What a fault is about. It gives the fault its place, its `subject` and its `value`, unless the details do. */
export type Culprit = Use | Value | NodePart | Span;

export interface Details extends Partial<Omit<Fault, "check" | "message">> {
  /** The word to point at, in the text of the instruction or the global. */
  readonly word?: string;
}

/** One wrong word or type makes others around it look wrong too, so these report only the first fault of each thing. */
export const ECHOING_RULES: readonly RuleName[] = [
  "type-mismatch",
  "unknown-word",
  "wrong-release",
  "invalid-type",
  "invalid-instruction",
  "invalid-attribute",
  "invalid-global",
  "invalid-call",
  "invalid-intrinsic",
  "restricted-use",
  "invalid-metadata",
];

let slotCount = 0;

/** Declares state that each run of the verifier makes when it first needs it. Rules keep nothing anywhere else. */
export function perRun<State>(make: (context: Context) => State): (context: Context) => State {
  const slot = slotCount++;
  return (context) => {
    context.slots[slot] ??= make(context);
    return context.slots[slot] as State;
  };
}

/** One run of the verifier on one module. It owns every cache, so none can outlive an edit. */
export class Context {
  readonly faults: Fault[] = [];
  /** It also counts what only some releases reject, and so tells whether a check had nothing to say. */
  reportCount = 0;
  /** The rule whose hook is running. */
  rule: RuleName = "syntax";
  /** Null between functions, so that a body which is dropped can be freed at once. */
  current: FunctionFacts | null = null;
  /** For `perRun`. */
  readonly slots: unknown[] = new Array(slotCount).fill(undefined);
  /** For `withDetails`. The engine puts a closure that is assigned to a field in old memory, where it would keep a body alive. */
  private readonly shared: (() => Details)[] = [];
  /** By rule, what already has a fault that counts. */
  private readonly faulted = new Map<RuleName, Set<unknown>>();

  constructor(
    readonly module: Module,
    private readonly restrictions: Restrictions,
  ) {}

  /** Of the function that is being checked. Only the hooks for a body may ask. */
  get facts(): FunctionFacts {
    return this.current as FunctionFacts;
  }

  /**
   * Reports a fault of the running rule. A check goes on afterwards: a fault that some release accepts is only noted,
   * and must not hide the next one.
   */
  report(check: CheckId, culprit: Culprit, message: string, { word, ...details }: Details = {}): void {
    this.reportCount++;
    const { rule = this.rule } = details;
    const isInGraph = culprit instanceof Use || culprit instanceof Value;
    const key = details.subject ?? (!isInGraph && "node" in culprit ? culprit.node : culprit);
    if (this.faulted.get(rule)?.has(key)) return;
    const shared: Details = Object.assign({}, ...this.shared.map((make) => make()));
    const named = culprit instanceof Use ? culprit.value : culprit instanceof Value ? culprit : null;
    const isCounted = this.add({
      ...shared,
      ...(isInGraph && { subject: culprit }),
      ...(named?.name && named.type !== VOID && { value: String(named) }),
      ...details,
      rule,
      check,
      message,
      span: details.span ?? this.placeOf(culprit, word),
      acceptedBy: (details.acceptedBy ?? 0) | (shared.acceptedBy ?? 0),
    });
    if (isCounted && (rule === "debug-info" || ECHOING_RULES.includes(rule)))
      this.faulted.set(rule, (this.faulted.get(rule) ?? new Set()).add(key));
  }

  /** Gives every fault that `checks` reports these details too. The releases that accept it are added to its own. */
  withDetails<Result>(details: () => Details, checks: () => Result): Result {
    this.shared.push(details);
    const result = checks();
    this.shared.pop();
    return result;
  }

  /** Takes a finished fault. Returns false if some candidate release accepts it. */
  add(fault: Fault): boolean {
    // An edit may have brought the text here from another function.
    const counted = this.restrictions.admit(
      this.current === null ? fault : { ...fault, function: String(this.current.fn) },
    );
    if (counted !== null) this.faults.push(counted);
    return counted !== null;
  }

  private placeOf(culprit: Culprit, word: string | undefined): Span {
    if (culprit instanceof Use) return spanOfUse(culprit);
    const { outlines, reader } = this.module.metadata;
    if (!(culprit instanceof Value))
      return "node" in culprit ? reader.placeIn(outlines.place(culprit.node), culprit.part) : culprit;
    if (word === undefined) return culprit.span;
    const text = culprit instanceof GlobalValue ? headerOf(culprit) : culprit.span;
    const found = spanOfWord(text, word);
    return found === text ? culprit.span : found;
  }
}

function headerOf(global: GlobalValue): Span {
  return global.source.span(global.start, global.kind === "function" ? global.headerEnd : global.end);
}
