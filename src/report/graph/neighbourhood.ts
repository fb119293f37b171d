import { Constant } from "../../ir/constant";
import type { ValueHandle } from "../../ir/handles";
import type { Use } from "../../ir/use";
import { spanOfUse, User, type Value } from "../../ir/value";
import type { Fault } from "../../source/fault";
import type { Span } from "../../source/source";

/** A picture with more boxes is unreadable, so the rest are only counted. */
const MAX_USERS = 16;
const MAX_OPERANDS = 12;

/** The values that one picture shows, and how much it leaves out. */
export class Neighbourhood {
  readonly values = new Set<Value>();
  /** The values whose users and operands were looked for. */
  readonly centres = new Set<Value>();
  /** The centres and the constants over them: the values whose users were looked for. */
  readonly followed = new Set<Value>();

  constructor(private readonly breakage: Breakage) {}

  addCentre(centre: Value): void {
    this.centres.add(centre);
    this.values.add(centre);
    this.addUsers(centre);
    this.addInputs(operandsOf(centre));
  }

  /** Adds the values of these uses and, where one is a constant, what lies under it. */
  addInputs(uses: readonly Use[]): void {
    const limit = this.values.size + MAX_OPERANDS;
    const queue = this.brokenFirst(uses);
    for (const { value } of queue) {
      if (!isDrawn(value) || this.values.has(value) || this.values.size >= limit) continue;
      this.values.add(value);
      if (value instanceof Constant) for (const use of value.operands) queue.push(use);
    }
  }

  /** The uses that join two shown values. */
  uses(): Use[] {
    return [...this.values].flatMap(operandsOf).filter(({ value }) => value !== null && this.values.has(value));
  }

  /** Goes depth first, so that a constant is followed to an instruction before its siblings take the room. */
  private addUsers(centre: Value): void {
    let room = MAX_USERS;
    const stack: Value[] = [centre];
    for (let value = stack.pop(); value !== undefined; value = stack.pop()) {
      if (!this.values.has(value) && room-- <= 0) continue;
      this.values.add(value);
      if ((value !== centre && !(value instanceof Constant)) || this.followed.has(value)) continue;
      this.followed.add(value);
      for (const { user } of this.brokenFirst(value.uses()).reverse()) stack.push(user);
    }
  }

  private brokenFirst(uses: readonly Use[]): Use[] {
    const broken = new Set(uses.filter((use) => this.breakage.hasUse(use)));
    return [...new Set([...broken, ...uses])];
  }
}

export function operandsOf(value: Value): readonly Use[] {
  return value instanceof User && value.state !== "erased" ? value.operands : [];
}

/** Plain data has no use-list, and is spelled in its user's box. */
export function isDrawn(value: Value | null): value is Value {
  return value !== null && value.kind !== "metadata" && value.hasUseList;
}

/** Says which parts of the graph a list of faults is about. */
export class Breakage {
  private readonly subjects: Set<object | undefined>;
  private readonly places: Set<string>;
  private readonly rulesByValue: Set<string>;
  private readonly names: Set<string | undefined>;

  constructor(readonly faults: readonly Fault[]) {
    this.subjects = new Set(faults.map(({ subject }) => subject));
    this.names = new Set(faults.map(({ value }) => value));
    this.rulesByValue = new Set(faults.map(({ rule, value }) => `${rule} ${value}`));
    // A dangling use shows in the graph itself, and a later step may have mended it.
    const placed = faults.filter(({ rule }) => rule !== "dangling-use");
    this.places = new Set(placed.flatMap((fault) => [fault, ...(fault.related ?? [])].map(({ span }) => keyOf(span))));
  }

  hasValue(value: Value): boolean {
    return value.name !== null ? this.names.has(String(value)) : this.subjects.has(value);
  }

  hasUse(use: Use): boolean {
    if (isRemoved(use.value) && !isRemoved(use.user)) return true;
    return this.subjects.has(use) || (use.start < use.end && this.places.has(keyOf(spanOfUse(use))));
  }

  hasHandle({ kind, loss }: ValueHandle): boolean {
    if (loss === null) return false;
    return (kind === "asserting" && loss.how === "erased") || this.rulesByValue.has(`stale-handle ${loss.value}`);
  }

  /** The faults that name one of the values, or are placed at one of their operands. */
  about(values: readonly Value[], uses: readonly Use[]): Fault[] {
    const names = new Set<string | undefined>(values.filter(({ name }) => name !== null).map(String));
    const places = new Set(uses.map((use) => keyOf(spanOfUse(use))));
    return this.faults.filter(({ step, value, span }) => step || names.has(value) || places.has(keyOf(span)));
  }
}

export function isRemoved(value: Value | null): boolean {
  return value?.state === "erased" || value?.state === "detached";
}

function keyOf({ source, start, end }: Span): string {
  return `${start} ${end} ${source.file}`;
}
