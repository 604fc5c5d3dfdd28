import { z } from 'zod';
import { command, nothing, query } from './call';

export const clientSchema = z.object({ id: z.string(), name: z.string(), localOnly: z.boolean() });
export type Client = z.infer<typeof clientSchema>;

const named = z.object({ name: z.string().trim().min(1).max(200) });

export const clientCalls = {
  list: query(nothing, z.array(clientSchema)),
  /** The client of this name, made if it is new. */
  open: command(named, clientSchema),
};
