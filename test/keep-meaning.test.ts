import { describe, expect, test } from "vitest";
import { parse, print, simulate } from "../src";
import { irlint } from "./cli-helper";

const MODULE = `@limit = constant i32 7
@other = constant i32 8
@which = constant ptr @limit

define internal i32 @twice(i32 %n) {
entry:
  %doubled = shl i32 %n, 1
  ret i32 %doubled
}

define i32 @outer(i32 %v) {
entry:
  %called = call i32 @twice(i32 %v)
  ret i32 %called
}

define void @save(ptr %p, i32 %x) {
entry:
  %unused = add i32 %x, 0
  %next = add i32 %x, 1
  %spare = mul i32 %x, 3
  store i32 %next, ptr %p
  ret void
}

define i32 @read() {
entry:
  %at = load ptr, ptr @which
  %value = load i32, ptr %at
  ret i32 %value
}

define i32 @opaque() {
entry:
  %raw = call i32 asm "", "=r"()
  ret i32 %raw
}
`;
const keeping = (steps, text = MODULE) => simulate(parse(text), steps, { keepMeaning: true });

describe("simulate", () => {
  test.each([
    ["an erased store", ["erase %unused", "erase @save:%entry#3", "erase %spare"], "@save", 2],
    ["a wrong value", ["rauw %next with %x", "erase %next", "erase %spare"], "@save", 1],
    [
      "the last of two breaks",
      ["rauw %next with %unused", "rauw %unused with %next", "rauw %next with %spare"],
      "@save",
      3,
    ],
    ["an internal function, in its caller", ["erase %spare", "rauw %doubled with %n", "erase %unused"], "@outer", 2],
    ["an initializer", ["erase %spare", "rauw @limit with @other"], "@read", 2],
    [
      "the end of a stretch of broken IR",
      [
        "erase %unused",
        "move %spare before @save:%entry#4",
        "rauw %next with %spare",
        "move %spare before %next",
        "erase %next",
      ],
      "@save",
      4,
    ],
  ])("blames %s", (_, steps, name, step) => {
    expect(keeping(steps).diagnostics).toMatchObject([{ rule: "changed-meaning", function: name, step }]);
  });

  test("compares only what the steps can have changed", () => {
    expect(keeping(["erase %spare"])).toMatchObject({ diagnostics: [], compared: 1, omissions: [] });
  });

  test("shows the erased line in the text", () => {
    const [{ related }] = keeping(["erase @save:%entry#3"]).diagnostics;
    expect(related[0]).toMatchObject({ file: "<input>", excerpt: { marked: "store i32 %next, ptr %p" } });
  });

  test("restores the module, or commits", () => {
    const module = parse(MODULE);
    const before = print(module);
    const steps = ["rauw %next with %x", "erase %next"];
    simulate(module, steps, { keepMeaning: true });
    expect(print(module)).toBe(before);
    simulate(module, steps, { keepMeaning: true, commit: true });
    expect(print(module)).not.toContain("%next");
  });

  test("compares nothing that is broken", () => {
    expect(keeping(["erase %next"])).toMatchObject({ diagnostics: [{ rule: "dangling-use" }], compared: 0 });
    const broken = "define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 0\n}";
    expect(keeping(["rauw %a with 0"], broken)).toMatchObject({
      compared: 0,
      omissions: [{ message: expect.stringContaining("had errors before the steps") }],
    });
  });
});

test.each([
  ["erase %spare", 0, "compared 1 function on some inputs, which is no proof"],
  ["rauw %next with %x", 1, "step 1 does this"],
  ["rauw %raw with 1", 2, "@opaque was not compared"],
])("run --keep-meaning -e '%s' exits with %i", (step, code, words) => {
  const { status, stdout } = irlint(["run", "-", "--keep-meaning", "-e", step], { input: MODULE });
  expect([status, stdout]).toEqual([code, expect.stringContaining(words)]);
});
