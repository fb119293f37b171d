import { type Command, FILE_ARGUMENT } from "../../compiler/command";
import { litHeader } from "../../compiler/lit-test";
import type { Run, Runner } from "../../compiler/runner";
import type { Draft } from "../draft";
import type { Goal } from "../reducer";

/** Keeps exit code 0 from the user's script, which tells nothing else. */
export class ScriptGoal implements Goal {
  readonly command: Command;
  readonly header: string;
  readonly functionName = undefined;

  constructor(
    private readonly runner: Runner,
    script: string,
    private readonly seconds: number,
  ) {
    this.command = [script, FILE_ARGUMENT];
    this.header = litHeader(this.command, null, []);
  }

  /** The script sees no comment of irlint's, since it may look for words in the text. */
  run({ bytes }: Draft): Promise<Run> {
    return this.runner.run(this.command, bytes, this.seconds);
  }

  async holds(draft: Draft): Promise<boolean> {
    return (await this.run(draft)).status === 0;
  }

  lines(): number[] {
    return [];
  }
}
