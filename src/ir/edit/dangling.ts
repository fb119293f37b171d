import type { Fault, Note } from "../../source/fault";
import { listOf } from "../../source/wording";
import { Constant } from "../constant";
import { describe } from "../describe";
import type { Use } from "../use";
import { spanOfUse, type Value } from "../value";
import type { Editor } from "./editor";

/** A use by an instruction or a global, and the constants between it and the value, outermost first. */
export interface OuterUse {
  readonly use: Use;
  readonly through: readonly Constant[];
}

/** The uses of `value` by instructions and globals, looking through constants, in use-list order. */
export function outerUses(value: Value): OuterUse[] {
  const found: OuterUse[] = [];
  const seen = new Set<Constant>();
  const stack: OuterUse[] = value.uses().map((use) => ({ use, through: [] }));
  stack.reverse();
  for (let top = stack.pop(); top !== undefined; top = stack.pop()) {
    const { user } = top.use;
    if (!(user instanceof Constant)) {
      found.push(top);
    } else if (!seen.has(user)) {
      seen.add(user);
      const through = [user, ...top.through];
      for (const use of user.uses().reverse()) stack.push({ use, through });
    }
  }
  return found;
}

/** The fault of a value that is destroyed while it has uses. It names every surviving user. */
export function danglingUse(editor: Editor, value: Value): Fault {
  const survivors = outerUses(value).sort((first, second) => first.use.start - second.use.start);
  const name = describe(value);
  const notes: Note[] = survivors.map(({ use, through }) => ({
    span: spanOfUse(use),
    label: `${describe(use.user)} still uses it${through.length === 0 ? "" : `, through ${layers(through)}`}`,
  }));
  const users = new Set(survivors.map(({ use }) => use.user));
  const definition = { span: value.span, label: `${name} is defined here; ${editor.removalOf(value)}` };
  const [first = definition, ...others] = notes;
  const names = users.size === 0 ? "a dead constant" : listOf([...users].map(describe));
  return {
    rule: "dangling-use",
    message: `${name} is erased while ${names} still ${users.size > 1 ? "use" : "uses"} it`,
    span: first.span,
    label: first.label,
    related: first === definition ? [] : [definition, ...others],
    help: `replace the uses of ${name} first, or erase its users before it`,
    value: String(value),
  };
}

function layers(constants: readonly Constant[]): string {
  const kinds = constants.map((constant) => constant.expression?.opcode ?? constant.type.kind);
  if (kinds.length === 1) return `a constant ${kinds[0]}`;
  return `${kinds.length} layers of constants (${listOf(kinds)})`;
}
