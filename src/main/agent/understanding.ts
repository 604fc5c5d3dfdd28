import type { History } from '@shared/intent';
import type { Language } from '@shared/wording';
import { languageOf } from '../text/language';
import { offersWaiting } from './proposals';
import type { Assignment, Task } from './task';

const MAX_IMAGE_CHARACTERS = 4_000;

/** "ok" or "190?" says nothing of the language, so the conversation's is kept. */
function languageFor(question: string, history: History): Language {
  const telling = (text: string) => /\p{Script=Han}|\p{L}{2}\W{1,3}\p{L}{2}/u.test(text);
  const said = [...history.filter(({ role }) => role === 'user').map(({ text }) => text), question];
  return languageOf(said.findLast(telling) ?? question);
}

export function knownWords({ parts, history, clientId }: Pick<Assignment, 'parts' | 'history' | 'clientId'>): string[] {
  const profile = clientId ? parts.clients.profileText(clientId) : '';
  return [...history.filter(({ role }) => role === 'user').map(({ text }) => text), profile].filter(Boolean);
}

function readImages({ parts, recorder, signal }: Assignment): Promise<string> {
  return recorder.step('context', async (step) => {
    step.name = 'ocr';
    const texts = [];
    for (const image of recorder.turn.images) texts.push(await parts.reader.readImage(image, signal));
    step.output = texts.join('\n\n').trim().slice(0, MAX_IMAGE_CHARACTERS);
    return step.output;
  });
}

/** The first layer: what kind of message this is, and what it tells about the client. */
export async function understand(assignment: Assignment): Promise<Task> {
  const { parts, recorder, clientId, history, setup, previous, chosenIntent } = assignment;
  const { question, images } = recorder.turn;

  const intent = await recorder.step('intent', async (step) => {
    const offerWaiting = offersWaiting(previous?.turn).length > 0;
    const request = { text: question, history, clientId, budgets: setup.budgets, offerWaiting };
    let found = await parts.classifier.classify({ ...request, type: chosenIntent });
    // "What is this?" is vague only without its picture.
    if (images.length > 0 && !chosenIntent && (found.type === 'CLARIFICATION' || found.type === 'CHAT')) {
      found = await parts.classifier.classify({ ...request, type: 'SIMPLE_QUERY' });
    }
    step.output = found.type;
    return found;
  });
  recorder.emit({ type: 'intent', intent });

  if (clientId) {
    for (const fact of parts.clients.factsHeard(clientId, question, intent.entities.occupation ?? []))
      recorder.propose(fact, { heard: true });
  }

  const imageText = images.length > 0 ? await readImages(assignment) : undefined;
  assignment.signal.throwIfAborted();
  return {
    ...assignment,
    question,
    images,
    imageText,
    cautions: new Set(),
    intent,
    language: languageFor(question, history),
    model: parts.models.chat(setup.model, clientId),
    rules: parts.phrases.rulesFor(clientId, setup.lists),
    known: [...knownWords(assignment), ...(imageText ? [imageText] : [])],
  };
}
