import type { Command } from "commander";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("explain a rule, a probe or a script step, with an example")
    .argument("[name]", "what to explain (default: list the names)")
    .action(async (name) => (await import("../actions/explain")).explain(name));
}
