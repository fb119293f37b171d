// The words of metadata, and the faults that leave its text readable.

import type { Vocabulary } from "../../ir/debug-words";
import type { Module } from "../../ir/module";
import { Kind, type NodeKind } from "../../ir/node-kinds";
import { type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import { nameReleases, numbersOf, type Releases } from "../../source/releases";
import { clip, nearestWord } from "../../source/wording";
import { NEXT_HELP } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import type { Parser } from "./parser";

/** About the text from `start` to the last token read. */
export function reportInvalid(p: Parser, start: number, message: string, help?: string, acceptedBy?: Releases): void {
  const span = p.span(start, start === p.start ? p.end : p.previousEnd);
  p.report({ rule: "invalid-metadata", check: "node-text", message, span, help, acceptedBy });
}

/** Whether text that only some releases read can rule out none that earlier metadata has not. */
export function isAdmitted({ metadata, dialect }: Module, releases: Releases): boolean {
  return (metadata.knownTo & dialect.candidates & ~releases) === 0;
}

/** Notes that only some releases read the token, which `subject` names. */
export function admit(p: Parser, releases: Releases, subject: string): void {
  const { metadata, dialect } = p.module;
  if (isAdmitted(p.module, releases) || dialect.isPrinted || metadata.restrictedWords.has(subject)) return;
  metadata.restrictedWords.add(subject);
  const message = `${subject} needs ${nameReleases(numbersOf(releases))}`;
  p.report({
    rule: "wrong-release",
    check: "newer-node-word",
    message,
    span: p.span(p.start, p.end),
    acceptedBy: releases,
  });
  if ((metadata.knownTo & dialect.candidates & releases) !== 0) metadata.knownTo &= releases;
}

/** The token is not `noun` in any release. */
export function reportUnknown(p: Parser, noun: string, known: Iterable<string>): void {
  if (p.module.dialect.allowsUnknown) return;
  const end = p.at(Token.Label) ? p.end - 1 : p.end;
  const text = p.source.text(p.start, end);
  const near = p.globals.maySuggest() ? nearestWord(text, known) : null;
  const help = near === null ? NEXT_HELP : `did you mean '${near}'? Or, ${NEXT_HELP}`;
  p.report({
    rule: "unknown-word",
    check: "unknown-node-word",
    message: `'${clip(text)}' is not ${noun}`,
    span: p.span(p.start, end),
    help,
  });
}

/** Reads a word and gives its value, or null if it has none. */
export function parseWord(p: Parser, vocabulary: Vocabulary): number | null {
  const word = vocabulary.words.get(p.text());
  if (word === undefined) reportUnknown(p, vocabulary.noun, vocabulary.words.keys());
  else admit(p, word.releases, word.text);
  p.next();
  return word?.value ?? null;
}

/** Records a specialized node that has been read. Some kinds must be `distinct`, and so cannot be written in line. */
export function addNode(p: Parser, kind: NodeKind, start: number, slots: ArrayLike<number>): Outline {
  const { outlines } = p.module.metadata;
  const node = outlines.add(kind, p.source, start, slots, kind.slotCount);
  if (start === p.distinctStart || p.module.dialect.isPrinted) return node;
  if (kind !== Kind.DICompileUnit && kind !== Kind.DIAssignID && !outlines.isDefinition(node)) return node;
  p.report({
    rule: "invalid-metadata",
    check: "node-not-distinct",
    message: `a !${kind.name}${kind === Kind.DISubprogram ? " that is a definition" : ""} must be distinct`,
    span: p.span(start, start + kind.name.length + 1),
    help: `define it on a line of its own, as in '!1 = distinct !${kind.name}(…)'`,
  });
  return UNKNOWN_NODE;
}
