import { globSync } from "tinyglobby";
import ts from "typescript";
import { expect, test } from "vitest";
import { insertGlobal, parse, simulate, verify } from "../src/index";
import { CHECK_FIXTURES, findingsIn } from "./check-fixtures";

/** Every string in the parser, the model and the rules that stands where a `CheckId` is wanted. */
function declaredChecks() {
  const files = globSync("src/{text,ir,rules}/**/*.ts");
  const program = ts.createProgram(files, { strict: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  const ids = new Set();
  const visit = (node) => {
    const type = ts.isStringLiteral(node) && /^[a-z][a-z-]*$/.test(node.text) && checker.getContextualType(node);
    if (type && checker.getNonNullableType(type).getProperty("isCheckId")) ids.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return [...ids].sort();
}

/** The checks that no text or script can raise, each with a program that does. */
const PROGRAMS = {
  "missing-initializer": (module) =>
    simulate(module, () => insertGlobal(module, "g", module.value("@f:%x").type, { linkage: "internal" })),
  "erased-value"(module) {
    simulate(module, () => module.value("@f:%sum").erase(), { commit: true });
    return verify(module);
  },
  "unlisted-use"(module) {
    module.instruction("@f:%sum").operands[1].value = module.value("@f:%x");
    return verify(module);
  },
};

test.each(Object.keys(PROGRAMS))("a program raises %s", (check) => {
  const module = parse("define i32 @f(i32 %x) {\n  %sum = add i32 %x, 1\n  ret i32 %sum\n}\n");
  expect(PROGRAMS[check](module).diagnostics.map((diagnostic) => diagnostic.check)).toEqual([check]);
});

test("each check has a fixture that raises it", () => {
  const declared = declaredChecks();
  const covered = new Set([...CHECK_FIXTURES.map(({ check }) => check), ...Object.keys(PROGRAMS)]);
  expect(declared).toEqual([...covered].sort());
});

test.each(CHECK_FIXTURES)("$file: $name has that one fault", ({ check, release, text }) => {
  expect(findingsIn(text, release).map((diagnostic) => diagnostic.check)).toEqual([check]);
});
