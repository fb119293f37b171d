import { assertingHandle } from "./asserting-handle";
import { blockStructure } from "./block-structure";
import { compilerFailure } from "./compiler-failure";
import { danglingUse } from "./dangling-use";
import { dominance } from "./dominance";
import { emptyInput } from "./empty-input";
import { foreignUse } from "./foreign-use";
import { invalidComment } from "./invalid-comment";
import { invalidEdit } from "./invalid-edit";
import { phiEntries } from "./phi-entries";
import { probeLimit } from "./probe-limit";
import { redefinition } from "./redefinition";
import type { Rule } from "./rule";
import { selfReference } from "./self-reference";
import { staleHandle } from "./stale-handle";
import { staleIterator } from "./stale-iterator";
import { syntax } from "./syntax";
import { typeMismatch } from "./type-mismatch";
import { undefinedValue } from "./undefined-value";
import { unmetExpectation } from "./unmet-expectation";
import { unusedSuppression } from "./unused-suppression";
import { useList } from "./use-list";
import { useOrder } from "./use-order";

/** In the order that the manual lists them. */
export const RULES: readonly Rule[] = [
  syntax,
  emptyInput,
  compilerFailure,
  undefinedValue,
  redefinition,
  typeMismatch,
  danglingUse,
  foreignUse,
  dominance,
  selfReference,
  phiEntries,
  blockStructure,
  useList,
  assertingHandle,
  staleHandle,
  staleIterator,
  invalidEdit,
  useOrder,
  probeLimit,
  invalidComment,
  unusedSuppression,
  unmetExpectation,
];
