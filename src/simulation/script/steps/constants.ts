import { GlobalValue } from "../../../ir/global";
import { TILE } from "../../../source/examples";
import { expandConstants } from "../../../transforms/expand-constants";
import { removeDeadConstants } from "../../../transforms/operands";
import { rewriteGlobal } from "../../../transforms/rewrite-global";
import type { Arguments } from "../arguments";
import type { StepDefinition } from "../step-definition";

function readGlobal(args: Arguments): GlobalValue {
  return args.valueThat("a global", (value) => value instanceof GlobalValue);
}

export const CONSTANT_STEPS: readonly StepDefinition[] = [
  {
    name: "expand-constants",
    syntax: "GLOBAL [in INSTRUCTION] [per-entry]",
    summary:
      "Turns the constants over a global into instructions named after their opcodes. With `per-entry`, each entry of a PHI gets its own copy, as in a naive pass.",
    llvm: "convertUsersOfConstantsToInstructions",
    example: { ir: TILE, steps: ["expand-constants @tile", "set-operand %getelementptr 2 to 3"] },
    read(args) {
      const global = readGlobal(args);
      const user = args.flag("in") ? args.instruction() : undefined;
      const perEntry = args.flag("per-entry");
      return () => expandConstants(global, { user, perEntry });
    },
  },
  {
    name: "remove-dead-constants",
    syntax: "GLOBAL",
    summary: "Destroys the constants over a global that no instruction or global uses any more.",
    llvm: "removeDeadConstantUsers",
    example: { ir: TILE, steps: ["set-operand %row 0 to null", "remove-dead-constants @tile"] },
    read(args) {
      const global = readGlobal(args);
      return () => removeDeadConstants(global);
    },
  },
  {
    name: "rewrite-global",
    syntax: "GLOBAL [shallow]",
    summary:
      "Makes `@NAME.scalarized`, whose vectors are arrays, moves the users to it and retypes their GEPs. With `shallow` it misses a constant inside another constant.",
    llvm: "",
    example: { ir: TILE, steps: ["rewrite-global @tile", "erase @tile"] },
    read(args) {
      const global = readGlobal(args);
      const shallow = args.flag("shallow");
      return () => rewriteGlobal(global, { shallow });
    },
  },
];
