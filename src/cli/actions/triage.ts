import { InputError } from "../../source/errors";
import { triageSources } from "../../triage/triage";
import { readModuleSource, readSource } from "../files";
import { type OutputOptions, writeReport } from "../output";

export async function triage(reportPath: string, path: string | undefined, options: OutputOptions): Promise<void> {
  if (reportPath === "-" && path === "-")
    throw new InputError("the report and the module cannot both be standard input");
  const report = await readSource(reportPath);
  const ir = path === undefined ? null : await readModuleSource(path);
  await writeReport({ files: [(ir ?? report).file], ...triageSources(report, ir, options) }, options);
}
