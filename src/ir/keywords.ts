export const LINKAGES = [
  "external",
  "extern_weak",
  "private",
  "internal",
  "available_externally",
  "linkonce",
  "linkonce_odr",
  "weak",
  "weak_odr",
  "common",
  "appending",
] as const;
export type Linkage = (typeof LINKAGES)[number];

export const VISIBILITIES = ["default", "hidden", "protected"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const DLL_STORAGES = ["dllimport", "dllexport"] as const;
export type DllStorage = (typeof DLL_STORAGES)[number];

export const UNNAMED_ADDRESSES = ["unnamed_addr", "local_unnamed_addr"] as const;
export type UnnamedAddress = (typeof UNNAMED_ADDRESSES)[number];

/** Plain `thread_local` is the model `generaldynamic`, which has no word. */
export const THREAD_MODELS = ["localdynamic", "initialexec", "localexec"] as const;
export type ThreadModel = "generaldynamic" | (typeof THREAD_MODELS)[number];

export const SANITIZER_OPTIONS = [
  "no_sanitize_address",
  "no_sanitize_hwaddress",
  "sanitize_address_dyninit",
  "sanitize_memtag",
] as const;

export const ORDERINGS = ["unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"] as const;
export type Ordering = (typeof ORDERINGS)[number];

export const INTEGER_PREDICATES = ["eq", "ne", "slt", "sgt", "sle", "sge", "ult", "ugt", "ule", "uge"] as const;
export const FLOAT_PREDICATES = [
  "oeq",
  "one",
  "olt",
  "ogt",
  "ole",
  "oge",
  "ord",
  "uno",
  "ueq",
  "une",
  "ult",
  "ugt",
  "ule",
  "uge",
  "true",
  "false",
] as const;
export type Predicate = (typeof INTEGER_PREDICATES | typeof FLOAT_PREDICATES)[number];

export const ATOMIC_OPERATIONS = [
  "xchg",
  "add",
  "sub",
  "and",
  "nand",
  "or",
  "xor",
  "max",
  "min",
  "umax",
  "umin",
  "fadd",
  "fsub",
  "fmax",
  "fmin",
  "fmaximum",
  "fminimum",
  "fmaximumnum",
  "fminimumnum",
  "uinc_wrap",
  "udec_wrap",
  "usub_cond",
  "usub_sat",
] as const;
export type AtomicOperation = (typeof ATOMIC_OPERATIONS)[number];

export const ASSEMBLY_OPTIONS = ["sideeffect", "alignstack", "inteldialect", "unwind"] as const;

export const COMDAT_KINDS = ["any", "exactmatch", "largest", "nodeduplicate", "samesize"] as const;
