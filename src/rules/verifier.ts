import { FunctionFacts, type Visitor } from "../analysis/function-facts";
import { Constant } from "../ir/constant";
import { GlobalVariable, IrFunction } from "../ir/global";
import type { Call, Instruction } from "../ir/instruction";
import type { Attachment } from "../ir/metadata-nodes";
import type { Module } from "../ir/module";
import { Form } from "../ir/opcode";
import { Use } from "../ir/use";
import { spanOfUse, Value } from "../ir/value";
import { wrongArgument } from "../source/errors";
import type { Fault, RuleName } from "../source/fault";
import type { Restrictions } from "../source/restrictions";
import type { Span } from "../source/source";
import type { Check, Finding } from "./check";
import { Context } from "./context";
import type { CallHook, Hooks, InstructionHook, Rule } from "./rule";

interface Registered<Hook> {
  readonly rule: RuleName;
  readonly hook: Hook;
}

type Entries<Name extends keyof Hooks> = readonly Registered<NonNullable<Hooks[Name]>>[];

/** The hooks of a set of rules, by what they are for. */
class Dispatch {
  readonly byForm: Registered<InstructionHook>[][] = Array.from({ length: Form.Invalid + 1 }, () => []);
  readonly byAttribute: (Registered<CallHook> & { readonly attribute: string })[];
  readonly call: Entries<"call">;
  readonly intrinsic: Entries<"intrinsic">;
  readonly symbol: Entries<"symbol">;
  readonly attachment: Entries<"attachment">;
  readonly record: Entries<"record">;
  readonly body: Entries<"body">;
  readonly global: Entries<"global">;
  readonly module: Entries<"module">;

  constructor(rules: readonly Check[]) {
    const all = rules.map((rule) => ({ rule: rule.name as RuleName, hooks: hooksOf(rule) }));
    const entries = <Name extends keyof Hooks>(name: Name): Entries<Name> =>
      all.flatMap(({ rule, hooks }) => (hooks[name] ? [{ rule, hook: hooks[name] }] : []));
    for (const { rule, hook: table } of entries("forms"))
      for (const [forms, hook] of table) for (const form of forms) this.byForm[form].push({ rule, hook });
    this.byAttribute = entries("callsWith").flatMap(({ rule, hook: table }) =>
      Object.entries(table).map(([attribute, hook]) => ({ rule, hook, attribute })),
    );
    this.call = entries("call");
    this.intrinsic = entries("intrinsic");
    this.symbol = entries("symbol");
    this.attachment = entries("attachment");
    this.record = entries("record");
    this.body = entries("body");
    this.global = entries("global");
    this.module = entries("module");
  }
}

/** A rule of the user's own has a name of its own, which only passes through. */
function hooksOf(rule: Check | Rule): Hooks {
  if (!("checkFunction" in rule || "checkModule" in rule)) return "on" in rule ? rule.on : {};
  const reporting = (context: Context) => (finding: Finding) =>
    void context.add({ rule: context.rule, ...finding, span: placeOf(finding) });
  return {
    body: (facts, context) => rule.checkFunction?.(facts, reporting(context)),
    module: (module, context) => rule.checkModule?.(module, reporting(context)),
  };
}

function placeOf(finding: Finding): Span {
  const {
    message,
    subject,
    span = subject instanceof Use ? spanOfUse(subject) : subject instanceof Value ? subject.span : null,
  } = finding ?? {};
  if (typeof message === "string" && span?.source !== undefined) return span;
  throw wrongArgument("report", "an object with a message, and a span or a subject that is a value or a use", finding);
}

const dispatches = new WeakMap<readonly Check[], Dispatch>();

/** Shows each part of a module to the rules that have asked for it. Every check of irlint goes through it. */
export class Verifier implements Visitor {
  private readonly context: Context;
  private readonly hooks: Dispatch;
  /** Those for every call, and those for the attributes that the module has had so far. */
  private callHooks: readonly Registered<CallHook>[] = [];
  private attributeCount = -1;

  constructor(module: Module, rules: readonly Check[], restrictions: Restrictions) {
    this.context = new Context(module, restrictions);
    this.hooks = dispatches.get(rules) ?? new Dispatch(rules);
    dispatches.set(rules, this.hooks);
  }

  get needsDominance(): boolean {
    return this.hooks.body.length > 0;
  }

  get faults(): readonly Fault[] {
    return this.context.faults;
  }

  /** Walks a body, and returns its analyses. */
  checkFunction(fn: IrFunction): FunctionFacts {
    const facts = new FunctionFacts(fn, this);
    this.checkWalked(facts);
    return facts;
  }

  /** For rules that have no hook in the walk. */
  checkWalked(facts: FunctionFacts): void {
    const { context } = this;
    context.current = facts;
    this.show(this.hooks.body, facts);
    context.current = null;
  }

  checkModule(): void {
    const { hooks, context } = this;
    const globals = hooks.global.length + hooks.symbol.length === 0 ? [] : context.module.globals();
    for (let index = 0; index < globals.length; index++) {
      const global = globals[index];
      for (const use of global.operands) if (isSymbol(use.value)) this.visitSymbol(use);
      this.show(hooks.global, global);
    }
    this.show(hooks.module, context.module);
  }

  begin(facts: FunctionFacts): void {
    const { context, hooks } = this;
    const { names } = context.module.attributes;
    context.current = facts;
    if (names.size === this.attributeCount) return;
    this.attributeCount = names.size;
    this.callHooks = [...hooks.call, ...hooks.byAttribute.filter(({ attribute }) => names.has(attribute))];
  }

  visitSymbol(use: Use): void {
    const { user } = use;
    const isCallee = user.kind === "instruction" && user.isCall() && use === user.calleeUse;
    if (!isCallee || (use.value instanceof Constant && use.value.form !== "asm")) this.show(this.hooks.symbol, use);
  }

  visit(instruction: Instruction): void {
    const { context } = this;
    const { form } = instruction.operation;
    if (instruction.records !== null) this.visitRecords(instruction);
    const entries = this.hooks.byForm[form];
    for (let index = 0; index < entries.length; index++) {
      context.rule = entries[index].rule;
      entries[index].hook(instruction, context);
    }
    if (form === Form.Call || form === Form.Invoke || form === Form.CallBranch) this.visitCall(instruction as Call);
    if (instruction.firstAttachment !== null) this.visitAttachments(instruction);
  }

  private visitCall(call: Call): void {
    const { context } = this;
    const callee = call.calleeUse.value;
    this.show(this.callHooks, call);
    if (!mayBeIntrinsic(callee)) return;
    for (const { rule, hook } of this.hooks.intrinsic) {
      context.rule = rule;
      hook(call, callee, context);
    }
  }

  private visitAttachments(instruction: Instruction): void {
    const { context } = this;
    const entries = this.hooks.attachment;
    for (let attachment = instruction.firstAttachment; attachment !== null; attachment = attachment.next) {
      if (attachment.next !== null && isReplaced(attachment)) continue;
      const node = context.module.metadata.outlines.of(attachment.node);
      for (let index = 0; index < entries.length; index++) {
        context.rule = entries[index].rule;
        entries[index].hook(instruction, attachment, node, context);
      }
    }
  }

  private visitRecords(instruction: Instruction): void {
    const { context } = this;
    const entries = this.hooks.record;
    const records = instruction.records ?? [];
    for (let at = 0; at < records.length; at++) {
      for (let index = 0; index < entries.length; index++) {
        context.rule = entries[index].rule;
        entries[index].hook(records[at], instruction, context);
      }
    }
  }

  private show<Part>(entries: readonly Registered<(part: Part, context: Context) => void>[], part: Part): void {
    const { context } = this;
    for (let index = 0; index < entries.length; index++) {
      context.rule = entries[index].rule;
      entries[index].hook(part, context);
    }
  }
}

function isSymbol(value: Value | null): boolean {
  return value instanceof Constant ? value.operands.length > 0 || value.form === "asm" : mayBeIntrinsic(value);
}

/** A name that nothing defines is a pending variable, whatever it was meant to be. */
export function mayBeIntrinsic(value: Value | null): value is IrFunction | GlobalVariable {
  if (value instanceof IrFunction) return value.name.isReserved && value.state === "attached";
  return value instanceof GlobalVariable && value.name.isReserved && value.state === "pending";
}

/** An instruction keeps only the last attachment of a kind. */
function isReplaced(attachment: Attachment): boolean {
  for (let later = attachment.next; later !== null; later = later.next) if (later.kind === attachment.kind) return true;
  return false;
}
