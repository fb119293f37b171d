// One input: the arguments, and all that memory and unknown functions give. Each part is drawn when it is first needed.

import type { Type } from "../../ir/type";
import { I8 } from "../../ir/type";
import { seededRandom } from "../../transforms/use-order";
import { type Cell, type Cells, putCell } from "../memory/cells";
import type { AddressSpace } from "../memory/globals";
import { NULL, Pointer, Region } from "../memory/region";
import { build, type Datum, type Scalar } from "../values/datum";
import { giveUp } from "../values/stop";
import type { Term } from "./contract";
import { type Mentions, Numbers } from "./numbers";
import { type Promises, satisfies } from "./promises";
import type { Run } from "./run";

export interface Choice {
  readonly type: Type;
  readonly value: Datum;
}

/** What all the inputs of one function are made from. */
export interface Material {
  readonly mentions: Mentions;
  /** The variables that the function names, and that a caller could point to as well. */
  readonly variables: readonly { readonly region: Region; readonly space: number }[];
  readonly space: AddressSpace;
}

type Origin = "argument" | "memory" | "result" | "pure";
type Wishes = Pick<Term, "promises"> & Partial<Term>;

const ALIAS_OFFSETS = [0, 0, 0, 0, 0, 0, 1, 2, 4, 4, 8, 8, 16, -1, -4, -8];
const MAX_DRAWS = 8;

/** Most functions are defined only on a few wild inputs, so each input is wild in only some ways. */
export class Input {
  /** By what a message calls each, in order. */
  readonly choices = new Map<string, Choice>();
  readonly regions: { readonly region: Region; readonly space: number }[] = [];
  readonly hasWritingCalls: boolean;
  /** The call in which the program ends, if that is part of the input. */
  exit: string | null = null;
  /** Whether another input could give another run. */
  isVaried = false;
  private readonly random: () => number;
  private readonly numbers: Numbers;
  private readonly isCalm: boolean;
  private readonly hasPoison: boolean;
  private readonly hasAliases: boolean;
  private readonly isSkewed: boolean;
  private readonly cells = new Map<Region, Cells>();

  constructor(
    readonly number: number,
    private readonly material: Material,
    /** Values to take in place of those that are drawn. */
    readonly fixed: ReadonlyMap<string, Datum> | null = null,
  ) {
    this.random = seededRandom(Math.imul(number + 1, 0x2545f491));
    this.isCalm = number % 3 === 0;
    this.hasAliases = number % 4 === 3 || number % 16 === 6;
    this.hasPoison = number % 8 === 5;
    this.isSkewed = number % 10 === 9;
    this.hasWritingCalls = number % 5 >= 3;
    this.numbers = new Numbers(this.random, material.mentions, this.isCalm);
  }

  /** One label always gives one value. */
  draw(label: string, type: Type, wishes: Wishes | null, origin: Origin): Datum {
    const known = this.choices.get(label);
    if (known !== undefined) return String(known.type) === String(type) ? known.value : giveUp("a call has two types");
    const name = origin === "argument" && type.kind === "pointer" ? label : null;
    const drawn = build(type, (scalar) => this.scalar(scalar, wishes, origin, name));
    const value = this.fixed?.get(label) ?? drawn;
    this.choices.set(label, { type, value });
    this.isVaried = true;
    return value;
  }

  /** For a choice that the second function is free to make. */
  anyNumber(type: Type): bigint {
    this.isVaried = true;
    return this.numbers.next(type);
  }

  /** A byte of memory. If it is new, and so are the others of a `type` at `start`, they become one value. */
  cellAt(region: Region, offset: number, type: Type, start: number, run: Run): Cell {
    const cells = this.cells.get(region) ?? new Map<number, Cell>();
    const known = cells.get(offset);
    if (known !== undefined) return known;
    const size = run.memory.sizeOf(type);
    for (let at = start; at < start + size; at++)
      if (cells.has(at)) return this.cellAt(region, offset, I8, offset, run);
    const { step } = run;
    const wishes = step?.instruction.type.scalar === type ? step : null;
    const value = this.draw(`the ${type} at ${new Pointer(region, BigInt(start))}`, type, wishes, "memory") as Scalar;
    const cell = { value, type, start, size };
    putCell(cells, cell);
    this.cells.set(region, cells);
    run.spend(2);
    return cell;
  }

  /** Once the first function has run, each region is as small as it can be. */
  settle(): void {
    for (const { region } of this.regions) region.reach = 0;
  }

  private scalar(type: Type, wishes: Wishes | null, origin: Origin, name: string | null): Scalar {
    const promises = wishes?.promises ?? null;
    const isFree = !promises?.isDefined && wishes?.mayEscape !== false;
    const mayBePoison = this.hasPoison && (origin === "argument" || origin === "result") && isFree;
    if (mayBePoison && this.random() < 0.3) return "poison";
    if (type.kind === "pointer") return this.pointer(type.addressSpace, wishes, origin, name);
    let value = this.numbers.next(type);
    for (let tries = 0; promises !== null && tries < MAX_DRAWS && !satisfies(promises, value, type); tries++)
      value = this.numbers.within(type, promises.ranges[0]);
    if (origin === "pure" && promises !== null && !satisfies(promises, value, type)) giveUp("no value keeps a promise");
    return value;
  }

  private pointer(space: number, wishes: Wishes | null, origin: Origin, name: string | null): Pointer {
    const { random, material } = this;
    const promises: Promises | null = wishes?.promises ?? null;
    const alignment = promises?.alignment ?? 1;
    const mayBeNull = !promises?.isNonNull && !promises?.dereferenceable;
    // A walk along a list must come to an end.
    if (mayBeNull && random() < (origin === "memory" ? 0.2 : this.isCalm ? 0 : 0.1)) return NULL;
    const isApart = wishes?.isExclusive === true || wishes?.isDeadOnReturn === true || origin === "pure";
    if (this.hasAliases && !isApart && random() < 0.75) {
      const others = [...this.regions, ...material.variables].filter(
        (one) => one.space === space && one.region.shown === "always",
      );
      const other = this.numbers.pick(others)?.region;
      const offset = this.numbers.pick(ALIAS_OFFSETS);
      if (other?.covers(offset, offset) && offset % alignment === 0) return new Pointer(other, BigInt(offset));
      if (other !== undefined) return new Pointer(other, 0n);
    }
    const address =
      material.space.addressOf("input", this.regions.length, space) ?? giveUp("it needs too many objects");
    const region = new Region({
      name: name ?? `object${this.regions.length + 1}`,
      kind: "input",
      address: address + BigInt(this.isSkewed ? Math.max(alignment, this.numbers.pick([1, 2, 4, 8])) : 0),
      end: 0,
      reach: material.space.reachIn(space),
      shown: !wishes?.isExclusive ? "always" : origin === "argument" ? "on-return" : "never",
    });
    this.regions.push({ region, space });
    return new Pointer(region, 0n);
  }
}
