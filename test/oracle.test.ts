import { expect, test } from "vitest";
import { identityOf } from "../src/compiler/failure";
import { Oracle } from "../src/compiler/oracle";

const MODULE = "@g = global i32 1\n";
const CRASH = { status: null, signal: "SIGSEGV" };

/** An oracle whose runs end as `behave` says, given the text and the number of the run. */
function oracleFor(behave) {
  const runner = {
    runs: 0,
    async run(_, text) {
      const { output = MODULE, ...end } = behave(text.toString(), ++runner.runs);
      return { status: 0, signal: null, passedLimit: null, log: "", seconds: 0, ...end, output: Buffer.from(output) };
    },
  };
  return { oracle: new Oracle(runner, ["tool"], 10), runner };
}

test.each([
  [undefined, 4, () => ({})],
  [undefined, 1, () => ({ status: 1 })],
  ["crash", 1, () => CRASH],
  ["hang", 1, () => ({ status: null, signal: "SIGKILL", passedLimit: "time" })],
  ["broken-output", 1, () => ({ output: "@g = global ptr <badref>\n" })],
  ["nondeterministic", 2, (_, run) => ({ output: `@g = global i32 ${run}\n` })],
  ["order-dependent", 4, (text) => ({ output: `@g = global i1 ${text.includes("uselistorder")}\n` })],
])("it sees %s in %i runs", async (kind, runs, behave) => {
  const { oracle, runner } = oracleFor(behave);
  const { failure } = await oracle.observe(`${MODULE}uselistorder ptr @g, { 1, 0 }\n`, { repeats: 2 });
  expect([failure?.kind, runner.runs]).toEqual([kind, runs]);
});

test("it looks no further than it is asked to", async () => {
  const { oracle, runner } = oracleFor((_, run) => ({ output: `@g = global i32 ${run}\n` }));
  expect([(await oracle.observe(MODULE, { upTo: "broken-output", repeats: 2 })).failure, runner.runs]).toEqual([
    null,
    1,
  ]);
});

test("another failure does not reproduce a known one", async () => {
  const { oracle } = oracleFor((text) => ({ ...CRASH, signal: text === MODULE ? "SIGSEGV" : "SIGBUS" }));
  const { failure: known } = await oracle.observe(MODULE);
  const reproduced = async (text) => (await oracle.reproduce(known, Buffer.from(text), "candidate")).failure;
  expect([await reproduced(MODULE), await reproduced("")]).toEqual([known, null]);
});

test("a failure is confirmed only if it comes every time, and the control never fails", async () => {
  const confirmed = async (lastFailing, isControlSound) => {
    const { oracle } = oracleFor((_, run) => (run <= lastFailing ? CRASH : {}));
    const { failure } = await oracle.observe(MODULE);
    return (await oracle.confirm(failure, MODULE, {}, async () => isControlSound)) !== null;
  };
  expect([await confirmed(5, true), await confirmed(4, true), await confirmed(5, false)]).toEqual([true, false, false]);
});

test.each([
  [true, ["dominance", "a", "%x"], ["dominance", "a", "%y"]],
  [false, ["dominance", "a", "%x"], ["dominance", "b", "%x"]],
  [true, ["syntax", "a", "%5"], ["syntax", "a", "%1"]],
  [false, ["syntax", "a", "}"], ["syntax", "a", "i32"]],
])("it is %s that the findings %j and %j are one", (isSame, ...findings) => {
  const [first, second] = findings.map(([rule, check, marked]) => identityOf({ rule, check }, { marked }));
  expect(first === second).toBe(isSame);
});
