// Commands as a shell writes them. Nothing here expands a variable or a glob.
import parse from "shell-quote/parse";
import type { Command } from "./programs";

const REDIRECTION = /^&?[<>]/;
/** Far above clang's longest line for its front end. */
const MAX_LINE_LENGTH = 1 << 17;

/** The commands of one line, without their redirections, though a file for standard input stays as a word. There are none if a shell could not read it. */
export function commandsIn(line: string): Command[] {
  const commands: string[][] = [[]];
  let isRedirected = false;
  for (const entry of entriesOf(line)) {
    const words = commands[commands.length - 1];
    if (typeof entry === "string" || "pattern" in entry) {
      if (!isRedirected) words.push(typeof entry === "string" ? entry : entry.pattern);
      isRedirected = false;
    } else if ("op" in entry) {
      isRedirected = REDIRECTION.test(entry.op) && entry.op !== "<";
      if (!REDIRECTION.test(entry.op)) commands.push([]);
      // The number of a stream, as in `2>&1`.
      else if (entry.op.startsWith(">") && /^[12]$/.test(words.at(-1) ?? "")) words.pop();
    }
  }
  return commands.filter((words) => words.length > 0);
}

function entriesOf(line: string): ReturnType<typeof parse> {
  try {
    return line.length > MAX_LINE_LENGTH ? [] : parse(line, (name) => `$${name}`);
  } catch {
    return [];
  }
}
