import type { FunctionFacts } from "../analysis/function-facts";
import { Constant } from "../ir/constant";
import { describe } from "../ir/describe";
import { GlobalValue } from "../ir/global";
import type { Name } from "../ir/name";
import type { Value } from "../ir/value";
import type { Bodies } from "../text/bodies";
import type { Budget } from "./budget";
import type { Candidate, Probe, Survey } from "./probe";

const example = (address: string): string => `target triple = "dxil-pc-shadermodel6.6-compute"

@tile = internal global [2 x [2 x <4 x i32>]] zeroinitializer

define <4 x i32> @f() {
  %cell = load <4 x i32>, ptr ${address}
  ret <4 x i32> %cell
}`;

export const nestedConstantUse: Probe = {
  name: "nested-constant-use",
  rule: "dangling-use",
  byDefault: "for DXIL and SPIR triples",
  summary: "An operand reaches a global variable through two or more layers of constants.",
  why: "A pass that replaces the global and looks one layer deep leaves the inner constant using it, as DXIL scalarization did in llvm-project report 150050.",
  broken: {
    ir: example("getelementptr (<4 x i32>, ptr getelementptr ([2 x <4 x i32>], ptr @tile, i32 1), i32 1)"),
  },
  mended: { ir: example("getelementptr ([2 x <4 x i32>], ptr @tile, i32 1, i32 1)") },
  survey,
};

function survey(budget: Budget, isFull: boolean): Survey {
  const operands = new Set<Constant>();
  return {
    visit({ fn }: FunctionFacts): void {
      if (!isFull && !isShaderTarget(fn.module.triple)) return;
      for (const instruction of fn.instructions()) {
        for (const { value } of instruction.operands)
          if (value instanceof Constant && value.hasUseList) operands.add(value);
      }
    },
    candidates(bodies: Bodies): Iterable<Candidate> {
      const globals = [...deepGlobals(operands)].flatMap(({ global }) => (global?.kind === "variable" ? [global] : []));
      bodies.loadUsersOf(globals);
      return candidatesAmong(globals, budget);
    },
  };
}

/** The back ends for shaders rewrite the types of globals. */
function isShaderTarget(triple: string): boolean {
  return triple.startsWith("dxil") || triple.startsWith("spir");
}

function* candidatesAmong(globals: readonly GlobalValue[], budget: Budget): Iterable<Candidate> {
  for (const global of globals.filter(({ state }) => state === "attached")) {
    if (!budget.allows(global)) return;
    budget.spendOnUsers(global);
    yield candidate(global);
  }
}

/** The globals under at least two layers of these constants. */
function deepGlobals(outermost: ReadonlySet<Constant>): Set<Name> {
  const inputsOf = (constant: Constant): (Value | null)[] => constant.operands.map((use) => use.value);
  const inner = new Set([...outermost].flatMap(inputsOf).filter((value) => value instanceof Constant));
  const names = new Set<Name>();
  for (const constant of inner) {
    for (const input of inputsOf(constant)) {
      if (input instanceof Constant) inner.add(input);
      else if (input instanceof GlobalValue) names.add(input.name);
    }
  }
  return names;
}

function candidate(global: GlobalValue): Candidate {
  const name = describe(global);
  return {
    plans: [
      {
        witness: [`rewrite-global ${global} shallow`, `erase ${global}`],
        remedy: [`rewrite-global ${global}`, `erase ${global}`],
      },
    ],
    explain: ({ related = [] }) => ({
      message: `a pass that replaces ${name} and looks through one layer of constants would erase it while it is still used`,
      related: [{ span: global.span, label: `${name} is defined here` }, ...related.slice(1)],
      help: "rewrite constants from the innermost outwards, or expand them to instructions first",
      caveat: `like the pass that they model, both scripts rename ${name} and may change its layout`,
    }),
  };
}
