import { Argument } from "../../ir/argument";
import { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import type { Name } from "../../ir/name";
import { LABEL, type Type, typesAgree, UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { writable } from "../../ir/writable";
import type { Fault } from "../../source/fault";
import { groupBy } from "../../source/group-by";
import { since } from "../../source/releases";
import type { Span } from "../../source/source";
import { clip } from "../../source/wording";
import { Byte } from "../lexer/lexer";
import { Reference, redefinition, repeats, resolveStandIn, typeMismatch } from "./forward";
import type { Parser } from "./parser";

/** Binds the arguments, blocks and instructions of one function while its body is parsed. */
export class LocalScope {
  /** The least number that the next unnamed value may take. */
  nextNumber = 0;
  /** The uses that must be checked again at the end of the body. */
  readonly references: Reference[] = [];
  /** The uses that the body has put on the lists of globals and constants. */
  readonly outerUses: Use[] = [];
  private readonly bound: Name[] = [];
  /** The first definition of each name that is defined twice. */
  private redefined: Map<Name, Value> | null = null;
  /** Clashes with the number of a block that has no label. If a label was lost, that is the fault instead. */
  private readonly unlabelledFaults: Fault[] = [];

  constructor(
    private readonly p: Parser,
    readonly fn: IrFunction,
    /** Finds a name for text that is parsed into an existing function. */
    readonly outside: ((name: Name) => Value | undefined) | null = null,
  ) {}

  use(name: Name, type: Type, start: number, end: number): Value {
    const known = name.local;
    if (known instanceof Instruction) {
      if (known.type === UNKNOWN && known.opcode === "extractvalue" && this.p.module.isIncomplete)
        // A fragment may leave out the struct's fields, and then only a use tells which type the field has.
        writable(known).type = type;
      if (known.type === type && known.state === "attached") return known;
    } else if (known instanceof Argument && known.type === type) {
      return known;
    }
    return this.useUnsettled(name, type, start, end);
  }

  /** Null when the name belongs to something that is not a block. */
  useBlock(name: Name, start: number, end: number): Block | null {
    const known = name.local;
    if (known instanceof Block && known.state === "attached") return known;
    const value = this.useUnsettled(name, LABEL, start, end);
    return value instanceof Block ? value : null;
  }

  /** Makes a block that a `blockaddress` has already named known by that name. */
  expectBlock(block: Block): void {
    this.bind(block.name, block);
  }

  /** Binds an argument or instruction. One with no name takes the next number. */
  define(value: Argument | Instruction, nameStart: number): void {
    const name = value.name ?? this.p.names.numbered(this.nextNumber);
    const known = name.local;
    writable(value).name = name;
    if (known === null) {
      this.bind(name, value);
    } else if (this.isTaken(name, known)) {
      this.redefine(name, known, value);
      return;
    } else {
      name.local = value;
      if (known instanceof Block) this.fn.flowKnowledge = "unknown";
      else resolveStandIn(known, value);
    }
    this.claim(name, value, nameStart);
  }

  /** The block of a label, which a branch may have made already. Null takes the next number. */
  defineBlock(label: Name | null, start: number, end: number): Block {
    const name = label ?? this.p.names.numbered(this.nextNumber);
    const known = name.local;
    const isExpected = known instanceof Block && known.state === "pending";
    const block = writable(isExpected ? known : new Block(this.fn, name, this.p.source, start, end));
    block.parent = this.fn;
    block.start = start;
    block.end = end;
    if (known !== null && this.isTaken(name, known)) {
      this.redefine(name, known, block);
    } else {
      if (!isExpected) this.bind(name, block);
      this.claim(name, block, start);
    }
    block.state = "attached";
    return block;
  }

  /** Checks the uses that had to wait, and unbinds every name. */
  close(isComplete: boolean): void {
    const wrong = this.references.filter(isWrong);
    if (wrong.length > 0) {
      this.reportMismatches(wrong.filter(({ name }) => name.local?.state !== "pending"));
      const missing = wrong.filter(
        ({ name }) => name.local?.state === "pending" && !this.redefined?.has(name) && !this.p.lostNames.has(name),
      );
      if (isComplete) for (const group of groupBy(missing, ({ name }) => name)) this.reportUndefined(group);
      if (wrong.some(({ type }) => type === LABEL)) this.loseEdges();
    }
    if (
      this.unlabelledFaults.length > 0 &&
      !wrong.some(({ name, type }) => type === LABEL && !this.redefined?.has(name))
    ) {
      for (const fault of this.unlabelledFaults) this.p.faults.push(fault);
    }
    const { bound } = this;
    for (let index = 0; index < bound.length; index++) bound[index].local = null;
  }

  /** Notes that a fault hides an edge, so a PHI entry without one proves nothing. */
  loseEdges(): void {
    if (this.fn.flowKnowledge === "complete") this.fn.flowKnowledge = "edges-missing";
  }

  private useUnsettled(name: Name, type: Type, start: number, end: number): Value {
    const { fn, p } = this;
    this.references.push(new Reference(name, type, start, end));
    if (name.local !== null) return name.local;
    const value =
      this.outside?.(name) ?? (type === LABEL ? new Block(fn, name, p.source, start, end) : this.standIn(name, start));
    this.bind(name, value);
    return value;
  }

  private standIn(name: Name, start: number): Instruction {
    const { fn, p } = this;
    return new Instruction(fn.last ?? new Block(fn, name, p.source, start, start), name, p.source, start);
  }

  private bind(name: Name, value: Value): void {
    name.local = value;
    this.bound.push(name);
  }

  private isTaken(name: Name, known: Value): boolean {
    return known.state !== "pending" || (this.redefined?.has(name) ?? false);
  }

  private claim(name: Name, value: Value, nameStart: number): void {
    const { number } = name;
    if (number >= 0) {
      if (number < this.nextNumber) this.reportOrder(value);
      else if (number > this.nextNumber && !this.p.lostNames.has(this.nextNumber))
        this.p.restrict(since(18), nameStart, "a gap in the numbers of values", nameStart + 1);
      this.nextNumber = number + 1;
    } else if (name.localOwner === null) {
      name.localOwner = this.fn;
      name.localOffset = nameStart;
    }
  }

  private reportOrder(value: Value): void {
    this.p.faults.push({
      rule: "redefinition",
      check: "local-number-order",
      message: `${describe(value)} is out of order: it comes after %${this.nextNumber - 1}`,
      span: this.nameSpan(value),
      help: `numbers must rise through a function; the next is %${this.nextNumber}, or give the value a name`,
      value: String(value),
    });
  }

  private redefine(name: Name, known: Value, again: Value): void {
    this.redefined ??= new Map();
    const isRepeat = this.redefined.has(name);
    const first = this.redefined.get(name) ?? known;
    this.redefined.set(name, first);
    const fault = redefinition(describe(again), this.nameSpan(again), this.nameSpan(first));
    const faults = first instanceof Block && !this.isWritten(first) ? this.unlabelledFaults : this.p.faults;
    faults.push({ ...fault, value: String(again), help: this.adviceOnClash(name, first) });
    if (name.number >= 0) this.nextNumber = Math.max(this.nextNumber, name.number + 1);
    if (again instanceof Block) this.fn.flowKnowledge = "unknown";
    if (isRepeat) return;
    // Nobody can tell which definition a use means, so no use is held against either.
    name.local = this.standIn(name, 0);
    if (!(known instanceof Block)) resolveStandIn(known, name.local);
  }

  private adviceOnClash(name: Name, first: Value): string {
    if (name.number < 0 && first.kind !== "instruction") return "give each a name of its own";
    if (name.number < 0)
      return "give each definition a name of its own; a variable that changes needs a PHI, or an alloca";
    const advice = `the next free number is %${Math.max(this.nextNumber, name.number + 1)}`;
    if (this.isWritten(first)) return advice;
    const isStray = first instanceof Block && first.previous !== null;
    const cause = isStray ? "code after a terminator starts a new block; " : "";
    return `${cause}this ${first.kind} has no name, so it takes the next number: %${name.text}; ${advice}`;
  }

  private isWritten(value: Value): boolean {
    if (value instanceof Argument) return value.nameStart < value.end;
    return value instanceof Block ? value.hasLabel : this.p.bytes[value.span.start] === Byte.Percent;
  }

  private nameSpan(value: Value): Span {
    if (value instanceof Block || !this.isWritten(value)) return value.span;
    return this.p.globals.nameAt(value instanceof Argument ? value.nameStart : value.span.start);
  }

  private reportMismatches(references: readonly Reference[]): void {
    const { p } = this;
    const culprits = new Set<Value>();
    const instructions = this.outside === null ? this.fn.instructions() : [];
    let at = 0;
    // An instruction that misreads an operand's type has a doubtful type of its own.
    const primary = references.filter(({ name: { local }, start }) => {
      const isEffect = local !== null && culprits.has(local);
      while (at < instructions.length && instructions[at].end <= start) at++;
      if (at < instructions.length && instructions[at].start <= start) culprits.add(instructions[at]);
      return !isEffect;
    });
    for (const ofName of groupBy(primary, ({ name }) => name)) {
      for (const group of groupBy(ofName, ({ type }) => type)) {
        const [{ name, type }] = group;
        const value = name.local;
        if (value === null || p.module.isInDoubt(type) || p.module.isInDoubt(value.type)) continue;
        p.faults.push(typeMismatch(value, type, this.spans(group)));
      }
    }
    this.mute(
      instructions.filter((instruction) => culprits.has(instruction)),
      references,
    );
  }

  /** Takes the misread operands away, so that they are not also held against their users. */
  private mute(users: readonly Instruction[], references: readonly Reference[]): void {
    const starts = new Set(references.map(({ start }) => start));
    for (const use of users.flatMap(({ operands }) => operands)) {
      if (use.value === null || !starts.has(use.start)) continue;
      use.unlink(use.value);
      writable(use).value = this.p.module.constants.poison(UNKNOWN);
    }
  }

  private reportUndefined(references: readonly Reference[]): void {
    const { p, fn } = this;
    const [{ name, type }] = references;
    const spans = this.spans(references);
    const defined = (): Iterable<Name> =>
      this.outside === null ? this.bound.filter(({ local }) => local?.state === "attached") : fn.locals.names();
    const help = p.globals.suggest("%", name, defined);
    const fault: Fault = {
      rule: "undefined-value",
      check: "undefined-local",
      message: `${type === LABEL ? "the block " : ""}%${clip(name.text)} is not defined in ${describe(fn)}`,
      span: spans[0],
      related: repeats(spans),
      value: `${fn}:%${name.text}`,
      ...(help !== null && { help }),
    };
    p.globals.undefinedLocals.push({ name, fault });
  }

  private spans(references: readonly Reference[]): Span[] {
    return references.map(({ start, end }) => this.p.span(start, end));
  }
}

function isWrong({ name: { local }, type }: Reference): boolean {
  return local === null || local.state === "pending" || !typesAgree(type, local.type);
}
