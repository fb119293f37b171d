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

/** Types are interned: two are equal when they are the same object. */
export class Type {
  readonly id: number = nextTypeId++;
  /** Where a named struct is defined; -1 until then, and for other types. */
  definedAt = -1;

  constructor(
    readonly kind: TypeKind,
    /** Bits of an integer or float, address space of a pointer, length of an array or vector. */
    readonly size: number,
    /** The element, the fields, or the result and parameters. Null for an opaque struct. */
    public members: readonly Type[] | null,
    /** A scalable vector, a packed struct or a variadic function. */
    public isVariant: boolean,
    private spelling: string | null,
    readonly isNamed = false,
  ) {}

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
    if (this.kind === "array") return `[${this.size} x ${members[0]}]`;
    if (this.kind === "vector") {
      return `<${this.isVariant ? "vscale x " : ""}${this.size} x ${members[0]}>`;
    }
    if (this.kind === "function") {
      return `${members[0]} (${[...members.slice(1), ...(this.isVariant ? ["..."] : [])].join(", ")})`;
    }
    const body = members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
    return this.isVariant ? `<${body}>` : body;
  }
}

export function primitiveType(kind: TypeKind, size: number, spelling: string): Type {
  return new Type(kind, size, null, false, spelling);
}

export const UNKNOWN = primitiveType("unknown", 0, "<unknown>");
export const VOID = primitiveType("void", 0, "void");
export const LABEL = primitiveType("label", 0, "label");
export const METADATA = primitiveType("metadata", 0, "metadata");
export const TOKEN = primitiveType("token", 0, "token");
export const POINTER = primitiveType("pointer", 0, "ptr");
export const COMMON_INTEGERS: readonly Type[] = [1, 8, 16, 32, 64, 128].map((bits) =>
  primitiveType("integer", bits, `i${bits}`),
);
export const [I1, I8, , I32, I64] = COMMON_INTEGERS;

export function typesAgree(first: Type, second: Type): boolean {
  return first === second || first === UNKNOWN || second === UNKNOWN;
}

/** The types of one module. */
export class TypeTable {
  private readonly interned = new Map<string, Type>();
  /** Most `getelementptr`s name an array type, so finding one builds no key. */
  private readonly arrays = new Map<Type, Map<number, Type>>();

  integer(bits: number): Type {
    const common = COMMON_INTEGERS.find((type) => type.size === bits);
    return common ?? this.spelled("integer", bits, `i${bits}`);
  }

  pointer(addressSpace: number): Type {
    if (addressSpace === 0) return POINTER;
    return this.spelled("pointer", addressSpace, `ptr addrspace(${addressSpace})`);
  }

  array(length: number, element: Type): Type {
    let byLength = this.arrays.get(element);
    if (byLength === undefined) {
      byLength = new Map();
      this.arrays.set(element, byLength);
    }
    let type = byLength.get(length);
    if (type === undefined) {
      type = new Type("array", length, [element], false, null);
      byLength.set(length, type);
    }
    return type;
  }

  vector(length: number, element: Type, isScalable: boolean): Type {
    return this.derived("vector", length, [element], isScalable);
  }

  /** `scalar`, or a vector of it when `shape` is a vector. */
  shapedLike(shape: Type, scalar: Type): Type {
    if (shape === UNKNOWN || scalar === UNKNOWN) return UNKNOWN;
    return shape.kind === "vector" ? this.vector(shape.size, scalar, shape.isVariant) : scalar;
  }

  struct(fields: readonly Type[], isPacked: boolean): Type {
    return this.derived("struct", 0, fields, isPacked);
  }

  function(resultAndParameters: readonly Type[], isVariadic: boolean): Type {
    return this.derived("function", 0, resultAndParameters, isVariadic);
  }

  /** The type that `%name` stands for: an opaque struct until it is defined. */
  named(name: Name): Type {
    name.type ??= new Type("struct", 0, null, false, `%${name.text}`, true);
    return name.type;
  }

  /** A type that its spelling identifies. */
  spelled(kind: TypeKind, size: number, spelling: string): Type {
    return this.interned.get(spelling) ?? this.add(spelling, primitiveType(kind, size, spelling));
  }

  private derived(kind: TypeKind, size: number, members: readonly Type[], isVariant: boolean): Type {
    let key = `${kind}${isVariant ? "+" : "-"}${size}`;
    for (let index = 0; index < members.length; index++) key += ` ${members[index].id}`;
    return this.interned.get(key) ?? this.add(key, new Type(kind, size, members, isVariant, null));
  }

  private add(key: string, type: Type): Type {
    this.interned.set(key, type);
    return type;
  }
}
