import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Span } from "../../source/source";
import { debugCallItems } from "../debug-info/records";
import type { ReportFault } from "../rule";

/** A module describes its variables with debug records or with calls of `llvm.dbg.*`, and never with both. */
export class DebugStyles {
  private firstRecord: Span | null = null;
  private firstCall: Span | null = null;
  /** Where the second style was first seen, and so where it is reported. */
  private clash: { readonly fn: IrFunction; readonly span: Span; readonly other: Span } | null = null;

  see(instruction: Instruction): void {
    const { records, operation, operands } = instruction;
    const { firstRecord, firstCall } = this;
    if (records !== null && firstRecord === null) {
      this.firstRecord = records[0].span;
      if (firstCall !== null) this.clash = { fn: instruction.function, span: this.firstRecord, other: firstCall };
    }
    if (firstCall !== null || operation.form !== Form.Call || operands[0].value?.kind !== "metadata") return;
    if (debugCallItems(instruction) === undefined) return;
    this.firstCall = instruction.span;
    if (this.firstRecord !== null)
      this.clash = { fn: instruction.function, span: this.firstCall, other: this.firstRecord };
  }

  report(fn: IrFunction, report: ReportFault): void {
    if (this.clash?.fn !== fn) return;
    report({
      message: "a module cannot have both debug records and calls of llvm.dbg intrinsics",
      span: this.clash.span,
      related: [{ span: this.clash.other, label: "this is in the other style" }],
      help: "write each call as a record, such as #dbg_value(value, variable, expression, location)",
    });
  }
}
