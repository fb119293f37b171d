import { wordsOf } from "../source/wording";

/** Where an attribute may stand, one bit each. */
export enum Site {
  Function = 1,
  Parameter = 2,
  Result = 4,
}

/** What may follow an attribute's name: nothing, `(8)`, `(i32)`, `(i32 0, 5)`, or any other terms in brackets. */
export type ArgumentShape = "none" | "integer" | "type" | "range" | "terms";

/** The types that an attribute of a parameter or a result fits. A plural takes vectors too. */
export type TypeNeed = "pointer" | "pointers" | "integer" | "integers" | "floats" | "value" | null;

export interface AttributeKind {
  readonly sites: number;
  readonly shape: ArgumentShape;
  readonly need: TypeNeed;
}

const VALUE = Site.Parameter | Site.Result;
const ROWS: readonly (readonly [sites: number, ArgumentShape, TypeNeed, names: string])[] = [
  [
    Site.Function,
    "none",
    null,
    `alwaysinline argmemonly builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
    disable_sanitizer_instrumentation flatten fn_ret_thunk_extern hot hybrid_patchable inaccessiblemem_or_argmemonly
    inaccessiblememonly inlinehint jumptable minsize mustprogress naked nobuiltin nocallback nocf_check
    nocreateundeforpoison nodivergencesource noduplicate noimplicitfloat noinline nomerge nonlazybind nooutline noprofile
    norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug
    optforfuzzing optnone optsize presplitcoroutine returns_twice safestack sanitize_address sanitize_alloc_token
    sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime
    sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile speculatable
    speculative_load_hardening ssp sspreq sspstrong strictfp willreturn`,
  ],
  [Site.Function, "terms", null, "allockind allocsize denormal_fpenv memory uwtable vscale_range"],
  [Site.Function | Site.Parameter, "none", null, "nofree writeonly"],
  [Site.Function | Site.Parameter, "none", "pointer", "readnone readonly"],
  [Site.Function | Site.Parameter, "type", "pointer", "preallocated"],
  [Site.Function | VALUE, "integer", "pointers", "align"],
  [Site.Function | VALUE, "integer", null, "alignstack"],
  [Site.Parameter, "none", null, "immarg returned swiftasync swiftself"],
  [Site.Parameter, "none", "integer", "allocalign"],
  [Site.Parameter, "none", "pointer", "allocptr dead_on_unwind nest nocapture swifterror writable"],
  [Site.Parameter, "integer", "pointer", "dead_on_return"],
  [Site.Parameter, "type", "pointer", "byref byval elementtype inalloca sret"],
  [Site.Parameter, "terms", "pointer", "captures initializes"],
  [VALUE, "none", null, "inreg noext"],
  [VALUE, "none", "value", "noundef"],
  [VALUE, "none", "integer", "signext zeroext"],
  [VALUE, "none", "pointer", "noalias nonnull"],
  [VALUE, "integer", "pointer", "dereferenceable dereferenceable_or_null"],
  [VALUE, "range", "integers", "range"],
  [VALUE, "terms", "floats", "nofpclass"],
];

/** The attributes of LLVM 14 to 23 that are words. */
export const ATTRIBUTE_KINDS: ReadonlyMap<string, AttributeKind> = new Map(
  ROWS.flatMap(([sites, shape, need, names]) => wordsOf(names).map((name) => [name, { sites, shape, need }])),
);
