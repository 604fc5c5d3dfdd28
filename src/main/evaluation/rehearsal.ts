import { randomUUID } from 'node:crypto';
import type { History } from '@shared/intent';
import type { Turn } from '@shared/turn';
import { recorderOf } from '../agent/recorder';
import { runTurn } from '../agent/turn';
import type { Parts } from '../desk/parts';

interface Rehearsal {
  text: string;
  history: History;
  clientId: string | null;
}

/** A whole turn that is never stored or shown, teaches nothing, and takes no part in an experiment. */
export function rehearse(given: Parts, { text, history, clientId }: Rehearsal): Promise<Turn> {
  const parts: Parts = {
    ...given,
    notify() {},
    turns: { ...given.turns, save() {} },
    phrases: { ...given.phrases, countFirings() {} },
    experience: { ...given.experience, record() {} },
  };
  const usual = parts.learning.setupFor(clientId);
  const setup = { ...usual, model: parts.model ?? usual.model };
  const asked = { id: randomUUID(), conversationId: '', askedAt: Date.now(), question: text, model: setup.model };
  const recorder = recorderOf(
    { ...asked, images: [], steps: [], sources: [], text: '', figures: [], proposals: [] },
    parts,
  );
  return runTurn({ clientId, history, setup, signal: new AbortController().signal }, { ...parts, recorder });
}
