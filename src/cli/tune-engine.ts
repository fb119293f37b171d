/** Below this, a run is over before the optimizing compiler matters. */
const WORTHWHILE_BYTES = 500_000;
const INLINED_BYTES = 150;

/**
 * Until a function is optimized it runs ten times slower, and on a few megabytes that wait is most of the run.
 * With less inlining and no loop peeling the compiler finishes in a third of the time, and its code is nearly as fast.
 * From Node 24 on there is a quicker compiler, Maglev, which is best left to work alone.
 * Most objects die with their function, so a small space for new ones saves memory and costs little time.
 * Workers keep every core busy, so each had better collect its garbage alone.
 */
export async function tuneEngineFor(inputBytes: number, hasWorkers = false): Promise<void> {
  if (inputBytes < WORTHWHILE_BYTES) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString(`--no-turbo-loop-peeling --max-inlined-bytecode-size-cumulative=${INLINED_BYTES}`);
  if (hasWorkers) setFlagsFromString("--no-parallel-scavenge");
  const hasMaglev =
    Number.parseInt(process.versions.node, 10) >= 24 && Reflect.get(process.config.variables, "v8_enable_maglev") === 1;
  if (hasMaglev) setFlagsFromString("--no-turbofan --no-maglev-loop-peeling --semi-space-growth-factor=1");
}
