import { Constant } from "../../ir/constant";
import type { Use } from "../../ir/use";
import { User, type Value } from "../../ir/value";
import type { Breakage } from "./breakage";

/** More boxes than these are no longer read; the rest are counted. */
const MAX_USERS = 16;
const MAX_OPERANDS = 12;

/** The values that one picture shows, and how much it leaves out. */
export class Neighbourhood {
  readonly values = new Set<Value>();
  /** The values whose users and operands were looked for. */
  readonly centres = new Set<Value>();
  /** Those, and the constants over them. */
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
