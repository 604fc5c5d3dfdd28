import { cellSchema, placeSchema } from '@shared/passage';
import { wordingSchema } from '@shared/wording';
import { z } from 'zod';

const file = { path: z.string(), password: z.string().optional() };

export const requestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('read'), ...file }),
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('more') }),
  z.object({ kind: z.literal('image'), base64: z.string() }),
  z.object({
    kind: z.literal('page'),
    ...file,
    page: z.number().int().min(1),
    words: z.string(),
    attachment: z.string().optional(),
  }),
]);
export type Request = z.infer<typeof requestSchema>;
export type PageRequest = Extract<Request, { kind: 'page' }>;

/** A long document crosses in instalments, so that taking one in never stalls the main thread. */
export const instalmentSchema = z.object({
  text: z.string(),
  passages: z.array(z.object({ text: z.string(), place: placeSchema, cells: z.array(cellSchema).optional() })),
  effectiveFrom: z.iso.date().optional(),
  doubts: z.array(wordingSchema).optional(),
  more: z.boolean(),
});
export type Instalment = z.infer<typeof instalmentSchema>;

export const renderedPageSchema = z.object({
  png: z.instanceof(Uint8Array),
  pages: z.number(),
  boxes: z.array(z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })),
});
export type RenderedPage = z.infer<typeof renderedPageSchema>;
