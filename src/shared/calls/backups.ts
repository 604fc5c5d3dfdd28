import { z } from 'zod';
import { command, nothing, query } from './call';
import { savePath } from './desktop';

export const BACKUP_EXTENSION = 'briefdesk';

const path = z.string().min(1);
const passphrase = z.string().min(1).max(1000).optional();

const aboutSchema = z.object({ madeAt: z.number(), encrypted: z.boolean() });

const contentsSchema = z.object({ clients: z.number(), conversations: z.number(), documents: z.number() });
export type Contents = z.infer<typeof contentsSchema>;

const backupSchema = z.object({ path, ...aboutSchema.shape, ...contentsSchema.shape });

const writtenSchema = backupSchema.extend({ bytes: z.number() });
export type Written = z.infer<typeof writtenSchema>;

/** `replaced` is the file that now holds what was there before. */
const restoredSchema = backupSchema.extend({ replaced: path });
export type Restored = z.infer<typeof restoredSchema>;

/** A backup that Briefdesk made by itself, in the data folder. */
export const copySchema = z.object({
  path,
  kind: z.enum(['daily', 'before-restore', 'before-upgrade']),
  madeAt: z.number(),
  bytes: z.number(),
});
export type Copy = z.infer<typeof copySchema>;

export const backupCalls = {
  /** Newest first. */
  copies: query(nothing, z.array(copySchema)),
  /** Set while the store is the empty one begun in place of a damaged one: `latest` is the backup to offer. */
  damage: query(nothing, z.object({ latest: copySchema.optional() }).nullable()),
  /** Without `replace`, a fault that starts with `replaces-` asks before another practice's backup, or a full one, is lost. */
  write: command(z.object({ path: savePath, passphrase, replace: z.boolean().optional() }), writtenSchema),
  writeDaily: command(nothing, writtenSchema),
  /** What can be told of a backup without its passphrase. */
  about: query(z.object({ path }), aboutSchema),
  /** Reports `restore` progress. */
  restore: command(z.object({ path, passphrase }), restoredSchema),
};
