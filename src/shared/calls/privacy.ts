import { z } from 'zod';
import { idSchema, query } from './call';

export const privacyCalls = {
  /** Where a turn for this client, or for the practice, may send text. No destinations means that it stays here. */
  reach: query(
    z.object({ clientId: idSchema.nullable() }),
    z.object({ destinations: z.array(z.string()), localOnly: z.boolean() }),
  ),
};
