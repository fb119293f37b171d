#!/usr/bin/env node
// From Node 22 on, later runs need not compile the program again.
require("node:module").enableCompileCache?.();
// Checking has a build of its own, without the work of the other commands, which starts sooner.
const namesCommand = process.argv.some((word) =>
  /^(run|compare|uses|print|graph|explain|triage|reduce|stress)$/.test(word),
);
require(namesCommand ? "../dist/cli.js" : "../dist/check.js");
