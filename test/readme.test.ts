import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, scratchFolder } from "./cli-helper";

test("the README shows what its first command prints", () => {
  const page = readFileSync("README.md", "utf8");
  const args = /npx irlint ([^#\n]+)/.exec(page)[1].trim().split(" ");
  // As npx starts it, since the finding holds commands to paste.
  const link = join(scratchFolder(), "irlint");
  symlinkSync(BIN, link);
  const env = { ...process.env, npm_command: "exec" };
  const { status, stdout } = spawnSync(process.execPath, [link, ...args], { encoding: "utf8", env });
  expect([status, stdout]).toEqual([0, /```text\n(.*?)```/s.exec(page)[1]]);
});
