import type { ParseSettings } from "../ir/dialect";
import type { Log } from "../logs/log";
import type { Source } from "../source/source";
import type { QuotedIr } from "./quoted-ir";

/** A report, and its IR: the user's file, or else what it quotes. */
export interface Given {
  readonly log: Log;
  readonly file: Source | null;
  readonly quotes: readonly QuotedIr[];
  readonly settings: ParseSettings;
}
