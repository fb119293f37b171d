// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

import { aarch64 } from "./aarch64";
import { amdgcn } from "./amdgcn";
import { arm } from "./arm";
import { avr } from "./avr";
import { bpf } from "./bpf";
import { dx } from "./dx";
import { hexagon } from "./hexagon";
import { loongarch } from "./loongarch";
import { mips } from "./mips";
import { nvvm } from "./nvvm";
import { ppc } from "./ppc";
import { r600 } from "./r600";
import { riscv } from "./riscv";
import { s390 } from "./s390";
import { spv } from "./spv";
import { ve } from "./ve";
import { wasm } from "./wasm";
import { x86 } from "./x86";
import { xcore } from "./xcore";

export const BY_TARGET: Readonly<Record<string, readonly string[]>> = { aarch64, amdgcn, arm, avr, bpf, dx, hexagon, loongarch, mips, nvvm, ppc, r600, riscv, s390, spv, ve, wasm, x86, xcore };
