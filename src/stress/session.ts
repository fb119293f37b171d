import { Runner } from "../compiler/runner";
import { InputError, LimitError } from "../source/errors";
import type { Source } from "../source/source";
import { UnusableInput } from "./baseline";
import { Campaign, type CampaignSettings, type Tally } from "./campaign";
import { Findings } from "./findings";
import { StatusLine } from "./status-line";
import { type StressReport, sumOf } from "./summary";

export interface StressSettings extends CampaignSettings {
  /** The folder for reproducers. */
  readonly out: string;
}

/** Stresses one command with a list of inputs. It must be disposed of. */
export class StressSession {
  private readonly findings: Findings;
  private readonly runner: Runner;
  private readonly display: StatusLine;
  private readonly skipped: { file: string; reason: string }[] = [];
  private readonly tallies: Tally[] = [];
  private readonly caveats = new Set<string>();
  private started = 0;

  constructor(
    command: readonly string[],
    private readonly settings: StressSettings,
    progressStream: NodeJS.WriteStream,
  ) {
    if (process.platform === "win32") throw new InputError("stress needs process groups; on Windows, run it in WSL");
    this.findings = new Findings(command, settings.out);
    this.display = new StatusLine(progressStream);
    this.runner = new Runner(command);
  }

  /** What is known so far. */
  get report(): StressReport {
    const { findings, skipped, tallies, started } = this;
    return { findings: findings.all, skipped, summary: { files: started - skipped.length, ...sumOf(tallies) } };
  }

  async run(paths: readonly string[], read: (path: string) => Promise<Source>): Promise<void> {
    for (const [index, path] of paths.entries()) {
      await this.stressOne(await read(path), `[${index + 1}/${paths.length}] ${path}`);
    }
  }

  /** Ends the command and removes every temporary file. Synchronous, so that a signal handler can call it. */
  dispose(): void {
    this.runner.dispose();
    this.display.clear();
  }

  private async stressOne(source: Source, label: string): Promise<void> {
    const { runner, findings, display } = this;
    const progress = (activity: string): void => display.status(`${label}: ${activity}`);
    const caveat = (message: string): void => {
      if (!this.caveats.has(message)) display.line(`${label}: warning: ${message}`);
      this.caveats.add(message);
    };
    const known = findings.all.length;
    this.started++;
    try {
      const campaign = new Campaign(source, this.settings, { runner, findings, progress, caveat });
      this.tallies.push(campaign.tally);
      await campaign.run();
      display.line(`${label}: ${campaign.tally.tried} tried, ${findings.all.length - known} found`);
    } catch (error) {
      if (!(error instanceof UnusableInput || error instanceof LimitError)) throw error;
      this.skipped.push({ file: source.file, reason: error.message });
      display.line(`${label}: skipped: ${error.message}`);
    }
  }
}
