import type { ToolName } from '@shared/intent';
import type { Proposal, Source } from '@shared/turn';
import type { Language } from '@shared/wording';
import type { z } from 'zod';
import type { Clients } from '../clients/clients';
import type { Experience } from '../experience/experience';
import type { Outside } from '../experience/outside/outside';
import type { Library } from '../library/library';
import type { ChatModel } from '../models/chat';
import type { Database } from '../store/database';
import type { SettingsStore } from '../store/settings';

export type Finding = Omit<Source, 'number'>;

/** The client is fixed by the turn: no tool takes it as an argument. */
export interface ToolContext {
  clientId: string | null;
  model: ChatModel;
  signal: AbortSignal;
  /** The turn's sources so far. */
  sources: Source[];
  /** The user's own words in this conversation, and the client's profile. */
  known: string[];
  /** The language of the question. A finding is worded in it, since the user reads it too. */
  language: Language;
  /** Searches the library and keeps the sentences and rows that matter. */
  findEvidence(query: string): Promise<Finding[]>;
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
  run(args: Arguments, context: ToolContext): ToolResult | Promise<ToolResult>;
}

export function defineTool<Arguments>(tool: Tool<Arguments>): Tool<Arguments> {
  return tool;
}

export const inClientFile = ({ clientId }: ToolContext) => clientId !== null;
