import { wrongArgument } from "../source/errors";
import { nearestWord } from "../source/wording";

/** What each option of `lint` and `assertValid` must be, where a wrong value would otherwise pass in silence. */
const KINDS: Readonly<Record<string, "boolean" | "number" | "array" | "object">> = {
  allProbes: "boolean",
  probes: "boolean",
  incomplete: "boolean",
  ignoreComments: "boolean",
  maxWarnings: "number",
  rules: "array",
  severities: "object",
};
const WANTED = {
  boolean: "true or false",
  number: "a number",
  array: "an array of checks; levels go in severities",
  object: "an object",
};

/** Throws a `TypeError` for what a program without types may pass as the options of `receiver`. */
export function checkOptions(options: unknown, receiver: string): void {
  if (typeof options !== "object" || options === null)
    throw wrongArgument(receiver, "its options in an object", options);
  for (const [name, value] of Object.entries(options)) {
    const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
    const meant = kind === undefined && name.length > 5 ? nearestWord(name, Object.keys(KINDS)) : null;
    if (meant !== null) throw new TypeError(`${receiver} has no option ${name}; did you mean ${meant}?`);
    if (kind !== undefined && value !== undefined && (Array.isArray(value) ? "array" : typeof value) !== kind)
      throw wrongArgument(`the option ${name}`, WANTED[kind], value);
  }
}
