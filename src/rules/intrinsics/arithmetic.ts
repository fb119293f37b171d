// The rules of the intrinsics that compute with numbers.

import { haveSameLanes } from "../../ir/typing/operand-types";
import { type Releases, since, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { type CallChecks, type IntrinsicCall, RESULT } from "./intrinsic-call";

const FIXED_ROUNDINGS = wordsOf("round.tonearest round.tonearestaway round.downward round.upward round.towardzero");
const ROUNDINGS = ["round.dynamic", ...FIXED_ROUNDINGS];
const EXCEPTION_MODES = wordsOf("fpexcept.ignore fpexcept.maytrap fpexcept.strict");
export const FLOAT_PREDICATES = wordsOf("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno");
const SMALL_FORMATS = wordsOf(`Float8E5M2 Float8E5M2FNUZ Float8E4M3 Float8E4M3FN Float8E4M3FNUZ Float8E4M3B11FNUZ
  Float8E3M4 Float8E8M0FNU Float6E3M2FN Float6E2M3FN Float4E2M1FN`);
const ALL_FLOAT_CLASSES = 1023;

export const ARITHMETIC_CHECKS: CallChecks = {
  bswap(call) {
    if (call.type(0).scalar.bits % 16 !== 0) call.refuseType("bswap-width", 0, "an even number of bytes");
  },
  "smul.fix smul.fix.sat sdiv.fix sdiv.fix.sat": (call) =>
    call.requireRange("signed-scale", 2, 0, call.type(0).scalar.bits - 1, "a scale"),
  "umul.fix umul.fix.sat udiv.fix udiv.fix.sat": (call) =>
    call.requireRange("unsigned-scale", 2, 0, call.type(0).scalar.bits, "a scale"),
  "lrint llrint"(call) {
    requireScalars(call, until(17));
    requireSameLanes(call);
  },
  "lround llround"(call) {
    requireScalars(call, until(19));
    requireSameLanes(call, since(20));
  },
  "scmp ucmp"(call) {
    if (call.type(RESULT).scalar.bits < 2)
      call.refuseType("three-way-result", RESULT, "-1, 0 or 1, which needs at least i2");
    requireSameLanes(call);
  },
  "is.fpclass vp.is.fpclass": (call) =>
    call.requireRange("float-classes", 1, 0, ALL_FLOAT_CLASSES, "a set of classes", { in: since(16) }),
  "convert.from.arbitrary.fp"(call) {
    requireSameLanes(call);
    call.requireWord("source-format", 1, SMALL_FORMATS);
  },
  "convert.to.arbitrary.fp"(call) {
    requireSameLanes(call);
    call.requireWord("target-format", 1, SMALL_FORMATS);
    call.requireWord("format-rounding", 2, FIXED_ROUNDINGS);
  },
  "fptrunc.round": (call) => call.requireWord("fptrunc-rounding", 1, FIXED_ROUNDINGS),
};

/** Any `llvm.experimental.constrained.*`. */
export function checkConstrained(call: IntrinsicCall): void {
  const operation = call.name.slice(call.name.lastIndexOf(".") + 1);
  const last = call.count - 1;
  if (["lrint", "llrint", "lround", "llround"].includes(operation)) requireScalars(call);
  if (["fptosi", "fptoui", "sitofp", "uitofp", "fptrunc", "fpext"].includes(operation)) requireSameLanes(call);
  if (operation === "fptrunc" || operation === "fpext") requireResize(call, operation === "fpext");
  if (call.type(last - 1).kind === "metadata")
    call.requireWord("constrained-mode", last - 1, operation.startsWith("fcmp") ? FLOAT_PREDICATES : ROUNDINGS);
  call.requireWord("constrained-exceptions", last, EXCEPTION_MODES);
}

export function requireSameLanes(call: IntrinsicCall, judges?: Releases): void {
  if (!haveSameLanes(call.type(0), call.type(RESULT)))
    call.refuseType("result-lanes", RESULT, "as many lanes as its first argument has", { in: judges });
}

export function requireResize(call: IntrinsicCall, isWidening: boolean): void {
  const from = call.type(0).scalar;
  const growth = call.type(RESULT).scalar.bits - from.bits;
  if (isWidening ? growth <= 0 : growth >= 0)
    call.refuseType("resize-direction", RESULT, `a type ${isWidening ? "wider" : "narrower"} than ${from}`);
}

function requireScalars(call: IntrinsicCall, judges?: Releases): void {
  for (const index of [0, RESULT])
    if (call.type(index).kind === "vector") call.refuseType("scalar-only", index, "a scalar", { in: judges });
}
