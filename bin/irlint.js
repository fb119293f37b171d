#!/usr/bin/env node
// From Node 22 on, later runs need not compile the program again.
require("node:module").enableCompileCache?.();
require("../dist/cli.js");
