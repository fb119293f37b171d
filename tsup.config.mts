import { defineConfig, type Options } from "tsup";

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
    noExternal: [/^@exodus\/bytes/],
    esbuildOptions: useLightDecoder,
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  },
  {
    // One CommonJS file with its dependencies inside starts 20 ms sooner than ES modules do.
    entry: { cli: "src/cli/main.ts", "check-worker": "src/cli/check/batch.ts" },
    format: "cjs",
    target: "node20",
    noExternal: ["commander", "chalk", "get-east-asian-width", /^@exodus\/bytes/],
    esbuildOptions: useLightDecoder,
  },
]);
