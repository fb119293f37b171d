import { type Releases, since, until } from "../source/releases";

/** The words that only some releases know. `ptr` is not one, since LLVM 14 reads it with `-opaque-pointers`. */
export const WORD_RELEASES: readonly (readonly [Releases, string])[] = [
  [since(15), "allocalign allocptr allockind fn_ret_thunk_extern nosanitize_bounds presplitcoroutine fmax fmin"],
  [since(15), "no_sanitize_address no_sanitize_hwaddress sanitize_address_dyninit"],
  [
    since(16),
    "memory skipprofile uinc_wrap udec_wrap aarch64_sme_preservemost_from_x0 aarch64_sme_preservemost_from_x2",
  ],
  [since(17), "nofpclass amdgpu_cs_chain amdgpu_cs_chain_preserve"],
  [since(18), "splat code_model dead_on_unwind writable optdebug coro_only_destroy_when_complete graalcc m68k_rtdcc"],
  [
    since(19),
    "ptrauth range initializes hybrid_patchable sanitize_numerical_stability preserve_nonecc riscv_vector_cc",
  ],
  [since(19), "aarch64_sme_preservemost_from_x1"],
  [since(20), "captures noext usub_cond usub_sat coro_elide_safe nodivergencesource"],
  [since(20), "sanitize_realtime sanitize_realtime_blocking sanitize_type"],
  [since(21), "dead_on_return fmaximum fminimum riscv_vls_cc"],
  [since(22), "ptrtoaddr nocreateundeforpoison sanitize_alloc_token amdgpu_gfx_whole_wave"],
  [since(22), "cheriot_compartmentcallcc cheriot_compartmentcalleecc cheriot_librarycallcc"],
  [since(23), "flatten nooutline denormal_fpenv prefalign fmaximumnum fminimumnum"],
  [until(17), "webkit_jscc"],
  [until(19), "x86_mmx"],
  [until(22), "uselistorder_bb"],
];
