import { z } from 'zod';
import { turnEventSchema, turnSchema } from './turn';
import { wordingSchema } from './wording';

/** What the desk tells a front without being asked. */
export const noticeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('turn-started'), turn: turnSchema }),
  z.object({ kind: z.literal('turn-event'), turnId: z.string(), conversationId: z.string(), event: turnEventSchema }),
  /** What the calls of this area of the contract return has changed. */
  z.object({ kind: z.literal('changed'), area: z.string() }),
  z.object({
    kind: z.literal('progress'),
    job: z.enum([
      'import',
      'embed',
      'embedder-download',
      'entailment-download',
      'check',
      'model-pull',
      'backup',
      'restore',
    ]),
    done: z.number(),
    total: z.number(),
    label: z.string().optional(),
    finished: z.boolean(),
  }),
  z.object({ kind: z.literal('warning'), wording: wordingSchema }),
]);
export type Notice = z.infer<typeof noticeSchema>;
export type Notify = (notice: Notice) => void;
