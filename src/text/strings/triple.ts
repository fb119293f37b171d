import { ALL_RELEASES, type Releases, releases, since } from "../../source/releases";

/** What opt and llc take for the address spaces of a triple, when the module has no data layout. */
export function impliedLayout(triple: string): string {
  if (triple.startsWith("avr")) return "P1";
  if (/^(amdgcn|r600)/.test(triple)) return "A5-G1";
  return /^spirv?(32|64)?(-|$)/.test(triple) ? "G1" : "";
}

/** Whether a triple's pointers have 64 bits. */
export function isWideTriple(triple: string): boolean {
  return /^(\w*64(?!_32)|s390x|amdgcn|sparcv9)/.test(triple) && !/x32|ilp32|abin32/.test(triple);
}

/** The releases that take a triple to mean Windows' format of object files. Only two tidy the triple up first. */
export function releasesSeeingCoff(triple: string): Releases {
  const [processor, , system = ""] = triple.split("-");
  if (triple.endsWith("-coff")) return ALL_RELEASES;
  if (/(elf|macho)$/.test(triple) || !/^(x86|i\d86|amd64|arm|thumb|aarch64)/.test(processor)) return 0;
  if (/^(windows|win32)/.test(system)) return ALL_RELEASES;
  if (system === "uefi") return since(18);
  return /windows|win32|mingw|cygwin/.test(triple) ? releases(19, 20) : 0;
}

/** False for graphics processors, for BPF, and for the small processors on which an int has 16 bits. */
export function hasOrdinaryC(triple: string): boolean {
  return !/^(amdgcn|r600|nvptx|spir|dxil|air|bpf|avr|msp430)/.test(triple);
}

/** Whether a long has 32 bits, however wide a pointer is. */
export function hasShortLong(triple: string): boolean {
  return /windows|win32|mingw|uefi/.test(triple) && !triple.includes("cygnus");
}
