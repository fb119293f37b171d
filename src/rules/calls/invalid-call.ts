import { fixedCount } from "../../analysis/calls";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { FLAG_BITS } from "../../ir/flags";
import type { Call } from "../../ir/instruction";
import { hasReservedName, intrinsicOf } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import { MAX_ALIGNMENT } from "../../ir/sizes";
import type { Type } from "../../ir/type";
import { typeOf } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import { otherThan, type Releases, releases, since, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { checkBundles } from "./bundles";
import { checkAssembly } from "./inline-assembly";
import { checkMustTail } from "./must-tail";
import { banOn, banSentence, isAmx, isPlain } from "./special-types";

const adding = (constraints: string): string => `define i32 @f(i32 %x, i32 %y) {
  %sum = call i32 asm "add $2, $0", "${constraints}"(i32 %x, i32 %y)
  ret i32 %sum
}`;

export const invalidCall: Rule = {
  name: "invalid-call",
  summary: "A call breaks the rules of musttail, inline assembly, callbr, an operand bundle or its calling convention.",
  why: "No back end could lower such a call, so LLVM's parser or verifier rejects it.",
  broken: { ir: adding("=r,r") },
  mended: { ir: adding("=r,0,r") },
  on: { call: checkCall, symbol: checkAddress },
};

/** The conventions of entry points, each with the releases that still let a call have it. */
const NOT_CALLABLE = new Map<string, Releases>([
  ["ptx_kernel", until(22)],
  ...wordsOf("spir_kernel amdgpu_kernel amdgpu_vs amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_hs amdgpu_ls amdgpu_es").map(
    (name) => [name, until(20)] as const,
  ),
  ["amdgpu_cs_chain", until(16)],
  ["amdgpu_cs_chain_preserve", until(16)],
  ["amdgpu_gfx_whole_wave", until(21)],
]);

/** In bytes, for LLVM 15 to 18. */
const MAX_OLD_ALIGNMENT = 2 ** 14;

function checkAddress(use: Use, context: Context): void {
  if (!(use.value instanceof Constant) || use.value.assembly === null) return;
  const help = "put the call in a function, and take the address of that";
  context.report("assembly-address", use, "inline assembly has no address: it can only be called", { help });
}

function checkCall(call: Call, context: Context): void {
  const { operands, type, detail } = call;
  const callee = call.calleeUse.value;
  if (callee instanceof Constant && callee.assembly !== null) checkAssembly(call, callee.assembly, context);
  if (!isPlain(type.kind)) checkType(call, call, type, context);
  for (let index = 0; index < detail.argumentCount; index++) {
    const given = typeOf(operands[index]);
    if (!isPlain(given.kind)) checkType(call, operands[index], given, context);
  }
  if (call.operation.form === Form.CallBranch) {
    checkCallBranch(call, context);
    return;
  }
  if ((call.flagBits & FLAG_BITS.musttail) !== 0) checkMustTail(call, context);
  if (detail.forwardsArguments && !(call.hasFlag("musttail") && call.function.valueType.isVariadic))
    context.report("ellipsis", call, "only a musttail call in a variadic function may pass on '...'", {
      help: "remove it, and list the arguments",
    });
  if (detail.bundles.length > 0) checkBundles(call, context);
  const word = detail.signature.callingConvention;
  const acceptedBy = word === "ccc" ? undefined : NOT_CALLABLE.get(word);
  if (acceptedBy !== undefined)
    context.report("entry-point-call", call, `${word} is a convention for entry points, and no call may have it`, {
      word,
      acceptedBy,
    });
}

function checkType(call: Call, subject: Call | Use, type: Type, context: Context): void {
  const { callee } = call;
  const { length, scalar } = type;
  if (length * scalar.bits > 8 * MAX_OLD_ALIGNMENT && type.kind === "vector" && !hasReservedName(callee))
    context.report("huge-vector", subject, `${type} needs more alignment than a call can give`, {
      acceptedBy: length * scalar.bits > 8 * MAX_ALIGNMENT ? releases(14) : otherThan(releases(15, 18)),
    });
  if (isAmx(type) && "user" in subject && subject.value?.kind === "constant" && hasReservedName(callee))
    context.report("constant-tile", subject, "an intrinsic cannot take a constant of type x86_amx", {
      acceptedBy: otherThan(intrinsicOf(callee)?.knownIn ?? 0),
    });
  const ban = banOn(type);
  if (ban === null || (!ban.isTotal && hasReservedName(callee))) return;
  // A declaration with that type is reported itself.
  if (callee?.state !== "attached" || (callee.kind === "function" && callee.valueType.members?.includes(type))) return;
  if (!ban.isTotal) {
    if (call.operation.form === Form.CallBranch) return;
    if ("user" in subject && (subject.index >= fixedCount(call) || isAmx(type))) return;
  }
  const message = banSentence(ban, subject === call ? "result" : "parameter", type);
  context.report("special-type-in-call", subject, message, { acceptedBy: ban.acceptedBy });
}

function checkCallBranch({ callee, calleeUse }: Call, context: Context): void {
  // An intrinsic needs no declaration. Any other callee that nothing defines is reported as undefined.
  if (callee === null || (callee.state !== "attached" && !hasReservedName(callee))) return;
  if (callee instanceof Constant && callee.assembly !== null) {
    if (callee.assembly.options.includes("unwind"))
      context.report("unwinding-callbr", calleeUse, "the assembly of a callbr cannot unwind", {
        help: "remove 'unwind'",
      });
    return;
  }
  // One intrinsic may branch.
  const mayBranch =
    hasReservedName(callee) && (intrinsicOf(callee)?.name === "amdgcn.kill" || context.module.dialect.allowsUnknown);
  const message = `a callbr must call inline assembly, not ${describe(callee)}`;
  context.report("callbr-callee", calleeUse, message, { acceptedBy: mayBranch ? since(22) : 0 });
}
