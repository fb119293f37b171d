import fc from "fast-check";
import { Block, GlobalValue, Instruction, IrFunction, ScriptError } from "../src/index";
import { runSteps, scriptOf } from "../src/simulation/script/run";

/** The numbers that choose up to twelve steps. */
export const choices = fc.array(fc.array(fc.nat(), { minLength: 8, maxLength: 8 }), { minLength: 1, maxLength: 12 });

/** Makes one random step for each list of numbers. */
export function edit(module, known, lists, afterStep = () => {}) {
  for (const numbers of lists) {
    let turn = 0;
    const choose = (options) => options[(numbers[turn % numbers.length] + turn++) % options.length];
    try {
      runSteps(module, scriptOf([randomStep(module, known, choose)], "<random>"));
    } catch (error) {
      // A name from an earlier, damaged state may no longer parse; the step is then undone.
      if (!(error instanceof ScriptError)) throw error;
    }
    afterStep();
  }
}

/** Writes one script step that is well formed, and may well be unsound. `choose` picks from a list. */
function randomStep(module, known, choose) {
  const values = [...known, ...module.values()].filter((value) => value.state !== "pending");
  const any = (Class) => choose(values.filter((value) => value instanceof Class));
  const [instruction, block, fn, global] = [Instruction, Block, IrFunction, GlobalValue].map(any);
  const ofOpcode = (opcode) => choose(values.filter((value) => value.opcode === opcode)) ?? instruction;
  const named = choose(values.filter((value) => value.name !== null));
  const like = (value) =>
    value.kind === "block" ? block : choose(["poison", ...values.filter((other) => other.type === value.type)]);
  const phi = ofOpcode("phi");
  const incoming = choose([...phi.incomingBlocks, block]);
  const successor = choose([...block.successors(), block]);
  const use = choose(instruction.operands.filter(({ value }) => value !== null && value.kind !== "metadata"));
  const keep = choose(["", " keep-phis"]);
  const handleKind = choose(["weak", "weak-tracking", "asserting", "tracking", "poisoning"]);
  return choose([
    `erase ${choose([instruction, instruction, block, global])}`,
    `rauw ${named} with ${like(named)}`,
    `rauw ${global} with ${like(global)}`,
    `delete-dead ${instruction}`,
    use ? `set-operand ${instruction} ${use.index} to ${like(use.value)}` : `erase ${instruction}`,
    `replace ${named} in ${instruction} with ${like(named)}`,
    `drop-references ${choose([instruction, instruction, block, global])}`,
    `detach ${choose([instruction, block])}`,
    `move ${instruction} ${choose([`before ${any(Instruction)}`, `at-end ${block}`])}`,
    `move ${block} before ${any(Block)}`,
    `insert before ${instruction} freeze i32 7`,
    `clone ${instruction} before ${any(Instruction)}`,
    `split-block ${instruction} as %rest`,
    `merge-block ${block}`,
    `inline ${ofOpcode("call")}`,
    phi.isPhi ? `add-incoming ${phi} from ${block} with ${like(phi)}` : `fold-phi ${phi}`,
    phi.isPhi ? `set-incoming ${phi} from ${incoming} to ${like(phi)}` : `fold-phi ${phi}`,
    `remove-incoming ${phi} from ${incoming}${keep}`,
    `remove-predecessor ${block} from ${successor}${keep}`,
    `fold-phi ${phi}`,
    `delete-dead-phis ${phi.parent}`,
    `remove-edge ${block} to ${successor}${keep}`,
    `fold-branch ${block}`,
    `change-to-unreachable ${instruction}`,
    `delete-dead-block ${block}`,
    `remove-unreachable-blocks ${fn}`,
    `expand-constants ${global}${choose(["", " per-entry"])}`,
    `remove-dead-constants ${global}`,
    `rewrite-global ${global}${choose(["", " shallow"])}`,
    `${choose(["sort-uses", "reverse-uses", "shuffle-uses"])} ${named}`,
    `${choose(["ask-first-user", "ask-all-users"])} ${phi}`,
    `for-each-user ${named}${choose(["", " safely"])} erase`,
    `for-each-instruction ${block}${choose(["", " safely"])} delete-dead`,
    `hold handle ${handleKind} ${named}`,
  ]);
}
