import { isMostlyIr, namesValue } from "../dumps/mostly-ir";
import { startsWithIr } from "../dumps/recognize";
import { omissionAt } from "../source/diagnostic";
import { type Fault, inWrittenText } from "../source/fault";
import { countKept } from "../source/memory";
import { byteString, Source } from "../source/source";
import { clip, listOf } from "../source/wording";
import { type CheckSettings, checkSource } from "./check-source";

/** A test's RUN lines are near its start. */
const MAX_PREAMBLE_BYTES = 1 << 16;
/** A word that is followed by any options and then a file: one of lit's, standard input, or one on the next line. */
const RUNS_SPLIT_FILE =
  /[\s\xa0/%(;&|]split-file(?:-\d+)?(?:[ \t\xc2\xa0]+--?[a-z][-\w]*){0,9}[ \t\xc2\xa0]+(?:["']?%|-\s|\\)/;
/** What starts a part: any one comment character or `//`, three dashes, and a name. */
const MARKER = /^(?:.|\/\/)---[ \xa0\xc2\t]+(\S.*)$/;
/** The name of the text before the first part. */
const PREAMBLE = "";
/** Setting up a module costs as much memory as this many statements. */
const MODULE_WEIGHT = 16;
const DASH = 0x2d;
const MAX_MARKER_BYTES = 4096;

/** Checks each module of a file. The faults are in order of place. */
export function checkModules(source: Source, settings: CheckSettings): Fault[] {
  const parts = partsOf(source);
  if (parts === null) return checkSource(source, settings);
  const others = parts.filter((part) => !isModule(part));
  const doubtful = others.filter(
    ({ name, text }) =>
      name !== PREAMBLE && !isBlank(text) && (!name.includes(".") || (!name.endsWith(".mir") && namesValue(text))),
  );
  if (doubtful.length > 0) {
    const names = listOf(doubtful.map(({ name }) => `'${clip(name)}'`));
    const message = `no IR was recognised in ${names}; a part whose name ends in .ll is always checked`;
    settings.noteOmission?.(omissionAt(source.span(doubtful[0].start - 1, doubtful[0].start), message));
  }
  return parts.filter(isModule).flatMap((part) => {
    countKept(source.file, MODULE_WEIGHT);
    const module = sourceOf(part, source);
    return apartFromModule(checkSource(module, settings), module);
  });
}

interface Part {
  readonly name: string;
  readonly start: number;
  readonly text: Uint8Array;
}

/** The parts of a test that LLVM's `split-file` takes apart. Null for any other file, which is one module. */
export function partsOf(source: Source): Part[] | null {
  const { bytes } = source;
  const headLength = Math.min(bytes.length, MAX_PREAMBLE_BYTES);
  if (!source.text(0, headLength).includes("split-file") || !isSplit(byteString(bytes, 0, headLength))) return null;
  const markers = markersIn(source);
  if (markers.length === 0) return null;
  return [{ name: PREAMBLE, end: 0 }, ...markers].map(({ name, end: start }, index) => {
    countKept(source.file);
    return { name, start, text: bytes.subarray(start, markers[index]?.start ?? bytes.length) };
  });
}

function isSplit(head: string): boolean {
  const commands = head.match(/RUN:.*/g) ?? [];
  return commands.some((line) =>
    RUNS_SPLIT_FILE.test(` ${line.slice("RUN:".length).replace(/"[^"%][^"]*"|'[^'%][^']*'/g, "")}`),
  );
}

function sourceOf({ text, start }: Part, whole: Source): Source {
  const part = new Source(whole.file, text, whole.locate(start).line);
  part.isPart = true;
  return part;
}

/** An empty part is written on purpose. One of NULs is what a failed write leaves. */
function isBlank(text: Uint8Array): boolean {
  return text.every((byte) => byte <= 0x20 && byte !== 0);
}

function isModule({ name, text }: Part): boolean {
  if (isBlank(text)) return false;
  return /\.(?:ll|ir)$/.test(name) || text.every((byte) => byte <= 0x20) || startsWithIr(text) || isMostlyIr(text);
}

/** Each fault keeps its whole module in memory, through its subject and its source. This leaves them only the text. */
function apartFromModule(faults: readonly Fault[], source: Source): Fault[] {
  const starts = faults.map((fault) => inWrittenText(fault).span.start);
  const locations = new Map(starts.map((start) => [start, source.debugLocationAt?.(start)]));
  const plain = faults.map((fault, at) => ({
    ...fault,
    subject: undefined,
    function: fault.function ?? source.functionAt(starts[at]),
  }));
  source.functions = [];
  source.debugLocationAt = [...locations.values()].some(Boolean) ? lookUpIn(locations) : null;
  return plain;
}

/** Apart from its caller, whose variables a closure would keep alive. */
function lookUpIn<Key, Value>(map: ReadonlyMap<Key, Value>): (key: Key) => Value | undefined {
  return (key) => map.get(key);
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
    if (name === undefined) continue;
    markers.push({ name, start, end });
    countKept(source.file);
  }
  return markers;
}
