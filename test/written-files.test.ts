import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, scratchFolder } from "./cli-helper";

const MODULE = "define i32 @f(i32 %x) {\n  %a = add i32 %x, 1\n  %b = mul i32 %a, %x\n  ret i32 %x\n}\n";
const EDITED = MODULE.replace("  %b = mul i32 %a, %x\n", "");

/** A folder that holds in.ll, and a shell in it where `irlint` is the built command. */
function workplace() {
  const cwd = scratchFolder();
  const path = (name) => join(cwd, name);
  writeFileSync(path("in.ll"), MODULE);
  return {
    path,
    read: (name) => readFileSync(path(name), "utf8"),
    names: () => readdirSync(cwd).sort(),
    shell: (line) =>
      spawnSync("bash", ["-c", `irlint() { "${process.execPath}" "$0" "$@"; }; ${line}`, BIN], {
        cwd,
        encoding: "utf8",
      }),
  };
}

test.each([0o600, 0o666, 0o755])("a file is replaced through its link, and keeps the mode %i", (mode) => {
  const { path, read, names, shell } = workplace();
  writeFileSync(path("real.ll"), "old");
  chmodSync(path("real.ll"), mode);
  symlinkSync("real.ll", path("link.ll"));
  expect(shell("umask 077; irlint run in.ll -e 'erase %b' --emit link.ll").status).toBe(0);
  expect([lstatSync(path("link.ll")).isSymbolicLink(), statSync(path("real.ll")).mode & 0o777]).toEqual([true, mode]);
  expect([read("real.ll"), names()]).toEqual([EDITED, ["in.ll", "link.ll", "real.ll"]]);
});

test("a link to nothing stays a link, and its target is made", () => {
  const { path, read, shell } = workplace();
  symlinkSync("later.ll", path("link.ll"));
  shell("irlint run in.ll -e 'erase %b' --emit link.ll");
  expect([lstatSync(path("link.ll")).isSymbolicLink(), read("later.ll")]).toEqual([true, EDITED]);
});

test.each(["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"])(
  "--emit %s adds to the log",
  (target) => {
    const { path, read, shell } = workplace();
    writeFileSync(path("log"), "earlier\n");
    expect(shell(`irlint run in.ll -e 'erase %b' --emit ${target}`).status).toBe(0);
    expect(read("log")).toBe(`earlier\n${EDITED}`);
  },
);

test.each([
  [1, "left as it was", "irlint run in.ll -e 'erase %a' --emit ./in.ll"],
  [1, "left as it was", "irlint run - -e 'erase %a' --emit in.ll < in.ll"],
  [1, "left as it was", "ln -s in.ll link.ll; irlint run in.ll -e 'erase %a' --emit link.ll"],
  [2, "read-only", "chmod a-w in.ll; irlint run in.ll -e 'erase %b' --emit in.ll"],
  [2, "is an input", "irlint graph in.ll %a --format dot -o in.ll"],
  [2, "is the script", "irlint run - --script in.ll --emit in.ll < /dev/null"],
  [2, "cannot write", "ln -s loop loop; irlint run in.ll -e 'erase %b' --emit loop"],
])("exits %i and says '%s': %s", (code, words, line) => {
  const { read, shell } = workplace();
  const { status, stderr } = shell(line);
  expect([status, stderr, read("in.ll")]).toEqual([code, expect.stringContaining(words), MODULE]);
});

test("the shell's next write to a descriptor comes after the module", () => {
  const { read, shell } = workplace();
  shell("(irlint run in.ll -e 'erase %b' --emit /dev/fd/3; echo last >&3) 3> log");
  expect(read("log")).toBe(`${EDITED}last\n`);
});

test("a sound result may replace the input", () => {
  const { read, shell } = workplace();
  shell("irlint run in.ll -e 'erase %b' --emit in.ll");
  expect(read("in.ll")).toBe(EDITED);
});

test("Ctrl-C in the middle of a write ends irlint, and leaves a whole file and no other", () => {
  const { path, read, names, shell } = workplace();
  const interrupt = `const fs = require("fs"), sync = fs.fsyncSync;
    fs.fsyncSync = (descriptor) => { process.kill(process.pid, "SIGINT"); sync(descriptor); };`;
  writeFileSync(path("interrupt.js"), interrupt);
  const { stdout } = shell("NODE_OPTIONS='-r ./interrupt.js' irlint run in.ll -e 'erase %b' --emit out.ll; echo $?");
  expect([stdout, read("out.ll"), names()]).toEqual(["130\n", EDITED, ["in.ll", "interrupt.js", "out.ll"]]);
});
