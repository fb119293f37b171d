import { clip, listOf } from "../source/wording";
import type { Clues } from "./clues";
import type { Scope } from "./fits";
import { BAD_REFERENCE } from "./shape";

const quoted = (module: string | undefined): string =>
  module === undefined ? "another module" : `module '${clip(module)}'`;

/**
 * Words a foreign use so that it names the value and where that belongs. Null if the log shows too little.
 * `scope` holds the values of the user's function, and `ownersOf` gives the functions that have a name.
 */
export function foreignProblem(
  { failure, subject, others }: Clues,
  scope: Scope | undefined,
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
  const strangers = (subject.shape?.operands ?? []).filter(
    (name) =>
      name === BAD_REFERENCE ||
      (scope !== undefined && /^%\D/.test(name) && !scope.named(name) && ownersOf(name).length > 0),
  );
  if (strangers.length !== 1 || strangers[0] === BAD_REFERENCE) return null;
  const owners = ownersOf(strangers[0]);
  return `uses ${strangers[0]}, which belongs to ${owners.length > 1 ? "one of " : ""}${listOf(owners)}`;
}
