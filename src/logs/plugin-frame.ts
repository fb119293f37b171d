import { oncePerRun } from "./failures";
import { type Frame, frameIn } from "./frames";

type PlacedFrame = Frame & { readonly index: number };

const LIBRARY = /\.(?:so|dylib|dll)\b/;
const STOCK_LIBRARY =
  /^(?:lib)?(?:LLVM|MLIR|LTO|clang|lld|rustc|std|system_|gcc|pthread|dyld|[amt]san|ubsan|ld-|linux-|ucrt|vcruntime|ntdll|kernel|(?:c|m|c\+\+|c\+\+abi)[.-])/i;
const STOCK_SOURCE = /\b(?:lib[/\\][A-Z]|include[/\\](?:llvm|c\+\+)|glibc|sysdeps|nptl|(?:stdlib|assert|malloc)\/)/;
const STOCK_SYMBOL = /^(?:\S+ )?(?:llvm::|std::|__)|^(?:raise|abort)$|SignalHandler/;
const RUNS_PASSES = /\bllvm::(?:detail::PassModel|\w*PassManager)\b/;
const LOADS_PLUGIN = /\s--?(?:load|load-pass-plugin|fpass-plugin)[= ]/;

/** The innermost frame of a run that is in a pass and in code that is not LLVM's, with the index of its line. */
export const pluginFrame = oncePerRun((lines, run): PlacedFrame | null => {
  let found: PlacedFrame | null = null;
  let hasPlugin = false;
  for (let index = run.start; index < run.end; index++) {
    const text = lines.text(index);
    const frame = frameIn(text);
    hasPlugin ||= LOADS_PLUGIN.test(text);
    // What calls the pass manager may be anyone's code, and is not to blame.
    if (frame !== null && RUNS_PASSES.test(frame.symbol)) return found;
    if (frame !== null && found === null && isForeign(frame)) found = { ...frame, index };
  }
  return hasPlugin ? found : null;
});

function isForeign({ symbol, binary, sourceLine }: Frame): boolean {
  if (binary !== undefined) return LIBRARY.test(binary) && !STOCK_LIBRARY.test(binary);
  return sourceLine !== undefined && !STOCK_SOURCE.test(sourceLine) && !STOCK_SYMBOL.test(symbol);
}
