import { z } from 'zod';
import { command, idSchema, nothing, query } from './call';

export const libraryCalls = {
  status: query(nothing, z.object({ documents: z.number(), search: z.enum(['keyword', 'hybrid']) })),
  /** Loads the pack's sample practice, and resolves when it can be searched. */
  loadSample: command(nothing, nothing),
  /** Questions to try; none unless the sample is loaded. */
  sampleQuestions: query(nothing, z.object({ en: z.array(z.string()), zh: z.array(z.string()) })),
  /** Reports `embedder-download` progress. */
  setUpEmbedder: command(
    z.object({ from: z.string().optional(), force: z.boolean().optional() }),
    z.object({ embedder: z.string() }),
  ),
  /** Adds pasted text as a document. */
  addText: command(
    z.object({
      title: z.string().min(1).max(200),
      text: z.string().min(1).max(5_000_000),
      clientId: idSchema.nullable(),
    }),
    nothing,
  ),
};
