// Finds the other tools of the LLVM that a program belongs to.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import which from "which";
import { isSameFile } from "../system/files";

/** The path of a program, as the system would find it. */
export function locate(program: string): string | null {
  return which.sync(program, { nothrow: true });
}

/** Whether two names or paths start one program. */
export function isSameProgram(first: string, second: string): boolean {
  return first === second || isSameFile(locate(first) ?? "", locate(second) ?? "");
}

/** The tool that was installed with a program, by its plain name if the search path leads there. Null if there is none. */
export function toolBeside(program: string, tool: string): string | null {
  const path = locate(program);
  if (path === null) return null;
  const real = realpathSync(path);
  const suffixOf = (name: string): string => /-[\d.]+$/.exec(basename(name))?.[0] ?? "";
  const places = [join(dirname(real), tool + suffixOf(real)), join(dirname(real), tool)];
  const found = places.find((place) => existsSync(place));
  if (found === undefined) return null;
  // Debian keeps each release in a folder such as llvm-22, and links to its tools as opt-22.
  const names = [tool + suffixOf(program), tool + suffixOf(dirname(dirname(real))), tool];
  return names.find((name) => isSameProgram(name, found)) ?? found;
}
