import { ALL_RELEASES, type Releases, since } from "../source/releases";

const FAST_MATH = ["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"] as const;

/** The bare words that modify an instruction, in the order in which LLVM reads them. Each is one bit. */
const SINGLE_FLAGS = [
  ...([
    "tail",
    "musttail",
    "notail",
    "atomic",
    "weak",
    "volatile",
    "elementwise",
    "inalloca",
    "swifterror",
    "cleanup",
  ] as const),
  ...(["inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign"] as const),
  ...FAST_MATH,
] as const;

/** `fast` stands for all the fast-math flags, and `inbounds` implies `nusw`. */
export type Flag = (typeof SINGLE_FLAGS)[number] | "fast";

const bitOf = (flag: (typeof SINGLE_FLAGS)[number]): number => 1 << SINGLE_FLAGS.indexOf(flag);

/** The bits that writing each flag sets. */
export const FLAG_BITS = {
  ...Object.fromEntries(SINGLE_FLAGS.map((flag) => [flag, bitOf(flag)])),
  fast: FAST_MATH.reduce((bits, flag) => bits | bitOf(flag), 0),
  inbounds: bitOf("inbounds") | bitOf("nusw"),
} as Readonly<Record<Flag, number>>;

export const TAIL_BITS = FLAG_BITS.tail | FLAG_BITS.musttail | FLAG_BITS.notail;

/** The flags as LLVM prints them: with `fast` in place of its parts, and no `nusw` beside `inbounds`. */
export function flagsOf(bits: number): Flag[] {
  if (bits === 0) return [];
  const has = (flag: Flag): boolean => (bits & FLAG_BITS[flag]) === FLAG_BITS[flag];
  const implied = (has("fast") ? FLAG_BITS.fast : 0) | (has("inbounds") ? FLAG_BITS.nusw : 0);
  const flags: Flag[] = SINGLE_FLAGS.filter((flag) => (bits & ~implied & bitOf(flag)) !== 0);
  return has("fast") ? [...flags, "fast"] : flags;
}

const FLOAT_FLAGS = [...FAST_MATH, "fast"].join(" ");

/** Which opcodes take which flags, and in which releases. */
const USAGE: readonly (readonly [opcodes: string, flags: string, Releases])[] = [
  ["add sub mul shl", "nuw nsw", ALL_RELEASES],
  ["udiv sdiv lshr ashr", "exact", ALL_RELEASES],
  ["fneg fadd fsub fmul fdiv frem fcmp select phi call", FLOAT_FLAGS, ALL_RELEASES],
  ["getelementptr", "inbounds", ALL_RELEASES],
  ["load store", "atomic volatile", ALL_RELEASES],
  ["cmpxchg", "weak volatile", ALL_RELEASES],
  ["atomicrmw", "volatile", ALL_RELEASES],
  ["alloca", "inalloca swifterror", ALL_RELEASES],
  ["or", "disjoint", since(18)],
  ["zext", "nneg", since(18)],
  ["uitofp", "nneg", since(19)],
  ["trunc", "nuw nsw", since(19)],
  ["getelementptr", "nusw nuw", since(19)],
  ["icmp", "samesign", since(20)],
  ["fptrunc fpext", FLOAT_FLAGS, since(20)],
  ["uitofp sitofp", FLOAT_FLAGS, since(23)],
  ["atomicrmw", "elementwise", since(23)],
];

/** The flags that may follow an opcode, each with the releases that read it there. */
export function flagsAfter(opcode: string): ReadonlyMap<string, Releases> {
  const rows = USAGE.filter(([opcodes]) => opcodes.split(" ").includes(opcode));
  return new Map(rows.flatMap(([, flags, releases]) => flags.split(" ").map((flag) => [flag, releases])));
}
