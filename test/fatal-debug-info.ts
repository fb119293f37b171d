// Debug information on which LLVM's verifier hangs or crashes: one change each to a sound module.
const SOUND = `@g = global i32 0, !dbg !12
define void @f(i32 %x) !dbg !3 {
  call void @llvm.dbg.value(metadata i32 %x, metadata !7, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 8)), !dbg !8
  call void @llvm.dbg.label(metadata !15), !dbg !8
  ret void, !dbg !5
}
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.dbg.label(metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !4, unit: !0, spFlags: DISPFlagDefinition, retainedNodes: !{!16})
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 1, scope: !6)
!6 = distinct !DILexicalBlock(scope: !3)
!7 = !DILocalVariable(name: "x", scope: !9, type: !10)
!8 = !DILocation(line: 2, scope: !18)
!9 = distinct !DILexicalBlock(scope: !3)
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!11 = !DIBasicType(name: "int", size: 32)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression(DW_OP_LLVM_fragment, 0, 8))
!13 = distinct !DIGlobalVariable(name: "g", type: !14)
!14 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !11)
!15 = !DILabel(scope: !3, name: "l", file: !1, line: 1)
!16 = !DILocalVariable(name: "kept", scope: !17)
!17 = distinct !DILexicalBlock(scope: !3)
!18 = distinct !DILexicalBlock(scope: !3)
`;

const inItself = (id) => [
  `!${id} = distinct !DILexicalBlock(scope: !3)`,
  `!${id} = distinct !DILexicalBlock(scope: !${id})`,
];

/** Each has the first release that it stops. */
export const FATAL_DEBUG_INFO = [
  ["a location in endless scopes", 14, ...inItself(6)],
  ["a variable in endless scopes", 14, ...inItself(9)],
  ["a debug call in endless scopes", 14, ...inItself(18)],
  ["a retained variable in endless scopes", 22, ...inItself(17)],
  ["a location inlined at itself", 14, "scope: !6)", "scope: !6, inlinedAt: !5)"],
  ["a location inlined at a string", 14, "scope: !6)", 'scope: !6, inlinedAt: !"x")'],
  ["a fragment of an endless type", 14, "const_type, baseType: !11", "const_type, baseType: !10"],
  ["a global fragment of an endless type", 14, "volatile_type, baseType: !11", "volatile_type, baseType: !14"],
  ["a string for a global", 14, /var: !13.*/, 'var: !"g", expr: !DIExpression())'],
  ["a string for a label", 21, "metadata !15", 'metadata !"l"'],
].map(([name, first, right, wrong]) => ({ name, first, text: SOUND.replace(right, wrong) }));
