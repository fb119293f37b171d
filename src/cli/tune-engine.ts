/** Below this, a run is over before the optimizing compiler matters. */
const WORTHWHILE_BYTES = 500_000;
const INLINED_BYTES = 150;

/**
 * Until a function is optimized it runs ten times slower, and on a few megabytes that wait is most of the run.
 * With less inlining and no loop peeling the compiler finishes in a third of the time, and its code is nearly as fast.
 */
export async function tuneEngineFor(inputBytes: number): Promise<void> {
  if (inputBytes < WORTHWHILE_BYTES) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--no-turbo-loop-peeling");
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${INLINED_BYTES}`);
}
