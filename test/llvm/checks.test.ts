import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECK_FIXTURES, findingsIn } from "../check-fixtures";
import { scratchFolder } from "../cli-helper";

const INSTALLED = [14, 15, 19, 22];

/** What a release makes of a text: `accepts`, `stops`, `drops debug information` or `rejects`, and its words. */
function judge(release, input) {
  if (!INSTALLED.includes(release)) {
    const file = `${scratchFolder()}/part.ll`;
    writeFileSync(file, input);
    const { stdout } = spawnSync("../shared/oracle/release", [release, "verdicts"], { input: file, encoding: "utf8" });
    const [, outcome, words] = stdout.split("\t");
    return { outcome: words.includes("gave up") ? "stops" : outcome === "valid" ? "accepts" : "rejects", words };
  }
  // The limit is on processor time, so a busy machine does not look like a hang.
  const command = `ulimit -c 0; ulimit -t 1; exec llvm-as-${release} ${release === 14 ? "-opaque-pointers" : ""} -o /dev/null`;
  const { status, signal, stderr: words } = spawnSync("sh", ["-c", command], { input, encoding: "utf8" });
  if (signal !== null && !words.includes("LLVM ERROR")) return { outcome: "stops", words };
  if (status !== 0) return { outcome: "rejects", words };
  return { outcome: /ignoring (invalid )?debug info/.test(words) ? "drops debug information" : "accepts", words };
}

test.each(CHECK_FIXTURES)("LLVM $release confirms $name", ({ release, text, verdict }) => {
  const [{ rule, severity = "error", step }] = findingsIn(text, release);
  const { outcome, words } = judge(release, text);
  const isValid = step !== undefined || (severity === "warning" && rule !== "debug-info");
  if (isValid) expect([outcome, verdict]).toEqual(["accepts", "accepts"]);
  else if (verdict === "stops") expect([outcome, severity]).toEqual(["stops", "error"]);
  else {
    expect(outcome).toBe(severity === "error" ? "rejects" : "drops debug information");
    // The offending line is quoted after the complaint, and must not pass for it.
    expect(words.replace(/^.*\n *\^\n?/m, "")).toContain(verdict);
  }
});
