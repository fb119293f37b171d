import type { Example } from "../../source/documentation";
import type { Arguments } from "./arguments";

/** One kind of script step, with its documentation. */
export interface StepDefinition {
  readonly name: string;
  /** What follows the name. */
  readonly syntax: string;
  /** What it does, in a sentence or two. */
  readonly summary: string;
  /** The LLVM function that it matches; empty if there is none. */
  readonly llvm: string;
  /** Runs without a finding. */
  readonly example: Required<Example>;
  /** Reads the step's arguments, and returns the edit. Nothing is edited until the whole line is read. */
  read(args: Arguments): () => void;
}
