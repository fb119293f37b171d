import { numberOf } from "../../analysis/pointers";
import type { Attribute } from "../../ir/attributes";
import { spellOperand } from "../../ir/constant";
import type { IrFunction } from "../../ir/global";
import { type Call, Instruction } from "../../ir/instruction";
import type { MetadataOperand } from "../../ir/metadata-nodes";
import { type Type, UNKNOWN } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Value } from "../../ir/value";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES, type Releases } from "../../source/releases";
import { clip } from "../../source/wording";
import type { Context } from "../context";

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
    readonly instruction: Call,
    readonly name: string,
    /** The releases that take the call's type. */
    private readonly judges: Releases,
    readonly context: Context,
  ) {
    this.content = judges;
  }

  get fn(): IrFunction {
    return this.instruction.function;
  }

  get count(): number {
    return this.instruction.detail.argumentCount;
  }

  value(index: number): Value | null {
    return index < this.count ? this.instruction.operand(index) : null;
  }

  type(index: number): Type {
    return index === RESULT ? this.instruction.type : (this.value(index)?.type ?? UNKNOWN);
  }

  /** Signed. NaN, which fails every comparison, if the argument is no literal. */
  integer(index: number): number {
    return numberOf(this.value(index));
  }

  metadata(index: number): MetadataOperand | undefined {
    const value = this.value(index);
    return value?.kind === "metadata" ? value.read()[0] : undefined;
  }

  /** One that the call itself gives an argument. */
  attribute(index: number, name: string): Attribute | undefined {
    return this.instruction.signature.parameterAttributes(index).get(name);
  }

  /** These releases have no further rules for the call. */
  excuse(judges: Releases): void {
    this.content &= ~judges;
  }

  /** `predicate` continues a sentence that starts with the intrinsic's name. */
  fail(check: CheckId, index: number, predicate: string, advice: Advice = {}): void {
    const { instruction } = this;
    const rejecting = this.content & (advice.in ?? ALL_RELEASES);
    if ((rejecting & instruction.module.dialect.candidates) === 0) return;
    this.content &= ~rejecting;
    const details = { acceptedBy: this.judges & ~rejecting, help: advice.help };
    this.context.report(check, instruction.operands[index] ?? instruction, `llvm.${this.name} ${predicate}`, details);
  }

  /** The argument is not what `need` describes. */
  refuse(check: CheckId, index: number, need: string, advice?: Advice): void {
    this.fail(
      check,
      index,
      `takes ${need} as argument ${index + 1}, not ${clip(spellOperand(this.value(index)))}`,
      advice,
    );
  }

  /** The type of the argument, or of the result, is not what `need` describes. */
  refuseType(check: CheckId, index: number, need: string, advice?: Advice): void {
    const demand = index === RESULT ? `returns ${need}` : `takes ${need} as argument ${index + 1}`;
    this.fail(check, index, `${demand}, not ${spell(this.type(index))}`, advice);
  }

  requireRange(check: CheckId, index: number, least: number, most: number, noun: string, advice?: Advice): void {
    const given = this.integer(index);
    if (given < least || given > most) this.refuse(check, index, `${noun} from ${least} to ${most}`, advice);
  }

  /** The argument must be a metadata string, and one of these. */
  requireWord(check: CheckId, index: number, words: readonly string[], advice?: Advice): void {
    const given = this.metadata(index);
    if (given === undefined || (given.kind === "string" && words.includes(given.text))) return;
    this.refuse(check, index, "one of a few strings", {
      help: `write one of ${words.map((word) => `!"${word}"`).join(", ")}`,
      ...advice,
    });
  }
}

export function isOpcode(value: Value | null, opcode: string): value is Instruction {
  return value instanceof Instruction && value.opcode === opcode;
}
