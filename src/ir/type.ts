import { wrongArgument } from "../source/errors";
import type { Name } from "./name";

export type TypeKind =
  | "void"
  | "label"
  | "metadata"
  | "token"
  | "integer"
  | "float"
  | "pointer"
  | "vector"
  | "array"
  | "struct"
  | "function"
  | "target"
  /** The type of something that the text leaves out or gets wrong. It agrees with every type. */
  | "unknown";

const MAX_ALIAS_SPELLING = 1000;
let nextTypeId = 0;

/** What tells types of one kind apart. */
type Shape = Partial<
  Pick<
    Type,
    "bits" | "length" | "addressSpace" | "members" | "isScalable" | "isPacked" | "isVariadic" | "isNamed" | "isByte"
  >
>;

/** Types are interned: two are equal when they are the same object. */
export class Type {
  /** @internal */
  readonly id: number = nextTypeId++;
  /** The width of an integer, byte or float type. */
  readonly bits: number;
  /** The number of elements of an array or vector. */
  readonly length: number;
  /** Of a pointer. */
  readonly addressSpace: number;
  /** The element, the fields, or the result and parameters. Null for an opaque struct. */
  readonly members: readonly Type[] | null;
  /** A vector whose length is multiplied by `vscale`. */
  readonly isScalable: boolean;
  /** A struct with no padding. */
  readonly isPacked: boolean;
  /** A function that takes more arguments than it lists. */
  readonly isVariadic: boolean;
  /** A byte type of LLVM 23, such as `b8`. Its kind is `integer`, but it can hold a pointer and has no arithmetic. */
  readonly isByte: boolean;
  /** A struct that its name identifies. */
  readonly isNamed: boolean;
  /** @internal Whether a named struct has a definition, which may be `opaque`. */
  isDefined: boolean;
  /** @internal Where that definition starts in the module's text. */
  definitionStart = -1;
  readonly kind: TypeKind;
  private spelling: string | null;

  /** @internal */
  constructor(kind: TypeKind, spelling: string | null, shape: Shape = {}) {
    this.kind = kind;
    this.spelling = spelling;
    this.bits = shape.bits ?? 0;
    this.length = shape.length ?? 0;
    this.addressSpace = shape.addressSpace ?? 0;
    this.members = shape.members ?? null;
    this.isScalable = shape.isScalable ?? false;
    this.isPacked = shape.isPacked ?? false;
    this.isVariadic = shape.isVariadic ?? false;
    this.isByte = shape.isByte ?? false;
    this.isNamed = shape.isNamed ?? false;
    this.isDefined = !this.isNamed;
  }

  /** The element type of a vector; any other type is its own scalar. */
  get scalar(): Type {
    return this.kind === "vector" ? this.memberAt(0) : this;
  }

  /** The type at an index of an aggregate or vector; `UNKNOWN` if there is none. */
  memberAt(index: number): Type {
    return this.members?.[this.kind === "array" || this.kind === "vector" ? 0 : index] ?? UNKNOWN;
  }

  toString(): string {
    this.spelling ??= this.spell();
    return this.spelling;
  }

  /** @internal Aliases of aliases can describe a type of any depth and size, so a long one goes by its alias. */
  abbreviateAs(alias: string): void {
    if (this.members !== null && this.toString().length > MAX_ALIAS_SPELLING) this.spelling = alias;
  }

  private spell(): string {
    const members: string[] = [];
    for (const member of this.members ?? []) members.push(member.toString());
    if (this.kind === "array") return `[${this.length} x ${members[0]}]`;
    if (this.kind === "vector") return `<${this.isScalable ? "vscale x " : ""}${this.length} x ${members[0]}>`;
    if (this.kind === "function") {
      return `${members[0]} (${[...members.slice(1), ...(this.isVariadic ? ["..."] : [])].join(", ")})`;
    }
    const body = members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
    return this.isPacked ? `<${body}>` : body;
  }
}

export const UNKNOWN = new Type("unknown", "<unknown>");
export const VOID = new Type("void", "void");
export const LABEL = new Type("label", "label");
export const METADATA = new Type("metadata", "metadata");
export const TOKEN = new Type("token", "token");
export const POINTER = new Type("pointer", "ptr");
export const COMMON_INTEGERS: readonly Type[] = [1, 8, 16, 32, 64, 128].map(
  (bits) => new Type("integer", `i${bits}`, { bits }),
);
export const [I1, I8, , I32, I64] = COMMON_INTEGERS;

const FLOAT_BITS = { half: 16, bfloat: 16, float: 32, double: 64, x86_fp80: 80, fp128: 128, ppc_fp128: 128 };
export const FLOAT_TYPES: readonly Type[] = Object.entries(FLOAT_BITS).map(
  ([name, bits]) => new Type("float", name, { bits }),
);
export const AMX = new Type("target", "x86_amx");

export function typesAgree(first: Type, second: Type): boolean {
  return first === second || first === UNKNOWN || second === UNKNOWN;
}

/** The types of one module. */
export class TypeTable {
  /** @internal The named structs that have a definition, in order. */
  readonly definitions: Type[] = [];
  private readonly interned = new Map<string, Type>();
  /** Arrays and vectors, by element. Many instructions name one, so finding it builds no string. */
  private readonly sequences = new Map<Type, Map<number, Type>>();

  integer(bits: number): Type {
    return COMMON_INTEGERS.find((type) => type.bits === bits) ?? this.spelled("integer", `i${bits}`, { bits });
  }

  /** By its name in the text, such as `double`. */
  float(name: keyof typeof FLOAT_BITS): Type {
    const type = FLOAT_TYPES.find((known) => String(known) === name);
    if (type === undefined) throw wrongArgument("types.float", `one of ${FLOAT_TYPES.join(", ")}`, name);
    return type;
  }

  pointer(addressSpace = 0): Type {
    return addressSpace === 0 ? POINTER : this.spelled("pointer", `ptr addrspace(${addressSpace})`, { addressSpace });
  }

  array(length: number, element: Type): Type {
    return this.sequence("array", length, element, false);
  }

  vector(length: number, element: Type, isScalable = false): Type {
    return this.sequence("vector", length, element, isScalable);
  }

  /** `scalar`, or a vector of it when `shape` is a vector. */
  shapedLike(shape: Type, scalar: Type): Type {
    if (shape === UNKNOWN || scalar === UNKNOWN) return UNKNOWN;
    return shape.kind === "vector" ? this.vector(shape.length, scalar, shape.isScalable) : scalar;
  }

  struct(fields: readonly Type[], isPacked = false): Type {
    return this.derived("struct", isPacked ? "packed" : "", { members: fields, isPacked });
  }

  function(resultAndParameters: readonly Type[], isVariadic = false): Type {
    return this.derived("function", isVariadic ? "..." : "", { members: resultAndParameters, isVariadic });
  }

  /** @internal The type that `%name` stands for: an opaque struct until it is defined. */
  named(name: Name): Type {
    name.type ??= new Type("struct", `%${name.text}`, { isNamed: true });
    return name.type;
  }

  /** @internal A type that its spelling identifies. */
  spelled(kind: TypeKind, spelling: string, shape?: Shape): Type {
    return this.interned.get(spelling) ?? this.add(spelling, new Type(kind, spelling, shape));
  }

  private sequence(kind: "array" | "vector", length: number, element: Type, isScalable: boolean): Type {
    const key = kind === "array" ? length : -1 - 2 * length - Number(isScalable);
    const byKey = this.sequences.get(element) ?? new Map<number, Type>();
    let type = byKey.get(key);
    if (type === undefined) {
      type = new Type(kind, null, { length, members: [element], isScalable });
      this.sequences.set(element, byKey.set(key, type));
    }
    return type;
  }

  private derived(kind: TypeKind, variant: string, shape: Shape & { readonly members: readonly Type[] }): Type {
    if (kind === "struct" && shape.members.includes(UNKNOWN)) return UNKNOWN;
    let key = `${kind} ${variant}`;
    for (const { id } of shape.members) key += ` ${id}`;
    return this.interned.get(key) ?? this.add(key, new Type(kind, null, shape));
  }

  private add(key: string, type: Type): Type {
    this.interned.set(key, type);
    return type;
  }
}
