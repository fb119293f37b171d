import { startsWithIr } from "../dumps/recognize";
import type { Fault } from "../source/fault";
import { byteString, Source } from "../source/source";
import { type CheckSettings, checkSource } from "./check-source";

/** A test's RUN lines come before its first part. */
const MAX_PREAMBLE_BYTES = 1 << 16;
const RUNS_SPLIT_FILE = /RUN:[^\r\n]{0,500}?\bsplit-file\b/;
/** What starts a part: any one comment character or `//`, three dashes, and a name. */
const MARKER = /^(?:.|\/\/)---[ \xa0\xc2\t]+(\S.*)$/;
const DASH = 0x2d;
const MAX_MARKER_BYTES = 4096;

/** Checks each module of a file. The faults are in order of place. */
export function checkModules(source: Source, settings: CheckSettings): Fault[] {
  const parts = splitParts(source);
  if (parts === null) return checkSource(source, settings);
  return parts.flatMap((part) => checkSource(part, settings));
}

/** The modules in a test that LLVM's `split-file` takes apart. Null for any other file, which is one module. */
export function splitParts(source: Source): Source[] | null {
  const { bytes, file } = source;
  if (!source.includes("split-file", 0, Math.min(bytes.length, MAX_PREAMBLE_BYTES))) return null;
  const markers = markersIn(source);
  const preamble = byteString(bytes, 0, Math.min(markers[0]?.start ?? 0, MAX_PREAMBLE_BYTES));
  if (!RUNS_SPLIT_FILE.test(preamble)) return null;
  return [{ name: "", start: 0, end: 0 }, ...markers].flatMap(({ name, end: start }, index) => {
    const text = bytes.subarray(start, markers[index]?.start ?? bytes.length);
    const isModule = /\.(?:ll|ir)$/.test(name) ? text.some((byte) => byte > 0x20) : startsWithIr(text);
    if (!isModule) return [];
    const part = new Source(file, text, source.locate(start).line);
    part.isPart = true;
    return [part];
  });
}

/** Each ends after its line break. */
function markersIn(source: Source): { name: string; start: number; end: number }[] {
  const { bytes } = source;
  const markers: { name: string; start: number; end: number }[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (!source.isLineBreak(end)) end++;
    const line = bytes[start + 2] === DASH ? byteString(bytes, start, Math.min(end, start + MAX_MARKER_BYTES)) : "";
    end += byteString(bytes, end, end + 2) === "\r\n" ? 2 : 1;
    const name = MARKER.exec(line)?.[1].trim();
    if (name !== undefined) markers.push({ name, start, end });
  }
  return markers;
}
