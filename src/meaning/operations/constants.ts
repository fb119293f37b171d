import { Constant, type Expression } from "../../ir/constant";
import { FLAG_BITS } from "../../ir/flags";
import type { GlobalValue } from "../../ir/global";
import { type Opcode, operationOf } from "../../ir/opcode";
import { UNKNOWN } from "../../ir/type";
import type { Value } from "../../ir/value";
import { NULL, Pointer } from "../memory/region";
import { requireEvaluated } from "../running/program";
import type { Run } from "../running/run";
import { build, type Datum, listOfLength, memberCount } from "../values/datum";
import { giveUp, notEvaluated } from "../values/stop";
import { computationAt } from "./computations";

/** With any other, the linker may choose a definition that does something else. */
const SURE_LINKAGES: readonly string[] = [
  "external",
  "internal",
  "private",
  "linkonce_odr",
  "weak_odr",
  "available_externally",
];
/** A chain of aliases may be of any length. */
const MAX_DEPTH = 64;

export function mayBeReplaced({ linkage }: GlobalValue): boolean {
  return !SURE_LINKAGES.includes(linkage);
}

/** The value of a constant or a global. */
export function constantOf(value: Value | null, run: Run, depth = 0): Datum {
  if (value?.state !== "attached") giveUp("it uses a value that is not there");
  const { constants, globals } = run.program;
  const known = constants.get(value);
  if (known !== undefined) return known;
  if (depth > MAX_DEPTH) notEvaluated("constants that are nested so deeply");
  run.spend(requireEvaluated(value.type));
  const part = (one: Value | null): Datum => constantOf(one, run, depth + 1);
  if (value.kind === "alias" && !mayBeReplaced(value)) return part(value.operand(0));
  if (value.kind === "variable" || value.kind === "function") return remember(new Pointer(globals.regionOf(value), 0n));
  if (!(value instanceof Constant)) notEvaluated(`the ${value.kind} ${value}`);
  const { form, type, expression } = value;
  if (form === "integer" || form === "float") return value.integer;
  if (form === "asm") notEvaluated("inline assembly");
  if (form === "undef" || form === "poison") return remember(build(type, () => form));
  if (form === "zero") return remember(build(type, ({ kind }) => (kind === "pointer" ? NULL : 0n)));
  if (expression !== null && expression.opcode !== "splat")
    return evaluate(
      value,
      expression,
      run,
      value.operands.map((use) => part(use.value)),
    );
  const members = listOfLength(memberCount(type), (index) => part(value.elementAt(index)));
  // An expression may make a choice, or see where a run is.
  return value.hasUseList ? members : remember(members);

  function remember(datum: Datum): Datum {
    constants.set(value as Value, datum);
    return datum;
  }
}

function evaluate({ type, operands }: Constant, expression: Expression, run: Run, values: readonly Datum[]): Datum {
  const opcode = expression.opcode as Opcode;
  if (operationOf(opcode).opcode !== opcode) notEvaluated(opcode);
  if (expression.inRange !== null) return build(type, () => run.unknown("a pointer with 'inrange'"));
  const flagBits = expression.flags.reduce((bits, flag) => bits | FLAG_BITS[flag], 0);
  const types = operands.map(({ value }) => value?.type ?? UNKNOWN);
  return computationAt({ ...expression, opcode, flagBits, type, types })(values, run);
}
