// Compares the functions of two valid modules.

import { type Layout, layoutsOf } from "../analysis/layout";
import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Type } from "../ir/type";
import { type Omission, omissionAt } from "../source/diagnostic";
import type { Span } from "../source/source";
import { clip } from "../source/wording";
import { type Change, findingFor } from "./judging/finding";
import { type Effort, type Search, search } from "./judging/search";
import { type Pair, type Side, untilStop } from "./judging/trial";
import { AddressSpace } from "./memory/globals";
import { Twins } from "./memory/twins";
import { contractOf } from "./running/contract";
import { Program } from "./running/program";
import { memberCount } from "./values/datum";
import { Stop } from "./values/stop";

export interface ComparisonSettings {
  /** Which functions of the second module to look at. By default, all. */
  readonly isWanted?: (after: IrFunction, before: IrFunction | undefined) => boolean;
  readonly effort?: keyof typeof EFFORTS;
  /** The number of the input to begin with. */
  readonly firstInput?: number;
  readonly stopsAtFirst?: boolean;
  /** Where to show an instruction of the first module. By default, in its own text. */
  readonly spanOf?: (instruction: Instruction) => Span;
}

export interface Comparison {
  /** At most one for each function. */
  readonly changes: readonly Change[];
  /** How many functions some input gave a verdict on. */
  readonly compared: number;
  /** The others. */
  readonly omissions: readonly Omission[];
}

/** What a module gets in all, and what each function gets at least and at most. */
type Budget = readonly [all: number, least: number, most: number];

const EFFORTS = {
  glance: { inputs: [160, 2, 16], steps: [8000, 200, 4000], patience: 1 },
  quick: { inputs: [400, 24, 64], steps: [100_000, 4000, 60_000], patience: 1 },
  full: { inputs: [1600, 40, 800], steps: [200_000, 4000, 200_000], patience: 8 },
} satisfies Record<string, { inputs: Budget; steps: Budget; patience: number }>;
const MAX_TYPE_DEPTH = 32;

export function compareModules(before: Module, after: Module, settings: ComparisonSettings = {}): Comparison {
  const { isWanted = () => true, spanOf = ({ span }) => span } = settings;
  const twins = new Twins(before, after);
  const candidates = after.definedFunctions().map((fn) => {
    const twin = twins.inFirst(String(fn));
    return { fn, twin: twin?.kind === "function" && twin.isDefinition ? twin : undefined };
  });
  const wanted = candidates
    .filter(({ fn, twin }) => isWanted(fn, twin))
    .map((one) => ({ ...one, obstacle: obstacleTo(one.twin, one.fn, twins) }));
  const effort = effortFor(wanted.filter(({ obstacle }) => obstacle === null).length, settings);
  const targets = layoutsFor(before, after).map((layout) => new Target(before, after, layout, twins));
  const [changes, omissions]: [Change[], Omission[]] = [[], []];
  const omit = (fn: IrFunction, reason: string): void =>
    void omissions.push({
      ...omissionAt(fn.span, `${clip(String(fn))} was not compared, since ${reason}`),
      function: String(fn),
    });
  let compared = 0;
  for (const { fn, twin, obstacle } of wanted) {
    if (settings.stopsAtFirst && changes.length > 0) break;
    if (obstacle !== null || twin === undefined || targets.length === 0) {
      omit(fn, obstacle ?? "the modules have different data layouts");
      continue;
    }
    const [likeliest, ...others] = targets;
    const { witness, pair, ...result } = likeliest.search(twin, fn, effort);
    const isCertain = witness === null || others.every((target) => target.search(twin, fn, effort).witness !== null);
    const reason = isCertain ? result.obstacle : "it differs on only some targets, and the modules have no data layout";
    if (reason === null) compared++;
    else omit(fn, reason);
    if (witness !== null && pair !== null && isCertain) changes.push(findingFor(pair, witness, spanOf));
  }
  const kept = new Set(candidates.map(({ twin }) => twin));
  for (const fn of settings.isWanted ? [] : before.definedFunctions())
    if (!kept.has(fn)) omit(fn, "only the first module defines it");
  return { changes, compared, omissions };
}

/** Both modules under one data layout. */
class Target {
  private readonly space: AddressSpace;
  private readonly programs: readonly Program[];

  constructor(
    before: Module,
    after: Module,
    private readonly layout: Layout,
    twins: Twins,
  ) {
    this.space = new AddressSpace(layout, twins);
    this.programs = [before, after].map((module, at) => new Program(module, layout, this.space, at === 0));
  }

  search(before: IrFunction, after: IrFunction, effort: Effort): Search & { readonly pair: Pair | null } {
    const sideOf = (fn: IrFunction, program: Program): Side => {
      program.forgetCode();
      return { fn, program, contract: contractOf([fn.signature], fn.arguments.length, this.layout) };
    };
    const result = untilStop(() => {
      const pair: Pair = [sideOf(before, this.programs[0]), sideOf(after, this.programs[1])];
      return { ...search(pair, this.space, effort), pair };
    });
    return result instanceof Stop ? { witness: null, obstacle: result.reason, pair: null } : result;
  }
}

function effortFor(functions: number, { effort = "full", firstInput = 0 }: ComparisonSettings): Effort {
  const share = ([all, least, most]: Budget): number => Math.max(least, Math.min(most, all / functions));
  const { inputs, steps, patience } = EFFORTS[effort];
  return { inputs: share(inputs), steps: share(steps), patience, firstInput };
}

/** `opt` gives a module the layout of its triple, or a newer spelling of its own, so that of the second holds for both. */
function layoutsFor(before: Module, after: Module): readonly Layout[] {
  if (!after.dataLayout) return layoutsOf(before);
  const [[first], [second]] = [layoutsOf(before), layoutsOf(after)];
  const agree = first.isBigEndian === second.isBigEndian && first.pointer(0).size === second.pointer(0).size;
  return !before.dataLayout || agree ? [second] : [];
}

function obstacleTo(before: IrFunction | undefined, after: IrFunction, twins: Twins): string | null {
  if (before === undefined) return "only the second module defines it";
  if (before.hasLocalLinkage || after.hasLocalLinkage)
    return "it is internal, and so runs only as a part of its callers";
  if (twins.mayBeAnother(after)) return "it may have had another number";
  return isSameType(before.valueType, after.valueType, new Map()) ? null : "its type has changed";
}

/** Each module has types of its own, and a struct may be renamed. `met` keeps a shared type from being walked again. */
function isSameType(first: Type, second: Type, met: Map<Type, Set<Type>>, depth = 0): boolean {
  const partners = met.get(first) ?? new Set();
  if (partners.has(second)) return true;
  met.set(first, partners.add(second));
  if (first.members === null || second.members === null || depth > MAX_TYPE_DEPTH)
    return String(first) === String(second);
  const shapeOf = (type: Type): string =>
    `${type.kind} ${memberCount(type)} ${type.members?.length} ${type.isPacked} ${type.isScalable} ${type.isVariadic}`;
  return (
    shapeOf(first) === shapeOf(second) &&
    first.members.every((member, at) => isSameType(member, second.memberAt(at), met, depth + 1))
  );
}
