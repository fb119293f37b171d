import type { Block } from "./block";
import type { Journal } from "./edit/journal";
import type { IrFunction } from "./global";
import type { Instruction } from "./instruction";
import type { Name } from "./name";
import type { Value } from "./value";

/** The names and positions of a function's values. Edits add to them and never shift them. */
export class LocalNames {
  private readonly byName = new Map<Name, Value>();
  private readonly byPosition = new Map<Block, Instruction[]>();
  /** `%bb#2` for each instruction with no result; filled at first need. */
  private readonly positions = new Map<Instruction, string>();
  private hasPositions = false;
  private readonly nextSuffix = new Map<string, number>();

  constructor(private readonly fn: IrFunction) {
    for (const argument of fn.arguments) this.byName.set(argument.name, argument);
    for (const block of fn.blocks()) {
      const instructions = block.instructions();
      this.byName.set(block.name, block);
      this.byPosition.set(block, instructions);
      for (const instruction of instructions) {
        if (instruction.name !== null) this.byName.set(instruction.name, instruction);
      }
    }
  }

  /** Erased values are found too. */
  find(name: Name): Value | undefined {
    return this.byName.get(name);
  }

  names(): Iterable<Name> {
    return this.byName.keys();
  }

  /** Detached and erased ones too. */
  values(): Iterable<Value> {
    return this.byName.values();
  }

  instructionsOf(block: Block): readonly Instruction[] {
    return this.byPosition.get(block) ?? [];
  }

  /** `%x`, or `%bb#2` for an instruction with no result. */
  spell(instruction: Instruction): string {
    if (instruction.name !== null) return `%${instruction.name.text}`;
    this.fillPositions();
    return this.positions.get(instruction) ?? `%${instruction.parent.name.text}#new`;
  }

  /** `wanted` if no value of the function has that name; otherwise `wanted.1`, `wanted.2`… */
  unusedName(wanted: string, journal: Journal): Name {
    const { names } = this.fn.module;
    let name = names.named(wanted);
    let suffix = this.nextSuffix.get(wanted) ?? 1;
    while (this.byName.has(name)) name = names.named(`${wanted}.${suffix++}`);
    journal.setEntry(this.nextSuffix, wanted, suffix);
    return name;
  }

  addBlock(block: Block, journal: Journal): void {
    journal.setEntry(this.byName, block.name, block);
    this.noteOwnership(block.name);
  }

  noteOwnership(name: Name): void {
    const { localOwners } = this.fn.module;
    const owners = localOwners?.get(name);
    if (owners === undefined) localOwners?.set(name, [this.fn]);
    else if (owners.at(-1) !== this.fn) owners.push(this.fn);
  }

  /** A new instruction takes the next free position of its block, wherever it stands. */
  addInstruction(instruction: Instruction, journal: Journal): void {
    this.fillPositions();
    const { parent, name } = instruction;
    const siblings = this.byPosition.get(parent) ?? [];
    if (siblings.length === 0) journal.setEntry(this.byPosition, parent, siblings);
    if (name !== null) journal.setEntry(this.byName, name, instruction);
    else this.positions.set(instruction, `%${parent.name.text}#${siblings.length}`);
    if (name !== null) this.noteOwnership(name);
    journal.push(siblings, instruction);
  }

  private fillPositions(): void {
    if (this.hasPositions) return;
    this.hasPositions = true;
    for (const [block, instructions] of this.byPosition) {
      for (const [position, instruction] of instructions.entries()) {
        if (instruction.name === null) this.positions.set(instruction, `%${block.name.text}#${position}`);
      }
    }
  }
}
