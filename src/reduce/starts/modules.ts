// The modules that a file holds: its own text, its bitcode, or what it quotes.

import { complaintOf, type Oracle } from "../../compiler/oracle";
import { fileBytesOf, isBitcode } from "../../compiler/output";
import { toolBeside } from "../../compiler/toolchain";
import { isDump } from "../../dumps/check-dump";
import { headOf, startsAsModule } from "../../dumps/recognize";
import { optionName, programIn } from "../../invocation/programs";
import type { ParseSettings } from "../../ir/dialect";
import { whyNoModule } from "../../lint/no-module";
import { Log } from "../../logs/log";
import { InputError } from "../../source/errors";
import type { Source } from "../../source/source";
import { quotedIr } from "../../triage/quoted-ir";
import { Draft } from "../draft";

const MAX_QUOTES = 16;
const MAX_REPORT_BYTES = 32 << 20;
/** A shell script and machine IR may hold a module too, but that is not what the compiler read. */
const WRAPPING = /^#!|^(?:#.*\n|\r?\n)*--- \|/;
/** What lies beside any other program need not be the LLVM that it uses. */
const LLVM_TOOL = /^(?:opt|ll[ci]|llvm-.*|flang.*)$/;

/** One or more, in the order in which to try them. `oracle` has the command, if there is one. */
export async function modulesIn(source: Source, settings: ParseSettings, oracle?: Oracle): Promise<Draft[]> {
  const { bytes, file } = source;
  const text = oracle !== undefined && isBitcode(bytes) ? await disassembled(source, oracle) : null;
  if (text !== null) return [new Draft(text, settings)];
  // Any text can be cut line by line, but the result would be nonsense.
  const reason = whyNoModule(source);
  const own = reason === null ? [new Draft(bytes, settings)] : [];
  const isReport =
    bytes.length <= MAX_REPORT_BYTES &&
    (reason !== null || !startsAsModule(bytes)) &&
    !WRAPPING.test(headOf(bytes)) &&
    !isDump(bytes, file);
  const quotes = isReport ? quotedIr(Log.pasted(source)) : [];
  const whole = quotes.filter(({ isPartial }) => !isPartial).slice(0, MAX_QUOTES);
  const drafts = [...own, ...whole.map((quote) => new Draft(quote.source.bytes, settings))];
  if (drafts.length > 0) return drafts;
  throw new InputError(`${file}: ${reason}${quotes.length > 0 ? "; the IR that it quotes has no whole function" : ""}`);
}

/** Bitcode is read by the LLVM that fails on it, since another may not know it or may upgrade it. */
async function disassembled(source: Source, oracle: Oracle): Promise<Buffer | null> {
  const program = oracle.command.find((word) => LLVM_TOOL.test(programIn(word))) ?? "";
  const [reader, opt] = [toolBeside(program, "llvm-dis"), toolBeside(program, "opt")];
  const command = reader ? [reader] : opt ? [opt, "-S", "-disable-verify"] : null;
  if (command === null) return null;
  const dialect = oracle.command.filter((word) => optionName(word) === "opaque-pointers");
  const run = await oracle.aside([...command, ...dialect, "-preserve-ll-uselistorder"]).run(fileBytesOf(source));
  if (run.status === 0) return run.output;
  throw new InputError(`${command[0]} cannot read the bitcode in ${source.file}: ${complaintOf(run)}`);
}
