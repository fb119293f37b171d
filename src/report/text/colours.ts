import { Chalk } from "chalk";
import type { Palette } from "../format";

const { bold } = new Chalk({ level: 1 });

export const COLOURS: Palette = { error: bold.red, warning: bold.yellow, frame: bold.blue, strong: bold };
