import { callAttributes, callSiteOf, hasAttribute } from "../analysis/attributes";
import type { FunctionFacts } from "../analysis/function-facts";
import { goesThrough, isNullOrUndefined, provingUsers, undefinedEntry } from "../analysis/undefined-edges";
import { GlobalValue, IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Name } from "../ir/name";
import { Form } from "../ir/opcode";
import type { Value } from "../ir/value";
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
    visit(facts: FunctionFacts): void {
      const { fn } = facts;
      if (mayReturnNullPhi(facts, isFull)) returnsNullPhi.add(fn.name);
      for (let block = fn.first; block !== null; block = block.next) {
        for (let at = block.first; at !== null; at = at.next) {
          const { form } = at.operation;
          if (form === Form.Phi && isFull && mayProve(at, true) && undefinedEntry(at)) withOwnPhis.add(fn);
          const callee = form === Form.Call && mayProve(at, isFull) ? at.callee : null;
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

/** Whether inlining may put a PHI with an undefined input in the place of a call. It merges several returns in a new PHI. */
function mayReturnNullPhi({ fn, flow, phiBlocks }: FunctionFacts, isFull: boolean): boolean {
  if (phiBlocks.length === 0 && !isFull) return false;
  const results: (Value | null)[] = [];
  for (let block = fn.first; block !== null; block = block.next) {
    if (block.last?.operation.form === Form.Return && flow.isReachable(block)) results.push(block.last.operand(0));
  }
  if (results.length > 1) return isFull && results.some(isNullOrUndefined);
  const [result] = results;
  return result instanceof Instruction && result.isPhi && undefinedEntry(result) !== undefined;
}

/**
 * Whether a use might be a proof. Inlining swaps the two ends of the list, so by default only they count.
 * Otherwise one use is enough, since the callee may bring others.
 */
function mayProve(value: Instruction, countsAll: boolean): boolean {
  const first = value.firstUse;
  if (first === null || (first.next === null && !countsAll)) return false;
  for (let use: typeof first | null = first; use !== null; use = use.next) {
    if ((countsAll || use === first || use.next === null) && goesThrough(value, use)) return true;
  }
  return false;
}

function* candidatesIn(fn: IrFunction, callees: ReadonlySet<unknown>, isFull: boolean): Iterable<Candidate> {
  for (const instruction of fn.instructions()) {
    if (!mayProve(instruction, isFull)) continue;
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
    if (!(phi instanceof Instruction && phi.isPhi) || phi.firstUse === null || firstBefore === null) return null;
    const proofs = provingUsers(phi);
    return { phi: String(phi), flips: proofs.has(phi.firstUse.user) !== proofs.has(firstBefore.user) };
  };
  const { result } = runSimulation(call.module, trial, { rules: [] });
  if (result === null || !(result.flips || isFull)) return;
  yield {
    plans: [plan([`inline ${call}`], result.phi)],
    explain: ({ span, related = [] }) => ({
      message: `once ${describe(callee)} is inlined, a pass that asks the first user of ${describe(call)} whether null is undefined would decide by use-list order`,
      span: call.span,
      label: "inlining reverses the users of this call",
      related:
        span.source === call.source ? [{ span, label: `${describe(callee)} may return this` }, ...related] : related,
      value: String(call),
    }),
  };
}
