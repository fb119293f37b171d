import type { FunctionFacts } from "../../analysis/function-facts";
import { layoutsOf } from "../../analysis/layout";
import { LiveFlow } from "../../analysis/live-flow";
import { accessThrough, finalUses, markerKind, objectOf } from "../../analysis/pointers";
import { Reach } from "../../analysis/reach";
import { describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { spanOfUse } from "../../ir/value";
import { MAX_LISTED } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";

const example = (store: string): string => `define i32 @f(i32 %x) {
  %x.slot = alloca i32
${store}  %value = load i32, ptr %x.slot
  ret i32 %value
}`;

export const unwrittenSlot: Rule = {
  name: "unwritten-slot",
  summary: "A load reads an alloca whose address goes nowhere else, and that no store reaches on any path.",
  why: "The load gives `undef`, so the optimizer may pick any value for it, or delete the code that depends on it.",
  broken: { ir: example("") },
  mended: { ir: example("  store i32 %x, ptr %x.slot\n") },
  on: { body: checkBody },
};

const MAX_MERGE_STEPS = 6;
/** These may carry an undefined part along on purpose, as the payload of an empty option. */
const CARRIERS: readonly string[] = ["freeze", "insertvalue", "shufflevector"];

function checkBody(facts: FunctionFacts, context: Context): void {
  if (facts.allocas.length === 0) return;
  const reach = new Reach(facts);
  const live = new LiveFlow(facts.fn);
  const found: { slot: Instruction; load: Instruction; write?: Instruction }[] = [];
  for (const slot of facts.allocas) {
    const accesses = accessesOf(slot);
    const load = accesses && reach.firstUnreached(accesses.writes, [], accesses.loads);
    if (load !== null && live.mayRun(load)) found.push({ slot, load, write: accesses?.writes.at(-1) });
  }
  if (found.length === 0) return;
  // One finding for each function, since a front end that forgets a store forgets it for every slot of that kind.
  const [{ slot, load, write }, ...others] = found;
  context.report(
    "unwritten-slot",
    spanOfUse(load.operands[0]),
    `${describe(slot)} is loaded, but ${write ? "no store to it comes first on any path" : "never stored to"}`,
    {
      label: "this load gives undef",
      related: [
        { span: slot.span, label: "an alloca starts with no value" },
        ...(write ? [{ span: write.span, label: "no path leads from this store to the load" }] : []),
        ...others.slice(0, MAX_LISTED).map((other) => ({
          span: spanOfUse(other.load.operands[0]),
          label: `no store reaches this load of ${describe(other.slot)} either`,
        })),
      ],
      help: "store a value first, or load from the slot that holds it",
      value: String(slot),
    },
  );
}

/** Null if the address goes where it cannot be followed. */
function accessesOf(slot: Instruction): { loads: Instruction[]; writes: Instruction[] } | null {
  const loads: Instruction[] = [];
  const writes: Instruction[] = [];
  const uses = finalUses(slot);
  for (let index = 0; index < uses.length; index++) {
    const use = uses[index];
    const user = use.instruction;
    const access = accessThrough(use);
    if (access === "write") writes.push(user);
    else if (user.operation.form === Form.Load && matters(user, slot)) loads.push(user);
    else if (access === null && markerKind(user) === null) return null;
  }
  return { loads, writes };
}

function matters(load: Instruction, slot: Instruction): boolean {
  const { kind } = load.type;
  const isEmpty = (kind === "struct" || kind === "array") && layoutsOf(load.module)[0].storeSize(load.type) === 0;
  let use = load.firstUse;
  while (use !== null && CARRIERS.includes(use.instruction.opcode)) use = use.next;
  return use !== null && !isEmpty && !isFilledIn(load) && !isRepacked(load, slot);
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
