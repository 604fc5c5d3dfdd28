import type { Notice } from '@shared/notice';
import { modelRefSchema } from '@shared/setup';
import Conf from 'conf';
import { z } from 'zod';
import { type Desk, openDesk } from '../desk';
import { dataFolder } from '../platform/folders';
import { keysForThisRun } from '../platform/keys';
import { forkNode } from '../platform/worker';
import type { Session } from './command';

export const commonOptionsSchema = z.looseObject({
  data: z.string().min(1).optional(),
  json: z.boolean().optional(),
  batch: z.boolean().optional(),
  model: modelRefSchema.optional(),
  client: z.string().trim().min(1).optional(),
  fileNumber: z.string().trim().min(1).optional(),
});
export type CommonOptions = z.infer<typeof commonOptionsSchema>;

function report(notice: Notice): void {
  if (notice.kind === 'warning') process.stderr.write(`warning: ${notice.wording.en}\n`);
  if (notice.kind === 'progress' && process.stderr.isTTY) {
    const share = Math.floor((100 * notice.done) / Math.max(1, notice.total));
    process.stderr.write(`\r\x1b[K${notice.finished ? '' : `${notice.job} ${share}%`}`);
  }
}

/** The desk as plain Node opens it. */
export function openNodeDesk(
  folder: string,
  { model, notify = report }: { model?: string; notify?(notice: Notice): void } = {},
): Desk {
  return openDesk({
    folder,
    model,
    notify,
    keys: keysForThisRun(),
    spawn: forkNode,
    openSettingsFile: (cwd) => new Conf({ cwd, configName: 'settings', configFileMode: 0o600 }),
  });
}

export function openSession(options: CommonOptions): Session & { close(): Promise<void> } {
  const interrupt = new AbortController();
  process.once('SIGINT', () => {
    interrupt.abort();
    // A command that heeds the signal has a moment to store what it has.
    setTimeout(() => process.exit(130), 1500).unref();
  });
  const { client: name, fileNumber } = options;
  let opened: Desk | undefined;
  const desk = () => {
    opened ??= openNodeDesk(dataFolder(options.data), { model: options.model });
    return opened;
  };
  return {
    desk,
    options,
    signal: interrupt.signal,
    clientId: async () => (name || fileNumber ? (await desk().clients.open({ name, fileNumber })).id : null),
    close: async () => opened?.close(),
  };
}
