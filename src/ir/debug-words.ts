// The words that stand for numbers in debug information. Most are DWARF's.
import { ALL_RELEASES, NEWEST_RELEASE, type Releases, releases } from "../source/releases";
import { wordsOf } from "../source/wording";

export interface DebugWord {
  readonly text: string;
  readonly value: number;
  readonly releases: Releases;
}

/** `21` is LLVM 21 and later; `14-20` has both ends. */
export function releasesNamed(range: string | undefined): Releases {
  const [first, last = NEWEST_RELEASE] = range?.split("-").map(Number) ?? [];
  return first === undefined ? ALL_RELEASES : releases(first, last);
}

export class Vocabulary {
  private table: ReadonlyMap<string, DebugWord> | undefined;

  constructor(
    /** What one of its words is, as in "a DWARF tag". */
    readonly noun: string,
    readonly prefix: string,
    /** The largest number that may stand in a word's place; -1 if none may. */
    readonly max: number,
    /** Each is `name=value@releases`. A value that is left out is one more than the last. */
    private readonly list: string,
  ) {}

  get words(): ReadonlyMap<string, DebugWord> {
    let last = 0;
    this.table ??= new Map(
      wordsOf(this.list).map((entry) => {
        const [definition, range] = entry.split("@");
        const [name, value] = definition.split("=");
        const text = this.prefix + name;
        last = value === undefined ? last + 1 : Number(value);
        return [text, { text, value: last, releases: releasesNamed(range) }];
      }),
    );
    return this.table;
  }

  /** The values of a list of words that lack the prefix. */
  valuesOf(names: string): number[] {
    return wordsOf(names).map((name) => this.words.get(this.prefix + name)?.value ?? -1);
  }

  spell(value: number): string {
    return [...this.words.values()].find((word) => word.value === value)?.text ?? String(value);
  }
}

const TAG_LIST = `
  null=0 array_type class_type entry_point enumeration_type formal_parameter imported_declaration=8 label=10
  lexical_block member=13 pointer_type=15 reference_type compile_unit string_type structure_type subroutine_type=21
  typedef union_type unspecified_parameters variant common_block common_inclusion inheritance inlined_subroutine
  module ptr_to_member_type set_type subrange_type with_stmt access_declaration base_type catch_block const_type
  constant enumerator file_type friend namelist namelist_item packed_type subprogram template_type_parameter
  template_value_parameter thrown_type try_block variant_part variable volatile_type dwarf_procedure restrict_type
  interface_type namespace imported_module unspecified_type partial_unit imported_unit condition=63 shared_type
  type_unit rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type call_site
  call_site_parameter skeleton_unit immutable_type MIPS_loop=16513 format_label=16641 function_template class_template
  GNU_BINCL GNU_EINCL GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack GNU_call_site
  GNU_call_site_parameter APPLE_property=16896 SUN_function_template SUN_class_template SUN_struct_template
  SUN_union_template SUN_indirect_inheritance SUN_codeflags SUN_memop_info SUN_omp_child_func SUN_rtti_descriptor
  SUN_dtor_info SUN_dtor SUN_f90_interface SUN_fortran_vax_structure SUN_hi=17151 LLVM_ptrauth_type@16
  ALTIUM_circ_type=20737 ALTIUM_mwa_circ_type ALTIUM_rev_carry_type ALTIUM_rom=20753 LLVM_annotation=24576
  GHS_namespace=32772 GHS_using_namespace GHS_using_declaration GHS_template_templ_param UPC_shared_type=34661
  UPC_strict_type UPC_relaxed PGI_kanji_type=40960 PGI_interface_block=40992 BORLAND_property=45056
  BORLAND_Delphi_string BORLAND_Delphi_dynamic_array BORLAND_Delphi_set BORLAND_Delphi_variant`;
const ENCODING_LIST = `
  address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float packed_decimal
  numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII HP_complex_float=129 HP_float128
  HP_complex_float128 HP_floathpintel HP_imaginary_float90 HP_imaginary_float128`;
const LANGUAGE_LIST = `
  C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 Fortran95 PLI ObjC
  ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan
  C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin@16 Zig@16 Crystal@16 C_plus_plus_17@16
  C_plus_plus_20@16 C17@16 Fortran18@16 Ada2005@16 Ada2012@16 HIP@19 Assembly@19 C_sharp@19 Mojo@17 GLSL@19 GLSL_ES@19
  HLSL@19 OpenCL_CPP@19 CPP_for_OpenCL@19 SYCL@19 Metal@20 Ruby@19 Move@19 Hylo@19 Mips_Assembler GOOGLE_RenderScript
  BORLAND_Delphi`;
const LANGUAGE_NAME_LIST = `
  Ada BLISS C C_plus_plus Cobol Crystal D Dylan Fortran Go Haskell Java Julia
  Kotlin Modula2 Modula3 ObjC ObjC_plus_plus OCaml OpenCL_C Pascal PLI Python
  RenderScript Rust Swift UPC Zig Assembly C_sharp Mojo GLSL GLSL_ES HLSL
  OpenCL_CPP CPP_for_OpenCL SYCL Ruby Move Hylo Metal HIP@23`;
const CONVENTION_LIST = `
  normal program nocall pass_by_reference pass_by_value GNU_renesas_sh GNU_borland_fastcall_i386 BORLAND_safecall
  BORLAND_stdcall BORLAND_pascal BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall LLVM_vectorcall
  LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction LLVM_DeviceKernel@21
  LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall LLVM_M68kRTD@18 LLVM_PreserveNone@19
  LLVM_RISCVVectorCall@19 LLVM_SwiftTail@19 LLVM_RISCVVLSCall@21 GDB_IBM_OpenCL LLVM_OpenCLKernel@14-20`;
const OPERATION_LIST = `
  addr=3 deref=6 const1u=8 const1s const2u const2s const4u const4s const8u const8s constu consts dup drop over pick
  swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor bra eq ge gt le lt ne skip
  regx=144 fbreg bregx piece deref_size xderef_size nop push_object_address call2 call4 call_ref form_tls_address
  call_frame_cfa bit_piece implicit_value stack_value implicit_pointer addrx constx entry_value const_type regval_type
  deref_type xderef_type convert reinterpret GNU_push_tls_address=224 HP_is_value HP_fltconst4 HP_fltconst8
  HP_mod_range HP_unmod_range HP_tls INTEL_bit_piece=232 LLVM_user@17 WASM_location=237 WASM_location_int
  APPLE_uninit=240 GNU_implicit_pointer=242@21 GNU_entry_value PGI_omp_thread_num=248 GNU_addr_index=251
  GNU_const_index LLVM_fragment=4096 LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer LLVM_arg
  LLVM_extract_bits_sext@19 LLVM_extract_bits_zext@19`;
const FLAG_LIST = `
  Private Protected Public FwdDecl AppleBlock=8 ReservedBit4=0x10 Virtual=0x20 Artificial=0x40 Explicit=0x80
  Prototyped=0x100 ObjcClassComplete=0x200 ObjectPointer=0x400 Vector=0x800 StaticMember=0x1000 LValueReference=0x2000
  RValueReference=0x4000 ExportSymbols=0x8000 SingleInheritance=0x10000 MultipleInheritance=0x20000
  VirtualInheritance=0x30000 IntroducedVirtual=0x40000 BitField=0x80000 NoReturn=0x100000 TypePassByValue=0x400000
  TypePassByReference=0x800000 EnumClass=0x1000000 Thunk=0x2000000 NonTrivial=0x4000000 BigEndian=0x8000000
  LittleEndian=0x10000000 AllCallsDescribed=0x20000000 NameIsSimplified=0x40000000@22 IndirectVirtualBase=0x24`;
const SUBPROGRAM_FLAG_LIST = `
  Virtual PureVirtual LocalToUnit=4 Definition=8 Optimized=0x10 Pure=0x20 Elemental=0x40 Recursive=0x80
  MainSubprogram=0x100 Deleted=0x200 ObjCDirect=0x800`;

/** `lit0` to `lit31`, and likewise `reg` and `breg`. */
const NUMBERED_OPERATIONS = ["lit", "reg", "breg"]
  .flatMap((name, row) => Array.from({ length: 32 }, (_, at) => `${name}${at}=${48 + row * 32 + at}`))
  .join(" ");

export const MAX_U32 = 0xffffffff;
export const TAGS = new Vocabulary("a DWARF tag", "DW_TAG_", 0xffff, TAG_LIST);
export const ENCODINGS = new Vocabulary("a DWARF encoding", "DW_ATE_", 0xff, ENCODING_LIST);
export const FLAGS = new Vocabulary("a flag", "DIFlag", MAX_U32, FLAG_LIST);
export const SUBPROGRAM_FLAGS = new Vocabulary("a subprogram flag", "DISPFlag", MAX_U32, SUBPROGRAM_FLAG_LIST);
export const MACRO_TYPES = new Vocabulary(
  "a macro type",
  "DW_MACINFO_",
  0xff,
  "define undef start_file end_file vendor_ext=255",
);
export const OPERATIONS = new Vocabulary(
  "a DWARF operation",
  "DW_OP_",
  2 ** 64,
  `${OPERATION_LIST} ${NUMBERED_OPERATIONS}`,
);

/** By the name that the table of node kinds uses. */
export const VOCABULARIES: Readonly<Record<string, Vocabulary>> = {
  tag: TAGS,
  encoding: ENCODINGS,
  flags: FLAGS,
  spFlags: SUBPROGRAM_FLAGS,
  macro: MACRO_TYPES,
  bool: new Vocabulary("true or false", "", -1, "false=0 true"),
  language: new Vocabulary("a DWARF language", "DW_LANG_", 0xffff, LANGUAGE_LIST),
  languageName: new Vocabulary("a DWARF language name", "DW_LNAME_", MAX_U32, LANGUAGE_NAME_LIST),
  dialect: new Vocabulary("a dialect", "DW_LLVM_LANG_DIALECT_", 2, "simt tile"),
  convention: new Vocabulary("a DWARF calling convention", "DW_CC_", 0xff, CONVENTION_LIST),
  virtuality: new Vocabulary("a virtuality", "DW_VIRTUALITY_", 2, "none=0 virtual pure_virtual"),
  enumKind: new Vocabulary("a kind of enumeration", "DW_APPLE_ENUM_KIND_", 1, "Closed=0 Open"),
  checksum: new Vocabulary("a kind of checksum", "CSK_", -1, "MD5 SHA1 SHA256"),
  emission: new Vocabulary("an emission kind", "", 3, "NoDebug=0 FullDebug LineTablesOnly DebugDirectivesOnly"),
  nameTable: new Vocabulary("a kind of name table", "", 3, "Default=0 GNU None Apple@17"),
  fixedPoint: new Vocabulary("a kind of fixed point", "", 2, "Binary=0 Decimal Rational"),
};
