import type { Instruction } from "../../ir/instruction";
import type { Fault, Note } from "../../source/fault";
import type { Span } from "../../source/source";
import { clip, listOf } from "../../source/wording";
import type { Moment } from "../running/trace";
import { partingOf } from "./parting";
import type { Difference } from "./refinement";
import type { Witness } from "./search";
import { spell, spellInput } from "./spelling";
import type { Pair } from "./trial";

export interface Change {
  readonly fault: Fault;
  /** To try this input first is the quickest way to see it again. */
  readonly inputNumber: number;
}

const MAX_INPUT_PARTS = 200;

/** The finding is placed in the second function. `spanOf` says where to show an instruction of the first. */
export function findingFor(
  [before, after]: Pair,
  { input, trial }: Witness,
  spanOf: (instruction: Instruction) => Span,
): Change {
  const difference = trial.difference as Difference;
  const name = String(after.fn);
  const parts = spellInput(input).slice(0, MAX_INPUT_PARTS);
  const outcomes = { before: difference.before.text, after: difference.after.text };
  const parting = partingOf(difference, trial.traces);
  const [earlier, later] = (["before", "after"] as const).map((side, at): Note[] => {
    const { instruction, text } = difference[side];
    const moment = parting[at];
    const place = (one: Instruction): Span => (at === 0 ? spanOf(one) : one.span);
    const isCause = moment?.value !== undefined && moment.instruction !== instruction;
    return [
      ...(isCause ? [{ span: place(moment.instruction), label: `${side}, this ${deedOf(moment)}` }] : []),
      { span: instruction ? place(instruction) : after.fn.span, label: `${side}, it ${text}` },
    ];
  });
  const [first, ...others] = [...later, ...earlier];
  const when = parts.length === 0 ? "" : ` when ${listOf(parts)}`;
  const fault: Fault = {
    rule: "changed-meaning",
    check: difference.check,
    message: `${clip(name)} changes its meaning${when}: before, it ${outcomes.before}; after, it ${outcomes.after}`,
    ...first,
    related: others,
    function: name,
    subject: before.fn,
    input: parts,
    outcomes,
  };
  return { fault, inputNumber: input.number };
}

function deedOf({ instruction, value = [], operands }: Moment): string {
  const { type, opcode, parent, isTerminator } = instruction;
  const first = (): string => clip(spell(operands[0], instruction.operand(0)?.type ?? type));
  if (opcode === "ret") return operands.length === 0 ? "returns" : `returns ${first()}`;
  if (isTerminator && opcode !== "invoke") return `goes to %${clip(parent.successors()[Number(value)].name.text)}`;
  if (opcode === "store") return `stores ${first()}`;
  return type.kind === "void" ? "writes the memory" : `gives ${clip(spell(value, type))}`;
}
