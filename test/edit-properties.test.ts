import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  AssertingHandle,
  lint,
  PoisoningHandle,
  parse,
  print,
  simulate,
  User,
  ValueMap,
  WeakHandle,
  WeakTrackingHandle,
} from "../src/index";
import { choices, edit } from "./random-steps";

const TEXT = readFileSync("fixtures/edits/playground.ll", "utf8");
const SETTINGS = { seed: 20260101, numRuns: 300 };

/** Everything that the given values reach through operands and uses. */
function closure(values) {
  const all = new Set(values);
  for (const value of all) {
    for (const user of value.users()) all.add(user);
    for (const use of value instanceof User ? value.operands : []) if (use.value !== null) all.add(use.value);
  }
  return [...all];
}

test("after any edits, each use-list equals a recount from the operands", () => {
  fc.assert(
    fc.property(choices, (lists) => {
      const module = parse(TEXT);
      const known = module.values();
      const recount = () => {
        const values = closure([...known, ...module.values()]).filter((value) => value.hasUseList);
        const counted = new Map(values.map((value) => [value, []]));
        for (const user of values.filter((value) => value instanceof User && value.state !== "erased")) {
          for (const use of user.operands) counted.get(use.value)?.push(use);
        }
        const wrong = values.filter((value) => {
          const listed = value.uses();
          const isLinked = listed.every((use, at) => use.previous === (listed[at - 1] ?? null));
          const uses = counted.get(value);
          return !isLinked || listed.length !== uses.length || !uses.every((use) => listed.includes(use));
        });
        expect(wrong.map(String)).toEqual([]);
      };
      simulate(module, () => edit(module, known, lists, recount));
    }),
    SETTINGS,
  );
});

test("rollback restores the text, the use order and the handles", () => {
  fc.assert(
    fc.property(choices, choices, (first, second) => {
      const module = parse(TEXT);
      const known = module.values();
      const everything = closure(known);
      const kinds = [WeakHandle, WeakTrackingHandle, AssertingHandle, PoisoningHandle];
      const handles = known.flatMap((value) => kinds.map((Handle) => [new Handle(value), value]));
      const map = new ValueMap();
      for (const value of known) map.set(value, String(value));
      const text = print(module, { preserveUseOrder: true });
      const lists = everything.map((value) => value.uses());
      for (const steps of [first, second]) {
        simulate(module, () => edit(module, known, steps));
        expect(print(module, { preserveUseOrder: true })).toBe(text);
        const isAsBefore = (value, at) => {
          const uses = value.uses();
          return uses.length === lists[at].length && uses.every((use, index) => use === lists[at][index]);
        };
        expect(everything.filter((value, at) => !isAsBefore(value, at)).map(String)).toEqual([]);
        expect(handles.every(([handle, value]) => handle.get() === value)).toBe(true);
        expect(known.map((value) => map.get(value))).toEqual(known.map(String));
        expect(map.size).toBe(known.length);
      }
    }),
    SETTINGS,
  );
});

test("edits that raise no finding leave a module whose text has no error", () => {
  let cleanRuns = 0;
  fc.assert(
    fc.property(choices, (lists) => {
      const module = parse(TEXT);
      const { diagnostics } = simulate(module, () => edit(module, module.values(), lists.slice(0, 2)), {
        commit: true,
      });
      if (diagnostics.length > 0) return;
      cleanRuns++;
      const errors = lint(print(module)).diagnostics.filter(({ severity }) => severity === "error");
      expect(errors.map(({ message }) => message)).toEqual([]);
    }),
    SETTINGS,
  );
  expect(cleanRuns).toBeGreaterThan(30);
});
