import { callHas } from "../analysis/calls";
import type { FunctionFacts } from "../analysis/function-facts";
import { goesThrough, isNullOrUndefined, provingUsers, undefinedEntry } from "../analysis/undefined-edges";
import { describe } from "../ir/describe";
import { GlobalValue, IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Name } from "../ir/name";
import { Form } from "../ir/opcode";
import type { Value } from "../ir/value";
import type { Bodies } from "../text/bodies";
import { inlineCall, inlineObstacle } from "../transforms/inline";
import type { Budget } from "./budget";
import { type Candidate, type Plan, type Probe, type Survey, somePhi } from "./probe";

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
  byDefault: "when inlining flips the answer",
  summary: "A PHI has a null, zero or undef input, and only some of its users prove that edge undefined.",
  why: "A pass that asks only the first user decides by use-list order, which inlining reverses, as SimplifyCFG did in llvm-project report 98799.",
  broken: { ir: example("%p") },
  mended: { ir: example("null") },
  survey,
};

function survey(budget: Budget, isFull: boolean): Survey {
  const returnsNullPhi = new Set<Name>();
  /** For each function, the callees whose results it uses in a way that inlining could change. */
  const callers = new Map<IrFunction, Name[]>();
  const withOwnPhis = new Set<IrFunction>();
  return {
    visit(facts: FunctionFacts): void {
      const { fn } = facts;
      if (mayReturnNullPhi(facts, isFull)) returnsNullPhi.add(fn.name);
      if (isFull && somePhi(facts, (phi) => mayProve(phi, true) && undefinedEntry(phi) !== undefined))
        withOwnPhis.add(fn);
      for (const call of facts.calls) {
        const callee = call.operation.form === Form.Call && mayProve(call, isFull) ? call.callee : null;
        if (!(callee instanceof GlobalValue)) continue;
        const names = callers.get(fn) ?? [];
        callers.set(fn, names);
        names.push(callee.name);
      }
    },
    candidates: (bodies) => candidatesAmong(withOwnPhis, callers, returnsNullPhi, isFull, budget, bodies),
  };
}

function* candidatesAmong(
  withOwnPhis: ReadonlySet<IrFunction>,
  callers: ReadonlyMap<IrFunction, readonly Name[]>,
  returnsNullPhi: ReadonlySet<Name>,
  isFull: boolean,
  budget: Budget,
  bodies: Bodies,
): Iterable<Candidate> {
  for (const fn of new Set([...withOwnPhis, ...callers.keys()])) {
    const callees = (callers.get(fn) ?? []).flatMap((name) => (returnsNullPhi.has(name) ? [name.global] : []));
    if (callees.length === 0 && !withOwnPhis.has(fn)) continue;
    if (!budget.allows(fn)) return;
    for (const body of [fn, ...callees]) if (body instanceof IrFunction) bodies.load(body);
    yield* candidatesIn(fn, new Set(callees), isFull, budget);
  }
}

/** Whether inlining may replace a call with a PHI that has a null input: one that is returned, or one that merges returns. */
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
 * Whether a use of the value might prove that a null input is undefined. Inlining swaps the first use with the last,
 * so only those two count. With `countsAll` any use does, even a sole one, since the callee may bring others.
 */
function mayProve(value: Instruction, countsAll: boolean): boolean {
  const first = value.firstUse;
  if (first === null || (first.next === null && !countsAll)) return false;
  for (let use: typeof first | null = first; use !== null; use = use.next) {
    if ((countsAll || use === first || use.next === null) && goesThrough(value, use)) return true;
  }
  return false;
}

function* candidatesIn(
  fn: IrFunction,
  callees: ReadonlySet<unknown>,
  isFull: boolean,
  budget: Budget,
): Iterable<Candidate> {
  for (const instruction of fn.instructions()) {
    const isOwnPhi = instruction.isPhi && isFull && undefinedEntry(instruction) !== undefined;
    if (!(isOwnPhi || callees.has(instruction.callee)) || !mayProve(instruction, isFull)) continue;
    if (!budget.allows(fn)) return;
    budget.spend(distanceToLastUser(instruction));
    if (isOwnPhi) {
      yield {
        plans: [plan([], instruction)],
        explain: ({ message }) => ({ message: `to a pass that asks one user, ${message}` }),
      };
    } else if (isFull || mayFlip(instruction)) {
      yield* afterInlining(instruction, isFull, budget);
    }
  }
}

/** How many instructions a search for proofs may pass. */
function distanceToLastUser(value: Instruction): number {
  value.function.ensureOrder();
  const orders = value.uses().map((use) => (goesThrough(value, use) ? use.instruction.order : value.order));
  return orders.reduce((last, order) => Math.max(last, order)) - value.order;
}

/** Whether the two ends of a call's use-list disagree. Inlining swaps them, and adds no proof to either. */
function mayFlip(call: Instruction): boolean {
  if (callHas(call, "noinline")) return false;
  const users = call.users();
  const proofs = provingUsers(call);
  return proofs.has(users[0]) !== proofs.has(users[users.length - 1]);
}

function plan(before: readonly string[], phi: Instruction | string): Plan {
  return { witness: [...before, `ask-first-user ${phi}`], remedy: [...before, `ask-all-users ${phi}`] };
}

function* afterInlining(call: Instruction, isFull: boolean, budget: Budget): Iterable<Candidate> {
  const callee = call.callee as IrFunction;
  budget.spendOnBody(callee);
  // The linker may choose another body, so inlining this one would change the program.
  if (callee.linkage === "weak" || callee.linkage === "linkonce" || inlineObstacle(call) !== null) return;
  const firstBefore = call.firstUse;
  const trial = (): { readonly phi: string; readonly flips: boolean } | null => {
    const phi = inlineCall(call);
    if (!(phi instanceof Instruction && phi.isPhi) || phi.firstUse === null || firstBefore === null) return null;
    const proofs = provingUsers(phi);
    return { phi: String(phi), flips: proofs.has(phi.firstUse.user) !== proofs.has(firstBefore.user) };
  };
  const { result } = budget.simulate(call.module, trial, []);
  if (result === null || !(result.flips || isFull)) return;
  yield {
    fn: call.function,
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
