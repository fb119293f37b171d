import type { LoggedFailure } from "../logs/failures";
import { frontEndCrash } from "../logs/front-end";
import type { Log } from "../logs/log";
import { pluginFrame } from "../logs/plugin-frame";
import { type Diagnostic, toPlace } from "../source/diagnostic";
import { clip } from "../source/wording";

/** The finding for a failure, with the front end or the plugin that the stack shows at work. */
export function outsideLlvm(finding: Diagnostic, log: Log, failure: LoggedFailure): Diagnostic {
  const frontEnd = frontEndCrash(log.lines, failure.run);
  if (frontEnd !== null) {
    const work = frontEnd.work === undefined ? "" : `, at ${clip(frontEnd.work)}`;
    return {
      ...finding,
      message: `${finding.message} (in the front end${work})`,
      help: `LLVM's passes have not run, so there is no IR to check or reduce; make the source smaller with ${frontEnd.reducers}`,
    };
  }
  const frame = pluginFrame(log.lines, failure.run);
  if (frame === null) return finding;
  const place = frame.sourceLine ?? frame.binary ?? "";
  const name = frame.symbol === "" ? `in ${clip(place)}` : `${clip(frame.symbol)} (${clip(place)})`;
  const note = { ...toPlace(log.span(frame.index, frame.symbol)), label: "probably your pass or plugin" };
  return {
    ...finding,
    message: `${finding.message.replace(/\.$/, "")}; the innermost frame outside LLVM is ${name}`,
    related: [...finding.related, note],
  };
}
