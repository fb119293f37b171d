import { DOCUMENTED, documentationOf, RULE_DOCS } from "../lint/catalog";
import { PROBES } from "../probes";
import type { Probe } from "../probes/probe";
import { allSteps, type StepDefinition } from "../simulation/script/steps";
import type { Documented, Example } from "../source/documentation";
import { InputError } from "../source/errors";
import { clip, nearestWord } from "../source/wording";

/** The manual's text on one rule, probe or step. */
export function explanationOf(name: string): string {
  const entry = documentationOf(name);
  if (entry !== undefined) return `${ruleSection(entry)}\n`;
  const step = allSteps().find((known) => known.name === name);
  if (step !== undefined) return `${stepSection(step)}\n`;
  const names = [...DOCUMENTED, ...allSteps()].map((known) => known.name);
  const near = nearestWord(name, names) ?? names.find((known) => name.length > 2 && known.includes(name));
  const hint = near === undefined ? "'irlint explain' lists them" : `did you mean '${near}'?`;
  throw new InputError(`no rule, probe or step is called '${clip(name)}'; ${hint}`);
}

/** Every name that can be explained, one a line. */
export function overview(): string {
  const steps = allSteps().map(({ name, syntax }) => ({ name, summary: syntax }));
  const groups = Object.entries({ Rules: RULE_DOCS, Probes: PROBES, "Script steps": steps });
  const lists = groups.map(([title, entries]) => {
    const width = Math.max(...entries.map(({ name }) => name.length));
    return `${title}:\n${entries.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}\n`).join("")}`;
  });
  return `${lists.join("\n")}\n'irlint explain NAME' gives the details and an example.\n`;
}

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
function stepSection({ name, syntax, summary, llvm, example }: StepDefinition): string {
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
function exampleBlocks({ ir, steps, keepsMeaning }: Example, earlier?: Example): string {
  return paragraphs([
    ir !== earlier?.ir && `\`\`\`llvm\n${ir}\n\`\`\``,
    steps && `\`\`\`text\n; script${keepsMeaning ? ", run with --keep-meaning" : ""}\n${steps.join("\n")}\n\`\`\``,
  ]);
}

function paragraphs(texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function defaultOf({ byDefault }: Probe): string {
  return byDefault === null ? "off" : `on ${byDefault}`;
}
