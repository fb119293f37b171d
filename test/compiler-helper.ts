import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./cli-helper";

/** A command that copies its input, less its comments, to its output, after `body` has had its way with `ir`. */
export function compiler(body = "") {
  const script = join(scratchFolder(), "compiler.cjs");
  writeFileSync(
    script,
    `const fs = require("node:fs");
    let ir = fs.readFileSync(process.argv[2]?.endsWith(".ll") ? process.argv[2] : 0, "utf8").replace(/^;.*/gm, "");
    const crash = () => process.kill(process.pid, "SIGKILL");
    const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    const count = () => (fs.appendFileSync(__dirname + "/runs", "."), fs.statSync(__dirname + "/runs").size);
    ${body};
    fs.writeSync(1, ir);`,
  );
  return [process.execPath, script];
}
