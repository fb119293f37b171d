import type { Instruction } from "../../ir/instruction";
import type { Outline } from "../../ir/node-outlines";
import { Form } from "../../ir/opcode";
import { releases, since, until } from "../../source/releases";
import { plural } from "../../source/wording";
import type { AttachmentSite } from "./attachments";
import type { Nodes } from "./nodes";

const WEIGHTS = "branch_weights";
const VALUES = "VP";
const UNKNOWN = "unknown";
/** Of value profiles: the targets of calls, the sizes of copies, and virtual tables. */
const LAST_VALUE_KIND = 2n;

/** Where the weights start, after the word that says that they come from `llvm.expect`. */
function firstWeight(node: Outline, nodes: Nodes): number {
  return nodes.length(node) > 2 && nodes.string(node, 1) !== null ? 2 : 1;
}

export function checkProfile(node: Outline, nodes: Nodes): boolean {
  const length = nodes.length(node);
  const name = nodes.string(node, 0);
  if (name === null)
    return nodes.fault("profile-name", { node }, "a profile must start with its name", {
      help: `write !{!"${WEIGHTS}", i32 1, i32 9}`,
    });
  if (length < 2)
    return nodes.fault("empty-profile", { node }, "this profile has a name and nothing else", {
      acceptedBy: name === UNKNOWN ? releases(21) : 0,
    });
  if (name === VALUES) return checkValueProfile(node, nodes);
  if (name === UNKNOWN) {
    const isRight = length === 2 && nodes.string(node, 1) !== null;
    const message = "an unknown profile names one pass since LLVM 22, and has only its own name in LLVM 21";
    return nodes.fault("unknown-profile", { node }, message, { acceptedBy: until(20) | (isRight ? since(22) : 0) });
  }
  if (name !== WEIGHTS) {
    const message = `a profile of an instruction must be "${WEIGHTS}", "${VALUES}" or "${UNKNOWN}"`;
    return nodes.fault("profile-kind", { node, part: 0 }, message, { acceptedBy: until(20) });
  }
  const first = firstWeight(node, nodes);
  for (let part = first; part < length; part++)
    if (nodes.integer(node, part) === null)
      return nodes.fault("branch-weight", { node, part }, "a branch weight must be an integer");
  return (
    first === 1 ||
    nodes.fault("weights-origin", { node, part: 1 }, "a word before branch weights needs LLVM 19", {
      acceptedBy: since(19),
    })
  );
}

function checkValueProfile(node: Outline, nodes: Nodes): boolean {
  const length = nodes.length(node);
  const kind = nodes.integer(node, 1)?.integer ?? -1n;
  if (length > 3 && length % 2 === 1 && kind >= 0n && kind <= LAST_VALUE_KIND) return checkDistinctValues(node, nodes);
  const message = "a value profile needs a kind from 0 to 2, a total, and one or more pairs of a value and a count";
  return nodes.fault("value-profile", { node }, message, { acceptedBy: until(20) });
}

function checkDistinctValues(node: Outline, nodes: Nodes): boolean {
  const seen = new Set<unknown>();
  for (let part = 3; part < nodes.length(node); part += 2) {
    const value = nodes.integer(node, part)?.integer ?? part;
    if (seen.has(value))
      return nodes.fault("profiled-twice", { node, part }, "this profile lists the value twice", {
        acceptedBy: until(22),
      });
    seen.add(value);
  }
  return true;
}

/** How many weights an instruction takes, or null if it takes none. */
function weightsOf(instruction: Instruction): number | null {
  const { operands } = instruction;
  switch (instruction.operation.form) {
    case Form.Branch:
      return operands.length === 1 ? 1 : 2;
    case Form.Switch:
    case Form.IndirectBranch:
      return operands.length - 1;
    case Form.CallBranch:
      return instruction.edges().length;
    case Form.Call:
      return 1;
    case Form.Invoke:
    case Form.Select:
      return 2;
    default:
      return null;
  }
}

export function checkProfileOwner(site: AttachmentSite<Instruction>): void {
  const { owner, node, nodes } = site;
  const name = nodes.string(node, 0);
  const { opcode } = owner;
  const wanted = weightsOf(owner);
  if (name === VALUES && !owner.isCall() && nodes.integer(node, 1)?.integer !== LAST_VALUE_KIND)
    site.fault("value-profile-owner", "this kind of value profile is only for calls", { acceptedBy: until(20) });
  if (name === UNKNOWN && wanted === null)
    site.fault("profile-owner", `'${opcode}' cannot have a profile`, { acceptedBy: until(20) });
  if (name !== WEIGHTS) return;
  const given = nodes.length(node) - firstWeight(node, nodes);
  if (wanted === null) site.fault("weights-owner", `'${opcode}' cannot have branch weights`);
  else if (opcode === "br" && wanted === 1 && given === 1)
    site.fault("unconditional-weights", "a branch with no condition cannot have weights", { acceptedBy: until(22) });
  else if (given !== wanted && !(opcode === "invoke" && given === 1))
    site.fault("weight-count", `this '${opcode}' takes ${plural(wanted, "branch weight")}, but its !prof has ${given}`);
}
