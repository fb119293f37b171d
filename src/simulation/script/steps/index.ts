import type { StepDefinition } from "../step-definition";
import { CONSTANT_STEPS } from "./constants";
import { CONTROL_FLOW_STEPS } from "./control-flow";
import { HANDLE_STEPS } from "./handles";
import { PHI_STEPS } from "./phis";
import { PLACEMENT_STEPS } from "./placement";
import { USE_LIST_STEPS } from "./use-lists";
import { VALUE_STEPS } from "./values";

/** In the order that the manual lists them. */
export const STEPS: readonly StepDefinition[] = [
  ...VALUE_STEPS,
  ...PLACEMENT_STEPS,
  ...PHI_STEPS,
  ...CONTROL_FLOW_STEPS,
  ...CONSTANT_STEPS,
  ...USE_LIST_STEPS,
  ...HANDLE_STEPS,
];
