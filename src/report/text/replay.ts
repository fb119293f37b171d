import { shellCommand } from "../../invocation/quote";
import type { Diagnostic } from "../../source/diagnostic";
import type { FormatContext } from "../format";

const MAX_ONE_LINE_LENGTH = 110;
/** A longer script goes through a file: nobody reads it on a screen, and a shell may refuse it. */
const MAX_PASTED_STEPS = 24;
const MAX_PASTED_LENGTH = 8000;
const SAVED_FILE = "quoted.ll";

/** The lines to paste into a shell to run a finding's witness or remedy. `index` is its place in the report. */
export function replayLines(
  diagnostic: Diagnostic,
  script: "witness" | "remedy",
  index: number,
  { program, readOptions, stdinName }: Omit<FormatContext, "palette">,
): string[] {
  const { file, part, [script]: steps = [] } = diagnostic;
  if (part?.isQuoted) {
    const context = { program, stdinName, readOptions: [...new Set(["--incomplete", ...readOptions])] };
    const lines = replayLines({ ...diagnostic, file: SAVED_FILE, part: undefined }, script, index, context);
    return [`# with the IR of lines ${part.line} to ${part.endLine} saved as ${SAVED_FILE}:`, ...lines];
  }
  const path = file === stdinName ? "-" : file.replace(/^-/, "./-");
  const cut = part
    ? `${shellCommand(["sed", "-n", `${part.line},${part.endLine}p`, ...(path === "-" ? [] : [path])])} | `
    : "";
  const command = cut + shellCommand([...program, "run", part ? "-" : path, ...readOptions]);
  if (steps.length > MAX_PASTED_STEPS || steps.join("").length > MAX_PASTED_LENGTH) {
    return [
      `# to save its ${steps.length} steps, repeat your command with:`,
      `#   --format json | jq -r '.diagnostics[${index}].${script}[]' > ${script}.irs`,
      `${command} --script ${script}.irs`,
    ];
  }
  const options = steps.map((step) => shellCommand(["-e", step]));
  const oneLine = [command, ...options].join(" ");
  if (oneLine.length <= MAX_ONE_LINE_LENGTH) return [oneLine];
  return [command, ...options].join(" \\\n  ").split("\n");
}
