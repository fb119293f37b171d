// irlint for the `debug` suite, whose oracle never reads the "Debug Info Version" flag. A warning about that flag is
// put to llvm-as instead, and is dropped only if llvm-as gives it too. Any other stays, and counts as a false alarm.
import { spawnSync } from "node:child_process";

const run = (program, words) => spawnSync(program, words, { encoding: "utf8", maxBuffer: Infinity });

const isConfirmed = ({ check, file }) =>
  ["debug-version", "no-debug-version"].includes(check) &&
  run("llvm-as-22", ["-disable-output", file]).stderr.includes("ignoring debug info with an invalid version");

const { stdout, status } = run(process.execPath, ["bin/irlint.js", ...process.argv.slice(2)]);
const diagnostics = JSON.parse(stdout).diagnostics.filter((one) => !isConfirmed(one));
console.log(JSON.stringify({ diagnostics }));
process.exitCode = status ?? 1;
