// `findings.json`, the report in the folder of reproducers.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FAILURE_KINDS } from "../compiler/failure-kinds";
import { InputError } from "../source/errors";
import { asInputError } from "../system/files";
import { REPORT_VERSION, type StressFinding } from "./summary";

export function reportPathIn(folder: string): string {
  return join(folder, "findings.json");
}

/** The findings that a run has left in the folder, but for those whose reproducer is gone. */
export function storedFindings(folder: string): StressFinding[] {
  const path = reportPathIn(folder);
  if (!existsSync(path)) return [];
  const { version, findings } = fieldsOf(parsed(path));
  if (typeof version === "number" && version > REPORT_VERSION)
    throw new InputError(`${path} is from a later release of irlint; use that, or another folder for --out`);
  if (version !== REPORT_VERSION || !Array.isArray(findings) || !findings.every(isFinding))
    throw new InputError(`${path} is not a report of irlint stress; move it away, or use another folder for --out`);
  // The folder may have been moved, or be named from another place.
  const here = findings.map((one) => ({ ...one, reproducer: join(folder, basename(one.reproducer)) }));
  return here.filter(({ reproducer }) => existsSync(reproducer));
}

function parsed(path: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw asInputError(error, `cannot read ${path}`);
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function isFinding(value: unknown): value is StressFinding {
  const { kind, variation, file, reproducer, detail, pass, edits, alsoIn, given, signs } = fieldsOf(value);
  const isText = (one: unknown): boolean => typeof one === "string";
  const areTexts = (list: unknown): boolean => Array.isArray(list) && list.every(isText);
  const isSign = (sign: unknown): boolean => {
    const { kind: own, pass: ownPass = "", frames = [] } = fieldsOf(sign);
    return isText(own) && isText(ownPass) && areTexts(frames);
  };
  const hasTexts =
    [kind, variation, file, reproducer, detail, pass ?? ""].every(isText) && Object.hasOwn(FAILURE_KINDS, String(kind));
  return hasTexts && [edits, alsoIn, given].every(areTexts) && Array.isArray(signs) && signs.every(isSign);
}
