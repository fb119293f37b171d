import { I8, type Type } from "../../ir/type";
import type { Run } from "../running/run";
import { regroup } from "../values/bits";
import { type Datum, isList, listOfLength, memberCount, type Scalar } from "../values/datum";
import { notEvaluated } from "../values/stop";
import type { Claim } from "./aliasing";
import { byteAt, byteCell, type Cell, type Cells, isPacked, memberOffset, putCell, shifted, startsAt } from "./cells";
import { initialCell } from "./initializers";
import type { Region } from "./region";

const FILLS = { undef: byteCell("undef"), zero: byteCell(0n) };
const UNKNOWN_CELL = byteCell("unknown");
const POISON_CELL = byteCell("poison");
const BYTES_PER_STEP = 8;

/** What one run has done to one region. */
export class Contents {
  written: Cells = new Map();
  private initialized: Cells | null = null;
  /** A snapshot holds `written`, so it is copied before the next write. */
  isShared = false;
  /** It is freed, or out of its lifetime. */
  isDead = false;
  /** A function that is not evaluated has had it, so what it holds is unknown from then on. */
  isLost = false;
  /** A load has promised that it never changes. */
  isInvariant = false;
  /** The scalar that was read or written last, which is what an unknown function may overwrite. */
  lastOffset = 0;
  lastType: Type | null = null;
  /** By offset, what the accesses have promised about each other. */
  claims: Map<number, Claim[]> | null = null;

  /** What has been read of a global's initializer. */
  get initial(): Cells {
    this.initialized ??= new Map();
    return this.initialized;
  }
}

/** The bytes that were written so far. Null for a region whose contents are lost. */
export type Snapshot = ReadonlyMap<Region, Cells | null>;

/** The memory of one run. It checks nothing: see `access.ts`. */
export class Memory {
  readonly regions = new Map<Region, Contents>();

  constructor(private readonly run: Run) {}

  of(region: Region): Contents {
    let contents = this.regions.get(region);
    if (contents === undefined) {
      contents = new Contents();
      this.regions.set(region, contents);
    }
    return contents;
  }

  sizeOf(type: Type): number {
    const size = this.run.program.layout.storeSize(type);
    return Number.isNaN(size) ? notEvaluated(`${type} in memory, unless the module has a data layout`) : size;
  }

  read(region: Region, offset: number, type: Type): Datum {
    const { run } = this;
    const count = memberCount(type);
    if (count < 0) return this.readScalar(region, offset, type);
    if (!isPacked(type)) {
      const { layout } = run.program;
      return listOfLength(count, (at) => this.read(region, offset + memberOffset(type, at, layout), type.memberAt(at)));
    }
    const whole = this.wholeOf(type);
    return regroup(run, [this.readScalar(region, offset, whole)], whole.bits, type.scalar);
  }

  write(region: Region, offset: number, type: Type, datum: Datum): void {
    const size = this.sizeOf(type);
    const cells = this.cellsToWrite(region, offset, size);
    // The padding of an aggregate does not keep what it held.
    if (type.kind === "struct" || type.kind === "array")
      for (let at = 0; at < size; at++) cells.set(offset + at, FILLS.undef);
    this.put(cells, offset, type, datum);
    if (!isList(datum)) this.noteLast(this.of(region), offset, type);
  }

  /** Puts a value in any set of cells. */
  put(cells: Cells, start: number, type: Type, datum: Datum): void {
    if (!isList(datum)) putCell(cells, { value: datum, type, start, size: this.sizeOf(type) });
    else if (isPacked(type)) {
      const whole = this.wholeOf(type);
      // Poison in one lane leaves the others as they are, which one integer cannot say.
      const isMixed = datum.includes("poison") && datum.some((lane) => lane !== "poison");
      this.put(
        cells,
        start,
        whole,
        isMixed ? "unknown" : regroup(this.run, datum as Scalar[], type.scalar.bits, whole)[0],
      );
    } else {
      const { layout } = this.run.program;
      for (const [at, member] of datum.entries())
        this.put(cells, start + memberOffset(type, at, layout), type.memberAt(at), member);
    }
  }

  /** The cells of some bytes, with offsets that count from the first. */
  copyOut(region: Region, offset: number, size: number): Cell[] {
    this.run.spend(size / BYTES_PER_STEP);
    const contents = this.of(region);
    return shifted(
      listOfLength(size, (at) => this.cellAt(contents, region, offset + at)),
      -offset,
    );
  }

  copyIn(region: Region, offset: number, cells: readonly Cell[]): void {
    const written = this.cellsToWrite(region, offset, cells.length);
    for (const [at, cell] of shifted(cells, offset).entries()) written.set(offset + at, cell);
  }

  fill(region: Region, offset: number, size: number, byte: Scalar): void {
    const [written, cell] = [this.cellsToWrite(region, offset, size), byteCell(byte)];
    for (let at = 0; at < size; at++) written.set(offset + at, cell);
  }

  /** What a byte held at the start. If it is an input that nothing has read yet, it becomes part of a `type`. */
  initialAt(region: Region, offset: number, type: Type = I8, start = offset): Cell {
    const { fill } = region;
    if (fill === "input") return this.run.input.cellAt(region, offset, type, start, this.run);
    return fill === "initializer" ? initialCell(this.run, region, offset) : FILLS[fill];
  }

  snapshot(isWanted: (region: Region) => boolean): Snapshot {
    const snapshot = new Map<Region, Cells | null>();
    this.run.spend(this.regions.size / BYTES_PER_STEP);
    for (const [region, contents] of this.regions) {
      if (!isWanted(region) || (contents.written.size === 0 && !contents.isLost)) continue;
      this.run.spend(contents.written.size / BYTES_PER_STEP);
      contents.isShared = true;
      snapshot.set(region, contents.isLost ? null : contents.written);
    }
    return snapshot;
  }

  /** A scalar from the cells of its bytes, the first of which is at `offset`. */
  decode(cells: readonly Cell[], offset: number, type: Type): Scalar {
    const [first] = cells;
    if (startsAt(first, offset, type) && cells.every((cell) => cell === first)) return first.value;
    const { run } = this;
    const bytes = cells.map((cell, at) => byteAt(cell, offset + at, run.program.layout));
    if (type.bits % 8 === 0) return regroup(run, bytes, 8, type)[0];
    return bytes.every((byte) => byte === "undef")
      ? "undef"
      : run.unknown(`an ${type} that was stored as another type`);
  }

  private readScalar(region: Region, offset: number, type: Type): Scalar {
    const contents = this.of(region);
    this.noteLast(contents, offset, type);
    const cells = listOfLength(this.sizeOf(type), (at) => this.cellAt(contents, region, offset + at, type, offset));
    return this.decode(cells, offset, type);
  }

  private cellAt(contents: Contents, region: Region, offset: number, type?: Type, start?: number): Cell {
    if (contents.isLost) return UNKNOWN_CELL;
    if (contents.isDead) return POISON_CELL;
    return contents.written.get(offset) ?? this.initialAt(region, offset, type, start);
  }

  private cellsToWrite(region: Region, offset: number, size: number): Cells {
    this.run.spend(size / BYTES_PER_STEP);
    this.run.trace?.noteWrite(region, offset, size);
    const contents = this.of(region);
    if (contents.isShared) contents.written = new Map(contents.written);
    contents.isShared = false;
    return contents.written;
  }

  private noteLast(contents: Contents, offset: number, type: Type): void {
    contents.lastOffset = offset;
    contents.lastType = type;
  }

  private wholeOf({ length, scalar }: Type): Type {
    return this.run.program.module.types.integer(length * scalar.bits);
  }
}
