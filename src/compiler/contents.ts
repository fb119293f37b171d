// What an output computes, whatever its arrangement. Two outputs with the same contents differ only in the order of
// their parts, or in which of two equal parts was kept.
import { ControlFlow } from "../analysis/control-flow";
import { isDebugCall } from "../analysis/effects";
import { Constant } from "../ir/constant";
import { GlobalValue } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import { clip, onOneLine } from "../source/wording";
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

/** Labels, directives, copies, spills, jumps and padding, whose number follows from the order of the rest. */
const ARRANGING_LINE =
  /^(?:\S+:$|[.]|(?:[svf]_?)?mov|(?:mv|mr|b|j|jmp|bra|s_branch|s_waitcnt|s_delay_alu|s_nop|nop)(?:\s|$))/;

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
    // A pass may number the functions that it makes in any order.
    const home = fn.hasLocalLinkage ? "" : owner;
    const instructions = new ControlFlow(fn).reachable.flatMap((block) => block.instructions());
    return instructions.filter(computes).map((one) => ({
      key: `${home} ${one.opcode} ${one.type} ${one.operands
        .map(({ value }) => fixedPartOf(value))
        .filter(Boolean)
        .sort()}`,
      owner,
      text: () => one.source.text(one.start, one.headEnd),
    }));
  });
}

/** `text` has no comments and no blank lines. Registers are a choice between equals, so a line counts by its first word. */
export function partsOfText(text: string): Part[] {
  const lines = text.split("\n").filter((line) => !ARRANGING_LINE.test(line));
  return lines.map((line) => ({ key: /^\S*/.exec(line)?.[0] ?? "", text: () => line }));
}

/** The parts of the first list for which the second has no equal left. */
export function surplusOf(parts: readonly Part[], others: readonly Part[]): Part[] {
  const counts = new Map<string, number>();
  for (const { key } of others) counts.set(key, (counts.get(key) ?? 0) + 1);
  return parts.filter(({ key }) => {
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}

/** Null if the two have the same contents. */
export function differenceInContents(expected: readonly Part[], actual: readonly Part[]): string | null {
  const [[gained], [lost]] = [surplusOf(actual, expected), surplusOf(expected, actual)];
  const show = (part: Part): string => `\`${clip(onOneLine(part.text()))}\``;
  const owner = clip((gained ?? lost)?.owner ?? "the output");
  if (gained === undefined) return lost === undefined ? null : `${owner} loses ${show(lost)}`;
  return `${owner} gains ${show(gained)}${lost === undefined ? "" : `, and loses ${show(lost)}`}`;
}

function computes(one: Instruction): boolean {
  const isJump = one.opcode === "br" && one.operands.length === 1;
  return !isJump && one.opcode !== "unreachable" && !isDebugCall(one) && !(one.isPhi && soleInput(one) !== null);
}

function fixedPartOf(value: Value | null): string {
  if (value instanceof GlobalValue) return value.hasLocalLinkage ? "@" : String(value);
  return value instanceof Constant ? (value.hasUseList ? "expression" : String(value)) : "";
}
