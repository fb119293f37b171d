// What the metadata of an instruction means for its execution.

import { Constant } from "../../ir/constant";
import type { Instruction } from "../../ir/instruction";
import { attachmentsFrom, type MetadataNode } from "../../ir/metadata-nodes";
import { wordsOf } from "../../source/wording";
import type { Claim } from "../memory/aliasing";
import { listOfLength } from "../values/datum";
import { notEvaluated } from "../values/stop";
import { PROMISES, Promises, type Range } from "./promises";

export interface Attachments {
  readonly promises: Promises | null;
  readonly claim: Claim | null;
  readonly isInexact: boolean;
}

const NONE: Attachments = { promises: null, claim: null, isInexact: false };
const HARMLESS = wordsOf(`dbg DIAssignID prof llvm.loop irr_loop unpredictable nontemporal annotation nosanitize srcloc
  heapallocsite memprof callsite pcsections make.implicit mmra inline_history`);
const CLAIMS = wordsOf("tbaa tbaa.struct alias.scope noalias invariant.load");
/** In a tag of `!tbaa`, this says that the memory is constant. */
const TBAA_CONSTANT_AT = { scalar: 2, path: 3, sized: 4 };

/** The second function can only gain by a promise that is overlooked, so its unknown metadata is no obstacle. */
export function readAttachments(instruction: Instruction, isFirst: boolean): Attachments {
  if (instruction.firstAttachment === null) return NONE;
  const kinds = attachmentsFrom(instruction.firstAttachment).map(({ kind }) => kind.text);
  let promises: Promises | null = null;
  for (const kind of kinds) {
    const promise = PROMISES[kind];
    if (kind === "range" || (promise !== undefined && Object.hasOwn(PROMISES, kind))) {
      const numbers = numbersIn(instruction.attachment(kind) ?? notEvaluated("metadata that is left out")).map(
        (one) => one ?? 0n,
      );
      promises ??= new Promises();
      promise?.(promises, Number(numbers[0]));
      if (kind === "range")
        promises.ranges.push(listOfLength(numbers.length / 2, (at): Range => [numbers[2 * at], numbers[2 * at + 1]]));
    } else if (isFirst && kind !== "fpmath" && !HARMLESS.includes(kind) && !CLAIMS.includes(kind))
      notEvaluated(`!${kind}`);
  }
  const claims = isFirst && kinds.some((kind) => CLAIMS.includes(kind));
  return { promises, claim: claims ? claimOf(instruction) : null, isInexact: kinds.includes("fpmath") };
}

function claimOf(instruction: Instruction): Claim {
  const tag = instruction.attachment("tbaa");
  const membersOf = (kind: string): number[] =>
    (instruction.attachment(kind)?.read().operands ?? []).map((one) =>
      one.kind === "node" ? (one.node?.text.start ?? 0) : 0,
    );
  return {
    typeTag: (tag ?? instruction.attachment("tbaa.struct"))?.text.start ?? null,
    scopes: membersOf("alias.scope"),
    excluded: membersOf("noalias"),
    isInvariant: instruction.attachment("invariant.load") !== null || (tag !== null && isConstantTag(tag)),
  };
}

function isConstantTag(tag: MetadataNode): boolean {
  const numbers = numbersIn(tag);
  const form =
    tag.read().operands[0]?.kind === "string" ? "scalar" : numbers.length > TBAA_CONSTANT_AT.sized ? "sized" : "path";
  return numbers[TBAA_CONSTANT_AT[form]] === 1n;
}

function numbersIn(node: MetadataNode): (bigint | null)[] {
  return node
    .read()
    .operands.map((one) => (one.kind === "value" && one.value instanceof Constant ? one.value.integer : null));
}
