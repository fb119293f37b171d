// The places where metadata may stand.
import { Metadata } from "../../ir/metadata";
import { Attachment } from "../../ir/metadata-nodes";
import { Kind } from "../../ir/node-kinds";
import { EMPTY_EXPRESSION, type Link, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import { since } from "../../source/releases";
import type { Span } from "../../source/source";
import { Expected } from "../advice/broken-lines";
import { Token } from "../lexer/token";
import { acceptNullInRecord } from "./bad-references";
import { type Holder, parseItem } from "./metadata-items";
import { admit, reportInvalid, reportUnknown } from "./metadata-words";
import { linkOperands } from "./operands";
import type { Parser } from "./parser";
import { readPlainNode } from "./plain-nodes";

/** The items of each debug record. `value` and `address` take any metadata, and the others a node. */
const RECORDS = [
  { name: "#dbg_value", items: ["value", "variable", "expression", "location"], releases: since(19) },
  { name: "#dbg_declare", items: ["address", "variable", "expression", "location"], releases: since(19) },
  {
    name: "#dbg_assign",
    items: ["value", "variable", "expression", "assignment", "address", "address expression", "location"],
    releases: since(19),
  },
  { name: "#dbg_label", items: ["label", "location"], releases: since(19) },
  { name: "#dbg_declare_value", items: ["value", "variable", "expression", "location"], releases: since(22) },
];

/** A node at the top level or in an attachment. It joins the use-def graph only if it mentions a value. */
function parseNode(p: Parser): Link {
  const { token, start } = p;
  if (token !== Token.MetadataId && token !== Token.Bang && token !== Token.MetadataName) p.fail("metadata");
  const holder: Holder = { metadata: null };
  const link = parseItem(p, holder);
  const { metadata } = holder;
  if (metadata !== null) {
    linkOperands(p, metadata.operands, 0, metadata.operands.length);
    p.module.metadata.mentioning.push(metadata);
  }
  return requireNode(p, link, start);
}

function requireNode(p: Parser, link: Link, start: number): Link {
  const kind = link < 0 ? Kind.unknown : p.module.metadata.outlines.kind(link);
  if (kind !== Kind.string && kind !== Kind.value) return link;
  const text = p.source.text(start, p.previousEnd);
  reportInvalid(p, start, `a node must stand here, not a ${kind.name}`, `a node that holds it is written !{${text}}`);
  return UNKNOWN_NODE;
}

/** 'distinct'? node, after `!id =`. Nothing is known of an id that is defined twice. */
export function parseDefinedNode(p: Parser, id: number, isFirst: boolean): void {
  const { outlines } = p.module.metadata;
  const isDistinct = p.acceptWord("distinct");
  const { start } = p;
  if (isDistinct) p.distinctStart = start;
  let node: Outline = p.token === Token.MetadataName ? readPlainNode(p) : -1;
  if (node < 0) node = parseNode(p);
  if (node < 0) {
    if (isFirst) p.metadataIds.unreadable.add(id);
    const text = p.source.text(start, p.previousEnd);
    reportInvalid(p, start, "a metadata number cannot stand for another", `a node that holds it is written !{${text}}`);
    return;
  }
  if (node === EMPTY_EXPRESSION) node = outlines.add(Kind.DIExpression, p.source, start, [], 0);
  outlines.define(id, isFirst ? node : UNKNOWN_NODE, isDistinct);
}

/** '!{' (node (',' node)*)? '}', after `!name =` */
export function parseNamedList(p: Parser): Span {
  const { outlines, reader } = p.module.metadata;
  const { start } = p;
  if (!p.at(Token.Bang) || p.peek() !== Token.OpenBrace) p.fail("a list of nodes, as in !{!0}");
  const list = parseNode(p);
  const text = p.span(start, p.previousEnd);
  for (let index = 0; index < outlines.count(list); index++) {
    const link = outlines.raw(list, index);
    if (link < 0 || link === UNKNOWN_NODE || outlines.kind(link) === Kind.DIExpression) continue;
    const message = "named metadata can list only numbered nodes";
    const help = "define the node on a line of its own, as in '!0 = !{…}', and list its number";
    p.report({
      rule: "invalid-metadata",
      check: "listed-inline-node",
      message,
      span: reader.placeIn(text, index),
      help,
    });
    return text;
  }
  outlines.inLine.set(text, list);
  return text;
}

/** '!name' node. It goes at the end of the owner's list, which `earlier` is in; the text before it ends at `start`. */
export function parseAttachment(
  p: Parser,
  owner: { firstAttachment: Attachment | null },
  earlier: Attachment | null,
  start: number,
): Attachment {
  const kind = p.metadataName();
  p.next();
  const { token, number, start: nodeStart } = p;
  const link = parseNode(p);
  const node = token === Token.MetadataId ? number : p.span(nodeStart, p.previousEnd);
  if (typeof node !== "number") p.module.metadata.outlines.inLine.set(node, link);
  const attachment = new Attachment(kind, node, start);
  let last = earlier;
  while (last?.next) last = last.next;
  if (last === null) owner.firstAttachment = attachment;
  else last.next = attachment;
  return attachment;
}

/** What follows the type `metadata` in an argument list. Its mentions are not linked yet. */
export function parseMetadataArgument(p: Parser): Metadata {
  const metadata = new Metadata(p.module, "argument", p.source, p.start);
  metadata.link = parseItem(p, { metadata });
  metadata.end = p.previousEnd;
  return metadata;
}

/** '#dbg_kind' '(' item (',' item)* ')'. Its mentions are not linked yet. */
export function parseRecord(p: Parser): Metadata {
  const { start, end } = p;
  const metadata = new Metadata(p.module, "record", p.source, start);
  if (end - start < "#dbg_".length) p.fail(Expected.instruction);
  const shape = recordShape(p);
  metadata.recordKind = shape?.name ?? "";
  p.module.metadata.hasHadRecords = true;
  const holder = { metadata };
  const links: Link[] = [];
  const faultCount = p.faults.length;
  p.next();
  p.expect(Token.OpenParen);
  do {
    const item = shape?.items[links.length] ?? "value";
    const itemStart = p.start;
    const link = acceptNullInRecord(p) ? UNKNOWN_NODE : parseItem(p, holder);
    links.push(link < 0 || item === "value" || item === "address" ? link : requireNode(p, link, itemStart));
  } while (p.accept(Token.Comma));
  p.expect(Token.CloseParen, "',' or ')'");
  metadata.end = p.previousEnd;
  if (p.faults.length > faultCount) return metadata;
  if ((p.at(Token.Label) || p.at(Token.CloseBrace)) && !p.module.dialect.isPrinted) {
    reportInvalid(p, start, "a debug record must come before an instruction of its block");
  } else if (shape?.items.length === links.length) {
    metadata.link = p.module.metadata.outlines.add(Kind.record, p.source, start, links, links.length);
  } else if (shape !== undefined) {
    const { name, items } = shape;
    reportInvalid(
      p,
      start,
      `${name} takes ${items.length} items, not ${links.length}`,
      `write ${name}(${items.join(", ")})`,
    );
  }
  return metadata;
}

function recordShape(p: Parser): (typeof RECORDS)[number] | undefined {
  const { bytes, start, end } = p;
  for (let index = 0; index < RECORDS.length; index++) {
    const shape = RECORDS[index];
    const { name } = shape;
    let at = 0;
    while (at < name.length && bytes[start + at] === name.charCodeAt(at)) at++;
    if (at !== name.length || at !== end - start) continue;
    admit(p, shape.releases, name);
    return shape;
  }
  reportUnknown(
    p,
    "a debug record",
    RECORDS.map(({ name }) => name),
  );
  return undefined;
}
