import { DOCUMENTED, documentationOf, RULE_DOCS } from "../lint/catalog";
import { PROBES } from "../probes";
import { STEPS } from "../simulation/script/steps";
import { InputError } from "../source/errors";
import { clip, nearestWord } from "../source/wording";
import { ruleSection, stepSection } from "./manual";

/** The manual's text on one rule, probe or step. */
export function explanationOf(name: string): string {
  const entry = documentationOf(name);
  if (entry !== undefined) return `${ruleSection(entry)}\n`;
  const step = STEPS.find((known) => known.name === name);
  if (step !== undefined) return `${stepSection(step)}\n`;
  const names = [...DOCUMENTED, ...STEPS].map((known) => known.name);
  const near = nearestWord(name, names) ?? names.find((known) => name.length > 2 && known.includes(name));
  const hint = near === undefined ? "'irlint explain' lists them" : `did you mean '${near}'?`;
  throw new InputError(`no rule, probe or step is called '${clip(name)}'; ${hint}`);
}

/** Every name that can be explained, one a line. */
export function overview(): string {
  const steps = STEPS.map(({ name, syntax }) => ({ name, summary: syntax }));
  const groups = Object.entries({ Rules: RULE_DOCS, Probes: PROBES, "Script steps": steps });
  const lists = groups.map(([title, entries]) => {
    const width = Math.max(...entries.map(({ name }) => name.length));
    return `${title}:\n${entries.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}\n`).join("")}`;
  });
  return `${lists.join("\n")}\n'irlint explain NAME' gives the details and an example.\n`;
}
