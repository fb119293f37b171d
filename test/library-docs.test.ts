import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./cli-helper";

test.each([
  ["docs/library.md", 10],
  ["docs/generating-ir.md", 0],
])("the examples in %s give the results in their comments", async (page, least) => {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  const code = blocks.join("\n").replace(/^(\S.*); \/\/ (.*)$/gm, "results.push([$1, $2]);");
  const folder = scratchFolder();
  writeFileSync(
    `${folder}/examples.ts`,
    `export const results = [];\n${code.replaceAll('"irlint"', JSON.stringify(resolve("dist/index.mjs")))}`,
  );
  const { results } = await import(`${folder}/examples.ts`);
  expect(results.length).toBeGreaterThan(least);
  expect(results.map(([actual]) => actual)).toEqual(results.map(([, stated]) => stated));
});
