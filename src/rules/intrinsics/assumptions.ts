// The bundles of `llvm.assume`, each of which states an attribute of a value.
import { ATTRIBUTE_KINDS } from "../../ir/attribute-names";
import { Constant } from "../../ir/constant";
import type { Bundle } from "../../ir/details";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import { clip, nearestWord } from "../../source/wording";
import { type IntrinsicCall, RESULT } from "./intrinsic-call";

interface Assumption {
  /** The kind of each input. */
  readonly inputs: readonly string[];
  /** How many may be left out. */
  readonly optional?: number;
  /** The releases that mind the kinds, and not only the count. */
  readonly typedIn: Releases;
}

const ASSUMPTIONS = new Map<string, Assumption>([
  ["align", { inputs: ["pointer", "integer", "integer"], optional: 1, typedIn: ALL_RELEASES }],
  ["cold", { inputs: [], typedIn: 0 }],
  ["dereferenceable", { inputs: ["pointer", "integer"], typedIn: since(21) }],
  ["dereferenceable_or_null", { inputs: ["pointer", "integer"], typedIn: since(23) }],
  ["nonnull", { inputs: ["pointer"], typedIn: since(23) }],
  ["noundef", { inputs: ["value"], typedIn: 0 }],
  ["separate_storage", { inputs: ["pointer", "pointer"], typedIn: ALL_RELEASES }],
]);

export function checkAssumption(call: IntrinsicCall): void {
  const { bundles } = call.instruction;
  // Older releases stop reading after the first alignment or separation.
  const last = bundles.findIndex(({ tag }) => tag === "align" || tag === "separate_storage");
  for (let at = 0; at < bundles.length; at++)
    checkBundle(call, bundles[at], last >= 0 && at > last ? since(21) : ALL_RELEASES);
  if (bundles.length > 0 && call.integer(0) !== -1)
    call.fail("assume-condition", 0, "takes only true as its condition when it has bundles", {
      in: since(22),
      help: "assume the condition in a call of its own",
    });
}

function checkBundle(call: IntrinsicCall, { tag, start, end }: Bundle, judges: Releases): void {
  if (tag === "ignore") {
    if (end - start > 2)
      call.fail("assume-ignore", RESULT, "takes at most two values in a bundle", { in: judges & until(22) });
    return;
  }
  const assumption = ASSUMPTIONS.get(tag);
  if (assumption === undefined) {
    const near = nearestWord(tag, ASSUMPTIONS.keys());
    const help = near === null ? `it takes ${[...ASSUMPTIONS.keys()].join(", ")}` : `did you mean "${near}"?`;
    call.fail("assume-tag", RESULT, `takes no bundle "${clip(tag)}"`, {
      in: ATTRIBUTE_KINDS.has(tag) ? since(23) : judges,
      help,
    });
    return;
  }
  const { inputs, optional = 0, typedIn } = assumption;
  const given = call.instruction.operands.slice(start, end);
  const need = `takes the bundle "${tag}" as (${inputs.map((kind, at) => (at < inputs.length - optional ? kind : `optional ${kind}`)).join(", ")})`;
  if (tag === "separate_storage")
    call.fail("assume-tag", RESULT, `takes no bundle "${tag}"`, { in: judges & until(15) });
  if (given.length > inputs.length || given.length < inputs.length - optional)
    call.fail("assume-input-count", RESULT, need, { in: judges });
  const wrong = given.find(({ value }, at) => inputs[at] !== "value" && value?.type.kind !== inputs[at]);
  if (wrong !== undefined) call.fail("assume-input-type", wrong.index, need, { in: judges & typedIn });
  const wide = given.find(({ value }, at) => inputs[at] === "integer" && (value?.type.bits ?? 0) > 64);
  if (wide !== undefined)
    call.fail("assume-input-width", wide.index, `takes at most an i64 in the bundle "${tag}"`, { in: since(23) });
  const size = given[1]?.value;
  if (tag.startsWith("dereferenceable") && size && !(size instanceof Constant && size.form === "integer"))
    call.fail("assume-size", start + 1, `takes a literal size in the bundle "${tag}"`, { in: judges & ~typedIn });
}
