import type { RuleName } from "../source/fault";
import type { Complaint } from "./complaints";

/** `a.ll:2:3: error: …`. Text with no file name is known for IR by the tool before it, or by the line that it shows. */
const PLACED_ERROR = /(?:^| )(\S{1,400}):(\d+):\d+: error: (.+)/;
const READER_OF_IR = /^\S*\b(?:llvm-as|llvm-link|opt|llc|lli)[-\d.]*(?:exe)?: /;

// biome-ignore format: a table
/** The rule that checking gives for the same slip. The first row that fits counts, and the rest is syntax. */
const SUBJECTS: readonly (readonly [RuleName, RegExp])[] = [
  ["undefined-value", /^use of undefined /],
  ["redefinition", /redefinition of|^multiple definition|expected to be numbered/],
  ["unknown-word", /^invalid field /],
  ["invalid-metadata", /^missing required field/],
  ["invalid-instruction", /^alignment is not|^atomic .*(?:must|cannot)/],
  ["type-mismatch", /defined with type|doesn't match|type mismatch|not of expected type|invalid for type|referenced with type|must (?:be|have) .{0,40}(?:type|pointer)|^invalid (?:cast opcode|operand type|getelementptr indices)|is not a basic block|^(?:not enough parameters|too many arguments)|do not match/],
];

/** The complaint, if a line is an error of LLVM's parser. `showsIr` is whether the next line is IR. */
export function parserComplaint(line: string, showsIr: boolean): Complaint | null {
  const [, file, number, problem] = (line.includes(": error: ") && PLACED_ERROR.exec(line)) || [];
  if (file === undefined) return null;
  const isIr = file.endsWith(".ll") || (file.startsWith("<") && (showsIr || READER_OF_IR.test(line)));
  if (!isIr) return null;
  const rule = SUBJECTS.find(([, words]) => words.test(problem))?.[0] ?? "syntax";
  return { rule, problem, unparsed: { file, line: Number(number) } };
}
