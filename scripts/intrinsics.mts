// Writes the tables of intrinsics from LLVM's own libraries: `npm run tables -- src/ir/intrinsics/tables LIBRARY...`.
// Give it the `libLLVM-N.so` of each release from 14 to 23. It needs g++.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { DEFAULT_RELEASE, NEWEST_RELEASE, OLDEST_RELEASE } from "../src/source/releases";
import { wordsOf } from "../src/source/wording";

/** What each number in a type's encoding stands for, by the first release that numbers them so. `v1i64` is `x86_mmx`. */
const COMMON_CODES = "void ... v1i64 token metadata f16 bf16 f32 f64 f128 integer vector pointer struct";
const CODES: readonly (readonly [release: number, codes: string])[] = [
  [
    23,
    "x86_amx ppcf128 svcount externref funcref choice same wide narrow part lanes element halves quarters bits pointers",
  ],
  [17, "argument wide narrow part lanes pointers element halves quarters bits x86_amx ppcf128 svcount"],
  [14, "argument wide narrow part lanes _ _ pointers element halves quarters bits x86_amx ppcf128 anyPointer"],
];
const TARGET_TYPES: Record<string, string> = {
  svcount: 'target("aarch64.svcount")',
  externref: 'target("wasm.externref")',
  funcref: 'target("wasm.funcref")',
};
/** Up to LLVM 22 one number says what a choice allows. From 23 on, two give its element and its shape. */
const OLD_CHOICES = ["any", "integer", "float", "vector", "pointer"];
const CHOICES = [
  ["any", "integer", "float"],
  ["vector", "integer.vector", "float.vector", "pointer.vector"],
  [undefined, "integer.scalar", "float.scalar", "pointer"],
];
const SAME = 7;

/** Reads one intrinsic's encoded types, in the notation of src/ir/intrinsics/patterns.ts. */
class TypeReader {
  private readonly names: string[];

  constructor(
    readonly codes: number[][],
    private readonly release: number,
  ) {
    this.names = wordsOf(`${COMMON_CODES} ${CODES.find(([first]) => first <= release)?.[1]}`);
  }

  next(): string {
    const { release } = this;
    const [code, number, isScalable] = this.codes.shift() ?? [];
    const name = this.names[code];
    const source = release >= 23 ? number & 0xff : number >> 3;
    switch (name) {
      case "integer":
        return `i${number}`;
      case "vector":
        return `${isScalable ? "nxv" : "v"}${number}${this.next()}`;
      case "pointer":
        // What a typed pointer points to is not checked.
        if (release <= 15) this.next();
        return `p${number}`;
      case "struct":
        return Array.from({ length: number }, () => this.next()).join(",");
      case "argument":
        return (number & 7) === SAME ? `same:${source}` : OLD_CHOICES[number & 7];
      case "choice":
        return CHOICES[number >> 12][(number >> 8) & 15] ?? this.fail(`the choice ${number}`);
      case "anyPointer":
        return "pointer";
      case "part":
        return release >= 21 ? `part:${number & 0xff}:${number >> 16}` : `part:${source}:2`;
      case "pointers":
        return `pointers:${release >= 23 ? number >> 16 : number & 0xff}`;
      case "lanes":
        return `lanes:${source}:${this.next()}`;
      case "same":
      case "wide":
      case "narrow":
      case "element":
      case "halves":
      case "quarters":
      case "bits":
        return `${name}:${source}`;
      default:
        return TARGET_TYPES[name] ?? name ?? this.fail(`the code ${code}`);
    }
  }

  private fail(what: string): never {
    throw new Error(`no pattern stands for ${what} of LLVM ${this.release}`);
  }
}

function markOf(attributes = ""): string {
  if (!attributes.includes("immarg")) return "";
  const range = /range\(i64 (-?\d+), (-?\d+)\)/.exec(attributes);
  return range === null ? "!" : `!${range[1]}:${range[2]}`;
}

function signatureOf(encoding: string, attributes: readonly string[], release: number): string {
  const reader = new TypeReader(
    wordsOf(encoding).map((code) => code.split(",").map(Number)),
    release,
  );
  const words = [reader.next()];
  while (reader.codes.length > 0) words.push(reader.next() + markOf(attributes[words.length - 1]));
  return withVectorChoices(words.join(" "));
}

/** A choice whose element is named elsewhere must be a vector. */
function withVectorChoices(signature: string): string {
  let choice = -1;
  return signature.replace(/\b(any|integer|float|vector|pointers?)\b(\.\w+)?/g, (whole, word) => {
    const isScalarAllowed = !wordsOf(signature.replaceAll(",", " ")).some((other) =>
      other.endsWith(`element:${choice + 1}`),
    );
    choice++;
    if (isScalarAllowed || whole !== word) return whole;
    return word === "integer" || word === "float" ? `${word}.vector` : "vector";
  });
}

function effectsOf(attributes: string): string[] {
  const isReadOnly = /memory\((?![^)]*write)/.test(attributes);
  const others = ["nounwind", "willreturn", "noreturn"].filter((word) => wordsOf(attributes).includes(word));
  return [...(isReadOnly ? ["readonly"] : []), ...others];
}

/** One signature of one name, in a run of releases. */
interface Span {
  readonly signature: string;
  readonly first: number;
  last: number;
  effects?: string[];
}

function readSpans(libraries: readonly string[], lister: string): Map<string, Span[]> {
  const spans = new Map<string, Span[]>();
  for (let release = OLDEST_RELEASE; release <= NEWEST_RELEASE; release++) {
    const library = libraries.find((path) => basename(path).startsWith(`libLLVM-${release}.`));
    if (library === undefined) throw new Error(`no libLLVM-${release}.so is among the arguments`);
    const listing = execFileSync(lister, [library, String(release)], { encoding: "utf8", maxBuffer: 2 ** 30 });
    for (const line of listing.trimEnd().split("\n")) {
      const [fullName, encoding, attributes = "", ...ofParameters] = line.split("\t");
      const name = fullName.slice("llvm.".length);
      const signature = signatureOf(encoding, ofParameters, release);
      const own = spans.get(name) ?? [];
      if (own.at(-1)?.signature !== signature || own.at(-1)?.last !== release - 1)
        own.push({ signature, first: release, last: release });
      const span = own[own.length - 1];
      span.last = release;
      if (release === DEFAULT_RELEASE) span.effects = effectsOf(attributes);
      spans.set(name, own);
    }
  }
  return spans;
}

function tableOf(entries: readonly (readonly [name: string, spans: Span[]])[], target: string): string {
  const forms = new Map<string, number>();
  const numberOf = ({ signature, first, last, effects = [] }: Span): number => {
    const form = `${[`${first}-${last}`, ...effects].join(" ")}|${signature}`;
    if (!forms.has(form)) forms.set(form, forms.size);
    return forms.get(form) as number;
  };
  const lines = entries
    .toSorted(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, spans]) => [name.slice(target === "" ? 0 : target.length + 1), ...spans.map(numberOf)].join(" "));
  return `[\`;${lines.join(";")};\`, \`${[...forms.keys()].join("\n")}\`]`;
}

const TARGETS = wordsOf(
  "aarch64 amdgcn arm avr bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm x86 xcore",
);

const folder = mkdtempSync(join(tmpdir(), "irlint-tables-"));
const lister = join(folder, "list-intrinsics");
execFileSync("g++", ["scripts/list-intrinsics.cpp", "-ldl", "-o", lister], { stdio: "inherit" });
const [out, ...libraries] = process.argv.slice(2);
const all = [...readSpans(libraries, lister)];
rmSync(folder, { recursive: true });

const targetOf = (name: string): string => TARGETS.find((target) => name.startsWith(`${target}.`)) ?? "";
const partOf = (target: string): string =>
  tableOf(
    all.filter(([name]) => targetOf(name) === target),
    target,
  );
const banner = `// Made by scripts/intrinsics.mts from LLVM ${OLDEST_RELEASE} to ${NEWEST_RELEASE}. Do not edit. ../catalog.ts gives the format.`;
const write = (name: string, text: string): void => writeFileSync(join(out, `${name}.ts`), `${banner}\n\n${text}\n`);
write(
  "common",
  `export const TARGETS: readonly string[] = ${JSON.stringify(TARGETS)};\n\nexport const COMMON = ${partOf("")};`,
);
for (const target of TARGETS) write(target, `export const ${target} = ${partOf(target)};`);
const imports = TARGETS.map((target) => `import { ${target} } from "./${target}";\n`).join("");
write(
  "targets",
  `${imports}\nexport const BY_TARGET: Readonly<Record<string, readonly string[]>> = { ${TARGETS.join(", ")} };`,
);
