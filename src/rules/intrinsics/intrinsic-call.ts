import type { FunctionFacts } from "../../analysis/function-facts";
import type { Attribute } from "../../ir/attributes";
import { Constant, spellOperand } from "../../ir/constant";
import type { CallDetail } from "../../ir/details";
import { Instruction } from "../../ir/instruction";
import type { MetadataOperand } from "../../ir/metadata-nodes";
import { type Type, UNKNOWN } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import { spanOfUse, type Value } from "../../ir/value";
import { ALL_RELEASES, type Releases } from "../../source/releases";
import { clip } from "../../source/wording";
import type { ReportFault } from "../rule";

/** In place of an argument's index: the call itself, or its result. */
export const RESULT = -1;

export type CallCheck = (call: IntrinsicCall) => void;
/** By the intrinsics' names, joined by spaces, and without any `experimental.`. */
export type CallChecks = Readonly<Record<string, CallCheck>>;

export interface Advice {
  /** The releases that have the rule. By default all do that know the intrinsic. */
  readonly in?: Releases;
  readonly help?: string;
}

/** A call whose type suits its intrinsic, and whose arguments are all defined. */
export class IntrinsicCall {
  /** The releases that have found no fault yet. Each finds one at most, since the next may follow from it. */
  private content: Releases;

  constructor(
    readonly instruction: Instruction,
    readonly name: string,
    /** The releases that take the call's type. */
    private readonly judges: Releases,
    readonly facts: FunctionFacts,
    private readonly report: ReportFault,
  ) {
    this.content = judges;
  }

  get count(): number {
    return (this.instruction.detail as CallDetail).argumentCount;
  }

  value(index: number): Value | null {
    return index < this.count ? this.instruction.operand(index) : null;
  }

  type(index: number): Type {
    return index === RESULT ? this.instruction.type : (this.value(index)?.type ?? UNKNOWN);
  }

  /** Signed. NaN, which fails every comparison, if the argument is no literal. */
  integer(index: number): number {
    const value = this.value(index);
    return value instanceof Constant && value.form === "integer" ? Number(value.integer) : Number.NaN;
  }

  metadata(index: number): MetadataOperand | undefined {
    const value = this.value(index);
    return value?.kind === "metadata" ? value.read()[0] : undefined;
  }

  /** One that the call itself gives an argument. */
  attribute(index: number, name: string): Attribute | undefined {
    return this.instruction.signature?.parameterAttributes(index).get(name);
  }

  /** These releases have no further rules for the call. */
  excuse(judges: Releases): void {
    this.content &= ~judges;
  }

  /** `predicate` continues a sentence that starts with the intrinsic's name. */
  fail(index: number, predicate: string, advice: Advice = {}): void {
    const { instruction } = this;
    const rejecting = this.content & (advice.in ?? ALL_RELEASES);
    if ((rejecting & instruction.module.dialect.candidates) === 0) return;
    this.content &= ~rejecting;
    const use = index === RESULT ? undefined : instruction.operands[index];
    const named = use === undefined ? instruction : use.value;
    this.report({
      message: `llvm.${this.name} ${predicate}`,
      span: use === undefined ? instruction.span : spanOfUse(use),
      acceptedBy: this.judges & ~rejecting,
      subject: use ?? instruction,
      ...(named?.name != null && { value: String(named) }),
      ...(advice.help !== undefined && { help: advice.help }),
    });
  }

  /** The argument is not what `need` describes. */
  refuse(index: number, need: string, advice?: Advice): void {
    this.fail(index, `takes ${need} as argument ${index + 1}, not ${clip(spellOperand(this.value(index)))}`, advice);
  }

  /** The type of the argument, or of the result, is not what `need` describes. */
  refuseType(index: number, need: string, advice?: Advice): void {
    const demand = index === RESULT ? `returns ${need}` : `takes ${need} as argument ${index + 1}`;
    this.fail(index, `${demand}, not ${spell(this.type(index))}`, advice);
  }

  requireRange(index: number, least: number, most: number, noun: string, advice?: Advice): void {
    const given = this.integer(index);
    if (given < least || given > most) this.refuse(index, `${noun} from ${least} to ${most}`, advice);
  }

  /** The argument must be a metadata string, and one of these. */
  requireWord(index: number, words: readonly string[], advice?: Advice): void {
    const given = this.metadata(index);
    if (given === undefined || (given.kind === "string" && words.includes(given.text))) return;
    this.refuse(index, "one of a few strings", {
      help: `write one of ${words.map((word) => `!"${word}"`).join(", ")}`,
      ...advice,
    });
  }
}

export function isOpcode(value: Value | null, opcode: string): value is Instruction {
  return value instanceof Instruction && value.opcode === opcode;
}

/** Unreachable code may have a cycle of casts. */
const MAX_CASTS = 64;

/** What a pointer is, under casts and offsets of zero. Null if a fault elsewhere hides that. */
export function withoutCasts(pointer: Value | null): Value | null {
  let value = pointer;
  for (let step = 0; step < MAX_CASTS && value?.state === "attached"; step++) {
    if (value.kind !== "instruction" && value.kind !== "constant") return value;
    const opcode = value.kind === "instruction" ? value.opcode : value.expression?.opcode;
    if (opcode === "invalid") return null;
    const isSame =
      opcode === "getelementptr"
        ? value.operands.every((use) => use.index === 0 || (use.value instanceof Constant && use.value.isZero))
        : opcode === "bitcast" || opcode === "addrspacecast";
    const from = isSame ? 0 : value.kind === "instruction" ? returnedArgument(value) : -1;
    if (from < 0) return value;
    value = value.operand(from);
  }
  return null;
}

function returnedArgument({ callee, signature, arguments: given }: Instruction): number {
  const declared = callee?.kind === "function" ? callee.signature : null;
  return given.findIndex((_, at) => [signature, declared].some((one) => one?.parameterAttributes(at).has("returned")));
}
