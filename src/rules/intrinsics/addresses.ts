import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { intrinsicOf } from "../../ir/intrinsics";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { type Context, perRun } from "../context";
import { mayBeIntrinsic } from "../verifier";

/** By constant, the first intrinsic in it. Constants share their parts, so each is searched once. */
const searched = perRun(() => new Map<Constant, Value | null>());

/** `use` is no callee, so it must not hold an intrinsic, however deep in a constant. */
export function checkAddress(use: Use, context: Context): void {
  const found = intrinsicIn(use.value, searched(context));
  if (found === null) return;
  const { user, index } = use;
  const isAttached =
    user.kind === "instruction" &&
    user.bundles.some(({ tag, start, end }) => tag === "clang.arc.attachedcall" && index >= start && index < end);
  if (found.state === "pending" ? context.module.isIncomplete : isAttached) return;
  const value = String(found);
  if (found.state === "pending" && intrinsicOf(found)?.knownIn === 0)
    context.report("undefined-reserved-name", use, `${describe(found)} is not defined`, { value });
  else
    context.report(
      "intrinsic-address",
      use,
      `${describe(found)} is an intrinsic, which has no address and can only be called`,
      {
        help: "define a function that calls it, and take the address of that",
        value,
      },
    );
}

function intrinsicIn(value: Value | null, known: Map<Constant, Value | null>): Value | null {
  if (!(value instanceof Constant)) return mayBeIntrinsic(value) ? value : null;
  const { operands } = value;
  let found = operands.length === 0 ? null : known.get(value);
  if (found !== undefined) return found;
  found = null;
  for (let index = 0; index < operands.length && found === null; index++)
    found = intrinsicIn(operands[index].value, known);
  known.set(value, found);
  return found;
}
