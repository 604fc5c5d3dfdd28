import type { History, Intent, IntentType } from '@shared/intent';
import type { KeptTo } from '@shared/passage';
import type { Setup } from '@shared/setup';
import type { Image, Outcome, Reply } from '@shared/turn';
import type { Language } from '@shared/wording';
import type { Learning } from '../learning/learning';
import type { Reader } from '../library/readers/reader';
import type { Embedders } from '../models/embedders';
import type { Entailment } from '../models/entailment';
import { scaled } from '../models/images';
import type { Models } from '../models/models';
import type { Phrases } from '../phrases/phrases';
import { languageOf } from '../text/language';
import { type Form, readQuestion, reads } from '../text/question';
import { contentWords } from '../text/words';
import type { ToolContext } from '../tools/tool';
import type { Classifier } from './intent/classifier';
import { offersWaiting, type Recorder } from './recorder';
import { matches } from './words';

export type AgentParts = ToolContext['parts'] & {
  classifier: Classifier;
  embedders: Embedders;
  entailment: Entailment;
  learning: Learning;
  models: Models;
  phrases: Phrases;
  reader: Reader;
};

/** What a turn uses. */
export interface Services extends AgentParts {
  recorder: Recorder;
  /** The turn before, with a way to record what became of its proposals. */
  previous?: Recorder;
}

/** What a turn is given, beside the question that its recorder holds. */
export interface TurnInput {
  readonly clientId: string | null;
  readonly history: History;
  readonly setup: Setup;
  readonly signal: AbortSignal;
  /** The user's choice of intent, in place of the classifier's. */
  readonly chosenIntent?: IntentType;
  /** A web query that the user has just agreed to. */
  readonly agreedQuery?: string;
  readonly keptTo?: KeptTo;
  /** Documents to answer from, by id or name. */
  readonly documents?: string[];
  /** Passages to answer from, whatever search makes of them. */
  readonly passageIds?: number[];
  /** Another program asks. Nothing is offered for saving or sent outside, and no list of clients is given. */
  readonly forOutsider?: boolean;
}

/** The input, once its message is understood. */
export interface Task extends TurnInput {
  readonly question: string;
  readonly intent: Intent;
  readonly form: Form;
  /** Of the reply. */
  readonly language: Language;
  /** The user's own words and the client's profile. */
  readonly known: string[];
  readonly images: Image[];
  /** What the images say, read by OCR. */
  readonly imageText?: string;
  /** It goes on with the reply before, which was cut. */
  readonly continues?: boolean;
}

export interface Answer {
  reply: Reply;
  outcome: Outcome;
  cut?: boolean;
}

const MAX_IMAGE_CHARACTERS = 4_000;
/** A passage that scores this well shows that a message which looked like small talk, or vague, asks something. */
const PLAINLY_ASKS = { CHAT: { words: 3, score: 0.45 }, CLARIFICATION: { words: 2, score: 0.33 } };

/** "ok" or "190?" says nothing of the language, so the conversation's is kept. */
function languageFor(question: string, history: History): Language {
  const telling = (text: string) => /\p{Script=Han}|\p{L}{2}\W{1,3}\p{L}{2}/u.test(text);
  const said = [...history.filter(({ role }) => role === 'user').map(({ text }) => text), question];
  return languageOf(said.findLast(telling) ?? question);
}

export function knownWords({ history, clientId }: Pick<TurnInput, 'history' | 'clientId'>, { clients }: AgentParts) {
  const profile = clientId ? clients.profileText(clientId) : '';
  return [...history.filter(({ role }) => role === 'user').map(({ text }) => text), profile].filter(Boolean);
}

/** The classifier sees only words. "What is this?" is not vague beside a picture, a document or a client's file. */
async function typeInContext(input: TurnInput, services: Services, { type, confidence }: Intent, form: Form) {
  const { clientId, history, documents = [], signal } = input;
  const { question, images } = services.recorder.turn;
  if (type !== 'CHAT' && type !== 'CLARIFICATION') return type;
  const pointsAtClient = clientId && type === 'CLARIFICATION' && reads(question, 'aboutThePerson');
  const hasMatter = form !== 'answer' && (clientId || history.length > 0);
  const asking = form === 'answer' || form === 'list' ? 'SIMPLE_QUERY' : 'ACTION_NEEDED';
  const namesOne = () => services.library.catalogue(input).namedIn(question).named.length > 0;
  if (images.length > 0 || documents.length > 0 || pointsAtClient || hasMatter || namesOne()) return asking;
  const { words, score } = PLAINLY_ASKS[type];
  if (confidence > 0.98 || contentWords(question).length < words) return type;
  const { hits } = await services.library.search({ text: question, clientId, limit: 1, signal });
  return (hits[0]?.score ?? 0) >= score ? asking : type;
}

function readImages({ signal }: TurnInput, { reader, recorder }: Services): Promise<string> {
  return recorder.step('context', async (step) => {
    step.name = 'ocr';
    const texts = [];
    for (const image of recorder.turn.images) texts.push(await reader.readImage(image, signal));
    step.output = texts.join('\n\n').trim().slice(0, MAX_IMAGE_CHARACTERS);
    return step.output;
  });
}

/** The first layer: what kind of message this is, and what it tells about the client. */
export async function understand(input: TurnInput, services: Services): Promise<Task> {
  const { clientId, history, setup, chosenIntent } = input;
  const { recorder, previous, classifier, clients } = services;
  const { question, images } = recorder.turn;
  const { language, form: asked } = readQuestion(question);
  // "Write a note in her file" is a record to save, not a text to show.
  const isRecord = asked === 'writing' && matches('asksToSave', question) && !matches('asksForDraft', question);
  const form = isRecord ? 'answer' : asked;
  const cut = previous?.turn.ending?.cut && matches('asksToContinue', question) ? previous.turn : undefined;

  const intent = await recorder.step('intent', async (step) => {
    const offerWaiting = offersWaiting(previous?.turn).length > 0;
    const request = { text: question, history, clientId, budgets: setup.budgets, offerWaiting };
    let found = cut?.intent ?? (await classifier.classify({ ...request, type: chosenIntent }));
    const type = chosenIntent ?? (await typeInContext(input, services, found, form));
    if (type !== found.type) found = await classifier.classify({ ...request, type, inContext: true });
    step.output = found.type;
    return found;
  });
  recorder.emit({ type: 'intent', intent });

  if (clientId) {
    for (const fact of clients.factsHeard(clientId, question, intent.entities.occupation ?? []))
      recorder.propose(fact, { heard: true });
  }

  const imageText = images.length > 0 ? await readImages(input, services) : undefined;
  input.signal.throwIfAborted();
  return {
    ...input,
    question,
    intent,
    form: cut ? 'writing' : form,
    continues: cut !== undefined,
    language: cut ? languageOf(cut.text) : (language ?? languageFor(question, history)),
    known: [...knownWords(input, services), ...(imageText ? [imageText] : [])],
    images: await Promise.all(images.map(scaled)),
    imageText,
  };
}

/** The task again, once something has shown that it asks for a fact. */
export async function asSimpleQuery(task: Task, { classifier, recorder }: Services): Promise<Task> {
  const { question: text, history, clientId, setup } = task;
  const request = { text, history, clientId, budgets: setup.budgets, inContext: true };
  const intent = await classifier.classify({ ...request, type: 'SIMPLE_QUERY' });
  if (task.intent.type !== intent.type) recorder.emit({ type: 'intent', intent });
  return { ...task, intent };
}
