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
const runner = { run: async (command) => ({ output: Buffer.from(LISTINGS[command.at(-1)]) }) };
const commandFor = async (line) =>
  (await RunLineReader.for(new Oracle(runner, ["my-opt"], 1))).commandFor(new Source("", `; RUN: ${line}`)).join(" ");

test.each([
  ["opt < %s -passes=gvn -S | FileCheck %s", "-passes=gvn"],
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
])("from %j it takes %s", async (line, taken) => expect(await commandFor(line)).toBe(`my-opt -S ${taken}`));

test.each([
  "sh -c 'opt -passes=gvn'",
  "opt -passes=dot-callgraph",
  "opt -passes=mine",
  "opt -passes='gvn<file=/tmp/a>'",
  "opt -S",
])("it takes nothing from %j", (line) => expect(commandFor(line)).rejects.toThrow("no RUN line"));

test("a pipeline keeps its nesting when passes go", () => {
  const text =
    "globalopt,cgscc(devirt<4>(inline,function<eager-inv>(sroa<modify-cfg>,loop(licm),loop(indvars)))),require<aa>";
  const passes = passesIn(text);
  expect(spellPipeline(passes)).toBe(text);
  expect(spellPipeline(passes.filter(({ name }) => name === "indvars"))).toBe(
    "cgscc(devirt<4>(function<eager-inv>(loop(indvars))))",
  );
});
