import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

const { resolve } = createRequire(import.meta.url)('./aliases.cjs');

export default defineConfig({
  resolve,
  test: {
    // Tests mostly wait on worker processes, so no core is kept free.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/{live,windows}/**'],
          setupFiles: ['tests/support/isolate.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'live',
          include: ['tests/live/**/*.test.ts'],
          globalSetup: ['tests/live/setup.ts'],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      {
        extends: true,
        test: { name: 'windows', include: ['tests/windows/*.test.ts'], testTimeout: 900_000, hookTimeout: 1_800_000 },
      },
    ],
  },
});
