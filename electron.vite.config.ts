import { createRequire } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const { resolve } = createRequire(import.meta.url)('./aliases.cjs');

export default defineConfig({
  main: {
    resolve,
    build: {
      // The command line runs these same files on plain Node.
      target: 'node20',
      // Every start loads these, and one bundle loads far quicker than their hundreds of files.
      externalizeDeps: {
        exclude: [
          'zod',
          'conf',
          'electron-store',
          'date-fns',
          'intl-messageformat',
          'env-paths',
          'jsep',
          'lru-cache',
          'stemmer',
          'proxy-from-env',
        ],
      },
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/main.ts',
          'index-worker': 'src/main/library/index/worker.ts',
          'reader-worker': 'src/main/library/readers/worker.ts',
          'model-worker': 'src/main/models/local/worker.ts',
        },
      },
    },
  },
  preload: {
    resolve,
    // A sandboxed preload must be CommonJS and cannot load packages.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  renderer: {
    resolve,
    plugins: [react()], // The font comes with the styles, so that the first frame has its text.
    build: { minify: true, assetsInlineLimit: 60_000, chunkSizeWarningLimit: 900 },
  },
});
