import { FunctionFacts } from "../analysis/function-facts";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Bodies } from "../text/bodies";
import type { Clues } from "./clues";
import { type FittingValue, ValuePool } from "./matching";
import { isNamedAfter, isTelling, nameOf } from "./printed-form";

/** How well one function fits a failure, kept after its body is dropped. `fn` is null for the globals. */
interface Tally {
  readonly fn: IrFunction | null;
  /** The score of its best fit; 0 if it has none. */
  readonly score: number;
  readonly fitCount: number;
  readonly nameCount: number;
}

export interface Location {
  /** The best first. The functions that they are in are loaded. */
  readonly fits: readonly FittingValue[];
  /** How many values fit as well as the first. Not all of them need be in `fits`. */
  readonly tieCount: number;
  /** Why the first fit is a guess. Null if the log leaves no doubt. */
  readonly doubt: string | null;
  /** The function of the failure, as the log names it or else as its names suggest, and the values in it. */
  readonly home: { readonly fn: IrFunction; readonly pool: ValuePool; readonly isGuess: boolean } | null;
}

const MAX_LOADED_FUNCTIONS = 10;
/** A function that has this many of a log's names, when no other has, is the one. */
const DECISIVE_NAME_COUNT = 4;

/** Finds the values that some failures are about, while each body of a module goes by once. */
export class Locator {
  private readonly wanted: ReadonlySet<string>;
  private readonly tallies: Map<Clues, Tally[]>;
  private readonly named: Map<Clues, IrFunction | undefined>;
  private readonly owners = new Map<string, IrFunction[]>();
  private globals: ValuePool | null = null;

  constructor(
    private readonly bodies: Bodies,
    allClues: readonly Clues[],
  ) {
    this.wanted = new Set(allClues.flatMap(({ names }) => names.map((name) => name.slice(1))));
    this.tallies = new Map(allClues.map((clues) => [clues, []]));
    const definitions = bodies.module.definedFunctions();
    // A pass may have been at work on its own copy of a function.
    const find = (name: string): IrFunction | undefined =>
      definitions.find((fn) => nameOf(fn) === name) ??
      definitions.find((fn) => isNamedAfter(name, nameOf(fn)) && name.includes("."));
    this.named = new Map(
      allClues.map((clues) => [clues, clues.functionName === null ? undefined : find(clues.functionName)]),
    );
  }

  see(fn: IrFunction | null): void {
    let pool: ValuePool | undefined;
    for (const [clues, tallies] of this.tallies) {
      const named = this.named.get(clues);
      if (fn !== null && clues.failure.complaint.rule === "foreign-use") {
        pool ??= this.poolOf(fn);
        for (const name of clues.names.filter((one) => pool?.named(one))) this.noteOwner(name, fn);
      }
      // Outside the function that the log names, only a value with the same name can be the one.
      if (named !== undefined && fn !== null && fn !== named && !isTelling(clues.subject?.name ?? "%")) continue;
      if (clues.subject === null && clues.failure.complaint.admits === undefined) continue;
      pool ??= this.poolOf(fn);
      const fits = pool.fits(clues);
      const score = fits.reduce((top, fit) => Math.max(top, fit.score), 0);
      const [fitCount, nameCount] = [fits.filter((fit) => fit.score === score).length, pool.countNames(clues)];
      if (fitCount + nameCount > 0) tallies.push({ fn, score, fitCount, nameCount });
    }
  }

  /** Call it once every function has been seen. */
  locate(clues: Clues): Location {
    const named = this.named.get(clues);
    const all = this.tallies.get(clues) ?? [];
    for (const name of clues.names) for (const fn of this.owners.get(name)?.slice(0, 2) ?? []) this.bodies.load(fn);
    const fitting = all.filter(({ fitCount }) => fitCount > 0);
    const atHome = fitting.filter(({ fn }) => fn === named);
    // A name that many other functions have says nothing.
    const rivals =
      atHome.length > 0
        ? atHome
        : named !== undefined && fitting.length > 1
          ? fitting.filter(({ fn }) => fn === null)
          : fitting;
    const ranked = rivals.toSorted((first, second) => second.score - first.score).slice(0, MAX_LOADED_FUNCTIONS);
    const loaded = ranked.flatMap(({ fn }) => this.load(fn).fits(clues));
    const fits = loaded.map((fit) => withFlowBonus(fit, clues)).sort((first, second) => second.score - first.score);
    const tied = rivals.filter(({ score }) => score === ranked[0].score);
    const unloaded = tied.filter((one) => !ranked.includes(one)).reduce((sum, { fitCount }) => sum + fitCount, 0);
    const tieCount = fits.filter(({ score }) => score === fits[0].score).length + unloaded;
    const doubt = fits.length === 0 ? null : this.doubtAbout(fits[0], tieCount, clues, rivals);
    return { fits, tieCount, doubt, home: this.homeOf(clues, all) };
  }

  /** The values of the function that a failure is likeliest to be in. */
  poolAround({ fits, home }: Location): ValuePool | undefined {
    const fn = fits[0]?.value.function;
    return fn ? this.poolOf(fn) : home?.pool;
  }

  /** The functions that have one of the logs' names. */
  ownersOf(name: string): readonly string[] {
    return this.owners.get(name)?.map(nameOf) ?? [];
  }

  private noteOwner(name: string, owner: IrFunction): void {
    const owners = this.owners.get(name) ?? [];
    if (owners.at(-1) !== owner) owners.push(owner);
    this.owners.set(name, owners);
  }

  private poolOf(fn: IrFunction | null): ValuePool {
    if (fn !== null) return new ValuePool(fn.values(), this.wanted);
    this.globals ??= new ValuePool(this.bodies.module.globals(), this.wanted);
    return this.globals;
  }

  private load(fn: IrFunction | null): ValuePool {
    if (fn !== null) this.bodies.load(fn);
    return this.poolOf(fn);
  }

  /** Call it after the functions. It loads the users of the globals that the logs name. */
  seeGlobals(): void {
    const names = new Set([...this.tallies.keys()].map(({ subject }) => subject?.name.slice(1)));
    this.bodies.loadUsersOf(this.bodies.module.globals().filter(({ name }) => names.has(name.text)));
    this.see(null);
  }

  private doubtAbout(
    { value, isNamed }: FittingValue,
    tieCount: number,
    clues: Clues,
    rivals: readonly Tally[],
  ): string | null {
    const { function: fn } = value;
    if (tieCount > 1) return `${tieCount} values fit LLVM's message equally well`;
    if (!isTelling(clues.subject?.name ?? "%")) return "LLVM gives no name, and this is most like what it shows";
    if (!isNamed) return "it has the name that LLVM gives, but another form";
    if (fn === null) return rivals.length > 1 ? "a local value has this name too" : null;
    if (clues.functionName !== null)
      return clues.functionName === nameOf(fn) ? null : `the log names ${clues.functionName}`;
    const others = rivals.filter((rival) => rival.fn !== fn);
    const nameCount = rivals.find((rival) => rival.fn === fn)?.nameCount ?? 0;
    const hasAllNames = nameCount === clues.names.filter((name) => name.startsWith("%")).length;
    const isDecided =
      hasAllNames && nameCount >= DECISIVE_NAME_COUNT && others.every((rival) => rival.nameCount < nameCount);
    if (others.length > 0 && !isDecided) return `${others.length + 1} functions have this name, and this one fits best`;
    const isAlone = this.bodies.module.definedFunctions().length === 1;
    return hasAllNames || isAlone ? null : "its function lacks some names that LLVM shows";
  }

  private homeOf(clues: Clues, tallies: readonly Tally[]): Location["home"] {
    const [first, second] = tallies
      .filter(({ fn }) => fn !== null)
      .sort((one, other) => other.nameCount - one.nameCount);
    const likeliest = clues.functionName === null && first?.nameCount > (second?.nameCount ?? 0) ? first.fn : null;
    const fn = this.named.get(clues) ?? likeliest;
    return fn && { fn, pool: this.load(fn), isGuess: fn === likeliest };
  }
}

/** A pass breaks dominance by giving a value a use that it does not dominate, far more often than by moving either. */
function withFlowBonus(fit: FittingValue, { failure }: Clues): FittingValue {
  const {
    value,
    companions: [user],
  } = fit;
  const isPair = value instanceof Instruction && user instanceof Instruction && value.function === user.function;
  if (failure.complaint.rule !== "dominance" || !isPair || !fit.isNamed || user.operands.length === 0) return fit;
  if (value.function.flowKnowledge !== "complete" || user.isPhi) return fit;
  const dominates = new FunctionFacts(value.function).dominators.dominatesUse(value, user.operands[0]);
  return dominates ? fit : { ...fit, score: fit.score + 3 };
}
