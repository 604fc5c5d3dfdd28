import { z } from 'zod';

/** Where in its document a passage stands. */
export const placeSchema = z.object({
  headings: z.array(z.string()),
  page: z.number().optional(),
  sheet: z.string().optional(),
  row: z.number().optional(),
  slide: z.number().optional(),
  attachment: z.string().optional(),
  ocr: z.boolean().optional(),
});
export type Place = z.infer<typeof placeSchema>;

/** A table's cell under its column's heading, which is empty where the column has none. */
export const cellSchema = z.object({ column: z.string(), value: z.string() });
export type Cell = z.infer<typeof cellSchema>;

/** What became of a hit: given to the model or quoted, or else why not. */
export const fateSchema = z.enum(['used', 'weaker', 'no-room', 'superseded', 'contents', 'repeat']);
export type Fate = z.infer<typeof fateSchema>;

/** A passage as search finds it. */
export const hitSchema = z.object({
  passageId: z.number(),
  documentId: z.string(),
  /** The file's name. */
  document: z.string(),
  place: placeSchema,
  /** The place in words, such as `Fees › p. 3`. */
  location: z.string(),
  text: z.string(),
  score: z.number(),
  /** The document's date of effect, as YYYY-MM-DD. */
  effectiveFrom: z.string().optional(),
  /** Set when the document is not the one in force. */
  standing: z.enum(['superseded', 'not-yet-in-force']).optional(),
});
export type Hit = z.infer<typeof hitSchema>;

/** The part of the practice's library that a conversation is kept to. A client's own documents are always seen. */
export const keptToSchema = z.object({ kind: z.enum(['folder', 'collection']), name: z.string().min(1).max(4096) });
export type KeptTo = z.infer<typeof keptToSchema>;
