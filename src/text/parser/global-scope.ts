import type { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { type GlobalValue, GlobalVariable } from "../../ir/global";
import { hasReservedName } from "../../ir/intrinsics";
import { nearestName } from "../../ir/lookup";
import { endOfName, type Name } from "../../ir/name";
import { type Type, typesAgree, UNKNOWN } from "../../ir/type";
import { writable } from "../../ir/writable";
import type { Fault } from "../../source/fault";
import { groupBy } from "../../source/group-by";
import { since } from "../../source/releases";
import type { Span } from "../../source/source";
import { clip, MAX_SUGGESTIONS } from "../../source/wording";
import { declarationFor } from "../advice/declaration-for";
import { reportRestrictedWords } from "../advice/unknown-words";
import { BlockAddresses } from "./block-addresses";
import { isResolvedLast, Reference, redefinition, renew, repeats, resolveStandIn, typeMismatch } from "./forward";
import { type Parser, Slip } from "./parser";
import { asOneIfPartial } from "./partial-module";

const DECLARED_TWICE = "remove a declaration: a name is declared or defined once, and that may come after its uses";

export const LATE_ALIAS = "a named type that is not a struct must be defined before it is used";

/** Binds the names that the whole module shares: globals, named types and comdats. */
export class GlobalScope {
  readonly addresses: BlockAddresses;
  /** Uses of types that were not defined when they were read. */
  readonly typeReferences: Reference[] = [];
  /** Faults about undefined locals, which can be explained once every function is known. */
  readonly undefinedLocals: { readonly name: Name; readonly fault: Fault }[] = [];
  /** Uses of globals that were not defined, or had another type, when they were read. */
  readonly references: Reference[] = [];
  /** Each `no_cfi` and `dso_local_equivalent` that came before its function. */
  readonly forwardWrappers: Constant[] = [];
  /** Struct constants whose type had no fields when they were read. */
  readonly earlyConstants: { readonly type: Type; readonly span: Span }[] = [];
  /** For each global that a body has used with no definition known, the declaration that would suit. */
  private readonly declarations = new Map<Name, string | null>();
  private readonly comdatReferences: Reference[] = [];
  private readonly comdats = new Map<Name, number>();
  private readonly types = new Map<Name, number>();
  /** Numbers must rise through the module. */
  private lastNumbered: GlobalValue | null = null;
  private suggestions = 0;
  /** Some undefined name is close to a defined one. */
  private isMisspelt = false;

  constructor(private readonly p: Parser) {
    this.addresses = new BlockAddresses(p);
  }

  use(name: Name, type: Type, start: number, end: number): GlobalValue {
    const { p } = this;
    const known = name.global;
    if (known !== null && (known.type === type || this.hasImpliedSpace(known))) return known;
    this.references.push(new Reference(name, type, start, end));
    if (known !== null) return known;
    const standIn = new GlobalVariable(p.module, type, name, p.source, start, start);
    p.module.editor.journal.write(name, "global", standIn);
    return standIn;
  }

  /** Binds a global whose operands are linked: its uses of itself count as forward uses. */
  define(global: GlobalValue): void {
    const { p } = this;
    const { name } = global;
    const known = name.global;
    writable(global).state = "attached";
    p.module.definitions.push(global);
    if (known !== null && known.state !== "pending") {
      const isDeclared = (one: GlobalValue): boolean =>
        p.source.text(one.start, one.start + 7) === "declare" || (one.kind === "variable" && one.isDeclaration);
      const help = [known, global].some(isDeclared) ? DECLARED_TWICE : "rename one of them; the IR has no overloading";
      p.faults.push({ ...redefinition(describe(global), global.span, known.span), value: String(global), help });
      return;
    }
    if (name.number >= 0) this.checkNumber(global);
    name.global = global;
    if (known === null) return;
    // A disagreement is reported as that, and must not also be held against the users.
    if (!typesAgree(known.type, global.type) && !this.hasImpliedSpace(global)) writable(known).type = UNKNOWN;
    else {
      global.id = known.id;
      resolveStandIn(known, global);
    }
  }

  /** opt and llc put such a function in the address space that its triple implies, and llvm-as does not, so either type is right. */
  hasImpliedSpace(global: GlobalValue): boolean {
    const { dataLayout, programAddressSpace } = this.p.module;
    return dataLayout === null && programAddressSpace !== 0 && global.kind === "function";
  }

  /** The name of a global written as `@""`. */
  nextNumber(): Name {
    return this.p.names.numbered((this.lastNumbered?.name.number ?? -1) + 1);
  }

  useType(name: Name, start: number, end: number): Type {
    const known = name.type;
    // A body may be read after the definitions that follow it.
    if (known?.isNamed === false && (this.types.get(name) ?? 0) > start && this.p.scope !== null) {
      throw new Slip(start, end, null, LATE_ALIAS);
    }
    if (known?.isDefined) return known;
    if (!this.p.module.isIncomplete) this.typeReferences.push(new Reference(name, UNKNOWN, start, end));
    return this.p.module.types.named(name);
  }

  /** Returns false, and reports it, if the name is taken. */
  defineType(name: Name, start: number): boolean {
    return this.defineIn(this.types, "%", name, start);
  }

  useComdat(name: Name, start: number, end: number): void {
    if (!this.comdats.has(name)) this.comdatReferences.push(new Reference(name, UNKNOWN, start, end));
  }

  defineComdat(name: Name, start: number): void {
    this.defineIn(this.comdats, "$", name, start);
  }

  /** Call it at the end of a body, which may then be dropped. `from` is how many references there were at its start. */
  noteDeclarations(from: number): void {
    for (const { name } of this.references.slice(from)) {
      if (name.global?.state === "pending" && !this.declarations.has(name))
        this.declarations.set(name, declarationFor(name.global));
    }
  }

  maySuggest(): boolean {
    return this.suggestions++ < MAX_SUGGESTIONS;
  }

  /** "did you mean %x?", while suggestions last. */
  suggest(sigil: string, name: Name, known: () => Iterable<Name>): string | null {
    const near = name.number < 0 && this.maySuggest() ? nearestName(name, known()) : null;
    return near === null ? null : `did you mean ${sigil}${near}?`;
  }

  /** Reports what only the end of the text can show. */
  finish(): void {
    const { p } = this;
    for (const references of [this.references, this.typeReferences])
      references.sort((first, second) => first.start - second.start);
    for (const { operands } of this.forwardWrappers) operands.filter(isResolvedLast).forEach(renew);
    reportRestrictedWords(p);
    this.reportMismatches();
    for (const { type, span } of this.earlyConstants.filter(({ type }) => type.isDefined)) {
      const message = `${clip(String(type))} has no fields here, so this constant does not fit it`;
      p.faults.push({
        rule: "invalid-type",
        check: "type-used-early",
        message,
        span,
        help: "define the type's fields above its first use",
      });
    }
    this.reportUndefinedLocals();
    if (p.isTruncated) return;
    this.addresses.reportFaults();
    if (p.module.isIncomplete) return;
    const missing = this.undefinedNames();
    for (const fault of this.isMisspelt ? missing : asOneIfPartial(p, missing)) p.faults.push(fault);
  }

  nameAt(start: number): Span {
    return this.p.span(start, endOfName(this.p.bytes, start));
  }

  private defineIn(table: Map<Name, number>, sigil: string, name: Name, start: number): boolean {
    const first = table.get(name);
    if (first === undefined) table.set(name, start);
    else this.p.faults.push(redefinition(sigil + name.text, this.nameAt(start), this.nameAt(first)));
    return first === undefined;
  }

  private checkNumber(global: GlobalValue): void {
    const last = this.lastNumbered;
    this.lastNumbered = global;
    if (global.name.number > (last?.name.number ?? -1) + 1)
      this.p.restrict(since(19), global.span.start, "a gap in the numbers of globals", global.span.end);
    if (last === null || last.name.number < global.name.number) return;
    this.p.faults.push({
      rule: "redefinition",
      check: "global-number-order",
      message: `${global} is out of order: numbered globals must rise through the module`,
      span: global.span,
      related: [{ span: last.span, label: `${last} comes before it` }],
      value: String(global),
    });
  }

  private spans(references: readonly Reference[]): Span[] {
    return references.map(({ start, end }) => this.p.span(start, end));
  }

  private reportMismatches(): void {
    const wrong = this.references.filter(({ name: { global }, type }) =>
      global === null || global.state === "pending" || this.hasImpliedSpace(global)
        ? false
        : !typesAgree(type, global?.type ?? UNKNOWN),
    );
    for (const ofName of groupBy(wrong, ({ name }) => name)) {
      for (const group of groupBy(ofName, ({ type }) => type)) {
        const [{ name, type }] = group;
        if (name.global !== null) this.p.faults.push(typeMismatch(name.global, type, this.spans(group)));
      }
    }
  }

  private reportUndefinedLocals(): void {
    for (const { name, fault } of this.undefinedLocals) {
      const owner = name.number < 0 ? name.localOwner : null;
      const isGlobal = name.number < 0 && name.global?.state === "attached";
      if (isGlobal || owner === null) {
        const help = `did you mean the global @${clip(name.text)}? A global's name starts with @ everywhere`;
        this.p.faults.push(isGlobal ? { ...fault, help } : fault);
        continue;
      }
      const note = { span: this.nameAt(name.localOffset), label: `${describe(owner)} defines it` };
      const help = `%${clip(name.text)} belongs to ${describe(owner)}, and a function cannot use another's values`;
      this.p.faults.push({ ...fault, related: [note, ...(fault.related ?? [])], help: fault.help ?? help });
    }
  }

  private undefinedNames(): Fault[] {
    const { p } = this;
    // Recent versions of LLVM declare an intrinsic for a module that calls it without a declaration.
    const globals = this.references.filter(
      ({ name: { global } }) => global?.state === "pending" && !hasReservedName(global),
    );
    const types = this.typeReferences.filter(({ name }) => name.type?.isDefined === false);
    const comdats = this.comdatReferences.filter(({ name }) => !this.comdats.has(name));
    const nodes: Fault[] = [];
    for (const [id, offset] of p.metadataIds.undefinedIds())
      if (p.module.metadata.node(id) === null && !p.lostNames.has(id))
        nodes.push({
          rule: "undefined-value",
          check: "undefined-node",
          message: `metadata !${id} is not defined`,
          span: this.nameAt(offset),
        });
    return [
      ...this.faultsOf("@", "", globals, () => p.module.definitions.map((global) => global.name)),
      ...this.faultsOf("%", "the type ", types, () => this.types.keys()),
      ...this.faultsOf("$", "the comdat ", comdats, () => this.comdats.keys()),
      ...nodes,
    ];
  }

  private faultsOf(sigil: string, noun: string, references: Reference[], known: () => Iterable<Name>): Fault[] {
    const missing = references.filter(({ name }) => !this.p.lostNames.has(name));
    return groupBy(missing, ({ name }) => name).map((group): Fault => {
      const [{ name }] = group;
      const spans = this.spans(group);
      const declaration = sigil === "@" ? this.declarations.get(name) : null;
      const near = this.suggest(sigil, name, known);
      const help = declaration ? `${near === null ? "" : `${near} if not, `}define it, or add '${declaration}'` : near;
      if (near !== null) this.isMisspelt = true;
      return {
        rule: "undefined-value",
        check: "undefined-global",
        message: `${noun}${sigil}${clip(name.text)} is not defined`,
        span: spans[0],
        related: repeats(spans),
        ...(help !== null && { help }),
        ...(sigil === "@" && { value: `@${name.text}` }),
      };
    });
  }
}
