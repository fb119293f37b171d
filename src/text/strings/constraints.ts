// The constraint string of inline assembly:
//   constraint: ('=' | '~' | '!')? '*'? ('&' | '%')* code+
//   code: '{' register '}' | number | '|' | '^' two characters | '@' N and N characters | any other character

export type ConstraintKind = "output" | "input" | "label" | "clobber";

export interface Constraint {
  readonly text: string;
  readonly kind: ConstraintKind;
  /** It stands for the memory that its argument points to. */
  readonly isIndirect: boolean;
  /** How many choices `|` divides it into. */
  readonly alternatives: number;
  /** The outputs whose places it shares, each with the alternative that says so. */
  readonly ties: readonly { readonly output: number; readonly alternative: number }[];
}

const KINDS: Readonly<Record<string, ConstraintKind>> = { "=": "output", "": "input", "!": "label", "~": "clobber" };
const HEAD = /^([=~!]?)(\*?)([&%]*)/;
const CODE = /\{[^}]*\}|\d+|\^..|@\d|[^{^@]/sy;

/** Each constraint, or in its place a sentence on what is wrong with it. */
export function readConstraints(text: string): (Constraint | string)[] {
  return text === "" ? [] : text.split(",").map(readConstraint);
}

function readConstraint(text: string): Constraint | string {
  const [head = "", prefix = "", star = "", modifiers = ""] = HEAD.exec(text) ?? [];
  const kind = KINDS[prefix];
  if (text === "") return "is empty";
  if (kind === "clobber" && text[1] !== "{") return "must name what it clobbers in braces, as in ~{memory}";
  if (head === text) return "names no register or class of operand";
  if (modifiers.includes("&") && kind !== "output") return "has '&', which only an output may have";
  if (new Set(modifiers).size < modifiers.length) return "repeats a modifier";
  if ("*#".includes(text[head.length])) return `has a misplaced '${text[head.length]}'`;
  const ties: { output: number; alternative: number }[] = [];
  let alternative = 0;
  for (let at = head.length; at < text.length; ) {
    CODE.lastIndex = at;
    const [code] = CODE.exec(text) ?? [];
    if (code === undefined && text[at] === "{") return "lacks a '}'";
    if (code === undefined) return text[at] === "@" ? "needs braces, as in ={@ccz}" : "ends within a code";
    at += code.length + (code[0] === "@" ? Number(code[1]) : 0);
    if (at > text.length) return "ends within a code";
    if (code === "|") alternative++;
    else if (code[0] >= "0" && code[0] <= "9") ties.push({ output: Number(code), alternative });
  }
  return { text, kind, isIndirect: star !== "", alternatives: text.split("|").length, ties };
}
