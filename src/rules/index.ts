import { invalidAttribute } from "./attributes/invalid-attribute";
import { invalidCall } from "./calls/invalid-call";
import { debugInfo } from "./debug-info/debug-info";
import { exceptionPad } from "./exceptions/exception-pad";
import { invalidGlobal } from "./globals/invalid-global";
import { invalidInstruction } from "./instructions/invalid-instruction";
import { invalidType } from "./instructions/invalid-type";
import { typeMismatch } from "./instructions/type-mismatch";
import { invalidIntrinsic } from "./intrinsics/invalid-intrinsic";
import { invalidMetadata } from "./metadata/invalid-metadata";
import { restrictedUse } from "./restricted/restricted-use";
import type { Rule } from "./rule";
import { blockStructure } from "./use-def/block-structure";
import { danglingUse } from "./use-def/dangling-use";
import { dominance } from "./use-def/dominance";
import { foreignUse } from "./use-def/foreign-use";
import { phiEntries } from "./use-def/phi-entries";
import { selfReference } from "./use-def/self-reference";
import { useList } from "./use-def/use-list";

/** Every rule that is judged on the graph, in the order that the manual lists them. */
export const RULES: readonly Rule[] = [
  ...[danglingUse, foreignUse, dominance, selfReference, phiEntries, blockStructure, useList],
  ...[typeMismatch, invalidType, invalidInstruction, invalidAttribute, invalidGlobal],
  ...[invalidCall, invalidIntrinsic, restrictedUse, exceptionPad],
  ...[invalidMetadata, debugInfo],
];
