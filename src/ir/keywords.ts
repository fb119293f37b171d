// The closed lists of words that LLVM 14 to 23 define.
import { wordsOf } from "../source/wording";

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

/** `cc` takes a number, and `riscv_vls_cc` may take one in brackets. */
export const CALLING_CONVENTIONS: readonly string[] = wordsOf(`
  cc ccc fastcc coldcc tailcc swiftcc swifttailcc ghccc graalcc anyregcc webkit_jscc hhvmcc hhvm_ccc cxx_fast_tlscc
  preserve_mostcc preserve_allcc preserve_nonecc cfguard_checkcc intel_ocl_bicc win64cc x86_64_sysvcc x86_stdcallcc
  x86_fastcallcc x86_thiscallcc x86_vectorcallcc x86_regcallcc x86_intrcc arm_apcscc arm_aapcscc arm_aapcs_vfpcc
  aarch64_vector_pcs aarch64_sve_vector_pcs aarch64_sme_preservemost_from_x0 aarch64_sme_preservemost_from_x1
  aarch64_sme_preservemost_from_x2 msp430_intrcc avr_intrcc avr_signalcc m68k_rtdcc ptx_kernel ptx_device spir_kernel
  spir_func amdgpu_vs amdgpu_ls amdgpu_hs amdgpu_es amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_cs_chain
  amdgpu_cs_chain_preserve amdgpu_kernel amdgpu_gfx amdgpu_gfx_whole_wave riscv_vector_cc riscv_vls_cc
  cheriot_compartmentcallcc cheriot_compartmentcalleecc cheriot_librarycallcc`);

export const COMDAT_KINDS = ["any", "exactmatch", "largest", "nodeduplicate", "samesize"] as const;
