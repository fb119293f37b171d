// The name and the type of an intrinsic, as a declaration gives them or a call with no declaration does.
import { describe } from "../../ir/describe";
import type { GlobalValue, IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Module } from "../../ir/module";
import type { Type } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import type { Fault } from "../../source/fault";
import { likeliestOf, nameReleases, numbersOf, type Releases, releases, since, until } from "../../source/releases";
import { clip } from "../../source/wording";
import type { ReportFault } from "../rule";
import { allBut, type Entry, entryOf } from "./catalogue";
import { Comparison } from "./patterns";
import { typeOfSuffix } from "./suffixes";

/** These declare an intrinsic for a module that only calls it. */
const DECLARING = since(18);
/** These also do if the call has an old form. */
const DECLARING_OLD_FORMS = since(22);
/** This one does for any reserved name. That excuses no misspelling: later releases call it an error again. */
const DECLARING_ANY = releases(18);
/** These look at a declaration's type only if something calls it. */
const IGNORING_UNUSED = until(22);

/** The intrinsics that some function has been seen to call. A use-list need not hold the uses of other bodies. */
const called = new WeakSet<GlobalValue>();

export function noteCall(callee: GlobalValue): void {
  called.add(callee);
}

export function isInDoubt(module: Module, type: Type): boolean {
  return type.kind !== "function" || type.members?.some((member) => module.isInDoubt(member)) === true;
}

export function checkDeclaration(fn: IrFunction, report: ReportFault): void {
  const { module, valueType, span } = fn;
  const place = { span, subject: fn, value: String(fn) };
  if (fn.isDefinition) {
    const help = "names that start with llvm. are reserved: rename the function, or only declare it";
    report({ ...place, message: `${describe(fn)} is named as an intrinsic, so it cannot have a body`, help });
    return;
  }
  if (isInDoubt(module, valueType)) return;
  const { rejecting } = entryOf(fn.name).fit(valueType, module.types);
  if (rejecting === 0) return;
  const acceptedBy = allBut(rejecting) | (fn.isUsed || called.has(fn) ? 0 : IGNORING_UNUSED);
  report({ ...place, ...explainType(fn, valueType, rejecting), acceptedBy });
}

/** `use` is the callee of a call, and the module does not declare it. */
export function checkUndeclared(use: Use, callee: GlobalValue, type: Type, report: ReportFault): void {
  const { module } = callee;
  const entry = entryOf(callee.name);
  const place = { span: spanOfUse(use), subject: use, value: String(callee) };
  const { rejecting, taking, upgrading } = entry.fit(type, module.types);
  const { candidates, allowsUnknown } = module.dialect;
  const known = entry.isOfTarget || (entry.knownIn === 0 && allowsUnknown) ? DECLARING : entry.knownIn;
  const declaring = (known & DECLARING & (DECLARING_OLD_FORMS | ~upgrading)) | (DECLARING_ANY & ~rejecting);
  const isWrong = (rejecting & candidates) !== 0 && (taking & candidates) === 0;
  if (rejecting !== 0) {
    const acceptedBy = module.isIncomplete ? allBut(rejecting) : taking & declaring;
    report({ ...place, ...explainType(callee, type, rejecting), acceptedBy });
  }
  if (module.isIncomplete || isWrong) return;
  if (known === 0) {
    report({ ...place, message: `${describe(callee)} is not declared, and is no intrinsic`, help: adviseOn(entry) });
    return;
  }
  const message = `${describe(callee)} is not declared`;
  report({ ...place, message, help: `add: ${declarationOf(callee, type)}`, acceptedBy: declaring });
}

/** `call` takes the declared intrinsic `callee` for a function of another type. */
export function checkDisagreement(call: Instruction, callee: IrFunction, type: Type, report: ReportFault): void {
  const { module, valueType: declared } = callee;
  if (isInDoubt(module, declared)) return;
  const entry = entryOf(callee.name);
  const { rejecting, upgrading } = entry.fit(declared, module.types);
  // If the declaration is the one that is wrong, it has its own error.
  if ((module.dialect.candidates & ~rejecting) === 0) return;
  // LLVM builds the calls of this one anew if its name does not spell its type.
  if (
    entry.name === "objectsize" &&
    !callee.name.raw.endsWith(`.${declared.memberAt(0)}.p${declared.memberAt(1).addressSpace}`)
  )
    return;
  const isBare = declared.isVariadic && !type.isVariadic;
  report({
    message: `${describe(callee)} is called as ${spell(type)}, but declared as ${spell(declared)}`,
    span: call.span,
    related: [{ span: callee.span, label: "it is declared here" }],
    help: isBare
      ? `a call with variable arguments spells the whole type: ${call.opcode} ${spell(declared)} ${describe(callee)}(…)`
      : "a call of an intrinsic must have exactly the declared type; another type needs a declaration of its own",
    // The calls of an old form are built anew, from whatever arguments they have.
    acceptedBy: upgrading,
    subject: call,
    value: String(callee),
  });
}

function adviseOn(entry: Entry): string {
  const near = entry.nearMatch();
  return near === null ? "declare it, or use --llvm next if it is newer than irlint" : `did you mean @${clip(near)}?`;
}

function declarationOf(callee: GlobalValue, type: Type): string {
  const [result, ...parameters] = (type.members ?? []).map(spell);
  return `declare ${result} ${describe(callee)}(${[...parameters, ...(type.isVariadic ? ["..."] : [])].join(", ")})`;
}

/** In the words of the likeliest release that rejects the type. */
function explainType(callee: GlobalValue, type: Type, rejecting: Releases): Pick<Fault, "message" | "help"> {
  const { types, dialect } = callee.module;
  const { name, variants, suffixes, knownIn } = entryOf(callee.name);
  const release = likeliestOf(rejecting & dialect.candidates || rejecting);
  const inRelease = variants.filter((variant) => (variant.releases & releases(release)) !== 0);
  const [{ shape, releases: having }] = inRelease;
  const named = suffixes.map((suffix) => typeOfSuffix(suffix, types));
  const comparison = new Comparison(shape, type, types, named);
  const when = having === knownIn ? "" : `in ${nameReleases(numbersOf(having))} `;
  return {
    message: `llvm.${name} ${comparison.difference()}`,
    help: `${when}the signature is: ${clip(comparison.declaration(describe(callee)))}`,
  };
}
