import { type Module, requireModule } from "../ir/module";
import { Type } from "../ir/type";
import { wrongArgument } from "../source/errors";
import { partitionPoint } from "../source/partition-point";
import { alignmentsIn, type PointerLayout, pointersIn } from "../text/strings/data-layout";
import { isWideTriple } from "../text/strings/triple";

/** In bytes. Every number is NaN for a type whose size is not fixed or not known. */
interface Footprint {
  /** What a store overwrites. */
  readonly stored: number;
  readonly alignment: number;
  /** Of a struct's fields. */
  readonly offsets?: readonly number[];
}

const UNKNOWN_FOOTPRINT: Footprint = { stored: Number.NaN, alignment: Number.NaN };
/** The language reference's defaults, where they are not a type's own width. */
const DEFAULTS = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32";
const WIDE_TARGETS = ["", "i64:64", "i64:64-i128:128"];
const NARROW_TARGETS = ["p:32:32-f64:32-f80:32", "p:32:32-i64:64", "p:16:8-i16:8-i32:8-i64:8-f32:8-f64:8"];
const layouts = new WeakMap<Module, readonly Layout[]>();

/** The module's layout or, if it leaves that to the target, one for each kind of target that it may be for. */
export function layoutsOf(module: Module): readonly Layout[] {
  const { dataLayout, triple, isIncomplete } = module;
  if (!layouts.has(module)) {
    const isWide = triple === "" ? !isIncomplete : isWideTriple(triple);
    const texts = dataLayout ? [dataLayout] : WIDE_TARGETS.concat(isWide ? [] : NARROW_TARGETS);
    layouts.set(
      module,
      texts.map((text) => new Layout(text, !dataLayout)),
    );
  }
  return layouts.get(module) ?? [];
}

const everyTarget = new WeakMap<Module, readonly Layout[]>();

/** A number of bytes that may be shown: the module's layout gives it, or it is the same on every target. Else NaN. */
export function certainly(module: Module, measure: (layout: Layout) => number): number {
  const all = module.dataLayout
    ? layoutsOf(module)
    : (everyTarget.get(module) ?? [...WIDE_TARGETS, ...NARROW_TARGETS].map((text) => new Layout(text, true)));
  everyTarget.set(module, all);
  return agreedBy(all, measure) ?? Number.NaN;
}

/** The answer that each of the layouts gives. Null if they differ. */
export function agreedBy<Answer>(all: readonly Layout[], ask: (layout: Layout) => Answer): Answer | null {
  const [first, ...others] = all.map(ask);
  return others.every((other) => other === first) ? first : null;
}

/** With its padding, in whichever layout makes it smallest. NaN if it has no fixed size. */
export function leastSizeOf(type: Type, module: Module): number {
  return Math.min(...layoutsOf(module).map((layout) => layout.allocationSize(type)));
}

/** Sizes and offsets in bytes. One that is not fixed or not known is NaN. */
export interface DataLayout {
  /** What a store overwrites. */
  storeSize(type: Type): number;
  /** With the padding that an array puts after it. */
  allocationSize(type: Type): number;
  /** What an access gets if it names no alignment. */
  alignment(type: Type): number;
  fieldOffset(struct: Type, field: number): number;
}

/** For a module with no `target datalayout`, it gives only the numbers that are the same on every target. */
export function dataLayoutOf(module: Module): DataLayout {
  requireModule(module, "dataLayoutOf");
  const measure = (ask: (layout: Layout) => number, type: Type): number => {
    if (!(type instanceof Type)) throw wrongArgument("a data layout", "a type", type);
    return certainly(module, ask);
  };
  return {
    storeSize: (type) => measure((layout) => layout.storeSize(type), type),
    allocationSize: (type) => measure((layout) => layout.allocationSize(type), type),
    alignment: (type) => measure((layout) => layout.alignment(type), type),
    fieldOffset: (struct, field) => measure((layout) => layout.fieldOffset(struct, field), struct),
  };
}

/** What one data layout string gives. */
export class Layout implements DataLayout {
  readonly isBigEndian: boolean;
  private readonly pointers: ReadonlyMap<number, PointerLayout>;
  private readonly footprints = new Map<Type, Footprint>();
  private readonly alignments: Readonly<Record<"integer" | "float" | "vector" | "struct", Map<number, number>>>;

  constructor(
    dataLayout: string,
    readonly isGuess: boolean,
  ) {
    const text = `${DEFAULTS}-${dataLayout}`;
    this.isBigEndian = dataLayout.split("-").includes("E");
    this.pointers = pointersIn(text);
    this.alignments = {
      integer: alignmentsIn(text, "i"),
      float: alignmentsIn(text, "f"),
      vector: alignmentsIn(text, "v"),
      struct: alignmentsIn(text, "a"),
    };
  }

  /** An address space that the layout does not list is like the first. */
  pointer(space: number): PointerLayout {
    return this.pointers.get(space) ?? (this.pointers.get(0) as PointerLayout);
  }

  storeSize(type: Type): number {
    return this.footprintOf(type).stored;
  }

  allocationSize(type: Type): number {
    const { stored, alignment } = this.footprintOf(type);
    return roundUp(stored, alignment);
  }

  fieldOffset(struct: Type, field: number): number {
    return this.footprintOf(struct).offsets?.[field] ?? Number.NaN;
  }

  /** The last field that starts at or before an offset. */
  fieldAt(struct: Type, offset: number): number {
    const offsets = this.footprintOf(struct).offsets ?? [];
    return partitionPoint(offsets.length, (field) => offsets[field] <= offset) - 1;
  }

  alignment(type: Type): number {
    return this.footprintOf(type).alignment;
  }

  /** Named structs can nest to any depth, so this does not recurse. A type that holds itself has no size. */
  private footprintOf(root: Type): Footprint {
    const known = this.footprints.get(root);
    if (known !== undefined) return known;
    const path = [{ type: root, next: 0 }];
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      this.footprints.set(top.type, UNKNOWN_FOOTPRINT);
      const member = top.type.members?.[top.next++];
      if (member === undefined) {
        this.footprints.set(top.type, this.measure(top.type));
        path.pop();
      } else if (!this.footprints.has(member)) path.push({ type: member, next: 0 });
    }
    return this.footprintOf(root);
  }

  private measure(type: Type): Footprint {
    const { kind, length } = type;
    const element = type.memberAt(0);
    if (kind === "struct") return this.measureStruct(type);
    if (kind === "array")
      return { stored: length * this.allocationSize(element), alignment: this.footprintOf(element).alignment };
    if (kind === "pointer") {
      // Only the target knows how wide the pointers of its other address spaces are.
      if (this.isGuess && type.addressSpace !== 0) return UNKNOWN_FOOTPRINT;
      const { size, alignment } = this.pointer(type.addressSpace);
      return { stored: Math.ceil(size / 8), alignment: alignment / 8 };
    }
    if (type.isScalable || (kind !== "integer" && kind !== "float" && kind !== "vector")) return UNKNOWN_FOOTPRINT;
    const bits = kind === "vector" ? length * (element.bits || this.storeSize(element) * 8) : type.bits;
    const stored = Math.ceil(bits / 8);
    const listed = this.alignments[kind].get(kind === "integer" ? this.listedWidth(bits) : bits);
    return { stored, alignment: listed === undefined ? 2 ** Math.ceil(Math.log2(stored)) : listed / 8 };
  }

  /** An integer is aligned as the next wider one that the layout lists, or else as the widest. */
  private listedWidth(bits: number): number {
    const widths = [...this.alignments.integer.keys()].sort((first, second) => first - second);
    return widths.find((width) => width >= bits) ?? widths[widths.length - 1];
  }

  private measureStruct({ members, isPacked }: Type): Footprint {
    if (members === null) return UNKNOWN_FOOTPRINT;
    let end = 0;
    let alignment = 1;
    const offsets = members.map((member) => {
      const own = isPacked ? 1 : this.footprintOf(member).alignment;
      const offset = roundUp(end, own);
      end = offset + this.allocationSize(member);
      alignment = Math.max(alignment, own);
      return offset;
    });
    const least = isPacked ? 1 : (this.alignments.struct.get(0) ?? 0) / 8;
    return { stored: roundUp(end, alignment), alignment: Math.max(alignment, least), offsets };
  }
}

function roundUp(size: number, alignment: number): number {
  return Math.ceil(size / alignment) * alignment;
}

/** Null if the layout is left to the target, or to the rest of a fragment. */
export function pointerLayout(module: Module, space: number): PointerLayout | null {
  const { dataLayout, triple, isIncomplete } = module;
  return dataLayout || (triple === "" && !isIncomplete) ? layoutsOf(module)[0].pointer(space) : null;
}
