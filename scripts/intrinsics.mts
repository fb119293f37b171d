// Writes src/ir/intrinsic-table.ts from the definitions that an installed LLVM ships: `npm run tables`.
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
  .map((definition) => [nameOf(definition), ...effectsOf(definition)].join(" "));
process.stdout.write(
  `// Made by scripts/intrinsics.mts from LLVM ${RELEASE}. Do not edit.

/** Each intrinsic that belongs to no target: its name after \`llvm.\`, and the attributes that it always has. */
export const INTRINSIC_TABLE = \`
${rows.sort().join("\n")}
\`;
`,
);
