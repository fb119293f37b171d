// What a pass did to the functions of a module.

import { unpaired } from "../../dumps/changes";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { clip, onOneLine } from "../../source/wording";
import { withoutNumbers } from "../../text/lexer/pieces";
import type { Draft } from "../draft";

export interface ChangedFunction {
  readonly name: string;
  /** The instructions of the earlier draft that are gone, or follow another than they did. */
  readonly disturbed: readonly Instruction[];
  /** The lines that went and those that came, as a diff shows them. */
  readonly lines: readonly string[];
}

interface Line {
  readonly instruction: Instruction;
  readonly text: string;
  readonly key: string;
  /** With that of the line before, so that a move shows too. */
  readonly placedKey: string;
}

const MAX_SHOWN = 10;

/** The functions that both drafts define and that differ in more than their numbering. By default, all are looked at. */
export function changedFunctions(before: Draft, after: Draft, only?: string): ChangedFunction[] {
  const twins = new Map(after.module.definedFunctions().map((fn) => [String(fn), fn]));
  return before.module.definedFunctions().flatMap((fn) => {
    const name = String(fn);
    const twin = twins.get(name);
    if (twin === undefined || (only ?? name) !== name || textOf(fn) === textOf(twin)) return [];
    const [was, is] = [linesOf(fn), linesOf(twin)];
    const shown = (sign: string, lines: Line[], others: Line[]): string[] => {
      const own = unpaired(lines, others, ({ key }) => key).map(({ text }) => `${sign} ${clip(onOneLine(text))}`);
      return own.length > MAX_SHOWN ? [...own.slice(0, MAX_SHOWN), `${sign} and ${own.length - MAX_SHOWN} more`] : own;
    };
    const disturbed = unpaired(was, is, ({ placedKey }) => placedKey).map(({ instruction }) => instruction);
    return [{ name, disturbed, lines: [...shown("-", was, is), ...shown("+", is, was)] }];
  });
}

function textOf({ source, start, end }: IrFunction | Instruction): string {
  return source.text(start, end);
}

function linesOf(fn: IrFunction): Line[] {
  let key = "";
  return fn.instructions().map((instruction) => {
    const [text, previous] = [textOf(instruction), key];
    key = withoutNumbers(text);
    return { instruction, text, key, placedKey: `${previous}\n${key}` };
  });
}
