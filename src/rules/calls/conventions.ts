import { type Releases, until } from "../../source/releases";

/** The other spellings of the conventions that the checks of calls name. */
const NAMES: Readonly<Record<string, string | undefined>> = {
  "cc 0": "ccc",
  "cc 8": "fastcc",
  "cc 9": "coldcc",
  "cc 18": "tailcc",
  "cc 20": "swifttailcc",
  "cc 71": "ptx_kernel",
  "cc 76": "spir_kernel",
  "cc 87": "amdgpu_vs",
  "cc 88": "amdgpu_gs",
  "cc 89": "amdgpu_ps",
  "cc 90": "amdgpu_cs",
  "cc 91": "amdgpu_kernel",
  "cc 93": "amdgpu_hs",
  "cc 95": "amdgpu_ls",
  "cc 96": "amdgpu_es",
  "cc 104": "amdgpu_cs_chain",
  "cc 105": "amdgpu_cs_chain_preserve",
  "cc 124": "amdgpu_gfx_whole_wave",
  "riscv_vls_cc(128)": "riscv_vls_cc",
};

/** The conventions of entry points, each with the releases that still let a call have it. */
const NOT_CALLABLE: Readonly<Record<string, Releases | undefined>> = {
  ptx_kernel: until(22),
  spir_kernel: until(20),
  amdgpu_vs: until(20),
  amdgpu_gs: until(20),
  amdgpu_ps: until(20),
  amdgpu_cs: until(20),
  amdgpu_kernel: until(20),
  amdgpu_hs: until(20),
  amdgpu_ls: until(20),
  amdgpu_es: until(20),
  amdgpu_cs_chain: until(16),
  amdgpu_cs_chain_preserve: until(16),
  amdgpu_gfx_whole_wave: until(21),
};

export function conventionName(written: string): string {
  return NAMES[written] ?? written;
}

/** Undefined if every release lets a call have the convention. */
export function releasesThatCall(written: string): Releases | undefined {
  const name = conventionName(written);
  const accepting = NOT_CALLABLE[name];
  // Those that took these by number had no word for them yet.
  const isNewWord = name === written && (name.includes("chain") || name.includes("whole_wave"));
  return isNewWord ? 0 : accepting;
}

/** False also where a number may be the other's name. */
export function conventionsDiffer(first: string, second: string): boolean {
  const names = [first, second].map(conventionName);
  const words = names.filter((name) => !name.startsWith("cc "));
  return names[0] !== names[1] && (words.length !== 1 || Object.values(NAMES).includes(words[0]));
}
