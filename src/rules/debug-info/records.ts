// Debug records, and the calls of `llvm.dbg.*` that LLVM turns into records as it reads them.
import { FLAGS } from "../../ir/debug-words";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Metadata } from "../../ir/metadata";
import { Kind } from "../../ir/node-kinds";
import { EMPTY_EXPRESSION, type NodeOutlines, NULL, type Outline, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import type { Value } from "../../ir/value";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import { isAt } from "../../text/parser/plain-nodes";
import type { Nodes } from "../metadata/nodes";
import { expressionFlaw, fragmentProblem, isEntryValue } from "./expressions";
import { exactly, Target } from "./references";
import { ENDLESS_SCOPES, INLINED_AT, LOCATION_SCOPE, type Scopes } from "./scopes";

interface Problem {
  /** The index of the item or argument at fault. */
  readonly item: number;
  readonly message: string;
  readonly acceptedBy?: Releases;
  readonly stops?: Releases;
}

const VARIABLE_ITEMS = [
  new Target("a value, a !DIArgList or !{}", "value DIArgList"),
  exactly("DILocalVariable"),
  exactly("DIExpression"),
];
const ASSIGNMENT_ITEMS = [exactly("DIAssignID"), new Target("a value or !{}", "value"), exactly("DIExpression")];
const LOCATION = exactly("DILocation");
/** Each kind of record has its own number of items. */
const ITEMS_BY_COUNT: Readonly<Record<number, readonly Target[]>> = {
  2: [exactly("DILabel"), LOCATION],
  4: [...VARIABLE_ITEMS, LOCATION],
  7: [...VARIABLE_ITEMS, ...ASSIGNMENT_ITEMS, LOCATION],
};
const ARGUMENT_COUNTS = new Map([
  ["llvm.dbg.label", 1],
  ["llvm.dbg.value", 3],
  ["llvm.dbg.declare", 3],
  ["llvm.dbg.assign", 6],
]);
const [ARGUMENT, SCOPE, TYPE, VARIABLE_FLAGS] = ["arg", "scope", "type", "flags"].map((name) =>
  Kind.DILocalVariable.slotOf(name),
);
const DECLARE = new TextEncoder().encode("#dbg_declare(");
const LABEL_SCOPE = Kind.DILabel.slotOf("scope");
const [ARTIFICIAL] = FLAGS.valuesOf("Artificial");

/** How many arguments LLVM takes from a call that it turns into a record. Undefined for any other call. */
export function debugCallItems({ callee }: Instruction): number | undefined {
  return ARGUMENT_COUNTS.get(callee?.name?.text ?? "");
}

export class RecordChecker {
  private readonly outlines: NodeOutlines;
  /** The items of the record being checked. Its location is the last. */
  private readonly items = new Int32Array(7);
  /** The variable for each parameter of the function; null if the function has no subprogram. */
  private parameters: Map<number, Outline> | null = null;
  /** A variable in the wrong subprogram is reported once. */
  private readonly misplaced = new Set<Outline>();

  constructor(
    private readonly nodes: Nodes,
    private readonly scopes: Scopes,
  ) {
    this.outlines = nodes.outlines;
  }

  /** Starts on a function. */
  begin(hasSubprogram: boolean): void {
    this.parameters = hasSubprogram ? new Map() : null;
    if (this.misplaced.size > 0) this.misplaced.clear();
  }

  recordProblem(record: Metadata): Problem | null {
    const { outlines, items } = this;
    const count = outlines.count(record.link);
    for (let index = 0; index < count; index++) items[index] = outlines.child(record.link, index);
    return this.problem(count, record, isAt(record.source.bytes, record.start, DECLARE));
  }

  callProblem(call: Instruction, callee: IrFunction, location: Outline): Problem | null {
    const { outlines, items } = this;
    const count = call.operands.length - 1;
    if (debugCallItems(call) !== count) return null;
    for (let index = 0; index < count; index++) {
      const value = call.operand(index);
      const node = value instanceof Metadata ? outlines.follow(value.link) : UNKNOWN_NODE;
      // As an argument, a tuple of one value or null stands for that.
      const isWrapped = this.nodes.length(node) === 1 && [NULL, VALUE].includes(outlines.child(node, 0));
      items[index] = isWrapped && index === 0 ? EMPTY_EXPRESSION : node;
    }
    if (location === NULL) return { item: count, message: `a call of ${callee} needs a !dbg location` };
    items[count] = outlines.kind(location) === Kind.DILocation ? location : UNKNOWN_NODE;
    return this.problem(count + 1, call.operand(0) as Metadata, callee.name.text === "llvm.dbg.declare");
  }

  /** For the `!DIAssignID` attachment of an instruction. */
  assignmentProblem(instruction: Instruction): string | null {
    const { opcode, callee } = instruction;
    if (opcode !== "store" && opcode !== "alloca" && !hasReservedName(callee))
      return "only an alloca, a store or a call of an intrinsic that writes memory can have !DIAssignID";
    return null;
  }

  private problem(count: number, holder: Metadata, isAddress: boolean): Problem | null {
    const { outlines, items, nodes } = this;
    const targets = ITEMS_BY_COUNT[count];
    for (let item = 0; item < count; item++) {
      const node = items[item];
      // LLVM passes over a label whose location is something else.
      if (node === UNKNOWN_NODE || (count === 2 && item === 1 && !LOCATION.accepts(outlines, node))) return null;
      // Any node with no operands says that a value is gone.
      const isGone = targets[item].accepts(outlines, VALUE) && nodes.length(node) === 0;
      if (!isGone && !targets[item].accepts(outlines, node))
        return {
          item,
          message: `this must be ${targets[item].noun}, but it is ${nodes.describe(node)}`,
          // To LLVM 23 a wrong location is an error, which `invalid-metadata` reports.
          acceptedBy: item === count - 1 ? since(23) : undefined,
          stops: count === 2 && holder.role === "argument" && !nodes.isNode(node) ? since(21) : 0,
        };
    }
    const location = items[count - 1];
    const item = count === 2 ? 0 : 1;
    const ownScope = outlines.child(items[item], count === 2 ? LABEL_SCOPE : SCOPE);
    const hostScope = outlines.child(location, LOCATION_SCOPE);
    const owner = this.scopes.subprogramOf(ownScope);
    const host = this.scopes.subprogramOf(hostScope);
    if (owner === UNKNOWN_NODE && this.scopes.isEndless(ownScope))
      return {
        item,
        message: `the scopes around this ${count === 2 ? "label" : "variable"} ${ENDLESS_SCOPES}`,
        stops: ALL_RELEASES,
      };
    if (host === UNKNOWN_NODE && this.scopes.isEndless(hostScope))
      return { item: count - 1, message: `the scopes around this location ${ENDLESS_SCOPES}`, stops: ALL_RELEASES };
    if (owner !== host && owner !== UNKNOWN_NODE && host !== UNKNOWN_NODE) {
      if (this.misplaced.has(items[item])) return null;
      this.misplaced.add(items[item]);
      return {
        item,
        message: `this ${count === 2 ? "label" : "variable"} is in ${nodes.nameOf(owner)}, but its location is in ${nodes.nameOf(host)}`,
      };
    }
    if (count === 2) return null;
    return (
      (isAddress ? this.addressProblem(holder) : null) ??
      this.expressionProblem(holder) ??
      (outlines.child(location, INLINED_AT) === NULL ? this.parameterProblem(items[1]) : null)
    );
  }

  /** The value that comes first in a record or an argument. Null for any other metadata. */
  private valueIn(holder: Metadata): Value | null {
    if (this.items[0] !== VALUE) return null;
    if (holder.operands.length > 0) return holder.operand(0);
    const [first] = holder.read();
    return first.kind === "value" ? first.value : null;
  }

  private addressProblem(holder: Metadata): Problem | null {
    const type = this.valueIn(holder)?.type;
    if (type === undefined || type.kind === "pointer" || type.kind === "integer" || holder.module.isInDoubt(type))
      return null;
    return {
      item: 0,
      message: `the address of a variable must be a pointer or an integer, but this has type ${type}`,
      acceptedBy: until(21),
    };
  }

  private expressionProblem(holder: Metadata): Problem | null {
    const { outlines, nodes, items } = this;
    const variable = items[1];
    const expression = items[2];
    if (outlines.count(expression) === 0) return null;
    if (isEntryValue(outlines, expression) && expressionFlaw(expression, nodes) === null) {
      const value = this.valueIn(holder);
      const isAllowed =
        value?.kind === "argument"
          ? value.attributes.has("swiftasync")
          : value?.kind === "constant" && value.isUndefined;
      if (!isAllowed) return { item: 2, message: "in IR, only a swiftasync parameter can have DW_OP_LLVM_entry_value" };
    }
    if ((outlines.raw(variable, VARIABLE_FLAGS) & ARTIFICIAL) !== 0) return null;
    const problem = fragmentProblem(expression, outlines.child(variable, TYPE), nodes);
    return problem && { item: 2, ...problem };
  }

  private parameterProblem(variable: Outline): Problem | null {
    const { parameters, outlines, nodes } = this;
    const number = outlines.number(variable, ARGUMENT);
    if (parameters === null || number <= 0) return null;
    const earlier = parameters.get(number) ?? variable;
    parameters.set(number, variable);
    if (earlier === variable || this.misplaced.has(earlier) || this.misplaced.has(variable)) return null;
    // LLVM makes one node of two that are written alike.
    if (
      ["name", "line"].every((name) => nodes.textOf(earlier, name) === nodes.textOf(variable, name)) &&
      !outlines.isDistinct(variable)
    )
      return null;
    this.misplaced.add(variable);
    return { item: 1, message: `this variable is parameter ${number}, but so is ${nodes.nameOf(earlier)}` };
  }
}
