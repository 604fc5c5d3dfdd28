import { isDeepStrictEqual } from 'node:util';
import type { History, Intent } from '@shared/intent';
import type { Reply, Source, Turn } from '@shared/turn';
import type { Language } from '@shared/wording';
import { clientNamedIn } from '../../experience/sharing';
import { languageOf } from '../../text/language';
import { openParaphrases } from '../paraphrases';
import type { LearningParts } from '../parts';
import { say } from '../wording';
import type { Kept, KeptAnswers } from './answers';

interface Asked {
  question: string;
  clientId: string | null;
  history: History;
  intent?: Pick<Intent, 'isFollowUp'>;
}

/** What the user chose for this one question. */
interface Choices {
  chosenIntent?: unknown;
  keptTo?: unknown;
  documents?: unknown[];
  passageIds?: unknown[];
}

const MAX_CORRECTIONS = 3;
const CONTEXT_MESSAGES = 2;
const NAMED_CHARACTERS = 200;

/** Like any source, it begins with a line that tells the model what it is. */
function asSource({ question, text, keptAt }: Kept, language: Language): Omit<Source, 'number'> {
  const date = new Date(keptAt).toLocaleDateString('sv');
  const location = question.replace(/\s+/g, ' ').slice(0, NAMED_CHARACTERS);
  const title = say('correction-title', { date, question: location })[language];
  const document = say('correction-source')[language];
  return { origin: 'correction', document, location, text: `${title}\n${text}`, quote: text, effectiveFrom: date };
}

/** Finds what the consultant has corrected or approved for a question that comes again. */
export function recallIn(parts: LearningParts, kept: KeptAnswers) {
  const paraphrasesOf = openParaphrases(parts);
  const earlierIn = ({ history }: Asked) => history.filter(({ role }) => role === 'user').slice(-CONTEXT_MESSAGES);

  /** The practice's are cleared of names when they are kept, but a person may become a client afterwards. */
  const namesClient = ({ clientId, question, text }: Kept) =>
    clientId === null && clientNamedIn(parts.database, `${question}\n${text}`) !== undefined;

  /** Newest first. What was kept for a follow-up holds only after the question that it followed. */
  async function keptFor(asked: Asked, candidates: Kept[]) {
    const found = await paraphrasesOf(asked.question, candidates, ({ question }) => question);
    const followUps = found.filter(({ context }) => context);
    const inContext = new Set<string>();
    for (const { text } of earlierIn(asked))
      for (const { id } of await paraphrasesOf(text, followUps, ({ context }) => context)) inContext.add(id);
    return found.filter(({ id, context }) => !context || inContext.has(id));
  }

  /** An approved answer goes out unread by any model, so the question must be the same, and nothing corrected since. */
  async function approvedFor(asked: Asked): Promise<Kept | undefined> {
    const { question, intent } = asked;
    const newest = (await keptFor(asked, kept.visibleTo(asked.clientId))).find(
      (one) =>
        one.kind === 'correction' ||
        (one.sameness === 'same' &&
          languageOf(one.question) === languageOf(question) &&
          (!intent?.isFollowUp || one.context !== '' || one.question === question)),
    );
    return newest?.kind === 'approved' ? newest : undefined;
  }

  return {
    /** The corrections of this question, or of the one that it follows up, as sources for the model to read. */
    async correctionsFor(asked: Asked & Choices & { language: Language }): Promise<Omit<Source, 'number'>[]> {
      // One that was made on another country's rules must not enter a conversation that is kept to this one's.
      const isWithin = ({ conversationId }: Kept) =>
        !asked.keptTo ||
        (conversationId && isDeepStrictEqual(parts.conversations.get(conversationId).keptTo, asked.keptTo));
      const corrections = kept.visibleTo(asked.clientId).filter((one) => one.kind === 'correction' && isWithin(one));
      const before = asked.intent?.isFollowUp ? earlierIn(asked).slice(-1) : [];
      const found = await keptFor(asked, corrections);
      for (const { text } of before) found.push(...(await keptFor({ ...asked, question: text }, corrections)));
      const newest = [...new Map(found.map((one) => [one.id, one])).values()].slice(0, MAX_CORRECTIONS);
      return newest.map((one) =>
        asSource(namesClient(one) ? { ...one, ...kept.draftShare(one.id) } : one, asked.language),
      );
    },

    /** Asking again, or asking in a particular way, is asking for a fresh answer. */
    async approvedAnswer(
      asked: Asked & Choices,
      { again, images }: Turn,
    ): Promise<{ reply: Reply; sources: Source[] } | undefined> {
      const { chosenIntent, keptTo, documents = [], passageIds = [] } = asked;
      if (again || chosenIntent || keptTo || [...documents, ...passageIds, ...images].length > 0) return undefined;
      const found = await approvedFor(asked);
      if (!found?.answer || namesClient(found) || kept.reviewOf(found).length > 0) return undefined;
      const { id, question, keptAt: at, answer } = found;
      return { reply: { ...answer.reply, approved: { id, question, at } }, sources: answer.sources };
    },

    /** The id of the approved answer to this turn's question, if it waits for review. */
    async heldBackFrom({ id, question, conversationId, intent, ending }: Turn): Promise<string | null> {
      const { clientId } = parts.conversations.get(conversationId);
      const waiting = kept.visibleTo(clientId).filter((one) => kept.reviewOf(one).length > 0);
      if (!ending || waiting.length === 0) return null;
      const history = parts.turns.history(conversationId, id);
      const found = await approvedFor({ question, clientId, history, intent });
      return waiting.find((one) => one.id === found?.id)?.id ?? null;
    },
  };
}
