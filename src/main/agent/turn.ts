import { reportOf } from '@shared/fault';
import type { Ending, Turn } from '@shared/turn';
import { confirm } from './confirmation';
import { converse } from './conversing';
import { gather } from './gathering';
import { answerWithoutModel } from './quotation';
import { react } from './react/react';
import type { Answer, Assignment, Task } from './task';
import { understand } from './understanding';
import { say } from './words';

async function consult(task: Task): Promise<Answer> {
  const { doubt, strong } = await gather(task);
  const answer = await (task.model ? react({ ...task, doubt }, task.model) : answerWithoutModel({ ...task, doubt }));
  // Small models overlook answers, and the library's own words cannot be made up.
  return answer.outcome === 'not-found' && strong
    ? answerWithoutModel({ ...task, doubt: say('model-found-none') })
    : answer;
}

function respond(task: Task): Promise<Answer> {
  if (task.intent.type === 'CONFIRMATION') return confirm(task, consult);
  if (task.intent.type === 'CHAT' || task.intent.type === 'CLARIFICATION') return converse(task);
  return consult(task);
}

/** Message, intent, agent, gate, reply. Whatever happens, the turn ends and keeps its question. */
export async function runTurn(assignment: Assignment): Promise<Turn> {
  const { parts, recorder, signal } = assignment;
  const resumeSummaries = parts.experience.standAside();
  let ending: Omit<Ending, 'timings'>;
  try {
    const task = await understand(assignment);
    const { reply, outcome, cut = false } = await respond(task);
    recorder.emit({ type: 'reply', reply });
    parts.phrases.countFirings(reply.gate);
    ending = { outcome, cut };
  } catch (error) {
    const cut = recorder.turn.text !== '';
    ending = signal.aborted ? { outcome: 'stopped', cut: false } : { outcome: 'failed', cut, fault: reportOf(error) };
  }
  try {
    recorder.emit({ type: 'end', ending: { ...ending, timings: recorder.timings() } });
    parts.experience.record(recorder.turn);
  } finally {
    resumeSummaries();
  }
  return recorder.turn;
}
