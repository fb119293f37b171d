import { DumpChecker } from "../dumps/check-dump";
import { toSource } from "../source/decode";
import type { Diagnostic } from "../source/diagnostic";
import { isError } from "../source/fault";
import { checkInputSize } from "../source/limits";
import { type CheckingOptions, type LintResult, lintSource } from "./lint-module";
import { applySeverities } from "./severities";

/** Checks a stream that may be a pass dump. Its bytes are kept only for as long as it may still be a module. */
export class TextChecker {
  private readonly dump: DumpChecker;
  private kept: Uint8Array[] = [];
  private keptSize = 0;

  constructor(
    private readonly file: string,
    private readonly options: CheckingOptions,
  ) {
    this.dump = new DumpChecker(file, options.llvm, (fault) =>
      applySeverities([fault], options.severities ?? {}).some(isError),
    );
  }

  /** The first chunk must be long enough to hold a byte-order mark. */
  write(chunk: Uint8Array): void {
    this.dump.write(chunk);
    if (this.dump.isDump) {
      this.kept = [];
      return;
    }
    this.kept.push(chunk);
    this.keptSize += chunk.length;
    checkInputSize(this.file, this.keptSize);
  }

  finish(): LintResult {
    const { file, options } = this;
    const found = this.dump.finish();
    if (Array.isArray(found)) return { diagnostics: applySeverities(found, options.severities ?? {}) };
    const { header } = found;
    const result = lintSource(toSource(file, this.keptBytes()), options, header !== null);
    // LLVM prints no syntax errors, so one comes from a later edit and not from the pass.
    const isByPass = ({ rule, severity }: Diagnostic): boolean => severity === "error" && rule !== "syntax";
    const diagnostics = result.diagnostics.map((one) =>
      header?.moment === "after" && isByPass(one) ? { ...one, pass: header.pass } : one,
    );
    return { ...result, diagnostics };
  }

  private keptBytes(): Uint8Array {
    const bytes = new Uint8Array(this.keptSize);
    let at = 0;
    for (const chunk of this.kept) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }
}
