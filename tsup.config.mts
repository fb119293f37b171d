import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

/** The development dependencies that the source imports. They end up inside dist/, so their licences ship with it. */
const BUNDLED = ["@exodus/bytes", "chalk", "commander", "get-east-asian-width"];

function noticeOf(name: string): string {
  const folder = `node_modules/${name}`;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const { version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `== ${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
}

/** Checks a varied module, so that the cache holds the code which a check needs. */
function writeCodeCache(): void {
  const run = 'require("./dist/start.js").startAndCache()';
  execFileSync(process.execPath, ["-", "fixtures/edits/playground.ll"], { input: run });
}

function writeNotices(): void {
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", BUNDLED.map(noticeOf).join("\n"));
}

/** Takes the byte-order-mark helper alone: its package's entry carries 400 KB of tables, and loads web streams. */
const useLightDecoder: NonNullable<Options["esbuildOptions"]> = (options) => {
  options.alias = { "@exodus/bytes/encoding-browser.js": "./node_modules/@exodus/bytes/fallback/encoding.api.js" };
};

/** Commander starts a process only for a subcommand in another file, and irlint has none. Loading the means takes 3 ms. */
const commanderWithoutProcesses: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "commander-without-processes",
  setup(build) {
    build.onLoad({ filter: /commander[\\/]lib[\\/]command\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("require('node:child_process')", "null"),
    }));
  },
};

export default defineConfig([
  {
    entry: ["src/index.ts"],
    format: "esm",
    platform: "neutral",
    target: "es2023",
    esbuildOptions: useLightDecoder,
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  },
  {
    // One CommonJS file with its dependencies inside starts 20 ms sooner than ES modules do.
    entry: { start: "src/cli/start.ts", cli: "src/cli/main.ts", "check-worker": "src/cli/check/batch.ts" },
    format: "cjs",
    target: "node20",
    esbuildPlugins: [commanderWithoutProcesses],
    esbuildOptions(options, context) {
      useLightDecoder(options, context);
      // Code that runs from a cache has no `import()`, so these become lazy calls of `require`.
      options.supported = { "dynamic-import": false };
      // Half the text to read at each start. Names stay, for the report of an internal failure.
      options.minifyWhitespace = true;
    },
    async onSuccess() {
      writeNotices();
      writeCodeCache();
    },
  },
]);
