import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { irlint } from "./cli-helper";

const page = readFileSync("docs/commands.md", "utf8");
const commands = [...page.matchAll(/^npx irlint (.*)$/gm)].map(([, line]) => line);
const wordsOf = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));

test.each(commands)("irlint %s runs", (line) => {
  const { status, stdout, stderr } = irlint(wordsOf(line));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).not.toBe("");
});

test("the page shows what uses prints", () => {
  const { stdout } = irlint(wordsOf(commands.find((line) => line.startsWith("uses"))));
  expect(page).toContain(`\`\`\`text\n${stdout}\`\`\``);
});

test("the page names every command, and every option of those it describes", () => {
  const help = irlint(["--help"]).stdout;
  const names = [...help.slice(help.indexOf("Commands:")).matchAll(/^ {2}(\w+)/gm)].map(([, name]) => `irlint ${name}`);
  const helps = [help, ...["run", "uses", "print"].map((name) => irlint(["help", name]).stdout)];
  const options = helps.join("").match(/(?<=^ {2})--[\w-]+/gm);
  expect([...names, ...options].filter((word) => !page.includes(word))).toEqual([]);
});

test("each command that the help lists is sent to the build that has its work", () => {
  const commands = [
    ...irlint(["--help"])
      .stdout.split("Commands:")[1]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  expect(readFileSync("bin/irlint.js", "utf8")).toContain(`(${commands.join("|")})`);
});
