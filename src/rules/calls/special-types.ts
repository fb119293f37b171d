import type { Type, TypeKind } from "../../ir/type";
import { type Releases, until } from "../../source/releases";

/** Why a function or a call may not have a type. */
export interface Ban {
  /** Whether intrinsics are bound by it too. */
  readonly isTotal: boolean;
  readonly acceptedBy?: Releases;
}

const INTRINSICS_ONLY: Ban = { isTotal: false };
const LABEL_PARAMETER: Ban = { isTotal: true, acceptedBy: until(20) };

/** The target types that LLVM treats as tokens, by the start of their spelling. The first match counts. */
const TOKEN_LIKE: readonly (readonly [string, Ban | null])[] = [
  ['target("dx.Padding"', null],
  ['target("dx.', { isTotal: false, acceptedBy: until(21) }],
  ['target("amdgpu.stridemark"', { isTotal: false, acceptedBy: until(22) }],
];

export function tokenLikeBan(type: Type): Ban | null {
  if (type.kind !== "target") return null;
  return TOKEN_LIKE.find(([start]) => String(type).startsWith(start))?.[1] ?? null;
}

export function isAmx(type: Type): boolean {
  return type.members === null && String(type) === "x86_amx";
}

/** A quick test for the commonest kinds of type, which no ban concerns. */
export function isPlain(kind: TypeKind): boolean {
  return kind === "pointer" || kind === "integer" || kind === "void";
}

/** For a parameter or a result. The parser has refused a result of type label or metadata. */
export function banOn(type: Type): Ban | null {
  if (type.kind === "label") return LABEL_PARAMETER;
  return type.kind === "token" || type.kind === "metadata" || isAmx(type) ? INTRINSICS_ONLY : tokenLikeBan(type);
}

/** As in "only an intrinsic may take token". */
export function banSentence({ isTotal }: Ban, place: "result" | "parameter", type: Type): string {
  const verb = place === "result" ? "return" : "take";
  return `${isTotal ? "no function" : "only an intrinsic"} may ${verb} a value of type ${type}`;
}
