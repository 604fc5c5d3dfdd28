import messages from '@resources/messages/intents.json';
import type { Correction } from '@shared/calls/intents';
import { faultsFrom } from '@shared/fault';
import type { Budgets, History, Intent, IntentType } from '@shared/intent';
import type { Settings } from '@shared/settings';
import { wordingFrom } from '@shared/wording';
import { openParaphrases } from '../../learning/paraphrases';
import type { Embedders } from '../../models/embedders';
import type { Database } from '../../store/database';
import type { SettingsStore } from '../../store/settings';
import type { Turns } from '../../store/turns';
import { readQuestion } from '../../text/question';
import { correctionsIn } from './corrections';
import { agreement, type Decision, decide, followsUp, searchingTypes } from './decision';
import { entityFinder } from './entities';
import { gramsOf } from './features';
import { type Likeness, openLikeness } from './likeness';
import { edgesOf, type Message, readMessage } from './message';
import { type Meaning, openPredictor } from './predictor';
import { recommendTools, usesToolLoop } from './recommended-tools';
import { requestedLength, roomFor } from './requested-length';
import { type Situation, situationAfter } from './situation';

const say = wordingFrom(messages);
const fault = faultsFrom(messages);

const NEAREST = 3;
const SURE_OF_FACT = 0.6;
const rounded = (share: number) => Math.round(100 * share) / 100;

interface ClassifyRequest {
  text: string;
  history: History;
  clientId: string | null;
  budgets: Budgets;
  /** The last reply left a proposal waiting for a yes or a no. */
  offerWaiting?: boolean;
  /** The user chose the type; the rest is still worked out. */
  type?: IntentType;
  /** It was not the user who chose, but what stands beside the message: a document, a picture or a client's file. */
  inContext?: boolean;
}

export interface Classifier {
  classify(request: ClassifyRequest): Promise<Intent>;
  /** From now on this turn's message, and those like it, are of `type`. */
  correct(turnId: string, type: IntentType): Promise<void>;
  corrections(): Correction[];
  undoCorrection(id: string): void;
}

interface Needs {
  database: Database;
  settings: SettingsStore;
  turns: Turns;
  embedders: Pick<Embedders, 'current'>;
}

export function openClassifier({ database, settings, turns, embedders }: Needs): Classifier {
  const predict = openPredictor();
  const corrections = correctionsIn(database, openParaphrases({ settings, embedders }));
  const finders: Partial<Record<Settings['pack'], ReturnType<typeof entityFinder>>> = {};
  let likeness: Likeness | undefined;

  /** A failing embedder is no reason to fail the turn: the words alone will do. */
  async function meaningOf(text: string): Promise<Meaning | undefined> {
    const embedder = text.trim() ? await embedders.current() : undefined;
    const [vector] = (await embedder?.embed([edgesOf(text)], 'query').catch(() => undefined)) ?? [];
    return embedder && vector && { embedder, vector };
  }

  function entitiesIn(text: string): Intent['entities'] {
    const { pack } = settings.get();
    finders[pack] ??= entityFinder(pack);
    return finders[pack](text);
  }

  /** "What if she is 33?", or the answer to a question asked back, is more of the request before it. */
  async function continuation({ cues }: Message, situation: Situation, history: History) {
    const earlier = history.findLast(({ role }) => role === 'user');
    if (!earlier || !(cues.has('supposes') || (situation === 'question' && !cues.has('asks')))) return undefined;
    const request = readMessage(earlier.text);
    const decision = decide(request, 'answer', await predict(request, 'answer', await meaningOf(earlier.text)));
    return usesToolLoop(decision.type) ? ({ ...decision, rule: 'continues' } satisfies Decision) : undefined;
  }

  /** A story before a one-fact question does not make it deep: the question is judged by itself. */
  async function factAfterStory(text: string, { cues }: Message, situation: Situation) {
    const { ask, story } = readQuestion(text);
    if (!story || cues.has('weighs') || cues.has('eitherOr')) return undefined;
    const asked = readMessage(ask);
    const { types } = await predict(asked, situation, await meaningOf(ask));
    const confidence = types.SIMPLE_QUERY + types.CLARIFICATION;
    return confidence > SURE_OF_FACT
      ? ({ type: 'SIMPLE_QUERY', confidence, rule: 'after-story' } satisfies Decision)
      : undefined;
  }

  async function classify({
    text,
    history,
    clientId,
    budgets,
    offerWaiting,
    type: chosen,
    inContext,
  }: ClassifyRequest) {
    const embedding = meaningOf(text);
    const message = readMessage(text);
    const situation = situationAfter(history, offerWaiting);
    const grams = gramsOf(message.plain);
    likeness ??= openLikeness();
    const examples = likeness.nearestExamples(grams, NEAREST);
    const meaning = await embedding;
    const odds = await predict(message, situation, meaning);
    const correction = await corrections.of(text, situation);

    let decision = decide(message, situation, odds);
    if (chosen) decision = { type: chosen, confidence: 1, rule: inContext ? 'in-context' : 'chosen' };
    else if (correction) decision = { type: correction.type, confidence: correction.similarity, rule: 'corrected' };
    else if (decision.type === 'SIMPLE_QUERY' && followsUp(decision.type, message, situation, odds))
      decision = (await continuation(message, situation, history)) ?? decision;
    else if (decision.type === 'DEEP_CONSULTATION')
      decision = (await factAfterStory(text, message, situation)) ?? decision;

    const { type, confidence, rule } = decision;
    const isFollowUp = followsUp(type, message, situation, odds);
    const length = searchingTypes.includes(type) ? requestedLength(message.plain, budgets[type]) : undefined;
    const room = searchingTypes.includes(type) ? roomFor(readQuestion(text).form, budgets) : 0;
    // A correction made in one client's file serves all, but its words stay in that file.
    const shown = correction && [null, clientId].includes(correction.clientId) ? [correction] : [];
    return {
      type,
      maxResponseLength: length?.budget ?? Math.max(room, budgets[type]),
      needsTools: usesToolLoop(type),
      isFollowUp,
      entities: entitiesIn(text),
      recommendedTools: recommendTools(type, message, clientId !== null),
      confidence: rounded(confidence),
      reasons: [
        ...(rule ? [say(rule)] : [say(type), say(odds.byMeaning ? 'by-meaning' : 'by-words')]),
        ...(isFollowUp ? [say('follow-up')] : []),
        ...(length ? [say('length', length)] : room > budgets[type] ? [say('room', { budget: room })] : []),
      ],
      nearest: [...shown, ...examples]
        .slice(0, NEAREST)
        .map((near) => ({ text: edgesOf(near.text), type: near.type, similarity: rounded(near.similarity) })),
      agrees: type === 'CONFIRMATION' ? agreement(message, odds) : undefined,
    };
  }

  return {
    classify,
    async correct(turnId, type) {
      const { question, conversationId, intent } = turns.get(turnId);
      if (!question.trim()) throw fault('no-message');
      const offerWaiting = turns.last(conversationId, turnId)?.proposals.some(({ heard }) => !heard);
      const situation = situationAfter(turns.history(conversationId, turnId), offerWaiting);
      corrections.add(turnId, intent?.type ?? type, type, situation);
    },
    corrections: corrections.list,
    undoCorrection: corrections.remove,
  };
}
