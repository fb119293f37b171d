import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { parse, print, shuffleUses, simulate } from "../src/index";

export const VALID_FILES = globSync("fixtures/valid/*.ll").sort();

/** The module of a file with every use-list shuffled, and its text with the directives that keep that order. */
export function shuffled(file, seed) {
  const module = parse(readFileSync(file));
  simulate(
    module,
    () => {
      for (const value of module.values()) shuffleUses(value, seed);
    },
    { commit: true },
  );
  return { module, text: print(module, { preserveUseOrder: true }) };
}

/** A file in fixtures/releases is checked for the release in its name, as in lifetime.llvm22.ll. */
export function releaseOf(file) {
  const [, release] = /^fixtures\/releases\/.*\.llvm(\d+)\./.exec(file) ?? [];
  return release && Number(release);
}
