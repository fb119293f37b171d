// What each release allows for the types that are written `target("name", …)`.

import { ALL_RELEASES, type Releases, releases, since, until } from "../source/releases";
import type { Module } from "./module";
import { AMX, type Type } from "./type";

/** The releases in which a type has a size, may be in a global, may be on the stack, has a zero, and may be a lane. */
export type Traits = Readonly<Record<"sized" | "global" | "local" | "zero" | "lane", Releases>>;

type Row = readonly [
  start: string,
  sized: Releases,
  global: Releases,
  local: Releases,
  zero: Releases,
  lane?: Releases,
];

const ALL = ALL_RELEASES;
/** By the start of the name, whose closing quote counts. The first match holds. */
const ROWS: readonly Row[] = [
  ['spirv.Image"', ALL, ALL, ALL, until(17)],
  ['spirv.SignedImage"', ALL, ALL, ALL, until(20)],
  ['spirv.Type"', ALL, ALL, ALL, until(20)],
  ['spirv.IntegralConstant"', until(20), until(20), until(20), until(20)],
  ['spirv.Literal"', until(20), until(20), until(20), until(20)],
  ['spirv.Padding"', ALL, ALL, until(21), until(21)],
  ["spirv.", ALL, ALL, ALL, ALL],
  ['aarch64.svcount"', since(17), 0, since(17), since(18)],
  ['riscv.vector.tuple"', since(20), 0, since(20), since(20)],
  ['dx.Padding"', since(20), since(20), releases(20, 21), 0],
  ["dx.", since(20), since(20), since(20), 0],
  ['amdgcn.named.barrier"', since(20), since(20), 0, 0],
  ['llvm.test.vectorelement"', since(21), 0, since(21), 0, since(21)],
  ['wasm.externref"', since(23), since(23), since(23), since(23)],
  ['wasm.funcref"', since(23), since(23), since(23), since(23)],
  ["", 0, 0, 0, 0],
];
const UNRESTRICTED: Traits = { sized: ALL, global: ALL, local: ALL, zero: ALL, lane: ALL };

/** For the types that take fixed parameters: a `t` for each type and an `n` for each number, and the releases that insist. */
export const TARGET_PARAMETERS: ReadonlyMap<string, readonly [shapes: readonly string[], need: string, Releases]> =
  new Map([
    ["aarch64.svcount", [[""], "no parameters", since(20)]],
    ["riscv.vector.tuple", [["tn"], "a type and a number", since(20)]],
    ["amdgcn.named.barrier", [["n"], "one number", since(20)]],
    ["amdgpu.stridemark", [["", "n"], "at most one number", since(23)]],
  ]);

/** Any other type has no such limits, and nor has any in a module that may be for a newer release. */
export function traitsOf(type: Type | null, { dialect }: Module): Traits {
  if (type?.kind !== "target" || type === AMX || dialect.allowsUnknown) return UNRESTRICTED;
  const spelling = String(type);
  const [, sized, global, local, zero, lane = 0] = ROWS.find(([start]) =>
    spelling.startsWith(`target("${start}`),
  ) as Row;
  return { sized, global, local, zero, lane };
}
