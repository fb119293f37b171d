import { Constant, spellConstant } from "../../ir/constant";
import { GlobalValue, type IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { Metadata } from "../../ir/metadata";
import type { Module } from "../../ir/module";
import type { Mention, Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { firstAtOrAfter, type Source } from "../../source/source";
import { verbatim } from "../lexer/verbatim";
import { type Patch, patched } from "./patches";

/** How values and operands are written in one printing of a module. Numbers are given afresh. */
export class Spelling {
  /** The names that differ from the value's own. */
  private readonly renamed = new Map<Value, string>();
  private readonly numberedFunctions = new Set<IrFunction>();
  private readonly asWritten = new Map<Constant, boolean>();
  /** Patches outside any operand, in order: old directives are removed, and nodes that name values are updated. */
  private readonly standingPatches: Patch[];

  constructor(
    private readonly module: Module,
    /** In the order of printing. */
    globals: readonly GlobalValue[],
  ) {
    const numbered = globals.filter((global) => global.name.number >= 0);
    for (const [number, global] of numbered.entries()) this.rename(global, String(number));
    const removals = module.directives.map(({ start, end }) => ({ start, end, text: "" }));
    const nodes = module.metadata.mentioning.filter((node) => node.source === module.source);
    this.standingPatches = [...removals, ...nodes.flatMap((node) => this.mentionPatches(node, null))];
    this.standingPatches.sort((first, second) => first.start - second.start);
  }

  /** A global or local's name without its sigil. */
  nameOf(value: Value): string {
    if (value.function !== null) this.numberLocals(value.function);
    return this.renamed.get(value) ?? value.name?.text ?? "";
  }

  isRenamed(value: Value): boolean {
    return this.nameOf(value) !== value.name?.text;
  }

  /** Spells a value as an operand inside `fn`. A removed or foreign value is `<badref>`, as in LLVM. */
  value(value: Value | null, fn: IrFunction | null): string {
    if (value instanceof Constant) return spellConstant(value, (leaf) => this.value(leaf, leaf?.function ?? null));
    if (value instanceof Metadata) return this.metadata(value, fn);
    if (value === null) return "<null operand!>";
    if (!this.isPresent(value) || (value.function !== null && value.function !== fn)) return "<badref>";
    return `${value instanceof GlobalValue ? "@" : "%"}${this.nameOf(value)}`;
  }

  /** An operand. Its own text is kept where it can be, since that holds the casts of typed pointers. */
  operand(use: Use, source: Source, fn: IrFunction | null): string {
    return this.keepsText(use) ? verbatim(source, use.start, use.end) : this.value(use.value, fn);
  }

  operandPatches(uses: readonly Use[], fn: IrFunction | null): Patch[] {
    return uses
      .filter((use) => use.start < use.end && !this.keepsText(use))
      .map(({ start, end, value }) => ({ start, end, text: this.value(value, fn) }));
  }

  metadata(metadata: Metadata, fn: IrFunction | null): string {
    return this.text(metadata.source, metadata.start, metadata.end, this.mentionPatches(metadata, fn));
  }

  /** Source text with the given patches, and with the metadata nodes in it brought up to date. */
  text(source: Source, start: number, end: number, patches: Patch[] = []): string {
    const { standingPatches } = this;
    if (source === this.module.source) {
      for (
        let at = firstAtOrAfter(standingPatches, start);
        at < standingPatches.length && standingPatches[at].end <= end;
        at++
      ) {
        patches.push(standingPatches[at]);
      }
    }
    return patched(source, start, end, patches);
  }

  private mentionPatches(metadata: Metadata, fn: IrFunction | null): Patch[] {
    const changed = (metadata.operands as Mention[]).filter((mention) => !this.keepsText(mention));
    return changed.map(({ value, typeStart, start, end }) =>
      value === null
        ? { start: typeStart, end, text: metadata.role === "node" ? "null" : "!{}" }
        : { start, end, text: this.value(value, fn) },
    );
  }

  private keepsText({ value, isRewritten, start, end }: Use): boolean {
    return !isRewritten && start < end && value !== null && value.function === null && this.isAsWritten(value);
  }

  private isAsWritten(value: Value): boolean {
    if (!(value instanceof Constant)) {
      const owner = value.function;
      return (
        value.name !== null && this.isPresent(value) && !this.isRenamed(value) && !(owner && this.isRenamed(owner))
      );
    }
    if (!value.hasUseList) return true;
    const isAsWritten =
      this.asWritten.get(value) ??
      value.operands.every((use) => !use.isRewritten && use.value !== null && this.isAsWritten(use.value));
    this.asWritten.set(value, isAsWritten);
    return isAsWritten;
  }

  /** A pending value has no definition to lose: it is an intrinsic, or is left out of a fragment. */
  private isPresent(value: Value): boolean {
    if (value.state === "pending") return true;
    const holder = value instanceof Instruction ? value.parent : value;
    return value.state === "attached" && holder.state === "attached" && value.module === this.module;
  }

  private rename(value: Value, name: string): void {
    if (name !== value.name?.text) this.renamed.set(value, name);
  }

  private numberLocals(fn: IrFunction): void {
    if (this.numberedFunctions.has(fn)) return;
    this.numberedFunctions.add(fn);
    let next = 0;
    for (const value of fn.values()) {
      const { name } = value;
      // A value that came from another function may have a name that is taken here.
      const isGuest = this.module.pinnedNames.has(value) && name !== null && fn.locals.find(name) !== value;
      if (name !== null && (name.number >= 0 || isGuest)) this.rename(value, String(next++));
    }
  }
}
