// Debug records, and the calls of `llvm.dbg.*` that LLVM turns into records as it reads them.
import { FLAGS } from "../../ir/debug-words";
import type { IrFunction } from "../../ir/global";
import type { Call, Instruction } from "../../ir/instruction";
import { Metadata } from "../../ir/metadata";
import { Kind } from "../../ir/node-kinds";
import { EMPTY_EXPRESSION, type NodeOutlines, NULL, type Outline, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import type { Value } from "../../ir/value";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES, since, until } from "../../source/releases";
import { type DebugDetails, type DebugNodes, KindSet } from "./debug-nodes";
import { checkFragment, firstWrongOperation, isEntryValue } from "./expressions";
import { ENDLESS_SCOPES, INLINED_AT, LOCATION_SCOPE } from "./scopes";

const LOCATION = new KindSet("DILocation");
const VARIABLE_ITEMS = ["values", "DILocalVariable", "DIExpression"].map((name) => new KindSet(name));
const ASSIGNMENT_ITEMS = ["DIAssignID", "address", "DIExpression"].map((name) => new KindSet(name));
/** Each kind of record has its own number of items. */
const ITEMS_BY_COUNT: Readonly<Record<number, readonly KindSet[]>> = {
  2: [new KindSet("DILabel"), LOCATION],
  4: [...VARIABLE_ITEMS, LOCATION],
  7: [...VARIABLE_ITEMS, ...ASSIGNMENT_ITEMS, LOCATION],
};
/** With the number of arguments of each. */
export const DEBUG_CALLS: ReadonlyMap<string, number> = new Map([
  ["llvm.dbg.label", 1],
  ["llvm.dbg.value", 3],
  ["llvm.dbg.declare", 3],
  ["llvm.dbg.assign", 6],
]);
const [ARGUMENT, SCOPE, TYPE, VARIABLE_FLAGS] = ["arg", "scope", "type", "flags"].map((name) =>
  Kind.DILocalVariable.slotOf(name),
);
const LABEL_SCOPE = Kind.DILabel.slotOf("scope");
const [ARTIFICIAL] = FLAGS.valuesOf("Artificial");

/** How many arguments LLVM takes from a call that it turns into a record. Undefined for any other call. */
export function debugCallItems({ callee }: Instruction): number | undefined {
  return DEBUG_CALLS.get(callee?.name?.text ?? "");
}

/** Judges the records of one function. */
export class RecordChecker {
  private readonly outlines: NodeOutlines;
  /** The record or the call that is being checked. */
  declare private subject: Metadata | Call;
  /** Its items. The location is the last. */
  private readonly items = [0, 0, 0, 0, 0, 0, 0];
  /** The variable for each parameter of the function; null if the function has no subprogram. */
  private readonly parameters: Map<number, Outline> | null;
  /** A variable in the wrong subprogram is reported once. */
  private readonly misplaced = new Set<Outline>();

  constructor(
    private readonly debug: DebugNodes,
    hasSubprogram: boolean,
  ) {
    this.outlines = debug.outlines;
    this.parameters = hasSubprogram ? new Map() : null;
  }

  checkRecord(record: Metadata): void {
    const { outlines, items } = this;
    const count = outlines.count(record.link);
    this.subject = record;
    for (let index = 0; index < count; index++) items[index] = outlines.child(record.link, index);
    this.checkItems(count, record, record.recordKind === "#dbg_declare");
  }

  checkCall(call: Call, callee: IrFunction, location: Outline): void {
    const { outlines, items } = this;
    const count = call.operands.length - 1;
    if (debugCallItems(call) !== count) return;
    this.subject = call;
    for (let index = 0; index < count; index++) {
      const value = call.operand(index);
      const node = value instanceof Metadata ? outlines.follow(value.link) : UNKNOWN_NODE;
      // As an argument, a tuple of one value or null stands for that.
      const isWrapped = this.debug.nodes.length(node) === 1 && [NULL, VALUE].includes(outlines.child(node, 0));
      items[index] = isWrapped && index === 0 ? EMPTY_EXPRESSION : node;
    }
    items[count] = outlines.kind(location) === Kind.DILocation ? location : UNKNOWN_NODE;
    if (location === NULL) this.report("debug-call-location", count, `a call of ${callee} needs a !dbg location`);
    else this.checkItems(count + 1, call.operand(0) as Metadata, callee.name.text === "llvm.dbg.declare");
  }

  /** `part` is the index of the item or argument at fault. */
  private report(check: CheckId, part: number, message: string, details?: DebugDetails): void {
    const { subject } = this;
    const argument = subject instanceof Metadata ? null : subject.operand(part);
    const place =
      subject instanceof Metadata
        ? { node: subject.link, part }
        : (argument instanceof Metadata ? argument : subject).span;
    this.debug.report(check, place, message, { ...details, subject });
  }

  /** `holder` is the record, or the first argument of the call. */
  private checkItems(count: number, holder: Metadata, isAddress: boolean): void {
    if (!this.checkKinds(count) || !this.checkScopes(count) || count === 2) return;
    const { outlines, items } = this;
    if (isAddress) this.checkAddress(holder);
    if (outlines.count(items[2]) > 0) this.checkExpression(holder);
    if (outlines.child(items[count - 1], INLINED_AT) === NULL) this.checkParameter(items[1]);
  }

  private checkKinds(count: number): boolean {
    const { outlines, items } = this;
    const { nodes } = this.debug;
    const kinds = ITEMS_BY_COUNT[count];
    for (let item = 0; item < count; item++) {
      const node = items[item];
      if (node === UNKNOWN_NODE) return false;
      // Any node with no operands says that a value is gone.
      if (kinds[item].has(outlines, node) || (kinds[item].has(outlines, VALUE) && nodes.length(node) === 0)) continue;
      // LLVM passes over a label whose location is something else.
      if (count === 2 && item === 1) return false;
      this.report("record-item", item, `this must be ${kinds[item].noun}, but it is ${nodes.describe(node)}`, {
        // To LLVM 23 a wrong location is an error, which `invalid-metadata` reports.
        acceptedBy: item === count - 1 ? since(23) : 0,
        stops: count === 2 && !(this.subject instanceof Metadata) && !nodes.isNode(node) ? since(21) : 0,
      });
      return false;
    }
    return true;
  }

  /** The variable or the label must be in the subprogram that its location is in. */
  private checkScopes(count: number): boolean {
    const { outlines, items } = this;
    const { scopes, nodes } = this.debug;
    const item = count === 2 ? 0 : 1;
    const ownScope = outlines.child(items[item], count === 2 ? LABEL_SCOPE : SCOPE);
    const hostScope = outlines.child(items[count - 1], LOCATION_SCOPE);
    const owner = scopes.subprogramOf(ownScope);
    const host = scopes.subprogramOf(hostScope);
    if (owner === host && owner !== UNKNOWN_NODE) return true;
    const noun = count === 2 ? "label" : "variable";
    if (scopes.isEndless(ownScope) || scopes.isEndless(hostScope)) {
      const [part, what] = scopes.isEndless(ownScope) ? [item, noun] : [count - 1, "location"];
      this.report("endless-record-scope", part, `the scopes around this ${what} ${ENDLESS_SCOPES}`, {
        stops: ALL_RELEASES,
      });
      return false;
    }
    if (owner === UNKNOWN_NODE || host === UNKNOWN_NODE) return true;
    if (!this.misplaced.has(items[item]))
      this.report(
        "record-scope",
        item,
        `this ${noun} is in ${nodes.nameOf(owner)}, but its location is in ${nodes.nameOf(host)}`,
      );
    this.misplaced.add(items[item]);
    return false;
  }

  /** The value that comes first in a record or an argument. Null for any other metadata. */
  private valueIn(holder: Metadata): Value | null {
    if (this.items[0] !== VALUE) return null;
    if (holder.operands.length > 0) return holder.operand(0);
    const [first] = holder.read();
    return first.kind === "value" ? first.value : null;
  }

  private checkAddress(holder: Metadata): void {
    const type = this.valueIn(holder)?.type;
    if (type === undefined || type.kind === "pointer" || type.kind === "integer" || holder.module.isInDoubt(type))
      return;
    const message = `the address of a variable must be a pointer or an integer, but this has type ${type}`;
    this.report("variable-address", 0, message, { acceptedBy: until(21) });
  }

  private checkExpression(holder: Metadata): void {
    const { outlines, debug, items } = this;
    const variable = items[1];
    const expression = items[2];
    if (isEntryValue(outlines, expression) && debug.nodes.remembered(firstWrongOperation, expression) === null) {
      const value = this.valueIn(holder);
      const isAllowed =
        value?.kind === "argument"
          ? value.attributes.has("swiftasync")
          : value?.kind === "constant" && value.isUndefined;
      if (!isAllowed)
        this.report("entry-value", 2, "in IR, only a swiftasync parameter can have DW_OP_LLVM_entry_value");
    }
    if ((outlines.raw(variable, VARIABLE_FLAGS) & ARTIFICIAL) === 0)
      checkFragment(expression, outlines.child(variable, TYPE), debug, (check, message, details) =>
        this.report(check, 2, message, details),
      );
  }

  private checkParameter(variable: Outline): void {
    const { parameters, outlines } = this;
    const { nodes } = this.debug;
    const number = outlines.number(variable, ARGUMENT);
    if (parameters === null || number <= 0) return;
    const earlier = parameters.get(number) ?? variable;
    parameters.set(number, variable);
    if (earlier === variable || this.misplaced.has(earlier) || this.misplaced.has(variable)) return;
    // LLVM makes one node of two that are written alike.
    if (
      ["name", "line"].every((name) => nodes.textOf(earlier, name) === nodes.textOf(variable, name)) &&
      !outlines.isDistinct(variable)
    )
      return;
    this.misplaced.add(variable);
    this.report(
      "second-parameter-variable",
      1,
      `this variable is parameter ${number}, but so is ${nodes.nameOf(earlier)}`,
    );
  }
}
