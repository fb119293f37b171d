import type { Instruction } from "../../ir/instruction";
import type { Region } from "../memory/region";
import type { Datum } from "../values/datum";
import type { Step } from "./step";

/** One execution of an instruction. */
export interface Moment {
  /** Its place in the trace. */
  readonly time: number;
  readonly instruction: Instruction;
  readonly operands: readonly Datum[];
  /** Where each operand came from. Undefined for a constant or an argument. */
  readonly inputs: readonly (Moment | undefined)[];
  /** Undefined if the run ended in it. */
  value?: Datum;
  /** For a load, what wrote the memory. For a call, the `ret` of its callee. */
  supplier?: Moment;
}

/** All that a run did. Only the run that a finding shows has one. */
export class Trace {
  readonly moments: Moment[] = [];
  lastEnded: Moment | undefined;
  private readonly writers = new Map<Region, { moment: Moment; start: number; end: number }[]>();

  record(step: Step, operands: readonly Datum[], inputs: Moment["inputs"], execute: () => Datum): Datum {
    const moment: Moment = { time: this.moments.length, instruction: step.instruction, operands, inputs };
    this.moments.push(moment);
    moment.value = execute();
    if (this.moments.at(-1) !== moment) moment.supplier = this.moments.at(-1);
    this.lastEnded = moment;
    return moment.value;
  }

  noteWrite(region: Region, start: number, size: number): void {
    const [moment, writes] = [this.moments.at(-1), this.writers.get(region) ?? []];
    if (moment !== undefined) writes.push({ moment, start, end: start + size });
    this.writers.set(region, writes);
  }

  noteRead(region: Region, offset: number): void {
    const moment = this.moments.at(-1);
    if (moment?.instruction.opcode === "load") moment.supplier = this.writerOf(region, offset, moment);
  }

  /** The last moment before another that wrote a byte. */
  writerOf(region: Region, offset: number, before: Moment | undefined): Moment | undefined {
    const time = before?.time ?? Number.POSITIVE_INFINITY;
    const writes = this.writers.get(region);
    return writes?.findLast(({ moment, start, end }) => moment.time < time && start <= offset && offset < end)?.moment;
  }
}
