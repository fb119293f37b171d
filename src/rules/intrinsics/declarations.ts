// The name and the type of an intrinsic, as a declaration gives them or a call with no declaration does.

import { describe } from "../../ir/describe";
import type { GlobalValue, IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { type Intrinsic, intrinsicNamed } from "../../ir/intrinsics";
import { Comparison } from "../../ir/intrinsics/patterns";
import { typeOfSuffix } from "../../ir/intrinsics/suffixes";
import type { Module } from "../../ir/module";
import type { Type } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import type { Fault } from "../../source/fault";
import {
  likeliestOf,
  nameReleases,
  numbersOf,
  otherThan,
  type Releases,
  releases,
  since,
  until,
} from "../../source/releases";
import { clip, MAX_SUGGESTIONS } from "../../source/wording";
import { type Context, perRun } from "../context";
import { debugNodesOf } from "../debug-info/debug-nodes";

/** The releases that declare an intrinsic for a module that only calls it. */
const DECLARING = since(18);
/** The releases that declare an intrinsic which is called in an old form. */
const DECLARING_OLD_FORMS = since(22);
/** The release that declares any reserved name that is called. That is a quirk, which counts only if it is the one named. */
export const DECLARING_ANY = releases(18);
/** The releases that look at a declaration's type only if something calls it. */
const IGNORING_UNUSED = until(22);

/** The intrinsics that are called. Their use-lists cannot tell, since a body may be dropped once it is checked. */
export const calledIntrinsics = perRun(() => new Set<GlobalValue>());

export function isInDoubt(module: Module, type: Type): boolean {
  return type.kind !== "function" || type.members?.some((member) => module.isInDoubt(member)) === true;
}

/** Each release changes the signatures of some target, so one that irlint does not know may have too. */
function mayHaveChanged({ module, name }: GlobalValue): boolean {
  return module.dialect.allowsUnknown && intrinsicNamed(name).isOfTarget;
}

export function checkDeclaration(fn: IrFunction, context: Context): void {
  const { module, valueType } = fn;
  if (fn.isDefinition) {
    const help = "names that start with llvm. are reserved: rename the function, or only declare it";
    context.report("intrinsic-body", fn, `${describe(fn)} is named as an intrinsic, so it cannot have a body`, {
      help,
    });
    return;
  }
  if (isInDoubt(module, valueType) || mayHaveChanged(fn)) return;
  const intrinsic = intrinsicNamed(fn.name);
  const { rejecting } = intrinsic.acceptanceOf(valueType, module.types);
  // Without a version, LLVM deletes the calls of debug intrinsics before it looks at them.
  if (rejecting === 0 || (intrinsic.name.startsWith("dbg.") && debugNodesOf(context).lacksVersion)) return;
  const isCalled = fn.isUsed || calledIntrinsics(context).has(fn);
  const acceptedBy = otherThan(rejecting) | (isCalled ? 0 : IGNORING_UNUSED | intrinsic.droppingUnused(valueType));
  const { message, help } = explainType(fn, valueType, rejecting);
  context.report("intrinsic-signature", fn, message, { help, acceptedBy });
}

/** `use` is the callee of a call, and the module does not declare it. */
export function checkUndeclared(use: Use, callee: GlobalValue, type: Type, context: Context): void {
  const { module } = callee;
  if (mayHaveChanged(callee)) return;
  const intrinsic = intrinsicNamed(callee.name);
  const { rejecting, taking, upgrading } = intrinsic.acceptanceOf(type, module.types);
  const { candidates, allowsUnknown } = module.dialect;
  const known = intrinsic.knownIn === 0 && allowsUnknown ? DECLARING : intrinsic.knownIn;
  const declaring = (known & DECLARING & (DECLARING_OLD_FORMS | ~upgrading)) | (DECLARING_ANY & ~rejecting);
  if (candidates === DECLARING_ANY && (rejecting & candidates) === 0 && (upgrading & candidates) === 0) return;
  const isWrong = (rejecting & candidates) !== 0 && (taking & candidates) === 0;
  if (rejecting !== 0) {
    const acceptedBy = module.isIncomplete ? otherThan(rejecting) : taking & declaring;
    const { message, help } = explainType(callee, type, rejecting);
    context.report("undeclared-signature", use, message, { help, acceptedBy });
  }
  if (module.isIncomplete || isWrong) return;
  if (known === 0) {
    context.report("unknown-intrinsic", use, `${describe(callee)} is not declared, and is no intrinsic`, {
      help: adviseOn(intrinsic, context),
    });
    return;
  }
  const message = `${describe(callee)} is not declared`;
  context.report("undeclared-intrinsic", use, message, {
    help: `add: ${declarationOf(callee, type)}`,
    acceptedBy: declaring,
  });
}

/** `call` takes the declared intrinsic `callee` for a function of another type. */
export function checkDisagreement(call: Instruction, callee: IrFunction, type: Type, context: Context): void {
  const { module, valueType: declared } = callee;
  if (isInDoubt(module, declared)) return;
  const intrinsic = intrinsicNamed(callee.name);
  const { rejecting, rebuilding } = intrinsic.acceptanceOf(declared, module.types);
  // If the declaration is the one that is wrong, it has its own error.
  if ((module.dialect.candidates & ~rejecting) === 0) return;
  // LLVM builds the calls of `llvm.objectsize` anew if its name does not spell its type.
  if (
    intrinsic.name === "objectsize" &&
    !callee.name.raw.endsWith(`.${declared.memberAt(0)}.p${declared.memberAt(1).addressSpace}`)
  )
    return;
  const isBare = declared.isVariadic && !type.isVariadic;
  context.report(
    "intrinsic-call-type",
    call,
    `${describe(callee)} is called as ${spell(type)}, but declared as ${spell(declared)}`,
    {
      related: [{ span: callee.span, label: "it is declared here" }],
      help: isBare
        ? `a call with variable arguments spells the whole type: ${call.opcode} ${spell(declared)} ${describe(callee)}(…)`
        : "a call of an intrinsic must have exactly the declared type; another type needs a declaration of its own",
      // The calls of an old form are built anew, from whatever arguments they have.
      acceptedBy: rebuilding,
      value: String(callee),
    },
  );
}

const suggestions = perRun(() => ({ count: 0 }));

function adviseOn(intrinsic: Intrinsic, context: Context): string {
  const near = suggestions(context).count++ < MAX_SUGGESTIONS ? intrinsic.nearMatch() : null;
  return near === null ? "declare it, or use --llvm next if it is newer than irlint" : `did you mean @${clip(near)}?`;
}

function declarationOf(callee: GlobalValue, type: Type): string {
  const [result, ...parameters] = (type.members ?? []).map(spell);
  return `declare ${result} ${describe(callee)}(${[...parameters, ...(type.isVariadic ? ["..."] : [])].join(", ")})`;
}

/** In the words of the likeliest release that rejects the type. */
function explainType(callee: GlobalValue, type: Type, rejecting: Releases): Pick<Fault, "message" | "help"> {
  const { types, dialect } = callee.module;
  const { name, variants, suffixes, knownIn } = intrinsicNamed(callee.name);
  const release = likeliestOf(rejecting & dialect.candidates || rejecting);
  const inRelease = variants.filter((variant) => (variant.releases & releases(release)) !== 0);
  const [{ prototype, releases: having }] = inRelease;
  const named = suffixes.map((suffix) => typeOfSuffix(suffix, types));
  const comparison = new Comparison(prototype, type, types, named);
  const when = having === knownIn ? "" : `in ${nameReleases(numbersOf(having))} `;
  return {
    message: `llvm.${name} ${comparison.difference()}`,
    help: `${when}the signature is: ${clip(comparison.declaration(describe(callee)))}`,
  };
}
