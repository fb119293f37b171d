import type { Block } from "../ir/block";
import { type CallDetail, EntryList } from "../ir/details";
import { attachInstruction } from "../ir/edit/placement";
import { Instruction, Written } from "../ir/instruction";
import { Metadata } from "../ir/metadata";
import { attachmentsFrom, listAttachments } from "../ir/metadata-nodes";
import type { Name } from "../ir/name";
import { operationOf } from "../ir/opcode";
import { Mention, Use } from "../ir/use";
import type { Value } from "../ir/value";
import { type Writable, writable } from "../ir/writable";
import { blockAt, debugLocation, insertNew, type Position, positionWords } from "./build";

type Mapping = (value: Value | null) => Value | null;

/** Copies an instruction of the same module, with its operands and attachments. The copy of `%x` is `%x.copy`. */
export function cloneInstruction(original: Instruction, position: Position): Instruction {
  const { editor } = position.module;
  return editor.perform(["clone", original, ...positionWords(position)], () => {
    const copy = emptyCopy(original, blockAt(position));
    if (original.module !== position.module) editor.refuse(original, `cannot copy ${original} to another module`);
    if (original.module !== position.module || !editor.requireAlive(original, "copy"))
      return Object.assign(copy, { state: "erased" });
    fill(copy, original, original.operands, (value) => value);
    copy.firstAttachment = listAttachments(attachmentsFrom(original.firstAttachment));
    return insertNew(copy, position, `${original.name?.raw}.copy`);
  });
}

/** Puts a call just before an invoke, with the same callee, arguments, attributes and attachments, but for branch weights. */
export function callLike(invoke: Instruction): Instruction {
  const { bundlesEnd, textEnd } = invoke.detail as CallDetail;
  const call = emptyCopy(invoke, invoke.parent);
  call.operation = operationOf("call");
  call.end = textEnd;
  call.firstAttachment = listAttachments(
    attachmentsFrom(invoke.firstAttachment).filter(({ kind }) => kind.text !== "prof"),
  );
  fill(call, invoke, [...invoke.operands.slice(0, bundlesEnd), ...invoke.operands.slice(-1)], (value) => value);
  return insertNew(call, invoke, `${invoke.name?.raw}.call`);
}

/** Puts an invoke at the end of a call's block, with the same callee, arguments, attributes and debug location. */
export function invokeLike(call: Instruction, normal: Block, unwind: Block): Instruction {
  const invoke = Object.assign(emptyCopy(call, call.parent), { operation: operationOf("invoke"), flagBits: 0 });
  invoke.firstAttachment = listAttachments([debugLocation(call)]);
  const edges = [normal, unwind].map((block) => new Use(invoke, block, 0, 0));
  fill(invoke, call, call.operands.toSpliced(-1, 0, ...edges), (value) => value);
  return insertNew(invoke, call.parent, `${call.name?.raw}.invoked`);
}

/** Copies instructions within a module, so that the copies use each other. */
export class Cloner {
  /** What stands for each value in the copies. A value that is not here stands for itself. */
  readonly copies = new Map<Value, Value>();

  constructor(
    /** Makes a copy's name of the original's. */
    private readonly rename: (original: Name) => string,
    /** Whose debug location a copy takes. It has no other attachment, since those speak of the original's place. */
    private readonly locate: (original: Instruction) => Instruction = (original) => original,
  ) {}

  /**
   * Copies each instruction to the end of the block that stands for its own, or to just before `before` if that is in it.
   * PHI entries from blocks with no stand-in are left out. Returns the copies.
   */
  copy(originals: readonly Instruction[], before: Instruction | null = null): Instruction[] {
    // Operands may refer forwards, so every copy exists before any has operands.
    for (const original of originals)
      this.copies.set(original, emptyCopy(original, this.map(original.parent) as Block));
    return originals.map((original) => {
      const { operands, incomingBlocks, isPhi, name, module } = original;
      const copy = writable(this.map(original) as Instruction);
      const kept = operands.filter(({ index }) => !isPhi || this.copies.has(incomingBlocks[index]));
      fill(copy, original, kept, (value) => this.map(value));
      copy.firstAttachment = listAttachments([debugLocation(this.locate(original))]);
      if (name !== null) copy.name = copy.function.locals.unusedName(this.rename(name), module.editor.journal);
      attachInstruction(module.editor, copy, copy.parent, before?.parent === copy.parent ? before : null);
      return copy;
    });
  }

  map(value: Value | null): Value | null {
    return value === null ? null : (this.copies.get(value) ?? value);
  }
}

/** A copy shares its original's text, up to the attachments. */
function emptyCopy(original: Instruction, block: Block): Writable<Instruction> {
  const { operation, type, flagBits, alignment, detail, written, headEnd: end } = original;
  const copy = new Instruction(block, null, original.source, original.start);
  return Object.assign(copy, {
    operation,
    type,
    flagBits,
    alignment,
    detail,
    end,
    written: written === Written.Whole ? Written.Head : written,
  });
}

function fill(copy: Writable<Instruction>, original: Instruction, kept: readonly Use[], map: Mapping): void {
  const { detail, incomingBlocks, isPhi } = original;
  copy.operands = kept.map((use, index) => {
    const value = use.value instanceof Metadata ? copyMetadata(use.value, map) : map(use.value);
    const isRewritten = use.isRewritten || value !== use.value;
    return Object.assign(new Use(copy, value, use.start, use.end), { index, isRewritten });
  });
  if (!(detail instanceof EntryList)) return;
  copy.detail = isPhi
    ? new EntryList(
        kept.map(({ index }) => map(incomingBlocks[index]) as Block),
        detail.start,
        detail.end,
      )
    : new EntryList([...original.caseValues], detail.start, detail.end);
}

function copyMetadata(original: Metadata, map: Mapping): Metadata {
  const copy = writable(new Metadata(original.module, original.role, original.source, original.start));
  copy.end = original.end;
  copy.operands = (original.operands as Mention[]).map(({ value, start, end, type, typeStart }) => {
    const mention = new Mention(copy, map(value) ?? copy.module.constants.poison(type), start, end, type, typeStart);
    mention.isRewritten = true;
    return mention;
  });
  return copy;
}
