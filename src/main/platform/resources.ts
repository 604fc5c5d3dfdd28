import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from src/ under test and from out/ once built, at different depths.
function findAppRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

export const appRoot = findAppRoot();

export function resourcePath(...parts: string[]): string {
  return join(appRoot, 'resources', ...parts);
}

export function readResource(...parts: string[]): string {
  return readFileSync(resourcePath(...parts), 'utf8').replaceAll('\r\n', '\n');
}
