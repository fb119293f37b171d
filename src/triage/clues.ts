import type { Printed } from "../logs/failure-reader";
import type { LoggedFailure } from "../logs/failures";
import { globalNamed, spellBareName } from "../logs/spelling";
import { clip, listOf } from "../source/wording";
import type { ValuePool } from "./matching";
import { BAD_REFERENCE, formOf, isTelling, type PrintedForm } from "./printed-form";

/** What a log shows of one value. */
export interface Clue {
  /** With its sigil. It is "%" alone if the log gives none. */
  readonly name: string;
  readonly isBlock: boolean;
  /** Null for a value that is printed only as an operand. */
  readonly form: PrintedForm | null;
  /** Null for a value that is being deleted. */
  readonly printed: Printed | null;
}

/** All that a log shows of where a failure is. */
export class Clues {
  /** The value at fault. Null if the log shows none. */
  readonly subject: Clue | null;
  readonly others: readonly Clue[];
  /** The names of these values and of their operands, without numbers and other anonymous ones. */
  readonly names: readonly string[];
  /** As `@f`. */
  readonly functionName: string | null;

  constructor(readonly failure: LoggedFailure) {
    const { deleted, printed, complaint, activity } = failure;
    const shown = printed.map(clueOf).filter(({ name, form }) => name !== "%" || form !== null);
    // Most of the verifier's messages are about an instruction, whatever else they print first.
    const first = (complaint.shows || complaint.cause ? undefined : shown.find(isInstruction)) ?? shown[0] ?? null;
    const bare = deleted?.name ? spellBareName(deleted.name) : "";
    // LLVM writes "%" before whatever it deletes, so only a user shows that it is a global.
    const operands = shown.flatMap(({ form }) => form?.operands ?? []);
    const name = `${operands.includes(`@${bare}`) && !operands.includes(`%${bare}`) ? "@" : "%"}${bare}`;
    this.subject = deleted === null ? first : { name, isBlock: deleted.type === "label", form: null, printed: null };
    this.others = shown.filter((clue) => clue !== this.subject);
    const all = [...(this.subject === null ? [] : [this.subject]), ...this.others];
    this.names = [...new Set(all.flatMap((clue) => [clue.name, ...(clue.form?.operands ?? [])]))].filter(isTelling);
    this.functionName = activity.functionName === null ? null : globalNamed(activity.functionName);
  }
}

function isInstruction({ printed }: Clue): boolean {
  return printed?.kind === "instruction";
}

function clueOf(printed: Printed): Clue {
  const form = { ...formOf(printed.text), isCut: printed.isCut };
  const isBlock = printed.text.startsWith("label ");
  if (printed.kind === "operand") return { name: form.operands.at(-1) ?? "%", isBlock, form: null, printed };
  const isValue = printed.kind === "instruction" || form.operands.length > 0 || form.result !== null;
  return { name: form.result ?? "%", isBlock, form: isValue ? form : null, printed };
}

/** The value of a log as a message names it. */
export function describeClue(clue: Clue | null): string {
  if (clue === null) return "a value";
  if (/^[%@]./.test(clue.name)) return clue.name;
  return clue.printed?.kind === "instruction" ? `the ${clue.form?.words[0]}` : "an unnamed value";
}

const quoted = (module: string | undefined): string =>
  module === undefined ? "another module" : `module '${clip(module)}'`;

/**
 * Words a foreign use so that it names the value and where that belongs. Null if the log shows too little.
 * `pool` holds the values of the user's function, and `ownersOf` gives the functions that have a name.
 */
export function foreignProblem(
  { failure, subject, others }: Clues,
  pool: ValuePool | undefined,
  ownersOf: (name: string) => readonly string[],
): string | null {
  const { complaint, message } = failure;
  if (complaint.rule !== "foreign-use" || subject === null) return null;
  const own = subject.printed?.module;
  if (message.startsWith("Global")) {
    const user = others.find(({ name }) => name.startsWith("@"));
    const module = others.findLast(({ printed }) => printed?.module)?.printed?.module;
    return `belongs to ${own === undefined ? "one module" : quoted(own)}, and is used ${user ? `by ${user.name} ` : ""}in ${quoted(module)}`;
  }
  if (message.startsWith("Referencing")) {
    const global = others.find(({ name }) => name.startsWith("@"));
    return global
      ? `uses ${global.name}, which belongs to ${quoted(global.printed?.module)}${own ? `, not '${clip(own)}'` : ""}`
      : null;
  }
  const strangers = (subject.form?.operands ?? []).filter(
    (name) =>
      name === BAD_REFERENCE ||
      (pool !== undefined && /^%\D/.test(name) && !pool.named(name) && ownersOf(name).length > 0),
  );
  if (strangers.length !== 1 || strangers[0] === BAD_REFERENCE) return null;
  const owners = ownersOf(strangers[0]);
  return `uses ${strangers[0]}, which belongs to ${owners.length > 1 ? "one of " : ""}${listOf(owners)}`;
}
