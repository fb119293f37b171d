import { expect, test } from "vitest";
import { FLAG_BITS } from "../src/ir/flags";
import { compareIntegers, computeInteger, resizeInteger } from "../src/ir/integers";

test.each([
  ["add", "", 127, 1, -128n],
  ["add", "nsw", 127, 1, "poison"],
  ["add", "nuw", 127, 1, -128n],
  ["add", "nuw", -1, 1, "poison"],
  ["sub", "nuw", 1, 2, "poison"],
  ["mul", "nsw", -64, 2, -128n],
  ["shl", "nsw", 64, 1, "poison"],
  ["shl", "nuw", 64, 1, -128n],
  ["shl", "", 1, 8, "poison"],
  ["lshr", "", -128, 7, 1n],
  ["ashr", "", -128, 7, -1n],
  ["ashr", "exact", 6, 2, "poison"],
  ["udiv", "", -2, 2, 127n],
  ["sdiv", "", -7, 2, -3n],
  ["sdiv", "exact", 7, 2, "poison"],
  ["sdiv", "", -128, -1, "undefined-behaviour"],
  ["srem", "", -128, -1, "undefined-behaviour"],
  ["srem", "", -7, 2, -1n],
  ["urem", "", 1, 0, "undefined-behaviour"],
  ["or", "disjoint", 3, 2, "poison"],
])("%s %s i8 %i, %i", (opcode, flag, left, right, result) => {
  expect(computeInteger(opcode, FLAG_BITS[flag] ?? 0, 8, BigInt(left), BigInt(right))).toBe(result);
});

test.each([
  [-1n, 1n, "ne slt sle ugt uge"],
  [2n, 2n, "eq sle sge ule uge"],
  [3n, 2n, "ne sgt sge ugt uge"],
])("the predicates that hold of %i and %i", (left, right, holding) => {
  const all = "eq ne slt sle sgt sge ult ule ugt uge".split(" ");
  expect(all.filter((predicate) => compareIntegers(predicate, 0, 8, left, right) === -1n).join(" ")).toBe(holding);
});

test("casts", () => {
  expect(resizeInteger("zext", 0, 8, 16, -1n)).toBe(255n);
  expect(resizeInteger("zext", FLAG_BITS.nneg, 8, 16, -1n)).toBe("poison");
  expect(resizeInteger("trunc", FLAG_BITS.nuw, 16, 8, 255n)).toBe(-1n);
  expect(resizeInteger("trunc", FLAG_BITS.nsw, 16, 8, 255n)).toBe("poison");
});
