import { deadPhiCycle } from "./dead-phi-cycle";
import { deadPredecessor } from "./dead-predecessor";
import { forkedPath } from "./forked-path";
import { invoke } from "./invoke";
import { nestedConstantGep } from "./nested-constant-gep";
import { repeatedEdge } from "./repeated-edge";
import { repeatedOperand } from "./repeated-operand";
import { selfFeeding } from "./self-feeding";
import { unreachableLoop } from "./unreachable-loop";
import { unreachableUser } from "./unreachable-user";
import { indirectEdge, untakenEdge } from "./untaken-edge";
import { useOrder } from "./use-order";
import type { Variation } from "./variation";

/** In the order that the manual lists them, and in which their edits can be combined: those that split blocks come last. */
export const VARIATIONS: readonly Variation[] = [
  useOrder,
  unreachableUser,
  deadPhiCycle,
  unreachableLoop,
  selfFeeding,
  deadPredecessor,
  nestedConstantGep,
  repeatedOperand,
  repeatedEdge,
  forkedPath,
  untakenEdge,
  indirectEdge,
  invoke,
];
