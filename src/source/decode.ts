import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { wrongArgument } from "./errors";
import { checkInputSize } from "./limits";
import { Source } from "./source";

/** Makes a source of a file's contents. UTF-8 stays as bytes, so strings that are not UTF-8 survive. */
export function toSource(file: string, contents: string | Uint8Array): Source {
  checkInputSize(file, contents.length);
  const bytes = toBytes(contents);
  const encoding = getBOMEncoding(bytes);
  if (encoding === null) return new Source(file, bytes);
  return new Source(file, encoding === "utf-8" ? bytes.subarray(3) : new TextDecoder(encoding).decode(bytes));
}

export function toBytes(contents: string | Uint8Array): Uint8Array {
  return typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
}

/** Throws a `TypeError` for what a program without types may pass to the function called `receiver`. */
export function requireText(text: unknown, receiver: string): void {
  if (typeof text !== "string" && !ArrayBuffer.isView(text))
    throw wrongArgument(receiver, "IR as a string or a Uint8Array", text);
}
