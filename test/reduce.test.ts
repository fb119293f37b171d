import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FunctionFacts, lint } from "../src/index";
import { Draft } from "../src/reduce/draft";
import { removeInHalves } from "../src/reduce/halving";
import { Reducer } from "../src/reduce/reducer";
import { bypassBlocks } from "../src/reduce/shrinkers/bypass";
import { BIN, irlint, scratchFolder } from "./cli-helper";
import { compiler } from "./compiler-helper";
import { reduce } from "./reduce-helper";
import { replay } from "./stress-helper";

const FILE = "fixtures/reduce/ledger.ll";
const LEDGER = readFileSync(FILE, "utf8");
const TRIPLE = /^target triple.*/m.exec(LEDGER)[0];
const squeezed = (text) => text.replace(/^;.*/gm, "").replace(/\s+/g, " ").trim();

/** Reduces in this process, and checks that only valid IR is ever judged. */
async function reduced(text, holds) {
  const goal = {
    header: "",
    values: () => [],
    async holds({ bytes }) {
      expect(lint(bytes).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
      return holds.test(bytes.toString());
    },
  };
  const reducer = new Reducer(new Draft(text, {}), goal, { improved: async () => {}, status() {} });
  await reducer.dropFunctions();
  await reducer.shrink();
  return squeezed(reducer.test.toString());
}

describe("what is left", () => {
  test.each([
    [/ashr/, "define i32 @mean() { entry: %half = ashr i32 0, 1 ret i32 0 }"],
    [/c"mean/, '@0 = constant [5 x i8] c"mean\\00"'],
    [/add nsw/, "define i32 @total() { entry: %added = add nsw i32 0, 0 ret i32 0 }"],
    [/\) #0.*frame-pointer/s, 'declare i32 @mean() #0 attributes #0 = { "frame-pointer"="all" }'],
    [
      /%Entry, .*i32 3/,
      "%Entry = type { i64, i8, ptr, i32 } define i32 @total() { entry: %address = getelementptr %Entry, ptr null, i32 0, i32 3 ret i32 0 }",
    ],
    [
      /sdiv i32 %\w+, %/,
      "define i32 @mean(i32 %count, i32 %raised) { entry: %near = sdiv i32 %raised, %count ret i32 0 }",
    ],
  ])("for %s", async (holds, result) => expect(await reduced(LEDGER, holds)).toBe(result));

  test.each([
    ["a load", /load i32/],
    ["a store", /store /],
    ["a division", /sdiv/],
  ])("%s gains no likely bug", async (_, holds) => {
    const text = `define void @f(ptr %base, i32 %n) {
      %slot = alloca i32
      %at = getelementptr i32, ptr %base, i32 %n
      %old = load i32, ptr %at
      %by = or i32 %old, 1
      %new = sdiv i32 %n, %by
      store i32 %new, ptr %slot
      ret void
    }`;
    const result = await reduced(text, holds);
    expect([lint(result).diagnostics, result.includes("getelementptr")]).toEqual([[], false]);
  });

  test("a slot stays written where no parameter can stand for it", async () => {
    const text =
      "define i32 @f() {\n%s = alloca i32\nstore i32 1, ptr %s\n%v = load i32, ptr %s\n%w = add i32 %v, 1\nret i32 %v\n}";
    expect(await reduced(text, /alloca.*load i32, ptr %s.*ret i32 %v/s)).toBe(
      "define i32 @f() { %s = alloca i32 store i32 1, ptr %s %v = load i32, ptr %s ret i32 %v }",
    );
  });

  test("a branch that must stay is on a parameter, and a PHI of one entry goes", async () => {
    const text = `define i8 @f(i8 %x) {
      %c = icmp eq i8 %x, 0
      br i1 %c, label %a, label %b
    a:
      %one = phi i8 [ 7, %0 ]
      ret i8 %one
    b:
      ret i8 9
    }`;
    const result = await reduced(text, /br i1.*(?:\[ |ret i8 )7.*ret i8 9/s);
    expect(result).toBe("define i8 @f(i1 %c) { br i1 %c, label %a, label %b a: ret i8 7 b: ret i8 9 }");
  });

  test.each([
    [
      "@t = global [3 x { i8, ptr }] [{ i8, ptr } zeroinitializer, { i8, ptr } { i8 1, ptr @t }, { i8, ptr } zeroinitializer]",
      /ptr @t/,
      "@t = global ptr @t",
    ],
    ["@t = global [4 x i16] [i16 1, i16 2, i16 3, i16 4]", /i16 2.*i16 4/, "@t = global [2 x i16] [i16 2, i16 4]"],
    [
      "%S = type { i8, i16, i32 }\n@t = global %S { i8 1, i16 2, i32 3 }",
      /i8 1.*i32 3/,
      "@t = global { i8, i32 } { i8 1, i32 3 }",
    ],
    [
      '%"class.std::pair" = type { i8 }\ndeclare void @_ZN1a1bEv(%"class.std::pair")\ndefine void @a_rather_long_name() {\ncall void @_ZN1a1bEv(%"class.std::pair" undef)\nret void\n}',
      /call void @\w+\(%/,
      "%T = type { } declare void @f(%T) define void @f2() { call void @f(%T undef) ret void }",
    ],
  ])("%s is cut down", async (text, holds, result) => expect(await reduced(text, holds)).toBe(result));

  test("a use order stays for as long as it is needed", async () => {
    const ordered = LEDGER.replace("  ret i32 %added\n", "  ret i32 %added\n  uselistorder i32 %next, { 1, 0 }\n");
    expect(await reduced(ordered, /uselistorder i32/)).toContain("uselistorder i32 %next, { 1, 0 }");
    expect(await reduced(ordered, /icmp/)).not.toContain("uselistorder");
  });

  test("halving keeps exactly the items that are needed", async () => {
    const items = Array.from({ length: 20 }, (_, index) => index);
    const property = fc.asyncProperty(fc.subarray(items), async (needed) => {
      const removed = await removeInHalves(items, async (some) => !some.some((item) => needed.includes(item)));
      expect(items.filter((item) => !removed.includes(item))).toEqual(needed);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("taking blocks out keeps dominance and reachability among the rest", () => {
    const edges = fc.array(fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })), {
      minLength: 8,
      maxLength: 8,
    });
    const property = fc.property(edges, fc.subarray([1, 2, 3, 4, 5, 6, 7]), (targets, doomed) => {
      const body = targets.map(([first, second], at) => `b${at}:\n  br i1 %c, label %b${first}, label %b${second}`);
      const before = new Draft(`define void @f(i1 %c) {\n${body.join("\n")}\n}`, {});
      const blocks = new Set(doomed.map((at) => before.module.block(`%b${at}`)));
      const after = new Draft(
        before.edited(() => bypassBlocks(before.module.function("@f"), blocks)),
        {},
      );
      const relations = ({ module }) => {
        const { flow, dominators } = new FunctionFacts(module.function("@f"));
        const kept = [...targets.keys()].filter((at) => !doomed.includes(at)).map((at) => module.block(`%b${at}`));
        return kept.map(
          (one) =>
            flow.isReachable(one) && kept.map((other) => flow.isReachable(other) && dominators.dominates(one, other)),
        );
      };
      expect([after.faults.length, relations(after)]).toEqual([0, relations(before)]);
    });
    fc.assert(property, { seed: 15 });
  });
});

describe("with no command", () => {
  test("keeps the attribute that is wrong, though one check serves several", () => {
    const { text } = reduce(["-"], [], { input: "declare void @f(ptr align 3, ptr dereferenceable(0))\n" });
    expect(text).toContain("align 3");
  });

  test.each([
    ["dominance", "@mean:%low", "add i32 %result, %again", "add i32 %result, %low"],
    ["phi-entries", "@mean:%result", "[ 0, %choose ], ", ""],
    ["undefined-value", "@mean:%halve", "%sum, %half", "%sum, %halve"],
    ["syntax", null, "ashr i32 %count, 1", "ashr i32 %count 1"],
    ["type-mismatch", "@mean:%sum", "%again = sdiv i32", "%again = sdiv i64"],
    ["call-mismatch", "@note", "i32 signext %near", "i32 zeroext %near"],
  ])("keeps %s", (kind, value, right, wrong) => {
    const result = reduce(["-"], [], { input: LEDGER.replace(right, wrong) });
    expect(result).toMatchObject({ status: 0, kind, value, function: "@mean", runs: 0 });
    expect(result.text.split("\n").length).toBeLessThan(20);
    expect(replay(result.out)).toMatchObject({ status: 1, stdout: expect.stringContaining(`[${kind}]`) });
  });

  test("the test is followed by its explanation", () => {
    const out = join(scratchFolder(), "out.ll");
    const { stdout } = irlint(["reduce", "fixtures/examples/sum.ll", "-o", out]);
    expect(stdout).toMatch(/^; RUN: irlint %s\n.*\}\n\nerror\[dominance\].*out\.ll: \d+ lines/s);
  });
});

describe("with a command", () => {
  const failing = (words) => `crash("LLVM ERROR: ${words}")`;

  test("the failure stays the same one", () => {
    const command = compiler(
      `${failing("the pass met a shift")} if /ashr/; ${failing("the pass met a return")} if /ret/`,
    );
    const result = reduce([FILE], command);
    expect(result).toMatchObject({ status: 0, kind: "crash", function: "@mean", command });
    expect(squeezed(result.text)).toBe(`${TRIPLE} define i32 @mean() { entry: %half = ashr i32 0, 1 ret i32 0 }`);
    expect(replay(result.out).stderr).toContain("met a shift");
  });

  test("a command that names the input gets each candidate in its place", () => {
    const result = reduce([FILE], [...compiler("crash if /declare/"), FILE]);
    expect([result.command.at(-1), result.text.match(/^d.*/gm).length]).toEqual(["{}", 1]);
  });

  test("a script decides", () => {
    const script = join(scratchFolder(), "test.sh");
    writeFileSync(script, '#!/bin/sh\ngrep -q "icmp slt" "$1"\n', { mode: 0o755 });
    expect(squeezed(reduce([FILE, "--test", script]).text)).toBe(
      `${TRIPLE} define i32 @total() { entry: %more = icmp slt i32 0, 0 ret i32 0 }`,
    );
  });

  test("a script gets its own arguments first, and its test fails while it says yes", () => {
    const script = join(scratchFolder(), "test.sh");
    writeFileSync(script, '#!/bin/sh\ngrep "$1" "$2" "$3" >/dev/null\n', { mode: 0o755 });
    const { text, out } = reduce([FILE, "--test", script, "--test-arg=-E", "--test-arg", "= (ashr|none)"]);
    expect([squeezed(text).includes("ashr i32 0, 1"), replay(out).status]).toEqual([true, 1]);
  });

  test.each([
    ["refuse 'LLVM ERROR: no shift'", "LLVM ERROR: no shift"],
    ["refuse 'fatal error: error in backend: no shift'", "error in backend: no shift"],
    ['print STDERR "LLVM ERROR: no shift\\n"', "LLVM ERROR: no shift"],
  ])("%s is a failure", (perl, detail) => {
    expect(reduce([FILE], compiler(`${perl} if /ashr/`))).toMatchObject({ status: 0, kind: "crash", detail });
  });

  test.each([
    ["its output", "ashr i\\d+", ""],
    ["its log", "^odd (shift|sum)$", 'print STDERR "odd shift\\n" if /ashr/'],
    ["a refusal", "a/b", "refuse 'error: a/b' if /ashr/"],
  ])("--match keeps a line of %s, and the test fails only while that is there", (_, pattern, perl) => {
    const { kind, text, out } = reduce([FILE, "--match", pattern], compiler(perl));
    expect([kind, squeezed(text)]).toEqual([
      "match",
      `${TRIPLE} define i32 @mean() { entry: %half = ashr i32 0, 1 ret i32 0 }`,
    ]);
    expect(replay(out).status).toBe(1);
    writeFileSync(out, text.replace("= ashr", "= add"));
    expect(replay(out).status).toBe(0);
  });

  test("a report gives the one of its modules that fails", () => {
    const listing = (opcode) =>
      `\`\`\`llvm\ndefine i8 @f(i8 %x) {\n  %y = ${opcode} i8 %x, 1\n  ret i8 %y\n}\n\`\`\`\n`;
    const input = `This is fine:\n\n${listing("add")}\nThis is not:\n\n${listing("ashr")}`;
    expect(squeezed(reduce(["-"], compiler("crash if /ashr/"), { input }).text)).toBe(
      "define i8 @f() { %y = ashr i8 0, 1 ret i8 0 }",
    );
  });

  test("a relative script still runs from another folder", () => {
    const [perl, script] = compiler("crash if /ashr/");
    const { out } = reduce([resolve(FILE)], [perl, basename(script)], { cwd: dirname(script) });
    expect(replay(out).status).toBe(128 + 9);
  });

  test("the explanation shows no log", () => {
    const out = join(scratchFolder(), "out.ll");
    const { stdout } = irlint(["reduce", FILE, "-o", out, "--", ...compiler(`${failing("a shift")} if /ashr/`)]);
    expect(stdout).toMatch(/\}\n\ncrash on @mean: LLVM ERROR: a shift\n.*out\.ll: /);
  });

  test("an interruption leaves the best result so far", async () => {
    const out = join(scratchFolder(), "out.ll");
    const command = compiler("if (!/[@]table/ && !/%low/ && /ashr/) { kill 'INT', getppid; hang } crash if /ashr/");
    const child = spawn(process.execPath, [BIN, "reduce", FILE, "-o", out, "--", ...command]);
    expect(await once(child, "close")).toEqual([null, "SIGINT"]);
    expect(readFileSync(out, "utf8")).toMatch(/^; RUN: .*ashr/s);
    expect(readFileSync(out, "utf8")).not.toContain("%index");
  });
});

describe("it refuses", () => {
  test.each([
    ["irlint finds nothing", [FILE], () => []],
    ["does not fail", [FILE], () => compiler()],
    ["does not crash: error: no", [FILE], () => compiler("refuse 'error: no'")],
    ["does not exit with 0", [FILE, "--test", "false"], () => []],
    ["on an empty module", [FILE], () => compiler("crash")],
    ["not both", [FILE, "--test", "true"], () => ["cat"]],
    ["prints no line", [FILE, "--match", "nowhere"], () => compiler()],
    ["for an empty module too", [FILE, "--match", "always"], () => compiler('print "always"')],
    ["--match needs a command", [FILE, "--match", "a"], () => []],
    ["Invalid regular expression", [FILE, "--match", "("], () => ["cat"]],
    ["--test-arg needs --test", [FILE, "--test-arg", "a"], () => []],
    ['has no "clang -cc1" command', [FILE, "--reproducer", FILE], () => []],
    ["needs one file", [FILE, FILE], () => []],
  ])("%s", (words, args, command) => {
    expect(reduce(args, command())).toMatchObject({ status: 2, text: null, stderr: expect.stringContaining(words) });
  });

  test("to write over its input", () => {
    const copy = join(scratchFolder(), "sum.ll");
    copyFileSync("fixtures/examples/sum.ll", copy);
    expect(irlint(["reduce", copy, "-o", copy])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is an input"),
    });
    expect(readFileSync(copy)).toEqual(readFileSync("fixtures/examples/sum.ll"));
  });
});
