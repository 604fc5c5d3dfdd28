import type { Edit } from '@shared/gate';
import { imageTextOf, type Reply, type Turn } from '@shared/turn';
import { type GateContext, runGate } from './gate/gate';
import { withDoubtShown } from './gating';

/** The reply with some of the gate's removals put back. It is gated again, so that their figures are checked too. */
export function restoreEdits(
  turn: Turn,
  reply: Reply,
  edits: Edit[],
  context: Pick<GateContext, 'rules' | 'known'>,
): Reply {
  const restored = [...(reply.restored ?? []), ...edits.map(({ start, end }) => ({ start, end }))];
  const intent = turn.intent?.type ?? 'SIMPLE_QUERY';
  const gate = runGate(reply.draft, {
    ...context,
    known: [...(context.known ?? []), imageTextOf(turn)],
    question: turn.question,
    sources: turn.sources,
    intent,
    budget: reply.gate.budget,
    restored,
  });
  return withDoubtShown({ ...reply, restored, gate });
}
