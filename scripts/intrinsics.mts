// Writes src/ir/intrinsics/table.ts from the definitions that an installed LLVM ships: `npm run tables`.
import { execFileSync } from "node:child_process";

const RELEASE = 22;

interface Reference {
  readonly def: string;
}

interface Definition {
  readonly "!name": string;
  readonly LLVMName: string;
  readonly TargetPrefix: string;
  readonly DisableDefaultAttributes: number;
  readonly IntrProperties: readonly Reference[];
  readonly RetTypes: readonly Reference[];
  readonly ParamTypes: readonly Reference[];
}

/** A type or a property. Those with arguments have no name, and only their class tells them apart. */
interface Part {
  readonly "!superclasses": readonly string[];
  readonly Number: number;
  /** From 1. */
  readonly ArgNo: number;
  /** The encoding of a type, whose third number is what its class takes after `Number`. */
  readonly Sig: readonly number[];
}

const RENAMED: Record<string, string> = {
  any: "any",
  anyint: "integer",
  anyfloat: "float",
  anyvector: "vector",
  anyptr: "pointer",
  vararg: "...",
};
const PLAIN = ["i1", "i8", "i16", "i32", "i64", "double", "ptr", "token", "metadata"];

/** In the notation of src/ir/intrinsics/patterns.ts. */
function patternOf({ def }: Reference): string {
  const word = def.slice("llvm_".length, -"_ty".length);
  if (word in RENAMED || PLAIN.includes(word)) return RENAMED[word] ?? word;
  const { Number: slot, Sig: code, "!superclasses": classes }: Part = records[def];
  const kind = classes.at(-1);
  if (kind === "LLVMMatchType") return `same:${slot}`;
  if (kind === "LLVMVectorElementType") return `element:${slot}`;
  if (kind === "LLVMVectorOfAnyPointersToElt") return `pointers:${slot}`;
  if (kind === "LLVMOneNthElementsVectorType") return `part:${slot}:${code[2]}`;
  if (kind === "LLVMScalarOrSameVectorWidth" && code[2] === 1) return `mask:${slot}`;
  throw new Error(`no pattern stands for ${def}, a ${kind}`);
}

function signatureOf({ RetTypes, ParamTypes, IntrProperties }: Definition): string[] {
  const properties = IntrProperties.map(({ def }): Part => records[def]);
  const immediates = properties.filter((part) => part["!superclasses"].includes("ImmArg")).map(({ ArgNo }) => ArgNo);
  const parameters = ParamTypes.map((type, at) => patternOf(type) + (immediates.includes(at + 1) ? "!" : ""));
  return [RetTypes.map(patternOf).join(",") || "void", ...parameters];
}

function effectsOf({ IntrProperties, DisableDefaultAttributes }: Definition): string[] {
  const has = (property: string): boolean => IntrProperties.some(({ def }) => def === property);
  const effects = {
    readonly: (has("IntrNoMem") || has("IntrReadMem")) && !has("IntrHasSideEffects"),
    nounwind: !has("Throws"),
    willreturn: has("IntrWillReturn") || !DisableDefaultAttributes,
    noreturn: has("IntrNoReturn"),
  };
  return Object.entries(effects).flatMap(([effect, applies]) => (applies ? [effect] : []));
}

function nameOf(definition: Definition): string {
  return definition.LLVMName.slice("llvm.".length) || definition["!name"].slice("int_".length).replaceAll("_", ".");
}

const include = `/usr/lib/llvm-${RELEASE}/include`;
const options = ["--dump-json", "-I", include, `${include}/llvm/IR/Intrinsics.td`];
const records = JSON.parse(execFileSync(`llvm-tblgen-${RELEASE}`, options, { encoding: "utf8", maxBuffer: 2 ** 30 }));
const definitions: Definition[] = records["!instanceof"].Intrinsic.map((name: string) => records[name]);
const rows = definitions
  .filter(({ TargetPrefix }) => TargetPrefix === "")
  .map((definition) => [nameOf(definition), ...signatureOf(definition), "|", ...effectsOf(definition)].join(" "));
const targets = new Set(definitions.map(({ TargetPrefix }) => TargetPrefix).filter((prefix) => prefix !== ""));
process.stdout.write(
  `// Made by scripts/intrinsics.mts from LLVM ${RELEASE}. Do not edit.

/** Each intrinsic that belongs to no target: its name after \`llvm.\`, its signature, and the attributes that it always has. */
export const INTRINSIC_TABLE = \`
${rows.sort().join("\n")}
\`;

/** What follows \`llvm.\` in the name of a target's intrinsic. */
export const TARGET_PREFIXES = \`
${[...targets].sort().join(" ")}
\`;
`,
);
