// What a program gives when it runs a module, as `lli` does.

import { InputError } from "../source/errors";
import { clip } from "../source/wording";
import { FILE_ARGUMENT } from "./command";
import type { Failure } from "./failure";
import { printingLine, runLine } from "./lit-test";
import { complaintOf, type Oracle } from "./oracle";
import { firstDifference } from "./output";
import type { InputText, Run } from "./runner";

/** A compiled module counts as endless once it has taken this many times as long as the input. */
const PATIENCE = 10;
const MIN_SECONDS = 2;
const WITH_STATUS = '"$0" "$1"; echo "exit code $?"';

/** The answer of a program on the input of a compiler, which is taken to be right. */
export class RightAnswer {
  private constructor(
    private readonly program: Oracle,
    private readonly run: Run,
  ) {}

  /** Throws an `InputError` unless the program ends, and gives the same answer twice. */
  static async of(program: string, text: InputText, file: string, beside: Oracle): Promise<RightAnswer> {
    const oracle = beside.aside([program, FILE_ARGUMENT]);
    const run = await oracle.run(text);
    if (run.passedLimit === "time")
      throw new InputError(
        `${program} does not end in time on ${file}; it may be slow and not hung, so raise --timeout`,
      );
    if (run.passedLimit !== null || run.signal !== null)
      throw new InputError(`${program} ${endOf(run)} on ${file} itself, so there is no right answer to keep`);
    const answer = new RightAnswer(oracle, run);
    if ((await answer.judge(text)) !== null)
      throw new InputError(`${program} gives another answer on ${file} each time, so a wrong one cannot be told`);
    return answer;
  }

  /** What the program does, for a user who expected something else. */
  get description(): string {
    return `${endOf(this.run)}${this.run.status === 0 || this.run.log === "" ? "" : `, and says: ${complaintOf(this.run)}`}`;
  }

  /** The failure that a compiled module shows, if its output or exit code differs. */
  async judge(compiled: InputText): Promise<Failure | null> {
    const { program, run: right } = this;
    const seconds = Math.min(program.timeout, Math.max(MIN_SECONDS, PATIENCE * right.seconds));
    const run = await program.run(compiled, { seconds });
    const endsAlike = endOf(run) === endOf(right);
    if (endsAlike && run.output.equals(right.output)) return null;
    const difference = endsAlike
      ? firstDifference(String(right.output), String(run.output))
      : `it ${endOf(run)}, and on the input it ${endOf(right)}`;
    return { kind: "wrong-code", detail: `under ${clip(program.command[0])}, ${difference}`, message: null };
  }

  /** The RUN lines of a test that fails for as long as the compiler changes the answer. */
  runLines({ command }: Oracle): string[] {
    const answering = ["sh", "-c", WITH_STATUS, ...this.program.command];
    return [
      `${runLine(answering)} > %t.right`,
      `${printingLine(command)} > %t.ll`,
      `${runLine(answering, "%t.ll")} | diff %t.right -`,
    ];
  }
}

function endOf({ passedLimit, signal, status }: Run): string {
  if (passedLimit !== null) return passedLimit === "time" ? "does not end" : "prints without end";
  return signal === null ? `exits with ${status}` : `dies of ${signal}`;
}
