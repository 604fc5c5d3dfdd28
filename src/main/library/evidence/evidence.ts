import messages from '@resources/messages/evidence.json';
import type { Hit } from '@shared/passage';
import type { Source } from '@shared/turn';
import { type Language, type Wording, wordingFrom } from '@shared/wording';
import type { SearchResult } from '../library';
import { type Breadth, bestOf, findingsOf } from './choosing';
import { findInFile } from './client-file';
import { confidenceIn, gapsIn } from './judging';
import { type EvidenceParts, followRow, type Look, lookFor, type Query } from './looking';
import { needOf, shareHeld } from './need';
import { partsOf } from './patterns';

const say = wordingFrom(messages);

export interface EvidenceRequest extends Query {
  /** The client's profile, deadlines and notes. */
  file?: { title: string; text: string };
  breadth: Breadth;
  language: Language;
}

export interface Evidence extends Pick<SearchResult, 'mode' | 'hits'> {
  /** Best first; none when the library does not hold the answer. */
  findings: Omit<Source, 'number'>[];
  /** The findings match the question so well that they are worth showing even if a model sees no answer in them. */
  strong: boolean;
  /** Why the findings may be about something else. */
  doubt?: Wording;
}

const TOPIC_SHARE = 0.25;
const DECLINE_BELOW = 0.3;
const DOUBT_BELOW = 0.6;

// In a long message the question stands at the start or at the end.
const shortened = (text: string) => (text.length > 1_500 ? `${text.slice(0, 750)}\n${text.slice(-750)}` : text);

/** A long question shares only a few of its words with any one passage, so a name or a fair share of them is enough. */
function bearsOnTopic({ relevant, ranked, need }: Look): boolean {
  const names = need.topics.filter(({ isName }) => isName);
  return relevant || ranked.some(({ terms, signs }) => signs.words >= TOPIC_SHARE || shareHeld(terms, names) > 0);
}

async function answerPart(parts: EvidenceParts, request: EvidenceRequest) {
  const look = await lookFor(parts, request);
  const chosen = (request.breadth === 'fact' && (await followRow(parts, look, request))) || undefined;
  const best = chosen?.at(-1) ?? look.ranked[0];
  const confidence = best ? await confidenceIn(best, look, request.signal) : 0;
  // Weighing a case draws on whatever bears on it; only a single fact can be plainly absent.
  const enough = request.breadth === 'topic' ? bearsOnTopic(look) : confidence >= DECLINE_BELOW;
  const gaps = best ? gapsIn(best, look.need).map(({ word }) => word) : [];
  return {
    ...look,
    confidence,
    gaps,
    chosen: enough ? (chosen ?? bestOf(look.ranked, look.need, request.breadth)) : [],
  };
}

/** The sentences and rows that answer a question, each part of it searched for by itself. */
export async function findEvidence(parts: EvidenceParts, request: EvidenceRequest): Promise<Evidence> {
  const { file, breadth, language } = request;
  const [text, context] = [shortened(request.text), request.context?.map(shortened) ?? []];
  const questions = breadth === 'fact' ? partsOf(text) : [text];
  const answers = [];
  for (const [i, question] of questions.entries()) {
    answers.push(
      await answerPart(parts, { ...request, text: question, context: [...context, ...questions.slice(0, i)] }),
    );
  }

  const describe = ({ effectiveFrom, standing }: Hit) =>
    [effectiveFrom && say('in-force-from', { date: effectiveFrom }), standing && say(standing)].flatMap((wording) =>
      wording ? [wording[language]] : [],
    );
  const inFile = file ? await findInFile(file, await needOf(parts.database, text, context, request.clientId)) : [];
  const chosen = answers.flatMap((answer) => answer.chosen.slice(0, questions.length > 1 ? 2 : undefined));
  const unsure = answers.find(({ confidence }) => confidence < DOUBT_BELOW);
  const words = unsure?.gaps.join(', ');
  return {
    hits: [...new Map(answers.flatMap(({ hits }) => hits).map((hit) => [hit.passageId, hit])).values()],
    mode: answers[0]?.mode ?? 'keyword',
    findings: [...inFile, ...findingsOf(chosen, describe)],
    strong: answers.every(({ confidence }) => confidence >= DOUBT_BELOW),
    doubt:
      unsure && breadth === 'fact' && inFile.length === 0
        ? words
          ? say('lacks-words', { words })
          : say('loose-match')
        : undefined,
  };
}
