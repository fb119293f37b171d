import { wordsOf } from "../source/wording";

/** What may follow an attribute's name: nothing, `(8)`, `(i32)`, `(i32 0, 5)`, or any other terms in brackets. */
export type ArgumentShape = "none" | "integer" | "type" | "range" | "terms";

const NAMES: Readonly<Record<ArgumentShape, string>> = {
  none: `
    allocalign allocptr alwaysinline argmemonly builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
    dead_on_unwind disable_sanitizer_instrumentation flatten fn_ret_thunk_extern hot hybrid_patchable immarg
    inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint inreg jumptable minsize mustprogress naked nest noalias
    nobuiltin nocallback nocapture nocf_check nocreateundeforpoison nodivergencesource noduplicate noext nofree
    noimplicitfloat noinline nomerge nonlazybind nonnull nooutline noprofile norecurse noredzone noreturn
    nosanitize_bounds nosanitize_coverage nosync noundef nounwind null_pointer_is_valid optdebug optforfuzzing optnone
    optsize presplitcoroutine readnone readonly returned returns_twice safestack sanitize_address sanitize_alloc_token
    sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime
    sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack signext skipprofile speculatable
    speculative_load_hardening ssp sspreq sspstrong strictfp swiftasync swifterror swiftself willreturn writable
    writeonly zeroext`,
  integer: "align alignstack dead_on_return dereferenceable dereferenceable_or_null",
  type: "byref byval elementtype inalloca preallocated sret",
  range: "range",
  terms: "allockind allocsize captures denormal_fpenv initializes memory nofpclass uwtable vscale_range",
};

/** The attributes of LLVM 14 to 23 that are words. */
export const ATTRIBUTE_SHAPES: ReadonlyMap<string, ArgumentShape> = new Map(
  Object.entries(NAMES).flatMap(([shape, names]) => wordsOf(names).map((name) => [name, shape as ArgumentShape])),
);
