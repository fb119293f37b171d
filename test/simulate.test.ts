import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import {
  AssertingHandle,
  CallbackHandle,
  compareUseOrders,
  FunctionFacts,
  IrError,
  insertInstruction,
  ir,
  LookupError,
  lint,
  PoisoningHandle,
  parse,
  print,
  simulate,
  TrackingHandle,
  ValueMap,
  WeakHandle,
  WeakTrackingHandle,
  walkBlocks,
  walkInstructions,
  walkUses,
} from "../src/index";

const TEXT = `@g = global [2 x i32] zeroinitializer
@ref = global ptr getelementptr (i8, ptr getelementptr (i8, ptr @g, i64 1), i64 1)

define i32 @f(i32 %x, i1 %c) {
entry:
  %a = add i32 %x, 1
  %b = mul i32 %a, %x
  store i32 %x, ptr @g
  br i1 %c, label %then, label %exit
then:
  %t = sub i32 %x, 3
  br label %exit
exit:
  ret i32 %x
}

define i32 @h(i32 %x) {
  ret i32 %x
}`;

const run = (...steps) => simulate(parse(TEXT), steps).diagnostics;
const blamed = (...steps) => run(...steps).map(({ rule, step }) => `${rule} at ${step}`);

describe("blame", () => {
  test("a dangling use names the step and every surviving user, through constants too", () => {
    const [fault] = run("sort-uses @g", "erase @g");
    expect(fault).toMatchObject({ rule: "dangling-use", step: 2, edit: "erase @g", value: "@g", line: 2 });
    expect(fault.message).toBe("@g is erased while @ref and the store still use it");
    expect(fault.label).toContain("through 2 layers of constants");
    expect(fault.related.map(({ line }) => line)).toEqual([1, 8, 2]);
  });

  test("a handle violation names where the handle was taken and the cascade", () => {
    const [fault] = run("hold cache asserting %a", "delete-dead %b");
    expect(fault.message).toBe("%a is erased while the asserting handle 'cache', taken at step 1, still points at it");
    expect(fault.help).toContain("%b → %a");
  });

  test("a structural rule may be broken between steps", () => {
    expect(blamed("move %a before %entry#2", "move %b before %entry#2")).toEqual([]);
  });

  test("a fault that was mended is blamed on the step that broke it again", () => {
    const [breaks, mends, idle] = ["set-operand %exit#0 0 to %t", "set-operand %exit#0 0 to %a", "sort-uses %a"];
    expect(blamed(breaks, mends, idle, breaks, idle, "erase %b")).toEqual(["dominance at 4"]);
  });

  test("blame is right in a script too long to replay step by step", () => {
    const body = Array.from({ length: 3000 }, (_, n) => `  %v${n} = add i32 %x, ${n}`).join("\n");
    const steps = Array.from({ length: 1000 }, (_, n) => `set-operand @f:%v${n} 0 to ${n === 123 ? "%v2000" : 1}`);
    const { diagnostics } = simulate(parse(`define void @f(i32 %x) {\n${body}\n  ret void\n}`), steps);
    expect(diagnostics.map(({ rule, step }) => [rule, step])).toEqual([["dominance", 124]]);
  });

  test("a fault that the module already had is not blamed on a step", () => {
    const module = parse(TEXT.replace("ret i32 %x", "ret i32 %t"));
    expect(simulate(module, ["erase %b"]).diagnostics).toEqual([]);
  });

  test.each([
    [["erase %b", "erase %b"], "invalid-edit at 2"],
    [["rauw %a with %a"], "invalid-edit at 1"],
    [["rauw @g with ptr getelementptr (i8, ptr @g, i64 4)"], "invalid-edit at 1"],
    [["erase %b", "rauw %a with %b"], "invalid-edit at 2"],
    [["delete-dead-block %then"], "invalid-edit at 1"],
    [["rauw %a with %c"], "type-mismatch at 1"],
    [["rauw %a with @h:%x"], "foreign-use at 1"],
    [["detach %a"], "dangling-use at 1"],
    [["detach %b"], "dangling-use at 1"],
    [["drop-references %b"], "dangling-use at 1"],
    [["drop-references @ref"], "dangling-use at 1"],
    [["rauw %a with %b"], "self-reference at 1"],
    [["erase %exit#0"], "block-structure at 1"],
    [["insert before %exit#0 phi i32 [ 1, %then ]"], "phi-entries at 1"],
    [["hold h weak %b", "erase %b", "read h"], "stale-handle at 3"],
  ])("%j raises %s", (steps, finding) => expect(blamed(...steps)).toEqual([finding]));
});

describe("scripts", () => {
  test.each([
    ["\n  erace %a", "2:3: expected a step, found 'erace'; did you mean 'erase'?"],
    ["erase @f:%thenn", "1:7: @f has no %thenn; did you mean %then?"],
    ["erase %x", "1:7: %x is ambiguous: the module has @f:%x and @h:%x"],
    ["erase %then#2", "1:7: @f:%then has 2 instructions, counted from #0"],
    ["rauw %a by %b", "1:9: expected 'with', found 'by'"],
    ["rauw %a with", "1:13: expected a value or a constant at the end of the line"],
    ["rauw %a with i32 nul", "1:18: expected a value, found 'nul'; did you mean 'null'?"],
    ["delete-dead %then", "1:13: expected an instruction, but %then is a block"],
    ["erase %b now", "1:10: expected the end of the step, found 'now'"],
    ["insert before %b add i32 %nope, 1", "1:26: %nope is not defined in @f"],
    ["insert before %b %a = add i32 1, 1", "1:18: %a is defined twice"],
    ["hold cache weak %a\nread cahce", "2:6: no step above holds a handle 'cahce'; did you mean 'cache'?"],
  ])("%j is refused at its place", (script, message) => {
    const module = parse(TEXT);
    const before = print(module);
    expect(() => simulate(module, script, { commit: true })).toThrow(`<script>:${message}`);
    expect(print(module)).toBe(before);
  });

  test("comments, blank lines, CRLF and no-break spaces are passed over", () => {
    const { trace } = simulate(parse(TEXT), "; first\r\n\r\n\u00a0delete-dead\u00a0%b\u00a0 ; then\r\n");
    expect(trace.map(({ events }) => events)).toEqual([["erased @f:%b", "erased @f:%a"]]);
  });

  test("positions are those of the text, and a new instruction takes the next one", () => {
    const steps = ["erase %b", "insert before %entry#2 fence seq_cst", "erase %entry#2", "erase %entry#4"];
    const { trace } = simulate(parse(TEXT), steps);
    expect(trace.flatMap(({ events }) => events)).toEqual([
      "erased @f:%b",
      "inserted @f:%entry#4",
      "erased @f:%entry#2",
      "erased @f:%entry#4",
    ]);
  });
});

describe("handles", () => {
  test.each([
    [WeakHandle, "@f:%t", null],
    [WeakTrackingHandle, "@f:%a", null],
    [TrackingHandle, "@f:%a", "stale-handle"],
    [PoisoningHandle, "stale-handle", "stale-handle"],
    [AssertingHandle, "@f:%t", "asserting-handle"],
  ])("%o after a replacement and after an erasure", (Handle, replaced, erased) => {
    const module = parse(TEXT);
    const value = module.value("%t");
    const outcome = (edit) => {
      const { diagnostics, result } = simulate(module, () => {
        const handle = new Handle(value);
        edit();
        return handle.get();
      });
      return diagnostics[0]?.rule ?? (result && String(result));
    };
    expect(outcome(() => value.replaceAllUsesWith(module.value("%a")))).toBe(replaced);
    expect(outcome(() => value.erase())).toBe(erased);
  });

  test("callbacks hear newest first, before the uses move", () => {
    const module = parse(TEXT);
    const [a, x] = [module.value("%a"), module.value("@f:%x")];
    const heard = [];
    for (const name of ["old", "new"]) {
      new CallbackHandle(a, { replaced: () => heard.push(`${name} ${a.isUsed}`), erased: () => heard.push(name) });
    }
    a.replaceAllUsesWith(x);
    a.erase();
    expect(heard).toEqual(["new true", "old true", "new", "old"]);
  });

  test("a ValueMap drops an erased key and re-keys a replaced one, unless the new key has an entry", () => {
    const module = parse(TEXT);
    const [a, b, t, x] = ["%a", "%b", "%t", "@f:%x"].map((name) => module.value(name));
    const map = new ValueMap().set(a, "a").set(b, "b").set(t, "t");
    b.erase();
    a.replaceAllUsesWith(x);
    t.replaceAllUsesWith(x);
    expect([...map].map(([key, item]) => `${key} ${item}`)).toEqual(["@f:%x a"]);
  });
});

describe("outside a simulation", () => {
  test("an edit that breaks a lifetime rule throws, and changes nothing", () => {
    const module = parse(TEXT);
    const before = print(module, { preserveUseOrder: true });
    const handle = new WeakHandle(module.value("%a"));
    expect(() => module.value("%a").erase()).toThrow(IrError);
    expect(print(module, { preserveUseOrder: true })).toBe(before);
    expect(handle.get()).toBe(module.value("%a"));
  });

  test("it tells no callback of an erasure that it refuses", () => {
    const module = parse(TEXT);
    const heard = [];
    new CallbackHandle(module.value("%a"), { erased: () => heard.push("erased") });
    expect(() => module.value("%a").erase()).toThrow(IrError);
    expect(heard).toEqual([]);
  });

  test("text that does not parse throws with every fault, and a wrong lookup says why", () => {
    expect(() => parse("define void @f() {\n  store i32 %a, ptr %b\n  ret void\n}")).toThrow(
      /%a is not.*\n.*%b is not/,
    );
    expect(() => parse(TEXT).block("%a")).toThrow(new LookupError("@f:%a is not a block"));
  });
});

describe("writing a pass", () => {
  test("a logged value shows its name", () => {
    expect(inspect(parse(TEXT).value("%a").users())).toBe("[ [instruction @f:%b] ]");
  });

  test("builds instructions from values, and asks about dominance", () => {
    const module = parse(TEXT);
    const [a, t] = [module.instruction("%a"), module.instruction("%t")];
    const wide = insertInstruction(ir`zext ${a.type} ${a} to i64`, t, "wide");
    const { dominators } = new FunctionFacts(a.function);
    expect(print(module)).toContain("then:\n  %wide = zext i32 %a to i64\n");
    expect(dominators.dominatesUse(a, wide.operands[0])).toBe(true);
    expect(dominators.dominates(t.parent, module.block("%exit"))).toBe(false);
    expect(dominators.immediateDominator(module.block("%exit"))).toBe(a.parent);
  });

  const zero = (module) => module.constants.zero(module.value("%a").type);
  test.each([
    ["uses", (module, safe) => walkUses(module.value("@f:%x"), { safe }), (use, module) => use.set(zero(module)), 5],
    ["instructions", (module, safe) => walkInstructions(module.block("%then"), { safe }), (one) => one.erase(), 2],
    ["blocks", (module, safe) => walkBlocks(module.function("@f"), { safe }), (block) => block.erase(), 3],
  ])("a walk over %s is derailed by an edit, and a safe one is not", (_, walk, edit, length) => {
    const outcome = (safe) => {
      const module = parse(TEXT);
      let turns = 0;
      const { diagnostics } = simulate(module, () => {
        for (const element of walk(module, safe)) {
          turns++;
          edit(element, module);
        }
      });
      return [turns, diagnostics.filter(({ rule }) => rule === "stale-iterator").length];
    };
    expect(outcome(false)).toEqual([1, 1]);
    expect(outcome(true)).toEqual([length, 0]);
  });

  test("a safe walk is derailed when the next element goes", () => {
    const module = parse(TEXT);
    const { diagnostics } = simulate(module, () => {
      for (const _ of walkInstructions(module.block("%entry"), { safe: true })) module.value("%b").erase();
    });
    expect(diagnostics).toMatchObject([{ rule: "stale-iterator", step: 1, line: 7 }]);
  });

  test("a rule of one's own runs in lint, and is blamed on a step in simulate", () => {
    const noSubtraction = {
      name: "no-subtraction",
      checkFunction({ fn }, report) {
        for (const one of fn.instructions())
          if (one.opcode === "sub") report({ message: "subtracts", span: one.span, subject: one });
      },
    };
    const rules = [noSubtraction];
    expect(lint(TEXT, { rules }).diagnostics).toMatchObject([{ rule: "no-subtraction", line: 11 }]);
    const { diagnostics } = simulate(parse(TEXT), ["erase %b", "insert before %t sub i32 1, 1"], { rules });
    expect(diagnostics).toMatchObject([{ rule: "no-subtraction", step: 2 }]);
  });

  test("comparing use orders names the one value whose order matters", () => {
    const module = parse(TEXT);
    const first = () => module.value("@f:%x").users()[0];
    expect(compareUseOrders(module, first).diagnostics).toMatchObject([
      { rule: "use-order", value: "@f:%x", witness: ["reverse-uses @f:%x"] },
    ]);
    expect(compareUseOrders(module, () => module.value("@f:%x").users().length).diagnostics).toEqual([]);
  });

  test("an exception or an await rolls the edits back", () => {
    const module = parse(TEXT);
    const erase = () => module.value("%b").erase();
    const failing = () => {
      erase();
      throw new Error("stop");
    };
    expect(() => simulate(module, failing, { commit: true })).toThrow("stop");
    expect(() => simulate(module, async () => erase(), { commit: true })).toThrow("synchronous");
    expect(module.value("%b").state).toBe("attached");
  });
});
