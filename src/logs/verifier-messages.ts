import type { RuleName } from "../source/fault";

// biome-ignore format: a table
/** The verifier's other messages, by the words that give their subject away. The first row that fits counts. */
const SUBJECTS: readonly (readonly [RuleName, RegExp])[] = [
  ["restricted-use", /swifterror (?:value|alloca|argument)|inalloca argument for call|of naked function|[Cc]onvergence (?:control|token|region)|\b(?:takes|returns a) (?:token|x86_amx)|call\.preallocated|unrelocated value/],
  ["exception-pad", /\b(?:LandingPad|Resume|CatchPad|CatchSwitch|CatchReturn|CleanupPad|CleanupReturn|FuncletPad)Inst\b|\bEH pad|[Uu]nwind (?:destination|edge)|Missing funclet token|landingpad instruction should|resume instruction should|(?:Catch|Filter) operand |Clause is neither/],
  ["debug-info", /!dbg (?:attachment|location|metadata)|\bDI[A-Z]\w+(?:'s)? [a-z]|#dbg[_ ]\w+ \w+|llvm\.dbg\.|\bsubprogram\b|fragment (?:is larger|covers)|conflicting debug info|^invalid (?:expression|file|tag|scope|type ref|base type|subroutine|composite|enum list|retained|template|local scope)/],
  ["invalid-call", /(?<!in )\b(?:musttail|tail call due)|in \w+ musttail|[Oo]perand bundle|bundle operand|(?:indirect|label) constraints? |for indirect call|calling convention does not permit|parameter but isn't an intrinsic|Callbr |inline asm!/],
  ["invalid-attribute", /^Attributes? \S|[Aa]ttribute (?:after last|only applies|does not match|returned|nest)|Cannot have multiple '|for '[^']+' attribute|takes an unsigned integer|Wrong types for attribute|inalloca isn't on|^'(?:allocsize|vscale_range|allockind)/],
  ["invalid-intrinsic", /\b[Ii]ntrinsics? (?:has|was|name|called|functions|requires|instruction|cannot)|\b(?:of|invoke) an intrinsic|^immarg |Callsite was not defined|\bllvm\.[a-z_./]+ .*\b(?:must|can only)|to llvm\.|^gc[. ]\w+|^(?:vector_\w+|bswap|va_start|masked_\w+|get_\w+):? |matrix operation|rounding mode arg|^tags must be valid/],
  ["invalid-global", /^(?:Alias(?:ee)?|IFunc|Global(?:Value)?|Declaration|Only (?:global|variables)|'common' global) \w|intrinsic global variable|Function declaration shouldn't|Invalid linkage|Calling convention (?:does not support|requires|disallows)|is mandatory, specify/],
  ["invalid-metadata", /\bmetadata (?:must|value must|is only|requires|operand)|module flag|TBAA|^(?:Access|Struct|Type|Did not see access) \w+ \w|^(?:Range|Ranges|Intervals|fpmath|annotation|!\w+) \w|^Unfinished range|limit must be an integer|Invalid use of metadata|branch_weights|should not associate|^Wrong number of operands/],
  ["invalid-type", /unsized types?\b|must have first-class|must be first-class|returns a non-scalar|Cannot allocate/],
  ["invalid-instruction", /Duplicate integer as switch|[Aa]tomic \w+ .*\b(?:must|cannot)|cannot have \w+ ordering|huge alignment|alloca on \w+ must|Invalid predicate|fence instructions/],
  ["type-mismatch", /type does not match|does not match (?:function|operand|pointer)|\b(?:same|right) type\b|of void return type|Incorrect number of arguments|requires more parameters|must be a pointer|is not 'i1' type|^Invalid (?:\w+ operands|operands for|indices for|\w*cast\b)|only works? with|provides a void value|(?:source|result) must be|\bDestTy too\b|only (?:operates on|produces)/],
];

export function ruleOfMessage(message: string): RuleName | null {
  return SUBJECTS.find(([, words]) => words.test(message))?.[0] ?? null;
}
