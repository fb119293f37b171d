import { PROBES } from "../probes";
import type { Probe } from "../probes/probe";
import type { StepDefinition } from "../simulation/script/step-definition";
import type { Documented, Example } from "../source/documentation";

/** A rule or a probe in Markdown, as `explain`, the manual and SARIF show it. */
export function ruleSection(entry: Documented): string {
  const probe = PROBES.find((known) => known === entry);
  return paragraphs([
    `### ${entry.name}`,
    entry.summary,
    entry.why,
    probe && `This probe warns on valid IR. Its witness breaks \`${probe.rule}\`. Default: ${defaultOf(probe)}.`,
    entry.broken && paragraphs([probe ? "At risk:" : "Broken:", exampleBlocks(entry.broken)]),
    entry.mended && paragraphs([probe ? "Not at risk:" : "Mended:", exampleBlocks(entry.mended, entry.broken)]),
  ]);
}

/** A script step in Markdown. */
export function stepSection({ name, syntax, summary, llvm, example }: StepDefinition): string {
  return paragraphs([
    `### ${name}`,
    `\`${name} ${syntax}\``,
    summary,
    llvm && `In LLVM: ${counterpart(llvm)}.`,
    "Example:",
    exampleBlocks(example),
  ]);
}

/** Marks each identifier of a list as code, and leaves a phrase alone. */
export function counterpart(llvm: string): string {
  return llvm.replace(/(?<=^|, )[^\s,]+(?=, |$)/g, "`$&`");
}

/** Leaves out a module that the `earlier` example has just shown. */
function exampleBlocks({ ir, steps }: Example, earlier?: Example): string {
  return paragraphs([
    ir !== earlier?.ir && `\`\`\`llvm\n${ir}\n\`\`\``,
    steps && `\`\`\`text\n; script\n${steps.join("\n")}\n\`\`\``,
  ]);
}

function paragraphs(texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function defaultOf({ byDefault }: Probe): string {
  return byDefault === null ? "off" : `on ${byDefault}`;
}
