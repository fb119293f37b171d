// Small functions made of the code around some instructions. What a part reads becomes a parameter.

import { FunctionFacts } from "../../analysis/function-facts";
import type { Loop } from "../../analysis/loops";
import { Argument } from "../../ir/argument";
import type { Block } from "../../ir/block";
import { spellOperand } from "../../ir/constant";
import type { IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import { Token } from "../../text/lexer/token";
import { Draft } from "../draft";
import { topLevelOf } from "../shrinkers/entities";
import { lexemesOf, lexerFor } from "../shrinkers/lexemes";

/** Straight-line code, or a loop. */
type Part = readonly Instruction[] | Loop;

/** How many operands deep the straight parts go. */
const DEPTHS = [0, 1, 2, 4];
const MAX_SEEDS = 24;
const MAX_PART_LENGTH = 400;
const PREFIX = "@cut.";

/** A module with only the cut-outs around these instructions of a printed draft, smallest first. Null if there is none. */
export function cutOutsAround(changed: readonly Instruction[], draft: Draft): Draft | null {
  const stride = Math.ceil(changed.length / MAX_SEEDS);
  const seeds = changed.filter((_, at) => at % stride === 0);
  const blocks = [...new Set(seeds.map(({ parent }) => parent))];
  const parts: Part[] = [
    ...DEPTHS.flatMap((depth) => seeds.filter(isMovable).map((seed) => [...withInputs(seed, depth, new Set())])),
    ...blocks.map((block) => block.instructions().filter(isMovable)),
    ...[...new Set(blocks.map(({ parent }) => parent))].flatMap((fn) => loopsHolding(blocks, fn)),
  ];
  const fitting = parts.filter((part) => codeOf(part).length > 0 && codeOf(part).length <= MAX_PART_LENGTH);
  const distinct = new Map(fitting.map((part) => [String(codeOf(part).map(({ start }) => start)), part]));
  const texts = [...distinct.values()].map((part, at) => spellPart(part, `${PREFIX}${at}`, draft));
  return onlySound(texts, draft);
}

function isMovable({ opcode, isTerminator, isExceptionPad }: Instruction): boolean {
  return opcode !== "phi" && !isTerminator && !isExceptionPad;
}

/** Each after its operands. A slot stays outside, since its stores are not taken along. */
function withInputs(user: Instruction, depth: number, found: Set<Instruction>): Set<Instruction> {
  for (const { value } of depth === 0 ? [] : user.operands)
    if (value instanceof Instruction && isMovable(value) && value.opcode !== "alloca" && !found.has(value))
      withInputs(value, depth - 1, found);
  return found.add(user);
}

function loopsHolding(blocks: readonly Block[], fn: IrFunction): Loop[] {
  const holds = (loop: Loop): boolean => [...loop.blocks(), ...loop.exits()].some((block) => blocks.includes(block));
  return new FunctionFacts(fn).loops.all.filter((loop) => entriesOf(loop).length === 1 && holds(loop)).reverse();
}

function entriesOf({ header, latches }: Loop): Block[] {
  return header.predecessors().filter((block) => !latches.includes(block));
}

function codeOf(part: Part): readonly Instruction[] {
  return "header" in part ? part.blocks().flatMap((block) => block.instructions()) : part;
}

/** A value that other code uses is returned if it comes last, and otherwise stored in a global of its own. */
function spellPart(part: Part, name: string, draft: Draft): string {
  const code = codeOf(part);
  const inside = new Set<Value | null>(code);
  const read = new Set(code.flatMap(({ operands }) => operands.map(({ value }) => value)));
  const inputs = [...read].filter((value) => value instanceof Argument || value instanceof Instruction);
  const parameters = inputs.filter((value) => !inside.has(value)).map(typed);
  const last = code[code.length - 1];
  const returned = "header" in part || last.type.kind === "void" ? null : last;
  const stored = code.filter(
    (one) => one !== returned && !one.isTerminator && [...one.uses()].some(({ user }) => !inside.has(user)),
  );
  const globalFor = (one: Instruction): string => `${name}.${stored.indexOf(one)}`;
  const textOf = (one: Instruction): string => spellInstruction(one, draft);
  const storesOf = (some: readonly Instruction[]): string[] =>
    some.filter((one) => stored.includes(one)).map((one) => `store ${typed(one)}, ptr ${globalFor(one)}`);
  const labelOf = (block: Block): string => `${nameOf(block).slice(1)}:`;
  const blockLines = (block: Block): string[] => {
    const all = block.instructions();
    return [labelOf(block), ...all.map(textOf).toSpliced(-1, 0, ...storesOf(all))];
  };
  const body =
    "header" in part
      ? [
          `${labelOf(entriesOf(part)[0])} br label ${nameOf(part.header)}`,
          ...part.blocks().flatMap(blockLines),
          ...part.exits().map((block) => `${labelOf(block)} ret void`),
        ]
      : [...code.map(textOf), ...storesOf(code), `ret ${returned ? typed(returned) : "void"}`];
  return [
    ...stored.map((one) => `${globalFor(one)} = external global ${one.type}`),
    `define ${returned?.type ?? "void"} ${name}(${parameters.join(", ")}) {`,
    ...body,
    "}\n",
  ].join("\n");
}

function typed(value: Value): string {
  return `${value.type} ${nameOf(value)}`;
}

function nameOf(value: Value): string {
  return named(spellOperand(value));
}

/** Numbers must rise through a function, so they become names. */
function named(local: string): string {
  return local.replace(/^%(?=\d)/, "%v.");
}

function spellInstruction({ start, end }: Instruction, draft: Draft): string {
  const { source } = draft;
  const locals = lexemesOf(lexerFor(source), start, end).filter(({ token }) => token === Token.Local);
  const patches = locals.map((local) => ({ ...local, text: named(source.text(local.start, local.end)) }));
  // These nodes belong to the function that the instruction has left.
  return String(draft.patched(patches, start, end)).replace(/, !(?:dbg|llvm\.loop|DIAssignID) !\d+/g, "");
}

/** Some code cannot stand alone, such as a `musttail` call. */
function onlySound(texts: readonly string[], draft: Draft): Draft | null {
  const alone = (some: readonly string[]): Draft | null => {
    const topLevel = topLevelOf(new Draft(`${draft.bytes}\n${some.join("")}`, draft.settings));
    const text = topLevel.keeping(topLevel.ofKind("function").filter(({ name }) => name.startsWith(PREFIX)));
    return text === null || some.length === 0 ? null : new Draft(text, draft.settings);
  };
  const all = alone(texts);
  const broken = all?.faults.map(({ span }) => span.source.functionAt(span.start)) ?? [];
  const sound = broken.length === 0 ? all : alone(texts.filter((_, at) => !broken.includes(`${PREFIX}${at}`)));
  return sound?.faults.length === 0 ? sound : null;
}
