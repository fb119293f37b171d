import { Instruction } from "../ir/instruction";
import type { Value } from "../ir/value";
import type { Complaint } from "../logs/complaints";
import type { LoggedFailure } from "../logs/failures";
import { nameOf } from "./printed-form";

/** The operation as SelectionDAG or GlobalISel prints it: an intrinsic, or else a node. */
const INTRINSIC = /intrinsic[ (][%@](llvm\.[\w.]+)/;
const NODE = / = (?:(?:nnan|ninf|nsz|arcp|contract|afn|reassoc|nuw|nsw|exact) )*([\w:]+)/;
const UNSELECTED = /(?:[Cc]annot select|unable to legalize instruction): (.*)/;
// biome-ignore format: a table
/** Nodes whose name, without underscores, is neither an opcode nor an intrinsic's, with or without an `f` before it. */
const OPERATIONS: Readonly<Record<string, string>> = {
  sra: "ashr", srl: "lshr", rotl: "fshl", rotr: "fshr", setcc: "[if]cmp", vselect: "select", selectcc: "select", brcond: "br", brind: "indirectbr",
  signextend: "sext", zeroextend: "zext", truncate: "trunc", fpextend: "fpext", fpround: "fptrunc",
  fptosint: "fptosi", fptouint: "fptoui", sinttofp: "sitofp", uinttofp: "uitofp",
  extractvectorelt: "extractelement", insertvectorelt: "insertelement", vectorshuffle: "shufflevector", dynamicstackalloc: "alloca",
  atomicload: "load", atomicstore: "store", atomicfence: "fence", atomiccmpswap: "cmpxchg", atomicswap: "atomicrmw",
};
const MAX_NAME_PARTS = 8;
const HELP =
  'the target may lack a feature that this needs: check -mattr and -mcpu (-march for clang), and the function\'s "target-features"; if it has the feature, this is a gap in the back end';

/** For "Cannot select", a complaint that admits the instructions from which that operation may have come. */
export function cannotSelect({ message }: LoggedFailure): Complaint | null {
  const node = UNSELECTED.exec(message)?.[1];
  if (node === undefined) return null;
  const intrinsic = INTRINSIC.exec(node)?.[1];
  const operation = intrinsic ?? NODE.exec(node)?.[1] ?? "";
  const key = operation.replace(/^G_|^strict_|[_:]/g, "").toLowerCase();
  const known = Object.hasOwn(OPERATIONS, key) ? OPERATIONS[key] : /^atomicload./.test(key) ? "atomicrmw" : null;
  const byNode = new RegExp(`^(?:${known ?? key.replace(/^f/, "f?").replace("vecreduce", "vectorreduce")})$`);
  const admits = (value: Value): boolean => {
    if (!(value instanceof Instruction)) return false;
    const callee = value.callee === null ? "" : nameOf(value.callee);
    if (intrinsic !== undefined) return `${callee}.`.startsWith(`@${intrinsic}.`);
    if (!callee.startsWith("@llvm.")) return value.opcode === key || (known !== null && byNode.test(value.opcode));
    // The types at the end of an intrinsic's name are no part of the operation.
    const parts = callee.split(".").slice(1, MAX_NAME_PARTS);
    return parts.some((_, at) => byNode.test(parts.slice(0, at + 1).join("")));
  };
  const problem = `needs ${operation}, for which the back end cannot select an instruction`;
  return { rule: "compiler-failure", problem, admits, help: HELP };
}
