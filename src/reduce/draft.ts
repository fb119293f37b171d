import type { ParseSettings } from "../ir/dialect";
import type { Module } from "../ir/module";
import { checkSource } from "../lint/check-source";
import { LIKELY_BUGS } from "../rules/likely-bugs";
import { runSimulation } from "../simulation/run";
import { InputError } from "../source/errors";
import { type Fault, failsVerifier, isError } from "../source/fault";
import { Source } from "../source/source";
import { parseModule } from "../text/parse";
import { print } from "../text/print";
import { type Patch, patched } from "../text/printer/patches";

/** One version of the module that is being reduced. Each view of it is made when it is first asked for. */
export class Draft {
  readonly source: Source;
  readonly bytes: Buffer;
  private parsed: Module | null = null;
  private found: readonly Fault[] | null = null;

  constructor(
    text: string | Uint8Array,
    readonly settings: ParseSettings,
  ) {
    this.source = new Source("", text);
    const { buffer, byteOffset, length } = this.source.bytes;
    this.bytes = Buffer.from(buffer, byteOffset, length);
  }

  get module(): Module {
    this.parsed ??= parseModule(new Source("", this.bytes), this.settings).module;
    return this.parsed;
  }

  /** Its errors, and what would make LLVM drop its debug information. */
  get faults(): readonly Fault[] {
    return this.findings().filter(failsVerifier);
  }

  /** The checks of likely bugs that it has a warning from. */
  get likelyBugs(): string[] {
    const own = this.findings().filter(({ rule }) => LIKELY_BUGS.some(({ name }) => name === rule));
    return own.map(({ rule, check }) => `${rule} ${check}`);
  }

  /** The text, after the comments that make it a test. */
  asTest(header: string): Buffer {
    return Buffer.concat([Buffer.from(header), this.bytes]);
  }

  /** The text after some edits, with its use order if it had one of its own. The module stays as it was. */
  edited(edit: () => void): string | null {
    const preserveUseOrder = this.bytes.includes("uselistorder");
    const editAndPrint = (): string => {
      edit();
      return print(this.module, { preserveUseOrder });
    };
    // The text is judged, not the edits.
    return this.ifSound(() => runSimulation(this.module, editAndPrint, { rules: [] }).result);
  }

  /** Shrinkers and edits count on a sound graph. Null if `work` fails because the text is too broken to give one. */
  ifSound<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch (error) {
      if (error instanceof InputError || this.faults.some(isError)) return null;
      throw error;
    }
  }

  /** A range of the text with patches. Every other byte stays as it is. */
  patched(patches: readonly Patch[], start = 0, end = this.bytes.length): Buffer {
    const copy = (_: Source, from: number, to: number): string => this.bytes.toString("latin1", from, to);
    return Buffer.from(patched(this.source, start, end, [...patches], copy), "latin1");
  }

  /** The text with patches, printed afresh so that the numbers of its values have no gaps. */
  rewritten(patches: readonly Patch[]): string | null {
    return new Draft(this.patched(patches), this.settings).edited(() => {});
  }

  private findings(): readonly Fault[] {
    this.found ??= checkSource(this.source, { ...this.settings, probeLevel: () => "off" });
    return this.found;
  }
}
