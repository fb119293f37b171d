import { inert } from "../../source/terminal-text";
import { keepStart } from "../text/columns";
import type { Arrow, BlockFrame, Box, Panel } from "./panel";

type Attributes = Record<string, string | number | undefined>;

const RED = "#d1242f";
const GREY = "#6e7781";
const INK = "#24292f";
const BOX_WIDTH = 44;
const BOX_LINES = 3;
const CAPTION_WIDTH = 100;
const FILLS = { value: "white", constant: "#ddf4ff", handle: "#fbefff", omission: "none" };
const SHAPES = { value: "box", constant: "box", handle: "note", omission: "plain" };

/**
 * The panels one above another. Values are to the left of their users, and arrows point from user to value.
 * Everything is listed in reverse, because Graphviz stacks from the bottom up.
 */
export function toDot(panels: readonly Panel[]): string {
  const font = { fontname: "Courier", fontsize: 11 };
  const layout = { rankdir: "LR", pad: 0.15, nodesep: 0.2, ranksep: 0.35 };
  return [
    "digraph irlint {",
    `  graph ${list({ ...font, ...layout, labeljust: "l" })}`,
    `  node ${list({ ...font, height: 0.3, margin: "0.12,0.06" })}`,
    `  edge ${list({ ...font, fontsize: 9, arrowsize: 0.7, dir: "back" })}`,
    ...panels.map(panelLines).reverse().flat(),
    "}\n",
  ].join("\n");
}

function panelLines({ title, notes, boxes, groups, arrows }: Panel, panel: number): string[] {
  // Text from the input appears only in quoted labels, never in an identifier.
  const ids = new Map(boxes.map((box, index) => [box, `p${panel}n${index}`]));
  const caption = [title, ...notes].map((text) => label(text, CAPTION_WIDTH)).join("");
  const frame = { label: caption, fontsize: 12, color: "#d0d7de", fontcolor: notes.length > 0 ? RED : INK, margin: 14 };
  return [
    `  subgraph cluster_p${panel} {`,
    `    graph ${list(frame)}`,
    ...boxes.toReversed().map((box) => `    ${ids.get(box)} ${list(boxStyle(box))}`),
    ...groups.toReversed().map((group, index) => {
      const members = group.boxes.map((box) => ids.get(box)).join(" ");
      return `    subgraph cluster_p${panel}b${index} { graph ${list(groupStyle(group))} ${members} }`;
    }),
    ...arrows
      .toReversed()
      .map((arrow) => `    ${ids.get(arrow.value)} -> ${ids.get(arrow.user)} ${list(arrowStyle(arrow, arrows))}`),
    "  }",
  ];
}

function boxStyle({ kind, text, isCentre, isBroken, isRemoved }: Box): Attributes {
  const ink = isRemoved || kind === "omission" ? GREY : INK;
  return {
    label: label(text, BOX_WIDTH),
    shape: SHAPES[kind],
    style: ["filled", ...(kind === "constant" ? ["rounded"] : []), ...(isRemoved ? ["dashed"] : [])].join(),
    fillcolor: isCentre ? "#fff8c5" : FILLS[kind],
    color: isBroken ? RED : ink,
    fontcolor: ink,
    penwidth: isCentre || isBroken ? 1.8 : undefined,
  };
}

function groupStyle({ title, isReachable }: BlockFrame): Attributes {
  const paint = isReachable ? { fillcolor: "white", fontcolor: INK } : { fillcolor: "#d8dce1", fontcolor: "#57606a" };
  return { label: label(title, BOX_WIDTH, 1), style: "filled,rounded", color: GREY, fontsize: 10, margin: 8, ...paint };
}

function arrowStyle({ user, value, text, isBroken }: Arrow, arrows: readonly Arrow[]): Attributes {
  const isMutual = arrows.some((other) => other.user === value && other.value === user);
  const isUse = [user, value].every(({ kind }) => kind === "value" || kind === "constant");
  return {
    // Labels keep the two arrows of a cycle apart.
    label: text !== "" || isMutual ? ` ${text || "use"} ` : undefined,
    color: isBroken ? RED : GREY,
    fontcolor: isBroken ? RED : GREY,
    penwidth: isBroken ? 2 : undefined,
    // From the side, the arrows of many users stay clear of the blocks' titles.
    headport: value.isCentre && !isMutual ? "w" : undefined,
    style: isUse ? undefined : "dashed",
  };
}

/** Wraps text into left-aligned lines. Graphviz reads backslashes and `&name;` in a label, so both are escaped. */
function label(text: string, width: number, maxLines = BOX_LINES): string {
  const flat = inert(text.slice(0, 2 * width * maxLines).replace(/\s+/g, " "));
  // A line ends with the text, or else after a PHI entry, at a space, or where it is full.
  const line = new RegExp(`(?=\\S)(?:.{1,${width}}$|.{1,${width - 3}} \\],|.{1,${width}}(?= )|.{${width}})`, "gu");
  const lines = flat.match(line) ?? [];
  const last = keepStart(lines.slice(maxLines - 1).join(" "), width);
  return [...lines.slice(0, maxLines - 1), last]
    .filter(Boolean)
    .map((line) => `${line.replace(/[\\"]/g, "\\$&").replaceAll("&", "&amp;")}\\l`)
    .join("");
}

function list(attributes: Attributes): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => (value === undefined ? [] : `${key}="${value}"`));
  return `[${pairs.join(" ")}]`;
}
