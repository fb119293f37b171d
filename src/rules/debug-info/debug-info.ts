import { numberOf } from "../../analysis/pointers";
import type { Module } from "../../ir/module";
import { ALL_RELEASES, nameReleases, numbersOf } from "../../source/releases";
import { Nodes, perModule } from "../metadata/nodes";
import type { ReportFault, Rule } from "../rule";
import { FunctionChecker, type ReportDebugFault } from "./function-checks";
import { ModuleChecker } from "./module-checks";
import { Scopes } from "./scopes";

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

const CONSEQUENCE = "LLVM drops all of the module's debug information";

const checkersOf = perModule((module) => {
  const nodes = new Nodes(module);
  const scopes = new Scopes(nodes.outlines);
  let verified: boolean | undefined;
  return {
    isVerified: () => (verified ??= isVerified(module)),
    ofFunctions: new FunctionChecker(nodes, scopes),
    ofModule: new ModuleChecker(nodes, scopes),
  };
});

/** Without this flag, LLVM strips the debug information before it looks at any. */
function isVerified({ metadata }: Module): boolean {
  const version = metadata.moduleFlag("Debug Info Version");
  return version?.kind === "value" && numberOf(version.value) === 3;
}

function graded(module: Module, report: ReportFault): ReportDebugFault {
  return ({ stops = 0, ...fault }) => {
    const fatal = stops !== 0 && checkersOf(module).isVerified() ? stops : 0;
    if (fatal !== 0) {
      const acceptedBy = ALL_RELEASES & ~fatal;
      const label = `the verifier of ${nameReleases(numbersOf(fatal))} hangs or crashes here`;
      report({ ...fault, ...{ rule: "invalid-metadata" }, label, acceptedBy });
    }
    if ((module.dialect.candidates & ~fatal) !== 0)
      report({ ...fault, severity: "warning", label: fatal === 0 ? CONSEQUENCE : undefined });
  };
}

export const debugInfo: Rule = {
  name: "debug-info",
  summary:
    "Debug information is inconsistent, as when a location is in another function's subprogram or a field names the wrong kind of node.",
  why: "LLVM then compiles the module with no debug information at all, and says so only in a warning that is easily missed.",
  broken: { ir: example("!4") },
  mended: { ir: example("!3") },
  checkFunction({ fn }, report: ReportFault): void {
    checkersOf(fn.module).ofFunctions.check(fn, graded(fn.module, report));
  },
  checkModule(module: Module, report: ReportFault): void {
    checkersOf(module).ofModule.check(graded(module, report));
  },
};
