// The engine aborts with no warning when its heap is full, so work that keeps what it makes is refused before that.
import { LimitError } from "./errors";
import { MIB } from "./limits";

/** The share of its room that work may keep. What follows a parse needs room too. */
const USABLE = 0.7;
/** The share at which garbage is collected, to learn how much is kept. */
const SUSPECT = 0.8;
const KEPT_BETWEEN_CHECKS = 0xfff;

let keptCount = 0;
/** What the program around the library holds. On the command line all memory is irlint's own. Null until measured. */
let hostBytes: number | null = 0;

/** Says that a call of the library starts, so that the memory in use is not of its making. */
export function startLibraryCall(): void {
  hostBytes = null;
  keptCount = 0;
}

/** Call it for each thing that work keeps; `weight` counts a large one as several. It may throw a `LimitError`. */
export function countKept(subject: string, weight = 1): void {
  keptCount += weight;
  if (keptCount <= KEPT_BETWEEN_CHECKS) return;
  keptCount = 0;
  // Outside Node there is nothing to ask.
  if (globalThis.process?.getBuiltinModule !== undefined) checkMemory(subject);
}

function checkMemory(subject: string): void {
  const limit = heapLimit();
  const { old, all } = heapInUse();
  const host = Math.min(hostBytes ?? old, old);
  hostBytes = host;
  const room = Math.max(0, limit - host);
  if (all - host <= SUSPECT * room) return;
  // The engine also aborts after a few collections that leave a heap nearly full.
  const mayCollect = host + USABLE * room < SUSPECT * limit;
  if (mayCollect) collectGarbage();
  if ((mayCollect ? heapInUse().all : old) - host <= USABLE * room) return;
  const [left, whole] = [room, limit].map((bytes) => Math.round(bytes / MIB));
  const what =
    host === 0
      ? `${whole} MiB of memory that Node allows`
      : `${left} MiB of memory that this program had left of its ${whole}`;
  const advice = "give irlint less at a time, or give Node more with NODE_OPTIONS=--max-old-space-size=MIB";
  throw new LimitError(`${subject} needs more than the ${what}; ${advice}`);
}

/** The engine's figure counts the space for new objects too, which can be most of a heap that a user has made small. */
function heapLimit(): number {
  const chosen = /.*--max[-_]old[-_]space[-_]size=(\d+)/.exec(`${process.env.NODE_OPTIONS} ${process.execArgv}`);
  // 0 asks for the default.
  return Number(chosen?.[1]) * MIB || process.getBuiltinModule("node:v8").getHeapStatistics().heap_size_limit;
}

/** `old` leaves out new objects, most of which are garbage. */
function heapInUse(): { old: number; all: number } {
  const used = { old: 0, all: 0 };
  for (const { space_name: name, space_used_size: size } of process
    .getBuiltinModule("node:v8")
    .getHeapSpaceStatistics()) {
    used.all += size;
    if (!name.startsWith("new_")) used.old += size;
  }
  return used;
}

let collect: (() => void) | undefined;

/** Node offers this only to a context that is made while a flag is on. */
function collectGarbage(): void {
  collect ??= globalThis.gc;
  if (collect === undefined) {
    const { setFlagsFromString } = process.getBuiltinModule("node:v8");
    setFlagsFromString("--expose-gc");
    collect = process.getBuiltinModule("node:vm").runInNewContext("globalThis.gc");
    setFlagsFromString("--no-expose-gc");
  }
  collect?.();
}
