import { fileURLToPath } from 'node:url';

// A test's own `process.env` is a copy, which ONNX Runtime would not see.
process.env.ORT_DISABLE_TELEMETRY = '1';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

export default {
  rootDir: process.cwd(),
  testMatch: ['**/*.test.{ts,mjs}'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': here('jest-transform.cjs') },
  testEnvironment: here('jest-environment.cjs'),
  // Turbo already runs the packages side by side, and a busy machine must not fail a test.
  maxWorkers: 1,
  testTimeout: 120_000,
};
