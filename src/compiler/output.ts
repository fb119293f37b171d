import type { Block } from "../ir/block";
import type { EntryList } from "../ir/details";
import type { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Use } from "../ir/use";
import { writable } from "../ir/writable";
import { readModule } from "../lint/load";
import { toSource } from "../source/decode";
import type { Fault } from "../source/fault";
import type { Source } from "../source/source";
import { clip } from "../source/wording";
import { parseModule } from "../text/parse";
import { print } from "../text/print";
import { type Part, partsOfModule, partsOfText } from "./contents";

/** `unusable` is no output at all, or bitcode, which records the use order itself. */
export type OutputKind = "ir" | "other" | "unusable";

export interface Output {
  readonly kind: OutputKind;
  /** The first error, if the output is IR. */
  readonly error: Fault | null;
  /** Null unless the output is valid IR. */
  readonly module: Module | null;
  /** The output without comments and without the names that a compiler is free to choose. */
  canonical(): string;
  /** What it computes. Object code has no parts. */
  parts(): readonly Part[];
  /** The output without comments. */
  text(): string;
}

/** The first four bytes of bitcode, bare and wrapped. */
const BITCODE_MAGIC = ["4243c0de", "dec0170b"];
/** The comments of IR and of the common assemblers, and directives that a command passed through. */
const COMMENT_OR_DIRECTIVE = /"[^"\n]*"|(?:;|\/\/|[#@] |\buselistorder).*/g;
const SHOWN_BEFORE_DIFFERENCE = 60;
const PRINTED = { isPrinted: true };
/** No text numbers this many values, so the printer gives each a number afresh. */
const ANY_NUMBER = 2 ** 30;

/** `kind` is what the command is known to write. By default, that is told from the bytes. */
export function readOutput(bytes: Buffer, kind?: OutputKind): Output {
  const hasNoText = bytes.length === 0 || isBitcode(bytes);
  if (kind === "unusable" || (kind === undefined && hasNoText))
    return { kind: "unusable", error: null, module: null, canonical: () => "", parts: () => [], text: () => "" };
  const text = once(() => canonicalText(bytes));
  const parts = once(() => (text().includes("\0") ? [] : partsOfText(text())));
  const asText: Output = { kind: "other", error: null, module: null, canonical: text, parts, text };
  if (kind === "other") return asText;
  const { module, errors } = readModule(toSource("", bytes), PRINTED);
  if (kind === undefined && errors.length > 0 && !isBrokenModule(bytes)) return asText;
  const ofModule = once(() => partsOfModule(module));
  // This takes the names away, so it has a graph of its own.
  const canonical = once(() => canonicalIr(parseModule(toSource("", bytes), PRINTED).module));
  return {
    kind: "ir",
    error: errors[0] ?? null,
    module: errors.length === 0 ? module : null,
    canonical,
    parts: ofModule,
    text,
  };
}

function once<Result>(make: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= make());
}

export function isBitcode(bytes: Uint8Array): boolean {
  return BITCODE_MAGIC.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"));
}

/** A source ends in a line feed of its own, but bitcode must be whole words. */
export function fileBytesOf({ bytes }: Source): Buffer {
  return Buffer.from(isBitcode(bytes) ? bytes.subarray(0, bytes.length - (bytes.length % 4)) : bytes);
}

/** Broken IR is still IR. Fragments, and IR with other text between, are not for the checker to judge. */
function isBrokenModule(bytes: Buffer): boolean {
  const { errors } = readModule(toSource("", bytes), { ...PRINTED, incomplete: true });
  return errors.length > 0 && errors.every(({ rule }) => rule !== "syntax" && rule !== "redefinition");
}

/** Describes where two texts part. */
export function firstDifference(expected: string, actual: string): string {
  if (expected.includes("\0")) return "the binary output differs";
  const [before, after] = [expected, actual].map((text) => [...text.split("\n"), "(the end)"]);
  const at = before.findIndex((line, index) => line !== after[index]);
  const [was, is] = [before[at], after[at]].map((line = "") => line.trim());
  const column = [...was].findIndex((character, index) => character !== is[index]);
  // In a long line the difference could lie past the clip.
  const cut = Math.max(0, column - SHOWN_BEFORE_DIFFERENCE);
  const show = (line: string): string => `\`${cut > 0 ? "…" : ""}${clip(line.slice(cut))}\``;
  return `the output has ${show(is)} in place of ${show(was)}`;
}

function canonicalText(bytes: Buffer): string {
  const text = bytes.toString("latin1");
  if (text.includes("\0")) return text;
  const lines = text.replace(COMMENT_OR_DIRECTIVE, (match) => (match.startsWith('"') ? match : "")).split("\n");
  return lines.flatMap((line) => line.trim() || []).join("\n");
}

/** Writes straight to the graph, which is thrown away afterwards. */
function canonicalIr(module: Module): string {
  const unnamed = module.names.numbered(ANY_NUMBER);
  for (const global of module.globals()) if (global.hasLocalLinkage) writable(global).name = unnamed;
  for (const fn of module.functions()) {
    fn.ensureOrder();
    for (const value of fn.values()) if (value.name !== null) writable(value).name = unnamed;
    for (const phi of fn.blocks().flatMap((block) => block.phis())) sortEntries(phi);
  }
  return print(module);
}

function sortEntries(phi: Instruction): void {
  const { items } = phi.detail as EntryList<Block>;
  (phi.operands as Use[]).sort((first, second) => items[first.index].index - items[second.index].index);
  items.sort((first, second) => first.index - second.index);
}
