import { z } from 'zod';
import { languageSchema } from '../wording';
import { idSchema, query } from './call';
import { savePath } from './desktop';

export const exportFormatSchema = z.enum(['docx', 'md', 'html', 'json']);
export type ExportFormat = z.infer<typeof exportFormatSchema>;

const subjectSchema = z.object({
  conversationId: idSchema,
  /** One turn of the conversation, in place of all. */
  turnId: idSchema.optional(),
  /** Of the labels and warnings. Default: that of the first question. */
  language: languageSchema.optional(),
});
export type ExportSubject = z.infer<typeof subjectSchema>;

export const exportCalls = {
  /** A reply for the clipboard. Without its sources it has no citation marks either. */
  reply: query(
    z.object({ turnId: idSchema, withSources: z.boolean() }),
    z.object({ text: z.string(), html: z.string() }),
  ),
  /** A file name to offer, without an extension. */
  name: query(subjectSchema, z.string()),
  /** The file note as a page, which the window prints to PDF. */
  page: query(subjectSchema, z.string()),
  /** Writes the file note, or for `json` the trace. */
  save: query(
    subjectSchema.extend({ format: exportFormatSchema, path: savePath }),
    z.object({ path: z.string(), turns: z.number() }),
  ),
};
