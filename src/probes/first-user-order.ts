import { callAttributes, callSiteOf, hasAttribute } from "../analysis/attributes";
import type { FunctionFacts } from "../analysis/function-facts";
import { goesThrough, provingUses, undefinedEntry } from "../analysis/undefined-edges";
import { GlobalValue, IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Name } from "../ir/name";
import { Form } from "../ir/opcode";
import { describe } from "../ir/wording";
import { runSimulation } from "../simulation/simulate";
import type { Parsed } from "../text/parse";
import { inlineCall, inlineObstacle } from "../transforms/inline";
import { type Candidate, limited, type Plan, type Probe, type Survey } from "./probe";

const example = (compare: string): string => `define internal ptr @find(i1 %hit, ptr %slot) {
entry:
  br i1 %hit, label %found, label %exit
found:
  br label %exit
exit:
  %result = phi ptr [ %slot, %found ], [ null, %entry ]
  ret ptr %result
}

define i1 @f(i1 %hit, ptr %slot) {
  %p = call ptr @find(i1 %hit, ptr %slot)
  %same = icmp eq ptr ${compare}, %slot
  store i8 0, ptr %p
  ret i1 %same
}`;

export const firstUserOrder: Probe = {
  name: "first-user-order",
  rule: "use-order",
  byDefault: "on when inlining flips the answer",
  summary: "A PHI has a null, zero or undef input, and only some of its users prove that edge undefined.",
  why: "A pass that asks only the first user decides by use-list order, which inlining reverses, as SimplifyCFG did in llvm-project report 98799.",
  broken: { ir: example("%p") },
  mended: { ir: example("null") },
  survey,
};

function survey(isFull: boolean): Survey {
  const returnsNullPhi = new Set<Name>();
  /** For each function, the callees whose results it uses in a way that inlining could change. */
  const callers = new Map<IrFunction, Name[]>();
  const withOwnPhis = new Set<IrFunction>();
  return {
    visit({ fn, phiBlocks }: FunctionFacts): void {
      if (phiBlocks.length > 0 && returnedPhi(fn) !== null) returnsNullPhi.add(fn.name);
      for (let block = fn.first; block !== null; block = block.next) {
        for (let at = block.first; at !== null; at = at.next) {
          const { form } = at.operation;
          if (form === Form.Phi && isFull && mayDisagree(at, true) && undefinedEntry(at)) withOwnPhis.add(fn);
          const callee = form === Form.Call && mayDisagree(at, isFull) ? at.callee : null;
          if (!(callee instanceof GlobalValue)) continue;
          const names = callers.get(fn) ?? [];
          callers.set(fn, names);
          names.push(callee.name);
        }
      }
    },
    candidates: (parsed) => candidatesAmong(withOwnPhis, callers, returnsNullPhi, isFull, parsed),
  };
}

function* candidatesAmong(
  withOwnPhis: ReadonlySet<IrFunction>,
  callers: ReadonlyMap<IrFunction, readonly Name[]>,
  returnsNullPhi: ReadonlySet<Name>,
  isFull: boolean,
  { loadBody }: Parsed,
): Iterable<Candidate> {
  for (const fn of new Set([...withOwnPhis, ...callers.keys()])) {
    const callees = (callers.get(fn) ?? []).flatMap((name) => (returnsNullPhi.has(name) ? [name.global] : []));
    if (callees.length === 0 && !withOwnPhis.has(fn)) continue;
    for (const body of [fn, ...callees]) if (body instanceof IrFunction) loadBody(body);
    yield* limited(candidatesIn(fn, new Set(callees), isFull));
  }
}

/** The PHI with an undefined input that the function's only `ret` returns from the PHI's own block. */
function returnedPhi(fn: IrFunction): Instruction | null {
  let result: Instruction | null = null;
  for (let block = fn.first; block !== null; block = block.next) {
    if (block.last?.operation.form !== Form.Return || (!block.isUsed && block !== fn.first)) continue;
    const value = block.last.operand(0);
    if (result !== null || !(value instanceof Instruction) || !value.isPhi || value.parent !== block) return null;
    result = value;
  }
  return result !== null && undefinedEntry(result) !== undefined ? result : null;
}

/** Whether one of several uses might be a proof. Inlining swaps the two ends of the list, so by default only they count. */
function mayDisagree(value: Instruction, countsAll: boolean): boolean {
  const first = value.firstUse;
  if (first === null || first.next === null) return false;
  for (let use: typeof first | null = first; use !== null; use = use.next) {
    if ((countsAll || use === first || use.next === null) && goesThrough(value, use)) return true;
  }
  return false;
}

function* candidatesIn(fn: IrFunction, callees: ReadonlySet<unknown>, isFull: boolean): Iterable<Candidate> {
  for (const instruction of fn.instructions()) {
    if (!mayDisagree(instruction, isFull)) continue;
    if (instruction.isPhi && isFull && undefinedEntry(instruction)) {
      yield {
        plans: [plan([], instruction)],
        explain: ({ message }) => ({ message: `to a pass that asks one user, ${message}` }),
      };
    } else if (callees.has(instruction.callee) && inlineObstacle(instruction) === null) {
      yield* afterInlining(instruction, isFull);
    }
  }
}

function plan(before: readonly string[], phi: Instruction | string): Plan {
  const ask = `ask-first-user ${phi}`;
  return { witness: [...before, ask], remedy: [...before, `sort-uses ${phi}`, ask] };
}

function* afterInlining(call: Instruction, isFull: boolean): Iterable<Candidate> {
  if (!isFull && hasAttribute(callAttributes(callSiteOf(call)), "noinline")) return;
  const callee = call.callee as IrFunction;
  const firstBefore = call.firstUse;
  const trial = (): { readonly phi: string; readonly flips: boolean } | null => {
    const phi = inlineCall(call);
    if (!(phi instanceof Instruction) || phi.firstUse === null || firstBefore === null) return null;
    const proofs = provingUses(phi);
    return { phi: String(phi), flips: proofs.has(phi.firstUse) !== proofs.has(firstBefore) };
  };
  const { result } = runSimulation(call.module, trial, { rules: [] });
  if (result === null || !(result.flips || isFull)) return;
  yield {
    plans: [plan([`inline ${call}`], result.phi)],
    explain: ({ span, related = [] }) => ({
      message: `once ${describe(callee)} is inlined, a pass that asks the first user of ${describe(call)} whether null is undefined would decide by use-list order`,
      span: call.span,
      label: "inlining reverses the users of this call",
      related: [{ span, label: `${describe(callee)} may return this` }, ...related],
      value: String(call),
    }),
  };
}
