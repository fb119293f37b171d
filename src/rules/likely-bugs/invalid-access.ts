import type { FunctionFacts } from "../../analysis/function-facts";
import { type Layout, layoutsOf } from "../../analysis/layout";
import { LiveFlow } from "../../analysis/live-flow";
import { accessedType, accessThrough, isAlloca, numberOf, objectOf, offsetOf, widthOf } from "../../analysis/pointers";
import { describe } from "../../ir/describe";
import { GlobalVariable } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import type { Type } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { CheckId } from "../../source/fault";
import { clip, plural, wordsOf } from "../../source/wording";
import type { Context, Details } from "../context";
import type { Rule } from "../rule";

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
  on: { body: checkBody },
};

/** With any other linkage, the linker may choose a larger definition. */
const SIZED_LINKAGES = wordsOf("external internal private linkonce_odr weak_odr");

/** Reports at the use, if the access may ever run. */
type ReportAccess = (check: CheckId, use: Use, message: string, details: Details) => void;

function checkBody({ fn, flow, accesses, calls }: FunctionFacts, context: Context): void {
  let live: LiveFlow | undefined;
  // Inlining and unrolling make accesses that a condition keeps from ever running.
  const isOptimized =
    fn.unnamedAddress === "local_unnamed_addr" ||
    (fn.unnamedAddress !== null && fn.signature.callingConvention === "fastcc");
  const reportLive: ReportAccess = (check, use, message, details) => {
    const access = use.instruction;
    live ??= new LiveFlow(fn);
    const isJudged = isOptimized ? access.parent === fn.first : flow.isReachable(access.parent);
    if (isJudged && live.mayRun(access)) context.report(check, use, message, details);
  };
  for (let index = 0; index < accesses.length; index++) {
    const { operands, operation } = accesses[index];
    checkAccess(operands[operation.form === Form.Store ? 1 : 0], reportLive);
  }
  for (let index = 0; index < calls.length; index++) {
    const { operands, callee } = calls[index];
    if (operands.length < 4 || !hasReservedName(callee)) continue;
    checkAccess(operands[0], reportLive);
    checkAccess(operands[1], reportLive);
  }
}

function checkAccess(use: Use, report: ReportAccess): void {
  const object = objectOf(use.value);
  if (!isAlloca(object) && !(object instanceof GlobalVariable)) return;
  const kind = accessThrough(use);
  if (kind === null) return;
  const access = use.instruction;
  const type = typeOf(object);
  if (kind === "write" && object instanceof GlobalVariable && object.isConstant) reportConstant(use, object, report);
  else if (use.value !== object || type !== accessedType(access)) checkBounds(use, object, kind, report);
}

function typeOf(object: Instruction | GlobalVariable): Type {
  return object instanceof GlobalVariable ? object.valueType : (object.elementType ?? object.type);
}

function reportConstant(use: Use, global: GlobalVariable, report: ReportAccess): void {
  const access = use.instruction;
  if (layoutsOf(global.module).some((layout) => widthOf(access, layout) === 0)) return;
  report("constant-written", use, `${describe(global)} is a constant, but is written to`, {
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
  const access = use.instruction;
  let found = "";
  for (const layout of layoutsOf(object.module)) {
    const offset = offsetOf(use.value, layout);
    const width = widthOf(access, layout);
    const size = sizeOf(object, layout);
    if (!(width > 0 && size >= 0 && (offset < 0 || offset + width > size))) return;
    const from = offset === 0 ? "" : ` at offset ${offset}`;
    found ||= `a ${kind} of ${plural(width, "byte")}${from} does not fit in ${describe(object)}, which has ${plural(size, "byte")}`;
  }
  const address = use.value?.kind === "instruction" && use.value.opcode === "getelementptr" ? use.value : null;
  report("out-of-bounds", use, found, {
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
