// From source that makes clang or rustc fail to IR that makes one of LLVM's tools fail.
import { realpathSync } from "node:fs";
import { clang } from "../../compiler/drivers/clang";
import type { Compilation, Driver, Stage } from "../../compiler/drivers/driver";
import { rustc } from "../../compiler/drivers/rustc";
import { type Failure, isDamage, isSameFailure } from "../../compiler/failure";
import type { Oracle } from "../../compiler/oracle";
import { fileBytesOf, isBitcode } from "../../compiler/output";
import { locate } from "../../compiler/toolchain";
import { type Command, programIn, SOURCE_FILE } from "../../invocation/programs";
import type { ParseSettings } from "../../ir/dialect";
import { InputError } from "../../source/errors";
import { isError } from "../../source/fault";
import type { Source } from "../../source/source";
import { listOf } from "../../source/wording";
import { Draft } from "../draft";
import type { Listener } from "../reducer";
import { noFailure, type Start } from "./start";

const DRIVERS: readonly Driver[] = [clang, rustc];
/** The output may be an object file, and is of no interest. */
const UP_TO_HANG = { upTo: "hang" } as const;

/** Null unless the command is a driver and the file is for its front end, which also reads bitcode. */
export async function startFromSource(
  source: Source,
  file: string,
  settings: ParseSettings,
  oracle: Oracle,
  listener: Listener,
): Promise<Start | null> {
  const { command } = oracle;
  const at = command.findIndex((word, index) => driverOf(word, index === 0) !== undefined);
  const driver = at < 0 ? undefined : driverOf(command[at], at === 0);
  if (driver === undefined || !(isBitcode(source.bytes) || isForFrontEnd(file, command, driver))) return null;
  const compilation = await driver.plan(oracle, at, file);
  const bytes = fileBytesOf(source);
  const whole = await oracle.under(compilation.whole).observe(bytes, UP_TO_HANG);
  if (whole.failure === null) throw noFailure(source.file, whole.run, oracle, compilation.leftOut);
  const blame = (what: string): InputError =>
    new InputError(`the front end of ${command[at]} ${what}; reduce the source with ${driver.sourceReducer}`);
  listener.status("getting the IR");
  const drafts = await stagesOf(compilation, bytes, settings, oracle, blame);
  for (const { stage, start, options } of compilation.routes) {
    const draft = drafts[stage];
    if (draft === null) continue;
    listener.status(`trying ${start[0]}`);
    const next = oracle.under([...start, ...options.flat()]);
    const seen = await next.observe(draft.bytes, { upTo: "broken-output" });
    const { failure } = seen;
    // The words may well be somewhere in IR that the driver never printed.
    if (failure?.kind === "match" && seen.output().kind === "ir" && whole.output().kind !== "ir") continue;
    if (failure !== null && explains(failure, whole.failure, drafts.optimised === null))
      return { draft, oracle: next, seen: { ...seen, failure }, options };
  }
  const error = drafts["front-end"]?.faults.find(isError);
  if (error !== undefined) throw blame(`writes invalid IR: ${error.message}`);
  const tried = [...new Set(compilation.routes.map(({ start }) => start[0]))];
  const why =
    tried.length === 0
      ? "there is no opt or llc to run on its IR; `rustup component add llvm-tools` installs them"
      : `its IR does not make ${listOf(tried)} fail so; reduce the source with ${driver.sourceReducer}`;
  throw new InputError(`${command[at]} fails (${whole.failure.detail}), but ${why}`);
}

/** A program such as `cc` may be a link to a driver. */
function driverOf(word: string, isProgram: boolean): Driver | undefined {
  const path = isProgram ? locate(word) : null;
  const names = [word, ...(path === null ? [] : [realpathSync(path)])].map(programIn);
  return DRIVERS.find(({ programs }) => programs.some((program) => names.includes(program)));
}

/** IR that the user gives to a driver is reduced under that very command, unless it is the long one of a crash script. */
function isForFrontEnd(file: string, command: Command, driver: Driver): boolean {
  const language = command
    .map((word, at) => (word === "-x" ? command[at + 1] : /^-x(.+)/.exec(word)?.[1]))
    .findLast(Boolean);
  if (file.endsWith(".ll")) return command.includes("-cc1") && language === "ir";
  return !file.endsWith(".md") && (SOURCE_FILE.test(file) || (language ?? "ir") !== "ir" || driver === rustc);
}

/** The optimised IR is null if the optimiser fails or breaks it. */
async function stagesOf(
  { printing }: Compilation,
  bytes: Buffer,
  settings: ParseSettings,
  oracle: Oracle,
  blame: (what: string) => InputError,
): Promise<Record<Stage, Draft | null>> {
  const { failure, run } = await oracle
    .aside(printing["front-end"])
    .observe(bytes, { ...UP_TO_HANG, wantsNames: true });
  if (failure !== null) throw blame(`fails before there is any IR (${failure.detail})`);
  if (run.status !== 0 || run.output.length === 0) throw blame("writes no IR for it");
  const later = await oracle.aside(printing.optimised).run(bytes);
  const optimised = later.status === 0 ? new Draft(later.output, settings) : null;
  return {
    "front-end": new Draft(run.output, settings),
    optimised: optimised?.faults.some(isError) ? null : optimised,
  };
}

/** A driver does not verify, so IR that its optimiser breaks may make it fail in any way, and far from the cause. */
function explains(failure: Failure, ofDriver: Failure, isOptimiserAtFault: boolean): boolean {
  return isSameFailure(ofDriver, failure) || (isOptimiserAtFault && isDamage(failure));
}
