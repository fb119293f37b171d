// The named metadata that LLVM gives a meaning: module flags, and lists of strings.
import { NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { since, until } from "../../source/releases";
import { clip } from "../../source/wording";
import type { NodePart } from "../context";
import type { Nodes } from "./nodes";
import { checkAccessTag } from "./tbaa";

/** How the linker merges two flags of one name. */
enum Behaviour {
  Error = 1,
  Require = 3,
  Append = 5,
  AppendUnique,
  Max,
  Min,
}

const STRING_LISTS = ["llvm.ident", "llvm.commandline"];
const INTEGER_FLAGS = ["wchar_size", "SemanticInterposition"];
/** LLVM takes the least or greatest of these, even if the text says that they must agree. */
const LEVEL_FLAGS = ["PIC Level", "PIE Level"];
/** LLVM writes this one anew as it reads it. */
const REWRITTEN_FLAG = "Objective-C Garbage Collection";
const MODE_FLAGS = ["amdgpu.buffer.oob.mode", "amdgpu.tbuffer.oob.mode"];
const PAIRED_FLAGS = ["aarch64-elf-pauthabi-platform", "aarch64-elf-pauthabi-version"];
const FLAG_HELP = 'a flag is !{i32 behaviour, !"name", value}';

export function checkNamedLists(nodes: Nodes): void {
  for (const name of STRING_LISTS) {
    for (const { node, place } of nodes.listed(name)) {
      if (nodes.isInDoubt(node) || (nodes.length(node) === 1 && nodes.outlines.child(node, 0) === STRING)) continue;
      nodes.fault("string-list", place, `each node of !${name} must hold one string`, { help: 'write !{!"text"}' });
    }
  }
  nodes.context.withDetails(
    () => ({ acceptedBy: until(21) }),
    () => {
      for (const { node } of nodes.listed("llvm.errno.tbaa")) {
        if (nodes.isInDoubt(node)) continue;
        if (nodes.length(node) >= 3 && nodes.isNode(nodes.outlines.child(node, 0))) checkAccessTag(node, nodes);
        else nodes.fault("errno-tag", { node }, "!llvm.errno.tbaa lists this, but it is no !tbaa tag");
      }
    },
  );
  checkModuleFlags(nodes);
}

function checkModuleFlags(nodes: Nodes): void {
  const flags = new Map<string, Outline>();
  const requirements: Outline[] = [];
  let isComplete = !nodes.module.isIncomplete;
  for (const { node, place } of nodes.listed("llvm.module.flags")) {
    const name = nodes.string(node, 1) ?? "";
    if (
      nodes.isInDoubt(node) ||
      (nodes.length(node) === 3 && name === REWRITTEN_FLAG) ||
      !checkFlag(node, place, nodes)
    )
      isComplete = false;
    else if (nodes.integer(node, 0)?.integer === BigInt(Behaviour.Require))
      requirements.push(nodes.outlines.child(node, 2));
    else if (!flags.has(name)) flags.set(name, node);
    else nodes.fault("second-module-flag", place, `the module flag "${clip(name)}" is listed twice`);
  }
  if (!isComplete) return;
  for (const node of requirements) {
    const name = nodes.string(node, 0) ?? "";
    const flag = flags.get(name);
    if (flag === undefined)
      nodes.fault("required-flag", { node, part: 0 }, `the module flag "${clip(name)}" is required, but there is none`);
    else if (certainlyDiffer(nodes, flag, node))
      nodes.fault(
        "required-flag-value",
        { node, part: 1 },
        `the module flag "${clip(name)}" is required to have this value, but has another`,
      );
  }
  const [one, other] = PAIRED_FLAGS.flatMap((name) => flags.get(name) ?? []);
  if (one !== undefined && other === undefined && nodes.integer(one, 2) !== null)
    nodes.fault("paired-flags", { node: one, part: 1 }, `the module flags ${PAIRED_FLAGS.join(" and ")} go together`, {
      acceptedBy: until(18),
    });
}

function certainlyDiffer(nodes: Nodes, flag: Outline, requirement: Outline): boolean {
  if (nodes.isInDoubt(requirement)) return false;
  return (
    nodes.isNode(nodes.outlines.child(flag, 2)) !== nodes.isNode(nodes.outlines.child(requirement, 1)) ||
    nodes.string(flag, 2) !== nodes.string(requirement, 1) ||
    nodes.integer(flag, 2) !== nodes.integer(requirement, 1)
  );
}

/** `listing` is where the list of flags names it. */
function checkFlag(node: Outline, listing: NodePart, nodes: Nodes): boolean {
  if (nodes.length(node) !== 3)
    return nodes.fault(
      "flag-length",
      nodes.length(node) > 1 ? { node } : listing,
      "a module flag must have three items",
      { help: FLAG_HELP },
    );
  const behaviour = Number(nodes.integer(node, 0)?.integer ?? 0);
  const name = nodes.string(node, 1);
  if (behaviour < Behaviour.Error || behaviour > Behaviour.Min) {
    const help = "1 is error, 2 warning, 3 require, 4 override, 5 append, 6 append unique, 7 max and 8 min";
    return nodes.fault(
      "flag-behaviour",
      { node, part: 0 },
      "the behaviour of a module flag must be an integer from 1 to 8",
      { help },
    );
  }
  if (name === null)
    return nodes.fault("flag-name", { node, part: 1 }, "the name of a module flag must be a string", {
      help: FLAG_HELP,
    });
  const wanted = wantedValue(node, behaviour, name, nodes);
  if (wanted !== null)
    return nodes.fault("flag-value", { node, part: 2 }, `the value of this module flag must be ${wanted}`);
  if (MODE_FLAGS.includes(name) && (behaviour !== Behaviour.Max || (nodes.integer(node, 2)?.integer ?? 0n) > 2n))
    nodes.fault("mode-flag", { node }, "this module flag needs the behaviour 7, max, and a value from 0 to 2", {
      acceptedBy: until(22),
    });
  if (name === "Linker Options" && !nodes.module.metadata.lists.has("llvm.linker.options"))
    return nodes.fault("linker-options-flag", { node, part: 1 }, "linker options are no longer a module flag", {
      help: "list them in !llvm.linker.options",
    });
  return (
    behaviour !== Behaviour.Min ||
    nodes.fault("min-behaviour", { node, part: 0 }, "the behaviour 8, min, needs LLVM 15", { acceptedBy: since(15) })
  );
}

/** What the value should be, if it is not. */
function wantedValue(flag: Outline, behaviour: Behaviour, name: string, nodes: Nodes): string | null {
  const value = nodes.outlines.child(flag, 2);
  const integer = nodes.integer(flag, 2)?.integer;
  const isLevel = behaviour === Behaviour.Error && LEVEL_FLAGS.includes(name);
  if (behaviour === Behaviour.Min && (integer === undefined || integer < 0n)) return "an integer that is not negative";
  if ((behaviour === Behaviour.Max || isLevel || INTEGER_FLAGS.includes(name)) && integer === undefined)
    return "an integer";
  if ((behaviour === Behaviour.Append || behaviour === Behaviour.AppendUnique) && !nodes.isNode(value)) return "a node";
  if (behaviour === Behaviour.Require && (nodes.length(value) !== 2 || nodes.outlines.child(value, 0) !== STRING))
    return "a pair of another flag's name and value";
  if (name === "CG Profile" && !nodes.children(value).every((edge) => isCallEdge(edge, nodes)))
    return "a list of edges, each with a caller, a callee and a count";
  return null;
}

function isCallEdge(edge: Outline, nodes: Nodes): boolean {
  if (edge === UNKNOWN_NODE) return true;
  const ends = nodes.children(edge).slice(0, 2);
  return (
    nodes.length(edge) === 3 &&
    ends.every((end) => end === NULL || end === VALUE) &&
    nodes.outlines.child(edge, 2) === VALUE
  );
}
