import { wrongArgument } from "../source/errors";
import type { Source, Span } from "../source/source";
import { AttributeTable } from "./attributes";
import { Block } from "./block";
import { ConstantPool } from "./constant-pool";
import { Dialect, type ParseSettings } from "./dialect";
import { Editor } from "./edit/editor";
import { GlobalValue, IrFunction } from "./global";
import { Instruction } from "./instruction";
import { findValue, findValueOf } from "./lookup";
import { MetadataTable } from "./metadata-nodes";
import { type Name, NameTable } from "./name";
import { type Type, TypeTable, UNKNOWN } from "./type";
import type { Value } from "./value";

export class Module {
  readonly types: TypeTable = new TypeTable();
  readonly constants: ConstantPool = new ConstantPool(this);
  readonly metadata: MetadataTable;
  readonly triple: string = "";
  /** Null when the text gives none. */
  readonly dataLayout: string | null = null;
  /** @internal LLVM prints a `source_filename`, and few others do. */
  readonly hasSourceName: boolean = false;
  /** Spelled with `T*`, as before LLVM 15. */
  readonly hasTypedPointers: boolean = false;
  /** The address space of functions. */
  readonly programAddressSpace: number = 0;
  /** The text may leave out globals, types and metadata that it names. */
  readonly isIncomplete: boolean;
  /** @internal */
  readonly dialect: Dialect;
  /** @internal */
  readonly names = new NameTable();
  /** @internal */
  readonly attributes = new AttributeTable();
  /** @internal */
  readonly editor: Editor = new Editor(this);
  /** @internal The address spaces that the data layout names, such as "A" for allocas. */
  readonly addressSpaces = new Map([
    ["A", 0],
    ["G", 0],
    ["P", 0],
  ]);
  /** @internal Every global ever defined, erased ones too, in order of definition. */
  readonly definitions: GlobalValue[] = [];
  /** @internal Top-level `uselistorder` directives, which printing replaces. */
  readonly directives: Span[] = [];
  /** @internal The original names of values that an edit moved to another function. */
  readonly pinnedNames = new Map<Value, string>();
  /** @internal The functions that have, or once had, a local of each name. Made when a bare `%x` is first looked up. */
  localOwners: Map<Name, IrFunction[]> | null = null;
  /** @internal */
  readonly source: Source;

  /** @internal */
  constructor(source: Source, settings: ParseSettings) {
    this.source = source;
    this.metadata = new MetadataTable(source);
    this.isIncomplete = settings.incomplete ?? false;
    this.dialect = new Dialect(settings);
  }

  /** @internal Whether a fault in the text hides what the type is, so that a disagreement with it proves nothing. */
  isInDoubt(type: Type): boolean {
    return type === UNKNOWN || (!type.isDefined && !this.isIncomplete);
  }

  /** @internal Whether some text has named a global so, though nothing may define it. */
  mentions(name: string): boolean {
    return this.names.named(name).global !== null;
  }

  /** Variables, aliases, ifuncs and functions. */
  globals(): GlobalValue[] {
    return this.definitions.filter((global) => global.state === "attached");
  }

  functions(): IrFunction[] {
    return this.globals().filter((global) => global instanceof IrFunction);
  }

  /** @internal */
  definedFunctions(): IrFunction[] {
    return this.functions().filter(({ isDefinition }) => isDefinition);
  }

  /** Every global, each function followed by its arguments, blocks and instructions. */
  values(): Value[] {
    return this.globals().flatMap((global) => (global instanceof IrFunction ? [global, ...global.values()] : [global]));
  }

  /** Finds `@g`, `@f:%x`, `@f:%bb#2`, or a bare `%x` that only one function has. */
  value(reference: string): Value {
    return findValue(this, reference);
  }

  /** Like `value`, but throws a `LookupError` if that is no instruction. */
  instruction(reference: string): Instruction {
    return findValueOf(this, reference, Instruction, "an instruction");
  }

  /** Like `value`, but throws a `LookupError` if that is no block. */
  block(reference: string): Block {
    return findValueOf(this, reference, Block, "a block");
  }

  /** Like `value`, but throws a `LookupError` if that is no function. */
  function(reference: string): IrFunction {
    return findValueOf(this, reference, IrFunction, "a function");
  }

  /** Like `value`, but throws a `LookupError` if that is no global. */
  global(reference: string): GlobalValue {
    return findValueOf(this, reference, GlobalValue, "a global");
  }
}

/** Throws a `TypeError` for what a program without types may pass to the function called `receiver`. */
export function requireModule(module: unknown, receiver: string): void {
  if (!(module instanceof Module)) throw wrongArgument(receiver, "a module, as parse returns it", module);
}
