// The strings that the C library reads, and what printf and scanf make of their variable arguments.

import { isMemoryObject, sizeOf, typeHeldBy } from "../../../analysis/known/objects";
import { layoutsOf } from "../../../analysis/layout";
import type { LibraryFunction } from "../../../ir/c-library";
import { describe } from "../../../ir/describe";
import { GlobalVariable } from "../../../ir/global";
import type { Call } from "../../../ir/instruction";
import type { Module } from "../../../ir/module";
import { quote } from "../../../ir/name";
import { typeOf } from "../../../ir/typing/operand-types";
import type { Use } from "../../../ir/use";
import type { Value } from "../../../ir/value";
import type { Note } from "../../../source/fault";
import { clip, plural } from "../../../source/wording";
import { type Conversion, conversionsOf } from "../../../text/strings/formats";
import { type Context, perRun } from "../../context";
import { mayHappen, storeNotes } from "../guards";
import { isAddress, widthsOf } from "./c-types";

const INT_BITS = 32;
const FLOAT_LETTERS = "fFeEgGaA";
/** The type of C that each size in a conversion stands for, by the letters of the library's table. */
const SIZES: Readonly<Record<string, string>> = { l: "l", ll: "q", j: "q", L: "q", z: "z", t: "z" };
const NARROW_BITS: Readonly<Record<string, number>> = { hh: 8, h: 16 };

export function checkString(use: Use, { name }: LibraryFunction, context: Context): void {
  const { facts } = context;
  if (facts.known.stringAt(use.value)?.includes("\0") !== false || !mayHappen(use.instruction, facts, true)) return;
  const global = facts.known.objectOf(use.value) as GlobalVariable;
  const { length } = global.valueType;
  context.report("unterminated-string", use, `${describe(global)} has no NUL at its end, but ${name} reads up to one`, {
    label: "this goes on into whatever lies beside it",
    related: [
      { span: global.span, label: `${describe(global)} has ${plural(length, "byte")}` },
      ...storeNotes(use.value, facts),
    ],
    help: `end the string with \\00, and make its type [${length + 1} x i8]`,
  });
}

/** Many calls may share a long format. The key is the constant, then where the format starts and who reads it. */
const formats = perRun(() => new Map<Value | null, Map<string, Conversion[]>>());

function conversionsIn({ value }: Use, isScanning: boolean, context: Context): Conversion[] {
  const { known } = context.facts;
  const text = known.stringAt(value);
  if (text === null) return [];
  const [object, key] = [known.objectOf(value), `${text.length} ${isScanning}`];
  const byStart = formats(context).get(object) ?? new Map<string, Conversion[]>();
  const conversions = byStart.get(key) ?? conversionsOf(text.split("\0", 1)[0], isScanning);
  formats(context).set(object, byStart.set(key, conversions));
  return conversions;
}

/** A call of one of the printf or scanf family. */
interface FormatCall {
  readonly library: LibraryFunction;
  readonly isScanning: boolean;
  readonly format: Use;
  /** The variable arguments. */
  readonly given: readonly Use[];
  readonly conversions: readonly Conversion[];
}

export function readFormatCall(call: Call, library: LibraryFunction, context: Context): FormatCall {
  const isScanning = library.parameters.endsWith("S");
  const [format, ...given] = call.arguments.slice(library.parameters.length - 1);
  return { library, isScanning, format, given, conversions: conversionsIn(format, isScanning, context) };
}

/** The variable arguments that a call prints up to their NUL. */
export function printedStrings({ isScanning, given, conversions }: FormatCall): Use[] {
  if (isScanning) return [];
  return given.filter(
    (_, at) => conversions[at]?.letter === "s" && !conversions[at].hasPrecision && conversions[at].size === "",
  );
}

export function checkFormat(
  { library: { name }, isScanning, format, given, conversions }: FormatCall,
  context: Context,
): void {
  const { facts } = context;
  const call = format.instruction;
  const related = (): Note[] => {
    const global = facts.known.objectOf(format.value);
    const text = facts.known.stringAt(format.value)?.split("\0", 1)[0];
    return global === null || text === undefined
      ? []
      : [{ span: global.span, label: `the format is ${clip(quote(text))}` }];
  };
  for (const [index, use] of given.entries()) {
    const conversion: Conversion | undefined = conversions[index];
    const unpromoted = isScanning ? null : promotionOf(use, conversion);
    const need = unpromoted ?? (conversion && (isScanning ? needOfScan : needOfPrint)(conversion, use, context));
    if (!need || !mayHappen(call, facts, true)) continue;
    const type = clip(String(typeOf(use)));
    if (unpromoted !== null)
      context.report("unpromoted-argument", use, `${name} is given ${type} as a variable argument`, {
        label: "C widens such a value first, and the library counts on that",
        help: `widen it with ${unpromoted}`,
      });
    else
      context.report("format-argument", use, `${clip(conversion.text)} takes ${need}`, {
        label: `${name} ${isScanning ? "writes" : "reads"} it as that all the same`,
        related: related(),
        help: "mend the format, or convert the argument",
      });
    return;
  }
  if (given.length < conversions.length && mayHappen(call, facts, true))
    context.report(
      "format-count",
      format,
      `this format takes ${plural(conversions.length, "argument")}, but ${name} is given ${given.length}`,
      {
        label: `${clip(conversions[given.length].text)} uses whatever lies in the place of the next`,
        related: related(),
        help: "pass one for each conversion; a plain % is written %%",
      },
    );
}

/** The cast that an argument lacks. A conversion that reads only the low bits does without. */
function promotionOf(use: Use, conversion: Conversion | undefined): string | null {
  const { kind, bits } = typeOf(use);
  if (kind === "float" && bits < 64) return "fpext to double";
  const read = conversion?.letter === "c" ? 8 : (NARROW_BITS[conversion?.size ?? ""] ?? INT_BITS);
  const attributes = use.instruction.signature?.parameterAttributes(use.index);
  const isWidened = attributes?.has("zeroext") || attributes?.has("signext") || isSmall(use.value);
  return kind === "integer" && bits < read && !isWidened ? "zext or sext to i32" : null;
}

/** Such a literal reads the same at any width. */
function isSmall(value: Value | null): boolean {
  return value?.kind === "constant" && value.form === "integer" && value.integer >= 0n && value.integer < 2n ** 31n;
}

function integerWidths({ size, letter }: Conversion, module: Module): number[] {
  return widthsOf(letter === "c" ? "i" : (SIZES[size] ?? "i"), module);
}

/** What the conversion takes, if the argument is not that. */
function needOfPrint(conversion: Conversion, use: Use, { module }: Context): string | null {
  const { letter, size } = conversion;
  const type = typeOf(use);
  const not = `, not ${clip(String(type))}`;
  // A long double is passed in many ways.
  if (FLOAT_LETTERS.includes(letter)) return size === "L" || String(type) === "double" ? null : `a double${not}`;
  if ("spn".includes(letter)) return isAddress(type, module) ? null : `a pointer${not}`;
  const widths = integerWidths(conversion, module);
  if (type.kind === "pointer")
    return widthsOf("z", module).some((bits) => widths.includes(bits)) ? null : `an integer${not}`;
  if (type.kind !== "integer") return `an integer${not}`;
  const isCutOnPurpose = letter === "c" || size in NARROW_BITS;
  return widths.includes(Math.max(type.bits, INT_BITS)) || isCutOnPurpose || isSmall(use.value)
    ? null
    : `an i${widths[0]}${not}`;
}

function needOfScan(conversion: Conversion, use: Use, { module, facts: { known } }: Context): string | null {
  const { letter, size } = conversion;
  if (!isAddress(typeOf(use), module)) return `a pointer, not ${clip(String(typeOf(use)))}`;
  const object = known.objectOf(use.value);
  if (!isMemoryObject(object)) return null;
  if (object instanceof GlobalVariable && object.isConstant)
    return `memory that can be written, not the constant ${describe(object)}`;
  const isFloat = FLOAT_LETTERS.includes(letter);
  if ("cs[p".includes(letter) || (isFloat && size === "L")) return null;
  const widths = isFloat
    ? [size === "l" ? 64 : 32]
    : size in NARROW_BITS
      ? [NARROW_BITS[size]]
      : integerWidths(conversion, module);
  const wanted = isFloat ? (size === "l" ? "a double" : "a float") : `an i${widths[0]}`;
  const held = typeHeldBy(object);
  const isScalar =
    (held?.kind === "integer" || held?.kind === "float") &&
    sizeOf(object, layoutsOf(module)[0], known) * 8 <= Math.max(held.bits, 8);
  if (isScalar && ((held.kind === "float") !== isFloat || !widths.includes(held.bits)))
    return `a pointer to ${wanted}, but ${describe(object)} holds ${held}`;
  const overruns = layoutsOf(module).every(
    (layout) => known.offsetOf(use.value, layout) + Math.min(...widths) / 8 > sizeOf(object, layout, known),
  );
  return overruns ? `a pointer to ${wanted}, which does not fit in ${describe(object)}` : null;
}
