import { basename, relative } from "node:path";
import { type Command, Option } from "commander";
import { type ReadOptions, readArguments } from "../ir/dialect";
import { type Format, type FormatContext, type FormatName, type Palette, PLAIN } from "../report/format";
import { format as github, stepSummary } from "../report/formats/github";
import { format as json } from "../report/formats/json";
import { format as junit } from "../report/formats/junit";
import { format as sarif } from "../report/formats/sarif";
import { format as short } from "../report/formats/short";
import { format as text } from "../report/formats/text";
import { comparedNothing, fails, type Report } from "../report/report";
import { omissionLine } from "../report/sentences";
import { findingLines, problemLines } from "../report/text/finding";
import type { Diagnostic } from "../source/diagnostic";
import type { IrError, PlacedError } from "../source/errors";
import { inert } from "../source/terminal-text";
import { writeFile } from "../system/files";
import { STDIN_NAME, writeToStream } from "./files";
import { TROUBLE } from "./trouble";

const FORMATS: Readonly<Record<FormatName, Format>> = { text, short, json, sarif, github, junit };

export interface OutputOptions extends ReadOptions {
  readonly format: FormatName;
  readonly color: "auto" | "always" | "never";
  /** The commands that a report offers must read the input in the same way. */
  readonly stdinFilename?: string;
}

/** The `--color` of the command that is running, for the errors that end it. */
let chosenColor: OutputOptions["color"] = "auto";

/** Adds the options of every command that reports diagnostics. */
export function withOutputOptions(command: Command): Command {
  const formats = Object.keys(FORMATS);
  return command
    .addOption(new Option("--format <format>", "how to print findings").choices(formats).default("text"))
    .addOption(new Option("--color <when>", "when to colour").choices(["auto", "always", "never"]).default("auto"))
    .on("option:color", (when: OutputOptions["color"]) => {
      chosenColor = when;
    });
}

/** Prints a report, and sets the exit code by it. */
export async function writeReport(
  given: Report,
  options: OutputOptions,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  const file = given.files[given.files.length - 1];
  const unchecked = [{ file, reason: `no function of ${file} could be compared` }];
  const report = comparedNothing(given) ? { ...given, unchecked } : given;
  if (fails(report)) process.exitCode ||= 1;
  if (comparedNothing(report)) process.exitCode = TROUBLE;
  await writeToStream(stream, FORMATS[options.format](report, await contextFor(stream, options)));
  // These two formats have a place only for findings.
  if (options.format === "short" || options.format === "junit")
    await writeToStream(
      process.stderr,
      (report.omissions ?? []).map((one) => `${inert(omissionLine(one))}\n`),
    );
  if (options.format === "github") await appendStepSummary(report);
}

/** Prints findings as text, with no summary and no effect on the exit code. */
export async function writeFindings(
  diagnostics: readonly Diagnostic[],
  options: Omit<OutputOptions, "format">,
): Promise<void> {
  const context = await contextFor(process.stdout, options);
  const texts = diagnostics.map((one, index) => `${[...findingLines(one, index, context)].join("\n")}\n\n`);
  await writeToStream(process.stdout, texts);
}

async function contextFor(stream: NodeJS.WriteStream, options: Omit<OutputOptions, "format">): Promise<FormatContext> {
  return {
    palette: await paletteFor(stream, options.color),
    program: programWords(),
    readOptions: readArguments(options),
    stdinName: options.stdinFilename ?? STDIN_NAME,
  };
}

async function appendStepSummary(report: Report): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  await writeFile(path, [stepSummary(report)], "append");
}

/** Shows on standard error why a command could not use a module, and sets exit code 1. */
export async function writeIrError({ diagnostics }: IrError): Promise<void> {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  await writeReport({ files, diagnostics }, { format: "text", color: chosenColor }, process.stderr);
}

/** Shows a slip in a script or the settings on standard error, with its line. */
export async function writePlacedError({ problem, place }: PlacedError): Promise<void> {
  const lines = problemLines(problem, place, await paletteFor(process.stderr, chosenColor));
  process.stderr.write(`${[...lines].join("\n")}\n`);
}

async function paletteFor(stream: NodeJS.WriteStream, when: OutputOptions["color"]): Promise<Palette> {
  const { NO_COLOR, TERM } = process.env;
  const isColoured = when === "auto" ? stream.isTTY && !NO_COLOR && TERM !== "dumb" : when === "always";
  return isColoured ? (await import("../report/text/colours")).COLOURS : PLAIN;
}

/** How the user started irlint, so that a command which it prints can be pasted. */
function programWords(): string[] {
  const [, script] = process.argv;
  if (basename(script) === "irlint") return process.env.npm_command === undefined ? ["irlint"] : ["npx", "irlint"];
  const nearby = relative(".", script);
  return ["node", nearby.startsWith("..") ? script : nearby];
}
