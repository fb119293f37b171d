// The rule that `Probing` raises.
import type { RuleDoc } from "../source/documentation";

export const probeLimit: RuleDoc = {
  name: "probe-limit",
  summary: "A probe used up the work that it may do on a module of this size, and left some places untried.",
  why: "The rules have checked the whole module, but it may have more hazards of this kind than are shown.",
};
