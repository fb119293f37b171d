// The rules of the intrinsics that work on vectors and matrices.
import { I1, type Type, type TypeKind } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import { releases, since, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { FLOAT_PREDICATES, requireResize, requireSameLanes } from "./arithmetic";
import { type Advice, type CallChecks, type IntrinsicCall, RESULT } from "./intrinsic-call";

const INTEGER_PREDICATES = wordsOf("eq ne ugt uge ult ule sgt sge slt sle");
const NOUNS = { integer: "integers", float: "floating-point numbers", pointer: "pointers" } as const;
type LaneKind = TypeKind & keyof typeof NOUNS;

const reductions = (operations: string): string =>
  wordsOf(operations)
    .map((operation) => `vector.reduce.${operation}`)
    .join(" ");

export const VECTOR_CHECKS: CallChecks = {
  [reductions("add mul and or xor smax smin umax umin")]: (call) => requireLanes(call, 0, "integer"),
  [reductions("fmax fmin")]: (call) => requireLanes(call, 0, "float"),
  [reductions("fadd fmul")]: (call) => requireLanes(call, 1, "float"),
  "vector.insert": (call) => checkSubvector(call, call.type(0), call.type(1), 2),
  "vector.extract": (call) => checkSubvector(call, call.type(0), call.type(RESULT), 1),
  "vector.splice": (call) => checkSplice(call, { in: until(22) }),
  "vector.splice.left": (call) =>
    call.requireRange("splice-left", 2, 0, fewestLanes(call) - 1, "an offset", { in: releases(22) }),
  "vector.splice.right": (call) =>
    call.requireRange("splice-right", 2, 0, fewestLanes(call), "an offset", { in: releases(22) }),
  "vp.splice": (call) => checkSplice(call, { in: since(21) }),
  "vector.partial.reduce.add vector.partial.reduce.fadd"(call) {
    const { length } = call.type(0);
    if (length > 0 && (call.type(1).kind !== "vector" || call.type(1).length % length > 0))
      call.refuseType("partial-reduction", 1, `a vector whose length is a multiple of ${length}`);
  },
  "vector.match"(call) {
    requireLanes(call, 0, "integer");
    const { scalar } = call.type(0);
    if (call.type(1).isScalable || call.type(1).scalar !== scalar)
      call.refuseType("match-needles", 1, `a fixed vector of ${scalar}`);
  },
  stepvector(call) {
    const { kind, bits } = call.type(RESULT).scalar;
    if (kind !== "integer" || bits < 8)
      call.refuseType("step-vector", RESULT, "a vector of integers of at least 8 bits");
  },
  "get.active.lane.mask"(call) {
    if (call.type(RESULT).scalar !== I1) call.refuseType("lane-mask-result", RESULT, "a vector of i1");
  },
  "get.vector.length"(call) {
    if (call.integer(1) <= 0) call.refuse("vector-length", 1, "a positive number of lanes");
  },
  "vp.fcmp": (call) => call.requireWord("float-predicate", 2, FLOAT_PREDICATES),
  "vp.icmp": (call) => call.requireWord("integer-predicate", 2, INTEGER_PREDICATES),
  "vp.trunc vp.zext vp.sext": (call) => checkCast(call, "integer", "integer"),
  "vp.fptrunc vp.fpext": (call) => checkCast(call, "float", "float"),
  "vp.fptoui vp.fptosi": (call) => checkCast(call, "float", "integer"),
  "vp.uitofp vp.sitofp": (call) => checkCast(call, "integer", "float"),
  "vp.ptrtoint": (call) => checkCast(call, "pointer", "integer"),
  "vp.inttoptr": (call) => checkCast(call, "integer", "pointer"),
  "matrix.transpose": (call) => requireMatrix(call, RESULT, 1, 2),
  "matrix.multiply"(call) {
    requireMatrix(call, 0, 2, 3, { in: since(17) });
    requireMatrix(call, 1, 3, 4, { in: since(17) });
    requireMatrix(call, RESULT, 2, 4);
    const { scalar } = call.type(RESULT);
    for (const index of [0, 1])
      if (call.type(index).scalar !== scalar) call.refuseType("matrix-elements", index, `a vector of ${scalar}`);
  },
  "matrix.column.major.load": (call) => checkStrided(call, RESULT, 1),
  "matrix.column.major.store": (call) => checkStrided(call, 0, 2),
};

function requireLanes(call: IntrinsicCall, index: number, kind: LaneKind): void {
  if (call.type(index).scalar.kind !== kind) call.refuseType("lane-kind", index, `a vector of ${NOUNS[kind]}`);
}

function checkCast(call: IntrinsicCall, from: LaneKind, to: LaneKind): void {
  requireSameLanes(call);
  requireLanes(call, 0, from);
  requireLanes(call, RESULT, to);
  if (from === to) requireResize(call, call.name.endsWith("ext"));
}

function checkSubvector(call: IntrinsicCall, whole: Type, part: Type, index: number): void {
  const start = call.integer(index);
  if (whole.scalar !== part.scalar)
    call.fail(
      "subvector-elements",
      RESULT,
      `needs vectors of one element type, not ${spell(whole)} and ${spell(part)}`,
    );
  if (start >= 0 && start % part.length !== 0)
    call.refuse("subvector-index", index, `an index that is a multiple of ${part.length}`);
  if (whole.isScalable === part.isScalable && (start < 0 || start + part.length > whole.length))
    call.fail(
      "subvector-end",
      index,
      `runs past the end of ${spell(whole)}: ${spell(part)} does not fit at index ${start}`,
    );
}

function fewestLanes(call: IntrinsicCall): number {
  const { length } = call.type(0);
  const range = call.fn.attributes.get("vscale_range");
  return length * (range === undefined ? 1 : (range.integer ?? Number(range.terms[0])));
}

function checkSplice(call: IntrinsicCall, advice: Advice): void {
  const lanes = fewestLanes(call);
  call.requireRange("splice-offset", 2, -lanes, lanes - 1, "an offset", advice);
}

/** `rows` and `columns` are the arguments that give them. */
function requireMatrix(call: IntrinsicCall, index: number, rows: number, columns: number, advice?: Advice): void {
  const { scalar, length } = call.type(index);
  const [height, width] = [call.integer(rows), call.integer(columns)];
  if (scalar.kind === "pointer") call.refuseType("matrix-of-pointers", index, "a vector of numbers");
  if (length !== height * width)
    call.refuseType("matrix-size", index, `${height * width} lanes for a ${height} by ${width} matrix`, advice);
}

function checkStrided(call: IntrinsicCall, matrix: number, stride: number): void {
  const rows = call.integer(stride + 2);
  requireMatrix(call, matrix, stride + 2, stride + 3);
  const given = call.integer(stride);
  if (given >= 0 && given < rows) call.refuse("matrix-stride", stride, `a stride of at least its ${rows} rows`);
}
