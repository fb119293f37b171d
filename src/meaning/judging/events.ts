// Whether the second function shows the world what the first one did.

import { I8 } from "../../ir/type";
import { clip } from "../../source/wording";
import { byteAt, type Cell } from "../memory/cells";
import type { Event } from "../running/outside";
import type { Run } from "../running/run";
import { giveUp, Stop } from "../values/stop";
import { type Difference, differenceInMemory, differs, firstDifferentByte, type Outcome } from "./refinement";
import { spell } from "./spelling";

/** Ends the second run at the first event that differs. */
export class Mismatch extends Stop {
  constructor(readonly difference: Difference) {
    super("differs");
  }
}

/** LLVM may give these another name or format, but never other numbers to print. */
const PRINTING = ["@printf", "@fprintf", "@putchar"];

/** Throws unless the second run's next event is the first run's. */
export function matchEvent(first: Run, second: Run, actual: Event): void {
  const expected: Event | undefined = first.events[second.events.length];
  if (expected?.subject !== actual.subject || String(expected.types) !== String(actual.types)) {
    requireFirm(first, second, expected, actual);
    const before = expected === undefined ? (first.ending as Outcome) : outcomeOf(expected);
    throw new Mismatch({ check: "call", before, after: outcomeOf(actual) });
  }
  const difference =
    differenceInCall(expected, actual, second) ??
    differenceInMemory([first, second], [expected, actual], ` when it calls ${clip(actual.subject)}`);
  if (difference === null) return;
  const printsOtherNumber = PRINTING.includes(actual.subject) && difference.check === "call";
  if (!printsOtherNumber) requireFirm(first, second, expected, actual);
  throw new Mismatch(difference);
}

/** Gives up unless it is certain that no pass may have put one event in the place of the other. Either may be missing. */
export function requireFirm(first: Run, second: Run, expected?: Event, actual?: Event): void {
  const isNew = actual?.subject.startsWith("@") && !first.program.twins.inFirst(actual.subject);
  if (isNew) giveUp(`only the second module calls ${clip(actual?.subject ?? "")}`);
  if (actual !== undefined && first.program.twins.isRetyped(actual.subject))
    giveUp(`the type of ${clip(actual.subject)} has changed`);
  const isLoose = (event: Event | undefined, other: Run): boolean =>
    event !== undefined && (!event.isFirm || other.silentCallees?.has(event.subject) === true);
  const loose = isLoose(expected, second) ? expected : isLoose(actual, first) ? actual : undefined;
  if (loose !== undefined) giveUp(`the calls differ, and LLVM may change one of ${clip(loose.subject)}`);
}

export function outcomeOf(event: Event, operand?: number, detail = ""): Outcome {
  const { subject, isCall, types, instruction, moment } = event;
  const list = event.arguments.map((one, at) =>
    event.pointees[at] && one === "undef" ? "a copy" : spell(one, types[at]),
  );
  return {
    text: isCall ? `calls ${clip(subject)}(${clip(list.join(", "))})${detail}` : `makes ${subject}`,
    instruction,
    moment,
    operand,
  };
}

/** How two lists of bytes differ, each as in "whose byte 4 is 7". Null if they do not. */
export function differenceInPointees(
  before: readonly Cell[] | null,
  after: readonly Cell[] | null,
  run: Run,
): string[] | null {
  if (before === null || after === null) return null;
  const offset = firstDifferentByte(before, after, run);
  if (offset < 0) return null;
  return [before, after].map(
    (cells) => `byte ${offset} is ${spell(byteAt(cells[offset], offset, run.program.layout), I8)}`,
  );
}

function differenceInCall(expected: Event, actual: Event, run: Run): Difference | null {
  const found = (check: Difference["check"], at: number, details = ["", ""]): Difference => ({
    check,
    before: outcomeOf(expected, at, details[0]),
    after: outcomeOf(actual, at, details[1]),
  });
  for (const [at, type] of expected.types.entries()) {
    if (differs(expected.arguments[at], actual.arguments[at], type, run))
      return found(type.kind === "pointer" && !expected.isFirm ? "memory" : "call", at);
    const bytes = differenceInPointees(expected.pointees[at], actual.pointees[at], run);
    if (bytes !== null)
      return found(
        "memory",
        at,
        bytes.map((text) => `, where argument ${at + 1} points to memory whose ${text}`),
      );
  }
  return null;
}
