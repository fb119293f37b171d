import { type Command, Option } from "commander";
import type { ReadOptions } from "../../ir/dialect";
import { readModuleSource, writePieces } from "../files";
import { withReadOptions } from "../read-options";

interface UsesOptions extends ReadOptions {
  readonly format: "text" | "json";
}

export function addUses(program: Command): void {
  withReadOptions(
    program
      .command("uses")
      .description("print use-lists in LLVM's order, with the users hidden behind constants")
      .argument("<file>", "a module; - is standard input")
      .argument("[value]", "one value, such as @g or @f:%x (default: all)")
      .addOption(new Option("--format <format>", "how to print them").choices(["text", "json"]).default("text")),
  ).action(async (file: string, reference: string | undefined, options: UsesOptions) => {
    const { loadAround, loadModule } = await import("../../rules/load");
    const { useListsAsJson, useListsAsText } = await import("../../report/use-lists");
    const source = await readModuleSource(file);
    const module = reference === undefined ? loadModule(source, options) : loadAround(source, reference, options);
    const values =
      reference === undefined ? module.values().filter((value) => value.name !== null) : [module.value(reference)];
    await writePieces("-", options.format === "json" ? useListsAsJson(values) : useListsAsText(values));
  });
}
