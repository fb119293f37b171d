import { ControlFlow } from "../analysis/control-flow";
import type { FunctionFacts } from "../analysis/function-facts";
import { Constant } from "../ir/constant";
import { describe } from "../ir/describe";
import { removeDeadConstantUsers } from "../ir/edit/erase";
import { GlobalValue, type IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Name } from "../ir/name";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import type { Bodies } from "../text/bodies";
import type { Budget } from "./budget";
import type { Candidate, Probe, Survey } from "./probe";

const example = (orphan: string): string => `@limit = internal global i32 8

define internal i32 @f(i32 %x) {
entry:
  ret i32 %x
orphan:
  %limit = load i32, ptr @limit
  ${orphan}
}

define i32 @main() {
  %one = call i32 @f(i32 1)
  %two = call i32 @f(i32 2)
  ret i32 %two
}`;

export const deadGlobalLoad: Probe = {
  name: "dead-global-load",
  rule: "dangling-use",
  byDefault: "in a local function that is called with different constants",
  summary: "A local global never changes, and a load of it in an unreachable block has a user.",
  why: "Constant propagation replaces only the loads that it reached, then erases all the global's users, as IPSCCP did in llvm-project report 155738.",
  broken: { ir: example("ret i32 %limit") },
  mended: { ir: example("ret i32 8") },
  survey,
};

function survey(budget: Budget, isFull: boolean): Survey {
  /** For each function, the globals that it loads in unreachable blocks. */
  const loaded = new Map<IrFunction, Name[]>();
  return {
    visit({ fn, flow }: FunctionFacts): void {
      if (flow.unreachable.length === 0 || !(isFull || fn.hasLocalLinkage)) return;
      const loads = flow.unreachable
        .flatMap((block) => block.instructions())
        .filter((one) => one.opcode === "load" && one.isUsed);
      const addresses = loads.map((load) => load.operand(0)).filter((address) => address instanceof GlobalValue);
      if (addresses.length > 0)
        loaded.set(
          fn,
          addresses.map(({ name }) => name),
        );
    },
    candidates(bodies) {
      if (!isFull) bodies.loadUsersOf([...loaded.keys()]);
      const names = [...loaded].flatMap(([fn, own]) => (isFull || maySpecializeAway(fn) ? own : []));
      return candidatesAmong(new Set(names), budget, bodies);
    },
  };
}

/** Whether each call can get a copy of the function for its own constants, which leaves the original dead. */
function maySpecializeAway(fn: IrFunction): boolean {
  const keys = fn.users().map((user) => {
    const uses = user instanceof Instruction && user.callee === fn ? user.arguments : [];
    const ids = uses.map(({ value }) => (value instanceof Constant || value instanceof GlobalValue ? value.id : null));
    return ids.some((id) => id !== null) ? ids.join() : null;
  });
  return !keys.includes(null) && new Set(keys).size > 1;
}

function* candidatesAmong(names: ReadonlySet<Name>, budget: Budget, bodies: Bodies): Iterable<Candidate> {
  const globals = [...names].flatMap(({ global }) =>
    global?.kind === "variable" && global.hasLocalLinkage && !global.isExternallyInitialized ? [global] : [],
  );
  const flows = new Map<IrFunction, ControlFlow>();
  const isReachable = ({ parent, function: fn }: Instruction): boolean => {
    const flow = flows.get(fn) ?? new ControlFlow(fn);
    flows.set(fn, flow);
    return flow.isReachable(parent);
  };
  bodies.loadUsersOf(globals);
  for (const global of globals) {
    if (!budget.allows(global)) return;
    budget.spendOnUsers(global);
    global.module.editor.perform([], () => removeDeadConstantUsers(global.module.editor, global));
    if (global.uses().every(leavesUnchanged)) yield candidate(global, isReachable);
  }
}

function leavesUnchanged({ user, index, value }: Use): boolean {
  if (!(user instanceof Instruction && value instanceof GlobalValue) || user.hasFlag("volatile")) return false;
  return user.opcode === "load" || (user.opcode === "store" && index === 1 && user.operand(0) === value.operand(0));
}

function candidate(global: GlobalValue, isReachable: (user: Instruction) => boolean): Candidate {
  const users = (global.users() as Instruction[]).reverse();
  // A load of another type than the initializer's may have no known value; it then stays, and so does the global.
  const erased = users.filter((user) => !user.isUsed || !isReachable(user) || loadedValue(global, user) !== null);
  const steps = (replacesDeadLoads: boolean): string[] => [
    ...erased
      .filter((load) => load.isUsed && (replacesDeadLoads || isReachable(load)))
      .map((load) => `rauw ${load} with ${isReachable(load) ? loadedValue(global, load) : "poison"}`),
    ...erased.map((user) => `erase ${user}`),
    ...(erased.length === users.length ? [`erase ${global}`] : []),
  ];
  return {
    plans: [{ witness: steps(false), remedy: steps(true) }],
    explain({ value, related = [] }) {
      const load = global.module.value(value ?? "");
      const name = describe(global);
      return {
        message: `a pass that folds ${name} away would erase the unreachable load ${describe(load)} while it is still used`,
        related: [
          { span: load.span, label: "no path reaches this load, so it is never replaced" },
          { span: global.span, label: `${name} never changes` },
          ...related.slice(1),
        ],
        help: "replace the uses of every load, reached or not, before erasing it",
      };
    },
  };
}

function loadedValue(global: GlobalValue, load: Instruction): Value | string | null {
  const initializer = global.operand(0);
  if (initializer?.type === load.type) return initializer;
  return initializer instanceof Constant && initializer.isZero ? "zeroinitializer" : null;
}
