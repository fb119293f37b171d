import type { CodeFlow, Invocation, Location, Message, Notification, ReportingDescriptor, Result } from "sarif";
import { version } from "../../../package.json";
import { DOCUMENTED, documentationOf } from "../../lint/catalog";
import { unusedSuppression } from "../../lint/comments/rules";
import { PROBES } from "../../probes";
import { probeLimit } from "../../probes/budget";
import { debugInfo } from "../../rules/debug-info/debug-info";
import { LIKELY_BUGS } from "../../rules/likely-bugs";
import type { Diagnostic, Omission, Place } from "../../source/diagnostic";
import { groupBy } from "../../source/group-by";
import { inert, jsonArray, jsonText } from "../../source/terminal-text";
import { ruleSection } from "../manual";
import type { Report, Unchecked } from "../report";
import { uriOf } from "../repository-path";
import { headline, nameOf, omissionLine } from "../sentences";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const WARNINGS = [...PROBES, ...LIKELY_BUGS, debugInfo, probeLimit, unusedSuppression].map(({ name }) => name);

/** For code scanning: SARIF 2.1.0, in which each probe is a rule of its own. */
export function* format({ diagnostics, unchecked = [], omissions = [] }: Report): Iterable<string> {
  const names = [...new Set([...DOCUMENTED.map(({ name }) => name), ...diagnostics.map(nameOf)])];
  const tool = { driver: { name: "irlint", version, rules: names.map(toDescriptor) } };
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${jsonText(tool)},`;
  yield `"invocations":[${jsonText(toInvocation(unchecked, omissions))}],`;
  yield '"columnKind":"utf16CodeUnits","results":';
  yield* jsonArray(diagnostics, toResult);
  yield "}]}\n";
}

function toInvocation(unchecked: readonly Unchecked[], omissions: readonly Omission[]): Invocation {
  const notification = (level: "error" | "note", file: string, text: string): Notification => ({
    level,
    message: toMessage(text),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) } } }],
  });
  return {
    executionSuccessful: unchecked.length === 0,
    toolExecutionNotifications: [
      ...unchecked.map(({ file, reason }) => notification("error", file, reason)),
      ...omissions.map((omission) => notification("note", omission.file, omissionLine(omission))),
    ],
  };
}

function toDescriptor(id: string): ReportingDescriptor {
  const entry = documentationOf(id);
  const summary = entry?.summary ?? `The rule ${id}.`;
  const text = entry === undefined ? summary : `${summary} ${entry.why}`;
  return {
    id,
    shortDescription: toMessage(summary),
    fullDescription: toMessage(text),
    help: { ...toMessage(text), ...(entry && { markdown: withLiteralBraces(ruleSection(entry)) }) },
    defaultConfiguration: { level: WARNINGS.includes(id) ? "warning" : "error" },
  };
}

function toResult(diagnostic: Diagnostic): Result {
  const { rule, severity, label, help, related, value, step, pass, witness, remedy, caveat } = diagnostic;
  const links = related.map((place, index) => `[${escapeBrackets(inert(place.label))}](${index + 1})`);
  const sentences = [headline(diagnostic), help].flatMap((text) => (text ? [toMessage(text).text] : []));
  return {
    ruleId: nameOf(diagnostic),
    level: severity,
    message: { text: sentences.concat(links.map(withLiteralBraces)).join("\n") },
    locations: [toLocation(diagnostic, label)],
    relatedLocations: related.map((place, index) => ({ id: index + 1, ...toLocation(place, place.label) })),
    codeFlows: witness?.length ? [toCodeFlow(diagnostic, witness)] : undefined,
    properties: {
      rule,
      value,
      function: diagnostic.function,
      debugLocation: diagnostic.debugLocation,
      step,
      pass,
      witness,
      remedy,
      caveat,
      input: diagnostic.input,
      outcomes: diagnostic.outcomes,
    },
  };
}

/** Each step is placed at the definition of a value that it names, if the finding shows one. */
function toCodeFlow(diagnostic: Diagnostic, witness: readonly string[]): CodeFlow {
  const groups = groupBy<Place, string>([...diagnostic.related, diagnostic], firstWord);
  const places = new Map(groups.map(([place]) => [firstWord(place), place]));
  const locations = witness.map((step, index) => {
    const names = step.split(" ").map((word) => word.replace(/^@.*:(?=%)/, ""));
    const place = names.map((name) => places.get(name)).find(Boolean) ?? diagnostic;
    const outcome = index + 1 === diagnostic.step ? ` (breaks ${diagnostic.rule})` : "";
    return { executionOrder: index + 1, location: toLocation(place, step + outcome) };
  });
  return { message: toMessage("Edits that break this module"), threadFlows: [{ locations }] };
}

function firstWord({ excerpt }: Place): string {
  return excerpt.marked.split(/[\s:]/)[0];
}

function toLocation({ file, line, column, endLine, endColumn }: Place, label: string | undefined): Location {
  const uri = uriOf(file);
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: { uri }, region }, message: label ? toMessage(label) : undefined };
}

/** SARIF reads `[text](target)` as a link. Other brackets, as in an array type, are left as they are. */
function toMessage(text: string): Message & { text: string } {
  return { text: withLiteralBraces(text.includes("](") ? escapeBrackets(inert(text)) : inert(text)) };
}

function escapeBrackets(text: string): string {
  return text.replace(/[\\[\]]/g, "\\$&");
}

/** A single brace would start a placeholder. */
function withLiteralBraces(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}
