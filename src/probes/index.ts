import { deadGlobalLoad } from "./dead-global-load";
import { deadPhiCycle } from "./dead-phi-cycle";
import { duplicateEdgePhi } from "./duplicate-edge-phi";
import { firstUserOrder } from "./first-user-order";
import { loopValueDeadUser } from "./loop-value-dead-user";
import { nestedConstantUse } from "./nested-constant-use";
import { phiConstantExpr } from "./phi-constant-expr";
import { phiFoldSelfReference } from "./phi-fold-self-reference";
import type { Probe } from "./probe";

/** In the order that the manual lists them. */
export const PROBES: readonly Probe[] = [
  deadGlobalLoad,
  deadPhiCycle,
  phiFoldSelfReference,
  nestedConstantUse,
  firstUserOrder,
  loopValueDeadUser,
  phiConstantExpr,
  duplicateEdgePhi,
];
