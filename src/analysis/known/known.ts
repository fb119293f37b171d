import { Constant } from "../../ir/constant";
import { GlobalVariable } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Value } from "../../ir/value";
import { callHas } from "../calls";
import type { FunctionFacts } from "../function-facts";
import { agreedBy, type Layout, layoutsOf } from "../layout";
import { isAlloca, objectOf, offsetOf } from "../pointers";
import { addressOf, fold } from "./folding";
import { LiveFlow } from "./live-flow";
import { Slot } from "./slots";
import { bytesOf, contentsOf, elementAt } from "./tables";

/** How many instructions one question may go through, which bounds the recursion. */
const MAX_DEPTH = 24;

/**
 * What is certain about the values of one function, whenever they are computed. All likely-bug rules ask here.
 * Each answer is worked out when it is first asked for. Only the analysis itself passes a `depth`.
 */
export class Known {
  private readonly slots = new Map<Instruction, Slot | null>();
  private readonly values = new Map<Instruction, Value>();
  private readonly integers = new Map<Instruction, bigint | null>();
  private foundPlainSlot: boolean | null = null;
  private foundLive: LiveFlow | null = null;
  private foundReturnsTwice: boolean | null = null;

  constructor(readonly facts: FunctionFacts) {}

  get live(): LiveFlow {
    this.foundLive ??= new LiveFlow(this);
    return this.foundLive;
  }

  /** Whether the function calls `setjmp`, so that control can go where no edge leads. */
  get returnsTwice(): boolean {
    this.foundReturnsTwice ??= this.facts.calls.some(
      (call) => callHas(call, "returns_twice") || call.callee?.name?.text.includes("setjmp"),
    );
    return this.foundReturnsTwice;
  }

  /** Whether the function has a slot that any optimizer would have removed. */
  get hasPlainSlot(): boolean {
    this.foundPlainSlot ??= this.facts.allocas.some((alloca) => this.slotOf(alloca)?.isPlain);
    return this.foundPlainSlot;
  }

  /** Null if the address of the alloca goes where it cannot be followed. */
  slotOf(alloca: Instruction): Slot | null {
    let slot = this.slots.get(alloca);
    if (slot === undefined) {
      slot = Slot.of(alloca);
      this.slots.set(alloca, slot);
    }
    return slot;
  }

  /** What was put where a value is taken from: in a slot, a constant table or an aggregate. Else the value itself. */
  valueOf(value: Value | null, depth = 0): Value | null {
    if (!(value instanceof Instruction) || depth > MAX_DEPTH) return value;
    const { form } = value.operation;
    if (form !== Form.Load && form !== Form.ExtractValue) return value;
    const address = value.operands[0].value;
    const sole = form === Form.Load && isAlloca(address) ? this.slotOf(address)?.soleValue : null;
    if (sole) return this.valueOf(sole, depth + 1);
    if (form === Form.Load && !this.mayHoldKnown(address, depth)) return value;
    let found = this.values.get(value);
    if (found === undefined) {
      const source = form === Form.Load ? this.loadedBy(value, depth + 1) : this.extractedBy(value, depth + 1);
      found = this.valueOf(source, depth + 1) ?? value;
      this.values.set(value, found);
    }
    return found;
  }

  /** Signed. Null if it is not known, or is no integer. */
  integerOf(given: Value | null, depth = 0): bigint | null {
    if (given?.type.kind !== "integer") return null;
    const value = this.valueOf(given, depth);
    if (value instanceof Constant) {
      if (value.form === "integer") return value.integer;
      return value.expression?.opcode === "ptrtoint" && depth < MAX_DEPTH
        ? addressOf(value.operand(0), this, depth + 1)
        : null;
    }
    if (!(value instanceof Instruction) || depth > MAX_DEPTH) return null;
    if (!this.integers.has(value)) {
      this.integers.set(value, null);
      this.integers.set(value, fold(value, this, depth + 1));
    }
    return this.integers.get(value) ?? null;
  }

  /** NaN if it is not known. */
  numberOf(value: Value | null, depth = 0): number {
    return Number(this.integerOf(value, depth) ?? Number.NaN);
  }

  /** What a pointer points into, or the value past which that cannot be followed. */
  objectOf(pointer: Value | null, depth = 0): Value | null {
    const base = objectOf(pointer);
    const value = this.valueOf(base, depth);
    return value === base ? base : this.objectOf(value, depth + 1);
  }

  /** How many bytes a pointer is past its `objectOf`. NaN unless that is known. */
  offsetOf(pointer: Value | null, layout: Layout, depth = 0): number {
    if (isAlloca(pointer)) return 0;
    const base = objectOf(pointer);
    const offset = base === pointer ? 0 : offsetOf(pointer, layout, (index) => this.numberOf(index, depth + 1));
    const value = this.valueOf(base, depth);
    return value === base ? offset : offset + this.offsetOf(value, layout, depth + 1);
  }

  /** The bytes of a constant string, from where a pointer points to its end. */
  stringAt(pointer: Value | null): string | null {
    const bytes = bytesOf(contentsOf(this.objectOf(pointer)));
    const offset = bytes === null ? -1 : this.offsetOf(pointer, layoutsOf(this.facts.fn.module)[0]);
    return bytes !== null && offset >= 0 && offset < bytes.length ? bytes.slice(offset) : null;
  }

  /** The store to a slot whose value a load is sure to give. */
  storeBefore(load: Instruction): Instruction | null {
    const alloca = objectOf(load.operand(0));
    const slot = isAlloca(alloca) && load.flagBits === 0 ? this.slotOf(alloca) : null;
    const store = slot?.storeBefore(load, this.facts.dominators) ?? null;
    return store !== null && (slot?.writes.length === 1 || !this.returnsTwice) ? store : null;
  }

  /** The store that a value, or else the first of its operands, is loaded from. */
  storeBehind(value: Value | null): Instruction | null {
    const parts = new Set([value]);
    for (const part of parts) {
      if (!(part instanceof Instruction) || parts.size > MAX_DEPTH || part.isPhi || part.isCall()) continue;
      const store = part.operation.form === Form.Load ? this.storeBefore(part) : null;
      if (store !== null) return store;
      for (const use of part.operands) parts.add(use.value);
    }
    return null;
  }

  /** Most loads are of other memory than a slot or a table, and this spares remembering each. */
  private mayHoldKnown(address: Value | null, depth: number): boolean {
    const base = objectOf(address);
    if (isAlloca(base)) return this.slotOf(base) !== null;
    const object = this.objectOf(base, depth + 1);
    return object instanceof GlobalVariable && object.isConstant;
  }

  private loadedBy(load: Instruction, depth: number): Value | null {
    const address = load.operand(0);
    if (isAlloca(objectOf(address))) return this.storeBefore(load)?.operand(0) ?? null;
    const contents = load.flagBits === 0 ? contentsOf(this.objectOf(address, depth)) : null;
    if (contents === null) return null;
    return agreedBy(layoutsOf(load.module), (layout) =>
      elementAt(contents, this.offsetOf(address, layout, depth), load.type, layout),
    );
  }

  private extractedBy({ indices, operands }: Instruction, depth: number): Value | null {
    let aggregate = indices.length === 1 ? this.valueOf(operands[0].value, depth) : null;
    for (let steps = 0; steps < MAX_DEPTH && aggregate instanceof Instruction; steps++) {
      if (aggregate.operation.form !== Form.InsertValue) return null;
      if (aggregate.indices[0] === indices[0]) return aggregate.indices.length === 1 ? aggregate.operand(1) : null;
      aggregate = this.valueOf(aggregate.operand(0), depth);
    }
    return aggregate instanceof Constant ? aggregate.elementAt(indices[0]) : null;
  }
}
