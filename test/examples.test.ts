import { compareUseOrders, lint, parse, print, simulate } from "irlint";
import { describe, expect, test } from "vitest";
import * as deadGlobalLoad from "../docs/examples/dead-global-load";
import * as deadPhiCycle from "../docs/examples/dead-phi-cycle";
import * as firstUserOrder from "../docs/examples/first-user-order";
import * as nestedConstantUse from "../docs/examples/nested-constant-use";
import * as phiFold from "../docs/examples/phi-fold-self-reference";

/** Everything that is wrong with a pass: what it breaks, and whether use order changes its result. */
function findings(source, pass) {
  const module = parse(source);
  const { diagnostics } = compareUseOrders(module, () => pass(module));
  const simulated = simulate(module, () => pass(module), { commit: true, keepMeaning: true });
  return { module, found: [...simulated.diagnostics, ...diagnostics].map(({ rule, value }) => `${rule} ${value}`) };
}

describe.each([
  ["dangling-use @current:%dead", deadGlobalLoad, 1],
  ["asserting-handle @spin:%more", deadPhiCycle, 2],
  ["self-reference @toggle:%flipped", phiFold, 3],
  ["dangling-use @rows", nestedConstantUse, 2],
  ["use-order @touch:%p", firstUserOrder, 1],
])("%s", (finding, { source, broken, ...mended }, remedies) => {
  test("the broken pass raises it", () => {
    expect(findings(source, broken).found).toEqual([finding]);
    expect(Object.keys(mended)).toHaveLength(remedies);
  });

  test.each(Object.entries(mended))("%s avoids it", (_, pass) => {
    const { module, found } = findings(source, pass);
    expect(found).toEqual([]);
    expect(lint(print(module)).diagnostics.filter(({ probe }) => probe === undefined)).toEqual([]);
  });
});
