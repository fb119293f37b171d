import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { lint } from "../../src/index";
import { catalogFor } from "../../src/ir/intrinsics/catalog";
import { Comparison, readPrototype } from "../../src/ir/intrinsics/patterns";
import { TARGETS } from "../../src/ir/intrinsics/tables/common";
import { I32, TypeTable, VOID } from "../../src/ir/type";
import { ALL_RELEASES, numbersOf, releases } from "../../src/source/releases";
import { scratchFolder } from "../cli-helper";

const run = (command, args, input) => execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
const ask = (release, file) => run("../shared/oracle/release", [release, "verdicts"], file);

test("the table of intrinsics is what the releases define", () => {
  // Asking nothing makes the harness fetch each release.
  for (const release of numbersOf(ALL_RELEASES)) ask(release, "");
  const cache = `${process.env.XDG_CACHE_HOME ?? `${homedir()}/.cache`}/irlint-conformance`;
  const libraries = ["/usr/lib", cache].flatMap((cwd) =>
    globSync("llvm-*/lib/libLLVM-*.so", { cwd, absolute: true, onlyFiles: false, deep: 3 }),
  );
  const folder = scratchFolder();
  run("npm", ["run", "tables", "--", folder, ...libraries]);
  const kept = "src/ir/intrinsics/tables";
  expect(readdirSync(folder)).toEqual(readdirSync(kept));
  for (const file of readdirSync(kept))
    expect(readFileSync(`${folder}/${file}`).equals(readFileSync(`${kept}/${file}`)), file).toBe(true);
});

// LLVM 23 judges a declaration that nothing calls, so one module tries every pattern of a target.
test.each(TARGETS)(
  "LLVM 23 and irlint accept the declaration that irlint suggests for each intrinsic of %s",
  (target) => {
    const types = new TypeTable();
    const lines = catalogFor(target)
      .names()
      .flatMap((name) => {
        const entry = catalogFor(target)
          .entriesOf(name)
          .find((one) => !one.isUpgraded && (one.releases & releases(23)) !== 0);
        if (entry === undefined) return [];
        const vectors = Array(12).fill(types.vector(8, I32, true));
        const comparison = new Comparison(readPrototype(entry.signature), types.function([VOID]), types, vectors);
        return comparison.declaration(`@llvm.${name}`);
      });
    const file = `${scratchFolder()}/${target}.ll`;
    writeFileSync(file, lines.join("\n"));
    expect(lines.length).toBeGreaterThan(0);
    expect(ask(23, file)).toBe(`${file}\tvalid\t\n`);
    expect(lint(lines.join("\n"), { llvm: 23 }).diagnostics).toEqual([]);
  },
);
