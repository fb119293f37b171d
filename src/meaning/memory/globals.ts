// The regions of a module's globals.

import { isFinal } from "../../analysis/known/tables";
import type { Layout } from "../../analysis/layout";
import { type GlobalValue, GlobalVariable, IrFunction } from "../../ir/global";
import type { Module } from "../../ir/module";
import { giveUp, notEvaluated } from "../values/stop";
import { Region } from "./region";
import type { Twins } from "./twins";

/** Half of the slots are for inputs, and half for globals. */
const SLOT_BITS = { narrow: 8, wide: 24 };
const MAX_SPACING_BITS = 32;

/** Where the regions lie that both functions share. None touches another, and no address has the sign bit. */
export class AddressSpace {
  /** The globals that other modules can name. */
  readonly shared = new Map<string, Region>();

  constructor(
    private readonly layout: Layout,
    readonly twins: Twins,
  ) {}

  /** How far a region may extend from its address. */
  reachIn(space: number): number {
    return 2 ** (this.spacingBits(space) - 2);
  }

  /** Null if there is no room. */
  addressOf(kind: "input" | "global", index: number, space: number): bigint | null {
    const half = 2 ** (this.slotBits(space) - 1);
    if (index + 1 >= half || this.reachIn(space) < 16) return null;
    return BigInt(index + 1 + (kind === "global" ? half : 0)) << BigInt(this.spacingBits(space));
  }

  private slotBits(space: number): number {
    return this.layout.pointer(space).index > 32 ? SLOT_BITS.wide : SLOT_BITS.narrow;
  }

  private spacingBits(space: number): number {
    return Math.min(MAX_SPACING_BITS, this.layout.pointer(space).index - 1 - this.slotBits(space));
  }
}

export class Globals {
  private readonly regions = new Map<GlobalValue, Region>();
  private readonly owners = new Map<Region, GlobalValue>();

  constructor(
    private readonly module: Module,
    private readonly layout: Layout,
    private readonly space: AddressSpace,
  ) {}

  regionOf(global: GlobalVariable | IrFunction): Region {
    let region = this.regions.get(global);
    if (region === undefined) {
      region = this.find(global);
      this.regions.set(global, region);
      this.owners.set(region, global);
    }
    return region;
  }

  /** Null if the region is no function that this module has named. */
  functionOf(region: Region): IrFunction | null {
    const owner = this.owners.get(region);
    return owner instanceof IrFunction ? owner : null;
  }

  /** Of a region that holds its initializer. */
  variableOf(region: Region): GlobalVariable {
    const owner = this.owners.get(region);
    const isKnown = owner instanceof GlobalVariable && !owner.isDeclaration;
    return isKnown ? owner : giveUp(`only one module has the contents of ${region.name}`);
  }

  private find(global: GlobalVariable | IrFunction): Region {
    const { shared, twins } = this.space;
    const name = String(global);
    const twin = shared.get(name);
    if (global.hasLocalLinkage) return twin ? giveUp(`${name} is internal in only one module`) : this.make(global);
    if (twins.mayBeAnother(global)) giveUp(`${name} may have had another number`);
    if (global instanceof GlobalVariable && !twins.isSharedAlike(global))
      giveUp(`the modules differ in who can write ${name}`);
    if (twin !== undefined) return twin;
    const region = this.make(global);
    shared.set(name, region);
    return region;
  }

  private make(global: GlobalVariable | IrFunction): Region {
    const { layout, space, module } = this;
    const { hasLocalLinkage, isConstant, valueType, type } = global;
    const name = String(global);
    if (global.attachment("absolute_symbol") !== null) notEvaluated("!absolute_symbol");
    const isData = global instanceof GlobalVariable;
    const size = (isData && layout.allocationSize(valueType)) || 0;
    // Other modules may have written what they can name. The rest is as at the start of the program.
    const isInitial = isData && (isConstant || hasLocalLinkage) && isFinal(global) && !global.isExternallyInitialized;
    if (isData && hasLocalLinkage && !isConstant && (!isInitial || module.mentions("llvm.global_ctors")))
      giveUp(`${name} may be set up before the program starts`);
    if (isData && global.linkage === "available_externally") notEvaluated(`${name}, which is a copy`);
    const isPlaced =
      !hasLocalLinkage && global.unnamedAddress !== "unnamed_addr" && size <= space.reachIn(type.addressSpace);
    return new Region({
      name,
      kind: "global",
      address: isPlaced ? space.addressOf("global", space.shared.size, type.addressSpace) : null,
      end: size,
      alignment: global.alignment ?? ((isData && layout.alignment(valueType)) || 1),
      isOpenEnded: !isData || !isFinal(global) || size === 0,
      isConstant: isConstant || !isData,
      shown: hasLocalLinkage ? "never" : "always",
      fill: isInitial ? "initializer" : "input",
    });
  }
}
