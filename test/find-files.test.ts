import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test, vi } from "vitest";
import { findFiles } from "../src/cli/check/find-files";
import { scratchFolder } from "./cli-helper";

// Permissions do not stop root, and tests often run as root.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const readdirSync = (folder, options) => {
    if (/locked[/]?$/.test(folder)) throw Object.assign(new Error("permission denied"), { code: "EACCES" });
    return fs.readdirSync(folder, options);
  };
  return { ...fs, readdirSync };
});

test("a folder that cannot be listed is among the inputs, unless it is hidden", async () => {
  const root = scratchFolder();
  for (const folder of ["open/locked", "other/.locked"]) mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, "open/a.ll"), "");
  for (const spelled of [root, relative(".", root)]) {
    const expected = [`${spelled}/open/a.ll`, `${spelled}/open/locked`];
    expect(await findFiles(spelled)).toEqual(expected);
    expect(await findFiles(`${spelled}/open/**/*.ll`)).toEqual(expected);
  }
});

test("a glob under a folder that does not exist matches nothing", async () => {
  await expect(findFiles("absent/*.ll")).rejects.toThrow("no file matches absent/*.ll");
});
