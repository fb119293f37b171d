import { isAbsolute, relative, sep } from "node:path";

/** A file as code hosts name it: from the working folder, with forward slashes. Null if it lies outside that folder. */
export function repositoryPath(file: string): string | null {
  const path = relative(".", file);
  const parts = path.split(sep);
  return parts[0] === ".." || isAbsolute(path) ? null : parts.join("/");
}
