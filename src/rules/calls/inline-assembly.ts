import { Constant, type InlineAssembly } from "../../ir/constant";
import type { Call } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { VOID } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import type { CheckId } from "../../source/fault";
import { since, until } from "../../source/releases";
import { clip, plural } from "../../source/wording";
import { type Constraint, type ConstraintKind, readConstraints } from "../../text/strings/constraints";
import type { Context } from "../context";

type ReportConstraints = (check: CheckId, message: string) => void;

/** The order that constraints come in. Inputs and labels may mix. */
const RANKS: Readonly<Record<ConstraintKind, number>> = { output: 0, input: 1, label: 1, clobber: 2 };

export function checkAssembly(call: Call, assembly: InlineAssembly, context: Context): void {
  const report: ReportConstraints = (check, message) => context.report(check, call.calleeUse, message);
  const read = readConstraints(assembly.constraints);
  const constraints = read.filter((one) => typeof one !== "string");
  const garbled = read.findIndex((one) => typeof one === "string");
  const { reportCount } = context;
  if (garbled >= 0)
    report("constraint-syntax", `constraint ${garbled + 1} of "${clip(assembly.constraints)}" ${read[garbled]}`);
  else for (const check of [checkOrder, checkTies, checkType]) check(constraints, report, call);
  if (context.reportCount > reportCount) return;
  for (const [index, constraint] of constraints.filter(takesArgument).entries())
    checkArgument(call, call.operands[index], constraint, context);
  checkLabels(call, constraints.filter(({ kind }) => kind === "label").length, context);
}

function takesArgument({ kind, isIndirect }: Constraint): boolean {
  return kind === "input" || (kind === "output" && isIndirect);
}

function named({ kind, text }: Constraint): string {
  return `the ${kind} "${clip(text)}"`;
}

function checkOrder(constraints: readonly Constraint[], report: ReportConstraints): void {
  const at = constraints.findIndex(({ kind }, index) => index > 0 && RANKS[kind] < RANKS[constraints[index - 1].kind]);
  if (at >= 0) report("constraint-order", `${named(constraints[at])} must come before ${named(constraints[at - 1])}`);
}

function checkTies(constraints: readonly Constraint[], report: ReportConstraints): void {
  const holders = new Map<string, Constraint>();
  for (const constraint of constraints) {
    const hasChoices = constraint.alternatives > 1;
    for (const { output, alternative } of constraint.ties) {
      const tied: Constraint | undefined = constraints[output];
      const place = hasChoices ? `${output} ${alternative}` : `${output}`;
      const holder = holders.get(place);
      holders.set(place, constraint);
      if (constraint.kind !== "input")
        report("tied-non-input", `${named(constraint)} has a number, which only an input may have`);
      else if (tied?.kind !== "output")
        report("tie-to-nothing", `${named(constraint)} is tied to no output: they are numbered from 0`);
      else if (hasChoices && (tied.alternatives === 1 || alternative >= tied.alternatives))
        report("tied-alternatives", `${named(constraint)} has more alternatives than ${named(tied)}`);
      else if (holder !== undefined && (hasChoices || holder !== constraint))
        report("double-tie", `two inputs are tied to ${named(tied)}`);
    }
  }
}

function checkType(
  constraints: readonly Constraint[],
  report: ReportConstraints,
  { type, callType, argumentCount }: Call,
): void {
  const outputs = constraints.filter(({ kind, isIndirect }) => kind === "output" && !isIndirect).length;
  const inputs = constraints.filter(takesArgument).length;
  if (callType.isVariadic) report("variadic-assembly", "inline assembly cannot take variable arguments");
  if (inputs !== argumentCount)
    report("constraint-count", `the constraints take ${plural(inputs, "argument")}, but the call has ${argumentCount}`);
  const isStruct = type.kind === "struct";
  const fits = outputs === 0 ? type === VOID : outputs === 1 ? !isStruct : isStruct && type.members?.length === outputs;
  if (fits || !type.isDefined) return;
  const wanted = ["void", "one value that is no struct"][outputs] ?? `a struct of ${outputs} fields`;
  report(
    "assembly-result",
    `the constraints have ${plural(outputs, "output")}, so the call must return ${wanted}, not ${spell(type)}`,
  );
}

function checkArgument(call: Call, use: Use, constraint: Constraint, context: Context): void {
  const type = typeOf(use);
  const name = named(constraint);
  const hasElementType = call.signature.parameterAttributes(use.index).has("elementtype");
  if (constraint.isIndirect && type.kind !== "pointer")
    context.report("indirect-type", use, `${name} is indirect, so it takes a pointer, not ${spell(type)}`);
  if (constraint.isIndirect && !hasElementType) {
    const help = `say what it points to, as in '${spell(type)} elementtype(i32)'`;
    context.report("indirect-elementtype", use, `${name} is indirect, so its argument needs elementtype`, { help });
  }
  if (!constraint.isIndirect && hasElementType) {
    const help = "remove it, or mark the constraint with '*'";
    context.report("direct-elementtype", use, `${name} is not indirect, so its argument cannot have elementtype`, {
      help,
    });
  }
}

function checkLabels(call: Call, labels: number, context: Context): void {
  const use = call.calleeUse;
  if (call.operation.form !== Form.CallBranch) {
    if (labels > 0)
      context.report("label-outside-callbr", use, `only a callbr may have a label constraint, not this ${call.opcode}`);
    return;
  }
  const targets = call.edges().slice(1);
  if (labels === targets.length) {
    if (labels > 0)
      context.report("newer-label", use, "label constraints came with LLVM 15", { acceptedBy: since(15) });
    return;
  }
  // LLVM 14 passed the address of each block as an argument.
  const passed = new Set(call.arguments.map(({ value }) => (value instanceof Constant ? value.operand(0) : null)));
  const isOldForm = labels === 0 && targets.every(({ value }) => passed.has(value));
  context.report(
    "label-count",
    use,
    `the constraints have ${plural(labels, "label")}, but the callbr lists ${targets.length}`,
    {
      help: `write one "!i" for each block in the brackets`,
      acceptedBy: isOldForm ? until(14) : 0,
    },
  );
}
