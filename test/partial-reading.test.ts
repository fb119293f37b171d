// `print`, `uses` and `graph` keep few bodies in memory. They must answer as the whole graph does.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, print } from "../src/index";
import { loadAround, printSource } from "../src/lint/load";
import { useListsAsJson } from "../src/report/use-lists";
import { Source } from "../src/source/source";
import { shuffled, VALID_FILES } from "./valid-fixtures";

const sourceOf = (text) => new Source("input.ll", Buffer.from(text));
const useLists = (values) => JSON.parse([...useListsAsJson(values)].join(""));
const named = (module) => module.values().filter((value) => value.name !== null);

/** By position, since printing closes the gaps between numbers. */
function order(module) {
  const values = module.values();
  return named(module).map((value) => value.uses().map((use) => [values.indexOf(use.user), use.index]));
}

describe.each(VALID_FILES)("%s", (file) => {
  const texts = { "as saved": readFileSync(file, "latin1"), "with directives": shuffled(file, 7).text };

  test.each(Object.keys(texts))("%s, print keeps every value and its use order", (form) => {
    const printed = [...printSource(sourceOf(texts[form]), { preserveUseOrder: true })].join("");
    expect(order(parse(printed))).toEqual(order(parse(texts[form])));
    expect(print(parse(printed))).toBe(print(parse(texts[form])));
  });

  test.each(Object.keys(texts))("%s, one value has the uses that it has in the whole module", (form) => {
    for (const whole of useLists(named(parse(texts[form])))) {
      const module = loadAround(sourceOf(texts[form]), whole.value, {});
      expect(useLists([module.value(whole.value)])).toEqual([whole]);
    }
  });
});
