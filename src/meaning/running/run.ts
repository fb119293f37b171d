import type { Type } from "../../ir/type";
import type { Outcome } from "../judging/refinement";
import type { Scope } from "../memory/aliasing";
import { Memory } from "../memory/memory";
import { NULL, Region } from "../memory/region";
import type { Scalar } from "../values/datum";
import { giveUp, Stop } from "../values/stop";
import type { Input } from "./input";
import type { Event } from "./outside";
import type { Program } from "./program";
import type { Step } from "./step";
import type { Trace } from "./trace";

const OUT_OF_STEPS = new Stop("budget", "it runs for too long");
const MAX_REGION_BYTES = 2 ** 31;

/**
 * One call of a function on one input. The first function must do the same whichever way its open choices fall, so they
 * give unknown values. The second is wrong if any way is, so it picks one.
 */
export class Run {
  readonly isFirst: boolean;
  readonly memory: Memory = new Memory(this);
  /** What is being executed. */
  step: Step | null = null;
  /** The calls of defined functions that have not returned, outermost first. */
  readonly scopes: Scope[] = [];
  /** What code that is not evaluated has seen, in order. */
  readonly events: Event[] = [];
  /** The functions that were called with no event, so that the other run may lack such a call, or have an event for it. */
  silentCallees: Set<string> | null = null;
  private lastUnknown: string | null = null;
  /** Something that was observed could not be judged. */
  isOpen = false;
  /** The program ends in the last event. */
  hasExited = false;
  /** How it returned, if it has. */
  ending: Outcome | null = null;
  private time = 0;
  private readonly stack: Region[] = [];

  constructor(
    readonly program: Program,
    readonly input: Input,
    public stepsLeft: number,
    /** The run of the first function, if this is that of the second. */
    readonly first: Run | null,
    readonly trace: Trace | null,
  ) {
    this.isFirst = first === null;
  }

  /** Whether memory may lie at address zero. */
  get mayUseNull(): boolean {
    return this.step?.mayUseNull ?? true;
  }

  /** Why a value is unknown. */
  get cause(): string {
    return this.lastUnknown ?? this.first?.lastUnknown ?? "a value that LLVM leaves open";
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (!(this.stepsLeft >= 0)) throw OUT_OF_STEPS;
  }

  /** A time that is later than every one before. */
  tick(): number {
    return ++this.time;
  }

  /** A value of a scalar type, where LLVM allows any. */
  choose(type: Type): Scalar {
    if (this.isFirst) return this.unknown("undef or a frozen poison");
    return type.kind === "pointer" ? NULL : this.input.anyNumber(type);
  }

  /** `cause` is a noun phrase. */
  unknown(cause: string): "unknown" {
    this.lastUnknown = cause;
    return "unknown";
  }

  /** A value that is one of the allowed results. */
  oneOfSeveral(value: Scalar, cause: string): Scalar {
    return this.isFirst ? this.unknown(cause) : value;
  }

  /** Says that there may be undefined behaviour here. The second function gets the benefit of the doubt. */
  doubt(reason: string): void {
    if (this.isFirst) giveUp(reason);
  }

  dependsOnUnknown(role: string): never {
    giveUp(`${role} depends on ${this.cause}`);
  }

  allocate(traits: ConstructorParameters<typeof Region>[0]): Region {
    if (!(traits.end <= MAX_REGION_BYTES)) giveUp("an allocation is too large, or has no fixed size");
    const region = new Region({ ...traits, birth: this.tick() });
    if (region.kind === "stack") this.stack.push(region);
    return region;
  }

  /** Ends the life of the slots that were allocated after a time. */
  releaseStack(time: number): void {
    const { stack } = this;
    while (stack.length > 0 && stack[stack.length - 1].birth > time)
      this.memory.of(stack.pop() as Region).isDead = true;
  }

  noteSilent(callee: string): void {
    this.silentCallees ??= new Set();
    this.silentCallees.add(callee);
  }
}
