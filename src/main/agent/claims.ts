import type { Task } from './task';
import { matches, say } from './words';

const isTask = ({ intent }: Task) => intent.type === 'ACTION_NEEDED' || intent.type === 'CONFIRMATION';

export function asksForOutsideAction(task: Task): boolean {
  return isTask(task) && matches('asksForOutsideAction', task.question);
}

/**
 * Returns a function that gives the truth, in place of a sentence in which the model claims to have done what it cannot.
 * "The form was lodged" is a plain fact unless lodging it is what was asked, so only "I have…" counts unasked.
 */
export function correctorFor(task: Task): (sentence: string) => string | undefined {
  const { question, language, recorder } = task;
  // In a letter, "I have sent the form" is the consultant speaking.
  if (!isTask(task) || matches('asksForDraft', question)) return () => undefined;
  const askedToAct = asksForOutsideAction(task);
  const askedToSave = matches('asksToSave', question);

  return (sentence) => {
    if (matches('claimsToHaveActed', sentence) || (askedToAct && matches('saysItIsDone', sentence)))
      return say('cannot-act')[language];
    const waiting = recorder.turn.proposals.some(({ heard }) => !heard);
    const claimsSaved =
      matches('claimsToHaveSaved', sentence) || ((askedToSave || waiting) && matches('saysItIsSaved', sentence));
    return claimsSaved ? say(waiting ? 'waiting' : 'not-saved')[language] : undefined;
  };
}

/** "The sources do not say", with nothing cited. A reply that goes on to give what they do say stands. */
export function declines(draft: string): boolean {
  return matches('declines', draft) && (/^\W*NOT_FOUND/.test(draft) || !/\[\d+\]/.test(draft));
}
