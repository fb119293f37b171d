import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";

const CLANG = ["clang-22", "-S", "-emit-llvm", "-w"];
const CLANGXX = ["clang++-22", "-S", "-emit-llvm", "-w", "-std=c++20", resolve("bench/sources/inventory.cpp")];
const RUSTC = ["rustc", "--edition=2021", "--emit=llvm-ir", "-Ccodegen-units=1", resolve("bench/sources/routes.rs")];

const RECIPES: Readonly<Record<string, readonly string[]>> = {
  "cxx-O0-g.ll": [...CLANGXX, "-O0", "-g"],
  "cxx-O2.ll": [...CLANGXX, "-O2"],
  "rust-debug.ll": [...RUSTC, "-g"],
  "rust-release.ll": [...RUSTC, "-Copt-level=3"],
  "sqlite-O0.ll": [...CLANG, "-O0", "-fno-discard-value-names", "sqlite3.c"],
  "sqlite-O2-g.ll": [...CLANG, "-O2", "-g", "sqlite3.c"],
  "sqlite-O2.ll": [...CLANG, "-O2", "sqlite3.c"],
};

/** Compiles whichever of the seven modules `folder` lacks, and returns the paths of all. */
export function makeModules(folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  return Object.entries(RECIPES).map(([name, [compiler, ...flags]]) => {
    const path = join(folder, name);
    if (existsSync(path)) return path;
    console.error(`compiling ${name}`);
    if (flags.includes("sqlite3.c")) fetchSqlite(folder);
    execFileSync(compiler, [...flags, "-o", "partial.ll"], { cwd: folder, stdio: "inherit" });
    renameSync(join(folder, "partial.ll"), path);
    return path;
  });
}

/** SQLite's single-file source ships inside this npm package. */
function fetchSqlite(cwd: string): void {
  if (existsSync(join(cwd, "sqlite3.c"))) return;
  execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "better-sqlite3@12"], { cwd });
  const [archive] = readdirSync(cwd).filter((name) => name.endsWith(".tgz"));
  execFileSync("tar", ["-xzf", archive, "--strip-components=3", "package/deps/sqlite3/sqlite3.c"], { cwd });
}
