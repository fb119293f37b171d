// Node's modules are fetched when they are needed, so that the library also loads in a browser.

/** A file as code hosts name it: from the working folder, with forward slashes. Null if it lies outside that folder. */
export function repositoryPath(file: string): string | null {
  const { isAbsolute, relative, sep } = process.getBuiltinModule("node:path");
  const path = relative(".", file);
  const parts = path.split(sep);
  return parts[0] === ".." || isAbsolute(path) ? null : parts.join("/");
}

/** A file as a URI: relative to the working folder, or absolute if it lies outside. */
export function uriOf(file: string): string {
  const { pathToFileURL } = process.getBuiltinModule("node:url");
  return repositoryPath(file)?.split("/").map(encodeURIComponent).join("/") ?? pathToFileURL(file).href;
}
