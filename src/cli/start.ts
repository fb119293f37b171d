import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const BUNDLE = join(__dirname, "cli.js");
/** V8's compiled form of the bundle. It fits only the kind of Node that made it; any other compiles afresh. */
const CODE_CACHE = join(__dirname, `cli-${process.version}-${process.platform}-${process.arch}.cache`);

/** Runs the command line. Compiling it would take longer than checking a small file does, so it starts from the cache. */
export function start(): Script {
  const cachedData = existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined;
  const code = `(function (require, __dirname) {${readFileSync(BUNDLE, "utf8")}\n})`;
  const script = new Script(code, { filename: BUNDLE, cachedData });
  script.runInThisContext()(require, __dirname);
  return script;
}

/** For the build: runs the command line, and caches all the code that the run has compiled. */
export function startAndCache(): void {
  rmSync(CODE_CACHE, { force: true });
  const script = start();
  process.on("exit", () => writeFileSync(CODE_CACHE, script.createCachedData()));
}
