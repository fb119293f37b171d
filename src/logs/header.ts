import { globalNamed } from "./spelling";

/** The line with which LLVM starts one section of a dump. */
export interface Header {
  /** When the section was printed. A `crash` section shows what the last pass was given. */
  readonly moment: "start" | "before" | "after" | "crash";
  readonly pass: string;
  /** The function that the pass ran on, as `@f`, if the header names one. */
  readonly functionName: string | null;
  /** False for a notice, such as "omitted because no change". */
  readonly announcesIr: boolean;
  /** What stands before it on its line: a log's margin, or the end of other output. */
  readonly prefix: string;
  /** Without the prefix. The legacy pass manager may go on with IR on the same line. */
  readonly text: string;
}

/** Every header holds these characters. */
export const HEADER_MARK = "*** ";

/** A comment or a string of the IR is no header. One that was wrapped or cut lacks its closing stars. */
const HEADER =
  /^((?!;)[^"]*?|)((?:[;#] )?\*\*\* +(IR (?:Dump|Pass|Deleted)|Dump of (?:Module )?IR) (.*?)(?: \*\*\*(?: \(function: (.*)\)| \(loop: .*\))?:?|$))/s;
const MOMENT = /^(Before|After) (?:Last Pass |\d+-)?(.*?)(?: Started| \(invalidated\))?$/s;
const NOTICE = / (?:omitted because no change|filtered out)$/i;
const CLASS_ON_UNIT = /^([^\s<]+(?:<.*>)?) on (.*)$/s;
/** A legacy pass has a title and an argument, as in "Loop Strength Reduction (loop-reduce)". */
const TITLE_ON_UNIT = /^(.*? \([\w-]+\)) on (.*)$/s;
const END_OF_TITLE = /^[^(].* \([\w-]+\)$/s;

const LOOP_PASS =
  /^(?:LN?ICM|IndVarSimplify|SimpleLoopUnswitch|CanonicalizeFreezeInLoops|Loop(?:Rotate|Deletion|IdiomRecognize|InstSimplify|SimplifyCFG|FullUnroll|StrengthReduce|Predication|Flatten|Interchange|UnrollAndJam|Reroll|BoundSplit|VersioningLICM))Pass$/;

/** LLVM 17 names a loop by its header alone, so after one of these passes a bare name is no function's. */
export function isLoopPass(pass: string): boolean {
  return LOOP_PASS.test(pass);
}

/** `line` has no line end. */
export function readHeader(line: string): Header | null {
  const match = line.includes(HEADER_MARK) ? HEADER.exec(line) : null;
  if (match === null) return null;
  const [, prefix, text, kind, words, legacyFunction] = match;
  const [, when, subject = ""] = MOMENT.exec(words.replace(NOTICE, "")) ?? [];
  const [, pass = subject, unit = ""] = passOnUnit(subject) ?? [];
  const bareName = isLoopPass(pass) ? undefined : /^[^\s([]+$/.exec(unit)?.[0];
  const name = legacyFunction ?? /^loop .* in function (.*)$/s.exec(unit)?.[1] ?? bareName;
  const moment = when === "Before" ? "before" : words === "At Start" ? "start" : "after";
  return {
    moment: kind.startsWith("Dump of") ? "crash" : moment,
    pass,
    functionName: name === undefined ? null : globalNamed(name),
    announcesIr: kind.includes("Dump") && !NOTICE.test(words) && !words.endsWith("Pass Unknown"),
    prefix,
    text,
  };
}

/** Splits "PASS on UNIT". The " on " may also be part of a legacy pass's title. */
function passOnUnit(subject: string): RegExpExecArray | null {
  const byClass = CLASS_ON_UNIT.exec(subject);
  return byClass === null || END_OF_TITLE.test(byClass[2]) ? TITLE_ON_UNIT.exec(subject) : byClass;
}
