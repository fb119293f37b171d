import { Constant } from "../ir/constant";
import { GlobalValue } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Value } from "../ir/value";
import type { Clue, Clues } from "./clues";
import type { FailureSite } from "./guesses";
import {
  BAD_REFERENCE,
  formOf,
  formScore,
  isNamedAfter,
  isSameType,
  isTelling,
  NO_FIT,
  nameOf,
  nameScore,
  type PrintedForm,
  textOf,
} from "./printed-form";

/** A value of the input that may be the one that a log is about. */
export interface FittingValue extends FailureSite {
  readonly score: number;
  /** It has the log's telling name, and is the same kind of thing. Anything else is only a likeness. */
  readonly isNamed: boolean;
  /** But for names, it is written just as the log shows it. */
  readonly isAlike: boolean;
}

interface Match {
  readonly value: Value;
  readonly score: number;
}

const NOTHING = formOf("");
/** Added to a score for each of the log's names that the function has. */
const NAME_BONUS = 0.5;
const USER_BONUS = 2;

/** The values of one function, or the globals of a module, as candidates for what logs show. */
export class ValuePool {
  private readonly forms = new Map<Value, PrintedForm>();
  private readonly byName = new Map<string, Value>();

  /** Only the `wanted` names can be looked up. */
  constructor(
    readonly values: readonly Value[],
    wanted: ReadonlySet<string>,
  ) {
    for (const value of values)
      if (value.name !== null && wanted.has(value.name.text)) this.byName.set(nameOf(value), value);
  }

  named(name: string): Value | undefined {
    return this.byName.get(name);
  }

  /** How many of the log's names are here. */
  countNames({ names }: Clues): number {
    return names.filter((name) => this.byName.has(name)).length;
  }

  /** The values that may be the log's. If the log gives a telling name, only a value of that name may. */
  fits(clues: Clues): FittingValue[] {
    const { subject, failure } = clues;
    const { admits } = failure.complaint;
    if (subject === null)
      return this.values
        .filter((value) => admits?.(value))
        .map((value) => ({ value, companions: [], logged: NOTHING, score: 1, isNamed: false, isAlike: true }));
    // LLVM writes "%" before the name of a global that it deletes.
    const names = [subject.name, ...(failure.deleted ? [`@${subject.name.slice(1)}`] : [])];
    const candidates = isTelling(subject.name) ? names.flatMap((name) => this.named(name) ?? []) : this.values;
    return this.fitsAmong(candidates, clues, subject).filter(({ value }) => admits?.(value) ?? true);
  }

  /** The value that a pass probably made the log's from: it has the same form, and the start of its name or none. */
  original(clues: Clues): Value | undefined {
    const { subject } = clues;
    if (subject === null || !isTelling(subject.name)) return undefined;
    const mayBe = (value: Value): boolean => isNamedAfter(subject.name, nameOf(value)) || !isTelling(nameOf(value));
    const fits = this.fitsAmong(this.values.filter(mayBe), clues, { ...subject, name: "%" });
    const scored = fits.map(({ value, score }) => ({
      value,
      score: score + 4 * nameScore(subject.name, nameOf(value)),
    }));
    const [first, second] = scored.sort((one, other) => other.score - one.score);
    return first?.score > (second?.score ?? 1) ? first.value : undefined;
  }

  private fitsAmong(candidates: readonly Value[], clues: Clues, subject: Clue): FittingValue[] {
    const { others, failure } = clues;
    const hasName = isTelling(subject.name);
    const inPool = new Map<Clue, Match | null>();
    const anywhere = (clue: Clue): Match | null => {
      if (!inPool.has(clue))
        inPool.set(
          clue,
          best(this.values, (value) => this.score(clue, value)),
        );
      return inPool.get(clue) ?? null;
    };
    const bonus = NAME_BONUS * this.countNames(clues);
    // If other values in the log have names, then a numbered one had no name in the input either.
    const mustBeUnnamed =
      subject === clues.subject && !hasName && !failure.deleted && clues.names.some((name) => name[0] === "%");
    return candidates.flatMap((value): FittingValue[] => {
      const own = failure.deleted ? deletedScore(subject, failure.deleted.type, value) : this.score(subject, value);
      if (own <= 0 || (mustBeUnnamed && subject.name !== BAD_REFERENCE && isTelling(nameOf(value)))) return [];
      const matches = others.map((clue) =>
        failure.deleted
          ? best(value.users(), (user) => this.stuckScore(clue, user, value, subject))
          : this.companion(clue, value, anywhere(clue)),
      );
      const found = matches.filter((match) => match !== null);
      const isUnseen = (clue: Clue, at: number): boolean =>
        matches[at] === null && clue.printed?.kind === "instruction";
      const lacksSupport = failure.deleted ? others.length > 0 && found.length === 0 : others.some(isUnseen);
      if (!hasName && lacksSupport) return [];
      const [words, written] = [subject.form?.words, this.formOf(value).words];
      const isAlike = words === undefined || words.every((word, at) => word === written[at]);
      const isSameKind =
        isAlike ||
        (words[0] === written[0] && others.length > 0 && !lacksSupport) ||
        (words[0] === "phi" && words[1] === written[1]);
      const score = found.reduce((sum, match) => sum + match.score, own + bonus);
      const companions = found.map((match) => match.value);
      return [{ value, companions, logged: subject.form ?? NOTHING, score, isNamed: hasName && isSameKind, isAlike }];
    });
  }

  /** A value's own users and block are likelier than the rest of its function. */
  private companion(clue: Clue, value: Value, far: Match | null): Match | null {
    const neighbours = [...value.users(), ...(value instanceof Instruction ? [value.parent] : [])];
    const near = best(neighbours, (neighbour) => this.score(clue, neighbour));
    if (near !== null && near.score + USER_BONUS > (far?.score ?? 0))
      return { ...near, score: near.score + USER_BONUS };
    return far?.value === value ? null : far;
  }

  /** Scores a user that outlived `value`. It must use `value` where the log prints `<badref>` or the deleted name. */
  private stuckScore({ form }: Clue, user: Value, value: Value, subject: Clue): number {
    if (form === null) return NO_FIT;
    const written = this.formOf(user);
    const holes = [...form.operands.keys()].filter((at) => [BAD_REFERENCE, subject.name].includes(form.operands[at]));
    const isAligned = holes.length > 0 && form.operands.length === written.operands.length;
    return isAligned && !holes.some((at) => written.operands[at] === nameOf(value)) ? NO_FIT : formScore(form, written);
  }

  private score({ name, form, isBlock }: Clue, value: Value): number {
    if (isBlock !== (value.kind === "block")) return NO_FIT;
    if (form === null) {
      if (value.name === null || name[0] !== nameOf(value)[0]) return NO_FIT;
      return (
        4 * nameScore(name, nameOf(value)) + Number(name === nameOf(value)) + (isBlock && !isTelling(name) ? 0.5 : 0)
      );
    }
    const mayFit =
      value instanceof Instruction
        ? value.opcode === form.words[0] || value === this.named(name)
        : value === this.named(name);
    return mayFit ? Math.max(formScore(form, this.formOf(value)), value === this.named(name) ? 1 : NO_FIT) : NO_FIT;
  }

  private formOf(value: Value): PrintedForm {
    const form = this.forms.get(value) ?? formOf(textOf(value));
    if (!(value instanceof Constant)) this.forms.set(value, form);
    return form;
  }
}

/** A deleted value shows only its type and name. It has no name if its replacement took that. */
function deletedScore({ name }: Clue, type: string, value: Value): number {
  if (value.name === null || (value.kind === "argument" && !isTelling(name))) return NO_FIT;
  if (value instanceof GlobalValue && type !== "" && !isTelling(name) && isTelling(nameOf(value))) return NO_FIT;
  if (type !== "" && !(type.endsWith("*") ? value.type.kind === "pointer" : isSameType(type, String(value.type))))
    return NO_FIT;
  if (name.slice(1) === value.name.text && value.name.number < 0) return 4.5;
  return isTelling(nameOf(value)) ? 0.5 : 1.5;
}

function best(values: readonly Value[], scoreOf: (value: Value) => number): Match | null {
  let found: Match | null = null;
  for (const value of values) {
    const score = scoreOf(value);
    if (score > (found?.score ?? 0)) found = { value, score };
  }
  return found;
}
