import { TIMESTAMP } from "../decoration";

/** The line with which LLVM starts one section of a dump. */
export interface Header {
  /** When the IR was printed. `none` is a notice, or machine IR: no LLVM IR follows it. */
  readonly moment: "start" | "before" | "after" | "none";
  readonly pass: string;
  /** The function that the pass ran on, as `@f`, if the header names one. */
  readonly functionName: string | null;
  /** The legacy pass manager may go on with IR on the same line. */
  readonly length: number;
  readonly hasTimestamp: boolean;
}

/** Every header holds these bytes. */
export const HEADER_MARK = "*** ";

// PowerShell puts "opt : " before the first line of a program's error stream.
const HEADER = new RegExp(
  String.raw`^(${TIMESTAMP})?(?:[\w.+-]+ : )?([;#] )?\*\*\* (IR (?:Dump|Pass|Deleted)|Dump of (?:Module )?IR) (.*?) \*\*\*(?: \((?:function|loop): .*\))?`,
);
const MOMENT = /^(Before|After) (?:Last Pass |\d+-)?(.*?)(?: Started| \(invalidated\))?$/;
const NOTICE = / (?:omitted because no change|filtered out)$/i;
/** A class name or a legacy pass's "Title (argument)", then the unit. A title may itself hold " on ". */
const PASS_ON_UNIT = /^([^\s<]+(?:<.*>)?(?! on [^(].* \([\w-]+\)$)|.*? \([\w-]+\)) on (.*)$/;

export function readHeader(line: string): Header | null {
  const match = HEADER.exec(line);
  if (match === null) return null;
  const [{ length }, timestamp, comment, kind, words] = match;
  const [, when, subject = ""] = MOMENT.exec(words.replace(NOTICE, "")) ?? [];
  const [, pass = subject, unit = ""] = PASS_ON_UNIT.exec(subject) ?? [];
  const hasIr = comment !== "# " && kind.includes("Dump") && !NOTICE.test(words);
  const moment = when === "Before" ? "before" : when === "After" ? "after" : "start";
  return {
    moment: hasIr ? moment : "none",
    pass,
    functionName: functionIn(unit),
    length,
    hasTimestamp: timestamp !== undefined,
  };
}

function functionIn(unit: string): string | null {
  const name = /^loop .* in function (.*)$/.exec(unit)?.[1] ?? (/^[^\s([]+$/.test(unit) ? unit : null);
  if (name === null) return null;
  return /^[-a-zA-Z._][-\w.]*$/.test(name) ? `@${name}` : `@"${name}"`;
}
