import { expect, test } from "vitest";
import { Oracle } from "../src/compiler/oracle";
import { passesIn, spellPipeline } from "../src/invocation/pipeline";
import { Source } from "../src/source/source";
import { RunLineReader } from "../src/stress/run-lines";

const LISTINGS = {
  "--print-passes":
    "Module passes:\n  globalopt\n  dot-callgraph\nFunction passes:\n  gvn\n  view-cfg\nLoop passes:\n  licm\n",
  "--help-hidden": [
    "  --gvn-max-depth=<uint>   - How deep",
    "  --enable-pre             - A switch",
    "  --view-edge-bundles      - Starts a viewer",
    "  --config=<string>        - A path",
    "  -o <filename>            - Output",
    "  --strategy=<value>       - How",
    "    =greedy                -   At once",
  ].join("\n"),
};
const LLC_HELP = "OVERVIEW: llvm system compiler\n  --global-isel   - A switch\n  --fast-isel-abort=<int>   - Stop";
function oracleOf(listings) {
  const answer = (word) => ({
    output: Buffer.from(listings[word] ?? ""),
    status: Number(!/^-passes=(default|plugged)/.test(word)),
  });
  return new Oracle({ run: async (command) => answer(command.at(-1)) }, ["my-tool"], 1);
}
async function read(line, listings = LISTINGS, turn = 0) {
  const oracle = oracleOf(listings);
  const { command, leftOut } = await (await RunLineReader.for(oracle)).commandFor(
    new Source("", `; RUN: ${line}`),
    oracle,
    turn,
  );
  return { words: command.slice(1).join(" "), leftOut };
}

test.each([
  ["opt < %s -passes=gvn -S | FileCheck %s", "-passes=gvn"],
  ["opt -S<%s -passes=gvn|FileCheck %s -enable-pre", "-passes=gvn"],
  [
    "opt -passes='function(gvn<pre>),globalopt' \\\n; RUN: -gvn-max-depth 3 -enable-pre=false %s",
    "-passes=function(gvn<pre>),globalopt -gvn-max-depth=3 -enable-pre=false",
  ],
  ["opt -O2 -mtriple x86_64-linux -strategy=greedy", "-passes=default<O2> -mtriple=x86_64-linux -strategy=greedy"],
  ["opt -basic-aa -gvn -licm %s", "-passes=function(gvn),function(loop-mssa(licm))"],
  ["llc %s\n; RUN: opt -passes=view-cfg\n; RUN: opt -passes=gvn", "-passes=gvn"],
  [
    "opt -passes=gvn -o 1 -o=out -config=1 -config=a -view-edge-bundles -load-pass-plugin=a.so @args -strategy=x > out; touch x",
    "-passes=gvn",
  ],
  ["opt -passes='gvn<no-verify-fixpoint>' -mcpu=help; opt -enable-pre", "-passes=gvn<no-verify-fixpoint>"],
  ["opt -passes=gvn -mtriple=../a/b -mcpu=$(x)", "-passes=gvn"],
  ["opt -load-pass-plugin=%lib/mine.so -passes=plugged,gvn %s", "-passes=plugged,gvn"],
])("from %j it takes %s", async (line, taken) => expect((await read(line)).words).toBe(`-S ${taken}`));

test.each([
  ["sh -c 'opt -passes=gvn'", "no RUN line"],
  ["opt -S", "no RUN line"],
  ["opt -passes=gvn\n; XFAIL: *", "expected to fail"],
  ["not opt -passes=gvn %s", "no RUN line"],
  ["sed s/a/b/ %s | opt -passes=gvn", "no RUN line"],
  ["opt -passes=gvn,dot-callgraph", "has dot-callgraph,"],
  ["opt -passes=mine", "has mine,"],
  ["opt -mine %s", "has -mine,"],
  ["opt -passes='gvn<file=/tmp/a>'", "has gvn<file=/tmp/a>,"],
])("it takes nothing from %j", (line, reason) => expect(read(line)).rejects.toThrow(reason));

test.each([
  ["opt -passes=gvn -config=a", "-config=a"],
  ["opt -gvn", undefined],
  ["opt -passes=gvn -print-after-all -stats", undefined],
])("from %j, a failure may be due to %s", async (line, word) => expect((await read(line)).leftOut).toBe(word));

test("the lines for llc take turns", async () => {
  const lines = "llc -O0 -mtriple arm -mattr=+a -mattr=+b -fast-isel-abort=1 < %s\n; RUN: %llc -global-isel %s -o -";
  const turns = await Promise.all([0, 1, 2].map((turn) => read(lines, { "--help-hidden": LLC_HELP }, turn)));
  const first = { words: "-O0 -mtriple=arm -mattr=+a -mattr=+b", leftOut: undefined };
  expect(turns).toEqual([first, { words: "-global-isel", leftOut: undefined }, first]);
});

test("a pipeline keeps its nesting when passes go", () => {
  const text =
    "globalopt,cgscc(devirt<4>(inline,function<eager-inv>(sroa<modify-cfg>,loop(licm),loop(indvars)))),require<aa>";
  const passes = passesIn(text);
  expect(spellPipeline(passes)).toBe(text);
  expect(spellPipeline(passes.filter(({ name }) => name === "indvars"))).toBe(
    "cgscc(devirt<4>(function<eager-inv>(loop(indvars))))",
  );
});
