import { defineConfig } from "vitest/config";

// These tests run real LLVM 14, 19 and 22, and fail if one is missing.
export default defineConfig({ test: { include: ["test/llvm/**/*.test.ts"], testTimeout: 600_000 } });
