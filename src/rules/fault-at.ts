import { VOID } from "../ir/type";
import { Use } from "../ir/use";
import { spanOfUse, type Value } from "../ir/value";
import type { Fault } from "../source/fault";

type Details = Partial<Pick<Fault, "span" | "help" | "related" | "acceptedBy">>;

/** A fault at an operand, or at the definition of a value. */
export function faultAt(subject: Use | Value, message: string, details?: Details): Omit<Fault, "rule"> {
  const named = subject instanceof Use ? subject.value : subject;
  const isNamed = named !== null && named.name !== null && named.type !== VOID;
  const span = subject instanceof Use ? spanOfUse(subject) : subject.span;
  return { message, span, subject, ...(isNamed && { value: String(named) }), ...details };
}
