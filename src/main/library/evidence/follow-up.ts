import type { Hit } from '@shared/passage';
import { termsOf, translatorFor } from '../../text/terms';
import { subjectOf } from './lines';
import { holds, type Need, shareHeld, type Topic } from './need';
import { reads } from './patterns';

// Search halves the weight of an earlier message's words.
const FULL_WEIGHT = 2;

/**
 * "And the export one?" asks the last question again about another subject. So that question's words count in full,
 * less those that named the old subject.
 */
export async function withEllipsisFilled(need: Need, hits: Hit[]): Promise<Need> {
  const inherited = need.topics.filter((topic) => topic.inherited);
  if (inherited.length === 0 || reads(need.text, 'questionWord') || reads(need.text, 'asksYesOrNo')) return need;

  const names = hits.map(subjectOf);
  const translate = await translatorFor(names);
  const subjects = names.map((name) => new Set(termsOf(name, translate)));
  const namedBy = (topics: Topic[]) =>
    subjects
      .filter((terms) => shareHeld(terms, topics) > 0)
      .sort((a, b) => shareHeld(b, topics) - shareHeld(a, topics))[0];
  const [before, now] = [namedBy(inherited), namedBy(need.topics.filter((topic) => !topic.inherited))];
  if (!now) return need;

  const isOldSubject = (topic: Topic) => before && holds(before, topic) > 0.5 && holds(now, topic) <= 0.5;
  const topics = need.topics.flatMap((topic) => {
    if (!topic.inherited) return [topic];
    return isOldSubject(topic) ? [] : [{ ...topic, weight: topic.weight * FULL_WEIGHT }];
  });
  const dropped = inherited.filter(isOldSubject).map(({ word }) => word);
  const whole = dropped.reduce((text, word) => text.replace(word, ''), need.texts.at(-1) ?? need.text);
  return { ...need, topics, texts: [whole] };
}
