import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { irlint, scratchFolder } from "./cli-helper";

/** Runs `irlint reduce`, and reads its JSON and its result. */
export function reduce(args, command = [], options = {}) {
  const out = join(scratchFolder(), "out.ll");
  const result = irlint(
    ["reduce", "-o", out, "--format", "json", ...args, ...(command.length > 0 ? ["--", ...command] : [])],
    options,
  );
  return {
    ...result,
    ...JSON.parse(result.stdout || "{}"),
    out,
    text: existsSync(out) ? readFileSync(out, "utf8") : null,
  };
}
