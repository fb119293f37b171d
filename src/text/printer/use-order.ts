import { Block } from "../../ir/block";
import { Constant } from "../../ir/constant";
import { type GlobalValue, IrFunction } from "../../ir/global";
import { countsAsUse, listsFalseEdgeFirst } from "../../ir/numbering";
import type { Use } from "../../ir/use";
import { User, type Value } from "../../ir/value";
import { until } from "../../source/releases";
import { Source } from "../../source/source";
import { parseModule } from "../parse";
import { isResolvedLast } from "../parser/forward";
import type { ModulePrinter, UseOrderLines } from "./module";

/**
 * The directives that give the printed text this module's use order. Rather than predict
 * the order that the text will have, it parses the text and compares the two modules.
 */
export function computeDirectives(printer: ModulePrinter): UseOrderLines {
  const { dialect } = printer.module;
  // If only LLVM 23 reads the module, the directives must follow its numbering of operands.
  const llvm = dialect.writesFor(until(22)) ? undefined : 23;
  const { module } = parseModule(new Source("", encode([...printer.pieces()])), {
    incomplete: true,
    allowsUnknown: true,
    llvm,
  });
  const twins = new Twins(printer, module.definitions);
  const directives = new Map<IrFunction | null, string[]>();
  for (const [value, twin] of twins.pairs) {
    const isLate =
      twin instanceof Block && twin.uses().some((use) => countsAsUse(use) && isWrittenAfter(use.user, twin.parent));
    const isNamed = (twin.name?.number ?? 0) < 0;
    // A function's directives are read before any `blockaddress` further on has become a use.
    const isPresent = (use: Use): boolean =>
      countsAsUse(use) && !isResolvedLast(use) && (!isLate || isNamed || !isWrittenAfter(use.user, twin.function));
    const present = twin.uses().filter(isPresent);
    const indices = permutation(
      present,
      value.uses().map((use) => twins.ofUse(use)),
    );
    if (indices === null) continue;
    const spelled = printer.spelling.value(value, value.function);
    const [scope, subject] =
      isLate && isNamed
        ? [null, `uselistorder_bb ${twin.function}, ${spelled}`]
        : [value.function, `uselistorder ${value.type} ${spelled}`];
    const lines = directives.get(scope) ?? [];
    lines.push(`${subject}, { ${indices.join(", ")} }`);
    directives.set(scope, lines);
  }
  return directives;
}

function encode(pieces: readonly string[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  const encoder = new TextEncoder();
  let at = 0;
  for (const piece of pieces) at += encoder.encodeInto(piece, bytes.subarray(at)).written;
  return bytes;
}

/** Whether two conditional branches number their edges in opposite orders. */
function isSwapped(user: User, twin: User): boolean {
  return (
    user.kind === "instruction" &&
    user.opcode === "br" &&
    listsFalseEdgeFirst(user.module) !== listsFalseEdgeFirst(twin.module)
  );
}

function isWrittenAfter(user: Value, fn: IrFunction | null): boolean {
  return user instanceof Constant && fn !== null && user.span.start >= fn.end;
}

/** The new position of each present use, or null if none moves. Uses that are not wanted go last. */
function permutation(present: readonly Use[], wanted: readonly (Use | undefined)[]): number[] | null {
  if (present.length < 2) return null;
  const isPresent = new Set<Use | undefined>(present);
  const order = new Set([...wanted.filter((use) => isPresent.has(use)), ...present]);
  const ranks = new Map([...order].map((use, rank) => [use, rank]));
  const indices = present.map((use) => ranks.get(use) ?? 0);
  return indices.every((index, position) => index === position) ? null : indices;
}

/** Pairs each value of the printed module with the same value in the parsed copy. */
class Twins {
  readonly pairs = new Map<Value, Value>();

  constructor(printer: ModulePrinter, copies: readonly GlobalValue[]) {
    const valuesOf = (global: GlobalValue): Value[] =>
      global instanceof IrFunction ? [global, ...global.values()] : [global];
    for (const [index, global] of printer.globals.entries()) {
      const values = valuesOf(global);
      const twins = index < copies.length ? valuesOf(copies[index]) : [];
      // The text of a broken function may not parse to the same shape.
      if (values.length === twins.length) for (const [at, value] of values.entries()) this.pairs.set(value, twins[at]);
    }
    this.pairConstants(printer);
  }

  ofUse({ user, index }: Use): Use | undefined {
    const twin = this.pairs.get(user);
    return twin instanceof User ? twin.operands[isSwapped(user, twin) && index > 0 ? 3 - index : index] : undefined;
  }

  /** Constants are paired by their structure, working outwards from the globals and blocks in them. */
  private pairConstants({ spelling }: ModulePrinter): void {
    const numbers = new ConstantNumbers();
    const byNumber = new Map<number, Value>();
    const seen = new Set<Value>();
    const newConstants = (value: Value): Value[] =>
      value.users().filter((user) => user instanceof Constant && !seen.has(user) && seen.add(user));
    const printedName = (leaf: Value): string =>
      `${leaf.function && spelling.nameOf(leaf.function)} ${spelling.nameOf(leaf)}`;
    const parsedName = (leaf: Value): string => `${leaf.function?.name.text ?? null} ${leaf.name?.text}`;
    // The loop also visits the pairs that it adds.
    for (const [value, twin] of this.pairs) {
      for (const constant of newConstants(twin)) byNumber.set(numbers.of(constant, parsedName), constant);
      for (const constant of newConstants(value)) {
        const match = byNumber.get(numbers.of(constant, printedName));
        if (match !== undefined) this.pairs.set(constant, match);
      }
    }
  }
}

/** Gives constants that are written alike one number, across modules, without spelling out each level of nesting. */
class ConstantNumbers {
  private readonly numbers = new Map<string, number>();
  private readonly known = new Map<Value, number>();

  of(value: Value, nameOf: (leaf: Value) => string): number {
    const known = this.known.get(value);
    if (known !== undefined) return known;
    let key = value instanceof Constant ? `${value.type} ${value.form} ${value.literal}` : nameOf(value);
    if (value instanceof Constant) {
      const { opcode, flags, predicate, elementType, inRange, indices, mask } = value.expression ?? {};
      key += ` ${opcode} ${flags} ${predicate} ${elementType} ${inRange} ${indices} ${mask} ${value.elements}`;
      for (const { value: operand } of value.operands) key += ` ${operand && this.of(operand, nameOf)}`;
    }
    const number = this.numbers.get(key) ?? this.numbers.size;
    this.numbers.set(key, number);
    this.known.set(value, number);
    return number;
  }
}
