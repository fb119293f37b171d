import { Constant, type InlineAssembly } from "../../ir/constant";
import type { CallDetail } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { VOID } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import { since, until } from "../../source/releases";
import { clip, plural } from "../../source/wording";
import { type Constraint, type ConstraintKind, readConstraints } from "../../text/lexer/constraints";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";
import { calleeUse, fixedCount, soundValue } from "./operands";

/** The order that constraints come in. Inputs and labels may mix. */
const RANKS: Readonly<Record<ConstraintKind, number>> = { output: 0, input: 1, label: 1, clobber: 2 };

export function checkAssembly(call: Instruction, assembly: InlineAssembly, report: ReportFault): void {
  const read = readConstraints(assembly.constraints);
  const constraints = read.filter((one) => typeof one !== "string");
  const garbled = read.findIndex((one) => typeof one === "string");
  const problem =
    garbled >= 0
      ? `constraint ${garbled + 1} of "${clip(assembly.constraints)}" ${read[garbled]}`
      : (orderProblem(constraints) ?? tieProblem(constraints) ?? typeProblem(call, constraints));
  if (problem !== null) {
    report(faultAt(calleeUse(call), problem));
    return;
  }
  for (const [index, constraint] of constraints.filter(takesArgument).slice(0, fixedCount(call)).entries())
    checkArgument(call, call.operands[index], constraint, report);
  checkLabels(call, constraints.filter(({ kind }) => kind === "label").length, report);
}

function takesArgument({ kind, isIndirect }: Constraint): boolean {
  return kind === "input" || (kind === "output" && isIndirect);
}

function named({ kind, text }: Constraint): string {
  return `the ${kind} "${clip(text)}"`;
}

function orderProblem(constraints: readonly Constraint[]): string | null {
  const at = constraints.findIndex(({ kind }, index) => index > 0 && RANKS[kind] < RANKS[constraints[index - 1].kind]);
  return at < 0 ? null : `${named(constraints[at])} must come before ${named(constraints[at - 1])}`;
}

function tieProblem(constraints: readonly Constraint[]): string | null {
  const holders = new Map<string, Constraint>();
  for (const constraint of constraints) {
    const hasChoices = constraint.alternatives > 1;
    for (const { output, alternative } of constraint.ties) {
      const tied: Constraint | undefined = constraints[output];
      if (constraint.kind !== "input") return `${named(constraint)} has a number, which only an input may have`;
      if (tied?.kind !== "output") return `${named(constraint)} is tied to no output: they are numbered from 0`;
      if (hasChoices && (tied.alternatives === 1 || alternative >= tied.alternatives))
        return `${named(constraint)} has more alternatives than ${named(tied)}`;
      const place = hasChoices ? `${output} ${alternative}` : `${output}`;
      const holder = holders.get(place);
      if (holder !== undefined && (hasChoices || holder !== constraint)) return `two inputs are tied to ${named(tied)}`;
      holders.set(place, constraint);
    }
  }
  return null;
}

function typeProblem(call: Instruction, constraints: readonly Constraint[]): string | null {
  const { type, module } = call;
  const { writtenType, argumentCount } = call.detail as CallDetail;
  const outputs = constraints.filter(({ kind, isIndirect }) => kind === "output" && !isIndirect).length;
  const inputs = constraints.filter(takesArgument).length;
  const parameters = writtenType?.members ? writtenType.members.length - 1 : argumentCount;
  if (writtenType?.isVariadic) return "inline assembly cannot take variable arguments";
  if (inputs !== parameters)
    return `the constraints take ${plural(inputs, "argument")}, but the call has ${parameters}`;
  if (module.isInDoubt(type) || !type.isDefined) return null;
  const isStruct = type.kind === "struct";
  if (outputs === 0 ? type === VOID : outputs === 1 ? !isStruct : isStruct && type.members?.length === outputs)
    return null;
  const wanted = ["void", "one value that is no struct"][outputs] ?? `a struct of ${outputs} fields`;
  return `the constraints have ${plural(outputs, "output")}, so the call must return ${wanted}, not ${spell(type)}`;
}

function checkArgument(call: Instruction, use: Use, constraint: Constraint, report: ReportFault): void {
  const type = soundValue(use)?.type;
  const hasElementType = call.signature?.parameterAttributes(use.index).has("elementtype");
  if (type === undefined) return;
  if (constraint.isIndirect && type.kind !== "pointer") {
    report(faultAt(use, `${named(constraint)} is indirect, so it takes a pointer, not ${spell(type)}`));
  } else if (constraint.isIndirect && !hasElementType) {
    const help = `say what it points to, as in '${spell(type)} elementtype(i32)'`;
    report(faultAt(use, `${named(constraint)} is indirect, so its argument needs elementtype`, { help }));
  } else if (!constraint.isIndirect && hasElementType) {
    const help = "remove it, or mark the constraint with '*'";
    report(faultAt(use, `${named(constraint)} is not indirect, so its argument cannot have elementtype`, { help }));
  }
}

function checkLabels(call: Instruction, labels: number, report: ReportFault): void {
  const use = calleeUse(call);
  if (call.operation.form !== Form.CallBranch) {
    if (labels > 0) report(faultAt(use, `only a callbr may have a label constraint, not this ${call.opcode}`));
    return;
  }
  const targets = call.operands.slice((call.detail as CallDetail).bundlesEnd + 1, -1);
  if (labels === targets.length) {
    if (labels > 0) report(faultAt(use, "label constraints came with LLVM 15", { acceptedBy: since(15) }));
    return;
  }
  // LLVM 14 passed the address of each block as an argument.
  const passed = new Set(call.arguments.map(({ value }) => (value instanceof Constant ? value.operand(0) : null)));
  const isOldForm = labels === 0 && targets.every(({ value }) => passed.has(value));
  report(
    faultAt(use, `the constraints have ${plural(labels, "label")}, but the callbr lists ${targets.length}`, {
      help: `write one "!i" for each block in the brackets`,
      acceptedBy: isOldForm ? until(14) : undefined,
    }),
  );
}
