import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: '../e2e/support/display.ts',
  outputDir: '../../test-results/package',
  workers: 1,
  timeout: 1_800_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
});
