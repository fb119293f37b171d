import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { lint } from "../src/index";
import { checkSource } from "../src/lint/check-source";
import { releases } from "../src/source/releases";
import { Source } from "../src/source/source";

const OLDEST_NAMED_RELEASE = 17;

/** An older release cannot be asked for, so its faults are among those that only narrow down the release. */
export function findingsIn(text, release) {
  if (release >= OLDEST_NAMED_RELEASE) return lint(text, { llvm: release, probes: false }).diagnostics;
  let noted = [];
  const faults = checkSource(new Source("part.ll", text), {
    noteRestrictions: (restrictions) => (noted = restrictions.noted),
  });
  return [...faults, ...noted.filter(({ acceptedBy }) => (acceptedBy & releases(release)) === 0)];
}

/**
 * The parts of the files in fixtures/checks. Each is a module with one fault, and is named for the check that finds it,
 * as in `;--- phi-token.ll`. A release may follow the name, as in `pad-place.llvm19.ll`, and a word that tells parts apart.
 * Its line `; LLVM: WORDS` gives words from that release's complaint, or is `accepts`, or `stops` for a crash or a hang.
 */
export const CHECK_FIXTURES = globSync("fixtures/checks/*.ll")
  .sort()
  .flatMap((file) =>
    readFileSync(file, "utf8")
      .split(/^;--- /m)
      .slice(1)
      .map((part) => {
        const name = part.slice(0, part.indexOf("\n"));
        const text = part.slice(name.length + 1);
        const release = Number(/\.llvm(\d+)\./.exec(name)?.[1] ?? 22);
        return { file, name, check: name.split(".")[0], release, text, verdict: /^; LLVM: (.*)/m.exec(text)?.[1] };
      }),
  );
