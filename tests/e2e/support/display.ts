import { ensureDisplay, ensureElectron } from '../../../scripts/electron-runtime.js';

/** Runs before all specs; what it returns runs after them. */
export default function setUp() {
  process.env.ELECTRON_EXEC_PATH = ensureElectron();
  return ensureDisplay();
}
