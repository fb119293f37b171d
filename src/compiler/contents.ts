// What an output computes, whatever its arrangement. Two outputs with the same contents differ only in the order of
// their parts, or in which of two equal parts was kept.
import { ControlFlow } from "../analysis/control-flow";
import { isDebugCall } from "../analysis/effects";
import { unpaired } from "../dumps/changes";
import { Constant } from "../ir/constant";
import { FLAG_BITS } from "../ir/flags";
import { GlobalValue } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import { clip, onOneLine, wordsOf } from "../source/wording";
import { soleInput } from "../transforms/phi";

/** An instruction, a variable, or a line of other text. */
export interface Part {
  /** Equal for parts that do the same to whichever values. */
  readonly key: string;
  /** The function that holds it, as `@f`. */
  readonly owner?: string;
  /** As the output spells it. */
  text(): string;
}

/** Labels, directives, jumps and padding, whose number follows from the order of the rest. */
const ARRANGING_LINE = /^(?:\S+:$|[.]|(?:b|j|jmp|bra|s_branch|s_waitcnt|s_delay_alu|s_nop|nop)(?:\s|$))/;
const MOVE = /^(?:(?:[svf]_?)?mov|m[vr]\s|xor\w?\s+(\S+), \1$)/;
/** A move to or from memory is a load or a store, unless that is the stack. */
const HEAP_OPERAND = /[([](?!%?[re]?[sb]p\b)/;
/** Which way a jump tests follows from the order of the blocks. */
const CONDITIONAL_JUMP = /^(?:j[a-z]{1,3}|b[.]?(?:eq|ne|[lg][te]|hi|lo|hs|ls|mi|pl)[uz]?|[ct]bn?z|s_cbranch\w+)$/;
const COMMUTATIVE = wordsOf("add mul and or xor fadd fmul icmp fcmp select switch");
/** Which parameter these take is no choice between equals, as it may be in a chain of sums. */
const OBSERVED = wordsOf("ret store call invoke");
const KEPT_FLAGS = FLAG_BITS.volatile | FLAG_BITS.atomic;

export function partsOfModule(module: Module): Part[] {
  const variables = module
    .globals()
    .filter(({ kind }) => kind === "variable")
    .map((one) => ({
      key: `${fixedPartOf(one)} ${one.isConstant} ${one.valueType} ${fixedPartOf(one.operand(0))}`,
      text: () => one.source.text(one.start, one.end),
    }));
  return [...partsOfCode(module), ...variables];
}

function partsOfCode(module: Module): Part[] {
  return module.definedFunctions().flatMap((fn) => {
    const owner = String(fn);
    const home = fixedPartOf(fn);
    const instructions = new ControlFlow(fn).reachable.flatMap((block) => block.instructions());
    return instructions.filter(computes).map((one) => ({
      key: `${home} ${keyOf(one)}`,
      owner,
      text: () => one.source.text(one.start, one.headEnd),
    }));
  });
}

/** `text` has no comments and no blank lines. Registers are a choice between equals, so a line counts by its first word. */
export function partsOfText(text: string): Part[] {
  const isCopy = (line: string): boolean => MOVE.test(line) && !HEAP_OPERAND.test(line);
  const lines = text.split("\n").filter((line) => !ARRANGING_LINE.test(line) && !isCopy(line));
  return lines.map((line) => ({ key: line.split(/\s/, 1)[0].replace(CONDITIONAL_JUMP, "jump"), text: () => line }));
}

/** The parts of the first list for which the second has no equal left. */
export function surplusOf(parts: readonly Part[], others: readonly Part[]): Part[] {
  return unpaired(parts, others, ({ key }) => key);
}

/** Null if the two have the same contents. */
export function differenceInContents(expected: readonly Part[], actual: readonly Part[]): string | null {
  const [gained, lost] = [tellingPartOf(actual, expected), tellingPartOf(expected, actual)];
  const show = (part: Part): string => `\`${clip(onOneLine(part.text()))}\``;
  const owner = clip((gained ?? lost)?.owner ?? "the output");
  if (gained === undefined) return lost === undefined ? null : `${owner} loses ${show(lost)}`;
  return `${owner} gains ${show(gained)}${lost === undefined ? "" : `, and loses ${show(lost)}`}`;
}

/** Of the parts that there are too many of, one that the others do not have word for word. */
function tellingPartOf(parts: readonly Part[], others: readonly Part[]): Part | undefined {
  const surplus = surplusOf(parts, others);
  const keys = new Set(surplus.map(({ key }) => key));
  const texts = new Set(others.filter(({ key }) => keys.has(key)).map((part) => part.text()));
  return parts.find((part) => keys.has(part.key) && !texts.has(part.text())) ?? surplus[0];
}

function keyOf({ opcode, type, predicate, flagBits, operands }: Instruction): string {
  // Which of two opposite conditions a PHI carries is a choice, and a fold of its input shows in the other parts.
  const inputs = (opcode === "phi" ? [] : operands).map(({ value }) =>
    value?.kind === "argument" && OBSERVED.includes(opcode) ? `%${value.index}` : fixedPartOf(value),
  );
  // A comparison may be swapped or inverted along with its users.
  const test = predicate
    ?.replace(/^[ou]?(?:eq|ne)$/, "eq")
    .replace(opcode === "icmp" ? /[lg][te]$/ : /[ou][lg][te]$/, "<");
  return [
    opcode,
    test,
    flagBits & KEPT_FLAGS,
    type,
    COMMUTATIVE.includes(opcode) ? inputs.filter(Boolean).sort() : inputs,
  ].join(" ");
}

function computes(one: Instruction): boolean {
  const isJump = one.opcode === "br" && one.operands.length === 1;
  return !isJump && one.opcode !== "unreachable" && !isDebugCall(one) && !(one.isPhi && soleInput(one) !== null);
}

/** A pass may number the globals that it makes in any order. */
function fixedPartOf(value: Value | null): string {
  if (value instanceof GlobalValue)
    return value.hasLocalLinkage ? String(value).replace(/^@\d+$|[.]\d+(?=[."]|$)/g, "") : String(value);
  return value instanceof Constant ? (value.hasUseList ? "expression" : String(value)) : "";
}
