import type { Type } from "../../ir/type";
import type { Tag } from "./aliasing";

/** The members of a region that are fixed when it is made. */
type Traits = Pick<Region, "name" | "kind" | "end"> & Partial<Region>;

/** What the LangRef calls an allocated object. What it holds is in the `Memory` of each run. */
export class Region {
  /** As a message calls it, such as `@g` or `%p`. */
  readonly name: string;
  /** An `input` is what the caller, or an unknown function, has given. */
  readonly kind: "input" | "global" | "stack" | "heap";
  /** Null where the compiler chooses it. Such a region need not have a twin in the other function. */
  readonly address: bigint | null;
  /** Offsets from `start` up to `end` are inside. */
  start = 0;
  end: number;
  /** How far either way an input may still grow. It ends up as small as the first function allows. */
  reach: number;
  /** What it has at least, if it has no address. */
  readonly alignment: number;
  /** It may go on past its end, as a variable of another module may. */
  readonly isOpenEnded: boolean;
  readonly isConstant: boolean;
  /** When code that is not evaluated may look at it: at any call, once the function has returned, or only if told of it. */
  readonly shown: "always" | "on-return" | "never";
  /** What it holds before it is written. */
  readonly fill: "input" | "initializer" | "undef" | "zero";
  /** What an `alloca` has made room for. */
  readonly type: Type | null;
  /** The time in its run at which it was allocated. Zero for what was there before. */
  readonly birth: number;

  constructor(traits: Traits) {
    this.name = traits.name;
    this.kind = traits.kind;
    this.address = traits.address ?? null;
    this.end = traits.end;
    this.reach = traits.reach ?? 0;
    this.alignment = traits.alignment ?? 1;
    this.isOpenEnded = traits.isOpenEnded ?? false;
    this.isConstant = traits.isConstant ?? false;
    this.shown = traits.shown ?? "never";
    this.fill = traits.fill ?? "input";
    this.type = traits.type ?? null;
    this.birth = traits.birth ?? 0;
  }

  /** Whether the offsets are inside, after growing if it may. */
  covers(start: number, end: number): boolean {
    if (start >= this.start && end <= this.end) return true;
    if (start < Math.min(this.start, -this.reach) || end > Math.max(this.end, this.reach)) return false;
    this.start = Math.min(this.start, start);
    this.end = Math.max(this.end, end);
    return true;
  }
}

export class Pointer {
  constructor(
    /** Null for the null pointer, and for one that was made from a number. */
    readonly region: Region | null,
    /** Signed. With no region, it is the address. */
    readonly offset: bigint,
    /** The parameters that it is based on, if they promise something. */
    readonly tag: Tag | null = null,
  ) {}

  get isNull(): boolean {
    return this.region === null && this.offset === 0n;
  }

  /** Whether it points at a byte of its region, or just past the last. */
  get isInBounds(): boolean {
    return this.region !== null && this.offset >= this.region.start && this.offset <= this.region.end;
  }

  plus(bytes: number): Pointer {
    return bytes === 0 ? this : new Pointer(this.region, this.offset + BigInt(bytes), this.tag);
  }

  toString(): string {
    const { region, offset } = this;
    if (region === null) return offset === 0n ? "null" : `address ${offset}`;
    return offset === 0n ? region.name : `${region.name}${offset < 0n ? "" : "+"}${offset}`;
  }
}

export const NULL = new Pointer(null, 0n);

/** Null if the compiler chooses it. It is not cut to the width of a pointer. */
export function addressOf({ region, offset }: Pointer): bigint | null {
  if (region === null) return offset;
  return region.address === null ? null : region.address + offset;
}

/** Null if that depends on where the compiler puts the region. */
export function isAligned(pointer: Pointer, alignment: number): boolean | null {
  if (alignment <= 1) return true;
  const address = addressOf(pointer);
  const known = address === null ? Math.min(alignment, pointer.region?.alignment ?? 1) : alignment;
  if ((address ?? pointer.offset) % BigInt(known) !== 0n) return false;
  return known === alignment ? true : null;
}
