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

/** Checks real modules, so that the cache holds the code which a check needs. */
function writeCodeCache(): void {
  const run = 'require("./dist/start.js").startAndCache()';
  execFileSync(process.execPath, ["-", "fixtures/edits", "fixtures/scenarios"], { input: run });
}

function writeNotices(): void {
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", BUNDLED.map(noticeOf).join("\n"));
}

/** The byte-order-mark helper's browser build uses the built-in decoders; its Node build carries 400 KB of tables. */
const useLightDecoder: NonNullable<Options["esbuildOptions"]> = (options) => {
  options.alias = { "@exodus/bytes/encoding-browser.js": "./node_modules/@exodus/bytes/encoding-browser.browser.js" };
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
    esbuildOptions(options, context) {
      useLightDecoder(options, context);
      // Code that runs from a cache has no `import()`, so these become lazy calls of `require`.
      options.supported = { "dynamic-import": false };
    },
    async onSuccess() {
      writeNotices();
      writeCodeCache();
    },
  },
]);
