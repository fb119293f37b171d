import { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import { type GlobalValue, IrFunction } from "../../ir/global";
import type { Name } from "../../ir/name";
import type { Span } from "../../source/source";
import type { Parser } from "./parser";

/** The blocks that `blockaddress` names. They may be in a function that is not parsed yet. */
export class BlockAddresses {
  /** By the function's name, since the function itself may still be a stand-in. */
  private readonly byFunction = new Map<Name, Map<Name, Block>>();
  private readonly firstUses = new Map<Block, Span>();

  constructor(private readonly p: Parser) {}

  use(global: GlobalValue, name: Name, start: number, end: number): Block {
    const { p } = this;
    p.spansBodies ||= p.scope !== null && p.scope.fn !== global;
    const blocks = this.byFunction.get(global.name) ?? new Map<Name, Block>();
    this.byFunction.set(global.name, blocks);
    let block = blocks.get(name);
    if (block === undefined) {
      // Until its function is defined, a pending block's parent is only the stand-in.
      block = this.existing(global, name, start, end) ?? new Block(global as IrFunction, name, p.source, start, end);
      blocks.set(name, block);
      this.firstUses.set(block, p.span(start, end));
    }
    return block;
  }

  /** The blocks that the body of `fn` must define. */
  of(fn: IrFunction): Block[] {
    return [...(this.byFunction.get(fn.name)?.values() ?? [])];
  }

  /** Takes over the blocks that another parser expects in the body of `fn`. */
  adopt(fn: IrFunction, blocks: readonly Block[]): void {
    this.byFunction.set(fn.name, new Map(blocks.map((block) => [block.name, block])));
  }

  reportFaults(): void {
    const { p } = this;
    for (const [{ global }, blocks] of this.byFunction) {
      if (global === null || global.state === "pending" || (p.module.isIncomplete && global.isDeclaration)) continue;
      for (const block of blocks.values()) {
        if (block.state !== "pending") continue;
        p.faults.push({
          rule: "undefined-value",
          check: "undefined-addressed-block",
          message: `${describe(global)} has no block ${describe(block)}`,
          span: this.firstUses.get(block) ?? block.span,
          label: "its address is taken here",
        });
      }
    }
  }

  private existing(global: GlobalValue, name: Name, start: number, end: number): Block | null {
    const { scope } = this.p;
    if (scope?.fn === global && scope.outside === null) return scope.useBlock(name, start, end);
    const value = global instanceof IrFunction && global.first !== null ? global.locals.find(name) : null;
    return value instanceof Block ? value : null;
  }
}
