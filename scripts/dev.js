// Runs the app from source, reloading as files change.
import { spawnSync } from 'node:child_process';
import { electronArguments, ensureDisplay, ensureElectron } from './electron-runtime.js';

process.env.ELECTRON_EXEC_PATH = ensureElectron();
await ensureDisplay();
const sandbox = electronArguments().includes('--no-sandbox') ? '--noSandbox' : '';
process.exitCode = spawnSync(`electron-vite dev --watch ${sandbox}`, { stdio: 'inherit', shell: true }).status ?? 1;
