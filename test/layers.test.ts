import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";
import { expect, test } from "vitest";

/** A folder of src/ may import from itself and from the folders before it. */
const PORTABLE = [
  "source",
  "ir",
  "text",
  "analysis",
  "rules",
  "transforms",
  "meaning",
  "simulation",
  "probes",
  "invocation",
  "logs",
  "dumps",
  "lint",
  "triage",
  "report",
  "index.ts",
];
const LAYERS = [...PORTABLE, "system", "compiler", "reduce", "stress", "cli"];
const PORTABLE_PACKAGES =
  /^(@exodus\/bytes\/|chalk$|get-east-asian-width$|sarif$|shell-quote\/|@hpcc-js\/wasm-graphviz$)/;

const folderOf = (path) => path.split("/")[1];
const files = globSync("src/**/*.ts");
const imports = files.flatMap((file) =>
  ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => ({ file, name: fileName })),
);

test("every folder has a layer", () => {
  expect(new Set(files.map(folderOf))).toEqual(new Set(LAYERS));
});

test("imports point one way", () => {
  const local = imports.filter(({ name }) => name.startsWith("."));
  const layerOf = (path) => LAYERS.indexOf(folderOf(path));
  expect(local).not.toHaveLength(0);
  expect(local.filter(({ file, name }) => layerOf(posix.join(file, "..", name)) > layerOf(file))).toEqual([]);
});

test("the library imports no Node module", () => {
  const packages = imports.filter(({ file, name }) => PORTABLE.includes(folderOf(file)) && !name.startsWith("."));
  expect(packages.filter(({ name }) => !PORTABLE_PACKAGES.test(name))).toEqual([]);
});

// The lexer alone reads IR. The others read what is inside strings, text that is no IR, names and stack frames.
const MAY_HOLD_PATTERNS =
  /^src\/(text\/(lexer\/|strings\/|advice\/(not-ir|old-text|broken-lines))|ir\/(name|lookup|edit\/step)\.ts)/;

test("no regular expression reads the model", () => {
  const holdsPattern = (node) =>
    ts.isRegularExpressionLiteral(node) || node.text === "RegExp" || ts.forEachChild(node, holdsPattern);
  const folders = /^src\/(ir|text|analysis|rules|transforms|meaning|probes|stress\/variations)\//;
  const holders = files.filter(
    (file) =>
      folders.test(file) && holdsPattern(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest)),
  );
  expect(holders).toContain("src/text/lexer/lexer.ts");
  expect(holders.filter((file) => !MAY_HOLD_PATTERNS.test(file))).toEqual([]);
});
