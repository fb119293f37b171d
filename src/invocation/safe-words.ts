// Which words of an untrusted command, from a test or a bug report, may be passed on to a compiler: those that can
// neither name a file nor start anything.
import { isWholePipeline, passesIn } from "./pipeline";
import type { Command } from "./programs";

/** What one program lists as its own. Without it, a word is judged by its spelling alone. */
export interface Listing {
  knowsPass(name: string): boolean;
  /** The words that an option takes; null if it takes a number or is a switch, and undefined if there is none such. */
  choicesOf(name: string): ReadonlySet<string> | null | undefined;
}

/** Passes and options with these words in their names read or write files, or start viewers. */
const UNSAFE_WORD =
  /(?:^|[-_<;])(?:dot|view\w*|dump\w*|print\w*|debug\w*|gcov|embed|output|o|out|files?|filename|path|dir|load|plugins?|exec|stats|time\w*|help|version|save|emit|write|export|import|record|trace|remarks?|profile|pgo|memprof|sample|extract|dfsan|polly|cfg-only|graph|bisect|log|verify|list|training|interactive|advisor|thinlto|threads?)(?:$|[-_<>;=])/i;
/** These have an unsafe word in another sense. */
const SAFE_NAME = /^(?:loop-load-elim|load-store-vectorizer|verify|verify-machineinstrs)$/;
const PLAIN_PIPELINE = /^[\w<>();,=.-]+$/;
const ADAPTOR = /^(?:module|cgscc|function|loop|loop-mssa|devirt|repeat)(?:<[\w;-]*>)?$/;
const UNSAFE_PARAMETER = /^(?!require<|invalidate<)[^<]*<.*(?:file|path|dir|out|dump|print|dot|view|emit)/;
/** These only compute or drop an analysis. No program lists them, nor the whole pipelines. */
const BUILT_IN = /^(?:require|invalidate)$/;
const NUMBER = /^(?:-?\d+(?:\.\d+)?|true|false)$/;
/** Options that may take any word, since they only choose among what is built in. */
const CHOOSING_OPTIONS = [
  ...["mtriple", "mcpu", "mattr", "march", "data-layout", "aa-pipeline", "target-abi", "float-abi"],
  ...["relocation-model", "code-model", "regalloc", "exception-model", "frame-pointer", "filetype"],
  ...["stop-after", "stop-before", "spirv-ext"],
];
const CHOICE = /^(?!.*help)[\w.:,+-]+$/;

/** The first word of a pipeline that may not be passed on, or null if all may. */
export function refusedIn(pipeline: string, listing?: Listing): string | null {
  const passes = PLAIN_PIPELINE.test(pipeline) ? passesIn(pipeline) : [];
  if (passes.length === 0) return pipeline;
  for (const { name, text, adaptors } of passes) {
    const isTaken =
      BUILT_IN.test(name) || isWholePipeline(name) || (isSafeName(name) && listing?.knowsPass(name) !== false);
    if (!isTaken || UNSAFE_PARAMETER.test(text)) return text;
    const odd = adaptors.find((one) => !ADAPTOR.test(one.text));
    if (odd !== undefined) return odd.text;
  }
  return null;
}

export interface SortedOptions {
  /** Each as `-name` or `-name=value`. */
  readonly taken: string[];
  /** As they were written. */
  readonly refused: string[];
}

/** Sorts the options of `opt` or `llc`. Those that give its pipeline or choose its output are neither taken nor refused. */
export function optionsIn(words: Command, listing?: Listing): SortedOptions {
  const sorted: SortedOptions = { taken: [], refused: [] };
  for (const [at, word] of words.entries()) {
    const [, name, written] = /^--?([a-zA-Z][\w-]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined || /^(?:S|f|o|p|passes|disable-output|O[0-3sz]?)$/.test(name)) continue;
    const choices = listing === undefined ? null : listing.choicesOf(name);
    const isChoosing = CHOOSING_OPTIONS.includes(name);
    const next = words[at + 1] ?? "";
    const value = written ?? (isChoosing || NUMBER.test(next) || choices?.has(next) ? next : undefined);
    const isListed = choices === null ? value === undefined || NUMBER.test(value) : choices?.has(value ?? "");
    if (isChoosing ? CHOICE.test(value ?? "") : isListed && isSafeName(name))
      sorted.taken.push(`-${name}${value === undefined ? "" : `=${value}`}`);
    else sorted.refused.push(word);
  }
  return sorted;
}

function isSafeName(name: string): boolean {
  return SAFE_NAME.test(name) || !UNSAFE_WORD.test(name);
}
