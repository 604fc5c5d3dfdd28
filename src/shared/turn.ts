import { z } from 'zod';
import { citedNumbers } from './citations';
import { faultReportSchema } from './fault';
import { editSchema, figureSchema, gateResultSchema } from './gate';
import { intentSchema } from './intent';
import { cellSchema, fateSchema, hitSchema, placeSchema } from './passage';
import { wordingSchema } from './wording';
import { writeSchema } from './write';

export const MAX_MESSAGE_CHARACTERS = 50_000;

/** What the reply's mark `[number]` points to. It keeps its words, so it outlives a change to the document. */
export const sourceSchema = z.object({
  number: z.number(),
  origin: z.enum(['library', 'client-file', 'web', 'tool', 'correction']),
  /** The file's name, the page's title or the tool's name. */
  document: z.string(),
  location: z.string(),
  /** What the model was shown: the sentences and rows that matter. */
  text: z.string(),
  /** One unbroken run of words that the document holds. */
  quote: z.string(),
  documentId: z.string().optional(),
  passageId: z.number().optional(),
  place: placeSchema.optional(),
  effectiveFrom: z.string().optional(),
  standing: hitSchema.shape.standing,
  url: z.string().optional(),
  /** Its lines as cells, where they are rows of a table. */
  rows: z.array(z.array(cellSchema)).optional(),
  /** The number that the model knew it by, where the reply is shown with others. Never stored. */
  givenAs: z.number().optional(),
});
export type Source = z.infer<typeof sourceSchema>;

export const stepKindSchema = z.enum([
  'intent',
  'search',
  'experience',
  'outside',
  'fusion',
  'context',
  'model',
  'tool',
  'gate',
  'retry',
]);
export type StepKind = z.infer<typeof stepKindSchema>;

const usageSchema = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number().optional(),
  loadMs: z.number().optional(),
  readMs: z.number().optional(),
  writeMs: z.number().optional(),
  /** The model was stopped before its server gave these. `readMs` then includes any loading. */
  estimated: z.boolean().optional(),
});
export type Usage = z.infer<typeof usageSchema>;

/** How much the model was given to read. */
const stageSchema = z.enum(['lines', 'passages', 'tools']);
export type Stage = z.infer<typeof stageSchema>;

/** Turns stored in format 1 hold only the first four fields. */
const tracedHitSchema = hitSchema
  .pick({ document: true, location: true, text: true, score: true })
  .extend(hitSchema.pick({ passageId: true, documentId: true, effectiveFrom: true, standing: true }).partial().shape)
  .extend({
    fate: fateSchema.optional(),
    /** The number of the source that it became. */ source: z.number().optional(),
  });
export type TracedHit = z.infer<typeof tracedHitSchema>;

const stepSchema = z.object({
  kind: stepKindSchema,
  /** The tool's or the model's name. */
  name: z.string().optional(),
  /** Milliseconds from the start of the turn. */
  startMs: z.number(),
  ms: z.number(),
  /** The query, the arguments, or the exact prompt. */
  input: z.string().optional(),
  thought: z.string().optional(),
  output: z.string().optional(),
  note: wordingSchema.optional(),
  hits: z.array(tracedHitSchema).optional(),
  stage: stageSchema.optional(),
  usage: usageSchema.optional(),
  failed: z.boolean().optional(),
});
export type Step = z.infer<typeof stepSchema>;

/** Something that waits for the user's yes: a write to the client's file, or a query that would leave the machine. */
const proposalSchema = z.object({
  id: z.string(),
  action: z.union([writeSchema, z.object({ kind: z.literal('web-search'), query: z.string() })]),
  /** A fact overheard in the message, not something that the reply offered. */
  heard: z.boolean().optional(),
  status: z.enum(['waiting', 'accepted', 'declined']),
});
export type Proposal = z.infer<typeof proposalSchema>;

export const outcomeSchema = z.enum(['answered', 'not-found', 'asked-back', 'stopped', 'failed']);
export type Outcome = z.infer<typeof outcomeSchema>;

export const replySchema = z.object({
  /** Who wrote it: a model, the library's own words, Briefdesk's fixed wording, or the consultant's approval. */
  voice: z.enum(['model', 'quotation', 'notice', 'approved']),
  /** The approved answer that it gives again. */
  approved: z.object({ id: z.string(), question: z.string(), at: z.number() }).optional(),
  draft: z.string(),
  gate: gateResultSchema,
  /** The limits of tools' results. They follow the gated text, so that no trimming or model can drop them. */
  cautions: z.array(z.string()).optional(),
  /** Why the sources may be about something else. The relevance check shows it. */
  doubt: wordingSchema.optional(),
  /** A quotation of the closest passages, which may not answer. */
  closest: z.boolean().optional(),
  /** The removals that the user put back, and when. Turns of store format 1 hold only their ranges. */
  restored: z
    .array(editSchema.partial().extend({ start: z.number(), end: z.number(), at: z.number().optional() }))
    .optional(),
});
export type Reply = z.infer<typeof replySchema>;

const endingSchema = z.object({
  outcome: outcomeSchema,
  /** The model ran out of room before it finished. */
  cut: z.boolean(),
  fault: faultReportSchema.optional(),
  timings: z.object({ firstTextMs: z.number(), totalMs: z.number() }),
});
export type Ending = z.infer<typeof endingSchema>;

/** Which part of a long document is being read. */
export const MAX_CHOSEN_DOCUMENTS = 20;
const chosenDocumentSchema = z.object({ id: z.string(), name: z.string() });
export type ChosenDocument = z.infer<typeof chosenDocumentSchema>;

const progressSchema = z.object({ document: z.string(), part: z.number(), total: z.number() });

/** A turn that was closed after its process died has no timings. */
export const wasInterrupted = ({ outcome, timings }: Ending) => outcome === 'stopped' && timings.totalMs === 0;

export const turnEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('intent'), intent: intentSchema }),
  z.object({ type: z.literal('working'), on: stepKindSchema, progress: progressSchema.optional() }),
  z.object({ type: z.literal('step'), step: stepSchema }),
  z.object({ type: z.literal('sources'), sources: z.array(sourceSchema) }),
  /** All of the checked text so far. */
  z.object({ type: z.literal('text'), text: z.string(), figures: z.array(figureSchema) }),
  z.object({ type: z.literal('reply'), reply: replySchema }),
  z.object({ type: z.literal('proposal'), proposal: proposalSchema }),
  z.object({ type: z.literal('end'), ending: endingSchema }),
]);
export type TurnEvent = z.infer<typeof turnEventSchema>;

export const imageSchema = z.object({
  mediaType: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif']),
  base64: z.base64().max(7_000_000),
});
export type Image = z.infer<typeof imageSchema>;

/** A question and its events folded together. The window folds them live, and the store keeps the same fold. */
export const turnSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  askedAt: z.number(),
  question: z.string(),
  images: z.array(imageSchema),
  model: z.string(),
  /** The documents that the user chose to ask about. */
  documents: z.array(chosenDocumentSchema).optional(),
  /** The turn that this one asks again. */
  again: z.string().optional(),
  /** The arm of an experiment that this turn ran under. */
  trial: z.object({ experimentId: z.string(), arm: z.enum(['a', 'b']) }).optional(),
  intent: intentSchema.optional(),
  working: stepKindSchema.optional(),
  progress: progressSchema.optional(),
  steps: z.array(stepSchema),
  sources: z.array(sourceSchema),
  text: z.string(),
  figures: z.array(figureSchema),
  reply: replySchema.optional(),
  proposals: z.array(proposalSchema),
  /** Absent while the turn runs. */
  ending: endingSchema.optional(),
});
export type Turn = z.infer<typeof turnSchema>;

export function applyEvent(turn: Turn, event: TurnEvent): Turn {
  switch (event.type) {
    case 'intent':
      return { ...turn, intent: event.intent };
    case 'working':
      return { ...turn, working: event.on, progress: event.progress };
    case 'step':
      return { ...turn, steps: [...turn.steps, event.step] };
    case 'sources':
      return { ...turn, sources: event.sources };
    case 'text':
      return { ...turn, text: event.text, figures: event.figures };
    case 'reply': {
      const { gate, cautions = [] } = event.reply;
      return { ...turn, reply: event.reply, text: [gate.text, ...cautions].join('\n\n'), figures: gate.figures };
    }
    case 'proposal': {
      const { proposal } = event;
      const known = turn.proposals.some(({ id }) => id === proposal.id);
      const proposals = known
        ? turn.proposals.map((old) => (old.id === proposal.id ? proposal : old))
        : [...turn.proposals, proposal];
      return { ...turn, proposals };
    }
    case 'end':
      return { ...turn, working: undefined, progress: undefined, ending: event.ending };
  }
}

/** The sources that the reply's marks point to. */
export function citedSources(turn: Pick<Turn, 'text' | 'sources'>): Source[] {
  const cited = citedNumbers(turn.text);
  return turn.sources.filter(({ number }) => cited.includes(number));
}

/** What OCR read in the question's images. */
export function imageTextOf({ steps }: Turn): string {
  return steps.find(({ name }) => name === 'ocr')?.output ?? '';
}
