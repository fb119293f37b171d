import type { Releases } from "../source/releases";
import { flagsAfter } from "./flags";

/** Instructions of one form share a grammar. The terminators come first, and those that may be atomic stand together. */
export enum Form {
  Return,
  Branch,
  Switch,
  IndirectBranch,
  Invoke,
  CallBranch,
  Resume,
  CatchSwitch,
  CatchReturn,
  CleanupReturn,
  Unreachable,
  Unary,
  IntegerBinary,
  FloatBinary,
  Cast,
  Compare,
  Select,
  Phi,
  Call,
  VaArg,
  ExtractElement,
  InsertElement,
  ShuffleVector,
  ExtractValue,
  InsertValue,
  Alloca,
  Load,
  Store,
  Fence,
  CompareExchange,
  AtomicUpdate,
  ElementPointer,
  LandingPad,
  FuncletPad,
  Invalid,
}

const FORMS: Readonly<Record<Exclude<Opcode, "invalid">, Form>> = {
  ret: Form.Return,
  br: Form.Branch,
  switch: Form.Switch,
  indirectbr: Form.IndirectBranch,
  invoke: Form.Invoke,
  callbr: Form.CallBranch,
  resume: Form.Resume,
  catchswitch: Form.CatchSwitch,
  catchret: Form.CatchReturn,
  cleanupret: Form.CleanupReturn,
  unreachable: Form.Unreachable,
  fneg: Form.Unary,
  freeze: Form.Unary,
  add: Form.IntegerBinary,
  sub: Form.IntegerBinary,
  mul: Form.IntegerBinary,
  udiv: Form.IntegerBinary,
  sdiv: Form.IntegerBinary,
  urem: Form.IntegerBinary,
  srem: Form.IntegerBinary,
  shl: Form.IntegerBinary,
  lshr: Form.IntegerBinary,
  ashr: Form.IntegerBinary,
  and: Form.IntegerBinary,
  or: Form.IntegerBinary,
  xor: Form.IntegerBinary,
  fadd: Form.FloatBinary,
  fsub: Form.FloatBinary,
  fmul: Form.FloatBinary,
  fdiv: Form.FloatBinary,
  frem: Form.FloatBinary,
  trunc: Form.Cast,
  zext: Form.Cast,
  sext: Form.Cast,
  fptrunc: Form.Cast,
  fpext: Form.Cast,
  fptoui: Form.Cast,
  fptosi: Form.Cast,
  uitofp: Form.Cast,
  sitofp: Form.Cast,
  ptrtoint: Form.Cast,
  ptrtoaddr: Form.Cast,
  inttoptr: Form.Cast,
  bitcast: Form.Cast,
  addrspacecast: Form.Cast,
  icmp: Form.Compare,
  fcmp: Form.Compare,
  select: Form.Select,
  phi: Form.Phi,
  call: Form.Call,
  va_arg: Form.VaArg,
  extractelement: Form.ExtractElement,
  insertelement: Form.InsertElement,
  shufflevector: Form.ShuffleVector,
  extractvalue: Form.ExtractValue,
  insertvalue: Form.InsertValue,
  alloca: Form.Alloca,
  load: Form.Load,
  store: Form.Store,
  fence: Form.Fence,
  cmpxchg: Form.CompareExchange,
  atomicrmw: Form.AtomicUpdate,
  getelementptr: Form.ElementPointer,
  landingpad: Form.LandingPad,
  catchpad: Form.FuncletPad,
  cleanuppad: Form.FuncletPad,
};

/** `invalid` stands in for an instruction with a syntax error. */
export type Opcode =
  | "ret"
  | "br"
  | "switch"
  | "indirectbr"
  | "invoke"
  | "callbr"
  | "resume"
  | "catchswitch"
  | "catchret"
  | "cleanupret"
  | "unreachable"
  | "fneg"
  | "freeze"
  | "add"
  | "sub"
  | "mul"
  | "udiv"
  | "sdiv"
  | "urem"
  | "srem"
  | "shl"
  | "lshr"
  | "ashr"
  | "and"
  | "or"
  | "xor"
  | "fadd"
  | "fsub"
  | "fmul"
  | "fdiv"
  | "frem"
  | "trunc"
  | "zext"
  | "sext"
  | "fptrunc"
  | "fpext"
  | "fptoui"
  | "fptosi"
  | "uitofp"
  | "sitofp"
  | "ptrtoint"
  | "ptrtoaddr"
  | "inttoptr"
  | "bitcast"
  | "addrspacecast"
  | "icmp"
  | "fcmp"
  | "select"
  | "phi"
  | "call"
  | "va_arg"
  | "extractelement"
  | "insertelement"
  | "shufflevector"
  | "extractvalue"
  | "insertvalue"
  | "alloca"
  | "load"
  | "store"
  | "fence"
  | "cmpxchg"
  | "atomicrmw"
  | "getelementptr"
  | "landingpad"
  | "catchpad"
  | "cleanuppad"
  | "invalid";

export interface Operation {
  readonly opcode: Opcode;
  readonly form: Form;
  readonly isTerminator: boolean;
  /** Some operands make it undefined or poison, whatever its flags: it divides, shifts or picks a lane. */
  readonly isPartial: boolean;
  /** The flags that it takes, each with the releases that read it there. */
  readonly flags: ReadonlyMap<string, Releases>;
}

const PARTIAL = "udiv sdiv urem srem shl lshr ashr extractelement insertelement".split(" ");

function operation(opcode: Opcode, form: Form): Operation {
  return {
    opcode,
    form,
    isTerminator: form <= Form.Unreachable,
    isPartial: PARTIAL.includes(opcode),
    flags: flagsAfter(opcode),
  };
}

export const OPERATIONS: readonly Operation[] = Object.entries(FORMS).map(([opcode, form]) =>
  operation(opcode as Opcode, form),
);
export const INVALID_OPERATION: Operation = operation("invalid", Form.Invalid);

export const CAST_OPCODES: ReadonlySet<string> = new Set(
  OPERATIONS.flatMap(({ form, opcode }) => (form === Form.Cast ? [opcode] : [])),
);

export function operationOf(opcode: Opcode): Operation {
  return OPERATIONS.find((known) => known.opcode === opcode) ?? INVALID_OPERATION;
}
