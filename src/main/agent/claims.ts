import type { Task } from './task';
import { matches, say } from './words';

const isTask = ({ intent }: Task) => intent.type === 'ACTION_NEEDED' || intent.type === 'CONFIRMATION';

export function asksForOutsideAction(task: Task): boolean {
  return isTask(task) && matches('asksForOutsideAction', task.question);
}

/** The truth, in place of a sentence in which the model claims to have done what it cannot. */
export function correctionOf(sentence: string, task: Task): string | undefined {
  // In a letter, "I have sent the form" is the consultant speaking.
  if (!isTask(task) || matches('asksForDraft', task.question)) return undefined;
  if (matches('claimsOutsideAction', sentence)) return say('cannot-act')[task.language];
  if (!matches('claimsSaved', sentence)) return undefined;
  return say(task.recorder.turn.proposals.length > 0 ? 'waiting' : 'not-saved')[task.language];
}
