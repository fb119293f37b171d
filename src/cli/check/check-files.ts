import { availableParallelism } from "node:os";
import { countKept } from "../../source/memory";
import { StatusLine } from "../../system/status-line";
import { tuneEngineFor } from "../tune-engine";
import { type Batch, checkBatch, type Outcome } from "./batch";
import { statOf } from "./find-files";
import { Pool } from "./pool";

/** Opening and setting up a file costs about as much as checking this many bytes. */
const FILE_OVERHEAD_BYTES = 2_000;
/** Large enough to hide a message to a worker, small enough to keep the workers level. */
const BATCH_BYTES = 500_000;
/** A worker starts with cold code, and earns that back only with about this much to do. */
const BYTES_PER_WORKER = 8_000_000;

interface SizedBatch {
  readonly paths: string[];
  bytes: number;
}

/** Checks files on `jobs` threads, or on as many as pay. The outcomes are in the order of the paths. */
export async function checkFiles(
  paths: readonly string[],
  options: Batch["options"],
  jobs?: number,
): Promise<Outcome[]> {
  const batches = intoBatches(paths, jobs ?? 1);
  const threads = Math.min(jobs ?? threadsThatPay(batches), batches.length);
  const pool = threads > 1 ? await Pool.start(threads) : null;
  await tuneEngineFor(totalBytes(batches), pool !== null);
  const progress = new StatusLine(process.stderr);
  const total = paths.length;
  let done = 0;
  const check = async ({ paths }: SizedBatch): Promise<Outcome[]> => {
    // Only the main thread has standard input.
    const outcomes = await (pool === null || paths.includes("-")
      ? checkBatch({ paths, options })
      : pool.check({ paths, options }));
    done += paths.length;
    progress.tick(`checked ${done} of ${total} files`);
    for (const outcome of outcomes)
      if ("diagnostics" in outcome) countKept("the list of findings", outcome.diagnostics.length);
    return outcomes;
  };
  try {
    if (pool !== null) return (await Promise.all(batches.map(check))).flat();
    const outcomes: Outcome[][] = [];
    for (const batch of batches) outcomes.push(await check(batch));
    return outcomes.flat();
  } finally {
    progress.clear();
    await pool?.close();
  }
}

function intoBatches(paths: readonly string[], minimumCount: number): SizedBatch[] {
  const batches: SizedBatch[] = [];
  const maxLength = paths.length / minimumCount;
  for (const path of paths) {
    const bytes = FILE_OVERHEAD_BYTES + (statOf(path)?.size ?? 0);
    const last = batches.at(-1);
    if (last === undefined || last.bytes + bytes > BATCH_BYTES || last.paths.length >= maxLength) {
      batches.push({ paths: [path], bytes });
    } else {
      last.paths.push(path);
      last.bytes += bytes;
    }
  }
  return batches;
}

function totalBytes(batches: readonly SizedBatch[]): number {
  return batches.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The largest batch keeps one thread busy; the others are for the rest. */
function threadsThatPay(batches: readonly SizedBatch[]): number {
  const total = totalBytes(batches);
  const largest = batches.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  return Math.min(availableParallelism(), 1 + Math.floor((total - largest) / BYTES_PER_WORKER));
}
