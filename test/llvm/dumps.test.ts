import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { irlint, scratchFolder } from "../cli-helper";

/** Both of a tool's streams, as `2>&1` gives them. */
function outputOf(command) {
  const { stdout, status } = spawnSync("sh", ["-c", `${command} 2>&1`], { maxBuffer: 1 << 30 });
  expect(status, `${command} could not start`).not.toBe(127);
  return stdout;
}

function findingsOf(args, command) {
  const { stdout, stderr } = irlint([...args, "--format", "json"], { input: outputOf(command) });
  expect(stderr).toBe("");
  return JSON.parse(stdout).diagnostics;
}

const LOOP_DELETION = "opt-14 -opaque-pointers -disable-verify -S fixtures/dumps/endless-loop.ll";
const LOWER_LDS = "opt-19 -passes=amdgpu-lower-module-lds -S fixtures/dumps/shared-memory.ll";

test.each([
  "-passes=loop-deletion -print-after-all",
  "-passes='loop(loop-deletion),no-op-function' -print-after-all -print-module-scope",
  "-passes='loop(loop-deletion),no-op-function' -print-before-all",
])("opt-14 %s blames loop deletion", (options) => {
  expect(findingsOf(["-"], `${LOOP_DELETION} ${options}`)).toMatchObject([
    { rule: "dangling-use", pass: "LoopDeletionPass", value: "@poll:%mixed" },
  ]);
});

test.each(["-print-after-all", "-print-changed", "-print-changed=quiet -print-before-changed", "-print-changed=cdiff"])(
  "opt-19 %s blames the lowering of workgroup memory",
  (options) => {
    expect(findingsOf(["-"], `${LOWER_LDS} ${options}`)).toMatchObject([
      { rule: "phi-entries", pass: "AMDGPULowerModuleLDSPass" },
    ]);
  },
);

const unoptimised = (file) => `clang-22 -O2 -Xclang -disable-llvm-passes -S -emit-llvm -o - fixtures/dumps/${file}`;

test.each(
  ["healthy.c", "healthy.cpp"].flatMap((file) => [
    `clang-22 -O2 -g -S -o - -mllvm -print-after-all fixtures/dumps/${file}`,
    `clang-22 -O2 -S -o - -mllvm -print-changed fixtures/dumps/${file}`,
    `clang-22 -O2 -S -o - -mllvm -print-changed=diff fixtures/dumps/${file}`,
    `${unoptimised(file)} | opt-22 -O2 -S -print-before-all -print-after-all -pass-remarks-missed=. -time-passes`,
    `${unoptimised(file)} | opt-22 -O1 -S -print-before-all -print-module-scope`,
    `${unoptimised(file)} | opt-22 -O2 -S -print-changed=diff`,
  ]),
)("nothing is found in %s", (command) => {
  expect(findingsOf(["-"], command)).toEqual([]);
});

test.each([
  "opt-14 -opaque-pointers -enable-new-pm=0 -O2 -S -print-after-all fixtures/triage/dead-counter.ll",
  "llc-19 -o - -print-before-all fixtures/triage/pipeline.ll",
  "rustc -O --crate-type=lib --emit=obj -C llvm-args=-print-after-all fixtures/dumps/healthy.rs --out-dir OUT",
])("nothing is found in %s", (command) => {
  expect(findingsOf(["-"], command.replace("OUT", scratchFolder()))).toEqual([]);
});

test.each([
  [
    "trigger-crash-function",
    "-print-after-all",
    { rule: "compiler-failure", pass: "trigger-crash-function", function: "@poll" },
  ],
  ["trigger-crash-function", "-print-on-crash", { rule: "compiler-failure", function: "@poll" }],
  ["trigger-verifier-error", "-print-after-all", { rule: "block-structure", pass: "TriggerVerifierErrorPass" }],
])("opt-22's %s with %s is an error", (pass, option, finding) => {
  const command = `opt-22 '-passes=function(no-op-function,${pass})' ${option} -disable-output fixtures/dumps/endless-loop.ll`;
  expect(findingsOf(["-"], command)).toMatchObject([finding]);
});

test("triage finds the PHI in a real verifier's log", () => {
  expect(findingsOf(["triage", "-", "fixtures/dumps/shared-memory.ll"], LOWER_LDS)).toMatchObject([
    { value: "@count:%bin", probe: "phi-constant-expr", pass: "amdgpu-lower-module-lds" },
  ]);
});

test.each([
  ["@clamp:%half", "set-operand %twice 0 to %half"],
  ["@clamp:%less", "set-operand %less 0 to %less"],
  ["@clamp:%kept", "remove-incoming %kept from %cut keep-phis"],
  ["@choose:%chosen", "set-operand %chosen 1 to 5"],
  ["@clamp:%kept", "move %twice before %kept"],
])("the script for %s makes the verifier say what it said after '%s'", (value, step) => {
  const file = "fixtures/triage/pipeline.ll";
  const complaintAfter = (steps) => {
    const { stdout: input } = irlint(["run", file, "--emit", "-", ...steps.flatMap((one) => ["-e", one])]);
    return spawnSync("opt-22", ["-passes=verify", "-disable-output"], { input, encoding: "utf8" }).stderr;
  };
  const log = complaintAfter([step]);
  const [found] = JSON.parse(irlint(["triage", "-", file, "--format", "json"], { input: log }).stdout).diagnostics;
  expect(found.value).toBe(value);
  expect(complaintAfter(found.witness).split("\n")[0]).toBe(log.split("\n")[0]);
});

test("a region pass and the call graph's empty node are no faults", () => {
  const kernel = "echo 'kernel void k(global int *a) { if (*a) a[1] = 2; }'";
  const compile = "clang-22 -x cl --target=amdgcn-amd-amdhsa -nogpulib -O2 -c -o /dev/null -mllvm -print-after-all -";
  expect(findingsOf(["-"], `${kernel} | ${compile}`)).toEqual([]);
});
