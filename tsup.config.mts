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

async function writeNotices(): Promise<void> {
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", BUNDLED.map(noticeOf).join("\n"));
}

/** The byte-order-mark helper's browser build uses the built-in decoders; its Node build carries 400 KB of tables. */
const useLightDecoder: Options["esbuildOptions"] = (options) => {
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
    entry: { cli: "src/cli/main.ts", "check-worker": "src/cli/check/batch.ts" },
    format: "cjs",
    target: "node20",
    onSuccess: writeNotices,
    esbuildOptions: useLightDecoder,
  },
]);
