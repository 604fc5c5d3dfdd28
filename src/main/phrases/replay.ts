import type { PhraseChange, Replay } from '@shared/phrases';
import { compileRules, type GateRules } from '../agent/gate/context';
import { editDraft } from '../agent/gate/editing';
import { pacer } from '../platform/pace';
import { fold } from '../text/normalise';
import type { ListedPhrase } from './lists';
import type { PastDraft } from './past-drafts';
import type { Rulebook } from './rulebook';
import { stretchesOf } from './stretches';

const MAX_SHOWN = 30;

/** Gates past drafts with and without a change, each under its own client's profile. `old` is the phrase as saved. */
export async function replay(
  drafts: PastDraft[],
  change: PhraseChange,
  old: ListedPhrase | undefined,
  rulesFor: Rulebook,
): Promise<Replay> {
  const touched = [old, change.rule].flatMap((rule) => (rule ? { ...rule, id: '', own: true } : []));
  const { findPhrases } = compileRules({ phrases: touched });
  const pace = pacer();
  const replies: Replay['replies'] = [];
  for (const { turnId, clientId, draft, question, intent, budget } of drafts) {
    await pace();
    if (!findPhrases(fold(draft)).length) continue;
    const edited = (rules: GateRules) => editDraft(draft, { question, intent, budget, rules });
    const [before, after] = [edited(rulesFor(clientId)), edited(rulesFor(clientId, { change }))];
    if (before.text !== after.text)
      replies.push({ turnId, question, stretches: stretchesOf(draft, before.removals, after.removals) });
  }
  return { examined: drafts.length, changed: replies.length, replies: replies.slice(0, MAX_SHOWN) };
}
