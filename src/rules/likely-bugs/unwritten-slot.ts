import { libraryFunctionOf } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { partOf, type Slot } from "../../analysis/known/slots";
import { layoutsOf } from "../../analysis/layout";
import { numberOf, objectOf } from "../../analysis/pointers";
import { Reach } from "../../analysis/reach";
import { describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { MAX_LISTED } from "../../source/wording";
import { type Context, perRun } from "../context";
import type { Rule } from "../rule";
import { isUsed } from "./copies";

const example = (store: string): string => `define i32 @f(i32 %x) {
  %x.slot = alloca i32
${store}  %value = load i32, ptr %x.slot
  ret i32 %value
}`;

export const unwrittenSlot: Rule = {
  name: "unwritten-slot",
  summary:
    "A load reads bytes of an alloca that no store has written on any path, and the alloca's address goes nowhere else.",
  why: "The load gives `undef`, so the optimizer may pick any value for it, or delete the code that depends on it.",
  broken: { ir: example("") },
  mended: { ir: example("  store i32 %x, ptr %x.slot\n") },
  on: { body: checkBody },
};

const MAX_MERGE_STEPS = 6;
/** These may carry an undefined part along on purpose, as the payload of an empty option. */
const CARRIERS: readonly string[] = ["freeze", "insertvalue", "shufflevector"];
/** And these may drop the part that is not written, or pass it on. */
const PART_CARRIERS = [...CARRIERS, "phi", "select", "trunc", "and"];
/** A slot with more writes, or with loads of more different bytes, is judged only as a whole. */
const MAX_PARTS = 64;

const usesOpenMp = perRun(({ module }) => module.metadata.moduleFlag("openmp") !== null);

interface Finding {
  readonly slot: Instruction;
  readonly load: Instruction;
  readonly write?: Instruction;
  /** Some store does come first, to other bytes. */
  readonly isPartial: boolean;
}

function checkBody(facts: FunctionFacts, context: Context): void {
  if (facts.allocas.length === 0) return;
  const { known } = facts;
  const reach = new Reach(facts);
  const found: Finding[] = [];
  for (const alloca of facts.allocas) {
    const slot = known.slotOf(alloca);
    const finding = slot === null || slot.loads.length === 0 ? null : firstUnwritten(slot, reach, context);
    if (finding !== null && known.live.mayRun(finding.load)) found.push(finding);
  }
  if (found.length === 0) return;
  // One finding for each function, since a front end that forgets a store forgets it for every slot of that kind.
  const [{ slot, load, write, isPartial }, ...others] = found;
  const whole = write ? "no store to it comes first on any path" : "never stored to";
  context.report(
    "unwritten-slot",
    spanOfUse(load.operands[0]),
    isPartial
      ? `this load reads bytes of ${describe(slot)} that no store has written`
      : `${describe(slot)} is loaded, but ${whole}`,
    {
      label: isPartial ? "those bytes are undef" : "this load gives undef",
      related: [
        { span: slot.span, label: "an alloca starts with no value" },
        ...(write
          ? [
              {
                span: write.span,
                label: isPartial
                  ? `this stores ${write.operand(0)?.type}, which leaves them out`
                  : "no path leads from this store to the load",
              },
            ]
          : []),
        ...others.slice(0, MAX_LISTED).map((other) => ({
          span: spanOfUse(other.load.operands[0]),
          label: `no store reaches this load of ${describe(other.slot)} either`,
        })),
      ],
      help: isPartial
        ? "store and load the same type at the same place; widen a narrow value with zext or sext"
        : "store a value first, or load from the slot that holds it",
      value: String(slot),
    },
  );
}

function firstUnwritten(slot: Slot, reach: Reach, context: Context): Finding | null {
  const { alloca, writes } = slot;
  const { known } = context.facts;
  const firstUsed = (
    stores: readonly Instruction[],
    loads: readonly Instruction[],
    carriers: readonly string[],
  ): Instruction | null => {
    // Sorting out the loads that matter is slow, and seldom needed.
    if (reach.firstUnreached(stores, [], loads) === null) return null;
    // OpenMP copies each variable that a region shares, and passes the copy on, whether it has a value yet or not.
    const harmless = usesOpenMp(context) ? [...carriers, "store"] : carriers;
    return reach.firstUnreached(
      stores,
      [],
      loads.filter((one) => isUsed(one, harmless, known) && !isMeant(one, alloca)),
    );
  };
  const load = slot.isSetFirst ? null : firstUsed(writes, slot.loads, CARRIERS);
  if (load !== null)
    return {
      slot: alloca,
      load,
      write: writes.toSorted((one, other) => one.order - other.order)[0],
      isPartial: false,
    };
  if (slot.isPlain || writes.length > MAX_PARTS || !holdsFields(alloca, writes, context)) return null;
  const parts = writes.map(partOf);
  const byByte = loadsByEnd(slot.loads, alloca);
  for (const [byte, readers] of byByte.size > MAX_PARTS ? [] : byByte) {
    const covering = writes.filter((_, at) => !(byte < parts[at].start || byte >= parts[at].end));
    const reader = covering.length === writes.length ? null : firstUsed(covering, readers, PART_CARRIERS);
    if (reader === null) continue;
    const write = writes.findLast((one) => !covering.includes(one) && one.order < reader.order);
    return { slot: alloca, load: reader, write, isPartial: true };
  }
  return null;
}

/**
 * False where a part is left unwritten on purpose: in raw bytes that hold one of several types, in a vector or a copy that a calling
 * convention widens, and in the words that OpenMP packs a small variable into.
 */
function holdsFields({ elementType }: Instruction, writes: readonly Instruction[], context: Context): boolean {
  const isRaw = elementType?.kind === "array" && elementType.memberAt(0).bits === 8;
  return !isRaw && elementType?.kind !== "vector" && writes.every((write) => !write.isCall()) && !usesOpenMp(context);
}

/** The loads of numbers and pointers, by each of their first and last bytes. An aggregate may be copied half written. */
function loadsByEnd(loads: readonly Instruction[], alloca: Instruction): Map<number, Instruction[]> {
  const byByte = new Map<number, Instruction[]>();
  const size =
    layoutsOf(alloca.module)[0].allocationSize(alloca.elementType ?? alloca.type) * numberOf(alloca.operand(0));
  for (const load of loads) {
    const { start, end } = partOf(load);
    // A load that leaves the slot is `invalid-access`'s to report.
    if (load.type.members !== null || !(start >= 0 && end <= size)) continue;
    if (load.uses().every((use) => isSpread(use, alloca))) continue;
    for (const byte of new Set([start, end - 1])) {
      if (!byByte.has(byte)) byByte.set(byte, []);
      byByte.get(byte)?.push(load);
    }
  }
  return byByte;
}

/** Whether a front end loads like this on purpose, though nothing may have been stored. */
function isMeant(load: Instruction, slot: Instruction): boolean {
  const { kind } = load.type;
  const isEmpty = (kind === "struct" || kind === "array") && layoutsOf(load.module)[0].storeSize(load.type) === 0;
  return isEmpty || isFilledIn(load) || isRepacked(load, slot);
}

/** A calling convention may pass each field of a struct as an argument of its own. */
function isSpread({ instruction: call, value }: Use, alloca: Instruction): boolean {
  const neighbours = call.isCall() && libraryFunctionOf(call) === null ? call.arguments.slice(0, MAX_PARTS) : [];
  return neighbours.some(
    ({ value: other }) => other !== value && other?.kind === "instruction" && objectOf(other.operand(0)) === alloca,
  );
}

/** A calling convention passes a struct as other types, padding and empty members too. */
function isRepacked(load: Instruction, { elementType: type }: Instruction): boolean {
  if (type?.kind !== "struct" || load.type === type) return false;
  const address = load.operand(0);
  const viewedAs = address instanceof Instruction && address.opcode === "getelementptr" ? address.elementType : null;
  const [layout] = layoutsOf(load.module);
  return (
    (viewedAs?.kind === "struct" && !viewedAs.isNamed && viewedAs !== type) ||
    layout.storeSize(load.type) === layout.storeSize(type)
  );
}

/** A front end writes a bit field, a lane or a field by loading the whole, changing that part and storing the whole. */
function isFilledIn(load: Instruction): boolean {
  const first = load.firstUse?.user as Instruction;
  if (first.opcode !== "and" && first.opcode !== "insertvalue" && load.type.kind !== "vector") return false;
  let use = load.firstUse;
  for (let steps = 0; steps < MAX_MERGE_STEPS && use?.next === null; steps++) {
    const user = use.instruction;
    if (user.operation.form === Form.Store) return objectOf(user.operand(1)) === objectOf(load.operand(0));
    use = user.firstUse;
  }
  return false;
}
