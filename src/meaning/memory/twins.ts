import { type GlobalValue, GlobalVariable } from "../../ir/global";
import type { Module } from "../../ir/module";

/** Pairs the globals of two modules by name. */
export class Twins {
  private readonly byName: readonly ReadonlyMap<string, GlobalValue>[];
  /** Numbers have no gaps, so if one has gone, the others may be other globals. */
  private readonly isRenumbered: boolean;

  constructor(before: Module, after: Module) {
    const all = [before.globals(), after.globals()];
    const [first, second] = all.map((globals) => globals.filter(isNumbered).length);
    this.byName = all.map((globals) => new Map(globals.map((global) => [String(global), global])));
    this.isRenumbered = first !== second;
  }

  /** `name` is as in `@"a b"`. */
  inFirst(name: string): GlobalValue | undefined {
    return this.byName[0].get(name);
  }

  /** Whether both modules have a global of this name, and disagree on its type. */
  isRetyped(name: string): boolean {
    const [before, after] = this.byName.map((globals) => globals.get(name)?.valueType);
    return before !== undefined && after !== undefined && String(before) !== String(after);
  }

  mayBeAnother(global: GlobalValue): boolean {
    return this.isRenumbered && isNumbered(global);
  }

  /**
   * Whether a variable that other modules can write is so in both. If not, a pass has known more than the function
   * shows: that it has the whole program, what a constructor stores, or that an alias is the only other name.
   */
  isSharedAlike(variable: GlobalVariable): boolean {
    const both = this.byName.map((globals) => globals.get(String(variable)));
    const [before, after] = both;
    if (before === undefined || after === undefined) return variable.isDeclaration || variable.isConstant;
    const areShared = both.every((one) => one instanceof GlobalVariable && !one.hasLocalLinkage);
    return areShared && (before.isConstant || !after.isConstant);
  }
}

function isNumbered({ name }: GlobalValue): boolean {
  return name.number >= 0;
}
