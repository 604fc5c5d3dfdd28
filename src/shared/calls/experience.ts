import { z } from 'zod';
import { faultReportSchema } from '../fault';
import { byId, command, idSchema, nothing, query } from './call';

/** An imported lesson does not say how its task went. */
export const lessonOutcomeSchema = z.enum(['worked', 'failed', 'corrected', 'unknown']);

/** A narrative of a whole task, or an episode of one subtask. */
export const lessonSchema = z.object({
  id: z.string(),
  /** Null for the practice's, which every client's turn may recall. */
  clientId: z.string().nullable(),
  kind: z.enum(['narrative', 'episode']),
  task: z.string(),
  /** Empty for a narrative. */
  subtask: z.string(),
  text: z.string(),
  outcome: lessonOutcomeSchema,
  origin: z.enum(['summary', 'correction', 'import', 'shared']),
  pinned: z.boolean(),
  updatedAt: z.number(),
});
export type Lesson = z.infer<typeof lessonSchema>;

export const moveSchema = z.object({
  plan: z.string(),
  action: z.string(),
  observation: z.string(),
  reflection: z.string(),
  failed: z.boolean(),
});
/** One step of a trajectory. */
export type Move = z.infer<typeof moveSchema>;

export const MAX_LESSON_CHARACTERS = 20_000;
const words = z.string().trim().max(MAX_LESSON_CHARACTERS);
const lessonWordsSchema = z.object({ task: words.min(1), subtask: words, text: words.min(1) });
export type LessonWords = z.infer<typeof lessonWordsSchema>;

const counts = z.object({ narratives: z.number(), episodes: z.number() });
const clientId = idSchema.nullable().default(null);
const text = z.string().max(2_000);

export const experienceCalls = {
  /** For the consultant's own eyes: every owner's lessons unless `owner` narrows them. Pinned first, then newest. */
  list: query(
    z.object({
      text: text.default(''),
      owner: z.object({ clientId }).optional(),
      limit: z.number().int().min(1).max(20_000).default(50),
    }),
    z.object({ lessons: z.array(lessonSchema), total: z.number(), waiting: z.number() }),
  ),
  /** Among what a turn for this client could recall, best first. */
  search: query(
    z.object({ text: text.trim().min(1), clientId, limit: z.number().int().min(1).max(100).default(5) }),
    z.array(lessonSchema.extend({ score: z.number() })),
  ),
  /** The steps of the task that a lesson came from, while its conversation is kept. */
  trajectory: query(byId, z.array(moveSchema)),
  edit: command(byId.extend(lessonWordsSchema.shape), nothing),
  pin: command(byId.extend({ pinned: z.boolean() }), nothing),
  remove: command(byId, nothing),
  /** A de-identified copy for the user to review. Nothing is stored. */
  draftShare: query(byId, lessonWordsSchema),
  /** Gives the practice the reviewed copy. */
  share: command(byId.extend(lessonWordsSchema.shape), lessonSchema),
  /** Reads Agent S2's memory files from a folder. */
  import: command(z.object({ folder: z.string().min(1), clientId }), counts),
  /** Works off the queue of finished tasks now. What fails stays in the queue. */
  summarise: command(nothing, counts.extend({ waiting: z.number(), fault: faultReportSchema.optional() })),
};
