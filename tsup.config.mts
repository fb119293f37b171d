import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { TARGETS } from "./src/ir/intrinsics/tables/common";

/** The development dependencies that the source imports. They end up inside dist/, so their licences ship with it. */
const BUNDLED = [
  "@exodus/bytes",
  "chalk",
  "commander",
  "empathic",
  "ignore",
  "jsonc-parser",
  "get-east-asian-width",
  "shell-quote",
  "which",
  "isexe",
];

function noticeOf(name: string): string {
  const folder = `node_modules/${name}`;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const { version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `== ${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
}

function writeNotices(): void {
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", BUNDLED.map(noticeOf).join("\n"));
}

/** commander loads `child_process` for a feature that irlint does not use. */
const withoutCommanderProcesses: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "without-commander-processes",
  setup(build) {
    build.onResolve({ filter: /child_process$/ }, ({ importer }) =>
      importer.includes("commander") ? { path: "none", namespace: "empty" } : null,
    );
    build.onLoad({ filter: /none/, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** The targets' intrinsics are a third of the program and few modules name one, so CommonJS keeps each in a file apart. */
const withTargetTablesApart: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "target-tables-apart",
  setup(build) {
    // An ES module cannot load another in the middle of a call.
    if (build.initialOptions.format === "esm") return;
    const getters = TARGETS.map((name) => `get ${name}() { return require("./targets/${name}.js").${name}; }`);
    build.onResolve({ filter: /^\.\/targets\/\w+\.js$/ }, ({ path }) => ({ path, external: true }));
    build.onResolve({ filter: /\/tables\/targets$/ }, () => ({ path: "lazy", namespace: "apart" }));
    build.onLoad({ filter: /lazy/, namespace: "apart" }, () => ({
      contents: `export const BY_TARGET = {${getters}};`,
    }));
  },
};

/** CommonJS with its dependencies inside starts 20 ms sooner than ES modules do. */
const PROGRAM: Options = {
  format: "cjs",
  target: "node20",
  // Half the text to read at each start. Names stay, for the report of an internal failure.
  minifyWhitespace: true,
  removeNodeProtocol: false,
  esbuildPlugins: [withoutCommanderProcesses, withTargetTablesApart],
  esbuildOptions(options) {
    // An `import()` becomes a `require`, which spares starting Node's loader of ES modules.
    options.supported = { "dynamic-import": false };
  },
};

export default defineConfig([
  {
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    platform: "neutral",
    target: "es2023",
    // Less text loads sooner. Lines stay short, since Node prints the one that throws.
    minifyWhitespace: true,
    esbuildOptions(options) {
      options.lineLimit = 120;
    },
    esbuildPlugins: [withTargetTablesApart],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  },
  {
    ...PROGRAM,
    entry: { cli: "src/cli/main.ts" },
    onSuccess: async () => writeNotices(),
  },
  { ...PROGRAM, entry: TARGETS.map((name) => `src/ir/intrinsics/tables/${name}.ts`), outDir: "dist/targets" },
  // A module that an `import()` may load is wrapped in a function, which Node's compile cache leaves out.
  {
    ...PROGRAM,
    entry: { check: "src/cli/main.ts", "check-worker": "src/cli/check/batch.ts" },
    external: [/^\.\.\/actions\//],
  },
]);
