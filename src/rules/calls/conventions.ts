import { type Releases, until } from "../../source/releases";

/** The conventions of entry points, each with the releases that still let a call have it. */
export const NOT_CALLABLE: Readonly<Record<string, Releases | undefined>> = {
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
