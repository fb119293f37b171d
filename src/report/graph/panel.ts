import { ControlFlow } from "../../analysis/control-flow";
import { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { ValueHandle } from "../../ir/handles";
import { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { groupBy } from "../../source/group-by";
import { listOf, plural } from "../../source/wording";
import type { Labels } from "./labels";
import { type Breakage, isDrawn, isRemoved, type Neighbourhood, operandsOf } from "./neighbourhood";

const MAX_HANDLES = 12;
const MAX_NOTES = 4;
const MAX_POSITIONS = 3;

export interface Box {
  readonly kind: "value" | "constant" | "handle" | "omission";
  readonly text: string;
  readonly isCentre?: boolean;
  readonly isBroken?: boolean;
  readonly isRemoved?: boolean;
}

export interface Arrow {
  readonly user: Box;
  readonly value: Box;
  readonly text: string;
  readonly isBroken: boolean;
}

/** The boxes of one block. */
export interface BlockFrame {
  readonly title: string;
  readonly isReachable: boolean;
  readonly boxes: readonly Box[];
}

/** One state of the graph as plain data, which later edits do not change. */
export interface Panel {
  readonly title: string;
  /** The findings, in a sentence each. */
  readonly notes: readonly string[];
  readonly boxes: readonly Box[];
  readonly groups: readonly BlockFrame[];
  readonly arrows: readonly Arrow[];
}

export interface Scene {
  readonly shown: Neighbourhood;
  readonly breakage: Breakage;
  readonly labels: Labels;
  readonly handles: readonly ValueHandle[];
}

export function toPanel(title: string, scene: Scene): Panel {
  const { shown, breakage } = scene;
  const boxes = new Map([...shown.values].map((value) => [value, boxOf(value, scene)]));
  const uses = shown.uses();
  const arrows = [...useArrows(uses, boxes, scene), ...omissionArrows(boxes, shown), ...handleArrows(boxes, scene)];
  const faults = breakage.about([...shown.values], uses);
  const notes = faults.slice(0, MAX_NOTES).map(({ rule, message }) => `${rule}: ${message}`);
  if (faults.length > notes.length) notes.push(`and ${plural(faults.length - notes.length, "more finding")}`);
  const all = new Set([...boxes.values(), ...arrows.flatMap(({ user, value }) => [user, value])]);
  return { title, notes, boxes: [...all], groups: groupsOf(boxes, shown), arrows };
}

function boxOf(value: Value, { shown, breakage, labels }: Scene): Box {
  return {
    kind: value.kind === "constant" ? "constant" : "value",
    text: (isRemoved(value) ? `${value.state}: ` : "") + labels.of(value),
    isCentre: shown.centres.has(value),
    isBroken: breakage.hasValue(value),
    isRemoved: isRemoved(value),
  };
}

/** One arrow stands for all of a user's uses of one value. An arrow to a centre shows their places in its use-list. */
function* useArrows(uses: readonly Use[], boxes: Map<Value, Box>, { shown, breakage }: Scene): Iterable<Arrow> {
  const positions = new Map([...shown.centres].flatMap((value) => value.uses().map((use, index) => [use, index + 1])));
  for (const ofUser of groupBy(uses, ({ user }) => user)) {
    for (const parallel of groupBy(ofUser, ({ value }) => value)) {
      const [user, value] = [parallel[0].user, parallel[0].value].map((end) => end && boxes.get(end));
      const places = parallel.flatMap((use) => positions.get(use) ?? []).sort((first, second) => first - second);
      const isListed = places.length > 0 && places.length <= MAX_POSITIONS;
      const count = parallel.length > 1 ? plural(parallel.length, "use") : "";
      const text = isListed ? `use ${listOf(places.map(String))}` : count;
      if (user && value) yield { user, value, text, isBroken: parallel.some((use) => breakage.hasUse(use)) };
    }
  }
}

function* omissionArrows(boxes: Map<Value, Box>, { values, followed, centres }: Neighbourhood): Iterable<Arrow> {
  const omission = (count: number, noun: string): Box => ({ kind: "omission", text: plural(count, `more ${noun}`) });
  for (const [value, box] of boxes) {
    const uses = followed.has(value) ? value.users().filter((user) => !values.has(user)) : [];
    if (uses.length > 0) yield { user: omission(uses.length, "use"), value: box, text: "", isBroken: isRemoved(value) };
    const operands = centres.has(value) ? operandsOf(value) : [];
    const inputs = operands.filter((use) => isDrawn(use.value) && !values.has(use.value));
    if (inputs.length > 0) yield { user: box, value: omission(inputs.length, "operand"), text: "", isBroken: false };
  }
}

function handleArrows(boxes: Map<Value, Box>, { handles, breakage }: Scene): Arrow[] {
  const arrows = handles.flatMap((handle): Arrow[] => {
    const { kind, name, loss } = handle;
    const target = handle.target ?? loss?.value;
    const value = target && boxes.get(target);
    const isBroken = breakage.hasHandle(handle);
    const text = isBroken ? "" : (loss?.how ?? "");
    return value ? [{ user: { kind: "handle", text: `${kind} handle ${name}`, isBroken }, value, text, isBroken }] : [];
  });
  if (arrows.length <= MAX_HANDLES) return arrows;
  arrows.sort((first, second) => Number(second.isBroken) - Number(first.isBroken));
  return groupBy(arrows.slice(MAX_HANDLES), ({ value }) => value).reduce(
    (kept, rest) => kept.concat({ ...rest[0], user: { kind: "omission", text: plural(rest.length, "more handle") } }),
    arrows.slice(0, MAX_HANDLES),
  );
}

function groupsOf(boxes: Map<Value, Box>, { centres: [centre] }: Neighbourhood): BlockFrame[] {
  const members = [...boxes].flatMap(([value, box]) => {
    const block = value instanceof Instruction ? value.parent : value;
    return block instanceof Block ? [{ block, box }] : [];
  });
  const flows = new Map<IrFunction, ControlFlow>();
  return groupBy(members, ({ block }) => block).map((group) => {
    const [{ block }] = group;
    const flow = flows.get(block.parent) ?? new ControlFlow(block.parent);
    flows.set(block.parent, flow);
    const isReachable = flow.isReachable(block);
    const state = isRemoved(block) ? block.state : "unreachable";
    const owner = block.parent === centre.function ? "" : ` in ${block.parent}`;
    const title = `%${block.name.text}${isReachable ? "" : ` (${state})`}${owner}`;
    return { title, isReachable, boxes: group.map(({ box }) => box) };
  });
}
