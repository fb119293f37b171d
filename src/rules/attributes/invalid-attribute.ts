import { fixedCount, intrinsicName } from "../../analysis/calls";
import { type Attribute, type AttributeSet, NO_ATTRIBUTES } from "../../ir/attributes";
import type { IrFunction } from "../../ir/global";
import type { Call } from "../../ir/instruction";
import { hasReservedName, intrinsicOf } from "../../ir/intrinsics";
import { type Type, UNKNOWN, VOID } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import type { CheckId } from "../../source/fault";
import { until } from "../../source/releases";
import type { Span } from "../../source/source";
import { clip } from "../../source/wording";
import { spanOfWord } from "../../text/lexer/pieces";
import { parametersOfVariant, VECTOR_VARIANTS } from "../../text/strings/attribute-values";
import { type Context, perRun } from "../context";
import type { Rule } from "../rule";
import { checkOnFunction, checkOnValue, checkOwnArguments, type ReportAttribute } from "./arguments";

export const invalidAttribute: Rule = {
  name: "invalid-attribute",
  summary: "An attribute is in the wrong place, on the wrong type, or beside one that excludes it.",
  why: "LLVM's parser or verifier rejects it; this often follows a change of a parameter's type.",
  broken: { ir: "declare void @f(i64 nonnull)" },
  mended: { ir: "declare void @f(ptr nonnull)" },
  on: {
    call: (call, context) => checkerOf(context).check(call, call.type),
    global(fn, context) {
      if (fn.kind !== "function") return;
      const check = (): void => checkerOf(context).check(fn, fn.valueType.memberAt(0));
      // A release that knows an intrinsic gives it its own attributes, whatever the declaration says.
      const acceptedBy = intrinsicOf(fn)?.knownIn ?? 0;
      if (acceptedBy === 0) check();
      else if ((context.module.dialect.candidates & ~acceptedBy) !== 0)
        context.withDetails(() => ({ acceptedBy }), check);
    },
  },
};

/** A function, or a call to one. */
type Bearer = IrFunction | Call;

/** At most one parameter has each of these. */
const UNIQUE_IF_VARIADIC = ["returned", "nest"];
/** And at most one fixed parameter has each of these. */
const UNIQUE = [...UNIQUE_IF_VARIADIC, "sret", "swiftself", "swiftasync", "swifterror"];
/** Whether these are right depends on more than their own set and type. */
const CONTEXTUAL = [...UNIQUE, "inalloca", "immarg", "elementtype", "writable"];
const CONTEXTUAL_ON_FUNCTION = [
  "allocsize",
  "jumptable",
  "builtin",
  "speculatable",
  "align",
  "denormal_fpenv",
  VECTOR_VARIANTS,
];

/** In place of a parameter's index: the result, or the function as a whole. */
const NO_PARAMETER = -1;

/** A module repeats a few sets very often, so it remembers those that were right. */
class AttributeChecker {
  /** For each set, the types that it is right for, and whether it must still be judged where it stands. */
  private readonly verdicts = new Map<
    AttributeSet,
    { readonly types: Set<Type | null>; readonly isContextual: boolean }
  >();
  private readonly rightGroups = new Set<number>();

  constructor(private readonly context: Context) {}

  check(bearer: Bearer, result: Type): void {
    const { returnAttributes, functionAttributes, parameterSets } = bearer.signature;
    if (returnAttributes !== NO_ATTRIBUTES) this.checkSet(returnAttributes, result, bearer, NO_PARAMETER);
    for (let index = 0; parameterSets !== null && index < parameterSets.length; index++)
      if (parameterSets[index] !== NO_ATTRIBUTES)
        this.checkSet(parameterSets[index], parameterType(bearer, index), bearer, index);
    if (functionAttributes !== NO_ATTRIBUTES) this.checkSet(functionAttributes, null, bearer, NO_PARAMETER);
  }

  /** `type` is null for the attributes of the function itself. */
  private checkSet(set: AttributeSet, type: Type | null, bearer: Bearer, index: number): void {
    const verdict = this.verdicts.get(set);
    const isRightInItself = verdict?.types.has(type) === true;
    if (!isRightInItself || verdict.isContextual) this.judge(set, type, bearer, index, isRightInItself);
  }

  private judge(set: AttributeSet, type: Type | null, bearer: Bearer, index: number, isRightInItself: boolean): void {
    const { context } = this;
    if (type !== null && context.module.isInDoubt(type)) return;
    const report: ReportAttribute = (check, word, message, details) =>
      context.report(check, bearer, message, { span: placeOf(word, bearer, index), ...details });
    const { reportCount } = context;
    if (!isRightInItself) {
      if (type === null) this.checkFunctionSet(set, report);
      else checkOnValue(set, type, context.module, report);
      const { types = new Set<Type | null>(), isContextual: wasContextual } = this.verdicts.get(set) ?? {};
      const isContextual =
        wasContextual || (type === null ? CONTEXTUAL_ON_FUNCTION : CONTEXTUAL).some((name) => set.has(name));
      if (context.reportCount === reportCount) this.verdicts.set(set, { types: types.add(type), isContextual });
      if (!isContextual) return;
    }
    if (type === null) checkInSignature(set, bearer, report);
    else checkOnParameter(set, type, bearer, index, report);
  }

  private checkFunctionSet(set: AttributeSet, report: ReportAttribute): void {
    const { context, rightGroups } = this;
    for (const number of set.items()) {
      const group =
        typeof number === "number" && !rightGroups.has(number) && context.module.attributes.groups.get(number);
      if (!group) continue;
      // Whether a fault counts depends on what else the set has, so the group is first tried by itself.
      let isRight = true;
      checkOwnArguments(group, group, () => (isRight = false));
      if (isRight) rightGroups.add(number);
      else checkOwnArguments(group, set, report);
    }
    checkOwnArguments(set, set, report);
    checkOnFunction(set, report);
  }
}

const checkerOf = perRun((context) => new AttributeChecker(context));

function checkOnParameter(set: AttributeSet, type: Type, bearer: Bearer, index: number, report: ReportAttribute): void {
  const { signature } = bearer;
  const [result, callee] =
    bearer.kind === "function" ? [bearer.valueType.memberAt(0), bearer] : [bearer.type, bearer.callee];
  const isVariadic = bearer.kind !== "function" && index >= fixedCount(bearer);
  for (const name of isVariadic ? UNIQUE_IF_VARIADIC : UNIQUE)
    if (set.has(name) && signature.parameterSets?.findIndex((other) => other.has(name)) !== index)
      report("repeated-attribute", name, `only one parameter can be '${name}'`);
  if (set.has("sret") && isVariadic) {
    // A statepoint's variable arguments are those of the call that it wraps.
    if (intrinsicName(bearer) !== "experimental.gc.statepoint")
      report("variadic-sret", "sret", "a variable argument cannot be 'sret'");
  } else if (set.has("sret")) {
    if (index > 1) report("sret-position", "sret", "only the first or second parameter can be 'sret'");
    if (bearer.kind === "function" && result !== VOID && result !== UNKNOWN)
      report("sret-result", "sret", "a function with an 'sret' parameter must return void");
  }
  if (set.has("returned") && result !== UNKNOWN && !isLossless(type, result))
    report(
      "returned-type",
      "returned",
      `this 'returned' parameter is ${spell(type)}, but the result is ${spell(result)}`,
    );
  if (set.has("inalloca") && parameterType(bearer, index + 1) !== UNKNOWN)
    report("inalloca-position", "inalloca", "only the last parameter can be 'inalloca'");
  if (callee?.state !== "attached") return;
  const isAssembly = callee.kind === "constant" && callee.form === "asm";
  if (set.has("elementtype") && (bearer === callee || !(isAssembly || hasReservedName(callee))))
    report("elementtype-callee", "elementtype", "'elementtype' is only for calls to intrinsics and to inline assembly");
  if (set.has("immarg") && !hasReservedName(callee))
    report("immarg-callee", "immarg", "'immarg' is only for intrinsics");
  const accesses = set.has("writable") ? signature.functionAttributes.get("memory")?.terms : undefined;
  const access = accesses?.[accesses.lastIndexOf("argmem:") + 1];
  if (access !== undefined && !access.includes("write"))
    report(
      "writable-memory",
      "writable",
      "a 'writable' parameter needs a memory attribute that lets arguments be written",
    );
}

function checkInSignature(set: AttributeSet, bearer: Bearer, report: ReportAttribute): void {
  const forbid = (check: CheckId, word: string, message: string): void =>
    void (set.has(word) && report(check, word, message));
  for (const at of set.get("allocsize")?.terms.map(Number) ?? [])
    if (at >= parameterCount(bearer) || !["integer", "unknown"].includes(parameterType(bearer, at).kind))
      report(
        "allocsize-parameter",
        "allocsize",
        `'allocsize' names parameter ${at}, counted from 0, which must be an integer`,
      );
  for (const [count, name] of variantsIn(set.get(VECTOR_VARIANTS)))
    if (count !== parameterCount(bearer))
      report("vector-variant", VECTOR_VARIANTS, `"${clip(name)}" names no vector form of this function`, {
        help: "a name has a letter for each parameter, as in _ZGV_LLVM_N2vv_f(wide) for two",
        acceptedBy: until(17),
      });
  if (bearer.kind === "function") {
    forbid("builtin-function", "builtin", "'builtin' is only for calls");
    if (bearer.unnamedAddress !== "unnamed_addr")
      forbid("jumptable-address", "jumptable", "'jumptable' needs 'unnamed_addr'");
    return;
  }
  const { callee } = bearer;
  const isPromised =
    callee?.state !== "attached" ||
    hasReservedName(callee) ||
    (callee.kind === "function" && callee.attributes.has("speculatable"));
  if (!isPromised) forbid("speculatable-call", "speculatable", "a call can be 'speculatable' only if its callee is");
  forbid("call-alignment", "align", "a call has no alignment");
  forbid("call-denormals", "denormal_fpenv", "'denormal_fpenv' is not for calls");
}

const readVariants = new WeakMap<Attribute, (readonly [number | undefined, string])[]>();

/** The first two numbers of parameters that a list of vector forms describes, each with one of its names. One at most is right. */
function variantsIn(list: Attribute | undefined): readonly (readonly [number | undefined, string])[] {
  if (list === undefined) return [];
  const variants =
    readVariants.get(list) ??
    [...new Map(list.terms[0]?.split(",").map((name) => [parametersOfVariant(name), name]))].slice(0, 2);
  readVariants.set(list, variants);
  return variants;
}

/** `UNKNOWN` if there is no such parameter. */
function parameterType(bearer: Bearer, index: number): Type {
  if (bearer.kind === "function") return bearer.valueType.memberAt(index + 1);
  return index < bearer.argumentCount ? typeOf(bearer.operands[index]) : UNKNOWN;
}

function parameterCount(bearer: Bearer): number {
  return ((bearer.kind === "function" ? bearer.valueType : bearer.callType)?.members?.length ?? 1) - 1;
}

function isLossless(first: Type, second: Type): boolean {
  const bits = ({ length, scalar }: Type): number => length * scalar.bits;
  return first === second || (first.kind === "vector" && second.kind === "vector" && bits(first) === bits(second));
}

/** The attribute's word, if it is written there and not in a group; `index` is that of its parameter, or -1. */
function placeOf(word: string, bearer: Bearer, index: number): Span {
  const { source, start, end } = bearer;
  if (bearer.kind !== "function")
    return spanOfWord(source.span(Math.max(start, bearer.operands[index - 1]?.end ?? 0), end), word);
  const header = source.span(bearer.arguments[index]?.start ?? start, bearer.headerEnd);
  const found = spanOfWord(header, word);
  return found === header ? bearer.span : found;
}
