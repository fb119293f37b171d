import { byteString, bytesOf } from "../source/source";
import type { GlobalValue, IrFunction } from "./global";
import type { Intrinsic } from "./intrinsics";
import type { Type } from "./type";
import type { Value } from "./value";

/** New in each run, so that no file can be made whose names all collide. Nothing that is printed depends on it. */
export const HASH_SEED = (Math.random() * 2 ** 30) | 0;
export const HASH_PRIME = 0x01000193;

const BARE_NAME = /^[-a-zA-Z._][-a-zA-Z._0-9]*$/;
/** The grammar of a name after its sigil, for text that the lexer does not read, such as scripts and logs. */
export const NAME_PATTERN = String.raw`(?:"[^"\n]*"|[-\w$.]+)`;
export const RESERVED_PREFIX = "llvm.";
const DOT = 0x2e;
const NO_BYTES = new Uint8Array(0);

/** FNV-1a. The lexer computes the same hash while it scans. */
export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = HASH_SEED;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], HASH_PRIME);
  return hash;
}

export function hexEscape(character: string): string {
  return `\\${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

/** Quotes a string of bytes as LLVM does. */
export function quote(bytes: string): string {
  return `"${bytes.replace(/[^ -~]|["\\]/g, (byte) => (byte === "\\" ? "\\\\" : hexEscape(byte)))}"`;
}

/** Whether the text can follow a sigil with no quotes, and is no number. LLVM reads a `$` there, but prints it in quotes. */
export function isIdentifier(text: string): boolean {
  return BARE_NAME.test(text.replaceAll("$", "_"));
}

/** An identifier's bytes as LLVM prints them, without a sigil. */
export function spellName(raw: string): string {
  return BARE_NAME.test(raw) ? raw : quote(raw);
}

/** The bytes of a name after `!` as LLVM prints them. Such a name is escaped and never quoted. */
export function spellMetadataName(raw: string): string {
  return raw.replace(/^\d|[^-\w$.]/g, hexEscape);
}

/**
 * An interned identifier or slot number, without its sigil.
 * It carries what it is bound to, so that resolving a use is one field read.
 */
export class Name {
  /** The slot number, or -1 for an identifier. */
  readonly number: number;
  /** @internal The local of this name in the body being parsed. */
  local: Value | null = null;
  /** @internal */
  global: GlobalValue | null = null;
  /** @internal */
  type: Type | null = null;
  /** @internal The first function with a local of this name. */
  localOwner: IrFunction | null = null;
  /** @internal Where that local is defined. */
  localOffset = 0;
  /** @internal What LLVM knows by a reserved name, once someone has asked. */
  intrinsic: Intrinsic | null = null;
  /** @internal It starts with `llvm.`. */
  readonly isReserved: boolean;
  /** @internal */
  nextInBucket: Name | null = null;
  /** @internal The identifier is `length` of these, from `start`. */
  readonly bytes: Uint8Array;
  /** @internal */
  readonly start: number;
  /** @internal */
  readonly length: number;
  /** @internal */
  readonly hash: number;
  private spelling: string | null = null;

  /** @internal */
  constructor(bytes: Uint8Array, start: number, length: number, hash: number, number: number) {
    this.bytes = bytes;
    this.start = start;
    this.length = length;
    this.hash = hash;
    this.number = number;
    this.isReserved = bytes[start + RESERVED_PREFIX.length - 1] === DOT && this.startsWith(RESERVED_PREFIX);
  }

  /** The identifier's bytes, with no quotes or escapes. */
  get raw(): string {
    if (this.number >= 0) return String(this.number);
    return byteString(this.bytes, this.start, this.start + this.length);
  }

  /** @internal Makes no string of the name. */
  startsWith(prefix: string): boolean {
    let at = 0;
    while (at < prefix.length && at < this.length && this.bytes[this.start + at] === prefix.charCodeAt(at)) at++;
    return at === prefix.length;
  }

  /** The name as LLVM prints it. */
  get text(): string {
    this.spelling ??= this.number >= 0 ? this.raw : spellName(this.raw);
    return this.spelling;
  }
}

/** Interns names by their bytes: making a string for each use would cost a third of the run. */
export class NameTable {
  private buckets: (Name | null)[];
  private count = 0;
  /** With no holes: an array with wide gaps becomes a hash table. Numbers far beyond it are in `farSlots`. */
  private readonly slots: (Name | null)[] = [];
  private readonly farSlots = new Map<number, Name>();
  private numberedCount = 0;

  /** `capacity` is a power of two. */
  constructor(capacity = 256) {
    this.buckets = new Array(capacity).fill(null);
  }

  intern(bytes: Uint8Array, start: number, end: number, hash: number): Name {
    const length = end - start;
    const bucket = (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
    for (let name = this.buckets[bucket]; name !== null; name = name.nextInBucket) {
      if (name.hash !== hash || name.length !== length) continue;
      const other = name.bytes;
      const otherStart = name.start;
      let at = 0;
      while (at < length && bytes[start + at] === other[otherStart + at]) at++;
      if (at === length) return name;
    }
    const name = new Name(bytes, start, length, hash, -1);
    this.add(name);
    if (++this.count > this.buckets.length) this.grow();
    return name;
  }

  /** Interns a string with one byte in each character, such as `Name.raw`. */
  named(raw: string): Name {
    const bytes = bytesOf(raw);
    return this.intern(bytes, 0, bytes.length, hashBytes(bytes, 0, bytes.length));
  }

  numbered(number: number): Name {
    return (number < this.slots.length ? this.slots[number] : null) ?? this.newNumbered(number);
  }

  private newNumbered(number: number): Name {
    const { slots, farSlots } = this;
    const name = farSlots.get(number) ?? new Name(NO_BYTES, 0, 0, 0, number);
    if (number > this.buckets.length + this.numberedCount++ * 4) {
      farSlots.set(number, name);
    } else {
      while (slots.length <= number) slots.push(null);
      slots[number] = name;
    }
    return name;
  }

  private add(name: Name): void {
    const bucket = (name.hash ^ (name.hash >>> 15)) & (this.buckets.length - 1);
    name.nextInBucket = this.buckets[bucket];
    this.buckets[bucket] = name;
  }

  private grow(): void {
    const old = this.buckets;
    this.buckets = new Array(old.length * 4).fill(null);
    for (let index = 0; index < old.length; index++) {
      for (let name = old[index]; name !== null; ) {
        const next: Name | null = name.nextInBucket;
        this.add(name);
        name = next;
      }
    }
  }
}

const BACKSLASH = 0x5c;

/** The bytes that the text between a pair of quotes stands for. */
export function unescapeBytes(bytes: Uint8Array, start: number, end: number): Uint8Array {
  const result = new Uint8Array(end - start);
  let length = 0;
  for (let at = start; at < end; at++) {
    let byte = bytes[at];
    if (byte === BACKSLASH && bytes[at + 1] === BACKSLASH) {
      at++;
    } else if (byte === BACKSLASH && at + 2 < end) {
      const high = hexDigit(bytes[at + 1]);
      const low = hexDigit(bytes[at + 2]);
      if (high >= 0 && low >= 0) {
        byte = high * 16 + low;
        at += 2;
      }
    }
    result[length++] = byte;
  }
  return result.subarray(0, length);
}

function hexDigit(byte: number): number {
  if (byte >= 0x30 && byte <= 0x39) return byte - 0x30;
  const letter = byte | 0x20;
  return letter >= 0x61 && letter <= 0x66 ? letter - 0x57 : -1;
}

/** 1 for each byte that may appear in an unquoted name. */
export const IS_NAME_BYTE: Uint8Array = new Uint8Array(256);
for (const byte of bytesOf("-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
  IS_NAME_BYTE[byte] = 1;

/** Where the name whose sigil is at `start` ends. */
export function endOfName(bytes: Uint8Array, start: number): number {
  if (bytes[start + 1] === 0x22) return bytes.indexOf(0x22, start + 2) + 1;
  let at = start + 1;
  while (IS_NAME_BYTE[bytes[at]] === 1) at++;
  return at;
}
