import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { electronArguments, ensureElectron } from '../../scripts/electron-runtime.js';
import { openNodeDesk } from '../../src/main/cli/session';
import { compare, quantile } from './report';

export async function measureLaunch(): Promise<void> {
  const executable = ensureElectron();
  const scratch = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));
  const waits: number[] = [];

  async function launch(folder: string, ...flags: string[]): Promise<number> {
    const args = [...electronArguments(), join(import.meta.dirname, 'stopwatch.js'), ...flags];
    const env = { ...process.env, BRIEFDESK_DATA: join(scratch, folder) };
    const began = Date.now();
    const { stdout } = await promisify(execFile)(executable, args, { env, timeout: 120_000 });
    const [usable = 0, answered = 0] = ['usable', 'answered'].map(
      (name) => Number(stdout.match(`${name} (\\d+)`)?.[1]) - began,
    );
    if (flags.length === 0) waits.push(answered - usable);
    return usable;
  }

  try {
    const desk = openNodeDesk(join(scratch, 'practice'));
    await desk.settings.update({ firstRunDone: true });
    await desk.library.loadSample();
    await desk.close();
    await compare(
      'Launch to a usable composer',
      { rounds: 9, target: 1.5 },
      ['empty window', () => launch('empty', '--empty')],
      ['Briefdesk', () => launch('practice')],
    );
    console.log(`  The desk has answered ${quantile(waits, 0.5)} ms later`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
