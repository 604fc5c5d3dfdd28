import { z } from 'zod';
import { faultReportSchema } from '../fault';
import { claimSchema, figureSchema } from '../gate';
import { sourceSchema } from '../turn';
import { languageSchema } from '../wording';
import { command, idSchema, nothing, query } from './call';
import { savePath } from './desktop';

/** About 1,600 words. Each statement costs a search and a reading, so this takes a minute or so. */
export const MAX_DRAFT_CHARACTERS = 10_000;

const path = z.string().min(1).max(4096);
const clientId = idSchema.nullable();

/** A draft held against the library. Offsets are into `text`, and `source` numbers into `sources`. */
const checkedDraftSchema = z.object({
  text: z.string(),
  claims: z.array(claimSchema),
  figures: z.array(figureSchema),
  sources: z.array(sourceSchema),
});
export type CheckedDraft = z.infer<typeof checkedDraftSchema>;

const noteSchema = z.object({ checked: checkedDraftSchema, clientId, language: languageSchema });
export type CheckNote = z.infer<typeof noteSchema>;

export const checkCalls = {
  /** The entailment model's name, or why it cannot be used. */
  status: query(nothing, z.object({ name: z.string().optional(), fault: faultReportSchema.optional() })),
  /** Reports `entailment-download` progress. Rejects with `download-cancelled` when it is stopped. */
  setUp: command(z.object({ from: path.optional(), force: z.boolean().optional() }), z.object({ name: z.string() })),
  cancelSetUp: command(nothing, nothing),
  /** The built-in models in a folder, or in the folders within it. */
  modelsIn: query(z.object({ path }), z.object({ embedder: z.string().optional(), entailment: z.string().optional() })),

  /** Reports `check` progress. Nothing is stored. */
  draft: query(z.object({ text: z.string(), clientId }), checkedDraftSchema),
  stop: query(nothing, nothing),
  /** A file's text, to check. */
  read: query(z.object({ path }), z.string()),

  /** The file note as a page, which the window prints to PDF. */
  page: query(noteSchema, z.string()),
  save: query(noteSchema.extend({ format: z.enum(['docx', 'md', 'html']), path: savePath }), nothing),
};
