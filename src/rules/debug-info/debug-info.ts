import type { Rule } from "../rule";
import { endFunction, functionChecker } from "./function-checks";
import { checkGlobal, checkNodes } from "./module-checks";

const example = (scope: string): string => `define void @f() !dbg !3 {
  ret void, !dbg !DILocation(line: 2, scope: ${scope})
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
!2 = !DIFile(filename: "a.c", directory: "/")
!3 = distinct !DISubprogram(name: "f", type: !5, spFlags: DISPFlagDefinition, unit: !1)
!4 = distinct !DISubprogram(name: "g", type: !5, spFlags: DISPFlagDefinition, unit: !1)
!5 = !DISubroutineType(types: !{null})`;

export const debugInfo: Rule = {
  name: "debug-info",
  summary:
    'Debug information lacks its "Debug Info Version" flag or is inconsistent, as when a location is in the subprogram of another function.',
  why: "LLVM then compiles the module with no debug information at all, and says so only in a warning that is easily missed.",
  broken: { ir: example("!4") },
  mended: { ir: example("!3") },
  on: {
    attachment: (instruction, attachment, node, context) =>
      functionChecker(context).checkAttachment(instruction, attachment, node),
    record: (record, instruction, context) => functionChecker(context).checkRecord(record, instruction),
    call: (call, context) => functionChecker(context).checkCall(call),
    body: (_, context) => endFunction(context),
    global: checkGlobal,
    module: (_, context) => checkNodes(context),
  },
};
