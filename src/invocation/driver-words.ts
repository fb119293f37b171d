// Which options of clang and rustc may be passed on from an untrusted command. These programs have too many ways to
// name a file or a program for any to be taken on its looks, so only the listed ones are.
import { type Command, programIn } from "./programs";
import { optionsIn, type SortedOptions } from "./safe-words";

interface Driver {
  /** Options whose value may be the next word, and how each is written with it as one word. */
  readonly joined: Readonly<Record<string, string>>;
  readonly safe: RegExp;
  /** These choose the output or the messages, and bear on no failure. */
  readonly idle: RegExp;
  /** What comes before an option that is for LLVM itself. */
  readonly toLlvm: string;
}

const anyOf = (...patterns: readonly string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`);
const VALUE = String.raw`[\w.,+-]+`;
const CODE_SWITCHES =
  "pic|PIC|pie|PIE|plt|lto|(?:cxx-)?exceptions|rtti|builtin|freestanding|common|wrapv|trapv|(?:un)?signed-char|strict-(?:aliasing|overflow)|(?:fast|finite|associative|reciprocal)-math(?:-only)?|math-errno|unsafe-math-optimizations|(?:slp-|tree-)?vectorize|unroll-loops|inline(?:-functions)?|omit-frame-pointer|(?:function|data)-sections|stack-protector(?:-all|-strong)?|stack-clash-protection|(?:asynchronous-)?unwind-tables|jump-tables|openmp(?:-simd)?|coroutines|blocks|ms-extensions|global-isel|discard-value-names|addrsig";

// biome-ignore format: a table
const CLANG: Driver = {
  joined: { "-target": "--target=", "-triple": "--target=", "-mllvm": "-mllvm=", "-Xclang": "-Xclang=", "-x": "-x", "-D": "-D", "-U": "-U", "-I": "-I", "-o": "-o", "-MF": "-MF", "-MT": "-MT", "-include": "-include", "-isystem": "-isystem", "-main-file-name": "-main-file-name=" },
  safe: anyOf(
    "-O[0-3szg]?|-Ofast|-g(?:[0-3]|dwarf-\\d|line-tables-only)?|-pthread|-x(?:c|c\\+\\+)",
    `-[DU]\\w+(?:=${VALUE})?|-(?:std|-target|march|mcpu|mtune|mabi|mfpu|mfloat-abi|mcmodel)=${VALUE}`,
    "-m(?!llvm|odule|ain-file)[a-z\\d][a-z\\d.-]*",
    `-f(?:no-)?(?:${CODE_SWITCHES})|-f(?:sanitize|lto|visibility|fp-contract|fp-model|cf-protection)=${VALUE}`,
  ),
  idle: /^-(?:[cSwv]$|o|M|W(?![alp],)|cc1$|xir$|pipe$|pedantic|emit-|main-file-name|f(?:no-)?(?:color-|crash-)?diagnostics)/,
  toLlvm: "-mllvm=",
};

// biome-ignore format: a table
const RUSTC: Driver = {
  joined: { "-C": "-C", "-Z": "-Z", "-L": "-L", "-o": "-o", ...Object.fromEntries(["edition", "target", "crate-type", "crate-name", "emit", "out-dir", "extern", "cfg"].map((name) => [`--${name}`, `--${name}=`])) },
  safe: anyOf(
    "-O|-g|--test|--(?:edition|target|crate-type|crate-name)=[\\w-]+",
    `-C(?:opt-level|target-cpu|target-feature|codegen-units|debuginfo|debug-assertions|overflow-checks|panic|lto|relocation-model|code-model|no-prepopulate-passes)(?:=${VALUE})?`,
  ),
  idle: /^-(?:o|-(?:emit|out-dir|error-format|json|color|diagnostic-width)\b)/,
  toLlvm: "-Cllvm-args=",
};

/** Sorts the options of clang, clang++ or rustc. `files` are the other words. */
export function driverOptionsIn([program, ...words]: Command): SortedOptions & { readonly files: string[] } {
  const { joined, safe, idle, toLlvm } = programIn(program) === "rustc" ? RUSTC : CLANG;
  const [taken, refused, files]: string[][] = [[], [], []];
  for (let at = 0; at < words.length; at++) {
    const start = at;
    const word = Object.hasOwn(joined, words[at]) ? joined[words[at]] + (words[++at] ?? "") : words[at];
    const [inner] = word.startsWith(toLlvm) ? optionsIn([word.slice(toLlvm.length)]).taken : [];
    // Older releases of clang take -mllvm only as a word of its own.
    if (inner !== undefined) taken.push(...(toLlvm === CLANG.toLlvm ? ["-mllvm", inner] : [toLlvm + inner]));
    else if (!/^[-@]./.test(word)) files.push(word);
    else if (safe.test(word)) taken.push(word);
    else if (!idle.test(word)) refused.push(words.slice(start, at + 1).join(" "));
  }
  return { taken, refused, files };
}
