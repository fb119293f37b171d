import { documentationOf } from "../../lint/catalog";
import type { Diagnostic, Place } from "../../source/diagnostic";
import { inert } from "../../source/terminal-text";
import { clip, plural } from "../../source/wording";
import type { FormatContext, Palette } from "../format";
import { nameOf, whereabouts } from "../sentences";
import { replayLines } from "./replay";
import { Snippet } from "./snippet";

const MAX_RELATED = 12;

/** A remark under the excerpt, and the commands that go with it. */
type Remark = readonly [kind: "note" | "help" | "why", text: string, commands?: readonly string[]];

/** One finding in rustc's layout. `index` is its place in the report. */
export function* findingLines(diagnostic: Diagnostic, index: number, context: FormatContext): Iterable<string> {
  const { palette } = context;
  const { severity, message, label = "", related } = diagnostic;
  // The last related place is the edit to blame, so a long list loses its middle.
  const shown = related.length > MAX_RELATED ? [...related.slice(0, MAX_RELATED - 1), ...related.slice(-1)] : related;
  const snippet = new Snippet({ ...diagnostic, label }, shown, severity, palette);
  const remarks = [...notesOn(diagnostic, related.length - shown.length), ...replaysOf(diagnostic, index, context)];
  yield palette[severity](`${severity}[${inert(nameOf(diagnostic))}]`) + palette.strong(`: ${inert(message)}`);
  yield* snippet.lines();
  if (remarks.length > 0) yield snippet.row();
  for (const [kind, text, commands = []] of remarks) {
    yield `${snippet.margin} ${palette.frame("=")} ${palette.strong(kind)}: ${inert(text)}`;
    for (const command of commands) yield `${snippet.margin}     ${command}`;
  }
}

/** An error that has a place but breaks no rule, such as a slip in a script. */
export function* problemLines(problem: string, place: Place, palette: Palette): Iterable<string> {
  yield palette.error("error") + palette.strong(`: ${inert(problem)}`);
  yield* new Snippet({ ...place, label: "" }, [], "error", palette).lines();
}

function* notesOn(diagnostic: Diagnostic, hiddenPlaces: number): Iterable<Remark> {
  const { pass, probe, help, rule } = diagnostic;
  const why = documentationOf(nameOf(diagnostic))?.why;
  if (whereabouts(diagnostic) !== "") yield ["note", whereabouts(diagnostic)];
  if (hiddenPlaces > 0) yield ["note", `${plural(hiddenPlaces, "more place")} not shown; --format json lists all`];
  if (pass !== undefined && !diagnostic.message.includes(pass)) yield ["note", `first seen after ${pass}`];
  if (probe !== undefined)
    yield ["note", `this IR is valid; a pass that made these edits would break the ${rule} rule`];
  if (why !== undefined) yield ["why", why];
  if (help !== undefined) yield ["help", help];
}

function* replaysOf(diagnostic: Diagnostic, index: number, context: FormatContext): Iterable<Remark> {
  const { witness, remedy, caveat, step, edit, file } = diagnostic;
  const input = file === context.stdinName ? ", given the same standard input" : "";
  if (witness?.length) {
    const blame = edit === undefined ? "" : ` at step ${step} (${clip(edit)})`;
    yield ["help", `see it break${blame}${input}:`, replayLines(diagnostic, "witness", index, context)];
  }
  if (!remedy?.length) return;
  const manner = caveat === undefined ? "safely" : "without that fault";
  yield ["help", `do the same job ${manner}${input}:`, replayLines(diagnostic, "remedy", index, context)];
  if (caveat !== undefined) yield ["note", caveat];
}
