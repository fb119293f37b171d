import type { Block } from "../../ir/block";
import { GlobalAlias, type GlobalValue, IrFunction } from "../../ir/global";
import type { Module } from "../../ir/module";
import { withoutBlankRuns } from "../lexer/verbatim";
import { spellVariable } from "./built";
import { printInstruction } from "./instructions";
import { Spelling } from "./spelling";

/** The `uselistorder` lines for the end of each function. Those for the end of the module have the key null. */
export type UseOrderLines = ReadonlyMap<IrFunction | null, readonly string[]>;

/** Prints what is modelled from the graph, and everything between from the source, without comments. */
export class ModulePrinter {
  /** The attached globals, in the order of printing. */
  readonly globals: readonly GlobalValue[];
  readonly spelling: Spelling;
  /** Every global in the order of printing, with the erased ones, whose text must be skipped. */
  private readonly entities: readonly GlobalValue[];

  constructor(readonly module: Module) {
    const written = module.definitions.filter((global) => global.isWritten);
    const made = module.definitions.filter((global) => !global.isWritten);
    // After the last variable, every type that a new one can have is defined.
    const split = written.findLastIndex((global) => global.kind === "variable") + 1 || written.length;
    this.entities = [...written.slice(0, split), ...made, ...written.slice(split)];
    this.globals = this.entities.filter((global) => global.state === "attached");
    this.spelling = new Spelling(module, this.globals);
  }

  /** The text in pieces, since a large module does not fit in one string. */
  *pieces(directives: UseOrderLines = new Map()): Iterable<string> {
    const { source } = this.module;
    let at = 0;
    let isAfterFunction = false;
    let isFirst = true;
    const paragraph = (text: string, isFunction: boolean): string => {
      const gap = !isFirst && (isFunction || isAfterFunction) ? "\n" : "";
      [isFirst, isAfterFunction] = [false, isFunction];
      return `${gap}${text}\n`;
    };
    for (const global of [...this.entities, null]) {
      if (global === null || global.isWritten) {
        const between = this.between(at, global?.start ?? source.bytes.length);
        if (between !== "") yield paragraph(between, true);
        at = global?.end ?? at;
      }
      if (global?.state === "attached") yield paragraph(this.global(global, directives), global instanceof IrFunction);
    }
    const last = directives.get(null) ?? [];
    if (last.length > 0) yield paragraph(last.join("\n"), true);
    // An empty file would look like the output of a program that died.
    if (isFirst) yield "; an empty module\n";
  }

  global(global: GlobalValue, directives: UseOrderLines = new Map()): string {
    if (global.kind === "variable" && !global.isWritten) return spellVariable(global, this.spelling);
    if (!(global instanceof IrFunction)) return this.header(global, global.end);
    if (!global.isDefinition)
      return global.end === global.headerEnd ? this.header(global, global.end) : this.stub(global);
    const blocks = global.blocks().map((block) => this.block(block));
    const order = directives.get(global)?.map((line) => `  ${line}\n`) ?? [];
    return `${this.header(global, global.headerEnd)} {\n${[...blocks, ...(order.length > 0 ? [order.join("")] : [])].join("\n")}}`;
  }

  private between(start: number, end: number): string {
    return withoutBlankRuns(this.spelling.text(this.module.source, start, end));
  }

  private header(global: GlobalValue, end: number): string {
    const { spelling } = this;
    const { span } = global;
    const patches = spelling.operandPatches(global.operands, null);
    // An alias may leave out the type before an expression, and before nothing else.
    if (patches.length > 0 && global instanceof GlobalAlias && !global.hasTargetType) {
      patches[0] = { ...patches[0], text: `${global.type} ${patches[0].text}` };
    }
    patches.push({ start: span.start, end: span.end, text: `@${spelling.nameOf(global)}` });
    for (const argument of global instanceof IrFunction ? global.arguments : []) {
      if (argument.nameStart === argument.end || !spelling.isRenamed(argument)) continue;
      patches.push({ start: argument.nameStart, end: argument.end, text: `%${spelling.nameOf(argument)}` });
    }
    return spelling.text(global.source, global.start, end, patches);
  }

  /** The declaration that is left of a function whose body was deleted. */
  private stub(fn: IrFunction): string {
    const [result, ...parameters] = (fn.valueType.members ?? []).map(String);
    if (fn.valueType.isVariadic) parameters.push("...");
    const space = fn.type.addressSpace === 0 ? "" : ` addrspace(${fn.type.addressSpace})`;
    return `declare ${result} @${this.spelling.nameOf(fn)}(${parameters.join(", ")})${space}`;
  }

  block(block: Block): string {
    const { spelling } = this;
    const lines = block.previous === null && block.name.number >= 0 ? [] : [`${spelling.nameOf(block)}:\n`];
    for (const instruction of block.instructions()) {
      for (const record of instruction.records ?? []) lines.push(`    ${spelling.metadata(record, block.parent)}\n`);
      lines.push(`  ${printInstruction(instruction, spelling)}\n`);
    }
    return lines.join("");
  }
}
