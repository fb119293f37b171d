// The instructions that work on memory.

import { markerKind } from "../../analysis/pointers";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import type { Opcode } from "../../ir/opcode";
import { I1, type Type } from "../../ir/type";
import { load, store } from "../memory/access";
import { Pointer } from "../memory/region";
import { meetVolatile } from "../running/outside";
import type { Program } from "../running/program";
import type { Run } from "../running/run";
import { FALSE, NOTHING } from "../values/datum";
import { notEvaluated, undefinedBehaviour } from "../values/stop";
import { computationAt } from "./computations";
import { pureIntrinsics } from "./intrinsics";
import { decisive, type Operation, type Site } from "./operation";

type AccessPreparation = (instruction: Instruction, site: Site, program: Program) => Operation;

/** What an `atomicrmw` computes, where that is not the opcode or the intrinsic of its own name. */
const UPDATES: Readonly<Record<string, string | undefined>> = {
  max: "smax",
  min: "smin",
  fmax: "maxnum",
  fmin: "minnum",
};

/** There is one thread, so an atomic access is a plain one. */
export const ACCESSES: Partial<Record<Opcode, AccessPreparation>> = {
  alloca,
  fence: () => () => NOTHING,
  load: (instruction, { type }, { layout }) =>
    withVolatility(instruction, 0, type, ([pointer], run) =>
      load(run, pointer, type, instruction.alignment ?? layout.alignment(type)),
    ),
  store: (instruction, { types: [type] }, { layout }) =>
    withVolatility(instruction, 1, type, ([datum, pointer], run) => {
      store(run, pointer, type, instruction.alignment ?? layout.alignment(type), datum);
      return NOTHING;
    }),
  atomicrmw: (instruction, site, { layout }) => {
    const { type } = site;
    const written = instruction.atomicity?.operation ?? "";
    const name = UPDATES[written] ?? written;
    const pair = { ...site, flagBits: 0, opcode: name as Opcode, types: [type, type] };
    const update: Operation =
      name === "xchg" ? ([, value]) => value : (pureIntrinsics().get(name) ?? computationAt)(pair);
    const alignment = instruction.alignment ?? layout.storeSize(type);
    return withVolatility(instruction, 0, type, ([pointer, value], run) => {
      const old = load(run, pointer, type, alignment);
      store(run, pointer, type, alignment, update([old, value], run));
      return old;
    });
  },
  cmpxchg: (instruction, site, { layout }) => {
    if (instruction.hasFlag("weak")) notEvaluated("a weak cmpxchg");
    const [, type] = site.types;
    const compare = computationAt({
      ...site,
      opcode: "icmp",
      predicate: "eq",
      flagBits: 0,
      type: I1,
      types: [type, type],
    });
    const alignment = instruction.alignment ?? layout.storeSize(type);
    return withVolatility(instruction, 0, type, ([pointer, expected, value], run) => {
      const old = load(run, pointer, type, alignment);
      const isEqual = compare([old, expected], run);
      if (typeof isEqual !== "bigint") run.dependsOnUnknown("an exchange");
      store(run, pointer, type, alignment, isEqual === FALSE ? old : value);
      return [old, isEqual];
    });
  },
};

function alloca(instruction: Instruction, { types: [countType] }: Site, { layout }: Program): Operation {
  if (instruction.flagBits !== 0) notEvaluated(`an alloca with ${instruction.flags.join(" ")}`);
  const type = instruction.elementType as Type;
  const traits = { name: describe(instruction), type, alignment: instruction.alignment ?? layout.alignment(type) };
  const startsDead = instruction.users().some((user) => user.kind === "instruction" && markerKind(user) === "start");
  return ([written], run) => {
    const count = decisive(written, countType, run, "a size") ?? undefinedBehaviour("an alloca whose size is poison");
    const region = run.allocate({
      ...traits,
      kind: "stack",
      fill: "undef",
      end: Number(count) * layout.allocationSize(type),
    });
    if (startsDead) run.memory.of(region).isDead = true;
    return new Pointer(region, 0n);
  };
}

/** A volatile access to memory that others can see is observed like a call. */
function withVolatility(instruction: Instruction, pointerAt: number, type: Type, operation: Operation): Operation {
  if (!instruction.hasFlag("volatile")) return operation;
  return (operands, run: Run) => {
    const pointer = operands[pointerAt];
    if (pointer instanceof Pointer && pointer.region === null) notEvaluated("a volatile access at a fixed address");
    const result = operation(operands, run);
    if (pointer instanceof Pointer && pointer.region?.shown !== "never")
      meetVolatile(run, `a volatile ${instruction.opcode} of ${run.memory.sizeOf(type)} bytes at ${pointer}`);
    return result;
  };
}
