// rustc cannot read IR, so a reduction goes on with the opt or llc of the same release of LLVM.
import { join } from "node:path";
import type { Command } from "../../invocation/programs";
import { wordsOf } from "../../source/wording";
import { OUTPUT_ARGUMENT, withInput } from "../command";
import type { Oracle } from "../oracle";
import { locate } from "../toolchain";
import { type Driver, llcRoute, optRoute, type Settings } from "./driver";

/** Options whose value may be the next word. */
const TAKES_VALUE = /^(?:-[CZo]|--(?:codegen|emit|out-dir|json|error-format))$/;
/** These choose where the results go, or wrap the messages. */
const ABOUT_OUTPUT = /^(?:-o|--(?:emit|out-dir|json|error-format)=|-C(?:incremental|extra-filename|save-temps))/;

export const rustc: Driver = {
  programs: ["rustc"],
  sourceReducer: "treereduce-rust or icemelter",
  async plan(oracle, at, file) {
    const given = withInput(oracle.command, file);
    const start = given.slice(0, at + (given[at + 1]?.startsWith("+") ? 2 : 1));
    const words = joined(given.slice(start.length));
    const common = [...start, ...words.filter((word) => !ABOUT_OUTPUT.test(word)), "-o", OUTPUT_ARGUMENT];
    // A kind may name its own file, as in `--emit=obj=a.o`.
    const kinds = valuesOf(words, "--emit=").map((list) => `--emit=${list.replace(/=[^,]*/g, "")}`);
    const optimised = [...common, "--emit=llvm-ir", "-Ccodegen-units=1"];
    const [settings, { opt, llc }] = [settingsOf(words), await toolsFor(oracle, start)];
    return {
      whole: [...common, ...kinds],
      printing: {
        "front-end": [...optimised.filter((word) => !word.startsWith("-Cpasses=")), "-Cno-prepopulate-passes"],
        optimised,
      },
      routes: [...(llc ? [llcRoute(llc, settings)] : []), ...(opt ? [optRoute(opt, settings)] : [])],
    };
  },
};

/** Each option that matters here as one word, in one spelling. */
function joined(words: Command): string[] {
  const all: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const glue = words[at].startsWith("--") ? "=" : "";
    const word = TAKES_VALUE.test(words[at]) ? `${words[at]}${glue}${words[++at] ?? ""}` : words[at];
    all.push(word.replace(/^--codegen=/, "-C").replace(/^-C\w[-\w]*/, (name) => name.replaceAll("_", "-")));
  }
  return all;
}

function valuesOf(words: Command, option: string): string[] {
  return words.flatMap((word) => (word.startsWith(option) ? [word.slice(option.length)] : []));
}

function settingsOf(words: Command): Settings {
  const last = (option: string): string | undefined => valuesOf(words, option).at(-1);
  return {
    level: `O${last("-Copt-level=") ?? (words.includes("-O") ? 3 : 0)}`,
    morePasses: valuesOf(words, "-Cpasses=").flatMap(wordsOf),
    forBoth: valuesOf(words, "-Cllvm-args=").flatMap(wordsOf),
    forOpt: valuesOf(words, "-Zllvm-plugins=")
      .flatMap(wordsOf)
      .map((path) => `-load-pass-plugin=${path}`),
    forLlc: [
      "-filetype=obj",
      `-relocation-model=${last("-Crelocation-model=") ?? "pic"}`,
      ...valuesOf(words, "-Ctarget-feature=").map((features) => `-mattr=${features}`),
    ],
  };
}

/** Those of rustup's llvm-tools, else the system's of that release, else any. The failure itself shows whether they do. */
async function toolsFor(oracle: Oracle, start: Command): Promise<{ opt?: string; llc?: string }> {
  const ask = async (...words: string[]): Promise<string> =>
    String((await oracle.aside([...start, ...words]).run("")).output);
  const [version, root] = [await ask("-vV"), (await ask("--print", "sysroot")).trim()];
  const [host, release] = [/^host: (.*)/m, /^LLVM version: (\d+)/m].map((pattern) => pattern.exec(version)?.[1] ?? "");
  const find = (tool: string): string | undefined =>
    [join(root, "lib/rustlib", host, "bin", tool), `${tool}-${release}`, tool].find((name) => locate(name) !== null);
  return { opt: find("opt"), llc: find("llc") };
}
