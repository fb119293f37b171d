import { deadPhiCycle } from "./dead-phi-cycle";
import { deadPredecessor } from "./dead-predecessor";
import { nestedConstantGep } from "./nested-constant-gep";
import { repeatedEdge } from "./repeated-edge";
import { unreachableLoop } from "./unreachable-loop";
import { unreachableUser } from "./unreachable-user";
import { useOrder } from "./use-order";
import type { Variation } from "./variation";

/** In the order that the manual lists them. */
export const VARIATIONS: readonly Variation[] = [
  useOrder,
  unreachableUser,
  deadPhiCycle,
  unreachableLoop,
  deadPredecessor,
  nestedConstantGep,
  repeatedEdge,
];
