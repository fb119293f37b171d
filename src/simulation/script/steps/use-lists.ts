import { CHAIN, MAYBE_NULL } from "../../../source/examples";
import { askAllUsers, askFirstUser } from "../../../transforms/ask-users";
import { deleteDead } from "../../../transforms/delete-dead";
import { reverseUses, shuffleUses, sortUses } from "../../../transforms/use-order";
import { walkInstructions, walkUses } from "../../../transforms/walks";
import type { StepDefinition } from "../step-definition";

export const USE_LIST_STEPS: readonly StepDefinition[] = [
  {
    name: "sort-uses",
    syntax: "V",
    summary: "Sorts a use-list into instruction order. A decision on a sorted list counts as settled.",
    llvm: "sortUseList",
    example: { ir: MAYBE_NULL, steps: ["sort-uses %p", "ask-first-user %p"] },
    read(args) {
      const value = args.value();
      return () => sortUses(value);
    },
  },
  {
    name: "reverse-uses",
    syntax: "V",
    summary: "Reverses a use-list.",
    llvm: "reverseUseList",
    example: { ir: CHAIN, steps: ["reverse-uses %x"] },
    read(args) {
      const value = args.value();
      return () => reverseUses(value);
    },
  },
  {
    name: "shuffle-uses",
    syntax: "V [SEED]",
    summary: "Shuffles a use-list. The same seed, 1 by default, gives the same order.",
    llvm: "",
    example: { ir: CHAIN, steps: ["shuffle-uses %x 7"] },
    read(args) {
      const value = args.value();
      const seed = args.isAtEnd ? 1 : args.number("a seed");
      return () => shuffleUses(value, seed);
    },
  },
  {
    name: "ask-first-user",
    syntax: "PHI",
    summary:
      "Asks the first user only whether the edge that brings null to a PHI is undefined. Raises `use-order` when another order gives another answer.",
    llvm: "passingValueIsAlwaysUndefined",
    example: { ir: MAYBE_NULL, steps: ["sort-uses %p", "ask-first-user %p"] },
    read(args) {
      const phi = args.instruction();
      return () => askFirstUser(phi);
    },
  },
  {
    name: "ask-all-users",
    syntax: "PHI",
    summary: "Puts the same question to every user, so their order does not matter.",
    llvm: "",
    example: { ir: MAYBE_NULL, steps: ["ask-all-users %p"] },
    read(args) {
      const phi = args.instruction();
      return () => askAllUsers(phi);
    },
  },
  {
    name: "for-each-user",
    syntax: "V [safely] (erase | replace with W)",
    summary:
      "Walks the live use-list, and erases each user or changes its use. Raises `stale-iterator` when that derails the walk; `safely` steps on before each edit.",
    llvm: "users, make_early_inc_range",
    example: { ir: CHAIN, steps: ["for-each-user %x safely replace with 0"] },
    read(args) {
      const value = args.value();
      const safe = args.flag("safely");
      const replaces = args.oneOf(["erase", "replace"]) === "replace";
      if (replaces) args.keyword("with");
      const replacement = replaces ? args.operand(value.type) : null;
      return () => {
        for (const use of walkUses(value, { safe })) {
          if (replacement === null) use.user.erase();
          else use.set(replacement);
        }
      };
    },
  },
  {
    name: "for-each-instruction",
    syntax: "BB [safely] delete-dead",
    summary:
      "Walks the live instructions of a block, and runs `delete-dead` on each. Raises `stale-iterator` when that derails the walk.",
    llvm: "instructions, make_early_inc_range",
    example: { ir: CHAIN, steps: ["for-each-instruction %entry safely delete-dead"] },
    read(args) {
      const block = args.block();
      const safe = args.flag("safely");
      args.keyword("delete-dead");
      return () => {
        for (const instruction of walkInstructions(block, { safe })) deleteDead(instruction);
      };
    },
  },
];
