import type { Command } from "commander";
import { writePieces } from "../files";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("explain a rule, a probe or a script step, with an example")
    .argument("[name]", "what to explain (default: list the names)")
    .action(async (name: string | undefined) => {
      const { explanationOf, overview } = await import("../../report/manual");
      await writePieces("-", [name === undefined ? overview() : explanationOf(name)]);
    });
}
