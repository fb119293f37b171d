import type { Command } from "commander";
import type { Diagnostic } from "../../ir/diagnostic";
import { checkFile } from "../check/check-file";
import { type OutputOptions, withOutputOptions, writeReport } from "../output";

interface CheckOptions extends OutputOptions {
  readonly allProbes?: boolean;
  readonly incomplete?: boolean;
}

/** Checking is the program's own action: `irlint FILE...`. */
export function addCheck(program: Command): void {
  withOutputOptions(program)
    .argument("<files...>", "files, folders or globs; - is standard input")
    .option("--all-probes", "turn every probe fully on")
    .option("--incomplete", "allow undefined globals, types and metadata")
    .action(async (files: string[], options: CheckOptions) => {
      const found: (readonly Diagnostic[])[] = [];
      for (const file of files) found.push(await checkFile(file, options));
      writeReport({ files, diagnostics: found.flat() }, options);
    });
}
