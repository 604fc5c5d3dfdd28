import type { Check } from '@shared/gate';
import { imageTextOf, type Outcome, type Reply, type Turn } from '@shared/turn';
import type { Wording } from '@shared/wording';
import { checkReply, type GateContext, type Judges, runGate } from './gate/gate';
import type { Answer, Services, Task } from './task';

export function gateContext(task: Task, { recorder, phrases }: Services, voice: Reply['voice']): GateContext {
  const { question, intent, known, setup, clientId } = task;
  return {
    question,
    known,
    rules: phrases.rulesFor(clientId, setup.lists),
    intent: intent.type,
    budget: intent.maxResponseLength,
    sources: recorder.turn.sources,
    edit: voice === 'model' && setup.gate,
    verbatim: voice === 'quotation',
    cite: voice === 'model' && setup.gate,
  };
}

/** The gate sees only whether a reply fits its sources. If those may not fit the question, its relevance check says so. */
function withDoubtShown(reply: Reply): Reply {
  const { doubt, gate } = reply;
  const doubting = (check: Check): Check =>
    doubt && check.name === 'relevance' && (check.status !== 'warn' || reply.voice !== 'model')
      ? { ...check, status: 'warn', detail: doubt, remedy: 'warn' }
      : check;
  return { ...reply, gate: { ...gate, checks: gate.checks.map(doubting) } };
}

/** The third layer, as a step of the trace. Only a model's own words are held against the sources, statement by statement. */
export function checkDraft(
  task: Task,
  services: Services,
  draft: string,
  voice: Reply['voice'],
  {
    doubt,
    chat,
    budget = task.intent.maxResponseLength,
  }: { doubt?: Wording; chat?: Judges['chat']; budget?: number } = {},
): Promise<Reply> {
  const { recorder, entailment, embedders } = services;
  return recorder.step('gate', async (step) => {
    const context = { ...gateContext(task, services, voice), budget };
    const gate = context.edit
      ? await checkReply(draft, context, { entailment, embedders, chat, signal: task.signal })
      : runGate(draft, context);
    Object.assign(step, { input: draft, output: gate.text });
    return voice === 'notice'
      ? { voice, draft, gate }
      : withDoubtShown({ voice, draft, gate, doubt, cautions: [...recorder.cautions] });
  });
}

/** A reply in Briefdesk's own fixed words. They answer no question, so they are not held against it. */
export async function notice(
  task: Task,
  services: Services,
  text: string,
  outcome: Outcome = 'answered',
): Promise<Answer> {
  const unasked = { ...task, question: '', known: [...task.known, task.question] };
  return { reply: await checkDraft(unasked, services, text, 'notice'), outcome };
}

/** The reply with just these of the gate's removals put back. It is gated again, so that they are checked too. */
export async function restoreEdits(
  turn: Turn,
  reply: Reply,
  restored: Reply['restored'],
  context: Pick<GateContext, 'rules' | 'known'>,
  judges: Judges,
): Promise<Reply> {
  const gate = await checkReply(
    reply.draft,
    {
      cite: true,
      ...context,
      known: [...(context.known ?? []), imageTextOf(turn)],
      question: turn.question,
      sources: turn.sources,
      intent: turn.intent?.type ?? 'SIMPLE_QUERY',
      budget: reply.gate.budget,
      restored,
    },
    { ...judges, earlier: reply.gate.claims },
  );
  return withDoubtShown({ ...reply, restored, gate });
}
