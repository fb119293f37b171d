import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { withPrivateFiles } from "../../compiler/command";
import { InputError } from "../../source/errors";
import { StressSession, type StressSettings } from "../../stress/session";
import { reportText, STRESS_KINDS } from "../../stress/summary";
import { VARIATIONS } from "../../stress/variations";
import { asInputError, FileChanged, guardFiles } from "../../system/files";
import { cleanUpAtEnd } from "../../system/signals";
import { selectFiles } from "../check/select-files";
import { splitOperands } from "../compiler-options";
import { readSource } from "../files";

interface StressOptions extends Omit<StressSettings, "kinds" | "variations"> {
  readonly kinds?: string;
  readonly variations?: string;
  readonly format: "text" | "json";
}

/** A mistyped path should not come to light an hour into the run. The folder is made only for a finding. */
function checkAccess(files: readonly string[], out: string): void {
  const check = (path: string, mode: number, action: string): void => {
    try {
      accessSync(path, mode);
    } catch (error) {
      throw asInputError(error, action);
    }
  };
  for (const file of files) if (file !== "-") check(file, constants.R_OK, `cannot read ${file}`);
  let nearest = resolve(out);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  check(`${nearest}/`, constants.W_OK, `cannot write to ${out}`);
}

/** The items that a list with commas names, in their own order. */
function chosen<Item>(
  option: string,
  list: string | undefined,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item[] {
  const [names, known] = [list?.split(",").map((name) => name.trim()), items.map(nameOf)];
  const wrong = names?.find((name) => !known.includes(name));
  if (wrong !== undefined) throw new InputError(`${option} takes some of ${known.join(", ")}, and not "${wrong}"`);
  return items.filter((item) => names?.includes(nameOf(item)) ?? true);
}

export async function stress(operands: readonly string[], options: StressOptions): Promise<void> {
  const { inputs, command } = splitOperands(operands);
  if (!command[0] || inputs.length === 0)
    throw new InputError("stress needs files and a command, as in: irlint stress input.ll -- opt -passes=gvn -S");
  const kinds = chosen("--kinds", options.kinds, STRESS_KINDS, String);
  const variations = chosen("--variations", options.variations, VARIATIONS, ({ name }) => name);
  const files = await selectFiles(inputs, {});
  checkAccess(files, options.out);
  const guard = guardFiles(files);
  const session = new StressSession(
    withPrivateFiles(command, files),
    { ...options, kinds, variations },
    process.stderr,
    guard,
  );
  const finish = (): void => {
    session.dispose();
    const { report } = session;
    process.stdout.write(options.format === "json" ? `${JSON.stringify(report)}\n` : reportText(report));
  };
  cleanUpAtEnd(() => session.dispose(), finish);
  try {
    await session.run(files, readSource);
  } catch (error) {
    if (session.report.findings.some(({ isSeen }) => isSeen)) finish();
    session.dispose();
    // Another job's first run may have written again before it was ended.
    if (error instanceof FileChanged) await guard();
    throw asInputError(error, `cannot write to ${options.out}`);
  }
  finish();
  const { findings, summary } = session.report;
  if (findings.some(({ isSeen }) => isSeen)) process.exitCode = 1;
  else if (summary.files === 0) throw new InputError("no input could be tried");
}
