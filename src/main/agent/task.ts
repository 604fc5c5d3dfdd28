import type { History, Intent, IntentType } from '@shared/intent';
import type { Setup } from '@shared/setup';
import type { Outcome, Reply, Turn } from '@shared/turn';
import type { Language, Wording } from '@shared/wording';
import type { EvidenceParts } from '../library/evidence/looking';
import type { Reader } from '../library/readers/reader';
import type { ChatModel } from '../models/chat';
import type { Models } from '../models/models';
import type { Phrases } from '../phrases/phrases';
import type { ToolContext } from '../tools/tool';
import type { GateRules } from './gate/gate';
import type { Classifier } from './intent/classifier';
import type { Recorder } from './recorder';

export type AgentParts = ToolContext['parts'] &
  EvidenceParts & { classifier: Classifier; models: Models; phrases: Phrases; reader: Reader };

/** What a turn is given. */
export interface Assignment {
  parts: AgentParts;
  recorder: Recorder;
  clientId: string | null;
  history: History;
  setup: Setup;
  signal: AbortSignal;
  /** The user's choice of intent, in place of the classifier's. */
  chosenIntent?: IntentType;
  /** The turn before, with a way to record what became of its proposals. */
  previous?: Recorder;
  /** A web query that the user has just agreed to. */
  agreedQuery?: string;
}

/** An assignment, once its message is understood. */
export interface Task extends Assignment {
  question: string;
  images: Turn['images'];
  language: Language;
  intent: Intent;
  model?: ChatModel;
  rules: GateRules;
  /** The user's own words and the client's profile: figures in them need no source. */
  known: string[];
  /** What an attached image says, read by OCR. */
  imageText?: string;
  /** The limits of the tools' results so far, which go with the reply whatever the model writes. */
  cautions: Set<string>;
  /** Why the sources may be about something else. */
  doubt?: Wording;
}

export interface Answer {
  reply: Reply;
  outcome: Outcome;
  cut?: boolean;
}
