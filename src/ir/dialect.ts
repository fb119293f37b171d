import { wrongArgument } from "../source/errors";
import {
  ALL_RELEASES,
  DEFAULT_RELEASE,
  likeliestOf,
  NEWEST_RELEASE,
  type Releases,
  releases,
} from "../source/releases";

/** `next` is the newest release, but for reading what no release knows by its shape. */
export type ReleaseName = 17 | 18 | 19 | 20 | 21 | 22 | 23 | "next";

export const RELEASE_NAMES: readonly ReleaseName[] = [17, 18, 19, 20, 21, 22, 23, "next"];

/** How to read a module. */
export interface ReadOptions {
  /** Allow undefined globals, types and metadata, as in a dump of one function. */
  readonly incomplete?: boolean;
  /** The release of LLVM that the module is for. By default it may be for any from 14 to 23. */
  readonly llvm?: ReleaseName;
}

/** Spells the options as the command line takes them. */
export function readArguments({ incomplete, llvm }: ReadOptions): string[] {
  return [...(incomplete ? ["--incomplete"] : []), ...(llvm === undefined ? [] : ["--llvm", String(llvm)])];
}

export interface ParseSettings extends ReadOptions {
  /** A compiler printed the text, so it knows every word, and every block but the entry has its label. */
  readonly isPrinted?: boolean;
  /** Read what no release knows by its shape. */
  readonly allowsUnknown?: boolean;
}

/** Which LLVM a module is written for. */
export class Dialect {
  /** The releases that the module may be for. Verifying the text narrows them to those that accept it. */
  candidates: Releases;
  /** The release whose numbering of operands and uses the graph has. */
  readonly numbering: number;
  /** A word, field or intrinsic that no release knows is no error. */
  readonly allowsUnknown: boolean;
  readonly isPrinted: boolean;

  constructor({ llvm, isPrinted = false, allowsUnknown = isPrinted }: ParseSettings) {
    if (llvm !== undefined && !RELEASE_NAMES.includes(llvm))
      throw wrongArgument("the option llvm", 'a release from 17 to 23, or "next"', llvm);
    this.numbering = llvm === "next" ? NEWEST_RELEASE : (llvm ?? DEFAULT_RELEASE);
    this.candidates = llvm === undefined ? ALL_RELEASES : releases(this.numbering);
    this.allowsUnknown = allowsUnknown || llvm === "next";
    this.isPrinted = isPrinted;
  }

  /** Whether text that only these releases read may be written. */
  writesFor(accepting: Releases): boolean {
    return (accepting & releases(likeliestOf(this.candidates))) !== 0;
  }
}
