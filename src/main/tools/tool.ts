import type { ToolName } from '@shared/intent';
import type { Proposal, Source } from '@shared/turn';
import type { Language } from '@shared/wording';
import type { z } from 'zod';
import type { Clients } from '../clients/clients';
import type { Experience } from '../experience/experience';
import type { Outside } from '../experience/outside/outside';
import type { Catalogue, Entry } from '../library/documents/catalogue';
import type { PlainPassage } from '../library/documents/passages';
import type { Library } from '../library/library';
import { type Finding, findingsOf } from '../library/retrieve/findings';
import { sizeOf } from '../library/retrieve/passages';
import type { Retrieval, Retrieved } from '../library/retrieve/retrieval';
import type { ChatModel } from '../models/chat';
import type { Database } from '../store/database';
import type { SettingsStore } from '../store/settings';

/** What each line adds, on average, for its source's number and title. */
const LINE_COST = 20;

/** The client is fixed by the turn: no tool takes it as an argument. */
export interface ToolContext {
  clientId: string | null;
  /** Absent when code makes the call for a quotation. */
  model?: ChatModel;
  signal: AbortSignal;
  /** The turn's sources so far. */
  sources: Source[];
  /** The user's own words in this conversation, and the client's profile. */
  known: string[];
  /** The language of the question. A finding is worded in it, since the user reads it too. */
  language: Language;
  /** The documents that this turn may see. */
  catalogue: Catalogue;
  /** How much a result may hold, in the units of `sizeOf`. */
  room: number;
  /** The ids of the passages that the model has been given whole. */
  given: ReadonlySet<number>;
  retrieve(query: string, document?: string): Promise<Retrieval>;
  /** Of passages that are too many for the room, those that matter, with a caution if any went unread. */
  readInParts(document: Entry, passages: PlainPassage[]): Promise<{ kept: PlainPassage[]; caution?: string }>;
  parts: {
    library: Library;
    clients: Clients;
    experience: Experience;
    outside: Outside;
    settings: SettingsStore;
    database: Database;
  };
}

export interface ToolResult {
  /** For the model only: figures in it support nothing. */
  text?: string;
  /** Shown to the model under citation numbers; figures in them count as supported. */
  findings?: Finding[];
  /** For the trace: what a search found, and what became of it. */
  hits?: Retrieved['hits'];
  /** Waits for the user's yes. A tool never writes or reaches the web itself. */
  proposal?: Proposal['action'];
  /** Must reach the user with any reply that draws on this result, whatever the model writes. */
  caution?: string;
}

export interface Tool<Arguments = unknown> {
  name: ToolName;
  description: string;
  schema: z.ZodType<Arguments>;
  /** Whether it can work in this turn; otherwise the model is not offered it. */
  available?(context: ToolContext): boolean;
  /** It may call the model many times, so only Stop ends it. */
  unhurried?: boolean;
  run(args: Arguments, context: ToolContext): ToolResult | Promise<ToolResult>;
}

export function defineTool<Arguments>(tool: Tool<Arguments>): Tool<Arguments> {
  return tool;
}

export const inClientFile = ({ clientId }: ToolContext) => clientId !== null;

/** What code worked out, as a source. */
export const resultOf = (tool: string, text: string): Finding => ({
  origin: 'tool',
  document: tool,
  location: '',
  text,
  quote: text,
});

/** The first items that fit the room, and at least one. */
export function fitting<Item>(items: Item[], room: number, textOf: (item: Item) => string): Item[] {
  let left = room;
  const over = items.findIndex((item) => {
    left -= sizeOf(textOf(item)) + LINE_COST;
    return left < 0;
  });
  return over < 0 ? items : items.slice(0, Math.max(1, over));
}

/** Passages as sources: whole, or only the lines that `linesOf` gives. */
export function passageFindings(
  passages: PlainPassage[],
  { catalogue, language }: Pick<ToolContext, 'catalogue' | 'language'>,
  linesOf?: (passage: PlainPassage) => string[],
): Finding[] {
  return findingsOf(passages, { language, linesOf, standingOf: ({ documentId }) => catalogue.standingOf(documentId) });
}
