import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";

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
