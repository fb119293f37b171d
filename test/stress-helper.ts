import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readModule } from "../src/lint/load";
import { toSource } from "../src/source/decode";
import { nameOf, planTrials, renderTrial } from "../src/stress/trials";
import { VARIATIONS } from "../src/stress/variations";
import { BIN, irlint, scratchFolder } from "./cli-helper";

/** Runs `irlint stress`, with the reproducers going to a scratch folder, and reads its JSON. */
export function stress(args, command, options = {}) {
  const out = join(scratchFolder(), "out");
  const result = irlint(["stress", "--format", "json", "--out", out, ...args, "--", ...command], options);
  return { ...result, ...JSON.parse(result.stdout || "{}"), out };
}

/** Runs the RUN lines of a reproducer as `lit` does: with its substitutions, up to END, and stopping at a failure. */
export function replay(reproducer) {
  const folder = scratchFolder();
  const substitutions = { "%%": "%", "%s": reproducer, "%t": join(folder, "t") };
  const [header] = readFileSync(reproducer, "utf8").split("\n; END.\n");
  const steps = [...header.matchAll(/RUN: (.*)/g)].map(([, step]) =>
    step.replace(/%[%st]/g, (key) => substitutions[key]),
  );
  const script = [`irlint() { "${process.execPath}" "${BIN}" "$@"; }`, ...steps];
  return spawnSync("bash", ["-eo", "pipefail", "-c", script.join("\n")], { encoding: "utf8", cwd: folder });
}

/** Every planned trial of a file, with its text: null if irlint discards it. */
export function variationsOf(file, { readsOpaquePointers = true, seed = 1 } = {}) {
  const { module } = readModule(toSource(file, readFileSync(file)));
  const subject = { module, functions: module.definedFunctions(), readsOpaquePointers };
  return [...planTrials(subject, VARIATIONS, seed)].map((trial) => ({
    name: nameOf(trial),
    edits: trial.map(({ description }) => description),
    text: renderTrial(module, trial),
  }));
}
