import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/conversations.json';
import type { Question } from '@shared/calls/conversations';
import { faultsFrom } from '@shared/fault';
import type { Setup } from '@shared/setup';
import { MAX_MESSAGE_CHARACTERS, type Turn } from '@shared/turn';
import { offersWaiting, recorderOf } from '../agent/recorder';
import { runTurn } from '../agent/turn';
import { createWarmer } from '../agent/warmer';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

type Arm = { setup: Setup; trial?: Turn['trial'] };

function newTurn(
  { conversationId, text, images, again }: Question,
  { setup, trial }: Arm,
  documents: Turn['documents'],
): Turn {
  const empty = { steps: [], sources: [], text: '', figures: [], proposals: [] };
  return {
    id: randomUUID(),
    conversationId,
    askedAt: Date.now(),
    question: text,
    images,
    model: setup.model,
    documents,
    again,
    trial,
    ...empty,
  };
}

/** Starts and stops turns: one question at a time in each conversation. */
export function openAsking(parts: Parts) {
  const { conversations, turns, learning, database, notify } = parts;
  const running = new Map<string, { controller: AbortController; ended: Promise<unknown> }>();
  const warmer = createWarmer();

  async function armsFor(question: Question, offerWaiting: boolean): Promise<[Arm, ...Arm[]]> {
    const conversation = conversations.get(question.conversationId);
    const usual = learning.setupFor(conversation.clientId);
    const model = question.model ?? parts.model;
    // A model or an intent that the user chose is no part of an experiment.
    if (model || question.intent) return [{ setup: { ...usual, model: model ?? usual.model } }];
    const [first = { setup: usual }, ...others] = await learning.armsFor(conversation);
    // A yes must be carried out once.
    return offerWaiting && others.length > 0 ? [{ setup: usual }] : [first, ...others];
  }

  /** Of two replies side by side that nobody chose between, the conversation goes on from the first that worked. */
  function settleUnvotedPair(conversationId: string): void {
    const second = turns.last(conversationId);
    const first = second?.trial && turns.last(conversationId, second.id);
    if (!second?.trial || first?.trial?.experimentId !== second.trial.experimentId) return;
    if (first.question !== second.question || first.trial.arm === second.trial.arm) return;
    turns.markReplaced(first.ending?.outcome === 'failed' ? first.id : second.id);
  }

  async function answer(question: Question, signal: AbortSignal, agreedQuery?: string): Promise<Turn> {
    const { conversationId, again } = question;
    const { clientId, keptTo: kept } = conversations.get(conversationId);
    const keptTo = kept ?? undefined;
    if (again && turns.get(again).conversationId !== conversationId) throw fault('no-such-turn');
    const named = question.documents ?? (again ? turns.get(again).documents?.map(({ id }) => id) : undefined);
    const chosen = named?.length ? named.map(parts.library.catalogue({ clientId, keptTo }).find) : undefined;
    const documents = chosen?.map(({ id, name }) => ({ id, name }));
    settleUnvotedPair(conversationId);
    const history = [...question.history, ...turns.history(conversationId, again)];
    const last = turns.last(conversationId, again);
    const previous = last && recorderOf(last, parts);
    const [shown, ...rivals] = await armsFor(question, offersWaiting(last).length > 0);

    const start = (arm: Arm) => {
      const turn = newTurn(question, arm, documents);
      turns.add(turn);
      return { ...arm, recorder: recorderOf(turn, parts) };
    };
    const started = database.transaction(() => {
      if (conversations.unsent(conversationId).trim() === question.text) conversations.keepUnsent(conversationId, '');
      return [start(shown), ...rivals.map(start)] as const;
    });
    for (const { recorder } of started) notify({ kind: 'turn-started', turn: recorder.turn });
    notify({ kind: 'changed', area: 'conversations' });

    for (const { setup, recorder } of started) {
      const choices = {
        chosenIntent: question.intent,
        documents: chosen?.map(({ id }) => id),
        passageIds: question.passageIds,
      };
      recorder.startClock();
      await runTurn(
        { clientId, history, setup, signal, keptTo, agreedQuery, ...choices },
        { ...parts, recorder, previous },
      );
      if (recorder.turn.steps.some(({ kind, failed }) => kind === 'model' && !failed)) warmer.noteUse(setup.model);
    }
    if (again) {
      // A second try that was stopped or failed does not take the place of a reply that was finished.
      const isFinished = ({ ending }: Turn) => ending?.outcome !== 'failed' && ending?.outcome !== 'stopped';
      if (started.some(({ recorder }) => isFinished(recorder.turn)) || !isFinished(turns.get(again)))
        turns.markReplaced(again);
      else for (const { recorder } of started) turns.markReplaced(recorder.turn.id);
    }
    for (const area of ['insights', 'clients', 'phrases', 'experience', 'learning']) notify({ kind: 'changed', area });
    return started[0].recorder.turn;
  }

  return {
    async ask(question: Question, agreedQuery?: string): Promise<Turn> {
      const { conversationId, text, images } = question;
      if (!text.trim() && images.length === 0) throw fault('empty-message');
      if (text.length > MAX_MESSAGE_CHARACTERS)
        throw fault('message-too-long', { limit: MAX_MESSAGE_CHARACTERS, length: text.length });
      if (running.has(conversationId)) throw fault('still-answering');
      const controller = new AbortController();
      const ended = answer({ ...question, text: text.trim() }, controller.signal, agreedQuery);
      running.set(conversationId, { controller, ended });
      try {
        return await ended;
      } finally {
        running.delete(conversationId);
      }
    },
    isRunning: (conversationId: string) => running.has(conversationId),
    /** Stops this conversation's turn, or every turn, and waits until it is stored. */
    async stop(conversationId?: string): Promise<void> {
      const chosen = [...running].filter(([id]) => id === (conversationId ?? id)).map(([, run]) => run);
      for (const { controller } of chosen) controller.abort();
      await Promise.allSettled(chosen.map(({ ended }) => ended));
    },
    warm(clientId: string | null): void {
      const model = parts.models.chat(parts.model ?? parts.settings.get().model, clientId);
      if (model && running.size === 0) void warmer.warm(model);
    },
  };
}
export type Asking = ReturnType<typeof openAsking>;
