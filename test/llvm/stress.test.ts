import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replay, stress, variationsOf } from "../stress-helper";

const fixture = (name) => `fixtures/stress/${name}.ll`;
const INLINE_AND_SIMPLIFY = ["-passes=cgscc(inline),function(simplifycfg)", "-S"];

test("finds that loop-deletion of LLVM 19 crashes on an unreachable user", () => {
  const { status, findings } = stress([fixture("spin")], ["opt-19", "-passes=loop-deletion", "-S"]);
  expect(status).toBe(1);
  expect(findings).toMatchObject([{ kind: "crash", variation: "unreachable-user" }]);
  expect(findings[0].edits).toEqual(["use @spin:%masked in an unreachable block"]);
  expect(replay(findings[0].reproducer).stderr).toContain("Stack dump:");
});

test("finds that correlated-propagation of LLVM 22 hangs on an unreachable loop", () => {
  const { status, findings } = stress([fixture("record-loop")], ["opt-22", "-passes=correlated-propagation", "-S"]);
  expect(status).toBe(1);
  expect(findings).toMatchObject([{ kind: "hang", variation: "unreachable-loop" }]);
  expect(replay(findings[0].reproducer).status).toBe(124);
});

test("finds that simplifycfg of LLVM 14 depends on use order", () => {
  const { status, findings } = stress(
    [fixture("nullable-result")],
    ["opt-14", "-opaque-pointers", ...INLINE_AND_SIMPLIFY],
  );
  expect(status).toBe(1);
  expect(findings).toMatchObject([{ kind: "order-dependent", edits: ["reverse the uses of @claim:%slot"] }]);
  expect(replay(findings[0].reproducer)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("select i1 %empty"),
  });
});

test("finds the broken output of LLVM 14's loop-deletion when its verifier is off", () => {
  const { findings } = stress([fixture("spin")], ["opt-14", "-passes=loop-deletion", "-disable-verify", "-S"]);
  expect(findings).toMatchObject([{ kind: "broken-output", detail: expect.stringContaining("dangling-use") }]);
  expect(replay(findings[0].reproducer)).toMatchObject({ status: 1, stdout: expect.stringContaining("dangling-use") });
});

test("LLVM 22 accepts every variation, and shows no difference", () => {
  const { status, summary } = stress(["--runs", "1000", "fixtures/stress"], ["opt-22", "-passes=verify", "-S", "{}"]);
  expect(status).toBe(0);
  const files = readdirSync("fixtures/stress");
  const planned = files.flatMap((name) => variationsOf(`fixtures/stress/${name}`));
  // A shuffle may leave the order as it was, and no text is run twice.
  const changed = planned.filter(({ name, text }) => name !== "use-order" || text.includes("uselistorder"));
  const texts = new Set(changed.map(({ text }) => text));
  expect(summary).toEqual({
    files: files.length,
    tried: texts.size,
    unreached: 0,
    refused: 0,
    discarded: 0,
    unrepeatable: 0,
  });
});

test("LLVM 14 accepts every variation of typed pointers", () => {
  const { status, summary } = stress([fixture("typed-pointers")], ["opt-14", "-passes=verify", "-S"]);
  expect(status).toBe(0);
  expect(summary).toMatchObject({ files: 1, refused: 0, discarded: 0 });
});

test("an input that LLVM's reader aborts on is skipped", () => {
  // irlint does not know the special rules of a target's intrinsics.
  const input = `declare void @llvm.amdgcn.init.exec.from.input(i32, i32)
define void @f(i32 %x) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %x, i32 0)
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}`;
  const { status, findings, skipped } = stress(["-"], ["opt-22", "-passes=verify", "-S"], { input });
  expect({ status, findings }).toEqual({ status: 2, findings: [] });
  expect(skipped[0].reason).toContain("refuses the unchanged input");
});

test("no variation changes what a program prints", () => {
  const printed = (input) => spawnSync("lli-22", { input, encoding: "utf8" }).stdout;
  const expected = printed(readFileSync(fixture("checksum")));
  expect(expected).toMatch(/^-?\d+\n$/);
  for (const { text, edits } of variationsOf(fixture("checksum"))) expect(printed(text), String(edits)).toBe(expected);
});
