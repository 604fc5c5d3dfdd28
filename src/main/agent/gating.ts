import type { Check } from '@shared/gate';
import type { Outcome, Reply } from '@shared/turn';
import { type GateContext, runGate } from './gate/gate';
import type { Answer, Task } from './task';

export function gateContext(task: Task, voice: Reply['voice']): GateContext {
  const { question, intent, recorder, known, rules, setup } = task;
  return {
    question,
    known,
    rules,
    intent: intent.type,
    budget: intent.maxResponseLength,
    sources: recorder.turn.sources,
    edit: voice === 'model' && setup.gate,
  };
}

/** The gate sees only whether a reply fits its sources. If those fit the question loosely, its relevance check says so. */
export function withDoubtShown(reply: Reply): Reply {
  const { doubt, gate } = reply;
  const doubting = (check: Check): Check =>
    doubt && check.name === 'relevance' && check.status !== 'warn'
      ? { ...check, status: 'warn', detail: doubt }
      : check;
  return { ...reply, gate: { ...gate, checks: gate.checks.map(doubting) } };
}

/** The third layer, as a step of the trace. */
export function checkDraft(task: Task, draft: string, voice: Reply['voice']): Promise<Reply> {
  return task.recorder.step('gate', (step) => {
    const gate = runGate(draft, gateContext(task, voice));
    Object.assign(step, { input: draft, output: gate.text });
    return voice === 'notice'
      ? { voice, draft, gate }
      : withDoubtShown({ voice, draft, gate, cautions: [...task.cautions], doubt: task.doubt });
  });
}

/** A reply in Briefdesk's own fixed words. They answer no question, so they are not held against it. */
export async function notice(task: Task, text: string, outcome: Outcome = 'answered'): Promise<Answer> {
  return {
    reply: await checkDraft({ ...task, question: '', known: [...task.known, task.question] }, text, 'notice'),
    outcome,
  };
}
