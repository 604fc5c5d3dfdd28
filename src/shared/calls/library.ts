import { z } from 'zod';
import { faultReportSchema } from '../fault';
import { hitSchema, placeSchema } from '../passage';
import { wordingSchema } from '../wording';
import { byId, command, idSchema, nothing, query } from './call';

/** A client's file, or null for the practice's own material. */
const owned = z.object({ clientId: idSchema.nullable() });
const path = z.string().min(1).max(4096);
const paths = z.array(path).min(1).max(50_000);
const password = z.string().max(1000).optional();
/** The parts of a file that were not read or may have been misread, and why. */
const doubts = z.array(wordingSchema).optional();

const importedSchema = z.object({
  path: z.string(),
  status: z.enum(['ready', 'unchanged', 'skipped', 'failed']),
  passages: z.number(),
  reason: wordingSchema.optional(),
  doubts,
});
export type Imported = z.infer<typeof importedSchema>;

const statusSchema = z.object({
  documents: z.number(),
  passages: z.number(),
  failed: z.number(),
  /** Files that are queued to be read. */
  waiting: z.number(),
  samples: z.number(),
  /** Passages that only keywords find so far. */
  unembedded: z.number(),
  search: z.enum(['keyword', 'hybrid']),
  embedder: z.object({ name: z.string(), fault: faultReportSchema.optional() }),
});
export type LibraryStatus = z.infer<typeof statusSchema>;

const dated = z.object({
  name: z.string(),
  path: z.string().nullable(),
  effectiveFrom: z.string().optional(),
  standing: hitSchema.shape.standing,
  /** The name of the document on the same matter that is in force. */
  inForceInstead: z.string().optional(),
  doubts,
});

const listedSchema = dated.extend({
  id: z.string(),
  origin: z.enum(['file', 'text', 'sample']),
  status: z.enum(['waiting', 'ready', 'failed']),
  fault: faultReportSchema.optional(),
  passages: z.number(),
  ocr: z.boolean(),
  /** Marked so by the user. */
  superseded: z.boolean(),
  collection: z.string().nullable(),
  /** For one of the practice's: a client who has the same file. */
  alsoHeldBy: z.string().optional(),
});
export type ListedDocument = z.infer<typeof listedSchema>;

const editSchema = byId.extend({
  effectiveFrom: z.iso.date().nullable().optional(),
  superseded: z.boolean().optional(),
  collection: z.string().trim().max(100).nullable().optional(),
});
export type DocumentEdit = z.infer<typeof editSchema>;

const surveySchema = z.object({
  /** Folders named for a client, with the client if only one fits, and the folders beside those. */
  folders: z.array(
    z.object({ path, name: z.string(), files: z.number(), clientId: z.string().nullable(), isNamed: z.boolean() }),
  ),
  /** Files elsewhere that a client holds. */
  held: z.array(z.object({ path, name: z.string(), client: z.string() })),
  /** The paths that were given, less those that are themselves among the above. */
  rest: z.array(path),
});
export type Survey = z.infer<typeof surveySchema>;

const folderSchema = z.object({ id: z.string(), path: z.string(), reachable: z.boolean() });
export type WatchedFolder = z.infer<typeof folderSchema>;

const citationSchema = z.object({
  documentId: idSchema,
  passageId: z.number().optional(),
  headings: z.array(z.string()).optional(),
  quote: z.string().max(100_000),
  /** The position to show, in place of the cited one. */
  around: z.number().int().optional(),
  /** The page to show, in place of the cited one. */
  spot: placeSchema.pick({ page: true, attachment: true }).optional(),
});
export type Citation = z.infer<typeof citationSchema>;

const viewSchema = dated.extend({
  total: z.number(),
  /** The position of the passage that holds the quote; absent if the document no longer does. */
  cited: z.number().optional(),
  /** The quote as that passage has it, with any struck words that an answer leaves out. */
  marked: z.string(),
  /** The position that was asked for. */
  centre: z.number(),
  passages: z.array(z.object({ position: z.number(), place: placeSchema, text: z.string() })),
});
export type DocumentView = z.infer<typeof viewSchema>;

export const libraryCalls = {
  status: query(nothing, statusSchema),
  documents: query(owned, z.array(listedSchema)),
  /** Reports `import` and `embed` progress. A file that failed is tried again. */
  import: command(owned.extend({ paths, password, share: z.boolean().optional() }), z.array(importedSchema)),
  /** What of these files may be a client's, to be settled before they go into the practice's library. */
  survey: query(z.object({ paths }), surveySchema),
  /** The practice's imports and watched folders pass these over from now on. */
  keepOut: command(z.object({ paths }), nothing),
  cancelImport: command(nothing, nothing),
  /** Adds pasted text as a document. */
  addText: command(
    owned.extend({ title: z.string().trim().min(1).max(200), text: z.string().min(1).max(5_000_000) }),
    nothing,
  ),
  edit: command(editSchema, nothing),
  editSeveral: command(editSchema.omit({ id: true }).extend({ ids: z.array(idSchema) }), nothing),
  move: command(owned.extend({ ids: z.array(idSchema) }), nothing),
  remove: command(z.object({ ids: z.array(idSchema) }), nothing),

  folders: query(owned, z.array(folderSchema)),
  watch: command(owned.extend({ path }), nothing),
  unwatch: command(byId, nothing),

  search: query(
    owned.extend({
      text: z.string().max(50_000),
      context: z.array(z.string()).optional(),
      limit: z.number().int().min(1).max(200).default(10),
    }),
    z.object({ hits: z.array(hitSchema), relevant: z.boolean(), mode: statusSchema.shape.search }),
  ),
  /** Null once the document has left the library. */
  view: query(citationSchema, viewSchema.nullable()),
  /** A page of a PDF or a picture as a base64 PNG, with the boxes that hold `words` as fractions of it. */
  page: query(
    z.object({
      documentId: idSchema,
      page: z.number().int().min(1),
      words: z.string().max(100_000),
      attachment: path.optional(),
      password,
    }),
    z.object({
      png: z.string(),
      pages: z.number(),
      boxes: z.array(z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })),
    }),
  ),

  /** Where a document's file is, if it is still there. */
  original: query(z.object({ documentId: idSchema }), path),

  /** Loads the pack's sample practice, and resolves when it can be searched. */
  loadSample: command(nothing, nothing),
  removeSample: command(nothing, nothing),
  /** Questions to try; none unless the sample is loaded. */
  sampleQuestions: query(nothing, z.object({ en: z.array(z.string()), zh: z.array(z.string()) })),

  /** Reports `embedder-download` progress. Rejects with `download-cancelled` when it is stopped. */
  setUpEmbedder: command(
    z.object({ from: path.optional(), force: z.boolean().optional() }),
    z.object({ embedder: z.string() }),
  ),
  cancelSetUp: command(nothing, nothing),
  rebuildIndex: command(nothing, nothing),
};
