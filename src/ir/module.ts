import type { Source, Span } from "../source/source";
import { Block } from "./block";
import { ConstantPool } from "./constant-pool";
import { Editor } from "./edit/editor";
import { GlobalValue, IrFunction } from "./global";
import { Instruction } from "./instruction";
import { findValue, findValueOf } from "./lookup";
import type { Metadata } from "./metadata";
import { NameTable } from "./name";
import { TypeTable } from "./type";
import type { Value } from "./value";

/** Everything with uses is modelled. The rest, such as attributes, stays in `source`. */
export class Module {
  readonly types = new TypeTable();
  readonly constants: ConstantPool = new ConstantPool(this);
  /** @internal */
  readonly names = new NameTable();
  /** @internal */
  readonly editor: Editor = new Editor(this);
  triple = "";
  /** Null when the text gives none. */
  dataLayout: string | null = null;
  /** Spelled with `T*`, as before LLVM 15. */
  hasTypedPointers = false;
  /** The address space of functions. */
  programAddressSpace = 0;
  /** @internal The address spaces that the data layout names, such as "A" for allocas. */
  readonly addressSpaces = new Map([
    ["A", 0],
    ["G", 0],
    ["P", 0],
  ]);
  /** @internal Whether the text defines `!id`. */
  definesMetadata: (id: number) => boolean = () => false;
  /** @internal Attachments that an edit gave an instruction, as text with a leading comma. */
  readonly addedAttachments = new Map<Value, string>();
  /** @internal Every global ever defined, erased ones too, in order of definition. */
  readonly definitions: GlobalValue[] = [];
  /** @internal The nodes that mention a global or a constant over one. */
  readonly metadataNodes: Metadata[] = [];
  /** @internal The text of each `attributes #N` group. */
  readonly attributeGroups = new Map<number, Span>();
  /** @internal Top-level `uselistorder` directives, which printing replaces. */
  readonly directives: Span[] = [];
  /** @internal The original names of values that an edit moved to another function. */
  readonly pinnedNames = new Map<Value, string>();

  constructor(
    /** @internal */
    readonly source: Source,
  ) {}

  /** Variables, aliases, ifuncs and functions. */
  globals(): GlobalValue[] {
    return this.definitions.filter((global) => global.state === "attached");
  }

  functions(): IrFunction[] {
    return this.globals().filter((global) => global instanceof IrFunction);
  }

  /** Every global, each function followed by its arguments, blocks and instructions. */
  values(): Value[] {
    return this.globals().flatMap((global) => (global instanceof IrFunction ? [global, ...global.values()] : [global]));
  }

  /** Finds `@g`, `@f:%x`, `@f:%bb#2`, or a bare `%x` that only one function has. */
  value(reference: string): Value {
    return findValue(this, reference);
  }

  /** Like `value`, and throws a `LookupError` if the value is of another kind. So do the next three. */
  instruction(reference: string): Instruction {
    return findValueOf(this, reference, Instruction, "an instruction");
  }

  block(reference: string): Block {
    return findValueOf(this, reference, Block, "a block");
  }

  function(reference: string): IrFunction {
    return findValueOf(this, reference, IrFunction, "a function");
  }

  global(reference: string): GlobalValue {
    return findValueOf(this, reference, GlobalValue, "a global");
  }
}
