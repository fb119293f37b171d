import { WRAPPER } from "../dumps/wrapper";
import { Constant } from "../ir/constant";
import { describe } from "../ir/describe";
import { outerUses } from "../ir/edit/dangling";
import { Instruction } from "../ir/instruction";
import { spanOfUse, type Value } from "../ir/value";
import type { Fault, Note } from "../source/fault";
import type { Clues } from "./clues";
import type { Evidence } from "./evidence";
import { during } from "./in-log";
import type { Location } from "./locate";
import type { FittingValue } from "./matching";
import { formOf, nameOf, textOf } from "./printed-form";

/** If more values than this fit equally well, and no probe picks one, none is named. */
const MAX_TIES = 4;
const MAX_EXAMINED_FITS = 50;
export const MAX_LISTED_USERS = 8;

/** The fault that the log reports, where the IR has it before any pass has run. */
export function faultAsWritten({ failure, functionName }: Clues, { fits }: Location, evidence: Evidence): Fault | null {
  const { rule } = failure.complaint;
  // LLVM calls a cycle of operands a fault of dominance.
  const rules = rule === "dominance" ? [rule, "self-reference"] : [rule];
  for (const { value, companions, isNamed, isAlike } of fits.slice(0, MAX_EXAMINED_FITS)) {
    const isElsewhere =
      functionName !== null && value.function !== null && ![functionName, WRAPPER].includes(String(value.function));
    if (isElsewhere || !(isNamed || isAlike)) continue;
    const fault = [value, ...companions].map((one) => evidence.faultAt(one, rules)).find(Boolean);
    if (fault !== undefined) return asWritten({ value: String(value), ...fault });
  }
  return null;
}

export function asWritten(fault: Fault): Fault {
  return {
    ...fault,
    severity: "error",
    help: ["the IR has this fault as written", fault.help].filter(Boolean).join("; "),
  };
}

interface ChosenValue {
  readonly fit: FittingValue;
  /** Others that fit as well. */
  readonly rivals: readonly FittingValue[];
  readonly isProbed: boolean;
}

/** The value to name. Among equal fits, one on which a probe breaks the rule wins. */
export function choose({ fits, tieCount }: Location, rule: string, evidence: Evidence): ChosenValue | null {
  const tied = fits.filter(({ score }) => score === fits[0].score).slice(0, MAX_EXAMINED_FITS);
  const probed = tied.find(({ value }) => evidence.probeOn(value, rule) !== undefined);
  const fit = probed ?? (tieCount <= MAX_TIES ? tied[0] : undefined);
  if (fit === undefined) return null;
  return { fit, rivals: tied.filter((other) => other !== fit).slice(0, MAX_TIES), isProbed: probed !== undefined };
}

/** The failure, at the value that fits the log best. Null if none is worth naming. */
export function faultInIr(clues: Clues, location: Location, problem: string, evidence: Evidence): Fault | null {
  const { tieCount, doubt } = location;
  const { complaint, activity, deleted } = clues.failure;
  const { rule } = complaint;
  const choice = choose(location, rule, evidence);
  if (choice === null) return null;
  const { fit, rivals, isProbed } = choice;
  const { value } = fit;
  const where = value.function === null ? "" : ` in ${describe(value.function)}`;
  const reason = isProbed && tieCount > 1 ? `${doubt}, and a probe breaks this one` : doubt;
  const proof = evidence.probeOn(value, rule) ?? evidence.replayAt(fit, complaint);
  const likely = reason === null ? "" : "probably ";
  const label = deleted === null ? `LLVM's message is ${likely}about this` : `this is ${likely}the value being deleted`;
  return {
    rule,
    check: "logged-failure",
    message: `${during(activity.pass)}${describe(value)}${where} ${problem}${reason === null ? "" : ` (a guess: ${reason})`}`,
    span: value.span,
    label,
    related: [
      ...notesOn(fit),
      ...rivals.map((other) => ({ span: other.value.span, label: `${other.value} fits as well` })),
    ],
    value: String(value),
    ...(reason !== null && { isGuess: true }),
    ...proof,
  };
}

/** The values that the log shows, then the other users. */
function notesOn({ value, companions, logged: shown }: FittingValue): Note[] {
  if (shown.isCut && value instanceof Instruction) {
    const name = formOf(textOf(value)).operands[shown.operands.length];
    const freed = value.operands.find((use) => use.value !== null && nameOf(use.value) === name)?.value;
    return freed
      ? [{ span: freed.span, label: `a guess: ${name} was erased, since LLVM's message stops just before it` }]
      : [];
  }
  const logged = new Set<Value>(companions);
  const uses = outerUses(value).reverse();
  const users = new Set<Value>(uses.map(({ use }) => use.user));
  const others = companions.filter((one) => !users.has(one) && !(one instanceof Constant));
  const notes = uses.map(({ use, through }) => {
    const isLogged = logged.has(use.user) || through.some((constant) => logged.has(constant));
    const label = `${describe(use.user)} uses it${through.length > 0 ? " through a constant" : ""}`;
    return { isLogged, span: spanOfUse(use), label: isLogged ? `${label}, and LLVM's message shows this user` : label };
  });
  return [
    ...others.map((one) => ({ span: one.span, label: "LLVM's message shows this too" })),
    ...notes.sort((first, second) => Number(second.isLogged) - Number(first.isLogged)),
  ].slice(0, MAX_LISTED_USERS);
}
