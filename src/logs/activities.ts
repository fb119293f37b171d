import { VERDICT } from "./failure-reader";
import { type Activity, noteActivity, notePass } from "./failure-report";
import { readHeader } from "./header";
import type { Line } from "./transcript";

const STACK_ENTRY = /^\d+\.\s+[A-Z<]/;
const FRAME = /^(?:(?:frame )?#\d+:?|\d+ +\S+) +0x/;
const MAX_ENTRY_LINES = 40;
const MAX_LINE_LENGTH = 20_000;
const PASS_FRAME =
  /\b(\w{1,80}Pass)(?:<[^()]{0,200}>)?::run(?:Impl)?\b|PassModel<[\w:]{1,80}, (?:\w+::){1,3}(\w{1,80}Pass)\b|\b(\w{1,80})::runOn(?:Function|Module|Loop|Region|SCC)\b/;
const MAX_FRAME_LENGTH = 400;
/** These run other passes, or only look. */
const NO_CULPRIT = /Wrapper|Repeated|Verifier|PrintModule/;
/** The verifier names a function in one message, and after all its messages about one. */
const IN_MESSAGE = /Basic Block in function '(.*?)'/;
const AFTER_MESSAGES = /^(?:in function|In function:|- function:) (\S+)$/;
const COMMAND = /(?:^|[\s/`])(?:opt|llc|clang|clang\+\+|rustc|lli)(?:-\d+|\.exe)? (?:-|\S+\.\w+\b)/;

/** What the compiler was doing at each failure of one run. `starts` are the indexes of their first lines, in order. */
export function activitiesOf(lines: readonly Line[], starts: readonly number[]): Activity[] {
  if (starts.length === 0) return [];
  const texts = lines.map(({ kind }, index) => (kind === "other" || kind === "comment" ? entryAt(lines, index) : ""));
  const stated: Activity = { pass: null, functionName: null };
  for (const text of texts) if (STACK_ENTRY.test(text) || VERDICT.test(text)) noteActivity(stated, text);
  // The verifier may run long after the pass that did the damage.
  const isByVerifier = texts.some((text) => VERDICT.test(text) || /Running pass:? ["']?[Vv]erif/.test(text));
  const traced = isByVerifier ? null : lastTraced(texts.slice(0, starts[0]));
  const signs = [
    stated.pass?.replace(/<.*>$/, ""),
    onlyCommanded(texts),
    traced?.pass,
    isByVerifier ? null : innermostPass(texts),
  ];
  const isInputBroken = texts.some((text) => /input module is broken|does not verify as correct/.test(text));
  const pass = isInputBroken ? null : (signs.find((name) => name && !/[(,]|^default<|^verify$/.test(name)) ?? null);
  const namedBelow: (string | undefined)[] = [];
  for (let at = texts.length - 1; at >= 0; at--)
    namedBelow[at] = AFTER_MESSAGES.exec(texts[at])?.[1] ?? namedBelow[at + 1];
  return starts.map((start) => {
    const own = IN_MESSAGE.exec(`${texts[start]} ${texts[start + 1]}`)?.[1] ?? namedBelow[start];
    return { pass, functionName: own ?? stated.functionName ?? traced?.functionName ?? null };
  });
}

/** A line with single spaces. An entry of a stack dump takes the lines that it was wrapped onto. */
function entryAt(lines: readonly Line[], index: number): string {
  const words = (at: number): string => (lines[at]?.text ?? "").slice(0, MAX_LINE_LENGTH).trim();
  const goesOn = (line: string): boolean =>
    line !== "" && !STACK_ENTRY.test(line) && !FRAME.test(line) && !/^(?:```|Stack dump|PLEASE|\$ )/.test(line);
  const parts = [words(index)];
  if (STACK_ENTRY.test(parts[0]) || parts[0].startsWith("LLVM ERROR"))
    while (parts.length < MAX_ENTRY_LINES && goesOn(words(index + parts.length)))
      parts.push(words(index + parts.length));
  return parts.join(" ").replace(/\s+/g, " ");
}

/** The pipeline of the command that failed. Without a stack dump to say which that was, all the commands must agree. */
function onlyCommanded(texts: readonly string[]): string | undefined {
  const dumped = texts.filter((text) => text.includes("Program arguments:"));
  const commands = dumped.length > 0 ? dumped : texts.filter((text) => COMMAND.test(text));
  const pipelines = new Set(commands.map((text) => /\s--?passes=["']?([^\s"'`]+)/.exec(text)?.[1]));
  const [pipeline] = pipelines.size === 1 ? pipelines : [];
  return pipeline?.replace(/^(?:[\w-]+\()+([^(),]+)\)+$/, "$1").replace(/^(?!default<)([\w-]+)<[^,]*>$/, "$1");
}

function innermostPass(texts: readonly string[]): string | undefined {
  for (const text of texts.filter((one) => FRAME.test(one))) {
    const name = PASS_FRAME.exec(text.slice(0, MAX_FRAME_LENGTH))?.slice(1).find(Boolean);
    const found: Activity = { pass: null, functionName: null };
    notePass(found, name !== undefined && NO_CULPRIT.test(name) ? undefined : name);
    if (found.pass !== null) return found.pass;
  }
  return undefined;
}

/** The pass that had started and not ended, by a dump's last header or a trace of the pass manager. */
function lastTraced(texts: readonly string[]): Activity | null {
  const TRACE = /^Running pass(?::| \d+) (\S+) on (\S+)/;
  const last = texts.findLast((text) => TRACE.test(text) || readHeader(text) !== null);
  const header = readHeader(last ?? "");
  if (last === undefined || header?.moment === "after") return null;
  const [, traced = header?.pass, unit = header?.functionName?.slice(1) ?? "["] = TRACE.exec(last) ?? [];
  const isFunction = /^[^[(]/.test(unit) && unit !== "loop";
  const activity = { pass: null, functionName: isFunction ? unit.replace(/^"(.*)"$/, "$1") : null };
  notePass(activity, traced);
  return activity;
}
