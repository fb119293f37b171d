import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { type Module, parse } from "../src/index";

const STRING_GLOBAL_OR_NODE = /"[^"]*"|@([-\w$.]+)|!(\d+)/g;
const ONCE_ONLY = /^(source_filename|target|attributes|![a-z]|%\S+ = type|declare .*@llvm\.|@llvm\.).*\n/gm;

/** Writes one module that holds `copies` of another, each with its own globals and metadata. */
export function writeRepeated(from: string, to: string, copies: number): void {
  const text = readFileSync(from, "latin1");
  const repeatable = text.replace(ONCE_ONLY, "");
  writeFileSync(to, text, "latin1");
  for (let copy = 1; copy < copies; copy++) {
    const rename = (match: string, global?: string, node?: string): string => {
      if (node !== undefined) return `!${Number(node) + copy * 1_000_000}`;
      return global === undefined || global.startsWith("llvm.") ? match : `@copy${copy}.${global}`;
    };
    appendFileSync(to, repeatable.replace(STRING_GLOBAL_OR_NODE, rename), "latin1");
  }
}

/** A script of `count` steps, spread over the whole module: each pair replaces a load and erases it. */
export function longScript(path: string, count: number): string {
  const loads = bodies(parse(readFileSync(path)))
    .flatMap((fn) => fn.instructions())
    .filter(({ opcode }) => opcode === "load");
  const steps = spread(loads, Math.ceil(count / 2)).flatMap((load) => [`rauw ${load} with poison`, `erase ${load}`]);
  return steps.slice(0, count).join("\n");
}

/** The module with a dead PHI cycle added to each of `count` functions, in unreachable blocks. */
export function withCandidates(path: string, count: number): string {
  const text = readFileSync(path, "latin1");
  const chosen = new Set(spread([...text.matchAll(/^}$/gm)], count).map(({ index }) => index));
  const cycle =
    "planted:\n  %planted.phi = phi i8 [ %planted.next, %planted ]\n  %planted.next = add i8 %planted.phi, 1\n  %planted.half = lshr i8 %planted.phi, 1\n  br label %planted\n}";
  return text.replace(/^}$/gm, (brace, index: number) => (chosen.has(index) ? cycle : brace));
}

function bodies(module: Module): ReturnType<Module["functions"]> {
  return module.functions().filter((fn) => !fn.isDeclaration);
}

function spread<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
