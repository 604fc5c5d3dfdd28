import type { Check } from '@shared/gate';
import type { Outcome, Reply } from '@shared/turn';
import type { Wording } from '@shared/wording';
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

/** The third layer, as a step of the trace. */
export function checkDraft(task: Task, draft: string, voice: Reply['voice']): Promise<Reply> {
  return task.recorder.step('gate', (step) => {
    const gate = runGate(draft, gateContext(task, voice));
    Object.assign(step, { input: draft, output: gate.text });
    return { voice, draft, gate };
  });
}

/** A reply in Briefdesk's own fixed words. They answer no question, so they are not held against it. */
export async function notice(task: Task, text: string, outcome: Outcome = 'answered'): Promise<Answer> {
  return {
    reply: await checkDraft({ ...task, question: '', known: [...task.known, task.question] }, text, 'notice'),
    outcome,
  };
}

export function withCautions(answer: Answer, cautions: string[]): Answer {
  return cautions.length > 0 && answer.outcome === 'answered'
    ? { ...answer, reply: { ...answer.reply, cautions } }
    : answer;
}

/** The gate sees only whether a reply fits its sources. If those fit the question loosely, its relevance check says so. */
export function withDoubt(answer: Answer, doubt: Wording | undefined): Answer {
  const { reply } = answer;
  if (!doubt || reply.voice === 'notice') return answer;
  const checks = reply.gate.checks.map(
    (check): Check =>
      check.name === 'relevance' && check.status !== 'warn' ? { ...check, status: 'warn', detail: doubt } : check,
  );
  return { ...answer, reply: { ...reply, gate: { ...reply.gate, checks } } };
}
