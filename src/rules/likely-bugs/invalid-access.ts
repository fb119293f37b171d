import type { FunctionFacts } from "../../analysis/function-facts";
import { type Layout, layoutsOf } from "../../analysis/layout";
import { LiveFlow } from "../../analysis/live-flow";
import { accessedType, accessThrough, isAlloca, numberOf, objectOf, offsetOf, widthOf } from "../../analysis/pointers";
import { describe } from "../../ir/describe";
import { GlobalVariable } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Type } from "../../ir/type";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { clip, plural, wordsOf } from "../../source/wording";
import type { ReportFault, Rule } from "../rule";

const example = (type: string): string => `define void @f(i64 %x) {
  %slot = alloca ${type}
  store i64 %x, ptr %slot
  ret void
}`;

export const invalidAccess: Rule = {
  name: "invalid-access",
  summary: "A store goes to a constant, or an access goes past the end of its alloca or global.",
  why: "That is undefined: the program may crash or spoil what lies next, and the optimizer may delete the access.",
  broken: { ir: example("i32") },
  mended: { ir: example("i64") },
  checkFunction,
};

/** With any other linkage, the linker may choose a larger definition. */
const SIZED_LINKAGES = wordsOf("external internal private linkonce_odr weak_odr");

type ReportAccess = (access: Instruction, fault: Parameters<ReportFault>[0]) => void;

function checkFunction({ fn, flow }: FunctionFacts, reportAny: ReportFault): void {
  const live = new LiveFlow(fn);
  const report: ReportAccess = (access, fault) => {
    if (live.mayRun(access)) reportAny(fault);
  };
  // Inlining and unrolling make accesses that a condition keeps from ever running.
  const isOptimized =
    fn.unnamedAddress === "local_unnamed_addr" ||
    (fn.unnamedAddress !== null && fn.signature.callingConvention === "fastcc");
  for (const block of isOptimized ? flow.reachable.slice(0, 1) : flow.reachable) {
    for (let at = block.first; at !== null; at = at.next) {
      const { form } = at.operation;
      if (form !== Form.Call && (form < Form.Load || form > Form.AtomicUpdate)) continue;
      const { operands } = at;
      if (operands.length > 0 && form !== Form.Store) checkAccess(operands[0], report);
      if (operands.length > 1 && (form === Form.Store || form === Form.Call)) checkAccess(operands[1], report);
    }
  }
}

function checkAccess(use: Use, report: ReportAccess): void {
  const object = objectOf(use.value);
  if (!isAlloca(object) && !(object instanceof GlobalVariable)) return;
  const kind = accessThrough(use);
  if (kind === null) return;
  const access = use.user as Instruction;
  const type = typeOf(object);
  if (kind === "write" && object instanceof GlobalVariable && object.isConstant) reportConstant(use, object, report);
  else if (use.value !== object || type !== accessedType(access)) checkBounds(use, object, kind, report);
}

function typeOf(object: Instruction | GlobalVariable): Type {
  return object instanceof GlobalVariable ? object.valueType : (object.elementType ?? object.type);
}

function reportConstant(use: Use, global: GlobalVariable, report: ReportAccess): void {
  const access = use.user as Instruction;
  if (layoutsOf(global.module).some((layout) => widthOf(access, layout) === 0)) return;
  report(access, {
    message: `${describe(global)} is a constant, but is written to`,
    span: spanOfUse(use),
    label: "this write crashes, or the optimizer deletes it",
    related: [{ span: global.span, label: `${describe(global)} is marked 'constant'` }],
    help: "write 'global' in place of 'constant', or write to a copy",
    value: String(global),
  });
}

/** NaN if another module, or the running program, decides. */
function sizeOf(object: Instruction | GlobalVariable, layout: Layout): number {
  const size = layout.allocationSize(typeOf(object));
  if (!(object instanceof GlobalVariable)) return size * numberOf(object.operand(0));
  // An empty global, or one in a section, may only mark where other data lies.
  const isSized = !object.isDeclaration && SIZED_LINKAGES.includes(object.linkage) && object.section === null;
  return isSized && size > 0 ? size : Number.NaN;
}

function checkBounds(use: Use, object: Instruction | GlobalVariable, kind: string, report: ReportAccess): void {
  const access = use.user as Instruction;
  let found = "";
  for (const layout of layoutsOf(object.module)) {
    const [offset, width, size] = [offsetOf(use.value, layout), widthOf(access, layout), sizeOf(object, layout)];
    if (!(width > 0 && size >= 0 && (offset < 0 || offset + width > size))) return;
    const from = offset === 0 ? "" : ` at offset ${offset}`;
    found ||= `a ${kind} of ${plural(width, "byte")}${from} does not fit in ${describe(object)}, which has ${plural(size, "byte")}`;
  }
  const address = use.value?.kind === "instruction" && use.value.opcode === "getelementptr" ? use.value : null;
  report(access, {
    message: found,
    span: spanOfUse(use),
    label: `this ${kind === "read" ? "reads" : "overwrites"} whatever lies beside it`,
    related: [
      { span: object.span, label: `${describe(object)} holds ${clip(String(typeOf(object)))}` },
      ...(address === null ? [] : [{ span: address.span, label: "the address is worked out here" }]),
    ],
    help:
      address === null
        ? `make ${describe(object)} large enough, or mend the type of the access`
        : `mend the indices, of which the first steps over whole values of the type, or make ${describe(object)} large enough`,
    value: String(object),
  });
}
