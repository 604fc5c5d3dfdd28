import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeParts, openParts, type Parts } from '../src/main/desk/parts';
import { keysForThisRun } from '../src/main/platform/keys';
import { forkNode } from '../src/main/platform/worker';

/** Runs `work` on the parts of an empty data folder, which is removed afterwards. */
export async function withScratchParts<Result>(work: (parts: Parts) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'briefdesk-scratch-'));
  const front = { folder, keys: keysForThisRun(), spawn: forkNode, notify() {} };
  const parts = openParts({ ...front, openSettingsFile: () => ({ store: {} }) });
  try {
    return await work(parts);
  } finally {
    await closeParts(parts);
    rmSync(folder, { recursive: true, force: true });
  }
}
