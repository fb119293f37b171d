import { compare } from "../src/index";

export const LAYOUT = 'target datalayout = "e-i64:64-f80:128-n8:16:32:64-S128"';

/** `header` is as in `i8 @f(i8 %x)`, and `body` has ` | ` between its lines. */
export const define = (header, body) => `define ${header} {\n  ${body.split(/\s+\|\s+/).join("\n  ")}\n}\n`;

/** The two modules of a row. Each has `shared`, and a function with `header`, or in the second with `newHeader`. */
export const modulesOf = ({ shared = "", header, newHeader = header, before, after = before }) =>
  [define(header, before), define(newHeader, after)].map((fn) => `${LAYOUT}\n${shared}\n${fn}`);

export const compareRow = (row) => compare(...modulesOf(row));

/** Why `@f` was not compared, if it was not. */
export const reasonsIn = ({ omissions }) =>
  omissions
    .filter((one) => one.function === "@f")
    .map(({ message }) => message.replace("@f was not compared, since ", ""));
