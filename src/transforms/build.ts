import { Block } from "../ir/block";
import { attachBlock, attachGlobal, attachInstruction } from "../ir/edit/placement";
import type { Phrase } from "../ir/edit/step";
import { GlobalVariable, type IrFunction, type Qualifiers } from "../ir/global";
import { type Detail, Instruction, Written } from "../ir/instruction";
import { LINKAGES } from "../ir/keywords";
import { type Attachment, attachmentsFrom, findAttachment, listAttachments } from "../ir/metadata-nodes";
import type { Module } from "../ir/module";
import { type Opcode, operationOf } from "../ir/opcode";
import { type Type, typesAgree, VOID } from "../ir/type";
import { Use } from "../ir/use";
import { requireValue, type Value } from "../ir/value";
import { type Writable, writable } from "../ir/writable";
import { wrongArgument } from "../source/errors";
import { Source, type Span } from "../source/source";

/** Just before an instruction, or at the end of a block. */
export type Position = Instruction | Block;

/** An instruction to build. Nothing checks it until the module is verified. */
export interface Blueprint {
  readonly opcode: Opcode;
  readonly type?: Type;
  /** In LLVM's order. */
  readonly operands?: readonly (Value | null)[];
  readonly flagBits?: number;
  readonly detail?: Detail;
  readonly alignment?: number | null;
  /** The opcode by default. */
  readonly nameHint?: string;
  /** The instruction whose debug location it takes. */
  readonly like?: Instruction;
  readonly attachments?: readonly (Attachment | null)[];
}

export interface GlobalOptions extends Partial<Qualifiers> {
  /** Without one, the variable is a declaration. */
  readonly initializer?: Value | null;
  readonly isConstant?: boolean;
  readonly addressSpace?: number;
  readonly alignment?: number | null;
}

export function blockAt(position: Position): Block {
  return position instanceof Block ? position : position.parent;
}

/** A position as a script writes it. */
export function positionWords(position: Position): Phrase {
  return [position instanceof Block ? "at-end" : "before", position];
}

/** Builds an instruction and inserts it, as part of the step in progress. Messages place it where it was put. */
export function build(blueprint: Blueprint, position: Position): Instruction {
  const { opcode, type = VOID, operands = [], flagBits = 0, detail = null, alignment = null, like } = blueprint;
  const { source, start, end } = (like ?? position).span;
  const instruction = new Instruction(blockAt(position), null, source, start);
  Object.assign(instruction, {
    ...{ type, flagBits, detail, alignment, end, operation: operationOf(opcode), written: Written.Nothing },
    operands: operands.map((value, index) => Object.assign(new Use(instruction, value, 0, 0), { index })),
    firstAttachment: listAttachments([
      like === undefined ? null : debugLocation(like),
      ...(blueprint.attachments ?? []),
    ]),
  });
  return insertNew(instruction, position, blueprint.nameHint ?? opcode);
}

/** Inserts a new instruction, and names it if it needs a name. One that cannot be inserted counts as erased. */
export function insertNew(instruction: Writable<Instruction>, position: Position, nameHint: string): Instruction {
  const { editor } = position.module;
  const block = blockAt(position);
  const inputs = [...instruction.operands.map((use) => use.value), ...instruction.incomingBlocks];
  const canUseAll = inputs.every((value) => value === null || editor.requireAlive(value, "use"));
  if (!canUseAll || !editor.requireAttached(position, "insert at")) {
    instruction.state = "erased";
    return instruction;
  }
  if (instruction.type !== VOID) instruction.name ??= block.parent.locals.unusedName(nameHint, editor.journal);
  attachInstruction(editor, instruction, block, position instanceof Block ? null : position);
  editor.note(["inserted", instruction]);
  return instruction;
}

export function dropAttachment(instruction: Instruction, kind: string): void {
  const { firstAttachment, headEnd, written, module } = instruction;
  const { journal } = module.editor;
  if (findAttachment(firstAttachment, kind) === null) return;
  journal.write(instruction, "end", headEnd);
  if (written === Written.Whole) journal.write(instruction, "written", Written.Head);
  journal.write(
    instruction,
    "firstAttachment",
    listAttachments(attachmentsFrom(firstAttachment).filter((one) => one.kind.text !== kind)),
  );
}

export function debugLocation({ firstAttachment }: Instruction): Attachment | null {
  return findAttachment(firstAttachment, "dbg");
}

/** Text that an edit made. Messages place a fault in it at `origin`, which is in the user's file. */
export function builtText(text: string, origin: Span | null = null): Span {
  const source = new Source("<built>", text);
  source.origin = origin;
  return source.span(0, source.bytes.length - 1);
}

/** Adds an empty block with an unused name, before another block or at the end of a function. */
export function insertBlock(nameHint: string, position: Block | IrFunction): Block {
  const { editor } = position.module;
  const [fn, before] = position instanceof Block ? [position.parent, position] : [position, null];
  return editor.perform(["insert-block", `%${nameHint}`, before === null ? "at-end" : "before", position], () => {
    const name = fn.locals.unusedName(nameHint, editor.journal);
    const { source, start, end } = builtText(`${name.text}:`, position.span);
    const block = writable(new Block(fn, name, source, start, end));
    if (fn.isDeclaration) editor.refuse(fn, `cannot add a block to ${fn}, which has no body`);
    if (fn.isDeclaration || !editor.requireAttached(position, "insert at")) {
      block.state = "erased";
      return block;
    }
    attachBlock(editor, block, fn, before);
    editor.note(["inserted", block]);
    return block;
  });
}

/** Adds a global variable with an unused name. */
export function insertGlobal(
  module: Module,
  nameHint: string,
  valueType: Type,
  options: GlobalOptions = {},
): GlobalVariable {
  const { initializer = null, linkage = "external" } = options;
  if (initializer !== null) requireValue(initializer, "the initializer of insertGlobal");
  if (!LINKAGES.includes(linkage))
    throw wrongArgument("the linkage of insertGlobal", `one of ${LINKAGES.join(", ")}`, linkage);
  return module.editor.perform(["insert-global", `@${nameHint}`], () =>
    buildGlobal(nameHint, valueType, options, module.source.span(0, 0), module),
  );
}

/** Adds a global variable as part of the step in progress. Messages place it at `origin`. */
export function buildGlobal(
  nameHint: string,
  valueType: Type,
  options: GlobalOptions,
  origin: Span,
  module: Module,
): GlobalVariable {
  const { editor, names, types } = module;
  const { initializer = null, addressSpace = 0, alignment = null, ...properties } = options;
  let name = names.named(nameHint);
  let suffix = editor.nextSuffixes.get(nameHint) ?? 1;
  while (name.global !== null) name = names.named(`${nameHint}.${suffix++}`);
  editor.journal.setEntry(editor.nextSuffixes, nameHint, suffix);
  const { source, end } = builtText(`@${name.text}`, origin);
  const global = writable(new GlobalVariable(module, types.pointer(addressSpace), name, source, 0, 0));
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  Object.assign(global, Object.fromEntries(given), { valueType, end, writtenAlignment: alignment, isWritten: false });
  if (initializer !== null) global.operands = [new Use(global, initializer, 0, 0)];
  if (initializer !== null && !canInitialize(global, initializer)) {
    global.state = "erased";
    return global;
  }
  attachGlobal(editor, global);
  editor.note(["created", global]);
  return global;
}

function canInitialize(global: GlobalVariable, initializer: Value): boolean {
  const { editor } = global.module;
  const isConstant =
    initializer.function === null && initializer.kind !== "metadata" && initializer.module === global.module;
  if (isConstant && typesAgree(initializer.type, global.valueType)) return editor.requireAlive(initializer, "use");
  editor.refuse(
    initializer,
    `the initializer of ${global} must be a constant of this module with type ${global.valueType}`,
  );
  return false;
}
