// Microsoft's Visual C++ runtime, which a clean Windows lacks. electron-builder runs this file after packing.
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { installFromCondaForge } from './electron-runtime.js';

export const RUNTIME_FILES = ['vcruntime140.dll', 'vcruntime140_1.dll', 'msvcp140.dll', 'msvcp140_1.dll'];

const filesUnder = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** Visual Studio's redistributable files where its developer prompt names them, else conda-forge's package of them. */
function runtimeFolder() {
  const { VCToolsRedistDir: redistributable } = process.env;
  const root = redistributable
    ? join(redistributable, 'x64')
    : join(envPaths('briefdesk', { suffix: '' }).cache, 'vc-runtime');
  const find = () => existsSync(root) && filesUnder(root).find((file) => basename(file) === RUNTIME_FILES[0]);
  if (!find() && !redistributable) installFromCondaForge('vc14_runtime', root, ['--platform', 'win-64', '--no-deps']);
  const found = find();
  if (!found) throw new Error(`The Visual C++ runtime is not in ${root}.`);
  return dirname(found);
}

/** Puts the runtime beside each native module that needs it. Windows looks there, and not beside the program. */
export function addWindowsRuntime(app) {
  const source = runtimeFolder();
  const needsIt = (file) => file.endsWith('.node') && readFileSync(file).includes('VCRUNTIME140.dll');
  for (const module of filesUnder(app).filter(needsIt))
    for (const name of RUNTIME_FILES) copyFileSync(join(source, name), join(dirname(module), name));
}

export default function afterPack({ electronPlatformName, appOutDir }) {
  if (electronPlatformName === 'win32') addWindowsRuntime(appOutDir);
}
