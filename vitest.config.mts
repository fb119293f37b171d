import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test asserts a time; the limit only ends one that hangs.
  test: { include: ["test/**/*.test.ts"], exclude: ["test/llvm/**"], testTimeout: 120_000, maxWorkers: "100%" },
});
