import { z } from 'zod';
import { providerNames } from '../providers';
import { idSchema, nothing, query } from './call';

const purposeSchema = z.enum([...providerNames, 'download', 'web']);
export type Purpose = z.infer<typeof purposeSchema>;

export const logEntrySchema = z.object({
  id: z.number(),
  at: z.number(),
  purpose: purposeSchema,
  host: z.string(),
  bytes: z.number(),
  /** `relayed` went to a server on this machine that passes it on to the internet. */
  outcome: z.enum(['sent', 'relayed', 'refused']),
  /** The name of the client that it was for. */
  client: z.string().nullable(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

export const privacyCalls = {
  /** Where a turn for this client, or for the practice, may send text. No destinations means that it stays here. */
  reach: query(
    z.object({ clientId: idSchema.nullable() }),
    z.object({ destinations: z.array(z.string()), localOnly: z.boolean() }),
  ),
  /** Newest first. */
  log: query(
    z.object({ limit: z.int().min(1).max(10_000).default(50) }),
    z.object({ entries: z.array(logEntrySchema), total: z.number() }),
  ),
  folders: query(nothing, z.object({ data: z.string(), cache: z.string() })),
};
