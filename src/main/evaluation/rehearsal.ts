import { randomUUID } from 'node:crypto';
import type { Turn } from '@shared/turn';
import { recorderOf } from '../agent/recorder';
import type { TurnInput } from '../agent/task';
import { runTurn } from '../agent/turn';
import type { Parts } from '../desk/parts';

interface Rehearsal extends Pick<TurnInput, 'history' | 'clientId' | 'forOutsider'> {
  text: string;
  signal?: AbortSignal;
}

/** A whole turn that is never stored or shown, teaches nothing, and takes no part in an experiment. */
export function rehearse(
  given: Parts,
  { text, signal = new AbortController().signal, ...input }: Rehearsal,
): Promise<Turn> {
  const parts: Parts = {
    ...given,
    notify() {},
    turns: { ...given.turns, save() {} },
    phrases: { ...given.phrases, countFirings() {} },
    experience: { ...given.experience, record() {} },
  };
  const usual = parts.learning.setupFor(input.clientId);
  const setup = { ...usual, model: parts.model ?? usual.model, experience: usual.experience && !input.forOutsider };
  const asked = { id: randomUUID(), conversationId: '', askedAt: Date.now(), question: text, model: setup.model };
  const recorder = recorderOf(
    { ...asked, images: [], steps: [], sources: [], text: '', figures: [], proposals: [] },
    parts,
  );
  return runTurn({ ...input, setup, signal }, { ...parts, recorder });
}
