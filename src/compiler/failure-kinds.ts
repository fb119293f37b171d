// The ways in which a command can fail. To add one, name it in `FailureKind` and give it an entry here.

import type { Command } from "../invocation/programs";
import { clip, onOneLine, plural } from "../source/wording";
import { differenceInContents } from "./contents";
import { crashOf } from "./crash";
import { type Failure, type FailureKind, identityOf } from "./failure";
import { matchingLine, printingLine, runLine } from "./lit-test";
import { firstDifference, type Output } from "./output";
import type { Run } from "./runner";
import { changeBetween, failureFor, type Scrutiny } from "./wrong-code";

/** One run on one text, and the means to learn more about it. */
export interface RunFacts {
  readonly text: Buffer;
  readonly run: Run;
  /** What the user has asked to keep, in place of any failure. */
  readonly pattern?: RegExp;
  /** How many more runs may be spent on finding two that differ. */
  readonly repeats: number;
  /** The output that the text gives with no use order of its own; null if any will do, and undefined if that is not known. */
  readonly expected: Output | null | undefined;
  /** Undefined if wrong code is not looked for. */
  readonly scrutiny?: Scrutiny;
  /** Reading the output takes as long as checking it, so that is done on the first call. */
  output(): Output;
  /** The output of one more run, or null if that run does not succeed. */
  outputFor(text: Buffer): Promise<Output | null>;
}

interface KindOfFailure {
  /** Where it shows: in how a run ends, in the output of one that succeeds, or between two outputs. */
  readonly showsIn: "end" | "output" | "difference";
  /** Seeing it once more is proof enough, since that takes a whole timeout or many runs. */
  readonly isConfirmedOnce?: boolean;
  /** How many `repeats` it gets: for a candidate of a reduction, and for the result. */
  readonly repeats?: { readonly candidate: number; readonly result: number };
  find(facts: RunFacts): Failure | null | Promise<Failure | null>;
  /** The RUN lines of a test that fails for as long as the command does. */
  runLines(command: Command, pattern?: RegExp): string[];
}

/** Output that varies mostly does so within this many runs. */
export const REPEATS = 5;
/** How long the result of a reduction must run to count as a hang. */
export const RESULT_HANG_SECONDS = 10;
const RUNS_COMPARED_BY_LIT = 4;
const DIRECTIVES = /^[ \t]*uselistorder.*/gm;
const WITHOUT_COMMENTS = "sed -e 's/ *;.*//' -e '/^source_filename/d'";

/** In the order in which they are looked for. */
export const FAILURE_KINDS: Readonly<Record<FailureKind, KindOfFailure>> = {
  match: {
    showsIn: "end",
    find: findMatch,
    runLines: (command, pattern) => [matchingLine(command, pattern?.source ?? "")],
  },
  crash: { showsIn: "end", find: ({ run }) => crashOf(run), runLines: (command) => [runLine(command)] },
  hang: {
    showsIn: "end",
    isConfirmedOnce: true,
    find: findHang,
    runLines: (command) => [`timeout ${RESULT_HANG_SECONDS} ${runLine(command)}`],
  },
  "broken-output": {
    showsIn: "output",
    find: findBrokenOutput,
    runLines: (command) => [`${printingLine(command)} > %t.ll && irlint %t.ll`],
  },
  "wrong-code": {
    showsIn: "output",
    find: findWrongCode,
    runLines: (command) => [`${printingLine(command)} > %t.ll && irlint compare %s %t.ll`],
  },
  nondeterministic: {
    showsIn: "difference",
    isConfirmedOnce: true,
    repeats: { candidate: REPEATS, result: 4 * REPEATS },
    find: findVaryingOutput,
    runLines: (command) => [
      `${printingLine(command)} > %t.first`,
      ...Array<string>(RUNS_COMPARED_BY_LIT).fill(`${printingLine(command)} | diff %t.first -`),
    ],
  },
  "order-dependent": {
    showsIn: "difference",
    // Output that varies by itself would pass for it.
    repeats: { candidate: 0, result: REPEATS },
    find: findOrderDependence,
    runLines: (command) => [
      `${printingLine(command)} > %t.varied`,
      "grep -v '^ *uselistorder' %s > %t.ll",
      `${printingLine(command, "%t.ll")} | ${WITHOUT_COMMENTS} > %t.plain`,
      `${WITHOUT_COMMENTS} %t.varied | diff %t.plain -`,
    ],
  },
};

/** Whether a single run shows the failure, so that its log can tell which pass and function are at fault. */
export function showsInOneRun({ kind }: Failure): boolean {
  return FAILURE_KINDS[kind].showsIn !== "difference";
}

function findMatch({ run, pattern }: RunFacts): Failure | null {
  if (pattern === undefined) return null;
  const lines = [run.log, String(run.output)].flatMap((text) => text.match(/.+/g) ?? []);
  const line = lines.find((one) => pattern.test(one));
  if (line === undefined) return null;
  const detail = clip(onOneLine(line).trim());
  return { kind: "match", detail, message: null, functionName: crashOf(run)?.functionName };
}

function findHang({ run: { passedLimit, seconds } }: RunFacts): Failure | null {
  if (passedLimit === null) return null;
  const waited = plural(seconds < 1 ? Number(seconds.toFixed(1)) : Math.round(seconds), "second");
  const detail = passedLimit === "time" ? `no end after ${waited}; it may be slow and not hung` : "endless output";
  return { kind: "hang", detail, message: null };
}

function findBrokenOutput({ output }: RunFacts): Failure | null {
  const { error } = output();
  if (error === null) return null;
  const { rule, span } = error;
  const message = identityOf(error, span.source.excerpt(span.start, span.end));
  return {
    kind: "broken-output",
    detail: `${error.message} [${rule}]`,
    message,
    isUseAfterFree: rule === "dangling-use",
  };
}

function findWrongCode({ text, output, scrutiny }: RunFacts): Failure | null {
  const { module } = output();
  const change = module === null || scrutiny === undefined ? undefined : changeBetween(text, module, scrutiny);
  return change === undefined ? null : failureFor(change);
}

async function findVaryingOutput({ text, repeats, output, outputFor }: RunFacts): Promise<Failure | null> {
  let failure: Failure | null = null;
  for (let round = 0; round < repeats && failure === null; round++)
    failure = variationBetween(output(), await outputFor(text));
  return failure;
}

async function findOrderDependence({ text, expected, output, outputFor }: RunFacts): Promise<Failure | null> {
  if (expected === null || (expected === undefined && !text.includes("uselistorder"))) return null;
  const plain = expected ?? (await outputFor(Buffer.from(text.toString("latin1").replace(DIRECTIVES, ""), "latin1")));
  const detail = plain && differenceInContents(plain.parts(), output().parts());
  return detail === null ? null : { kind: "order-dependent", detail, message: null };
}

/** The failure that two outputs for one text show. Here any difference counts, since builds must be reproducible. */
export function variationBetween(first: Output, second: Output | null): Failure | null {
  if (second === null || first.text() === second.text() || first.canonical() === second.canonical()) return null;
  const detail = differenceInContents(first.parts(), second.parts()) ?? firstDifference(first.text(), second.text());
  return { kind: "nondeterministic", detail, message: null };
}
